// Package dwarfout writes the DWARF sections that an assembler makes: line tables and call frames.
package dwarfout

import "encoding/binary"

// Place is an offset in a named section.
type Place struct {
	Section string
	Offset  int64
}

// Reference says that the Size bytes at Offset are to hold the address of Target.
type Reference struct {
	Offset int
	Size   int
	Target Place
}

// Buffer is the contents of a section.
type Buffer struct {
	Data       []byte
	References []Reference
}

// instructionSize is the unit in which tables count addresses.
const instructionSize = 4

// AppendLEB appends n as a LEB128 number, padded to at least size bytes.
func AppendLEB(data []byte, n int64, signed bool, size int) []byte {
	for {
		low := byte(n & 0x7f)
		var done bool
		if signed {
			n >>= 7
			done = n == -int64(low>>6)
		} else {
			n = int64(uint64(n) >> 7)
			done = n == 0
		}
		if size--; done && size <= 0 {
			return append(data, low)
		}
		data = append(data, low|0x80)
	}
}

func (b *Buffer) bytes(values ...byte) { b.Data = append(b.Data, values...) }
func (b *Buffer) uleb(n int64)         { b.Data = AppendLEB(b.Data, n, false, 0) }
func (b *Buffer) sleb(n int64)         { b.Data = AppendLEB(b.Data, n, true, 0) }
func (b *Buffer) text(s string)        { b.Data = append(append(b.Data, s...), 0) }
func (b *Buffer) word(n uint32)        { b.Data = binary.LittleEndian.AppendUint32(b.Data, n) }

func (b *Buffer) reference(size int, target Place) {
	b.References = append(b.References, Reference{len(b.Data), size, target})
	b.bytes(make([]byte, size)...)
}

// sized writes what body does, after its length.
func (b *Buffer) sized(body func()) {
	b.word(0)
	start := len(b.Data)
	body()
	binary.LittleEndian.PutUint32(b.Data[start-4:], uint32(len(b.Data)-start))
}

// Unit returns .debug_info and .debug_abbrev for one compilation unit, through which readers find the line table.
func Unit(name string, lines Place) (info, abbrev Buffer) {
	const (
		tagCompileUnit                       = 0x11
		atName, atStmtList, atLanguage       = 0x03, 0x10, 0x13
		formData2, formString, formSecOffset = 0x05, 0x08, 0x17
	)
	abbrev.bytes(1, tagCompileUnit, 0, atStmtList, formSecOffset, atName, formString, atLanguage, formData2, 0, 0, 0)
	info.sized(func() {
		info.bytes(4, 0) // version
		info.reference(4, Place{Section: ".debug_abbrev"})
		info.bytes(8, 1) // address size, abbreviation
		info.reference(4, lines)
		info.text(name)
		info.bytes(0x01, 0x80) // the language code that assemblers use
	})
	return info, abbrev
}
