package object

import (
	"bytes"
	"debug/elf"
	"errors"
	"fmt"
)

// Relocation is a word of the image that depends on where things are loaded.
type Relocation struct {
	Offset uint64 // in the image
	Symbol string
}

// Parse reads an ELF file, or takes anything else as bare code.
func Parse(data []byte) (*Program, error) {
	if bytes.HasPrefix(data, []byte(elf.ELFMAG)) {
		return nil, errors.New("ELF files are not read yet")
	}
	return ParseRaw(data)
}

// ParseRaw takes code as bare instructions, whatever its first bytes are.
func ParseRaw(code []byte) (*Program, error) {
	switch {
	case len(code) == 0:
		return nil, errors.New("the program is empty")
	case len(code) > MaxSize:
		return nil, errors.New("the binary is above the limit of 64 MiB")
	case len(code)%4 != 0:
		return nil, fmt.Errorf("the program is neither an ELF file nor bare code: its %d bytes are not whole 4-byte words", len(code))
	}
	code = bytes.Clone(code)
	return &Program{
		Format:   Bare,
		Code:     code,
		Kernels:  []*Kernel{bareKernel("main", 0, uint32(len(code)))},
		Sections: []Section{{Name: ".text", Size: uint64(len(code)), Data: code, Executable: true}},
	}, nil
}
