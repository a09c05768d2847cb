package asm

import (
	"bytes"
	"debug/elf"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/asm/internal/elfout"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

// data writes the sections that are not code. One that holds just kernel descriptors is left to kernels.
func (d *disassembler) data() {
	descriptors := map[uint64]bool{}
	for _, k := range d.Kernels {
		descriptors[k.Descriptor] = d.Format == object.HSA
	}
	marks := slices.Concat(slices.Collect(maps.Keys(d.labels)), slices.Collect(maps.Keys(d.references)), slices.Collect(maps.Keys(descriptors)))
	slices.Sort(marks)
	for _, s := range d.Sections {
		start, end := s.Offset, s.Offset+s.Size
		for descriptors[start] && d.labels[start] == nil && start < end {
			start += object.DescriptorSize
		}
		if s.Executable || start >= end || d.inCode(s.Offset) {
			continue
		}
		flags := "a"
		if s.Writable {
			flags = "aw"
		}
		d.printf("\n\t.section %s,\"%s\",@progbits\n\t.p2align 6\n", sectionText(s), flags)
		contents := append(slices.Clone(s.Data), make([]byte, s.Size-uint64(len(s.Data)))...)
		for offset := start; offset < end; {
			d.writeLabels(offset)
			next := end
			if i, _ := slices.BinarySearch(marks, offset+1); i < len(marks) {
				next = min(next, marks[i])
			}
			offset += d.dataLine(offset, contents[offset-s.Offset:next-s.Offset])
		}
	}
}

// externals declares the symbols that a loader gives values to.
func (d *disassembler) externals() {
	for _, v := range d.LDSVariables {
		d.printf("\t.globl %s\n\t.amdgpu_lds %[1]s, %d, %d\n", symbolText(v.Name), v.Size, v.Align)
	}
	for _, r := range d.references {
		if r.symbol == absoluteZero {
			d.printf("\t.weak %s\n", absoluteZero)
			break
		}
	}
}

// sectionText names a section so that an assembler gives it no flags of its own.
func sectionText(s object.Section) string {
	kind, flags, standard := standardSection(s.Name)
	if standard && kind == elf.SHT_PROGBITS && flags&elf.SHF_EXECINSTR == 0 && s.Writable == (flags&elf.SHF_WRITE != 0) {
		return symbolText(s.Name)
	}
	if s.Writable {
		return ".data"
	}
	return ".rodata"
}

// dataLine writes some of data, which lies at offset, and returns how many bytes.
func (d *disassembler) dataLine(offset uint64, data []byte) uint64 {
	const perLine = 32
	r, relocated := d.references[offset]
	if relocated && r.kind == elfout.Abs64 && len(data) >= 8 {
		d.printf("\t.quad %s\n", r.text(""))
		return 8
	}
	size := len(data) - len(bytes.TrimLeft(data, "\x00"))
	if !relocated && (size >= perLine || size == len(data)) {
		if size < len(data) {
			size &^= 3 // keep the words that follow whole
		}
		d.printf("\t.zero %d\n", size)
	} else {
		size = min(len(data), perLine)
		d.printf("\t%s\n", asData(data[:size]))
	}
	d.writeRelocations(offset, offset+1, offset+uint64(size))
	return uint64(size)
}

// kernelHeader writes an amd_kernel_code_t as plain words, which every triple takes, and explains them.
func (d *disassembler) kernelHeader(header []byte) {
	const used = 128
	for offset := 0; offset < used; offset += 4 {
		var set []string
		for _, f := range headerFields {
			if n := f.get(header); f.bit/32 == offset/4 && n != 0 && f.name != "compute_pgm_resource_registers" {
				set = append(set, fmt.Sprintf("%s = %d", f.name, n))
			}
		}
		d.printf("\t%s\n", strings.TrimSuffix(asData(header[offset:offset+4])+" ; "+strings.Join(set, ", "), " ; "))
	}
	for rest := range slices.Chunk(header[used:], 32) {
		d.printf("\t%s\n", asData(rest))
	}
}
