package asm

import (
	"cmp"
	"debug/elf"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/asm/internal/elfout"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/expr"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

type fixupKind uint8

const (
	fixData    fixupKind = iota
	fixLiteral           // an instruction's constant
	fixBranch
)

// fixup is a field whose value was not known at its line.
type fixup struct {
	kind    fixupKind
	section *section
	offset  int64
	size    int
	value   *expr.Expr
}

func (a *assembler) fixLater(pos int, f fixup) {
	a.later(pos, func() error {
		v, err := f.value.Eval()
		switch {
		case err != nil:
			return err
		case f.kind == fixBranch:
			return a.fixBranch(f, v)
		case v.IsAbsolute():
			return f.store(v.Offset)
		}
		return a.fixAddress(f, v)
	})
}

func (f fixup) store(n int64) error {
	if low, high := bounds(f.size); n < low || n > high {
		return fmt.Errorf("%d does not fit in %d bits", n, 8*f.size)
	}
	copy(f.section.Data[f.offset:], littleEndian(n, f.size))
	return nil
}

func (a *assembler) fixBranch(f fixup, v expr.Value) error {
	switch {
	case v.IsAbsolute():
		return f.store(v.Offset)
	case v.Plus == nil || v.Minus != nil || !v.Plus.Defined():
		return v.NotAbsolute()
	case v.Plus.Section != f.section.index:
		return fmt.Errorf("a branch cannot leave its section, and %s is in %s", scan.Quote(v.Plus.Name), a.all[v.Plus.Section-1].Name)
	}
	distance := v.Plus.Offset + v.Offset - (f.offset + 4)
	if distance%4 != 0 {
		return errors.New("the branch target is not a whole number of dwords away; put .p2align 2 before it")
	}
	if distance/4 < math.MinInt16 || distance/4 > math.MaxInt16 {
		return fmt.Errorf("the target is %d bytes away, and a branch reaches 128 KiB; use s_setpc_b64", distance)
	}
	return f.store(distance / 4)
}

// fixAddress handles a value that depends on where things are loaded.
func (a *assembler) fixAddress(f fixup, v expr.Value) error {
	if v.Plus == nil || v.Minus != nil && v.Minus.Section != f.section.index || !v.Plus.Defined() && !a.mayBeExternal(f, v) {
		return v.NotAbsolute()
	}
	// LLVM takes a bare symbol in an instruction to mean its distance from the constant.
	relative := f.kind == fixLiteral
	if v.Minus != nil {
		relative, v.Offset = true, v.Offset+f.offset-v.Minus.Offset
	}
	kind := expr.Relocations[v.Variant]
	switch {
	case f.size < 4:
		return fmt.Errorf("the address of %s does not fit in %d bits", scan.Quote(v.Plus.Name), 8*f.size)
	case kind != 0:
	case isScratchDescriptor(v.Plus.Name):
		kind = elfout.Abs32Lo
	case relative && v.Plus.Section == f.section.index:
		return f.store(v.Plus.Offset + v.Offset - f.offset)
	case relative && f.size == 8:
		kind = elfout.Rel64
	case relative:
		kind = elfout.Rel32
	case f.size == 8:
		kind = elfout.Abs64
	default:
		kind = elfout.Abs32
	}
	if addend := a.relocate(f.section, f.offset, kind, v); a.target.addendsInPlace() {
		return f.store(addend)
	}
	return nil
}

func isScratchDescriptor(name string) bool {
	return name == "SCRATCH_RSRC_DWORD0" || name == "SCRATCH_RSRC_DWORD1"
}

// mayBeExternal tells a symbol that is left to the loader from a misspelt label, constant or register.
func (a *assembler) mayBeExternal(f fixup, v expr.Value) bool {
	s := a.named(v.Plus)
	if s == nil || isTemporary(v.Plus.Name) {
		return false
	}
	return s.declared || s.entry.Section == object.SectionLDS || v.Variant != "" || isScratchDescriptor(v.Plus.Name) || f.kind == fixData && !f.section.isCode()
}

// relocate adds a relocation and returns its addend. Like LLVM, it names a local symbol by its section.
func (a *assembler) relocate(in *section, offset int64, kind uint32, v expr.Value) int64 {
	r := elfout.Relocation{Offset: offset, Type: kind, Addend: v.Offset}
	if s := a.named(v.Plus); s != nil && a.mustName(s, v) {
		r.Symbol, s.relocated = &s.entry, true
	} else {
		home := a.all[v.Plus.Section-1]
		if home.symbol == nil {
			home.symbol = &elfout.Symbol{Type: elf.STT_SECTION, Section: elf.SectionIndex(home.index)}
		}
		r.Symbol, r.Addend = home.symbol, r.Addend+v.Plus.Offset
	}
	in.Relocations = append(in.Relocations, r)
	return r.Addend
}

func (a *assembler) mustName(s *symbol, v expr.Value) bool {
	if v.Plus.Section == 0 || s.entry.Bind != elf.STB_LOCAL || strings.HasPrefix(v.Variant, "gotpcrel") {
		return true
	}
	// A linker that merges a section finds each piece by the symbol and not by the addend.
	return a.all[v.Plus.Section-1].Flags&elf.SHF_MERGE != 0 && v.Offset != 0
}

// relocationNames are the names of the relocation types, by number.
func relocationNames() []string {
	return strings.Fields(`NONE ABS32_LO ABS32_HI ABS64 REL32 REL64 ABS32 GOTPCREL GOTPCREL32_LO GOTPCREL32_HI REL32_LO REL32_HI
		- RELATIVE64 REL16`)
}

// explicitRelocation assembles ".reloc PLACE, TYPE, SYMBOL+ADDEND", which leaves the bytes at PLACE as they are.
func (a *assembler) explicitRelocation() {
	in, pos := a.current, a.Pos
	at := a.expression()
	a.Expect(",")
	name := a.Take(scan.Name, "a relocation type")
	kind := slices.Index(relocationNames(), strings.TrimPrefix(strings.ToUpper(name.Text), "R_AMDGPU_"))
	if kind < 0 {
		a.Failf(name.Pos, "unknown relocation type %s; expected one such as R_AMDGPU_REL32_LO", scan.Quote(name.Text))
	}
	a.Expect(",")
	value := a.expression()
	a.later(pos, func() error {
		place, placeErr := at.Eval()
		v, err := value.Eval()
		if place.Plus != nil && place.Plus.Section == in.index {
			place.Plus, place.Offset = nil, place.Offset+place.Plus.Offset
		}
		switch {
		case placeErr != nil || err != nil:
			return cmp.Or(placeErr, err)
		case !place.IsAbsolute() || place.Offset < 0 || place.Offset > in.size()-4:
			return fmt.Errorf("the place to relocate is not in section %s", in.Name)
		case v.Plus == nil || v.Minus != nil:
			return errors.New("a relocation needs a symbol, with or without an addend")
		case !v.Plus.Defined() && a.named(v.Plus) == nil:
			return v.NotAbsolute()
		}
		a.relocate(in, place.Offset, uint32(kind), v)
		return nil
	})
}

// object writes the ELF file.
func (a *assembler) object() []byte {
	file := a.target.header()
	for _, s := range a.all {
		file.Sections = append(file.Sections, &s.Section)
		if s.symbol != nil {
			file.Symbols = append(file.Symbols, s.symbol)
		}
	}
	for _, s := range a.inOrder {
		if a.completeEntry(s) {
			file.Symbols = append(file.Symbols, &s.entry)
		}
	}
	return file.Bytes()
}

// completeEntry fills in where a symbol is, and reports whether the symbol table lists it.
func (a *assembler) completeEntry(s *symbol) bool {
	if !s.relocated && (s.predefined || isTemporary(s.entry.Name)) {
		return false
	}
	if !s.definition.Defined() {
		s.entry.Bind = max(s.entry.Bind, elf.STB_GLOBAL)
		return s.declared || s.relocated
	}
	v, err := expr.Ref(s.definition).Eval()
	switch {
	case err != nil || v.Minus != nil || v.Plus != nil && !v.Plus.Defined():
		return false
	case v.Plus == nil:
		s.entry.Section, s.entry.Value = elf.SHN_ABS, v.Offset
	default:
		s.entry.Section, s.entry.Value = elf.SectionIndex(v.Plus.Section), v.Plus.Offset+v.Offset
		if original := a.named(v.Plus); original != nil { // an alias is like what it names
			s.entry.Type, s.entry.Size = cmp.Or(s.entry.Type, original.entry.Type), cmp.Or(s.entry.Size, original.entry.Size)
		}
	}
	return true
}
