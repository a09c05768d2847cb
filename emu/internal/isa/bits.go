package isa

import "github.com/gpuweb/gpuweb/emu/internal/prim"

// Integer arithmetic that the scalar and the vector unit share.

func addCarry(a, b, carryIn value) (sum, carry value) {
	partial := a.Add(b)
	sum = partial.Add(carryIn.Widen(prim.U32))
	return sum, partial.LtU(a).Or(sum.LtU(partial))
}

func subBorrow(a, b, borrowIn value) (difference, borrow value) {
	return a.Sub(b).Sub(borrowIn.Widen(prim.U32)), a.LtU(b).Or(borrowIn.And(a.Eq(b)))
}

func addOverflow(a, b value) (sum, overflow value) {
	sum = a.Add(b)
	return sum, sum.Xor(a).And(sum.Xor(b)).LtS(k(0))
}

func subOverflow(a, b value) (difference, overflow value) {
	difference = a.Sub(b)
	return difference, a.Xor(b).And(a.Xor(difference)).LtS(k(0))
}

func absolute(a value) value { return a.MaxS(a.Neg()) }

// lowBits is a mask of count ones, for a count below the width of like.
func lowBits(like, count value) value { return like.Like(k(1)).Shl(count).Sub(k(1)) }

// fieldMask is the meaning of the bfm instructions.
func fieldMask(x *scope) value {
	return lowBits(x.Const(typeOf(x.inst.Op.Operands[0].Dwords), 0), x.a).Shl(x.b)
}

// bitField extracts width bits at offset, both at most a's size. A field that runs off the top ends there.
func bitField(a, offset, width value, signed bool) value {
	shift := value.Shr
	if signed {
		shift = value.Sar
	}
	spare := width.Like(k(a.Type().Bits())).Sub(width)
	return width.Eq(k(0)).Select(k(0), shift(shift(a, offset).Shl(spare), spare))
}

func lowestSet(a value) value  { return a.Eq(k(0)).Select(k(-1), a.TrailingZeros()) }
func highestSet(a value) value { return a.Eq(k(0)).Select(k(-1), a.LeadingZeros()) }

func highestUnlikeSign(a value) value { return highestSet(a.Xor(a.Sar(k(-1)))) }

func reverseBits(a value) value {
	if a.Type() == prim.U64 {
		return reverseBits(a.Hi()).Pair(reverseBits(a.Lo()))
	}
	for step, low := range []k{0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff, 0x0000ffff} {
		a = a.And(low).Shl(k(1) << step).Or(a.Shr(k(1) << step).And(low))
	}
	return a
}

// anyInQuad leaves the lowest bit of each group of four set if any of the group is.
func anyInQuad(a value) value {
	a = a.Or(a.Shr(k(2)))
	return a.Or(a.Shr(k(1))).And(k(0x1111111111111111))
}

func quadMask(a value) value {
	a = anyInQuad(a)
	for step, keep := range []k{0x0303030303030303, 0x000f000f000f000f, 0x000000ff000000ff} {
		a = a.Or(a.Shr(k(3) << step)).And(keep)
	}
	return a.Or(a.Shr(k(24))).And(k(0xffff))
}

// lookup is table[index], or 0 past its end.
func (x *scope) lookup(t prim.Type, index value, table []uint64) value {
	entry := x.Const(t, 0)
	for i, bits := range table {
		entry = index.Eq(k(i)).Select(k(bits), entry)
	}
	return entry
}
