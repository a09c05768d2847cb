package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/cmd/internal/opencl"
	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/clc"
	"github.com/gpuweb/gpuweb/hwbridge"
)

// launchComparer counts what exec --compare has found.
type launchComparer struct {
	device                       *hwbridge.Device
	equal, different, uncompared uint64
}

// compare returns the device's result if it differs from the emulator's.
func (t *launchTools) compare(ctx context.Context, l *opencl.Launch) *api.DeviceResult {
	switch result, comparison, err := t.runBeside(ctx, l); {
	case err != nil:
		if t.comparer.uncompared++; !errors.Is(err, context.Canceled) {
			t.miss(l, "compared", err)
		}
	case comparison.Equal:
		t.comparer.equal++
	default:
		t.comparer.different++
		t.reportOnce(l, "different", comparisonSummary(comparison))
		return result
	}
	return nil
}

// runBeside gives the device a copy of the launch, once that very copy has run to its end in the emulator.
func (t *launchTools) runBeside(ctx context.Context, l *opencl.Launch) (*api.DeviceResult, *api.Comparison, error) {
	program := l.Program()
	description, files, err := export(l, program)
	if err != nil {
		return nil, nil, err
	}
	compiled := func(context.Context, clc.Source) (*clc.Result, error) {
		return &clc.Result{Object: program.Object}, nil
	}
	job, err := emu.Loader{Files: files, Memory: uint64(t.Memory), Compile: compiled}.Load(ctx, description)
	if err != nil {
		return nil, nil, err
	}
	options := emu.RunOptions{Reference: t.Engine == "reference", Threads: int(t.Threads), MaxInstructions: t.MaxInstructions}
	trial, err := hwbridge.Emulate(ctx, job, options)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, nil, err
	}
	result, err := t.comparer.device.Run(ctx, trial, t.runOptions())
	if err != nil {
		return nil, nil, err
	}
	comparison, err := trial.Compare(result, t.tolerance())
	return result, comparison, err
}

// conclude reports whether every launch was compared and found equal.
func (c *launchComparer) conclude() bool {
	text := fmt.Sprintf("%s equal, %s different", grouped(c.equal), grouped(c.different))
	if c.uncompared > 0 {
		text += fmt.Sprintf(", %s not compared", grouped(c.uncompared))
	}
	fmt.Fprintf(os.Stderr, "gpuweb: %s beside %s, %s; method %s: %s\n", count(c.equal+c.different+c.uncompared, "kernel run"),
		plain(c.device.ID), describeDevice(c.device.Name, c.device.Driver, c.device.CPU), plain(string(c.device.Method)), text)
	return c.different+c.uncompared == 0
}
