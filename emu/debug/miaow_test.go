package debug

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/miaow/testbench"
)

// unitTestLoad has a group of one wavefront and a group of two. Each runs s_barrier, v_add_i32 v1, vcc, s1, v0 and s_endpgm.
func unitTestLoad(trace string) []byte {
	load := api.Load{LaunchText: testbench.LaunchText("rtl"), Files: []api.File{
		{Name: testbench.ConfigFile, Text: "2;4;\n0;0;1;1;4;8;0;V:0=1;S:1=2;0\n1;0;2;1;4;8;0;V:0=3;S:1=4;0\n1;1;2;2;4;8;0;V:0=10,9=7;V:0=20,9=8;S:1=5;0\n"},
		{Name: testbench.CodeFile, Text: "@0 00 00 8A BF 01 00 02 4A 00 00 81 BF"},
		{Name: testbench.DataFile, Text: "@0 2A"},
	}}
	if trace != "" {
		load.Files = append(load.Files, api.File{Name: "tracemon_0_1_1.out", Text: trace})
	}
	return asJSON(load)
}

const unitTestTrace = " // 00000000: BF8A0000\n // 00000004: 4A020001\nt0: V1<=(15) wf_id0: vcc<=(0) t1: V1<=(%d) wf_id1: vcc<=(0)\n // 00000008: BF810000\n"

func TestUnitTestOpensAtTheFirstDifference(t *testing.T) {
	u := newUser(t, Options{})
	u.do(`"load": %s`, unitTestLoad(fmt.Sprintf(unitTestTrace, 26)))
	stop, wave := u.state.Stop, u.state.Wave
	if stop.Reason != api.StopDifference || !strings.Contains(stop.Message, "t1: V1<=(25), and the trace has t1: V1<=(26)") {
		t.Errorf("stop: %+v", stop)
	}
	equal(t, "the place", fmt.Sprint(wave.ID, wave.PC, wave.Lane), "3 4 1")
	equal(t, "the line in the trace", u.program.Diagnostics[0].Line, 3)
	equal(t, "v9", u.vgpr(9, 1), 8)
	equal(t, "memory", u.word("memory", 0), 42)

	u.do(`"step": {}`)
	saved := u.do(`"save": {}`).Saved
	other := newUser(t, Options{})
	other.do(`"open": %s`, asJSON(saved))
	equal(t, "v1 in the saved state", other.vgpr(1, 1), 25)
	other.do(`"step": {"back": true}`)
	equal(t, "v1 a step earlier", other.vgpr(1, 1), 0)
}

func TestUnitTestRunsUnderTheChecker(t *testing.T) {
	u := newUser(t, Options{})
	u.do(`"load": %s`, unitTestLoad(fmt.Sprintf(unitTestTrace, 25)))
	equal(t, "the message", u.state.Stop.Message, "No difference from the traces, which cover 1 of 3 wavefronts. The mode is rtl.")
	u.do(`"queue": {}`)
	u.refused("no wavefront 1", `"select": {"wave": 1}`) // the first group leaves that place in the grid empty
	u.refused("outside the grid", `"select": {"workItem": [65]}`)
	u.do(`"view": {"groups": {"first": 0, "count": 2}}`)
	u.do(`"analyze": {"check": true, "profile": true}`)
	state := u.until(func(s *api.State) bool { return s.Analysis != nil && s.Analysis.Done })
	equal(t, "instructions", state.Analysis.Instructions, 9)
	equal(t, "findings", fmt.Sprint(state.Analysis.Findings), "[]")
	equal(t, "the end", u.run("").Run, api.RunFinished)
}

func TestUnitTestMistakesHaveLines(t *testing.T) {
	u := newUser(t, Options{})
	got := u.refused("no VGPR 300", `"load": %s`, strings.Replace(string(unitTestLoad("")), "9=7", "300=7", 1))
	equal(t, "the place", fmt.Sprint(got[0].File, ":", got[0].Line), testbench.ConfigFile+":4")
	u.refused("no compatibility mode", `"load": %s`, strings.Replace(string(unitTestLoad("")), `\"rtl`, `\"vhdl`, 1))
}
