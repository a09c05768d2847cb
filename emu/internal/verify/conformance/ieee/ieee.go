// Package ieee is IEEE 754 arithmetic on bit patterns, over math/big. It is slow, and shares no code
// with the engines, whose results tests compare with it.
package ieee

import (
	"math"
	"math/big"
)

// Format is a binary format, by the widths of its fields.
type Format struct{ Fraction, Exponent int }

// Half is the format of 16 bits.
func Half() Format { return Format{10, 5} }

// Single is the format of 32 bits.
func Single() Format { return Format{23, 8} }

// Double is the format of 64 bits.
func Double() Format { return Format{52, 11} }

// Mode is how an operation rounds and treats denormals.
type Mode struct {
	Rounding          big.RoundingMode
	FlushIn, FlushOut bool
}

// Roundings lists the four directions in the order in which the MODE register numbers them.
func Roundings() []big.RoundingMode {
	return []big.RoundingMode{big.ToNearestEven, big.ToPositiveInf, big.ToNegativeInf, big.ToZero}
}

// Sign is the sign bit.
func (f Format) Sign() uint64 { return 1 << (f.Fraction + f.Exponent) }

// Infinity is the pattern of +∞.
func (f Format) Infinity() uint64 { return (1<<f.Exponent - 1) << f.Fraction }

// NaN is the pattern of a quiet NaN.
func (f Format) NaN() uint64 { return f.Infinity() | 1<<(f.Fraction-1) }

// IsNaN reports whether bits is a NaN of either kind.
func (f Format) IsNaN(bits uint64) bool { return bits&^f.Sign() > f.Infinity() }

// IsSignaling reports whether bits is a signalling NaN.
func (f Format) IsSignaling(bits uint64) bool { return f.IsNaN(bits) && bits&f.NaN() != f.NaN() }

// IsDenormal reports whether bits lies between zero and the smallest normal number.
func (f Format) IsDenormal(bits uint64) bool { return bits&f.Infinity() == 0 && bits&^f.Sign() != 0 }

// Flush turns a denormal into a zero of its sign, if asked to.
func (f Format) Flush(bits uint64, asked bool) uint64 {
	if asked && f.IsDenormal(bits) {
		return bits & f.Sign()
	}
	return bits
}

// quantum is the exponent of the smallest denormal.
func (f Format) quantum() int { return 2 - 1<<(f.Exponent-1) - f.Fraction }

// Number is the value of a pattern.
func (f Format) Number(bits uint64) float64 {
	field, fraction := int(bits&f.Infinity()>>f.Fraction), bits&(1<<f.Fraction-1)
	var x float64
	switch {
	case f.IsNaN(bits):
		x = math.NaN()
	case bits&^f.Sign() == f.Infinity():
		x = math.Inf(1)
	case field == 0:
		x = math.Ldexp(float64(fraction), f.quantum())
	default:
		x = math.Ldexp(float64(fraction|1<<f.Fraction), f.quantum()+field-1)
	}
	if bits&f.Sign() != 0 {
		return math.Copysign(x, -1)
	}
	return x
}

// In is the value of an argument under a mode.
func (f Format) In(bits uint64, m Mode) float64 { return f.Number(f.Flush(bits, m.FlushIn)) }

// Pattern rounds x to the format.
func (f Format) Pattern(x float64, m Mode) uint64 {
	if math.IsNaN(x) {
		return f.NaN()
	}
	return f.Round(big.NewFloat(x), m)
}

// Round rounds a number of any precision to the format.
func (f Format) Round(x *big.Float, m Mode) uint64 {
	var sign uint64
	if x.Signbit() {
		sign = f.Sign()
	}
	switch {
	case x.IsInf():
		return sign | f.Infinity()
	case x.Sign() == 0:
		return sign
	}
	// Count x in units of its last place. An even offset of its own sign fixes the number of bits, so
	// that big.Float rounds to a whole count.
	place := max(x.MantExp(nil)-1-f.Fraction, f.quantum())
	offset := big.NewFloat(math.Copysign(1<<60, float64(x.Sign())))
	count := new(big.Float).SetMantExp(x, -place)
	count = new(big.Float).SetPrec(61).SetMode(m.Rounding).Add(count, offset)
	units, _ := count.Abs(count).Uint64()
	size := f.Infinity()
	if steps := place - f.quantum(); steps < 1<<f.Exponent {
		size = uint64(steps)<<f.Fraction + units - 1<<60
	}
	if size < f.Infinity() {
		return f.Flush(sign|size, m.FlushOut)
	}
	if m.Rounding == big.ToZero || m.Rounding == big.ToPositiveInf && sign != 0 || m.Rounding == big.ToNegativeInf && sign == 0 {
		return sign | (f.Infinity() - 1)
	}
	return sign | f.Infinity()
}

// exact has room for every bit of a product of two doubles plus a third.
func exact() *big.Float { return new(big.Float).SetPrec(4300) }

func isSpecial(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }

// Fused is (x*y + z) * 2^scale, rounded once.
func (f Format) Fused(x, y, z float64, scale int, m Mode) uint64 {
	switch {
	case isSpecial(x) || isSpecial(y):
		return f.Pattern(x*y+z, m)
	case isSpecial(z):
		return f.Pattern(z, m)
	}
	product := exact().Mul(big.NewFloat(x), big.NewFloat(y))
	sum := exact().Add(product, big.NewFloat(z))
	if sum.Sign() == 0 && product.Signbit() != math.Signbit(z) && m.Rounding == big.ToNegativeInf {
		return f.Sign()
	}
	return f.Round(sum.SetMantExp(sum, scale), m)
}

// Add is a + b.
func (f Format) Add(a, b uint64, m Mode) uint64 { return f.Fused(f.In(a, m), 1, f.In(b, m), 0, m) }

// Sub is a - b.
func (f Format) Sub(a, b uint64, m Mode) uint64 { return f.Add(a, b^f.Sign(), m) }

// Mul is a × b.
func (f Format) Mul(a, b uint64, m Mode) uint64 {
	return f.Fused(f.In(a, m), f.In(b, m), f.Number((a^b)&f.Sign()), 0, m)
}

// FMA is a × b + c, rounded once.
func (f Format) FMA(a, b, c uint64, m Mode) uint64 {
	return f.Fused(f.In(a, m), f.In(b, m), f.In(c, m), 0, m)
}

// Ldexp is a × 2^n.
func (f Format) Ldexp(a uint64, n int32, m Mode) uint64 {
	const beyondRange = 5000
	return f.Fused(f.In(a, m), 1, f.Number(a&f.Sign()), int(min(max(n, -beyondRange), beyondRange)), m)
}

// inexact is precise enough that rounding a quotient or a root a second time cannot change it.
func inexact() *big.Float { return new(big.Float).SetPrec(200) }

// Div is a / b.
func (f Format) Div(a, b uint64, m Mode) uint64 {
	x, y := f.In(a, m), f.In(b, m)
	if isSpecial(x) || isSpecial(y) || y == 0 {
		return f.Pattern(x/y, m)
	}
	return f.Round(inexact().Quo(big.NewFloat(x), big.NewFloat(y)), m)
}

// Sqrt is √a.
func (f Format) Sqrt(a uint64, m Mode) uint64 {
	x := f.In(a, m)
	if isSpecial(x) || x <= 0 {
		return f.Pattern(math.Sqrt(x), m)
	}
	return f.Round(inexact().Sqrt(big.NewFloat(x)), m)
}

// Integral rounds x to a whole number, keeping its sign.
func Integral(x float64, rounding big.RoundingMode) float64 {
	const allWhole = 1 << 53
	if math.IsNaN(x) || math.Abs(x) >= allWhole {
		return x
	}
	offset := big.NewFloat(math.Copysign(1<<60, x))
	sum := new(big.Float).SetPrec(61).SetMode(rounding).Add(big.NewFloat(x), offset)
	whole, _ := sum.Sub(sum, offset).Float64()
	return math.Copysign(whole, x)
}
