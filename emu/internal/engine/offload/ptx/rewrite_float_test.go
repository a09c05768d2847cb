package ptx

import (
	"math/rand/v2"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// On constants, a builder folds both sides; the primitive itself goes through math/big.
func TestScaledFMARoundsOnce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for trial := range 30_000 {
		b, kind, scale := prim.NewBuilder(), u32, 64
		if trial%2 == 0 {
			kind, scale = u64, 128
		}
		f := kind.Format()
		number := func(field int) prim.Value {
			fraction := []uint64{r.Uint64(), r.Uint64() << r.IntN(64), r.Uint64() >> r.IntN(64), 1<<64 - 1}[r.IntN(4)] >> (64 - f.Fraction)
			return b.Const(kind, r.Uint64()&f.Sign()|uint64(min(max(field, 0), 2*f.Bias()))<<f.Fraction|fraction)
		}
		// The product and the addend lie near where the sum, or its scaled value, leaves the normal numbers.
		near := func(field int) int { return field + r.IntN(7) - 3 - r.IntN(2)*r.IntN(f.Fraction+3) }
		edge := []int{0, scale, 2*f.Bias() - scale, 2 * f.Bias(), r.IntN(2 * f.Bias())}[r.IntN(5)]
		first := r.IntN(2 * f.Bias())
		x, y, z := number(first), number(near(edge)+f.Bias()-first), number([]int{near(edge), near(edge), r.IntN(2 * f.Bias())}[r.IntN(3)])
		power, rounding := b.Const(u32, uint64(scale*(r.IntN(2)*2-1))), prim.FloatMode(r.IntN(4)*r.IntN(2))
		if got, want := scaledFMA(x, y, z, power, rounding).Node().Imm, x.ScaledFMA(y, z, power, rounding).Node().Imm; got != want {
			t.Fatalf("(%#x × %#x + %#x) × 2^%d, rounding %d: %#x, want %#x",
				x.Node().Imm, y.Node().Imm, z.Node().Imm, int32(power.Node().Imm), rounding, got, want)
		}
	}
}
