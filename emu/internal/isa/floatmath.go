package isa

import (
	"github.com/gpuweb/gpuweb/emu/internal/prim"
	"github.com/gpuweb/gpuweb/emu/internal/text/bitfield"
)

// Float arithmetic under the wavefront's MODE register, and the parts of a float.

// The float fields of MODE.
var (
	modeRounding32  = bitfield.Span{Low: 0, Width: 2}
	modeRounding64  = bitfield.Span{Low: 2, Width: 2}
	modeDenormals32 = bitfield.Span{Low: 4, Width: 2}
	modeDenormals64 = bitfield.Span{Low: 6, Width: 2}
)

// floatMode is MODE's rounding and denormal setting for f32 or f64.
func (x *scope) floatMode(t prim.Type) prim.FloatMode {
	rounding, denormals := modeRounding32, modeDenormals32
	if t == prim.U64 {
		rounding, denormals = modeRounding64, modeDenormals64
	}
	flushing := [...]prim.FloatMode{prim.Flush, prim.FlushOut, prim.FlushIn, 0}
	return prim.FloatMode(rounding.Get(x.Mode)) | flushing[denormals.Get(x.Mode)]
}

func (x *scope) modeOf(v value) prim.FloatMode { return x.floatMode(v.Type()) }

// inputMode is what is left of the mode for an instruction that does its own rounding.
func (x *scope) inputMode(v value) prim.FloatMode { return x.modeOf(v) & prim.FlushIn }

// input is a source as the mode lets it be seen, for meanings that take a float apart.
func (x *scope) input(v value) value {
	if x.inputMode(v) == 0 {
		return v
	}
	return flushed(v)
}

func format(v value) prim.Format { return v.Type().Format() }

func sign(v value) value      { return v.And(k(format(v).Sign())) }
func magnitude(v value) value { return v.AndNot(k(format(v).Sign())) }
func negated(v value) value   { return v.Xor(k(format(v).Sign())) }
func quieted(v value) value   { return v.Or(k(format(v).Quiet())) }
func infinity(v value) value  { return v.Like(k(format(v).Infinity())) }
func invalid(v value) value   { return v.Like(k(format(v).DefaultNaN())) }
func flushed(v value) value   { return exponentField(v).Eq(k(0)).Select(sign(v), v) }

func isZero(v value) value      { return magnitude(v).Eq(k(0)) }
func isInfinite(v value) value  { return magnitude(v).Eq(infinity(v)) }
func isFinite(v value) value    { return magnitude(v).LtS(infinity(v)) }
func isSignaling(v value) value { return v.IsNaN().And(v.And(k(format(v).Quiet())).Eq(k(0))) }

// top is the dword that holds the sign and the exponent, and how many bits of the fraction it has.
func top(v value) (dword value, fraction int) {
	if v.Type() == prim.U64 {
		return v.Hi(), format(v).Fraction - 32
	}
	return v, format(v).Fraction
}

func exponentField(v value) value {
	dword, fraction := top(v)
	return dword.Bits(fraction, format(v).Exponent)
}

// powerOfTwo is 2^n in the type of like, for an n in the range of normal numbers.
func powerOfTwo(like, n value) value {
	_, fraction := top(like)
	dword := n.Add(k(format(like).Bias())).Shl(k(fraction))
	if like.Type() == prim.U64 {
		return dword.Like(k(0)).Pair(dword)
	}
	return dword
}

// ldexp is v × 2^n in three multiplications. A step downward stops short of the denormals by a whole
// significand, so only the last one can round in a way that shows.
func ldexp(v, n value, mode prim.FloatMode) value {
	highest := k(format(v).Bias())
	lowest := 1 - highest
	// Where only one side flushes, the steps between must not.
	between := mode
	if mode&prim.Flush != prim.Flush {
		between = mode.Rounding()
	}
	for _, stepMode := range []prim.FloatMode{between | mode&prim.FlushIn, between} {
		step := n.GtS(highest).Select(highest, n.LtS(lowest).Select(lowest+k(format(v).Fraction)+1, k(0)))
		v, n = v.FMul(powerOfTwo(v, step), stepMode), n.Sub(step)
	}
	return v.FMul(powerOfTwo(v, n.ClampS(lowest, highest)), between|mode&prim.FlushOut)
}

// frexp splits a finite v other than zero into a fraction in [0.5, 1) and an exponent.
func frexp(v value) (fraction, exponent value) {
	layout := format(v)
	shift := magnitude(v).LeadingZeros().Sub(k(layout.Exponent)).MaxS(k(0)) // not 0 for denormals
	fraction = v.Shl(shift).And(k(1<<layout.Fraction - 1)).Or(f(0.5)).Or(sign(v))
	return fraction, exponentField(v).MaxS(k(1)).Sub(shift).Sub(k(layout.Bias() - 1))
}

// rank maps floats to integers in the same order, with -0 below +0.
func rank(v value) value { return v.Xor(v.Sar(k(-1)).Shr(k(1))) }

func (x *scope) minimum(a, b value) value { return x.preferNumber(a, b, rank(a).LtS(rank(b))) }
func (x *scope) maximum(a, b value) value { return x.preferNumber(a, b, rank(a).GtS(rank(b))) }

// preferNumber picks a if it wins, unless one of the two is a NaN. On SI it never flushes denormals.
func (x *scope) preferNumber(a, b, aWins value) value {
	result := aWins.Or(b.IsNaN()).AndNot(a.IsNaN()).Select(a, b)
	if x.Mode&modeIEEE == 0 {
		return result
	}
	return isSignaling(a).Select(quieted(a), isSignaling(b).Select(quieted(b), result))
}
