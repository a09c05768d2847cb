package syntax

import (
	"errors"
	"fmt"
	"math"

	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// inlineCode finds the operand code that stands for bits at an operand's width, or else returns isa.Literal.
func inlineCode(bits uint64, o isa.Operand) isa.Reg {
	n := int64(bits)
	switch {
	case o.Type == isa.Half:
		n = int64(int16(bits))
	case o.Dwords == 1:
		n = int64(int32(bits))
	}
	switch {
	case n >= 0 && n <= 64:
		return isa.IntZero + isa.Reg(n)
	case n < 0 && n >= -16:
		return isa.IntMinusOne + isa.Reg(-1-n)
	}
	for code := isa.FloatHalf; code < isa.FloatHalf+8; code++ {
		value, _ := code.Constant(o.Dwords)
		if o.Type == isa.Half {
			value = prim.Half().Round(float64(math.Float32frombits(uint32(value))), prim.Nearest)
		}
		if value == bits {
			return code
		}
	}
	return isa.Literal
}

// width is the number of bits that an operand's constant has.
func width(o isa.Operand) int {
	if o.Type == isa.Half {
		return 16
	}
	return 32 * o.Dwords
}

// integerConstant encodes an integer, which for a floating-point operand gives its bits. A literal has 32 bits:
// the high half of an f64, and the low half of any other 64-bit operand.
func integerConstant(n int64, o isa.Operand) (code isa.Reg, literal uint32, err error) {
	size := min(width(o), 32)
	fits := n >= -1<<(size-1) && n < 1<<size
	literal = uint32(n) & (1<<size - 1)
	switch {
	case o.Dwords == 1 && fits:
		return inlineCode(uint64(literal), o), literal, nil
	case o.Dwords == 1:
		return 0, 0, fmt.Errorf("%d does not fit in %d bits", n, size)
	case inlineCode(uint64(n), o) != isa.Literal:
		return inlineCode(uint64(n), o), literal, nil
	case fits && o.Type == isa.Float:
		return inlineCode(uint64(literal)<<32, o), literal, nil
	case fits:
		return isa.Literal, literal, nil
	case o.Type == isa.Float && literal == 0:
		return isa.Literal, uint32(n >> 32), nil
	}
	return 0, 0, fmt.Errorf("a literal has 32 bits, and %#x needs more; build it in a pair of registers", uint64(n))
}

func floatConstant(f float64, o isa.Operand) (code isa.Reg, literal uint32, err error) {
	bits := math.Float64bits(f)
	if o.Dwords == 2 {
		if code = inlineCode(bits, o); code == isa.Literal && o.Type != isa.Float {
			err = errors.New("a 64-bit integer operand cannot hold this floating-point number")
		}
		return code, uint32(bits >> 32), err
	}
	infinity := uint64(0x7f800000)
	if bits = uint64(math.Float32bits(float32(f))); o.Type == isa.Half {
		bits, infinity = prim.Half().Round(f, prim.Nearest), 0x7c00
	}
	if magnitude := bits &^ (1 << (width(o) - 1)); magnitude == infinity || magnitude == 0 && f != 0 {
		err = fmt.Errorf("%g is out of the range of an f%d", f, width(o))
	}
	return inlineCode(bits, o), uint32(bits), err
}

// constant encodes a number as an inline constant or the literal. Where the encoding has no bits
// for a's sign modifiers, it applies them to the number instead.
func (e *encoder) constant(o isa.Operand, a *argument) isa.Reg {
	op := e.Inst.Op
	fold := takesSigns(op, o) && op.Encoding != isa.VOP3
	f, isFloatValue := a.value.Float()
	n, isInt := a.value.Int()
	var literal uint32
	var err error
	code := isa.Literal
	switch {
	case isFloatValue:
		if fold {
			f = math.Float64frombits(a.applySigns(math.Float64bits(f), 64))
		}
		code, literal, err = floatConstant(f, o)
		if o.Dwords == 2 && uint32(math.Float64bits(f)) != 0 {
			e.Warning = &scan.Error{Pos: a.pos, Message: fmt.Sprintf("a literal holds only the high half of an f64, so this is %v",
				math.Float64frombits(uint64(literal)<<32))}
		}
	case isInt && a.literal:
		_, literal, err = integerConstant(n, isa.Operand{Dwords: 1})
	case isInt:
		if code, literal, err = integerConstant(n, o); fold && o.Dwords == 1 && err == nil {
			code, literal, err = integerConstant(int64(a.applySigns(uint64(literal), width(o))), o)
		}
	default:
		e.useLiteral(o, a, 0, true)
		return isa.Literal
	}
	if err != nil {
		e.failf(a.pos, "%v", err)
	}
	if code == isa.Literal || a.literal || o.Kind == isa.KindLiteral {
		e.Extension = e.Extension || a.literal
		e.useLiteral(o, a, literal, false)
		return isa.Literal
	}
	e.Extension = e.Extension || o.Type == isa.Half && op.Encoding == isa.VOP3
	return code
}

func (a *argument) applySigns(bits uint64, width int) uint64 {
	sign := uint64(1) << (width - 1)
	if a.abs {
		bits &^= sign
	}
	if a.neg {
		bits ^= sign
	}
	a.abs, a.neg = false, false
	return bits
}

func (e *encoder) useLiteral(o isa.Operand, a *argument, literal uint32, pending bool) {
	const inline = "only -16 to 64, and 0.5, 1.0, 2.0 and 4.0 with either sign"
	op := e.Inst.Op
	if _, err := a.value.Absolute(); pending && err != nil && !takesLiteral(op, o) {
		e.failf(a.pos, "this operand must be a register or a constant that is known by this line, but %v", err)
	}
	switch {
	case op.Encoding == isa.VOP3 && e.canWiden && o.Field == isa.Src1:
		e.failf(a.pos, "a literal can only be the first source; the others take %s", inline)
	case op.Encoding == isa.VOP3:
		e.failf(a.pos, "the VOP3 encoding has no room for a literal, %s; put this in a register", inline)
	case !takesLiteral(op, o):
		e.failf(a.pos, "this operand cannot be a literal, %s; put it in a scalar register", inline)
	case e.hasLiteral && (pending || e.Pending != nil || literal != e.Inst.Literal):
		e.failf(a.pos, "an instruction has room for one literal, and this is the second")
	}
	e.hasLiteral, e.Inst.Literal = true, literal
	if pending {
		e.Pending, e.PendingPos = a.value, a.pos
	}
}

func takesLiteral(op *isa.Op, o isa.Operand) bool {
	switch op.Encoding {
	case isa.SOP1, isa.SOP2, isa.SOPC:
		return op.Name != "s_cbranch_g_fork"
	case isa.SOPK, isa.VOP1, isa.VOP2, isa.VOPC:
		return o.Field == isa.Src0 || o.Kind == isa.KindLiteral
	default:
		return false
	}
}
