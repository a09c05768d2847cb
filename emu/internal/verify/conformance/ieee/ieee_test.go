package ieee_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/verify/conformance/ieee"
)

func TestNearestAgreesWithTheHost(t *testing.T) {
	r, double, nearest := rand.New(rand.NewPCG(1, 2)), ieee.Double(), ieee.Mode{}
	for range 5000 {
		a, b, c := double.Random(r), double.Random(r), double.Random(r)
		x, y, z := math.Float64frombits(a), math.Float64frombits(b), math.Float64frombits(c)
		for _, pair := range [][2]uint64{
			{double.Add(a, b, nearest), math.Float64bits(x + y)},
			{double.Mul(a, b, nearest), math.Float64bits(x * y)},
			{double.FMA(a, b, c, nearest), math.Float64bits(math.FMA(x, y, z))},
			{double.Div(a, b|1, nearest), math.Float64bits(x / math.Float64frombits(b|1))},
			{ieee.Single().Pattern(x, nearest), uint64(math.Float32bits(float32(x)))},
			{math.Float64bits(ieee.Integral(x, big.ToNegativeInf)), math.Float64bits(math.Floor(x))},
		} {
			if pair[0] != pair[1] {
				t.Fatalf("from %g, %g and %g: got %#x, want %#x", x, y, z, pair[0], pair[1])
			}
		}
	}
}

func TestEachDirectionAtTheEndsOfTheRange(t *testing.T) {
	for x, want := range map[float64][4]uint64{ // nearest, up, down, toward zero
		1 + 0x1p-11: {0x3c00, 0x3c01, 0x3c00, 0x3c00},
		65520:       {0x7c00, 0x7c00, 0x7bff, 0x7bff},
		-1e300:      {0xfc00, 0xfbff, 0xfc00, 0xfbff},
		-1e-300:     {0x8000, 0x8000, 0x8001, 0x8000},
		0x1.8p-24:   {2, 2, 1, 1},
	} {
		for i, rounding := range ieee.Roundings() {
			if got := ieee.Half().Pattern(x, ieee.Mode{Rounding: rounding}); got != want[i] {
				t.Errorf("%g %v is %#x, want %#x", x, rounding, got, want[i])
			}
		}
	}
}
