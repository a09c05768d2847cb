package dwarfout

import "encoding/binary"

// Frame describes how to unwind one function.
type Frame struct {
	Start Place
	Size  int64

	rules   []byte
	reached int64
}

// Rule adds an encoded call frame instruction that holds from offset on.
func (f *Frame) Rule(offset int64, rule []byte) {
	const advance, advance1, advance2, advance4 = 0x40, 2, 3, 4
	switch steps := (offset - f.Start.Offset - f.reached) / instructionSize; {
	case steps <= 0:
	case steps < 1<<6:
		f.rules = append(f.rules, advance|byte(steps))
	case steps < 1<<8:
		f.rules = append(f.rules, advance1, byte(steps))
	case steps < 1<<16:
		f.rules = binary.LittleEndian.AppendUint16(append(f.rules, advance2), uint16(steps))
	default:
		f.rules = binary.LittleEndian.AppendUint32(append(f.rules, advance4), uint32(steps))
	}
	f.reached = offset - f.Start.Offset
	f.rules = append(f.rules, rule...)
}

// Frames returns .debug_frame.
func Frames(frames []*Frame) Buffer {
	const dataAlignment, programCounter = 4, 16
	var b Buffer
	pad := func() { b.bytes(make([]byte, -len(b.Data)&7)...) }
	b.sized(func() {
		b.word(0xffffffff)  // marks the common entry
		b.bytes(4, 0, 8, 0) // version, no augmentation, address size, segment size
		b.bytes(instructionSize, dataAlignment, programCounter)
		pad()
	})
	for _, f := range frames {
		b.sized(func() {
			b.reference(4, Place{Section: ".debug_frame"})
			b.reference(8, f.Start)
			b.Data = binary.LittleEndian.AppendUint64(b.Data, uint64(f.Size))
			b.bytes(f.rules...)
			pad()
		})
	}
	return b
}
