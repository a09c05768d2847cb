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
	case in.Op == nil && seaIslandsName(e, opcode) != "":
		return Inst{}, fmt.Errorf("unknown opcode: %#08x is %s, which needs GCN 1.1 (Sea Islands, gfx7) or later", word, seaIslandsName(e, opcode))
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

// seaIslandsName knows the opcodes that the next generation added. Later ones changed the encodings.
func seaIslandsName(e Encoding, opcode uint32) string {
	const promotedVOP1 = 384
	if e == VOP3 && opcode >= promotedVOP1 {
		e, opcode = VOP1, opcode-promotedVOP1
	}
	return map[Encoding]map[uint32]string{
		SMRD: {29: "s_dcache_inv_vol"},
		VOP1: {23: "v_trunc_f64", 24: "v_ceil_f64", 25: "v_rndne_f64", 26: "v_floor_f64", 69: "v_log_legacy_f32", 70: "v_exp_legacy_f32"},
		VOP3: {370: "v_qsad_pk_u16_u8", 373: "v_mqsad_u32_u8", 374: "v_mad_u64_u32", 375: "v_mad_i64_i32"},
		DS: {
			20: "ds_nop", 24: "ds_gws_sema_release_all", 52: "ds_wrap_rtn_b32", 126: "ds_condxchg32_rtn_b64",
			222: "ds_write_b96", 223: "ds_write_b128", 254: "ds_read_b96", 255: "ds_read_b128",
		},
	}[e][opcode]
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
