package check_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/clc"
	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/host"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/observe"
	"github.com/gpuweb/gpuweb/emu/internal/observe/check"
	"github.com/gpuweb/gpuweb/emu/internal/program/build"
	"github.com/gpuweb/gpuweb/emu/launch"
)

var schedules = []dispatch.Schedule{{Policy: dispatch.Greedy}, {Policy: dispatch.Lockstep}, {Policy: dispatch.Random, Seed: 1}}

func buildProgram(t testing.TB, l *api.Launch, source string) *build.Program {
	t.Helper()
	program, err := host.Build(t.Context(), host.Builder(launch.Files{l.Program: []byte(source)}), l)
	if errors.Is(err, clc.ErrNoClang) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	return program
}

func start(t testing.TB, l *api.Launch, program *build.Program, schedule dispatch.Schedule, options check.Options) (*dispatch.Dispatch, *check.Checker) {
	t.Helper()
	j, err := host.Bind(mem.New(mem.DefaultLimit), l, program.Program, nil)
	if err != nil {
		t.Fatal(err)
	}
	run, err := observe.Start(j, dispatch.Options{Schedule: schedule}, observe.Tools{Check: &options})
	if err != nil {
		t.Fatal(err)
	}
	return run.Dispatch, run.Checker
}

func findings(t testing.TB, l *api.Launch, program *build.Program, schedule dispatch.Schedule, options check.Options) []api.Finding {
	t.Helper()
	d, checker := start(t, l, program, schedule, options)
	if stop := d.Finish(t.Context(), 50_000_000, 1); stop.Reason != dispatch.Finished {
		t.Fatalf("the run did not finish: %v", d.Fault())
	}
	return checker.Findings()
}

// planted is a kernel with one bug of a kind, or with none. The lines that the finding must name, and
// no others, hold "<-". In assembly, "|" divides lines.
type planted struct {
	name, source string
	kind, says   string
	items, group uint32 // 64 each if absent
	lds          uint32
	disputed     bool // it is found only on request
}

// The prologue leaves a descriptor of out, 1,024 bytes, in s[4:7], and 4 times the local id in v3.
const prologue = `s_load_dwordx2 s[4:5], s[0:1], 0 | s_mov_b32 s6, -1 | s_mov_b32 s7, 0xf000 | s_mov_b32 m0, -1
v_lshlrev_b32 v3, 2, v0 | v_mov_b32 v4, 0 | s_waitcnt lgkmcnt(0)
`

// A declared kernel, unlike bare code, starts with undefined registers, and has private memory.
const (
	declaredStart = `.amdgcn_target "amdgcn-amd-amdhsa--gfx600" | .text | .globl k | .p2align 8 | .type k,@function | k:
s_mov_b64 s[40:41], s[0:1] | s_mov_b64 s[42:43], s[2:3] | s_mov_b32 s44, s7 | s_mov_b64 s[0:1], s[4:5]
`
	declaredEnd = `.rodata | .p2align 6 | .amdhsa_kernel k
.amdhsa_user_sgpr_private_segment_buffer 1 | .amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_private_segment_wavefront_offset 1 | .amdhsa_private_segment_fixed_size 8
.amdhsa_group_segment_fixed_size 1024 | .amdhsa_next_free_vgpr 16 | .amdhsa_next_free_sgpr 48 | .end_amdhsa_kernel
`
)

var shorthand = strings.NewReplacer("|", "\n", "<-", "; <-", "OUT", "s[4:7], 0 offen", "PRIVATE", "s[40:43], s44")

func (p planted) launch(program string) *api.Launch {
	l := &api.Launch{
		Program: program, Global: []uint32{max(p.items, p.group, 64)}, Local: []uint32{max(p.group, 64)},
		Args: []api.Arg{{Name: "out", Type: "u32", Count: 256, Fill: "iota"}},
	}
	if p.lds != 0 {
		l.LDSBytes = &p.lds
	}
	return l
}

func bare(source string) string { return shorthand.Replace(prologue + source + "\ns_endpgm\n") }

func testBare(t *testing.T, cases []planted) {
	for _, p := range cases {
		t.Run(p.name, func(t *testing.T) { p.test(t, p.launch("k.s"), bare(p.source)) })
	}
}

func testDeclared(t *testing.T, cases []planted) {
	for _, p := range cases {
		t.Run(p.name, func(t *testing.T) {
			p.test(t, p.launch("k.s"), shorthand.Replace(declaredStart)+bare(p.source)+shorthand.Replace(declaredEnd))
		})
	}
}

func markedLines(source string) (lines []int) {
	for i, line := range strings.Split(source, "\n") {
		if strings.Contains(line, "<-") {
			lines = append(lines, i+1)
		}
	}
	return lines
}

func (p planted) test(t *testing.T, l *api.Launch, source string) {
	p.expect(t, l, buildProgram(t, l, source), markedLines(source))
}

func (p planted) expect(t *testing.T, l *api.Launch, program *build.Program, lines []int) {
	if p.disputed {
		if found := findings(t, l, program, schedules[0], check.Options{}); len(found) != 0 {
			t.Errorf("found unasked: %s", describe(found))
		}
	}
	for _, schedule := range schedules {
		found := findings(t, l, program, schedule, check.Options{DisputedHazards: p.disputed})
		if p.kind == "" && len(found) == 0 {
			continue
		}
		if len(found) != 1 || found[0].Kind != p.kind || !strings.Contains(found[0].Message, p.says) {
			t.Fatalf("%v: want one %q that says %q, found: %s", schedule, p.kind, p.says, describe(found))
		}
		named := []int{found[0].Site.Line}
		for _, site := range found[0].Related {
			named = append(named, site.Line)
		}
		if slices.Sort(named); !slices.Equal(slices.Compact(named), lines) {
			t.Errorf("%v: want lines %v, found: %s", schedule, lines, describe(found))
		}
	}
}

func describe(found []api.Finding) string {
	var text strings.Builder
	for _, f := range found {
		fmt.Fprintf(&text, "\n%s: %s", f.Key, f.Message)
	}
	return text.String()
}
