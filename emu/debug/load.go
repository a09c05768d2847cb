package debug

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/clc"
	"github.com/gpuweb/gpuweb/emu/debug/internal/history"
	"github.com/gpuweb/gpuweb/emu/internal/host/job"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/miaow/testbench"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// deviceCopies is how often a session may hold its device memory: as it is now, as it was at the
// launch, and for searches.
const deviceCopies = 3

// rowBytes is about what an instruction takes once it is listed, decoded and lowered.
const rowBytes = 512

// maxFileBytes bounds the files of a launch together, which loads that keep files could pile up.
const maxFileBytes = 256 << 20

// inputs is what a launch is made from.
type inputs struct {
	launch *launch.File
	text   string
	files  []api.File
	test   *unitTest // nil unless it is a MIAOW test
}

func (in *inputs) newJob(program *job.Program, memoryLimit uint64) (*job.Job, error) {
	if in.test != nil {
		return in.test.Job(in.test.compat, memoryLimit)
	}
	return job.NewIn(mem.NewLean(memoryLimit), &in.launch.Launch, program.Program, contents(in.files))
}

func (in *inputs) fileBytes() (total int64) {
	for _, file := range in.files {
		total += int64(len(file.Name) + len(file.Text) + len(file.Data))
	}
	return total
}

// readInputs reads a launch, and gathers its files.
func (s *Session) readInputs(l *api.Load) (*inputs, error) {
	in := &inputs{text: l.LaunchText, files: s.gather(l)}
	if in.fileBytes() > maxFileBytes {
		return nil, failure(api.ErrorLimit, "the files of a launch may have at most %d MiB together", maxFileBytes>>20)
	}
	if l.Launch == nil && testbench.IsLaunchText(in.text) {
		return in, in.readTest()
	}
	if l.Launch != nil {
		if l.Launch.Program == testbench.ConfigFile {
			return nil, errors.New("a MIAOW test has its grid and registers in " + testbench.ConfigFile + "; change them there")
		}
		if l.LaunchText != "" {
			return nil, errors.New("give the launch as launchText or as launch, not both")
		}
		if err := launch.Check(l.Launch); err != nil {
			return nil, err
		}
		in.text = string(launch.Format(l.Launch))
	}
	var err error
	in.launch, err = launch.Parse(api.LaunchFileName, []byte(in.text))
	return in, err
}

func (s *Session) gather(l *api.Load) []api.File {
	byName := map[string]api.File{}
	if l.Keep && s.target != nil {
		for _, file := range s.target.source.files {
			byName[file.Name] = file
		}
	}
	for _, file := range l.Files {
		byName[file.Name] = file
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b api.File) int { return strings.Compare(a.Name, b.Name) })
}

func contents(files []api.File) launch.Files {
	held := launch.Files{}
	for _, file := range files {
		if held[file.Name] = file.Data; file.Data == nil {
			held[file.Name] = []byte(file.Text)
		}
	}
	return held
}

func (s *Session) builder(files []api.File) *job.Builder {
	compile := func(ctx context.Context, source clc.Source) (*clc.Result, error) {
		s.endBuild() // clang has limits of its own
		return s.options.Compile(ctx, source)
	}
	return &job.Builder{Files: contents(files), Compile: compile, Listing: s.options.Listing}
}

func (s *Session) load(l *api.Load, reply *api.Event) error {
	s.target.pause()
	in, err := s.readInputs(l)
	if err != nil {
		return loadError(err)
	}
	if in.test != nil {
		return s.loadTest(in, reply)
	}
	program, err := s.builder(in.files).Load(s.ctx, &in.launch.Launch)
	if err == nil {
		err = s.install(in, program, nil)
	}
	if err != nil {
		return loadError(in.launch.Locate(err))
	}
	reply.Program = s.target.program
	return nil
}

// install replaces the target, unless it or accept, which may be nil, fails.
func (s *Session) install(in *inputs, program *job.Program, accept func(*target) error) error {
	var t *target
	err := s.device.take(func(room int64) (int64, error) {
		limit := min(s.options.MemoryLimit, uint64(max(room-in.fileBytes(), 0)/deviceCopies))
		j, err := in.newJob(program, limit)
		if err != nil && limit < s.options.MemoryLimit && strings.Contains(err.Error(), "device memory") {
			return 0, failure(api.ErrorLimit, "%v; the memory budget has room for only %d MiB of it now", err, limit>>20)
		} else if err != nil {
			return 0, err
		}
		if t, err = newTarget(in, program, j, s.historyOptions(), s.tick); err == nil && accept != nil {
			err = accept(t)
		}
		if err != nil {
			return 0, err
		}
		return in.fileBytes() + rowBytes*int64(len(t.code.listing)) + deviceCopies*int64(limit-j.Memory.Available()), nil
	})
	if err != nil {
		return err
	}
	s.target = t
	s.checkpoints.release()
	s.comparison.release()
	t.resolveBreakpoints(s.breakpoints)
	if err := s.setAnalysis(s.analyze); err != nil {
		t.program.Diagnostics = append(t.program.Diagnostics, api.Diagnostic{Severity: api.SeverityWarning, Message: err.Error()})
	}
	return nil
}

func (s *Session) historyOptions() history.Options {
	return history.Options{
		Limit: s.options.HistoryLimit, Interval: s.options.interval, Tick: s.tick,
		Reserve: s.checkpoints.borrow,
	}
}

// describe builds a program whose launch may be unfinished: only its name and options are needed.
func (s *Session) describe(l *api.Load) (*api.Description, error) {
	wanted := l.Launch
	if wanted == nil {
		in, err := s.readInputs(l)
		if err != nil {
			return nil, loadError(err)
		}
		if in.test != nil {
			return &api.Description{Kernels: describeKernels(in.test.program.Program)}, nil
		}
		wanted = &in.launch.Launch
	}
	program, err := s.builder(s.gather(l)).Load(s.ctx, &api.Launch{Program: wanted.Program, Options: wanted.Options})
	if err != nil {
		return nil, loadError(err)
	}
	return &api.Description{Kernels: describeKernels(program.Program), Diagnostics: compilerDiagnostics(program.Warnings)}, nil
}

// loadError gives an error the places that it names.
func loadError(err error) error {
	if known, ok := errors.AsType[*api.Error](err); ok {
		return known
	}
	e := failure(api.ErrorProgram, "%s", strings.TrimSpace(err.Error()))
	if mistakes, ok := errors.AsType[*clc.Error](err); ok {
		e.Diagnostics = compilerDiagnostics(mistakes.Diagnostics)
	} else if mistakes, ok := errors.AsType[asm.ErrorList](err); ok {
		for _, m := range mistakes {
			e.Diagnostics = append(e.Diagnostics, api.Diagnostic{Severity: api.SeverityError, File: m.File, Line: m.Line, Column: m.Column, Message: m.Message})
		}
	} else if mistake, ok := errors.AsType[*launch.Error](err); ok {
		e.Diagnostics = []api.Diagnostic{launchDiagnostic(api.SeverityError, mistake)}
	}
	return e
}

func launchDiagnostic(severity api.Severity, e *launch.Error) api.Diagnostic {
	unplaced := launch.Error{Key: e.Key, Err: e.Err}
	return api.Diagnostic{Severity: severity, File: api.LaunchFileName, Line: e.Line, Message: unplaced.Error()}
}

func compilerDiagnostics(list []clc.Diagnostic) (diagnostics []api.Diagnostic) {
	for _, d := range list {
		diagnostics = append(diagnostics, api.Diagnostic{Severity: api.Severity(d.Severity), File: d.File, Line: d.Line, Column: d.Column, Message: d.Message})
	}
	return diagnostics
}
