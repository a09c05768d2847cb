package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dustin/go-humanize/english"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/launch"
	"github.com/gpuweb/gpuweb/emu/miaow"
)

type miaowCompareCmd struct {
	Dir     string   `arg:"" help:"A test's folder."`
	Traces  []string `arg:"" optional:"" name:"trace" help:"Traces from the RTL or from Multi2Sim (default: DIR/kernel_0/tracemon_0_*.out)."`
	JSON    bool     `help:"Print the result as JSON."`
	Partial bool     `help:"Accept traces for only some of the wavefronts."`
	tracesCompatFlag
}

func (*miaowCompareCmd) Help() string {
	return `The exit status is 0 if the traces agree, and 1 if they differ or a wavefront has none.
"gpuweb serve DIR" opens the debugger at the difference.

Examples:

  gpuweb miaow compare results/test_300 --compat rtl
  gpuweb miaow compare test_mine tracemon_0_2_1.out --partial`
}

func (c *miaowCompareCmd) Run(ctx context.Context) error {
	test, err := miaow.Read(launch.Dir(c.Dir))
	if err != nil {
		return inFolder(c.Dir, err)
	}
	traces := tracesOf(c.Dir, c.Traces)
	if len(traces) == 0 {
		return fmt.Errorf("%s has no kernel_0/tracemon_0_*.out; run the RTL first, or name a trace after the folder", c.Dir)
	}
	result, err := test.Compare(ctx, c.Compat, launch.Dir("."), traces)
	if err != nil {
		return testFailure(err)
	}
	switch err := c.print(result); {
	case err != nil:
		return err
	case result.Difference != nil:
		return errKernelFailed
	case result.Traced < result.Wavefronts && !c.Partial:
		fmt.Fprintf(os.Stderr, "gpuweb: there is no trace for %s, as when the RTL hangs; if that is meant, add --partial\n",
			english.Plural(result.Wavefronts-result.Traced, "wavefront", ""))
		return errKernelFailed
	}
	return nil
}

func (c *miaowCompareCmd) print(result *miaow.Comparison) (err error) {
	switch d := result.Difference; {
	case c.JSON:
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetEscapeHTML(false)
		err = encoder.Encode(result)
	case d != nil:
		_, err = fmt.Printf("%s:%d: the first difference is at %s\n  gpuweb: %s\n  trace:  %s\n  mode:   %s\n",
			d.File, d.Line, d.Place(), d.Ours, d.Theirs, result.Compat)
	default:
		_, err = fmt.Printf("No difference in %s, with traces for %d of %s. The mode is %s.\n",
			english.Plural(int(result.Instructions), "instruction", ""), result.Traced, english.Plural(result.Wavefronts, "wavefront", ""), result.Compat)
	}
	return err
}

// tracesOf returns the traces that the user named, or else those that the RTL left in the folder.
func tracesOf(folder string, named []string) (paths []string) {
	if len(named) > 0 {
		return named
	}
	for _, name := range miaow.FindTraces(launch.Dir(folder)) {
		paths = append(paths, filepath.Join(folder, name))
	}
	return paths
}

// testOpener reads a test for the debugger, anew at each call.
func testOpener(folder string, compat miaow.Compat, traces []string) func() (*api.Load, error) {
	return func() (*api.Load, error) {
		return miaow.Load(launch.Dir(folder), compat, launch.Dir("."), tracesOf(folder, traces))
	}
}
