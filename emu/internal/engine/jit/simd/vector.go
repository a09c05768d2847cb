package simd

import "github.com/gpuweb/gpuweb/emu/internal/prim"

// vector is a value for four lanes. A U64 has two parts of two lanes; a Bool's lanes are 0 or -1.
type vector struct {
	parts   [2]code
	flushed bool // no lane is a denormal
	// What a speculative float operation has left undone.
	toFlush, anyNaN bool
}

func (s *stageCode) single(v code) vector { return vector{parts: [2]code{s.let(v128, v)}} }

// each computes the parts of a value of type t. A Bool that came from 64-bit lanes is narrowed.
func (s *stageCode) each(n *prim.Node, t prim.Type, part func(i int) code) vector {
	if t != prim.U64 {
		return s.single(part(0))
	}
	v := vector{parts: [2]code{s.let(v128, part(0)), s.let(v128, part(1))}}
	if n.Type == prim.Bool {
		return s.single(v.lows())
	}
	return v
}

func (v vector) lows() code  { return shuffle(v.parts[0], v.parts[1], 0, 2, 4, 6) }
func (v vector) highs() code { return shuffle(v.parts[0], v.parts[1], 1, 3, 5, 7) }

// paired is part i of the 64-bit lanes with these halves.
func paired(low, high code, i int) code {
	first := byte(2 * i)
	return shuffle(low, high, first, first+4, first+1, first+5)
}

func (s *stageCode) varying(n *prim.Node) vector {
	if n.Op.IsFloat() {
		return s.float(n)
	}
	if s.changesSignOnly(n) {
		v := s.vectors[n.Args[0]]
		v.parts = s.integer(n, v, s.vectors[n.Args[1]], vector{}).parts
		return v
	}
	return s.integer(n, s.bits(n.Args[0]), s.bits(n.Args[1]), s.bits(n.Args[2]))
}

// changesSignOnly matches a float's modifiers, which leave all that is known about it true.
func (s *stageCode) changesSignOnly(n *prim.Node) bool {
	if k := &s.Program[n.Args[1]]; k.Op == prim.Const && n.Type != prim.Bool {
		sign := n.Type.Format().Sign()
		return n.Op == prim.Xor && k.Imm == sign || n.Op == prim.And && k.Imm == sign-1
	}
	return false
}

func (s *stageCode) integer(n *prim.Node, a, b, c vector) vector {
	x, y := a.parts[0], b.parts[0]
	switch {
	case n.Op == prim.LtU:
		sign := s.splat(n.From, 1<<(n.From.Bits()-1))
		return s.each(n, n.From, func(i int) code {
			return vectorOps[prim.LtS].forType(n.From).of(vXor.of(a.parts[i], sign), vXor.of(b.parts[i], sign))
		})
	case vectorOps[n.Op].forType(n.From) != 0:
		return s.each(n, n.From, func(i int) code { return vectorOps[n.Op].forType(n.From).of(a.parts[i], b.parts[i]) })
	case vectorShifts[n.Op][0] != 0 && !s.Program[n.Args[1]].Varying:
		return s.each(n, n.Type, func(i int) code { return vectorShifts[n.Op].forType(n.Type).of(a.parts[i], s.uniforms[n.Args[1]]) })
	}
	switch n.Op {
	case prim.Lane:
		return s.single(vAdd.of(vSplat.of(s.lane.get()), s.dwords(0, 1, 2, 3)))
	case prim.LaneBit:
		return s.single(s.laneMask(fourBits(s.uniforms[n.Args[0]], s.lane.get())))
	case prim.Select:
		return s.choose(n, x, b, c)
	case prim.Lo:
		return s.single(a.lows())
	case prim.Hi:
		return s.single(a.highs())
	case prim.Pair:
		return s.each(n, prim.U64, func(i int) code { return paired(x, y, i) })
	case prim.MulHiU:
		return s.single(vector{parts: [2]code{vMulLowU.of(x, y), vMulHighU.of(x, y)}}.highs())
	case prim.MulHiS:
		return s.single(vector{parts: [2]code{vMulLowS.of(x, y), vMulHighS.of(x, y)}}.highs())
	case prim.PopCount:
		return s.single(vAddPairs16.of(vAddPairs8.of(vPopCount8.of(x))))
	}
	return s.laneByLane(n, a, b)
}

func (s *stageCode) choose(n *prim.Node, condition code, yes, no vector) vector {
	v := s.each(n, n.Type, func(i int) code {
		if n.Type == prim.U64 {
			return s.blend(paired(condition, condition, i), yes.parts[i], no.parts[i])
		}
		return s.blend(condition, yes.parts[i], no.parts[i])
	})
	v.flushed = yes.flushed && no.flushed
	return v
}

func (v vector) lane(i int) code {
	switch {
	case v.parts[0] == nil:
		return nil
	case v.parts[1] == nil:
		return append(vExtract.of(v.parts[0]), byte(i))
	}
	return append(vExtract64.of(v.parts[i/2]), byte(i%2))
}

// laneByLane serves the primitives that have no vector instruction.
func (s *stageCode) laneByLane(n *prim.Node, a, b vector) vector {
	replace, perPart := vReplace, vectorLanes
	if n.Type == prim.U64 {
		replace, perPart = vReplace64, vectorLanes/2
	}
	return s.each(n, n.Type, func(part int) code {
		v := s.splat32(0)
		for i := range perPart {
			result := scalar(n, a.lane(part*perPart+i), b.lane(part*perPart+i), nil)
			if n.Type == prim.Bool {
				result = sub.of(zero, result)
			}
			v = append(replace.of(v, result), byte(i))
		}
		return v
	})
}
