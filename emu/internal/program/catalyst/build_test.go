package catalyst_test

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"slices"

	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
	"github.com/gpuweb/gpuweb/emu/internal/verify/devicetest"
)

// This file builds containers as Catalyst lays them out, with numbers of its own, not the loader's.

func must[T any](value T, err error) T { return devicetest.Must(value, err) }

func pack(values ...any) (data []byte) {
	for _, v := range values {
		data = must(binary.Append(data, binary.LittleEndian, v))
	}
	return data
}

type kernel struct {
	name, source, metadata string
	// elements has the class, slot, first SGPR and SGPR count of each.
	elements [][4]uint32
	// settings adds to PROGINFO, or overrides it.
	settings []uint32
}

// Each kernel gets 16 user SGPRs, and so has its group's x in s16.
const usualRsrc2 = 16<<1 | 1<<7

func (k kernel) programInfo() []byte {
	info := []uint32{0x80001000, uint32(len(k.elements)), 0x80001041, 21, 0x80001042, 47, 0x80001043, 0xc0, 0x2e13, usualRsrc2}
	for i, e := range k.elements {
		for j, value := range e {
			info = append(info, uint32(0x80001001+4*i+j), value)
		}
	}
	return pack(info, k.settings)
}

func note(kind uint32, data []byte) []byte {
	return pack([]uint32{8, uint32(len(data)), kind}, []byte("ATI CAL\x00"), data)
}

// image returns the inner ELF file. As in an old driver's, an encoding in AMD IL comes first.
func (k kernel) image(machine uint32) []byte {
	const names, headers = "\x00.shstrtab\x00.text\x00", 52 + 3*32 + 4*40
	code := must(object.Parse(must(asm.Assemble("test.s", []byte(k.source), asm.Options{})).ELF)).Code
	segments := []elf.Prog32{{Type: 0x70000002, Off: headers, Filesz: 40}}
	sections := []elf.Section32{{}, {Name: 1, Type: 3, Off: headers + 40, Size: uint32(len(names))}}
	var dictionary []uint32
	body := []byte(names)
	for _, e := range []struct {
		machine    uint32
		info, text []byte
	}{{25, nil, []byte("not code")}, {machine, k.programInfo(), code}} {
		notes := slices.Concat(note(2, pack(uint32(7))), note(1, e.info))
		at, notesSize, textSize := uint32(headers+40+len(body)), uint32(len(notes)), uint32(len(e.text))
		dictionary = append(dictionary, e.machine, 4, at, notesSize+textSize, 0)
		segments = append(segments, elf.Prog32{Type: 4, Off: at, Filesz: notesSize})
		sections = append(sections, elf.Section32{Name: 11, Type: 1, Off: at + notesSize, Size: textSize})
		body = slices.Concat(body, notes, e.text)
	}
	header := elf.Header32{
		Ident: [16]byte{0x7f, 'E', 'L', 'F', 1, 1, 1, 0x64, 1}, Type: 2, Machine: 0x7d, Version: 1,
		Phoff: 52, Shoff: 52 + 3*32, Ehsize: 52, Phentsize: 32, Phnum: 3, Shentsize: 40, Shnum: 4, Shstrndx: 1,
	}
	return pack(header, segments, sections, dictionary, body)
}

type container struct {
	wide    bool
	kernels []kernel
	// machine and encoding are Tahiti's if they are 0.
	machine  uint16
	encoding uint32
	// constants is the symbol of that name.
	constantsName string
	constants     []byte
}

func (c container) bytes() []byte {
	const text, rodata = 3, 4
	if c.machine == 0 {
		c.machine = 0x3fd
	}
	if c.encoding == 0 {
		c.encoding = 26
	}
	// The sections: none, all names, the symbols, .text and .rodata.
	contents := [][]byte{nil, []byte("\x00.strtab\x00.symtab\x00.text\x00.rodata\x00"), c.symbol(0, 0, 0, 0), nil, nil}
	define := func(name string, section int, data []byte) {
		contents[2] = append(contents[2], c.symbol(len(contents[1]), section, len(contents[section]), len(data))...)
		contents[1] = append(contents[1], "__OpenCL_"+name+"\x00"...)
		contents[section] = append(contents[section], data...)
	}
	if c.constants != nil {
		define(c.constantsName, rodata, c.constants)
	}
	for _, k := range c.kernels {
		metadata := ";ARGSTART:__OpenCL_" + k.name + "_kernel\n;version:3:1:104\n" + k.metadata + "\n"
		if c.wide {
			metadata += ";memory:64bitABI\n"
		}
		define(k.name+"_metadata", rodata, []byte(metadata+";ARGEND:__OpenCL_"+k.name+"_kernel\n"))
		define(k.name+"_kernel", text, k.image(c.encoding))
		define(k.name+"_header", rodata, make([]byte, 32))
	}
	return c.file(contents)
}

func (c container) symbol(name, section, offset, size int) []byte {
	if c.wide {
		return pack(elf.Sym64{Name: uint32(name), Shndx: uint16(section), Value: uint64(offset), Size: uint64(size)})
	}
	return pack(elf.Sym32{Name: uint32(name), Shndx: uint16(section), Value: uint32(offset), Size: uint32(size)})
}

func (c container) file(contents [][]byte) []byte {
	const headerRoom = 64
	var table []byte
	end := headerRoom
	for i, data := range contents {
		name, kind := []uint32{0, 1, 9, 17, 23}[i], []uint32{0, 3, 2, 1, 1}[i]
		if c.wide {
			table = pack(table, elf.Section64{Name: name, Type: kind, Off: uint64(end), Size: uint64(len(data)), Link: 1})
		} else {
			table = pack(table, elf.Section32{Name: name, Type: kind, Off: uint32(end), Size: uint32(len(data)), Link: 1})
		}
		end += len(data)
	}
	header := pack(elf.Header32{
		Ident: [16]byte{0x7f, 'E', 'L', 'F', 1, 1, 1}, Type: 2, Machine: c.machine, Version: 1,
		Shoff: uint32(end), Ehsize: 52, Shentsize: 40, Shnum: 5, Shstrndx: 1,
	}, [12]byte{})
	if c.wide {
		header = pack(elf.Header64{
			Ident: [16]byte{0x7f, 'E', 'L', 'F', 2, 1, 1}, Type: 2, Machine: c.machine, Version: 1,
			Shoff: uint64(end), Ehsize: 64, Shentsize: 64, Shnum: 5, Shstrndx: 1,
		})
	}
	return slices.Concat(header, bytes.Join(contents, nil), table)
}

func (c container) program() *object.Program { return must(object.Parse(c.bytes())) }

func only(k kernel) container { return container{kernels: []kernel{k}} }
