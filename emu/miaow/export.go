package miaow

import (
	"context"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/internal/host"
	"github.com/gpuweb/gpuweb/emu/internal/miaow/testbench"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// Exported is a launch as a test.
type Exported struct {
	// Inputs holds the test's three files, by name.
	Inputs map[string][]byte
	// Result is the test's run. It is nil, with a warning, if its trace is too long to keep.
	Result *Result
	// Buffers says where the launch's buffers are in the test's memory.
	Buffers []api.Buffer
	// Warnings name each of the testbench's limits that the test is past, and whatever else makes it differ from the launch.
	Warnings []string
}

// Export turns a launch into a test, and runs that. The loader's Memory is not used.
func Export(ctx context.Context, loader emu.Loader, description *api.Launch, compat Compat) (*Exported, error) {
	settings, err := testbench.ParseCompat(string(compat))
	if err != nil {
		return nil, err
	}
	if err := launch.Check(description); err != nil {
		return nil, err
	}
	builder := host.Builder(loader.Files)
	builder.Listing, builder.Compile = loader.Listing, loader.Compile
	program, err := host.Build(ctx, builder, description)
	if err != nil {
		return nil, err
	}
	test, err := testbench.Export(description, program.Program, loader.Files)
	if err != nil {
		return nil, err
	}
	outcome, err := test.Trace(ctx, settings)
	if err != nil {
		return nil, err
	}
	e := &Exported{Inputs: test.InputFiles(), Buffers: test.Launch.DescribeBuffers(), Warnings: test.Warnings()}
	for _, warning := range test.Launch.Warnings {
		e.Warnings = append(e.Warnings, warning.Error())
	}
	if outcome != nil {
		e.Result = newResult(outcome)
	}
	return e, nil
}
