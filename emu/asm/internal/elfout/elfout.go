// Package elfout writes relocatable AMDGPU ELF files.
package elfout

import (
	"debug/elf"
	"encoding/binary"
	"fmt"
)

// The AMDGPU relocation types that code refers to by name.
const (
	Abs32Lo    = 1
	Abs32Hi    = 2
	Abs64      = 3
	Rel32      = 4
	Rel64      = 5
	Abs32      = 6
	Relative64 = 13
)

// File is a code object to be written.
type File struct {
	OSABI      elf.OSABI
	ABIVersion uint8
	Flags      uint32
	// Rel makes relocations carry no addend: the bytes that they patch hold it.
	Rel      bool
	Sections []*Section // numbered from 1
	Symbols  []*Symbol
}

// Section is a section's header and contents. Data gives the size of a NOBITS section.
type Section struct {
	Name        string
	Type        elf.SectionType
	Flags       elf.SectionFlag
	Align       int64
	EntrySize   int64
	Data        []byte
	Relocations []Relocation
}

// Symbol is an entry of the symbol table.
type Symbol struct {
	Name       string
	Bind       elf.SymBind
	Type       elf.SymType
	Visibility elf.SymVis
	Section    elf.SectionIndex
	Value      int64
	Size       int64
}

// Relocation asks the loader to patch the bytes at Offset.
type Relocation struct {
	Offset int64
	Type   uint32
	Symbol *Symbol // one of the file's
	Addend int64
}

// Append appends a fixed-size value in little-endian order.
func Append(data []byte, value any) []byte {
	data, err := binary.Append(data, binary.LittleEndian, value)
	if err != nil {
		panic(fmt.Sprintf("elfout: %T has no fixed size", value))
	}
	return data
}

// Pad appends zeros up to a multiple of align.
func Pad(data []byte, align int) []byte {
	return append(data, make([]byte, -len(data)&(align-1))...)
}

// Note encodes one record of a note section.
func Note(owner string, kind uint32, description []byte) []byte {
	note := Append(nil, []uint32{uint32(len(owner) + 1), uint32(len(description)), kind})
	note = Pad(append(note, owner+"\x00"...), 4)
	return Pad(append(note, description...), 4)
}

const (
	headerSize = 64
	symbolSize = 24
	// maxFileAlign keeps a huge alignment in memory from padding the file too.
	maxFileAlign = 256
)

type writer struct {
	out     []byte
	names   []byte
	headers []elf.Section64
}

// Bytes lays the file out.
func (f *File) Bytes() []byte {
	w := writer{out: make([]byte, headerSize), names: []byte{0}, headers: make([]elf.Section64, 1)}
	for _, s := range f.Sections {
		w.add(s, 0, 0)
	}
	symtab := len(w.headers)
	strtab := symtab + 1
	table, indexes, locals := w.symbols(f.Symbols)
	w.add(&Section{Name: ".symtab", Type: elf.SHT_SYMTAB, Align: 8, EntrySize: symbolSize, Data: table}, strtab, locals)
	// The string table comes last in the file, when it has all the names.
	w.add(&Section{Name: ".strtab", Type: elf.SHT_STRTAB, Align: 1}, 0, 0)
	for i, s := range f.Sections {
		if len(s.Relocations) > 0 {
			w.add(f.relocations(s, indexes), symtab, i+1)
		}
	}
	w.headers[strtab].Off, w.headers[strtab].Size = uint64(len(w.out)), uint64(len(w.names))
	w.out = Pad(append(w.out, w.names...), 8)

	copy(w.out, Append(nil, elf.Header64{
		Ident: [16]byte{0x7f, 'E', 'L', 'F', byte(elf.ELFCLASS64), byte(elf.ELFDATA2LSB), 1, byte(f.OSABI), f.ABIVersion},
		Type:  uint16(elf.ET_REL), Machine: uint16(elf.EM_AMDGPU), Version: 1, Flags: f.Flags, Ehsize: headerSize,
		Shoff: uint64(len(w.out)), Shentsize: headerSize, Shnum: uint16(len(w.headers)), Shstrndx: uint16(strtab),
	}))
	return Append(w.out, w.headers)
}

func (w *writer) name(name string) uint32 {
	if name == "" {
		return 0
	}
	offset := len(w.names)
	w.names = append(append(w.names, name...), 0)
	return uint32(offset)
}

func (w *writer) add(s *Section, link, info int) {
	w.out = Pad(w.out, int(min(s.Align, maxFileAlign)))
	w.headers = append(w.headers, elf.Section64{
		Name: w.name(s.Name), Type: uint32(s.Type), Flags: uint64(s.Flags),
		Off: uint64(len(w.out)), Size: uint64(len(s.Data)), Link: uint32(link), Info: uint32(info),
		Addralign: uint64(s.Align), Entsize: uint64(s.EntrySize),
	})
	if s.Type != elf.SHT_NOBITS {
		w.out = append(w.out, s.Data...)
	}
}

// symbols encodes the table, local symbols first as ELF requires.
func (w *writer) symbols(symbols []*Symbol) (table []byte, indexes map[*Symbol]uint32, locals int) {
	entries := make([]elf.Sym64, 1, len(symbols)+1)
	indexes = make(map[*Symbol]uint32, len(symbols))
	for _, local := range []bool{true, false} {
		locals = len(entries)
		for _, s := range symbols {
			if (s.Bind == elf.STB_LOCAL) != local {
				continue
			}
			indexes[s] = uint32(len(entries))
			entries = append(entries, elf.Sym64{
				Name: w.name(s.Name), Info: elf.ST_INFO(s.Bind, s.Type), Other: uint8(s.Visibility),
				Shndx: uint16(s.Section), Value: uint64(s.Value), Size: uint64(s.Size),
			})
		}
	}
	return Append(nil, entries), indexes, locals
}

func (f *File) relocations(s *Section, indexes map[*Symbol]uint32) *Section {
	out := &Section{Name: ".rela" + s.Name, Type: elf.SHT_RELA, Flags: elf.SHF_INFO_LINK, Align: 8, EntrySize: 24}
	if f.Rel {
		out.Name, out.Type, out.EntrySize = ".rel"+s.Name, elf.SHT_REL, 16
	}
	for _, r := range s.Relocations {
		words := []uint64{uint64(r.Offset), elf.R_INFO(indexes[r.Symbol], r.Type), uint64(r.Addend)}
		out.Data = Append(out.Data, words[:out.EntrySize/8])
	}
	return out
}
