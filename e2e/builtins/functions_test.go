package builtins_test

import (
	"math"
	"math/big"
)

// function is a built-in or an operator on floats, with the error that OpenCL 1.2 allows it.
type function struct {
	// expression uses the operands a, b and c, of type T.
	expression string
	ulps       uint64
	// value has the special cases right: those of C99, and of section 7.5 of OpenCL 1.2.
	value func(a, b float64) float64
	// precise, if it is set, replaces value for doubles that are finite and not zero.
	precise func(a, b float64) *big.Float
}

func unary(expression string, ulps uint64, value func(float64) float64, precise ...func(float64) *big.Float) function {
	f := function{expression: expression, ulps: ulps, value: func(a, _ float64) float64 { return value(a) }}
	if precise != nil {
		f.precise = func(a, _ float64) *big.Float { return precise[0](a) }
	}
	return f
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
func isOdd(x float64) bool    { return math.Abs(math.Mod(x, 2)) == 1 }

func sinPi(x float64) float64 {
	if !isFinite(x) {
		return math.NaN()
	}
	if x == math.Trunc(x) {
		return math.Copysign(0, x)
	}
	return rough(preciseSinPi(precise(x), 0))
}

func cosPi(x float64) float64 {
	if !isFinite(x) {
		return math.NaN()
	}
	return rough(preciseSinPi(precise(x), 0.5)) + 0
}

func preciseSin(x float64) *big.Float { return preciseSinPi(halfTurns(x), 0) }
func preciseCos(x float64) *big.Float { return preciseSinPi(halfTurns(x), 0.5) }

// acos avoids Go's, which loses digits near 1.
func acos(x float64) float64 { return math.Atan2(math.Sqrt((1-x)*(1+x)), x) }
func asin(x float64) float64 { return math.Atan2(x, math.Sqrt((1-x)*(1+x))) }

// atan2 mends Go's, which loses the sign of a quotient that underflows.
func atan2(y, x float64) float64 { return math.Copysign(math.Atan2(math.Abs(y), x), y) }

func trigonometry() []function {
	return []function{
		unary("sin(a)", 4, math.Sin, preciseSin), unary("cos(a)", 4, math.Cos, preciseCos),
		unary("({ T# c; sincos(a, &c); })", 4, math.Sin, preciseSin), unary("({ T# c; sincos(a, &c); c; })", 4, math.Cos, preciseCos),
		unary("tan(a)", 5, math.Tan, func(x float64) *big.Float { return over(preciseSin(x), preciseCos(x)) }),
		unary("sinpi(a)", 4, sinPi), unary("cospi(a)", 4, cosPi), unary("tanpi(a)", 6, func(x float64) float64 { return sinPi(x) / cosPi(x) }),
		unary("asin(a)", 4, asin), unary("acos(a)", 4, acos), unary("atan(a)", 5, math.Atan), {"atan2(a, b)", 6, atan2, nil},
		unary("asinpi(a)", 5, func(x float64) float64 { return asin(x) / math.Pi }),
		unary("acospi(a)", 5, func(x float64) float64 { return acos(x) / math.Pi }),
		unary("atanpi(a)", 5, func(x float64) float64 { return math.Atan(x) / math.Pi }),
		{"atan2pi(a, b)", 6, func(a, b float64) float64 { return atan2(a, b) / math.Pi }, nil},
		unary("degrees(a)", 2, func(x float64) float64 { return x * (180 / math.Pi) }),
		unary("radians(a)", 2, func(x float64) float64 { return x * (math.Pi / 180) }),
	}
}

func exponentials() []function {
	powerOf := func(base float64) func(float64) *big.Float {
		return func(x float64) *big.Float { return precisePow(precise(base), precise(x)) }
	}
	logarithm := func(name string, ofBase *big.Float) function {
		return unary(name+"(a)", 3, func(x float64) float64 { return math.Log(x) / rough(ofBase) },
			func(x float64) *big.Float { return over(preciseLog(precise(x)), ofBase) })
	}
	hyperbolic := func(sign float64) func(float64) *big.Float {
		return func(x float64) *big.Float {
			if math.Abs(x) < 0x1p-40 && sign < 0 {
				return precise(x)
			}
			return times(precise(0.5), plus(preciseExp(precise(x)), times(precise(sign), preciseExp(precise(-x)))))
		}
	}
	return []function{
		unary("exp(a)", 3, math.Exp, func(x float64) *big.Float { return preciseExp(precise(x)) }),
		unary("exp2(a)", 3, math.Exp2, powerOf(2)), unary("exp10(a)", 3, func(x float64) float64 { return math.Pow(10, x) }, powerOf(10)),
		logarithm("log", precise(1)), logarithm("log2", preciseLog(precise(2))), logarithm("log10", preciseLog(precise(10))),
		unary("expm1(a)", 3, math.Expm1), unary("log1p(a)", 2, math.Log1p),
		unary("sinh(a)", 4, math.Sinh, hyperbolic(-1)), unary("cosh(a)", 4, math.Cosh, hyperbolic(1)), unary("tanh(a)", 5, math.Tanh),
		unary("asinh(a)", 4, math.Asinh), unary("acosh(a)", 4, math.Acosh), unary("atanh(a)", 5, math.Atanh),
		unary("erf(a)", 16, math.Erf), unary("erfc(a)", 16, math.Erfc), unary("tgamma(a)", 16, math.Gamma, preciseGamma),
		unary("cbrt(a)", 2, math.Cbrt), unary("rsqrt(a)", 2, func(x float64) float64 { return 1 / math.Sqrt(x) }),
		{"hypot(a, b)", 4, math.Hypot, func(a, b float64) *big.Float { return norm(a, b) }},
		{"pow(a, b)", 16, math.Pow, signedPow}, {"powr(a, b)", 16, powr, signedPow},
	}
}

func norm(elements ...float64) *big.Float {
	sum := wide()
	for _, x := range elements {
		sum = plus(sum, times(precise(x), precise(x)))
	}
	return sum.Sqrt(sum)
}

func signedPow(x, y float64) *big.Float {
	size := precisePow(precise(math.Abs(x)), precise(y))
	if x < 0 && isOdd(y) {
		size.Neg(size)
	}
	return size
}

func powr(x, y float64) float64 {
	if x < 0 || math.IsNaN(x) || math.IsNaN(y) || y == 0 && (x == 0 || !isFinite(x)) || x == 1 && !isFinite(y) {
		return math.NaN()
	}
	return math.Pow(math.Abs(x), y)
}

// functionsOfAnInt have an int for b.
func functionsOfAnInt() []function {
	root := func(x, n float64) float64 {
		if n == 0 || x < 0 && !isOdd(n) {
			return math.NaN()
		}
		size := math.Pow(math.Abs(x), 1/n)
		if isOdd(n) {
			return math.Copysign(size, x)
		}
		return size
	}
	return []function{
		{"pown(a, b)", 16, math.Pow, signedPow},
		{"rootn(a, b)", 16, root, func(x, n float64) *big.Float {
			return times(precise(math.Copysign(1, x)), precisePow(precise(math.Abs(x)), over(precise(1), precise(n))))
		}},
		{"ldexp(a, b)", 0, func(x, n float64) float64 { return math.Ldexp(x, int(n)) }, nil},
	}
}

func exactFunctions() []function {
	return []function{
		{"a + b", 0, func(a, b float64) float64 { return a + b }, nil},
		{"a - b", 0, func(a, b float64) float64 { return a - b }, nil},
		{"a * b", 0, func(a, b float64) float64 { return a * b }, nil},
		unary("-a", 0, func(x float64) float64 { return -x }), unary("fabs(a)", 0, math.Abs), {"copysign(a, b)", 0, math.Copysign, nil},
		unary("floor(a)", 0, math.Floor), unary("ceil(a)", 0, math.Ceil), unary("trunc(a)", 0, math.Trunc),
		unary("rint(a)", 0, math.RoundToEven), unary("round(a)", 0, math.Round),
		unary("({ T# whole; fract(a, &whole); whole; })", 0, math.Floor),
		unary("({ T# whole; modf(a, &whole); whole; })", 0, math.Trunc),
		unary("({ T# whole; modf(a, &whole); })", 0, func(x float64) float64 {
			if math.IsInf(x, 0) {
				return math.Copysign(0, x)
			}
			return math.Copysign(x-math.Trunc(x), x)
		}),
		unary("({ int# e; frexp(a, &e); })", 0, func(x float64) float64 { fraction, _ := math.Frexp(x); return fraction }),
		unary("logb(a)", 0, math.Logb),
		{"fmod(a, b)", 0, math.Mod, nil}, {"remainder(a, b)", 0, math.Remainder, nil}, {"({ int# q; remquo(a, b, &q); })", 0, math.Remainder, nil},
		{"fdim(a, b)", 0, func(a, b float64) float64 {
			if a <= b {
				return 0
			}
			return a - b
		}, nil},
		unary("sign(a)", 0, func(x float64) float64 {
			if math.IsNaN(x) {
				return 0
			} else if x == 0 {
				return x
			}
			return math.Copysign(1, x)
		}),
		{"step(a, b)", 0, step, nil}, unary("step((T)1, a)", 0, func(x float64) float64 { return step(1, x) }),
	}
}

func step(edge, x float64) float64 {
	if x < edge {
		return 0
	}
	return 1
}

// choices give one of their operands. Of two zeros, either will do.
func choices() []function {
	fmax := func(a, b float64) float64 {
		if a < b || math.IsNaN(a) {
			return b
		}
		return a
	}
	fmin := func(a, b float64) float64 { return -fmax(-a, -b) }
	byMagnitude := func(sign float64, tie func(a, b float64) float64) func(a, b float64) float64 {
		return func(a, b float64) float64 {
			if sign*math.Abs(a) > sign*math.Abs(b) {
				return a
			} else if sign*math.Abs(a) < sign*math.Abs(b) {
				return b
			}
			return tie(a, b)
		}
	}
	return []function{
		{"fmax(a, b)", 0, fmax, nil}, {"fmin(a, b)", 0, fmin, nil},
		{"maxmag(a, b)", 0, byMagnitude(1, fmax), nil}, {"minmag(a, b)", 0, byMagnitude(-1, fmin), nil},
		unary("fmax(a, (T)2)", 0, func(x float64) float64 { return fmax(x, 2) }),
		unary("fmin(a, (T)2)", 0, func(x float64) float64 { return fmin(x, 2) }),
		unary("clamp(a, (T)-1, (T)2)", 0, func(x float64) float64 { return fmin(fmax(x, -1), 2) }),
		{"clamp(a, (T#)(-INFINITY), b)", 0, func(a, b float64) float64 { return fmin(fmax(a, math.Inf(-1)), b) }, nil},
	}
}
