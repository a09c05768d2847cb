package condition

import (
	"cmp"
	"go/token"
	"math"
)

// Kind says how to read a Value's bits.
type Kind uint8

// The kinds of value. A register has no type, so it takes that of what it meets:
// in v3 > 0.5 it is a float, in v3 < -1 it is signed, and otherwise it is unsigned.
const (
	Signed Kind = iota
	Unsigned
	Float
	// Single is a float32, held like a Float. What meets one is rounded to one.
	Single
	Register32
	Register64
	// Mask is a Register64 whose index is a bit, where that of other values is a lane.
	Mask
)

// Value is a number. A Float's bits are those of a float64.
type Value struct {
	Kind Kind
	Bits uint64
}

// Int makes a Signed value.
func Int(n int64) Value { return Value{Signed, uint64(n)} }

// Real makes a Float value.
func Real(f float64) Value { return Value{Float, math.Float64bits(f)} }

// Real32 makes a Single value.
func Real32(f float32) Value { return Value{Single, math.Float64bits(float64(f))} }

func truth(b bool) Value {
	if b {
		return Int(1)
	}
	return Int(0)
}

func (v Value) isFloat() bool { return v.Kind == Float || v.Kind == Single }

func (v Value) single() bool { return v.Kind == Single || v.Kind == Register32 }

func (v Value) isTrue() bool {
	if v.isFloat() {
		return v.real() != 0
	}
	return v.Bits != 0
}

func (v Value) negative() bool { return v.Kind == Signed && int64(v.Bits) < 0 }

func (v Value) real() float64 {
	switch v.Kind {
	case Signed:
		return float64(int64(v.Bits))
	case Unsigned:
		return float64(v.Bits)
	case Register32:
		return float64(math.Float32frombits(uint32(v.Bits)))
	}
	return math.Float64frombits(v.Bits)
}

// integer gives v the type that it has beside other.
func (v Value) integer(other Value) Value {
	switch {
	case v.isFloat():
		return Int(truncate(v.real()))
	case v.Kind == Register32 && other.negative():
		return Int(int64(int32(v.Bits)))
	case v.Kind == Register32, v.Kind >= Register64 && other.negative():
		return Int(int64(v.Bits))
	case v.Kind >= Register64:
		return Value{Unsigned, v.Bits}
	}
	return v
}

// truncate is the same on every host, which Go's conversion is not.
func truncate(f float64) int64 {
	if math.Abs(f) < 1<<63 {
		return int64(f)
	}
	return 0
}

func apply(op token.Token, a, b Value) Value {
	if a.isFloat() || b.isFloat() {
		if result, ok := applyFloat(op, a, b); ok {
			return result
		}
	}
	a, b = a.integer(b), b.integer(a)
	if result, ok := compare(op, order(a, b), 0); ok {
		return result
	}
	if a.Kind == Unsigned || b.Kind == Unsigned {
		return Value{Unsigned, arithmetic(op, a.Bits, b.Bits)}
	}
	return Int(arithmetic(op, int64(a.Bits), int64(b.Bits)))
}

func applyFloat(op token.Token, a, b Value) (Value, bool) {
	x, y := a.real(), b.real()
	if a.single() || b.single() {
		// So that v1 == 0.1 holds for the float that the kernel calls 0.1.
		x, y = float64(float32(x)), float64(float32(y))
	}
	switch op {
	case token.ADD:
		return Real(x + y), true
	case token.SUB:
		return Real(x - y), true
	case token.MUL:
		return Real(x * y), true
	case token.QUO:
		return Real(x / y), true
	}
	return compare(op, x, y)
}

func order(a, b Value) int {
	switch {
	case a.negative() == b.negative():
		return cmp.Compare(a.Bits, b.Bits)
	case a.negative():
		return -1
	}
	return 1
}

func compare[T int | float64](op token.Token, a, b T) (Value, bool) {
	switch op {
	case token.EQL:
		return truth(a == b), true
	case token.NEQ:
		return truth(a != b), true
	case token.LSS:
		return truth(a < b), true
	case token.LEQ:
		return truth(a <= b), true
	case token.GTR:
		return truth(a > b), true
	case token.GEQ:
		return truth(a >= b), true
	}
	return Value{}, false
}

func arithmetic[T int64 | uint64](op token.Token, a, b T) T {
	switch op {
	case token.ADD:
		return a + b
	case token.SUB:
		return a - b
	case token.MUL:
		return a * b
	case token.AND:
		return a & b
	case token.OR:
		return a | b
	case token.XOR:
		return a ^ b
	case token.AND_NOT:
		return a &^ b
	case token.SHL:
		return a << uint64(b)
	case token.SHR:
		return a >> uint64(b)
	}
	switch {
	case b == 0:
		return 0
	case op == token.QUO:
		return a / b
	}
	return a % b
}
