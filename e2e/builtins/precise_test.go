package builtins_test

import (
	"math"
	"math/big"
	"sync"
)

// Functions in math/big, for those that Go's math package does not compute to the last bit or two of a double.

const precision = 160

func wide() *big.Float                 { return new(big.Float).SetPrec(precision) }
func precise(x float64) *big.Float     { return wide().SetFloat64(x) }
func plus(a, b *big.Float) *big.Float  { return wide().Add(a, b) }
func minus(a, b *big.Float) *big.Float { return wide().Sub(a, b) }
func times(a, b *big.Float) *big.Float { return wide().Mul(a, b) }
func over(a, b *big.Float) *big.Float  { return wide().Quo(a, b) }

func rough(x *big.Float) float64 {
	f, _ := x.Float64()
	return f
}

// series adds up terms from first, each the one before times x over divisor(k), until they no longer matter.
func series(first, x *big.Float, divisor func(k float64) float64) *big.Float {
	sum, term := wide().Set(first), wide().Set(first)
	for k := 1.0; term.Sign() != 0 && term.MantExp(nil) > sum.MantExp(nil)-precision; k++ {
		sum.Add(sum, term.Quo(term.Mul(term, x), big.NewFloat(divisor(k))))
	}
	return sum
}

func preciseExp(x *big.Float) *big.Float {
	if limit := 1e4; math.Abs(rough(x)) > limit { // far beyond the range of any type
		x = precise(math.Copysign(limit, rough(x)))
	}
	const halvings = 20
	y := series(precise(1), wide().SetMantExp(x, -halvings), func(k float64) float64 { return k })
	for range halvings {
		y.Mul(y, y)
	}
	return y
}

// preciseLog improves a guess by one step of Halley's method, which triples its digits.
func preciseLog(x *big.Float) *big.Float {
	fraction := wide()
	exponent := x.MantExp(fraction)
	guess := precise(math.Log(rough(fraction)) + float64(exponent)*math.Ln2)
	if x.Cmp(precise(1)) == 0 {
		return precise(0)
	}
	e := preciseExp(guess)
	return plus(guess, times(precise(2), over(minus(x, e), plus(x, e))))
}

func precisePow(x, y *big.Float) *big.Float { return preciseExp(times(y, preciseLog(x))) }

// longPi has enough digits to reduce the largest double. It comes from the iteration of Gauss and Legendre.
var longPi = sync.OnceValue(func() *big.Float {
	long := func(x float64) *big.Float { return new(big.Float).SetPrec(1300).SetFloat64(x) }
	a, b, t := long(1), long(0).Sqrt(long(0.5)), long(0.25)
	for i := range 11 {
		mean := long(0).Add(a, b)
		mean.SetMantExp(mean, -1)
		b.Sqrt(b.Mul(a, b))
		a.Sub(a, mean)
		t.Sub(t, a.SetMantExp(a.Mul(a, a), i))
		a = mean
	}
	return a.Quo(a.Mul(a, a), t)
})

// preciseSinPi returns sin(pi (x + shift)), which is exactly 0 at whole numbers.
func preciseSinPi(x *big.Float, shift float64) *big.Float {
	x = new(big.Float).SetPrec(2200).Add(x, big.NewFloat(shift))
	whole := roundToInteger(x, big.ToNearestEven)
	angle := times(x.Sub(x, new(big.Float).SetInt(whole)), longPi())
	if whole.Bit(0) == 1 {
		angle.Neg(angle)
	}
	return series(angle, times(angle, angle), func(k float64) float64 { return -2 * k * (2*k + 1) })
}

// halfTurns divides by pi.
func halfTurns(x float64) *big.Float { return new(big.Float).Quo(big.NewFloat(x), longPi()) }

// preciseGamma sums the series of the incomplete function up to a bound beyond which the integral is negligible.
func preciseGamma(x float64) *big.Float {
	if x < 0 {
		return over(longPi(), times(times(precise(-x), preciseSinPi(precise(x), 0)), preciseGamma(-x)))
	}
	if x > 300 {
		return precisePow(precise(2), precise(5000)) // far beyond the range of any type
	}
	bound := precise(2*x + 100)
	term := over(precise(1), precise(x))
	sum := wide().Set(term)
	for k := 1.0; term.MantExp(nil) > sum.MantExp(nil)-precision; k++ {
		sum.Add(sum, term.Quo(term.Mul(term, bound), plus(precise(x), precise(k))))
	}
	return times(sum, over(precisePow(bound, precise(x)), preciseExp(bound)))
}
