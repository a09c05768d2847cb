package prim

import (
	"math"
	"math/big"
)

// Format is an IEEE 754 binary format.
type Format struct {
	Fraction, Exponent int // field widths
}

// Half, Single and Double return the three formats.
func Half() Format   { return Format{10, 5} }
func Single() Format { return Format{23, 8} }
func Double() Format { return Format{52, 11} }

// Format is the float format of the type's width.
func (t Type) Format() Format {
	if t == U64 {
		return Double()
	}
	return Single()
}

// Sign, Infinity, Quiet and DefaultNaN return bit patterns, and Bias the exponent field of 1.0.
func (f Format) Sign() uint64       { return 1 << (f.Fraction + f.Exponent) }
func (f Format) Infinity() uint64   { return f.Sign() - 1<<f.Fraction }
func (f Format) Quiet() uint64      { return 1 << (f.Fraction - 1) }
func (f Format) DefaultNaN() uint64 { return f.Sign() | f.Infinity() | f.Quiet() }
func (f Format) Bias() int          { return 1<<(f.Exponent-1) - 1 }

func (f Format) isNaN(bits uint64) bool { return bits&^f.Sign() > f.Infinity() }

// nan is the result of an operation that has no numeric one. Hosts differ here, so it is never theirs.
func (f Format) nan(args ...uint64) uint64 {
	for _, bits := range args {
		if f.isNaN(bits) {
			return bits | f.Quiet()
		}
	}
	return f.DefaultNaN()
}

// flusher turns denormals into zeros. Its zero value changes nothing.
type flusher struct{ exponent, fraction uint64 }

func (f Format) flusher(on FloatMode) flusher {
	if on == 0 {
		return flusher{}
	}
	return flusher{f.Infinity(), 1<<f.Fraction - 1}
}

func (f flusher) flush(bits uint64) uint64 {
	if bits&f.exponent == 0 {
		return bits &^ f.fraction
	}
	return bits
}

// number returns the value of a pattern that is not a NaN.
func (f Format) number(bits uint64) float64 {
	magnitude := bits &^ f.Sign()
	exponent, significand := int(magnitude>>f.Fraction), magnitude&(1<<f.Fraction-1)
	if exponent != 0 {
		significand |= 1 << f.Fraction
	}
	x := math.Ldexp(float64(significand), max(exponent, 1)-f.Bias()-f.Fraction)
	if magnitude == f.Infinity() {
		x = math.Inf(1)
	}
	if bits != magnitude {
		return -x
	}
	return x
}

// Round returns the pattern for x, which is not a NaN, rounded in any direction.
func (f Format) Round(x float64, direction FloatMode) uint64 {
	sign := truth(math.Signbit(x)) * f.Sign()
	switch {
	case x == 0:
		return sign
	case math.IsInf(x, 0):
		return sign | f.Infinity()
	}
	fraction, exponent := math.Frexp(math.Abs(x))
	return f.pack(sign, uint64(fraction*(1<<62)), exponent, direction)
}

// roundExact is Round for a finite value other than zero, of any precision.
func (f Format) roundExact(x *big.Float, direction FloatMode) uint64 {
	fraction := new(big.Float)
	exponent := x.MantExp(fraction)
	significand, _ := fraction.SetMantExp(fraction.Abs(fraction), 62).Uint64()
	return f.pack(truth(x.Signbit())*f.Sign(), significand|truth(!fraction.IsInt()), exponent, direction)
}

// pack rounds significand * 2^(exponent-62). The significand has 62 bits, the last of them sticky.
func (f Format) pack(sign, significand uint64, exponent int, direction FloatMode) uint64 {
	field := exponent - 1 + f.Bias()
	dropped := min(61-f.Fraction+max(1-field, 0), 63)
	kept, rest, half := significand>>dropped, significand&(1<<dropped-1), uint64(1)<<(dropped-1)
	away := direction == Up && sign == 0 || direction == Down && sign != 0
	if away && rest != 0 || direction == Nearest && rest+kept&1 > half {
		kept++
	}
	// The leading bit, and any carry out of the rounding, add to the exponent field.
	magnitude := uint64(min(max(field, 1), 1<<f.Exponent-1)-1)<<f.Fraction + kept
	if magnitude >= f.Infinity() {
		magnitude = f.Infinity() - truth(!away && direction != Nearest)
	}
	return sign | magnitude
}

// exactPrecision spans every bit of a product of two doubles plus a third.
const exactPrecision = 4400

// fused computes (a*b + c) * 2^scale exactly and rounds it once. It serves the rare cases: directed
// rounding and scaled quotients.
func (f Format) fused(a, b, c uint64, scale int, direction FloatMode) uint64 {
	if f.isNaN(a) || f.isNaN(b) || f.isNaN(c) {
		return f.nan(a, b, c)
	}
	x, y, z := f.number(a), f.number(b), f.number(c)
	switch {
	case math.IsInf(x, 0) || math.IsInf(y, 0):
		if sum := x*y + z; !math.IsNaN(sum) {
			return f.Round(sum, direction)
		}
		return f.DefaultNaN()
	case math.IsInf(z, 0):
		return c
	}
	sum := new(big.Float).SetPrec(exactPrecision)
	if sum.Mul(big.NewFloat(x), big.NewFloat(y)).Add(sum, big.NewFloat(z)).Sign() != 0 {
		return f.roundExact(sum.SetMantExp(sum, scale), direction)
	}
	if direction == Down {
		return ((a ^ b) | c) & f.Sign()
	}
	return (a ^ b) & c & f.Sign()
}
