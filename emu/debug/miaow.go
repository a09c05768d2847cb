package debug

import (
	"fmt"
	"slices"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/miaow/testbench"
	"github.com/gpuweb/gpuweb/emu/internal/program/build"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// unitTest is a MIAOW test, which stands in for a launch and its program.
type unitTest struct {
	*testbench.Test
	compat  testbench.Compat
	program *build.Program
	// traces are all the other files.
	traces *testbench.Traces
}

func (in *inputs) readTest() (err error) {
	files, test := contents(in.files), &unitTest{}
	if test.Test, err = testbench.Read(files); err != nil {
		return err
	}
	var others []string
	for _, file := range in.files {
		if !slices.Contains(test.Inputs[:], file.Name) {
			others = append(others, file.Name)
		}
	}
	if others != nil {
		if test.traces, err = test.ReadTraces(files, others); err != nil {
			return err
		}
	}
	if test.compat, err = testbench.ParseLaunchText(in.text, test.traces); err != nil {
		return &launch.Error{Err: err}
	}
	l, err := test.Bind(test.compat, mem.DefaultLimit)
	if err != nil {
		return err
	}
	test.program = &build.Program{Program: l.Program, Object: l.Program.Code}
	in.test, in.launch = test, &launch.File{Launch: api.Launch{
		Program: test.Inputs[0], Global: []uint32{uint32(l.Config.Grid[0])}, Local: []uint32{l.Config.GroupSize[0]},
	}}
	return nil
}

// loadTest goes on to the first difference from the traces, if there are any.
func (s *Session) loadTest(in *inputs, reply *api.Event) error {
	if err := s.install(in, in.test.program, in.inNewMemory(nil), nil); err != nil {
		return loadError(err)
	}
	t, test := s.target, in.test
	reply.Program = t.program
	for _, warning := range test.Warnings() {
		t.diagnose(api.SeverityWarning, test.Inputs[0], 0, warning)
	}
	if test.traces == nil {
		return nil
	}
	result, err := test.Compare(test.compat, test.traces, func() error { return s.tick(0) })
	switch {
	case err != nil:
		t.diagnose(api.SeverityWarning, "", 0, fmt.Sprint("The traces were not compared to their ends: ", err))
	case result.Difference != nil:
		return t.goToDifference(result.Difference)
	default:
		t.stop = &api.Stop{Reason: api.StopStart, Message: fmt.Sprintf(
			"No difference from the traces, which cover %d of %d wavefronts. The mode is %s.", result.Traced, result.Wavefronts, result.Compat)}
	}
	return nil
}

func (t *target) diagnose(severity api.Severity, file string, line int, message string) {
	t.program.Diagnostics = append(t.program.Diagnostics, api.Diagnostic{Severity: severity, File: file, Line: line, Message: message})
}

func (t *target) goToDifference(d *testbench.Difference) error {
	message := fmt.Sprintf("The first difference is at %s: gpuweb has %s, and the trace has %s. The mode is %s.",
		d.Place(), d.Ours, d.Theirs, t.source.test.compat)
	t.diagnose(api.SeverityWarning, d.File, d.Line, message)
	wave := int64(testbench.GridWave(d))
	if err := t.seek(&api.Seek{Step: new(int64(d.Step)), Select: &api.Select{Wave: &wave, Lane: d.Lane}}); err != nil || t.Main.Fault() != nil {
		return err
	}
	t.stop = &api.Stop{Reason: api.StopDifference, Message: message}
	if d.Lane != nil {
		t.stop.Lanes = 1 << *d.Lane
	}
	return nil
}
