package miaow_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/launch"
	"github.com/gpuweb/gpuweb/emu/miaow"
)

const counting = "s_mov_b32 s1, 5\nv_add_i32 v1, vcc, s1, v0\nds_write_b32 v0, v1"

// rtlTrace is the trace of counting's second wavefront, as the RTL's monitor prints one.
const rtlTrace = ` // 00000000: BE810385
S1<=(5) 
 // 00000004: 4A020001
t0: V1<=(69) wf_id0: vcc<=(0) t1: V1<=(70) wf_id1: vcc<=(0) 
 // 00000008: D8340000 00000100
GDS?:0 DS[64]<=(69) GDS?:0 DS[65]<=(70) 
 // 00000010: BF810000
`

func compare(t *testing.T, name, trace string) (*miaow.Comparison, error) {
	t.Helper()
	test := must(miaow.Read(folder(t, "1;66;\n"+waveLine(3, 0, 2, 64)+waveLine(3, 1, 2, 2), counting)))(t)
	return test.Compare(t.Context(), miaow.RTL, launch.Files{name: []byte(trace)}, []string{name})
}

func TestEqualTraces(t *testing.T) {
	for name, trace := range map[string]string{
		"tracemon_0_3_1.out": rtlTrace, "x/tracemon_0_3_1.out": "\ufeff" + strings.ReplaceAll(rtlTrace, "\n", "\r\n"), "raw": "###0_3_1\n" + rtlTrace,
	} {
		if got := must(compare(t, name, trace))(t); *got != (miaow.Comparison{Compat: "rtl", Instructions: 4, Traced: 1, Wavefronts: 2}) {
			t.Errorf("%s: %+v, %+v", name, got, got.Difference)
		}
	}
}

func TestFirstDifference(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{"S1<=(5)", "S1<=(6)", "line 2, step 0, pc 0, lane -1: S1<=(5) | S1<=(6)"},
		{"(70)", "(71)", "line 4, step 1, pc 4, lane 1: t1: V1<=(70) | t1: V1<=(71)"},
		{"wf_id0: vcc<=(0)", "wf_id0: vcc<=(1)", "line 4, step 1, pc 4, lane 0: wf_id0: vcc<=(0) | wf_id0: vcc<=(1)"},
		{"t0: V1<=(69) wf_id0: vcc<=(0) ", "", "line 4, step 1, pc 4, lane 0: t0: V1<=(69) | nothing"},
		{"wf_id1: vcc<=(0) ", "wf_id1: vcc<=(0) t2: V1<=(5)", "line 4, step 1, pc 4, lane 2: nothing | t2: V1<=(5)"},
		{"DS[65]", "DS[66]", "line 6, step 2, pc 8, lane 1: GDS?:0 DS[65]<=(70) | GDS?:0 DS[66]<=(70)"},
		{"00000004: 4A", "00000014: 4A", "line 3, step 1, pc 4, lane -1: 00000004: 4A020001 | 00000014: 4A020001"},
		{" // 00000010: BF810000\n", "", "line 6, step 3, pc 16, lane -1: 00000010: BF810000 | the end of the trace"},
		{rtlTrace, "", "line 1, step 0, pc 0, lane -1: 00000000: BE810385 | the end of the trace"},
		{"BF810000\n", "BF810000\nPrintAndDelete: lost\n", "line 8, step 3, pc 16, lane -1: the end of the wavefront | PrintAndDelete: lost"},
	} {
		d := must(compare(t, "tracemon_0_3_1.out", strings.ReplaceAll(rtlTrace, c.old, c.changed)))(t).Difference
		if d == nil {
			t.Fatalf("no difference, want %s", c.want)
		}
		lane := -1
		if d.Lane != nil {
			lane = *d.Lane
		}
		got := fmt.Sprintf("line %d, step %d, pc %d, lane %d: %s | %s", d.Line, d.Step, d.PC, lane, d.Ours, d.Theirs)
		if got != c.want || d.Group != 3 || d.Wavefront != 1 {
			t.Errorf("got %s in wavefront %d of group %d\nwant %s", got, d.Wavefront, d.Group, c.want)
		}
	}
}

func TestTracesThatDoNotBelong(t *testing.T) {
	for _, c := range []struct{ name, trace, want string }{
		{"mine.out", rtlTrace, "does not say whose trace it is"},
		{"tracemon_0_3_2.out", rtlTrace, "no wavefront 2 in group 3"},
		{"tracemon_1_3_1.out", rtlTrace, "launch 1"},
		{"tracemon_0_3_1.out", "Add : 0 0 0\n", "this is no trace"},
	} {
		_, err := compare(t, c.name, c.trace)
		contains(t, fmt.Sprint(err), c.name+":1: ", c.want)
	}
}
