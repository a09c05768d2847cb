package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/gpuweb/gpuweb/emu/launch"
	"github.com/gpuweb/gpuweb/emu/miaow"
)

type miaowCmd struct {
	Run     miaowRunCmd     `cmd:"" help:"Run a MIAOW unit test, and write the traces that its testbench reads."`
	Export  miaowExportCmd  `cmd:"" help:"Turn a launch into a MIAOW unit test."`
	Compare miaowCompareCmd `cmd:"" help:"Find the first instruction and lane where the RTL's traces differ from ours."`
}

func (miaowCmd) Help() string {
	return `Examples:

  gpuweb miaow export example:01-lanes --out test_lanes
  gpuweb miaow run test_lanes --out test_lanes
  gpuweb miaow compare test_lanes --compat rtl`
}

// tracesCompatFlag is compatFlag for the commands that read traces.
type tracesCompatFlag struct {
	Compat miaow.Compat `enum:"auto,multi2sim,rtl,none" default:"auto" help:"Whose departures from the instruction set a MIAOW test follows: auto (the default; whoever wrote the traces), multi2sim, rtl or none."`
}

// compatFlag is shared by the commands that write a MIAOW test's results.
type compatFlag struct {
	Compat miaow.Compat `enum:"multi2sim,rtl,none" default:"multi2sim" help:"Whose departures from the instruction set a MIAOW test follows: multi2sim (the default), rtl or none."`
}

// testOutput is where the commands that write a test put it.
type testOutput struct {
	Out    string `required:"" placeholder:"OUT" help:"The folder to write in."`
	Name   string `placeholder:"TEST" help:"The name that the traces start with (default: that of the test's folder)."`
	Report string `placeholder:"FILE" help:"Write an ND-range report to FILE: groups, wavefronts and instructions by class."`

	guard fileGuard
}

type miaowRunCmd struct {
	Dir string `arg:"" help:"A folder with unit_test_config.txt, unit_test_instr.mem and unit_test_data.mem."`
	testOutput
	compatFlag
}

func (*miaowRunCmd) Help() string {
	return `Examples:

  gpuweb miaow run test_106_add_f32 --out test_106_add_f32
  gpuweb miaow run . --out results/mine --name mine --compat rtl`
}

func (c *miaowRunCmd) Run(ctx context.Context) error {
	if err := c.nameAfter(c.Dir); err != nil {
		return err
	}
	test, err := miaow.Read(c.guard.watch(launch.Dir(c.Dir)))
	if err != nil {
		return inFolder(c.Dir, err)
	}
	if err := c.guard.claim(c.Report, reportFile); err != nil {
		return err
	}
	warn(test.Warnings())
	result, err := test.Run(ctx, c.Compat)
	if err != nil {
		return testFailure(err)
	}
	return c.write(map[string][]byte{}, result)
}

type miaowExportCmd struct {
	Launch string `arg:"" help:"A launch file, or example:NAME."`
	testOutput
	compatFlag
}

func (*miaowExportCmd) Help() string {
	return `It writes the test's three inputs and all that "miaow run" makes of them, and warns at each of the testbench's limits.

Examples:

  gpuweb miaow export saxpy.toml --out test_saxpy
  gpuweb miaow export mine.toml --out test_mine --compat rtl`
}

func (c *miaowExportCmd) Run(ctx context.Context) error {
	if err := c.nameAfter(c.Out); err != nil {
		return err
	}
	file, files, err := c.guard.openLaunch(c.Launch)
	if err != nil {
		return err
	}
	test, err := miaow.Export(ctx, c.guard.loader(files), &file.Launch, c.Compat)
	if err != nil {
		return testFailure(file.Locate(err))
	}
	if err := c.guard.claim(c.Report, reportFile); err != nil {
		return err
	}
	warn(test.Warnings)
	if err := c.write(test.Inputs, test.Result); err != nil {
		return err
	}
	for _, b := range test.Buffers {
		fmt.Printf("%s: %d bytes at address %d\n", b.Name, b.Bytes, uint64(b.Address))
	}
	if test.Result == nil { // A warning has said why.
		fmt.Fprintln(os.Stderr, "gpuweb: the test's inputs are written, but no trace or report")
		return errKernelFailed
	}
	return nil
}

// nameAfter gives the test its folder's name, by which MIAOW's scripts find the traces.
func (o *testOutput) nameAfter(folder string) error {
	if o.Name == "" {
		whole, err := filepath.Abs(folder)
		if err != nil {
			return err
		}
		o.Name = filepath.Base(whole)
	}
	if strings.ContainsAny(o.Name, `/\`) {
		return fmt.Errorf("%q cannot start a file's name; give another with --name", o.Name)
	}
	return nil
}

// write adds a result, which may be nil, to files, and writes them.
func (o *testOutput) write(files map[string][]byte, result *miaow.Result) error {
	if result != nil {
		maps.Copy(files, result.Files(o.Name))
	}
	stale := o.staleTraces(files)
	for _, name := range stale {
		if err := o.guard.claim(filepath.Join(o.Out, name), o.kindOf(name)); err != nil {
			return err
		}
	}
	if err := o.guard.writeFolder(o.Out, files, o.kindOf); err != nil {
		return err
	}
	for _, name := range stale {
		if err := os.Remove(filepath.Join(o.Out, name)); err != nil {
			return err
		}
	}
	if result == nil {
		return nil
	}
	if o.Report != "" {
		if err := o.guard.write(o.Report, reportFile, func(w io.Writer) error { return result.WriteReport(w, o.Name) }); err != nil {
			return err
		}
	}
	_, err := fmt.Printf("%s: %s in %s of %s, written to %s\n", o.Name, english.Plural(int(result.Instructions), "instruction", ""),
		english.Plural(result.Wavefronts, "wavefront", ""), english.Plural(result.Groups, "group", ""), o.Out)
	return err
}

// kindOf says what may be replaced. In the folder of the test that was read, the testbench's copies of
// the inputs are made from that test, by gpuweb or by MIAOW's own tools.
func (o *testOutput) kindOf(name string) resultKind {
	if config, err := os.Stat(filepath.Join(o.Out, "unit_test_config.txt")); err == nil && o.guard.isInput(config) &&
		path.Dir(name) == kernelFolder && !strings.Contains(name, "_trace_") {
		return miaowFile.orAnyFile()
	}
	if strings.HasPrefix(path.Base(name), o.Name+"_trace") {
		return miaowTrace
	}
	return miaowFile
}

// kernelFolder holds what the testbench reads.
const kernelFolder = "kernel_0"

// staleTraces lists an earlier run's traces of wavefronts that are gone, for which the testbench would wait.
func (o *testOutput) staleTraces(written map[string][]byte) (names []string) {
	isTrace := regexp.MustCompile(`^_trace_0_\d+_\d+$`)
	entries, _ := os.ReadDir(filepath.Join(o.Out, kernelFolder)) // there may be no such folder
	for _, entry := range entries {
		name := path.Join(kernelFolder, entry.Name())
		rest, named := strings.CutPrefix(entry.Name(), o.Name)
		if _, fresh := written[name]; named && !fresh && isTrace.MatchString(rest) {
			names = append(names, name)
		}
	}
	return names
}

// inFolder makes a mistake in a test name its file as the user would.
func inFolder(folder string, err error) error {
	if mistake, ok := errors.AsType[*miaow.Error](err); ok {
		mistake.File = filepath.Join(folder, mistake.File)
	}
	return err
}

func testFailure(err error) error {
	if !errors.Is(err, miaow.ErrStopped) {
		return err
	}
	fmt.Fprintln(os.Stderr, "gpuweb:", err)
	return errKernelFailed
}

func warn(warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintln(os.Stderr, "gpuweb: warning:", warning)
	}
}
