package builtins_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"
)

var roundings = []struct {
	suffix string
	mode   big.RoundingMode
}{
	{"", big.ToNearestEven}, {"_rte", big.ToNearestEven}, {"_rtz", big.ToZero}, {"_rtp", big.ToPositiveInf}, {"_rtn", big.ToNegativeInf},
}

// conversionEdges returns values at the limits of every type, and where each float runs out of digits.
func conversionEdges(t scalar) *table {
	powers := []int{0, 1, 7, 8, 11, 12, 15, 16, 23, 24, 25, 31, 32, 52, 53, 54, 62, 63, 64}
	if !t.isFloat() {
		values := t.integersAround(powers, -129, -64, -32, -17, -16, -3, -2, -1, 0, 1, 2, 3, 1024, 1<<39, 1<<39+1)
		return newTable(column{t, values})
	}
	centres := append(scattered(20, -30, 70), 0.1, 1e-20, 1e-39, 1e-60, 1e30, 1e60, 65504, 65520, math.MaxFloat32, 0x1.ffffffp127,
		0x1p-14, 0x1p-24, 0x1p-25, 0x3p-25, 0x1p-126, 0x1p-149, 1+0x1p-11, 1+0x3p-11, 1+0x1p-24, 1+0x3p-24)
	for _, p := range powers {
		x := math.Ldexp(1, p)
		centres = append(centres, x-1, x-0.5, x, x+0.5)
	}
	return newTable(column{t, t.floatsAround(1, centres...)})
}

// converted returns what a conversion gives.
func converted(bits uint64, from, to scalar, mode big.RoundingMode, saturate bool) answer {
	var x *big.Float
	switch {
	case !from.isFloat():
		x = new(big.Float).SetInt(from.integer(bits))
	case !math.IsNaN(from.float(bits)):
		x = big.NewFloat(from.float(bits))
	case to.isFloat():
		return answer{bits: to.nearest(math.NaN())}
	default:
		return answer{undefined: !saturate}
	}
	if to.isFloat() {
		rounded := to.round(x, mode)
		if to == floatType && x.Sign() != 0 && x.MantExp(nil) <= to.lowestExponent() && rounded&^to.signBit() == 1<<(to.digits-1) {
			return undefined // It may be flushed before it is rounded up to a normal value.
		}
		return answer{bits: rounded}
	}
	if x.IsInf() {
		x = big.NewFloat(math.Copysign(math.MaxFloat64, from.float(bits)))
	}
	n := roundToInteger(x, mode)
	if saturate {
		return answer{bits: to.saturate(n)}
	}
	return answer{bits: to.wrap(n), undefined: from.isFloat() && !to.holds(n)}
}

func conversionChecks(from, to scalar, operands *table) []check {
	var checks []check
	for _, r := range roundings {
		if r.suffix == "" && !to.isFloat() {
			r.mode = big.ToZero
		}
		for _, saturation := range []string{"", "_sat"} {
			if saturation == "" || !to.isFloat() {
				checks = append(checks, check{
					expression: fmt.Sprintf("convert_%s#%s%s(a)", to.name, saturation, r.suffix), result: to, operands: operands,
					want: func(row []uint64, _ bool) answer { return converted(row[0], from, to, r.mode, saturation != "") },
				})
			}
		}
	}
	cast := checks[0]
	cast.expression, cast.scalarOnly = fmt.Sprintf("(%s)a", to.name), true
	return append(checks, cast)
}

// halfStoreChecks store to the second vector of an array, to see the offset too.
func halfStoreChecks(from scalar, operands *table) []check {
	var checks []check
	for _, r := range roundings {
		for _, expression := range []string{
			"({ half# h[2]; vstore_half#%s(a, 1, (half *)&h[1] - max(#+0, 1)); h[1]; })",
			"({ half# h[2]; vstorea_half#%s(a, 1, (half *)h); h[1]; })",
		} {
			checks = append(checks, check{
				expression: fmt.Sprintf(expression, r.suffix), result: halfType, operands: operands, vectorOnly: strings.Contains(expression, "vstorea"),
				want: func(row []uint64, _ bool) answer { return converted(row[0], from, halfType, r.mode, false) },
			})
		}
	}
	return checks
}

func TestConversions(t *testing.T) {
	t.Parallel()
	types := slices.Concat(integerTypes, floatTypes)
	var checks []check
	for _, from := range types {
		operands := conversionEdges(from)
		for _, to := range types {
			checks = append(checks, conversionChecks(from, to, operands)...)
		}
		if from == halfType {
			load := conversionChecks(from, floatType, operands)[0]
			load.expression = "vload_half#(0, (half *)&a)"
			checks = append(checks, load)
		} else if from.isFloat() {
			checks = append(checks, halfStoreChecks(from, operands)...)
		}
	}
	sweep(t, checks, 400)
}
