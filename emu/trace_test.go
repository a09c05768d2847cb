package emu_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// load prepares assembly for two work-items, with a buffer y that holds 7 and 8.
func load(t *testing.T, source string) *emu.Job {
	t.Helper()
	job, err := emu.Loader{Files: launch.Files{"k.s": []byte(source)}}.Load(t.Context(), &api.Launch{
		Program: "k.s", Global: []uint32{2}, Local: []uint32{2}, UserData: []api.Number{"&y", "8", "0xf000"},
		Args: []api.Arg{{Name: "y", Type: "u32", Values: []api.Number{"7", "8"}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	return job
}

const everyKindOfEffect = `s_load_dword s5, s[0:1], 1
s_not_b32 m0, 0
v_add_i32 v1, vcc, -1, v0
ds_write_b8 v0, v1 offset:16
buffer_atomic_add v1, off, s[0:3], 0 glc
s_mov_b32 exec_lo, 2
s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 1
s_branch 1
s_nop 0
s_endpgm`

func TestTraceVersion1(t *testing.T) {
	var got bytes.Buffer
	if _, err := load(t, everyKindOfEffect).Run(t.Context(), emu.RunOptions{Trace: &got}); err != nil {
		t.Fatal(err)
	}
	want, err := os.ReadFile("testdata/trace-version1.jsonl")
	if err != nil || got.String() != string(want) {
		t.Errorf("%v; got\n%s", err, &got)
	}
}

func TestSchedulesOrderTheWavefronts(t *testing.T) {
	order := func(schedule string) (waves string) {
		job, err := emu.Loader{Files: launch.Files{"k.s": []byte(strings.Repeat("s_nop 0\n", 3) + "s_endpgm")}}.Load(
			t.Context(), &api.Launch{Program: "k.s", Global: []uint32{256}, Local: []uint32{128}})
		var trace bytes.Buffer
		if err == nil {
			_, err = job.Run(t.Context(), emu.RunOptions{Trace: &trace, Schedule: schedule})
		}
		for _, line := range bytes.Split(bytes.TrimSpace(trace.Bytes()), []byte("\n"))[1:] {
			var effect api.Effect
			err = errors.Join(err, json.Unmarshal(line, &effect))
			waves += string(rune('0' + effect.Site.Wave))
		}
		if err != nil {
			t.Fatal(err)
		}
		return waves
	}
	if greedy, lockstep := order("greedy"), order("lockstep"); greedy != "0000111122223333" || lockstep != "0123012301230123" {
		t.Errorf("greedy ran %s, and lockstep %s", greedy, lockstep)
	}
	if one, again, two := order("random:1"), order("random:1"), order("random:2"); one != again || one == two {
		t.Errorf("seeds 1, 1 and 2 ran %s, %s and %s", one, again, two)
	}
}

func TestAnEndlessRunEndsWhenItsTraceCannotBeWritten(t *testing.T) {
	reader, closed := io.Pipe()
	reader.Close()
	if _, err := load(t, "loop: s_branch loop").Run(t.Context(), emu.RunOptions{Trace: closed}); !errors.Is(err, io.ErrClosedPipe) {
		t.Error(err)
	}
}

func TestAJobRunsOnce(t *testing.T) {
	job := load(t, "s_endpgm")
	_, first := job.Run(t.Context(), emu.RunOptions{})
	if _, second := job.Run(t.Context(), emu.RunOptions{}); first != nil || second == nil {
		t.Error(first, second)
	}
}
