//go:build !js

package ptx_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// prologue leaves a descriptor of the buffer in s[8:11], and the work-item's offset in it in v[4:5].
const prologue = `s_load_dwordx2 s[8:9], s[0:1], 0
s_mov_b32 s10, 0
s_mov_b32 s11, 0xf000
s_lshl_b32 s12, s2, 7
v_add_i32 v4, vcc, s12, v0
v_lshlrev_b32 v4, 2, v4
s_waitcnt 0
`

const store = "buffer_store_dword v3, v[4:5], s[8:11], 0 addr64\ns_endpgm\n"

func load(t *testing.T, code, grid string) *emu.Job {
	t.Helper()
	file := must(launch.Parse("launch.toml", []byte("program = 'kernel.s'\n"+grid+"\n[[arg]]\nname = 'out'\ntype = 'u32'\ncount = 4096\n")))
	job, err := emu.Loader{Files: launch.Files{"kernel.s": []byte(strings.ReplaceAll(code, "; ", "\n"))}}.Load(t.Context(), &file.Launch)
	if err != nil {
		t.Fatal(err)
	}
	return job
}

const threeGroups = "global = [384]\nlocal = [128]"

func TestBadKernelsComeBackAsErrors(t *testing.T) {
	device := open(t)
	options := emu.PTXOptions{Budget: 200 * time.Millisecond}
	if *onGPU < 0 {
		options.Budget = 100 * time.Microsecond // the model takes a nanosecond for each instruction
	}
	for _, c := range []struct {
		code, grid, message, instruction string
		lane                             int
	}{
		{"again: s_branch again", threeGroups, "budget", "s_branch", -1},
		{"s_getpc_b64 s[4:5]; s_setpc_b64 s[4:5]", threeGroups, "budget", "s_setpc_b64", -1},
		{"v_cmp_eq_u32 vcc, 0, v0; again: s_cbranch_vccnz again; s_barrier; s_endpgm", threeGroups, "budget", "s_cbranch_vccnz", -1},
		{prologue + "v_cmp_eq_u32 vcc, 101, v0; v_cndmask_b32 v5, 0, 7, vcc; " + store, threeGroups, "wild address: a 4-byte store", "buffer_store_dword", 37},
		{prologue + "v_add_i32 v4, vcc, 16384-4*63, v4; " + store, "global = [64]\nlocal = [64]", "0 bytes past the end of out", "buffer_store_dword", 63},
		{prologue + "s_getpc_b64 s[8:9]; v_mov_b32 v4, 0; " + store, threeGroups, "read-only", "buffer_store_dword", 0},
	} {
		_, err := load(t, c.code, c.grid).RunPTX(t.Context(), device, options)
		fault, ok := errors.AsType[*emu.FaultError](err)
		if !ok || !strings.Contains(fault.Message, c.message) || !strings.HasPrefix(fault.Instruction, c.instruction) || fault.Lane != c.lane {
			t.Errorf("%q gave %v", c.code, err)
		}
		t.Log(err)
	}
	_, err := load(t, "image_load v1, v[2:5], s[8:15] dmask:1; s_endpgm", threeGroups).RunPTX(t.Context(), device, options)
	if !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), "image_load") {
		t.Errorf("an image instruction gave %v", err)
	}
	if *onGPU >= 0 {
		_, err := load(t, "s_endpgm", "global = [4294967295, 65535]\nlocal = [64, 1]").RunPTX(t.Context(), device, options)
		if err == nil || !strings.Contains(err.Error(), "budget") {
			t.Errorf("a grid without end gave %v", err)
		}
	}
	good := load(t, prologue+"v_mov_b32 v3, 5; "+store, threeGroups)
	if _, err := good.RunPTX(t.Context(), device, options); err != nil || good.Buffers[0].Bytes()[4*383] != 5 {
		t.Errorf("the device no longer works: %v", err)
	}
}

func TestWavefrontsStartAsInTheEmulator(t *testing.T) {
	// Each work-item adds a mix of its ids and EXEC to a word that its ids choose.
	const code = prologue + "s_mul_i32 s5, s3, 31; s_mul_i32 s6, s4, 997; s_add_u32 s5, s5, s6; s_bcnt1_i32_b64 s6, exec; " +
		"v_mad_u32_u24 v3, v1, 64, v0; v_mad_u32_u24 v3, v2, 61, v3; v_add_i32 v4, vcc, s5, v3; v_mad_u32_u24 v3, v3, s6, v4; " +
		"v_add_i32 v4, vcc, s12, v4; v_and_b32 v4, 4095, v4; v_lshlrev_b32 v4, 2, v4; s_barrier; " +
		"buffer_atomic_add v3, v[4:5], s[8:11], 0 addr64; s_endpgm"
	device := open(t)
	for _, grid := range []string{
		"global = [1]\nlocal = [1]", "global = [1000]\nlocal = [192]", "global = [2048]\nlocal = [1024]", "global = [200]\nlocal = [100]",
		"global = [21, 19]\nlocal = [16, 8]", "global = [9, 7, 11]\nlocal = [5, 3, 7]", "global = [4, 4, 12]\nlocal = [4, 4, 4]",
	} {
		want, got := load(t, code, grid), load(t, code, grid)
		must(want.Run(t.Context(), emu.RunOptions{Reference: true}))
		if _, err := got.RunPTX(t.Context(), device, emu.PTXOptions{WarmUp: true}); err != nil || !bytes.Equal(got.Buffers[0].Bytes(), want.Buffers[0].Bytes()) {
			t.Errorf("%s: the results differ; %v", grid, err)
		}
	}
}

// The kernel stores the approximate result itself, so the two plain runs show where it first differs.
// Before it, v_rcp_f32 runs on 1 in a loop, where even an approximation is exact.
func TestLocateNamesTheFirstDifference(t *testing.T) {
	device, options := open(t), emu.PTXOptions{DeviceMath: true}
	for _, name := range []string{"v_rcp_f32", "v_sin_f32"} {
		code := prologue + "v_mov_b32 v6, 1.0; s_mov_b32 s7, 2; again: v_rcp_f32 v6, v6; s_sub_u32 s7, s7, 1; s_cbranch_scc0 again; " +
			"v_cvt_f32_u32 v3, v4; v_mul_f32 v3, 0x3a83126f, v3; v_cmp_gt_u32 vcc, 4*200, v4; v_cndmask_b32 v3, v3, 0, vcc; " +
			name + " v3, v3; v_mul_f32 v7, v3, v3; " + store
		emulated, translated := load(t, code, threeGroups), load(t, code, threeGroups)
		must(emulated.Run(t.Context(), emu.RunOptions{}))
		must(translated.RunPTX(t.Context(), device, options))
		word := func(j *emu.Job, item int) uint32 { return binary.LittleEndian.Uint32(j.Buffers[0].Bytes()[4*item:]) }
		first := 0
		for word(emulated, first) == word(translated, first) {
			first++
		}
		d := must(load(t, code, threeGroups).LocatePTX(t.Context(), device, options))
		if d == nil || !strings.HasPrefix(d.Instruction, name) || d.Register != "v3" || d.Step != 22 || first < 200 ||
			int(d.Wavefront)*64+d.Lane != first || d.Emulated != word(emulated, first) || d.Device != word(translated, first) {
			t.Errorf("%s first differs in work-item %d, but the divergence is %+v", name, first, d)
		}
		t.Logf("%#v", d)
		if d := must(load(t, code, threeGroups).LocatePTX(t.Context(), device, emu.PTXOptions{})); d != nil {
			t.Errorf("with our own maths, the divergence is %+v", d)
		}
	}
}
