package simd

import "github.com/gpuweb/gpuweb/emu/internal/prim"

// WebAssembly rounds as the primitives do, but it keeps denormals and may give any NaN.

func splat(t prim.Type, bits uint64) code {
	if t == prim.U64 {
		return vectorOf(bits, bits)
	}
	return splat32(uint32(bits))
}

func isNaN(t prim.Type, v code) code {
	return byWidth{vFloatNotEqual, vFloatNotEqual64}.forType(t).of(v, v)
}

func (s *stageCode) flush(t prim.Type, on prim.FloatMode, v vector) vector {
	if on == 0 || v.flushed || v.parts[0] == nil {
		return v
	}
	format := t.Format()
	flushed := s.each(&prim.Node{Type: t}, t, func(i int) code {
		tiny := byWidth{vEqual, vEqual64}.forType(t).of(vAnd.of(v.parts[i], splat(t, format.Infinity())), splat32(0))
		return vAndNot.of(v.parts[i], vAnd.of(tiny, splat(t, format.Sign()-1)))
	})
	flushed.flushed = true
	return flushed
}

func (s *stageCode) float(n *prim.Node, a, b, c vector) vector {
	t, in := n.From, n.Mode()&prim.FlushIn
	a, b, c = s.flush(t, in, a), s.flush(t, in, b), s.flush(t, in, c)
	var result vector
	switch {
	case n.Op >= prim.FResize:
		result = s.convert(n, a)
	case n.Op == prim.FUnordered:
		return s.each(n, t, func(i int) code { return vOr.of(isNaN(t, a.parts[i]), isNaN(t, b.parts[i])) })
	case n.Type == prim.Bool:
		return s.each(n, t, func(i int) code { return floatOps[n.Op].forType(t).of(a.parts[i], b.parts[i]) })
	default:
		result = s.each(n, t, func(i int) code {
			return s.settleNaNs(t, s.arithmetic(n, a.parts[i], b.parts[i], c.parts[i]), a.parts[i], b.parts[i], c.parts[i])
		})
	}
	return s.flush(n.Type, n.Mode()&prim.FlushOut, result)
}

func (s *stageCode) arithmetic(n *prim.Node, a, b, c code) code {
	switch n.Op {
	case prim.FRound:
		return roundings[n.Mode().Rounding()].forType(n.Type).of(a)
	case prim.FMA:
		half := func(i int) code { return vDemote.of(s.fusedToOdd(promoted(a, i), promoted(b, i), promoted(c, i))) }
		return lowHalves(half(0), half(1))
	}
	return floatOps[n.Op].forType(n.Type).of(a, b)
}

// settleNaNs replaces each NaN of a result by the one that the primitives define.
func (s *stageCode) settleNaNs(t prim.Type, result code, args ...code) code {
	format, r := t.Format(), s.local(v128)
	nan := splat(t, format.DefaultNaN())
	for i := range args {
		if arg := args[len(args)-1-i]; arg != nil {
			nan = vBitSelect.of(arg, nan, isNaN(t, arg))
		}
	}
	s.do(r.set(result), when(vAny.of(isNaN(t, r.get())),
		r.set(vBitSelect.of(vOr.of(nan, splat(t, format.Quiet())), r.get(), isNaN(t, r.get())))))
	return r.get()
}

// twoLanes moves lanes 2i and 2i + 1 to the front, where the widening instructions take them.
func twoLanes(v code, i int) code {
	if i == 0 {
		return v
	}
	return shuffle(v, v, 2, 3, 2, 3)
}

func promoted(v code, i int) code { return vPromote.of(twoLanes(v, i)) }
func lowHalves(a, b code) code    { return shuffle(a, b, 0, 1, 4, 5) }

// fusedToOdd computes a*b + c for floats held as doubles, and marks an inexact sum in its last bit, so
// that rounding it to a float is the same as rounding once.
func (s *stageCode) fusedToOdd(a, b, c code) code {
	plus, minus := floatOps[prim.FAdd][1], floatOps[prim.FSub][1]
	product, addend := s.let(v128, floatOps[prim.FMul][1].of(a, b)), s.let(v128, c)
	sum := s.let(v128, plus.of(product, addend))
	part := s.let(v128, minus.of(sum, product))
	lost := s.let(v128, plus.of(minus.of(product, minus.of(sum, part)), minus.of(addend, part)))
	inexact := s.let(v128, floatOps[prim.FLt][1].of(splat32(0), vAbs64.of(lost)))
	tooLarge := vAnd.of(inexact, vSar64.of(vXor.of(lost, sum), const32(63)))
	return vOr.of(vAdd64.of(sum, tooLarge), vAnd.of(inexact, vectorOf(1, 1)))
}

func (s *stageCode) convert(n *prim.Node, a vector) vector {
	x, op := a.parts[0], floatOps[n.Op]
	switch {
	case n.Op == prim.FResize && n.Type == prim.U64:
		return s.toDouble(n, x)
	case n.Op == prim.FResize:
		return s.toSingle(a)
	case n.Type == prim.U64:
		return s.each(n, prim.U64, func(i int) code { return op[1].of(twoLanes(x, i)) })
	case n.From == prim.U64:
		return s.single(lowHalves(op[1].of(x), op[1].of(a.parts[1])))
	}
	return s.single(op[0].of(x))
}

// A NaN keeps its sign and the top of its payload. A double's high half has three bits less of that.

func (s *stageCode) toDouble(n *prim.Node, x code) vector {
	high := s.let(v128, vOr.of(vSar.of(x, const32(3)), splat32(0x7ff80000)))
	low := s.let(v128, vShl.of(x, const32(29)))
	v := s.each(n, prim.U64, func(i int) code {
		number := s.let(v128, promoted(x, i))
		return vBitSelect.of(paired(low, high, i), number, isNaN(prim.U64, number))
	})
	v.flushed = true
	return v
}

func (s *stageCode) toSingle(a vector) vector {
	number, high := s.let(v128, lowHalves(vDemote.of(a.parts[0]), vDemote.of(a.parts[1]))), s.let(v128, a.highs())
	payload := vOr.of(vShl.of(high, const32(3)), vShr.of(a.lows(), const32(29)))
	nan := vOr.of(vBitSelect.of(high, payload, splat32(1<<31)), splat32(0x7fc00000))
	return s.single(vBitSelect.of(nan, number, isNaN(prim.U32, number)))
}
