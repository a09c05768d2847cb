//go:build !js

package ptx_test

import (
	"bytes"
	"os/exec"
	"testing"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/launch"
)

const privateKernels = `
kernel void spills(global uint *out) {
	uint mine[24], id = get_global_id(0);
	for (uint i = 0; i < 24; i++) mine[i] = id * i;
	out[id] = mine[id * 7 % 24] + (uint)(1000.0f / (id + 3));
}

__attribute__((noinline)) uint fibonacci(uint n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

kernel void recurses(global uint *out) { out[get_global_id(0)] = fibonacci(get_global_id(0) % 5); }
`

// Scratch, calls, and the stacks with gaps between them that recursion gets.
func TestCompiledKernelsWithPrivateMemory(t *testing.T) {
	if _, err := exec.LookPath("clang-19"); err != nil {
		t.Skip("it needs clang-19")
	}
	device := open(t)
	for _, keys := range []string{"kernel = 'spills'", "kernel = 'spills'\noptions = '-O0'", "kernel = 'recurses'"} {
		load := func() *emu.Job {
			text := "program = 'private.cl'\nglobal = [192]\nlocal = [64]\n" + keys + "\n[[arg]]\ntype = 'u32'\ncount = 192\n"
			loader := emu.Loader{Files: launch.Files{"private.cl": []byte(privateKernels)}, Memory: 32 << 20}
			return must(loader.Load(t.Context(), &must(launch.Parse("launch.toml", []byte(text))).Launch))
		}
		want, got := load(), load()
		if result := must(want.Run(t.Context(), emu.RunOptions{Reference: true})); result.Status != emu.StatusOK {
			t.Fatalf("%s: %+v", keys, result.Fault)
		}
		if d, err := got.LocatePTX(t.Context(), device, emu.PTXOptions{}); d != nil || err != nil {
			t.Errorf("%s: diverges at %#v; %v", keys, d, err)
		}
		if _, err := got.RunPTX(t.Context(), device, emu.PTXOptions{}); err != nil || !bytes.Equal(got.Buffers[0].Bytes(), want.Buffers[0].Bytes()) {
			t.Errorf("%s: the results differ; %v", keys, err)
		}
	}
}
