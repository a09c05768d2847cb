// Package emu runs kernels on an emulated AMD Southern Islands GPU.
//
// A [Loader] turns a launch into a [Job], with its program built and its buffers in device memory.
// [Job.Run] runs it to the end, and the buffers then hold the results.
package emu

import (
	"context"
	"io/fs"

	"github.com/gpuweb/gpuweb/emu/clc"
	"github.com/gpuweb/gpuweb/emu/internal/host/job"
	"github.com/gpuweb/gpuweb/emu/object"
)

// Loader builds programs and prepares launches.
type Loader struct {
	// Files holds programs and data: a launch.Dir, a launch.Files or any other.
	// OpenCL C can include files only from those two.
	Files fs.FS
	// Memory is the size of device memory in bytes; 0 means 4 GiB. Only what a launch needs is taken.
	Memory uint64
	// Listing, if not nil, is asked for the assembly of an OpenCL C source when clang is not
	// installed, and returns nil if it has none. examples.Listing is one.
	Listing func(name string, source []byte) []byte
	// Compile compiles OpenCL C; the default is [clc.Compile].
	Compile func(context.Context, clc.Source) (*clc.Result, error)
}

// Program is a program that has been built.
type Program struct {
	*object.Program
	// Warnings are the compiler's or the assembler's.
	Warnings []clc.Diagnostic
}

// Build reads the named file and builds it as its extension says: OpenCL C (.cl) with the given
// build options, assembly (.s), or else a binary, which is ELF or bare code.
func (l Loader) Build(ctx context.Context, name, options string) (*Program, error) {
	builder := l.builder()
	source, err := builder.Read(name)
	if err != nil {
		return nil, err
	}
	source.Options = options
	built, err := builder.Build(ctx, source)
	if err != nil {
		return nil, err
	}
	return programOf(built), nil
}

func programOf(built *job.Program) *Program {
	return &Program{(*object.Program)(built.Handle()), built.Warnings}
}

func (l Loader) builder() *job.Builder {
	return &job.Builder{Files: l.Files, Listing: l.Listing, Compile: l.Compile}
}
