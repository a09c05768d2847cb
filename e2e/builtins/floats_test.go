package builtins_test

import (
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"
)

// floatSweep gathers the checks of one type of float.
type floatSweep struct {
	scalar
	one, two, three, withInt *table
	checks                   []check
}

func newFloatSweep(t scalar) *floatSweep {
	lastFraction := math.Ldexp(1, t.digits-1)
	centres := []float64{
		1e-17, 0.25, 0.5, 1, 1.5, 2, 2.5, 3, 10, 12, 30, 100, math.Pi / 2, math.Pi, lastFraction / 2, lastFraction, 2 * lastFraction, 0x1p31, 0x1p63,
		// Where exponentials and gamma overflow and underflow.
		11.09, 35.04, 38.53, 40.5, 88.72, 89.41, 103.9, 128, 171.6, 177.5, 308.2, 709.78, 710.47, 745.1, 1024, 1074,
	}
	spread := 1
	if *full {
		spread = 10
	}
	many := slices.Concat(t.floatsAround(1, centres...), t.floatsAround(0, scattered(30*spread, -4, 8)...),
		t.floatsAround(0, scattered(15*spread, t.lowestExponent()-t.digits, -t.lowestExponent())...))
	some := column{t, t.floatsAround(0, append(scattered(4+spread, -6, 6), 0.5, 1, 2, 3, 1+1/lastFraction, 1e-20, 1e20, 2*lastFraction-1)...)}
	few := column{t, t.floatsAround(0, 1, 1+1/lastFraction, 1.5, 1/lastFraction/lastFraction)}
	powers := column{intType, intType.integersAround([]int{1, 2, 4, 7, 10, 31}, -1, 0)}
	return &floatSweep{
		scalar: t,
		one:    newTable(column{t, distinct(many)}), two: newTable(some, some), three: newTable(few, few, few), withInt: newTable(some, powers),
	}
}

// add makes a check whose answers come from the values of the operands.
func (s *floatSweep) add(expression string, result scalar, operands *table, want func(x []float64, vector bool) answer) *check {
	s.checks = append(s.checks, check{
		expression: strings.NewReplacer("T#", s.name+"#", "(T", "("+s.name, "U#", unsignedTwin(s.scalar).name+"#").Replace(expression),
		result:     result, operands: operands,
		want: func(row []uint64, vector bool) answer {
			x := make([]float64, len(row))
			for i, bits := range row {
				if t := operands.types[i]; t.isFloat() {
					x[i] = t.float(bits)
				} else {
					x[i] = float64(t.integer(bits).Int64())
				}
			}
			return want(x, vector)
		},
	})
	return &s.checks[len(s.checks)-1]
}

func (s *floatSweep) exactly(x float64) answer { return answer{bits: s.nearest(x)} }

func (s *floatSweep) near(x *big.Float, ulps uint64) answer {
	if x.Sign() == 0 || x.IsInf() {
		ulps = 0
	}
	if s.scalar == halfType {
		ulps = min(ulps, 2)
	}
	bits := s.round(x, big.ToNearestEven)
	return answer{bits: bits, ulps: ulps, eitherZero: x.Sign() != 0}
}

func (s *floatSweep) addFunction(f function, operands *table, eitherZero bool) {
	s.add(f.expression, s.scalar, operands, func(x []float64, _ bool) answer {
		a, b := x[0], x[len(x)-1]
		value, ordinary := f.value(a, b), isFinite(a) && isFinite(b) && a != 0 && b != 0
		switch {
		case math.IsNaN(value):
			return s.exactly(value)
		case ordinary && f.precise != nil && s.scalar == doubleType:
			return s.near(f.precise(a, b), f.ulps)
		}
		want := s.near(big.NewFloat(value), f.ulps)
		want.eitherZero = want.eitherZero || eitherZero
		return want
	})
}

func (s *floatSweep) operandsOf(f function) *table {
	if strings.Contains(f.expression, " b") {
		return s.two
	}
	return s.one
}

func (s *floatSweep) addFunctions() {
	// Only floats may divide and take roots inexactly.
	inexact := map[scalar]uint64{floatType: 3}[s.scalar]
	quotient := function{"a / b", inexact, func(a, b float64) float64 { return a / b }, nil}
	for _, f := range slices.Concat(trigonometry(), exponentials(), exactFunctions(), []function{quotient, unary("sqrt(a)", inexact, math.Sqrt)}) {
		s.addFunction(f, s.operandsOf(f), false)
	}
	for _, f := range choices() {
		s.addFunction(f, s.operandsOf(f), true)
	}
	for _, f := range functionsOfAnInt() {
		s.addFunction(f, s.withInt, false)
	}
}

// addFormatFunctions adds those whose values depend on the type's digits.
func (s *floatSweep) addFormatFunctions() {
	s.add("({ T# whole; fract(a, &whole); })", s.scalar, s.one, func(x []float64, _ bool) answer {
		if x[0] == 0 || math.IsInf(x[0], 0) {
			return s.exactly(math.Copysign(0, x[0]))
		}
		return s.exactly(min(x[0]-math.Floor(x[0]), s.float(s.nearest(1)-1)))
	})
	s.add("nextafter(a, b)", s.scalar, s.two, func(x []float64, _ bool) answer {
		switch a, b := x[0], x[1]; {
		case math.IsNaN(a) || math.IsNaN(b):
			return s.exactly(math.NaN())
		case a == b:
			return s.exactly(b)
		case a == 0:
			return answer{bits: s.nearest(math.Copysign(0, b)) + 1}
		case (a < b) == (a > 0):
			return answer{bits: s.nearest(a) + 1}
		default:
			return answer{bits: s.nearest(a) - 1}
		}
	})
	s.add("fma(a, b, c)", s.scalar, s.three, func(x []float64, _ bool) answer {
		if value := math.FMA(x[0], x[1], x[2]); s.scalar == doubleType || !isFinite(value) || value == 0 {
			return s.exactly(value)
		}
		return s.near(new(big.Float).SetPrec(1000).Add(big.NewFloat(x[0]*x[1]), big.NewFloat(x[2])), 0)
	})
	s.add("nan(as_U#(a))", s.scalar, s.one, func([]float64, bool) answer { return s.exactly(math.NaN()) })
	s.add("bitselect(a, b, c)", s.scalar, s.three, nil).want = func(row []uint64, _ bool) answer {
		return answer{bits: row[0]&^row[2] | row[1]&row[2]}
	}
}

func (s *floatSweep) addIntegerResults() {
	integer := func(n int) answer { return answer{bits: intType.wrap(big.NewInt(int64(n)))} }
	s.add("({ int# e; frexp(a, &e); e; })", intType, s.one, func(x []float64, _ bool) answer {
		_, exponent := math.Frexp(x[0])
		return integer(exponent)
	})
	s.add("ilogb(a)", intType, s.one, func(x []float64, _ bool) answer { return integer(math.Ilogb(x[0])) })
	// The quotient has its sign and its lowest seven bits.
	s.add("({ int# q; remquo(a, b, &q); q % 128; })", intType, s.two, func(x []float64, _ bool) answer {
		if !isFinite(x[0]) || !isFinite(x[1]) || x[1] == 0 {
			return integer(0)
		}
		n := roundToInteger(new(big.Float).SetPrec(2300).Quo(big.NewFloat(x[0]), big.NewFloat(x[1])), big.ToNearestEven)
		return integer(int(n.Rem(n, big.NewInt(128)).Int64()))
	})
	s.add("({ int# sign; lgamma_r(a, &sign); sign; })", intType, s.one, func(x []float64, _ bool) answer {
		if !isFinite(x[0]) {
			return undefined
		} else if x[0] <= 0 && x[0] == math.Trunc(x[0]) {
			return integer(0)
		}
		_, sign := math.Lgamma(x[0])
		return integer(sign)
	})
}

func (s *floatSweep) addRelations() {
	smallestNormal := math.Ldexp(1, s.lowestExponent())
	for _, r := range []struct {
		expressions string
		holds       func(a, b float64) bool
	}{
		{"a == b; isequal(a, b)", func(a, b float64) bool { return a == b }},
		{"a != b; isnotequal(a, b)", func(a, b float64) bool { return a != b }},
		{"a < b; isless(a, b)", func(a, b float64) bool { return a < b }},
		{"a <= b; islessequal(a, b)", func(a, b float64) bool { return a <= b }},
		{"a > b; isgreater(a, b)", func(a, b float64) bool { return a > b }},
		{"a >= b; isgreaterequal(a, b)", func(a, b float64) bool { return a >= b }},
		{"a < b && b < (T)2", func(a, b float64) bool { return a < b && b < 2 }},
		{"isnan(a) || signbit(b)", func(a, b float64) bool { return math.IsNaN(a) || math.Signbit(b) }},
		{"islessgreater(a, b)", func(a, b float64) bool { return a < b || a > b }},
		{"isordered(a, b)", func(a, b float64) bool { return !math.IsNaN(a) && !math.IsNaN(b) }},
		{"isunordered(a, b)", func(a, b float64) bool { return math.IsNaN(a) || math.IsNaN(b) }},
		{"isfinite(a)", func(a, _ float64) bool { return isFinite(a) }},
		{"isinf(a)", func(a, _ float64) bool { return math.IsInf(a, 0) }},
		{"isnan(a)", func(a, _ float64) bool { return math.IsNaN(a) }},
		{"isnormal(a)", func(a, _ float64) bool { return isFinite(a) && math.Abs(a) >= smallestNormal }},
		{"signbit(a)", func(a, _ float64) bool { return math.Signbit(a) }},
	} {
		result := signedTwin(s.scalar)
		for expression := range strings.SplitSeq(r.expressions, "; ") {
			s.add(expression, result, s.two, func(x []float64, vector bool) answer {
				return answer{bits: result.wrap(truth(r.holds(x[0], x[1]), vector))}
			})
		}
	}
}

// addLooseFunctions adds those that have no bound in ulps, where they are well conditioned.
func (s *floatSweep) addLooseFunctions() {
	where := func(expression string, ulps uint64, low, high float64, value func(float64) float64) {
		s.add(expression, s.scalar, s.one, func(x []float64, _ bool) answer {
			if x[0] >= low && x[0] <= high {
				return answer{bits: s.nearest(value(x[0])), ulps: ulps}
			}
			return undefined
		})
	}
	where("lgamma(a)", 16, 3, math.Inf(1), func(x float64) float64 { value, _ := math.Lgamma(x); return value })
	where("mad(a, a, (T#)(1))", 1, -100, 100, func(x float64) float64 { return x*x + 1 })
	where("mix((T#)(1), (T#)(5), a)", 2, 0, 1, func(x float64) float64 { return 1 + 4*x })
	where("max(a, (T)2)", 0, -1000, 1000, func(x float64) float64 { return max(x, 2) })
	where("min(a, (T)2)", 0, -1000, 1000, func(x float64) float64 { return min(x, 2) })
	where("smoothstep((T)0, (T)2, a)", 4, 0.1, 1000, func(x float64) float64 { x = min(x/2, 1); return x * x * (3 - 2*x) })
	if s.scalar != floatType {
		return
	}
	for _, prefix := range []string{"half_", "native_"} {
		const ulps = 8192
		where(prefix+"sin(a)", ulps, 0.1, 3, math.Sin)
		where(prefix+"cos(a)", ulps, -1.5, 1.5, math.Cos)
		where(prefix+"tan(a)", ulps, 0.1, 1.5, math.Tan)
		where(prefix+"exp(a)", ulps, -80, 80, math.Exp)
		where(prefix+"exp2(a)", ulps, -120, 120, math.Exp2)
		where(prefix+"exp10(a)", ulps, -30, 30, func(x float64) float64 { return math.Pow(10, x) })
		where(prefix+"log(a)", ulps, 1.5, 1e38, math.Log)
		where(prefix+"log2(a)", ulps, 1.5, 1e38, math.Log2)
		where(prefix+"log10(a)", ulps, 1.5, 1e38, math.Log10)
		where(prefix+"sqrt(a)", ulps, 0, 1e38, math.Sqrt)
		where(prefix+"rsqrt(a)", ulps, 1e-37, 1e38, func(x float64) float64 { return 1 / math.Sqrt(x) })
		where(prefix+"recip(a)", ulps, 1e-37, 1e37, func(x float64) float64 { return 1 / x })
		where(prefix+"divide((T#)(3), a)", ulps, 1e-37, 1e37, func(x float64) float64 { return 3 / x })
		where(prefix+"powr(a, (T#)(2.5))", ulps, 0.01, 100, func(x float64) float64 { return math.Pow(x, 2.5) })
	}
}

// addGeometry builds vectors from the operands, and so does not use the sweep's vector sizes.
func (s *floatSweep) addGeometry() {
	for lanes, vector := range []string{"a", "(T2)(a, b)", "(T3)(a, b, b)", "(T4)(a, b, b, b)"} {
		elements := func(x []float64) []float64 { return []float64{x[0], x[1], x[1], x[1]}[:lanes+1] }
		length := func(x []float64, _ bool) answer {
			if slices.ContainsFunc(elements(x), math.IsNaN) {
				return s.exactly(math.NaN())
			}
			return s.near(norm(elements(x)...), 4)
		}
		first := func(x []float64, _ bool) answer { return s.firstOfNormalized(elements(x)) }
		s.add("length("+vector+")", s.scalar, s.two, length).scalarOnly = true
		s.add("distance((T)0, "+vector+")", s.scalar, s.two, length).scalarOnly = true
		s.add("normalize("+vector+")"+strings.Repeat(".x", min(lanes, 1)), s.scalar, s.two, first).scalarOnly = true
	}
}

func (s *floatSweep) firstOfNormalized(v []float64) answer {
	if slices.ContainsFunc(v, math.IsNaN) {
		return s.exactly(math.NaN())
	}
	if norm(v...).IsInf() { // Only the infinite elements count.
		for i, x := range v {
			if v[i] = math.Copysign(1, x); isFinite(x) {
				v[i] *= 0
			}
		}
	}
	if v[0] == 0 {
		return s.exactly(v[0])
	}
	return s.near(over(precise(v[0]), norm(v...)), 5)
}

func TestFloatOperatorsAndBuiltins(t *testing.T) {
	t.Parallel()
	var checks []check
	for _, kind := range floatTypes {
		s := newFloatSweep(kind)
		s.addFunctions()
		s.addFormatFunctions()
		s.addIntegerResults()
		s.addRelations()
		s.addLooseFunctions()
		s.addGeometry()
		checks = append(checks, s.checks...)
	}
	sweep(t, checks, 100)
}
