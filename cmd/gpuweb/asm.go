package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/launch"
)

type asmCmd struct {
	File   string           `arg:"" help:"Assembly source, in LLVM's syntax."`
	Output string           `short:"o" required:"" placeholder:"OUT" help:"The file to write."`
	Raw    bool             `help:"Write the bare code bytes instead of an ELF code object."`
	Define map[string]int64 `short:"D" placeholder:"NAME=N" help:"Define a symbol, as .set does."`
}

func (asmCmd) Help() string {
	return `Examples:

  gpuweb asm kernel.s -o kernel.o
  gpuweb asm kernel.s -o kernel.bin --raw -D TILE=16`
}

func (c asmCmd) Run(context.Context) error {
	source, err := readFile(c.File)
	if err != nil {
		return err
	}
	if sameFile(c.File, c.Output) {
		return fmt.Errorf("%s is the source; give -o another file", c.Output)
	}
	program, err := asm.Assemble(c.File, source, asm.Options{Files: launch.Dir(filepath.Dir(c.File)), Symbols: c.Define})
	if err != nil {
		return err
	}
	for _, w := range program.Warnings {
		fmt.Fprintf(os.Stderr, "%s:%d:%d: warning: %s\n", w.File, w.Line, w.Column, w.Message)
	}
	if !c.Raw {
		return writeFile(c.Output, program.ELF)
	}
	if program.Relocations > 0 {
		fmt.Fprintf(os.Stderr, "%s: warning: the code holds addresses that only a loader can fill in; to run it, leave out --raw\n", c.File)
	}
	return writeFile(c.Output, program.Code)
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && first.Mode().IsRegular() && os.SameFile(first, second)
}
