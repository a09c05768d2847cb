package builtins_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
)

// scalar is a type of OpenCL C. A value of it is held as its bits, in a uint64.
type scalar struct {
	name   string
	bits   int
	signed bool
	// digits counts the bits of a float's significand, with the hidden one. It is 0 for an integer.
	digits int
}

var (
	charType, ucharType   = scalar{"char", 8, true, 0}, scalar{"uchar", 8, false, 0}
	shortType, ushortType = scalar{"short", 16, true, 0}, scalar{"ushort", 16, false, 0}
	intType, uintType     = scalar{"int", 32, true, 0}, scalar{"uint", 32, false, 0}
	longType, ulongType   = scalar{"long", 64, true, 0}, scalar{"ulong", 64, false, 0}

	halfType, floatType, doubleType = scalar{"half", 16, true, 11}, scalar{"float", 32, true, 24}, scalar{"double", 64, true, 53}

	integerTypes = []scalar{charType, ucharType, shortType, ushortType, intType, uintType, longType, ulongType}
	floatTypes   = []scalar{halfType, floatType, doubleType}
)

func integerType(bits int, signed bool) scalar {
	return integerTypes[slices.IndexFunc(integerTypes, func(t scalar) bool { return t.bits == bits && t.signed == signed })]
}

func (t scalar) isFloat() bool   { return t.digits > 0 }
func (t scalar) mask() uint64    { return math.MaxUint64 >> (64 - t.bits) }
func (t scalar) signBit() uint64 { return 1 << (t.bits - 1) }

// Integers.

func power(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

func (t scalar) integer(bits uint64) *big.Int {
	if t.signed {
		return big.NewInt(int64(bits<<(64-t.bits)) >> (64 - t.bits))
	}
	return new(big.Int).SetUint64(bits & t.mask())
}

func (t scalar) wrap(n *big.Int) uint64 {
	return new(big.Int).And(n, new(big.Int).SetUint64(t.mask())).Uint64()
}

func (t scalar) holds(n *big.Int) bool { return t.integer(t.wrap(n)).Cmp(n) == 0 }

func (t scalar) saturate(n *big.Int) uint64 {
	smallest, largest := uint64(0), t.mask()
	if t.signed {
		smallest, largest = t.signBit(), t.signBit()-1
	}
	switch {
	case t.holds(n):
		return t.wrap(n)
	case n.Sign() < 0:
		return smallest
	}
	return largest
}

// integersAround returns the values of t that lie at each distance from each power of two, or from its negative.
func (t scalar) integersAround(powers []int, distances ...int64) []uint64 {
	values := []uint64{0}
	for _, p := range powers {
		for _, distance := range distances {
			n := new(big.Int).Add(power(p), big.NewInt(distance))
			if p <= t.bits {
				values = append(values, t.wrap(n), t.wrap(n.Neg(n)))
			}
		}
	}
	return distinct(values)
}

func distinct(values []uint64) []uint64 {
	slices.Sort(values)
	return slices.Compact(values)
}

// Floats.

func (t scalar) infinity() uint64 { return t.signBit() - 1<<(t.digits-1) }

// lowestExponent is that of the smallest normal value.
func (t scalar) lowestExponent() int { return 2 - 1<<(t.bits-t.digits-1) }

func (t scalar) isDenormal(bits uint64) bool {
	magnitude := bits &^ t.signBit()
	return magnitude > 0 && magnitude < 1<<(t.digits-1)
}

func (t scalar) float(bits uint64) float64 {
	magnitude := bits &^ t.signBit()
	field, fraction := int(magnitude>>(t.digits-1)), magnitude&(1<<(t.digits-1)-1)
	x := math.Ldexp(float64(fraction|uint64(min(field, 1))<<(t.digits-1)), max(field, 1)+t.lowestExponent()-t.digits)
	if magnitude > t.infinity() {
		x = math.NaN()
	} else if magnitude == t.infinity() {
		x = math.Inf(1)
	}
	if bits&t.signBit() != 0 {
		return math.Copysign(x, -1)
	}
	return x
}

// round returns the bits of the float that x rounds to, with denormals.
func (t scalar) round(x *big.Float, mode big.RoundingMode) uint64 {
	var sign uint64
	if x.Signbit() {
		sign = t.signBit()
	}
	if x.Sign() == 0 {
		return sign
	}
	exponent := max(x.MantExp(nil)-1, t.lowestExponent())
	if exponent > 1-t.lowestExponent() || x.IsInf() {
		if x.IsInf() || mode == big.ToNearestEven || mode != big.ToZero && (mode == big.ToNegativeInf) == x.Signbit() {
			return sign | t.infinity()
		}
		return sign | (t.infinity() - 1)
	}
	significand := roundToInteger(new(big.Float).SetMantExp(x, t.digits-1-exponent), mode)
	return sign | (uint64(exponent-t.lowestExponent())<<(t.digits-1) + significand.Abs(significand).Uint64())
}

func (t scalar) nearest(x float64) uint64 {
	if math.IsNaN(x) {
		return t.infinity() | 1<<(t.digits-2)
	}
	return t.round(big.NewFloat(x), big.ToNearestEven)
}

func roundToInteger(x *big.Float, mode big.RoundingMode) *big.Int {
	n, accuracy := x.Int(nil)
	var outward bool
	switch {
	case accuracy == big.Exact:
	case mode == big.ToNearestEven:
		rest := new(big.Float).Sub(x, new(big.Float).SetInt(n))
		order := rest.Abs(rest).Cmp(big.NewFloat(0.5))
		outward = order > 0 || order == 0 && n.Bit(0) == 1
	case mode != big.ToZero:
		outward = (mode == big.ToNegativeInf) == x.Signbit()
	}
	if outward {
		n.Add(n, big.NewInt(int64(x.Sign())))
	}
	return n
}

// floatsAround returns both signs of the given values, of their neighbours up to a distance, and of zero, infinity and NaN.
// It leaves out f32 denormals, which a device may or may not flush.
func (t scalar) floatsAround(distance uint64, centres ...float64) []uint64 {
	magnitudes := []uint64{0, 1, 1 << (t.digits - 1), t.infinity() - 1, t.infinity(), t.nearest(math.NaN())}
	for _, x := range centres {
		centre := t.nearest(x)
		for bits := centre - min(distance, centre); bits <= min(centre+distance, t.infinity()); bits++ {
			magnitudes = append(magnitudes, bits)
		}
	}
	var values []uint64
	for _, bits := range magnitudes {
		if t != floatType || !t.isDenormal(bits) {
			values = append(values, bits, bits|t.signBit())
		}
	}
	return distinct(values)
}

// scattered returns seeded values between two powers of two.
func scattered(count, low, high int) []float64 {
	random := rand.New(rand.NewPCG(uint64(count), uint64(high)))
	values := make([]float64, count)
	for i := range values {
		values[i] = math.Ldexp(1+random.Float64(), low+random.IntN(high-low))
	}
	return values
}
