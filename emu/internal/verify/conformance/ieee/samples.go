package ieee

import "math/rand/v2"

// Edges lists the patterns at which float arithmetic changes its behaviour.
func (f Format) Edges() []uint64 {
	normal, near := uint64(1)<<f.Fraction, func(x float64) uint64 { return f.Pattern(x, Mode{}) }
	edges := []uint64{f.NaN(), f.Infinity() + 1, f.Sign() | f.NaN() | 5, near(1) + 1, near(2.5), near(0.5) - 1, near(255.5), near(3), near(65520)}
	for _, size := range []uint64{0, 1, normal - 1, normal, near(0.5), near(1) - 1, near(1), near(1 << 31), f.Infinity() - 1, f.Infinity()} {
		edges = append(edges, size, size|f.Sign())
	}
	return edges
}

// Random returns a pattern that is likelier than most to cancel, tie, overflow or underflow with another.
func (f Format) Random(r *rand.Rand) uint64 {
	top, bias := 1<<f.Exponent-1, 1<<(f.Exponent-1)-1
	field := [...]int{
		r.IntN(top), r.IntN(f.Fraction + 3), top - 1 - r.IntN(4), bias/2 - r.IntN(f.Fraction/2),
		bias - 2 + r.IntN(5), bias - 2 + r.IntN(5), bias - 26 + r.IntN(60), bias + r.IntN(10),
	}[r.IntN(8)]
	fraction := r.Uint64() >> (64 - f.Fraction)
	switch dropped := r.IntN(f.Fraction + 1); r.IntN(4) {
	case 0:
		fraction = fraction >> dropped << dropped
	case 1:
		fraction |= 1<<dropped - 1
	}
	return r.Uint64()&f.Sign() | uint64(min(max(field, 0), top-1))<<f.Fraction | fraction
}
