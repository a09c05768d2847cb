package check

import "github.com/gpuweb/gpuweb/emu/internal/prim"

// taint says which bits of a value are undefined, and where that began.
type taint struct {
	bits   uint64
	origin origin
}

// origin is an index into flow.sources, or 0 for storage that nothing has written or read yet.
type origin uint32

// computed marks the origin of bits that have been through arithmetic, so they are no mere padding.
const computed origin = 1 << 31

// operands are the values and taints of a primitive's arguments, in one lane.
type operands struct {
	value [4]uint64
	taint [4]taint
}

// propagate gives the taint of an arithmetic primitive's result. It is exact for moving and masking
// bits, as compilers rely on that, and otherwise errs towards undefined.
func propagate(n *prim.Node, in *operands) taint {
	x, y := in.taint[0], in.taint[1]
	out := taint{origin: y.origin}
	if x.bits != 0 {
		out.origin = x.origin
	}
	switch a, b := in.value[0], in.value[1]; n.Op {
	case prim.And:
		out.bits = (x.bits | y.bits) & (a | x.bits) & (b | y.bits)
	case prim.Or:
		out.bits = (x.bits | y.bits) & (^a | x.bits) & (^b | y.bits)
	case prim.Lo:
		out.bits = x.bits
	case prim.Hi:
		out.bits = x.bits >> 32
	case prim.Pair:
		out.bits = x.bits | y.bits<<32
	case prim.Shl, prim.Shr, prim.Sar:
		out = shifted(n, x, y, b)
	case prim.Select:
		out = selected(in)
	default:
		out.bits, out.origin = undefinedResult(n, in), firstOrigin(in)|computed
	}
	out.bits &= n.Type.Ones()
	return out
}

func firstOrigin(in *operands) origin {
	for _, t := range in.taint {
		if t.bits != 0 {
			return t.origin
		}
	}
	return 0
}

func shifted(n *prim.Node, x, count taint, by uint64) taint {
	if count.bits&uint64(n.From.Bits()-1) != 0 {
		return taint{allBits, count.origin | computed}
	}
	spare := 64 - n.From.Bits()
	switch by &= uint64(n.From.Bits() - 1); n.Op {
	case prim.Shl:
		x.bits <<= by
	case prim.Shr:
		x.bits >>= by
	default:
		x.bits = uint64(int64(x.bits<<spare)>>by) >> spare
	}
	return x
}

const allBits = 1<<64 - 1

func selected(in *operands) taint {
	if condition := in.taint[0]; condition.bits != 0 {
		return taint{(in.value[1] ^ in.value[2]) | in.taint[1].bits | in.taint[2].bits, condition.origin | computed}
	}
	return in.taint[2-in.value[0]]
}

func undefinedResult(n *prim.Node, in *operands) uint64 {
	a, b, x, y := in.value[0], in.value[1], in.taint[0].bits, in.taint[1].bits
	either, same := x|y, n.Args[0] == n.Args[1]
	switch n.Op {
	case prim.Xor:
		return unless(same, either)
	case prim.Add: // a carry goes upward only, and as far as the least and the greatest sum differ
		return either | ((a&^x + b&^y) ^ ((a | x) + (b | y)))
	case prim.Sub:
		return unless(same, either|((a&^x-(b|y))^((a|x)-b&^y)))
	case prim.Mul:
		return unless(a|x == 0 || b|y == 0, either|-either)
	case prim.MulHiU, prim.MulHiS:
		return unless(a|x == 0 || b|y == 0, allBits)
	case prim.LeadingZeros:
		return unless(a&^x > x, allBits) // a defined bit is set above them all
	case prim.FromHalf:
		return unless(uint16(x) == 0, allBits)
	case prim.Eq:
		return unless(same || (a^b)&^either != 0, allBits)
	case prim.LtU, prim.LtS:
		_, settled := order(n, in)
		return unless(same || settled, allBits)
	case prim.MinU, prim.MinS, prim.MaxU, prim.MaxS:
		switch less, settled := order(n, in); {
		case settled && less == (n.Op <= prim.MinS):
			return x
		case settled:
			return y
		}
	}
	return allBits
}

func unless(defined bool, bits uint64) uint64 {
	if defined {
		return 0
	}
	return bits
}

// order tells whether the first argument is the lesser, if the undefined bits cannot change that.
func order(n *prim.Node, in *operands) (less, settled bool) {
	a, b, x, y := in.value[0], in.value[1], in.taint[0].bits, in.taint[1].bits
	if n.Op == prim.LtS || n.Op == prim.MinS || n.Op == prim.MaxS {
		sign := uint64(1) << (n.From.Bits() - 1)
		a, b = a^sign, b^sign
	}
	less = a|x < b&^y
	return less, less || a&^x >= b|y
}
