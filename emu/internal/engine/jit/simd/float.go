package simd

import "github.com/gpuweb/gpuweb/emu/internal/prim"

// WebAssembly rounds as the primitives do, but it keeps denormals and may give any NaN. Mending each
// result would cost several times the arithmetic. So four lanes are first computed speculatively, with only a
// watch for tiny numbers and NaNs, and again exactly if there were any.

// watch gathers, for f32 and for f64, what would make a speculative result wrong.
type watch struct {
	// tiny has the least of the numbers seen, each doubled to drop its sign, less one so that 0 is the greatest.
	tiny [2][2]code // by width and part
	nans [2][2]code
}

// tinyExponent is such that a denormal is too small to change a sum with this exponent field or more.
func tinyExponent(t prim.Type) uint32 { return uint32(t.Format().Fraction) + 4 }

func isNaN(t prim.Type, v code) code {
	return byWidth{vFloatNotEqual, vFloatNotEqual64}.forType(t).of(v, v)
}

func (s *stageCode) fold(op op, into *code, v code) {
	if *into != nil {
		v = op.of(*into, v)
	}
	*into = s.let(v128, v)
}

// watchTiny leaves a value that counts as flushed.
func (s *stageCode) watchTiny(t prim.Type, v *vector) {
	plus := vectorOps[prim.Add].forType(t)
	for i := 0; i < len(v.parts) && v.parts[i] != nil && !v.flushed; i++ {
		s.fold(vMinU, &s.watch.tiny[t-prim.U32][i], plus.of(plus.of(v.parts[i], v.parts[i]), s.ones))
	}
	v.flushed, v.toFlush = true, false
}

// bits returns a value that is about to be used as more than a number.
func (s *stageCode) bits(id prim.ID) vector {
	v, t := &s.vectors[id], s.Program[id].Type
	if v.toFlush {
		s.watchTiny(t, v)
	}
	for i := 0; i < len(v.parts) && v.parts[i] != nil && v.anyNaN; i++ {
		s.fold(vOr, &s.watch.nans[t-prim.U32][i], isNaN(t, v.parts[i]))
	}
	v.anyNaN = false
	return *v
}

// suspectLanes returns the lanes in which the watch has seen something, or nil if it has watched nothing.
func (s *stageCode) suspectLanes() (lanes code) {
	for width, t := range []prim.Type{prim.U32, prim.U64} {
		tiny, nans := s.watch.tiny[width], s.watch.nans[width]
		if t == prim.U64 && tiny[0] != nil {
			tiny[0] = s.let(v128, vector{parts: tiny}.highs())
		}
		if t == prim.U64 && nans[0] != nil {
			nans[0] = vector{parts: nans}.highs()
		}
		if tiny[0] != nil {
			limit := s.splat32(tinyExponent(t) << (32 - t.Format().Exponent))
			s.fold(vOr, &lanes, vEqual.of(vMinU.of(tiny[0], limit), tiny[0]))
		}
		if nans[0] != nil {
			s.fold(vOr, &lanes, nans[0])
		}
	}
	return lanes
}

func (s *stageCode) flush(t prim.Type, v vector) vector {
	if v.flushed {
		return v
	}
	format := t.Format()
	flushed := s.each(&prim.Node{Type: t}, t, func(i int) code {
		tiny := byWidth{vEqual, vEqual64}.forType(t).of(vAnd.of(v.parts[i], s.splat(t, format.Infinity())), s.splat32(0))
		return vAndNot.of(v.parts[i], vAnd.of(tiny, s.splat(t, format.Sign()-1)))
	})
	flushed.flushed = true
	return flushed
}

// argument prepares a value for a float operation. One that is added may stay in doubt.
func (s *stageCode) argument(n *prim.Node, id prim.ID) vector {
	v, flushes := &s.vectors[id], n.Mode()&prim.FlushIn != 0
	switch {
	case id == 0 || !flushes && !v.toFlush:
	case !s.Program[id].Varying:
		return s.flushedUniforms[id]
	case s.exact:
		return s.flush(n.From, *v)
	case !flushes || n.Op != prim.FAdd && n.Op != prim.FSub:
		s.watchTiny(n.From, v)
	}
	return *v
}

func (s *stageCode) float(n *prim.Node) vector {
	t, a, b, c := n.From, s.argument(n, n.Args[0]), s.argument(n, n.Args[1]), s.argument(n, n.Args[2])
	var result vector
	switch {
	case n.Op >= prim.FromInt:
		return s.convert(n, s.integerArgument(n, a))
	case n.Op == prim.FromHalf:
		return s.fromHalf(s.bits(n.Args[0]).parts[0])
	case n.Op == prim.ToHalf: // a denormal gives 0, flushed or not
		return s.toHalf(s.bits(n.Args[0]).parts[0])
	case n.Op == prim.FResize:
		result = s.resize(n, a)
	case n.Op == prim.FUnordered:
		return s.each(n, t, func(i int) code { return vOr.of(isNaN(t, a.parts[i]), isNaN(t, b.parts[i])) })
	case n.Type == prim.Bool:
		return s.each(n, t, func(i int) code { return floatOps[n.Op].forType(t).of(a.parts[i], b.parts[i]) })
	default:
		result = s.each(n, t, func(i int) code {
			return s.settleNaNs(t, s.arithmetic(n, a.parts[i], b.parts[i], c.parts[i]), a.parts[i], b.parts[i], c.parts[i])
		})
	}
	flushesOut := n.Mode()&prim.FlushOut != 0
	if s.exact && flushesOut {
		return s.flush(n.Type, result)
	}
	result.anyNaN, result.toFlush = !s.exact, flushesOut && !result.flushed
	if (n.Op == prim.FAdd || n.Op == prim.FSub) && n.Mode()&prim.FlushIn != 0 && (!a.flushed || !b.flushed) {
		s.watchTiny(t, &result)
	}
	return result
}

// integerArgument is for the conversions from integers, to which a NaN's bits matter.
func (s *stageCode) integerArgument(n *prim.Node, a vector) vector {
	if n.Op <= prim.FromUint {
		return s.bits(n.Args[0])
	}
	return a
}

func (s *stageCode) arithmetic(n *prim.Node, a, b, c code) code {
	switch {
	case n.Op == prim.FRound:
		return roundings[n.Mode().Rounding()].forType(n.Type).of(a)
	case n.Op == prim.FMA && !s.host.fuses():
		half := func(i int) code { return vDemote.of(s.fusedToOdd(promoted(a, i), promoted(b, i), promoted(c, i))) }
		return lowHalves(half(0), half(1))
	}
	return floatOps[n.Op].forType(n.Type).of(a, b, c)
}

// settleNaNs replaces each NaN of an exact result by the one that the primitives define.
func (s *stageCode) settleNaNs(t prim.Type, result code, args ...code) code {
	if !s.exact {
		return result
	}
	format, r := t.Format(), s.let(v128, result)
	nan := s.splat(t, format.DefaultNaN())
	for i := range args {
		if arg := args[len(args)-1-i]; arg != nil {
			nan = s.blend(isNaN(t, arg), arg, nan)
		}
	}
	return s.blend(isNaN(t, r), vOr.of(nan, s.splat(t, format.Quiet())), r)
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
	inexact := s.let(v128, floatOps[prim.FLt][1].of(s.splat32(0), vAbs64.of(lost)))
	tooLarge := vAnd.of(inexact, vSar64.of(vXor.of(lost, sum), const32(63)))
	return vOr.of(vAdd64.of(sum, tooLarge), vAnd.of(inexact, s.vectorOf(1, 1)))
}

func (s *stageCode) convert(n *prim.Node, a vector) (v vector) {
	switch x, op := a.parts[0], floatOps[n.Op]; {
	case n.Type == prim.U64:
		v = s.each(n, prim.U64, func(i int) code { return op[1].of(twoLanes(x, i)) })
	case n.From == prim.U64:
		v = s.single(lowHalves(op[1].of(x), op[1].of(a.parts[1])))
	default:
		v = s.single(op[0].of(x))
	}
	v.flushed = n.Op <= prim.FromUint
	return v
}

// A NaN keeps its sign and the top of its payload. A double's high half has three bits less of that.
func (s *stageCode) resize(n *prim.Node, a vector) vector {
	if n.Type == prim.U64 {
		return s.toDouble(n, a.parts[0])
	}
	number := s.single(lowHalves(vDemote.of(a.parts[0]), vDemote.of(a.parts[1])))
	if !s.exact {
		return number
	}
	high := s.let(v128, a.highs())
	payload := vOr.of(vShl.of(high, const32(3)), vShr.of(a.lows(), const32(29)))
	nan := vOr.of(vBitSelect.of(high, payload, s.splat32(1<<31)), s.splat32(0x7fc00000))
	return s.single(s.blend(isNaN(prim.U32, number.parts[0]), nan, number.parts[0]))
}

func (s *stageCode) toDouble(n *prim.Node, x code) vector {
	v := s.each(n, prim.U64, func(i int) code {
		if !s.exact {
			return promoted(x, i)
		}
		number, high := s.let(v128, promoted(x, i)), vOr.of(vSar.of(x, const32(3)), s.splat32(0x7ff80000))
		return s.blend(isNaN(prim.U64, number), paired(vShl.of(x, const32(29)), high, i), number)
	})
	v.flushed = true
	return v
}
