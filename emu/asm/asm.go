// Package asm assembles and disassembles Southern Islands code in LLVM's syntax.
package asm

import (
	"errors"
	"io/fs"
)

// Options adjusts [Assemble]. The zero value is ready to use.
type Options struct {
	// Files holds what .include and .incbin name. With none, those directives are errors.
	Files fs.FS
	// Symbols are defined before the first line, as if by .set.
	Symbols map[string]int64
}

// Program is an assembled source file.
type Program struct {
	// ELF is a relocatable code object. It has no kernel symbol if the source declares no kernel,
	// and a line table for the assembly itself if the source has no .loc.
	ELF []byte
	// Code is the bare code: the bytes of the .text section, with no relocation applied.
	Code []byte
	// Warnings are about lines that assemble, but probably not to what was meant.
	Warnings ErrorList
}

// Assemble translates source, which messages and the line table call name. The error is an [ErrorList].
func Assemble(name string, source []byte, options Options) (*Program, error) {
	return nil, errors.ErrUnsupported
}

// Line is one instruction of a listing, or a word that is no instruction.
type Line struct {
	Offset uint64 // from the start of the code
	Bytes  []byte // a part of the code, not a copy
	Label  string // the name of this offset, if it was given one or a branch leads here
	Text   string // the instruction, with a label as a branch's target; ".long 0x..." if it is none
}

// List decodes code from its start, and again from each offset in names, which labels offsets and may be nil.
func List(code []byte, names map[uint64]string) []Line {
	return nil
}
