package isa

import (
	endian "encoding/binary"
	"errors"
	"fmt"
)

// ErrTruncated says that the code ends inside an instruction.
var ErrTruncated = errors.New("the code ends in the middle of an instruction")

// Decode reads the instruction at the start of code.
func Decode(code []byte) (Inst, error) {
	if len(code) < 4 {
		return Inst{}, ErrTruncated
	}
	word := endian.LittleEndian.Uint32(code)
	e, ok := encodingOf(word)
	if !ok {
		return Inst{}, unknownEncoding(word)
	}
	opcode := layouts[e].opcode.get(uint64(word))
	in := Inst{Op: table().byCode[e][opcode], Bits: uint64(word)}
	switch {
	case in.Op == nil:
		return Inst{}, fmt.Errorf("unknown opcode: %#08x is %v opcode %d, which Southern Islands does not have", word, e, opcode)
	case len(code) < in.Size():
		return Inst{}, ErrTruncated
	case in.HasLiteral():
		in.Literal = endian.LittleEndian.Uint32(code[4:])
	case in.Size() == 8:
		in.Bits = endian.LittleEndian.Uint64(code)
	}
	return in, nil
}

// encodingOf finds the encoding with the longest prefix that word starts with.
func encodingOf(word uint32) (best Encoding, ok bool) {
	for e := range encodingCount {
		l := &layouts[e]
		if word>>(32-l.length) == l.prefix && (!ok || l.length > layouts[best].length) {
			best, ok = e, true
		}
	}
	return best, ok
}

func unknownEncoding(word uint32) error {
	const flat = 0b110111
	if word>>26 == flat {
		return fmt.Errorf("unknown opcode: %#08x is a FLAT instruction, which needs GCN 1.1 (Sea Islands, gfx7) or later", word)
	}
	return fmt.Errorf("unknown opcode: %#08x is in none of the Southern Islands encodings", word)
}

// Encode appends the instruction's bytes to code.
func (in Inst) Encode(code []byte) []byte {
	code = endian.LittleEndian.AppendUint32(code, uint32(in.Bits))
	switch {
	case in.HasLiteral():
		return endian.LittleEndian.AppendUint32(code, in.Literal)
	case in.Size() == 8:
		return endian.LittleEndian.AppendUint32(code, uint32(in.Bits>>32))
	}
	return code
}
