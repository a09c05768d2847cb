package object

import (
	"cmp"
	"debug/elf"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const pageSize = 4096

// layOut places the sections in the image. A linked file has chosen the places already;
// in an unlinked one the code comes first.
func (r *reader) layOut() error {
	indexes := r.loadedSections()
	if r.linked() && len(indexes) > 0 {
		r.bias = r.file.Sections[indexes[0]].Addr &^ (pageSize - 1)
	}
	r.placed = map[elf.SectionIndex]uint64{}
	for _, i := range indexes {
		s := r.file.Sections[i]
		offset := s.Addr - r.bias
		if !r.linked() {
			align := max(min(s.Addralign, MaxSize), 4)
			if s.Flags&elf.SHF_EXECINSTR == 0 {
				align = max(align, 16) // so that data can be mapped apart from code
			}
			offset = AlignUp(r.ImageSize(), align)
		}
		if offset > MaxSize || offset+s.Size > MaxSize {
			return fmt.Errorf("section %q takes the program above the limit of 64 MiB", s.Name)
		}
		r.placed[i] = offset
		if s.Size == 0 {
			continue
		}
		if offset < r.ImageSize() {
			return fmt.Errorf("the ELF file is damaged: section %q overlaps another", s.Name)
		}
		if err := r.addSection(s, offset); err != nil {
			return err
		}
	}
	return r.gatherCode()
}

// loadedSections lists the sections that hold code or data, in the order of the image.
func (r *reader) loadedSections() []elf.SectionIndex {
	var indexes []elf.SectionIndex
	for i, s := range r.file.Sections {
		if s.Flags&elf.SHF_ALLOC != 0 && (s.Type == elf.SHT_PROGBITS || s.Type == elf.SHT_NOBITS) {
			indexes = append(indexes, elf.SectionIndex(i))
		}
	}
	slices.SortStableFunc(indexes, func(i, j elf.SectionIndex) int {
		a, b := r.file.Sections[i], r.file.Sections[j]
		if r.linked() {
			return cmp.Compare(a.Addr, b.Addr)
		}
		return cmp.Or(
			cmp.Compare(b.Flags&elf.SHF_EXECINSTR, a.Flags&elf.SHF_EXECINSTR),
			cmp.Compare(a.Flags&elf.SHF_WRITE, b.Flags&elf.SHF_WRITE))
	})
	return indexes
}

func (r *reader) addSection(s *elf.Section, offset uint64) (err error) {
	section := Section{
		Name: s.Name, Offset: offset, Size: s.Size,
		Writable: s.Flags&elf.SHF_WRITE != 0, Executable: s.Flags&elf.SHF_EXECINSTR != 0,
	}
	if s.Type != elf.SHT_NOBITS {
		section.Data, err = sectionData(s)
	}
	r.Sections = append(r.Sections, section)
	return err
}

// gatherCode joins the executable sections, of which -ffunction-sections makes many.
func (r *reader) gatherCode() error {
	if len(r.file.Sections) == 0 {
		return errors.New("the ELF file has no section headers; use the file as it was before they were stripped")
	}
	var start, end uint64
	for _, s := range r.Sections {
		if s.Executable {
			if end == 0 {
				start = s.Offset
			}
			end = s.Offset + s.Size
		}
	}
	r.CodeOffset, r.Code = start, r.imageBytes(start, end-start)
	return nil
}

// ImageSize returns the size of the program's memory image.
func (p *Program) ImageSize() uint64 {
	if len(p.Sections) == 0 {
		return 0
	}
	last := p.Sections[len(p.Sections)-1]
	return last.Offset + last.Size
}

// imageBytes copies a part of the image as it is before relocation.
func (p *Program) imageBytes(offset, size uint64) []byte {
	out := make([]byte, size)
	for _, s := range p.Sections {
		switch {
		case s.Offset >= offset && s.Offset-offset < size:
			copy(out[s.Offset-offset:], s.Data)
		case s.Offset < offset && offset-s.Offset < uint64(len(s.Data)):
			copy(out, s.Data[offset-s.Offset:])
		}
	}
	return out
}

func (p *Program) inImage(offset, size uint64) bool {
	return offset <= p.ImageSize() && size <= p.ImageSize()-offset
}

// imageOffset returns where a symbol lies in the image, if it does.
func (r *reader) imageOffset(s elf.Symbol) (uint64, bool) {
	start, ok := r.placed[s.Section]
	if r.linked() {
		return s.Value - r.bias, ok
	}
	return start + s.Value, ok
}

// pc turns an offset in the image into one in the code. The code's end counts as inside.
func (p *Program) pc(offset uint64) (uint32, bool) {
	return uint32(offset - p.CodeOffset), offset >= p.CodeOffset && offset-p.CodeOffset <= uint64(len(p.Code))
}

func (r *reader) readSymbols() (err error) {
	r.symbols, err = r.file.Symbols()
	if errors.Is(err, elf.ErrNoSymbols) {
		r.symbols, err = r.file.DynamicSymbols()
	}
	if err != nil && !errors.Is(err, elf.ErrNoSymbols) {
		return fmt.Errorf("the symbol table is damaged: %w", err)
	}
	for _, s := range r.symbols {
		offset, placed := r.imageOffset(s)
		kind := elf.ST_TYPE(s.Info)
		if !placed || s.Name == "" || kind == elf.STT_SECTION || strings.HasSuffix(s.Name, "$local") ||
			r.file.Sections[s.Section].Flags&elf.SHF_EXECINSTR == 0 {
			continue
		}
		if pc, ok := r.pc(offset); ok {
			size := uint32(min(s.Size, uint64(len(r.Code))-uint64(pc)))
			r.Symbols = append(r.Symbols, Symbol{Name: s.Name, PC: pc, Size: size, Function: kind == elf.STT_FUNC || kind == SymbolKernel})
		}
	}
	slices.SortStableFunc(r.Symbols, func(a, b Symbol) int { return cmp.Compare(a.PC, b.PC) })
	return nil
}

// functionEnd returns where the function around pc ends: by its symbol's size, or else where the next one starts.
func (p *Program) functionEnd(pc uint32) uint32 {
	if s, ok := p.SymbolAt(pc); ok && s.Size != 0 {
		return s.PC + s.Size
	}
	for _, s := range p.Symbols {
		if s.Function && s.PC > pc {
			return s.PC
		}
	}
	return uint32(len(p.Code))
}

// placeLDS does a linker's job for symbols of .amdgpu_lds: they follow every kernel's own LDS.
func (r *reader) placeLDS() error {
	const limit = 64 << 10
	var end uint64
	for _, k := range r.Kernels {
		if r.Format != Bare {
			end = max(end, uint64(k.LDSBytes))
		}
	}
	r.lds = map[string]uint64{}
	for _, s := range r.symbols {
		if s.Section != SectionLDS {
			continue
		}
		r.lds[s.Name] = AlignUp(end, min(s.Value, limit))
		r.LDSVariables = append(r.LDSVariables, LDSVariable{Name: s.Name, Size: uint32(s.Size), Align: uint32(min(s.Value, limit))})
		if end = r.lds[s.Name] + s.Size; s.Size > limit || end > limit {
			return fmt.Errorf("symbol %q does not fit in LDS", s.Name)
		}
	}
	if len(r.lds) > 0 {
		for _, k := range r.Kernels {
			k.LDSBytes = max(k.LDSBytes, uint32(end))
		}
	}
	return nil
}
