package asm

import (
	"debug/elf"
	"math/bits"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

func (a *assembler) symbolName() scan.Token {
	if a.Kind == scan.String {
		return a.Next()
	}
	return a.Take(scan.Name, "a symbol's name")
}

func (a *assembler) declare() *symbol {
	s := a.lookup(a.symbolName().Text)
	s.declared = true
	return s
}

func (a *assembler) symbolDirectives() map[string]func() {
	bind := func(b elf.SymBind) func() {
		return func() { a.list(func() { a.declare().entry.Bind = b }) }
	}
	visibility := func(v elf.SymVis) func() {
		return func() { a.list(func() { a.declare().entry.Visibility = v }) }
	}
	set := func() { a.assignment(",") }
	return map[string]func(){
		".globl": bind(elf.STB_GLOBAL), ".global": bind(elf.STB_GLOBAL), ".weak": bind(elf.STB_WEAK), ".local": bind(elf.STB_LOCAL),
		".hidden": visibility(elf.STV_HIDDEN), ".protected": visibility(elf.STV_PROTECTED), ".internal": visibility(elf.STV_INTERNAL),
		".set": set, ".equ": set,
		".equiv": func() {
			if a.Defined(a.Text) {
				a.failRedefined(a.Pos, a.lookup(a.Text))
			}
			set()
		},
		".extern":      func() { a.list(func() { a.declare() }) },
		".type":        a.symbolType,
		".size":        a.symbolSize,
		".comm":        func() { a.common(elf.STB_GLOBAL) },
		".lcomm":       func() { a.common(elf.STB_LOCAL) },
		".amdgpu_lds":  a.ldsVariable,
		".addrsig":     func() {}, // hints for a linker that folds identical code
		".addrsig_sym": func() { a.symbolName() },
	}
}

func (a *assembler) symbolType() {
	s := a.declare()
	a.Accept(",")
	_ = a.Accept("@") || a.Accept("%")
	kind := a.symbolName()
	switch strings.ToLower(kind.Text) {
	case "function", "stt_func":
		if s.entry.Type != object.SymbolKernel {
			s.entry.Type = elf.STT_FUNC
		}
	case "object", "stt_object":
		s.entry.Type = elf.STT_OBJECT
	case "notype", "stt_notype":
	default:
		a.Failf(kind.Pos, "a symbol's type is @function, @object or @notype")
	}
}

func (a *assembler) symbolSize() {
	s := a.lookup(a.symbolName().Text)
	a.Expect(",")
	pos := a.Pos
	size := a.expression()
	a.later(pos, func() (err error) {
		s.entry.Size, err = size.Absolute()
		return err
	})
}

// sizeAndAlignment reads ", SIZE[, ALIGNMENT]".
func (a *assembler) sizeAndAlignment(maxSize, usual int64) (size, alignment int64) {
	a.Expect(",")
	size = a.integer("the size", 0, maxSize)
	if !a.Accept(",") {
		return size, usual
	}
	return size, a.powerOfTwo()
}

func (a *assembler) powerOfTwo() int64 {
	pos := a.Pos
	n := a.integer("the alignment", 0, 1<<maxAlignmentLog)
	if bits.OnesCount64(uint64(n)) > 1 {
		a.Failf(pos, "the alignment must be a power of two, not %d", n)
		return 1
	}
	return max(n, 1)
}

// common reserves zeroed space in .bss, as a linker would.
func (a *assembler) common(bind elf.SymBind) {
	name := a.symbolName()
	size, alignment := a.sizeAndAlignment(maxOutput, 1)
	s := a.lookup(name.Text)
	if !s.declared {
		s.entry.Bind = bind
	}
	s.entry.Type, s.entry.Size = elf.STT_OBJECT, size
	a.inSection(".bss", func() {
		a.align(alignment, []byte{0}, 0)
		a.label(name)
		a.fill(size, []byte{0})
	})
}

func (a *assembler) ldsVariable() {
	const ldsSize = 64 << 10
	s := a.lookup(a.symbolName().Text)
	s.entry.Size, s.entry.Value = a.sizeAndAlignment(ldsSize, 4)
	s.entry.Section, s.entry.Type = object.SectionLDS, elf.STT_OBJECT
}
