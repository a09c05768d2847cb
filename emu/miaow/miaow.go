// Package miaow runs the unit tests of MIAOW, an open-source Southern Islands GPU, and writes the
// traces against which its RTL is checked. docs/miaow.md describes the files.
package miaow

import (
	"context"
	"io"
	"io/fs"
	"path"
	"path/filepath"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/miaow/testbench"
)

// Compat says whose departures from Southern Islands to follow. Empty means Multi2Sim.
type Compat string

// The compatibility modes.
const (
	Multi2Sim Compat = "multi2sim" // those in MIAOW's golden traces
	RTL       Compat = "rtl"       // those of MIAOW's Verilog
	None      Compat = "none"
	// Auto, for [Test.Compare] and [Load], is RTL or Multi2Sim: whichever wrote the traces.
	Auto Compat = "auto"
)

// ErrStopped is wrapped by the error of a test that faulted or reached a limit.
var ErrStopped = testbench.ErrStopped

type (
	// Error is a mistake at a File and Line.
	Error = testbench.Error
	// Comparison says how many Instructions agree with some traces, and has the first Difference, if any.
	Comparison = testbench.Comparison
	// Difference is the instruction and lane at which a trace departs from a run.
	Difference = testbench.Difference
)

// Test is one launch: every wavefront's first state, the code and global memory.
type Test struct{ test *testbench.Test }

// Read reads the test in a folder: unit_test_config.txt, unit_test_instr.mem and unit_test_data.mem,
// or else their copies in kernel_0.
func Read(folder fs.FS) (*Test, error) {
	test, err := testbench.Read(folder)
	if err != nil {
		return nil, err
	}
	return &Test{test}, nil
}

// Warnings says which of the limits of MIAOW's testbench the test is past.
func (t *Test) Warnings() []string { return t.test.Warnings() }

// Result is a test that has run to its end.
type Result struct {
	Instructions       uint64
	Groups, Wavefronts int

	outcome *testbench.Outcome
}

func newResult(o *testbench.Outcome) *Result {
	return &Result{Instructions: o.Instructions, Groups: o.Groups, Wavefronts: o.Wavefronts, outcome: o}
}

// Run runs the test and traces it.
func (t *Test) Run(ctx context.Context, compat Compat) (*Result, error) {
	settings, err := testbench.ParseCompat(string(compat))
	if err != nil {
		return nil, err
	}
	outcome, err := t.test.Run(ctx, settings)
	if err != nil {
		return nil, err
	}
	return newResult(outcome), nil
}

// Files returns the raw trace and all of kernel_0, by their paths in the folder of a test of that name.
func (r *Result) Files(name string) map[string][]byte { return r.outcome.Files(name) }

// WriteReport writes an ND-range report: groups, wavefronts and instructions by class.
func (r *Result) WriteReport(w io.Writer, name string) error { return r.outcome.WriteReport(w, name) }

// FindTraces lists the traces that the RTL has left in a test's folder.
func FindTraces(folder fs.FS) []string { return testbench.FindTraces(folder) }

// Compare runs the test until it departs from the named traces, which are the RTL's or Multi2Sim's.
func (t *Test) Compare(ctx context.Context, compat Compat, files fs.FS, traces []string) (*Comparison, error) {
	theirs, err := t.test.ReadTraces(files, traces)
	if err != nil {
		return nil, err
	}
	settings, err := testbench.CompatFor(string(compat), theirs)
	if err != nil {
		return nil, err
	}
	return t.test.Compare(settings, theirs, ctx.Err)
}

// Load makes the request that opens a folder's test in the debugger. With traces, which are named as
// in files, the debugger goes to their first difference.
func Load(folder fs.FS, compat Compat, files fs.FS, traces []string) (*api.Load, error) {
	test, err := testbench.Read(folder)
	if err != nil {
		return nil, err
	}
	if _, err := test.ReadTraces(files, traces); err != nil {
		return nil, err
	}
	load := &api.Load{LaunchText: testbench.LaunchText(string(compat))}
	if err := addFiles(load, folder, test.Inputs[:]); err != nil {
		return nil, err
	}
	return load, addFiles(load, files, traces)
}

func addFiles(load *api.Load, files fs.FS, names []string) error {
	for _, name := range names {
		text, err := testbench.ReadText(files, name)
		if err != nil {
			return err
		}
		load.Files = append(load.Files, api.File{Name: path.Base(filepath.ToSlash(name)), Text: text})
	}
	return nil
}
