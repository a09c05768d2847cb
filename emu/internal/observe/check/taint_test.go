package check

import (
	"math/rand/v2"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

func apply(n *prim.Node, values [4]uint64) uint64 {
	out := []uint64{0}
	prim.Apply(n, out, &[4][]uint64{values[0:1], values[1:2], values[2:3], values[3:4]})
	return out[0]
}

// A bit that is called defined must not change, whatever the undefined bits of the arguments are.
func TestDefinedBitsDoNotDependOnUndefinedOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pattern := func() uint64 {
		return [...]uint64{0, allBits, random.Uint64(), random.Uint64() >> random.IntN(64), 0xff << random.IntN(64)}[random.IntN(5)]
	}
	for op := prim.Add; op <= prim.Pair; op++ {
		for range 3000 {
			n, widths := randomNode(op, prim.U32+prim.Type(random.IntN(2)))
			var in operands
			var other [4]uint64
			for i, width := range widths {
				in.value[i], in.taint[i].bits = pattern()&width.Ones(), pattern()&width.Ones()
				other[i] = in.value[i] ^ in.taint[i].bits&pattern()
			}
			if changed := apply(n, in.value) ^ apply(n, other); changed&^propagate(n, &in).bits != 0 {
				t.Fatalf("primitive %d of %+v: bits %#x changed, but only %#x are undefined", op, in, changed, propagate(n, &in).bits)
			}
		}
	}
}

func randomNode(op prim.Op, t prim.Type) (n *prim.Node, widths []prim.Type) {
	result, widths := t, []prim.Type{t, t}
	switch op {
	case prim.MulHiU, prim.MulHiS, prim.PopCount, prim.LeadingZeros:
		result, widths = prim.U32, []prim.Type{prim.U32, prim.U32}
	case prim.Shl, prim.Shr, prim.Sar:
		widths[1] = prim.U32
	case prim.Eq, prim.LtU, prim.LtS:
		result = prim.Bool
	case prim.Select:
		widths = []prim.Type{prim.Bool, t, t}
	case prim.Lo, prim.Hi:
		result, widths = prim.U32, []prim.Type{prim.U64}
	case prim.Pair:
		result, widths = prim.U64, []prim.Type{prim.U32, prim.U32}
	}
	return &prim.Node{Op: op, Type: result, From: widths[0], Args: [4]prim.ID{1, 2, 3}}, widths
}
