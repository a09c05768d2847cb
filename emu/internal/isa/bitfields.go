package isa

import "github.com/gpuweb/gpuweb/emu/internal/text/bitfield"

// The counters in the operand of s_waitcnt.
var (
	WaitVM   = bitfield.Span{Low: 0, Width: 4}
	WaitExp  = bitfield.Span{Low: 4, Width: 3}
	WaitLGKM = bitfield.Span{Low: 8, Width: 4}
)

// The fields in the operand of s_sendmsg.
var (
	MessageKind      = bitfield.Span{Low: 0, Width: 4}
	MessageOperation = bitfield.Span{Low: 4, Width: 3}
	MessageStream    = bitfield.Span{Low: 8, Width: 2}
)

// The masks in the offset of ds_swizzle_b32, which make a lane's source (lane & and | or) ^ xor.
var (
	SwizzleAnd = bitfield.Span{Low: 0, Width: 5}
	SwizzleOr  = bitfield.Span{Low: 5, Width: 5}
	SwizzleXor = bitfield.Span{Low: 10, Width: 5}
)

// The fields of a buffer's descriptor that are read outside an instruction's meaning.
var (
	BufferBaseHigh   = bitfield.Span{Low: 0, Width: 16} // in dword 1
	BufferDataFormat = bitfield.Span{Low: 15, Width: 4} // in dword 3
)

// HardwareField is the operand of s_getreg and s_setreg: some bits of a hardware register.
type HardwareField struct {
	Register uint32
	bitfield.Span
}

var (
	hardwareID           = bitfield.Span{Low: 0, Width: 6}
	hardwareOffset       = bitfield.Span{Low: 6, Width: 5}
	hardwareWidthLessOne = bitfield.Span{Low: 11, Width: 5}
)

// SkipVector is MODE's VSKIP bit.
var SkipVector = HardwareField{Register: hardwareMode, Span: bitfield.Span{Low: 28, Width: 1}}

// DecodeHardwareField reads the operand.
func DecodeHardwareField(imm uint32) HardwareField {
	return HardwareField{hardwareID.Get(imm), bitfield.Span{Low: int(hardwareOffset.Get(imm)), Width: int(hardwareWidthLessOne.Get(imm)) + 1}}
}

// Encode returns the operand.
func (f HardwareField) Encode() uint32 {
	return hardwareID.Put(f.Register) | hardwareOffset.Put(uint32(f.Low)) | hardwareWidthLessOne.Put(uint32(f.Width-1))
}

func fieldOf(v value, s bitfield.Span) value { return v.Bits(s.Low, s.Width) }
