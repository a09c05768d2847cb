package prim

import "math/bits"

// Apply computes an arithmetic primitive for len(out) lanes. It is the definition that every engine
// must match. Values are zero-extended, and a Bool is 0 or 1.
func Apply(n *Node, out []uint64, args *[4][]uint64) {
	switch {
	case n.Op >= FResize:
		applyConversion(n, out, args[0])
	case n.Op.IsFloat() && n.From == U32:
		applyFloat[float32](n, out, args)
	case n.Op.IsFloat():
		applyFloat[float64](n, out, args)
	case n.Op == Select:
		condition, a, b := args[0][:len(out)], args[1][:len(out)], args[2][:len(out)]
		for i := range out {
			out[i] = b[i] ^ (a[i]^b[i])&-condition[i]
		}
	case n.Op >= PopCount && n.Op <= Hi:
		applyUnary(n.Op, out, args[0])
	case n.Op >= MinU && n.Op <= LtS:
		applyOrder(n, out, args[0], args[1])
	default:
		applyBinary(n, out, args[0], args[1])
	}
}

func applyBinary(n *Node, out, a, b []uint64) {
	a, b = a[:len(out)], b[:len(out)]
	ones, counts, spare := n.From.Ones(), uint64(n.From.Bits()-1), 64-n.From.Bits()
	switch n.Op {
	case Add:
		for i := range out {
			out[i] = (a[i] + b[i]) & ones
		}
	case Sub:
		for i := range out {
			out[i] = (a[i] - b[i]) & ones
		}
	case Mul:
		for i := range out {
			out[i] = a[i] * b[i] & ones
		}
	case MulHiU:
		for i := range out {
			out[i] = a[i] * b[i] >> 32
		}
	case MulHiS:
		for i := range out {
			out[i] = uint64(int64(int32(a[i]))*int64(int32(b[i]))) >> 32
		}
	case And:
		for i := range out {
			out[i] = a[i] & b[i]
		}
	case Or:
		for i := range out {
			out[i] = a[i] | b[i]
		}
	case Xor:
		for i := range out {
			out[i] = a[i] ^ b[i]
		}
	case Shl:
		for i := range out {
			out[i] = a[i] << (b[i] & counts & 63) & ones
		}
	case Shr:
		for i := range out {
			out[i] = a[i] >> (b[i] & counts & 63)
		}
	case Sar:
		for i := range out {
			out[i] = uint64(int64(a[i]<<(spare&63))>>(b[i]&counts&63)) >> (spare & 63)
		}
	case Pair:
		for i := range out {
			out[i] = a[i] | b[i]<<32
		}
	}
}

func applyOrder(n *Node, out, a, b []uint64) {
	a, b = a[:len(out)], b[:len(out)]
	var sign uint64 // flipping the sign bit makes signed order unsigned
	if n.Op == MinS || n.Op == MaxS || n.Op == LtS {
		sign = 1 << (n.From.Bits() - 1)
	}
	switch n.Op {
	case MinU, MinS:
		for i := range out {
			out[i] = min(a[i]^sign, b[i]^sign) ^ sign
		}
	case MaxU, MaxS:
		for i := range out {
			out[i] = max(a[i]^sign, b[i]^sign) ^ sign
		}
	case Eq:
		for i := range out {
			out[i] = truth(a[i] == b[i])
		}
	case LtU, LtS:
		for i := range out {
			out[i] = truth(a[i]^sign < b[i]^sign)
		}
	}
}

func applyUnary(op Op, out, a []uint64) {
	a = a[:len(out)]
	switch op {
	case PopCount:
		for i := range out {
			out[i] = uint64(bits.OnesCount64(a[i]))
		}
	case LeadingZeros:
		for i := range out {
			out[i] = uint64(bits.LeadingZeros32(uint32(a[i])))
		}
	case Lo:
		for i := range out {
			out[i] = uint64(uint32(a[i]))
		}
	case Hi:
		for i := range out {
			out[i] = a[i] >> 32
		}
	}
}

func truth(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
