package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/object"
)

type disasmCmd struct {
	File    string `arg:"" help:"A code object, bare code, assembly or OpenCL C."`
	Raw     bool   `help:"Take the file as bare code bytes, whatever it looks like."`
	Options string `placeholder:"FLAGS" help:"Build options for OpenCL C, as in --options=\"-O0 -DN=4\"."`
}

func (disasmCmd) Help() string {
	return `Both "gpuweb asm" and llvm-mc assemble the output to the same code.

Examples:

  gpuweb disasm kernel.hsaco
  gpuweb disasm saxpy.cl --options=-O0
  gpuweb disasm dump.bin --raw`
}

func (c disasmCmd) Run(ctx context.Context) error {
	if c.Raw {
		code, err := readFile(c.File)
		if err != nil {
			return err
		}
		return asm.DisassembleCode(os.Stdout, code)
	}
	program, err := buildFile(ctx, c.File, c.Options)
	if err != nil {
		return err
	}
	return asm.Disassemble(os.Stdout, program.Program)
}

// readFile reads a file that is no larger than a binary may be.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, object.MaxSize+1))
	if len(data) > object.MaxSize {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", path, object.MaxSize>>20)
	}
	return data, err
}
