package avx2

import (
	"math"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// mxcsrFor returns the setting that a stage needs, or 0 if any will do. Denormal arguments can count
// as zero only if every float operation agrees; otherwise those that flush do it themselves.
func mxcsrFor(program prim.Program) (mxcsr uint32) {
	for i := range program {
		switch n := &program[i]; {
		case !n.Op.IsFloat(), n.Op == prim.FUnordered, n.Op == prim.FromHalf, n.Op >= prim.FromInt:
		case n.Mode()&prim.FlushIn == 0:
			return keepDenormals
		default:
			mxcsr = zeroDenormals
		}
	}
	return mxcsr
}

// The predicates of VFCompare.
const (
	equal     = 0x00
	unordered = 0x03
	ordered   = 0x07
	less      = 0x11
	atMost    = 0x12
)

var (
	floatOps        = map[prim.Op]x86.Opcode{prim.FAdd: x86.VFAdd, prim.FSub: x86.VFSub, prim.FMul: x86.VFMul, prim.FDiv: x86.VFDiv}
	floatPredicates = map[prim.Op]uint8{prim.FEq: equal, prim.FLt: less, prim.FLe: atMost, prim.FUnordered: unordered}
	roundings       = [...]uint8{prim.Nearest: 0, prim.Down: 1, prim.Up: 2, prim.TowardZero: 3}
)

func forType(op x86.Opcode, t prim.Type) x86.Opcode {
	if t == prim.U64 {
		return op.Double()
	}
	return op
}

func (s *selector) bits(t prim.Type, bits uint64) vec {
	if t == prim.U64 {
		return s.constant64(bits)
	}
	return s.constant(uint32(bits))
}

func (s *selector) number(t prim.Type, x float64) vec {
	if t == prim.U64 {
		return s.bits(t, math.Float64bits(x))
	}
	return s.bits(t, uint64(math.Float32bits(float32(x))))
}

// flushMark tells a multiplication that only flushes from one that the kernel asked for.
const flushMark = 1

// flush takes the result of a float operation, so it holds no signalling NaN, or any value if the
// processor keeps denormals.
func (s *selector) flush(t prim.Type, v vec) vec {
	if s.zeroesDenormals {
		return s.add(node{form: formBinary, op: forType(x86.VFMul, t), args: [3]vec{v, s.number(t, 1)}, commutative: true, bits: flushMark})
	}
	format, isEqual := t.Format(), x86.VEqual
	if t == prim.U64 {
		isEqual = x86.VEqual64
	}
	tiny := s.commuting(isEqual, s.and(v, s.bits(t, format.Infinity())), s.constant(0))
	flushed := s.ordered(x86.VNotAnd, s.and(tiny, s.bits(t, format.Sign()-1)), v)
	s.flushed = append(s.flushed, flushed)
	return flushed
}

// argument prepares a value for a float operation. One that goes straight from one operation to the
// next needs no flush of its own while the processor does it.
func (s *selector) argument(n *prim.Node, v vec) vec {
	switch {
	case v == 0:
	case s.zeroesDenormals:
		const deepest = 3
		return s.unflushed(n.From, v, deepest)
	case n.Mode()&prim.FlushIn != 0 && !slices.Contains(s.flushed, v) && !s.isNormal(n.From, v):
		return s.flush(n.From, v)
	}
	return v
}

// unflushed leaves out the flushes behind a value, looking through changes of sign.
func (s *selector) unflushed(t prim.Type, v vec, depth int) vec {
	switch def := s.nodes[v]; {
	case def.form == formBinary && def.bits == flushMark && def.op == forType(x86.VFMul, t):
		return def.args[0]
	case depth == 0 || t != prim.U32:
	case def.op == x86.VXor && def.args[1] == s.constant(1<<31), def.op == x86.VAnd && def.args[1] == s.constant(1<<31-1):
		return s.commuting(def.op, s.unflushed(t, def.args[0], depth-1), def.args[1])
	}
	return v
}

func (s *selector) isNormal(t prim.Type, v vec) bool {
	bits, known := s.isConstant(v)
	return known && bits&t.Format().Infinity() != 0
}

func (s *selector) result(n *prim.Node, v vec) vec {
	if n.Mode()&prim.FlushOut != 0 {
		return s.flush(n.Type, v)
	}
	return v
}

// x86 picks and makes NaNs by the same rule as the primitives, so results need no mending.
func (s *selector) float(n *prim.Node, a, b, c halves) halves {
	if n.Op >= prim.FResize {
		return s.convert(n, a)
	}
	t := n.From
	return s.each(t, func(a, b, c vec) vec {
		a, b, c = s.argument(n, a), s.argument(n, b), s.argument(n, c)
		switch n.Op {
		case prim.FSqrt:
			return s.result(n, s.unary(forType(x86.VFSqrt, t), a))
		case prim.FRound:
			return s.unary(forType(x86.VFRound, t), a, roundings[n.Mode().Rounding()])
		case prim.FMA:
			return s.result(n, s.add(node{form: formMulAdd, op: forType(x86.VFMulAddTo, t), args: [3]vec{a, b, c}}))
		case prim.FEq, prim.FLt, prim.FLe, prim.FUnordered:
			return s.ordered(forType(x86.VFCompare, t), a, b, floatPredicates[n.Op])
		}
		return s.result(n, s.ordered(forType(floatOps[n.Op], t), a, b))
	}, a, b, c)
}

// middleSwap exchanges a vector's two inner 64-bit parts, between lane order and that of quads.
const middleSwap = 0xd8

// widen converts eight dwords to eight doubles.
func (s *selector) widen(op x86.Opcode, a vec, then func(vec) vec) halves {
	const highFirst = 0x8d
	return s.toHalves(quads{
		then(s.unary(op, s.unary(x86.VPermute64, a, middleSwap))),
		then(s.unary(op, s.unary(x86.VPermute64, a, highFirst))),
	})
}

// narrow converts eight doubles to eight dwords.
func (s *selector) narrow(op x86.Opcode, a halves, first func(vec) vec) vec {
	const lowHalves = 0x20
	q := s.toQuads(a)
	return s.unary(x86.VPermute64, s.ordered(x86.VPermute128, s.unary(op, first(q[0])), s.unary(op, first(q[1])), lowHalves), middleSwap)
}

func (s *selector) convert(n *prim.Node, a halves) halves {
	argument := func(v vec) vec { return s.argument(n, v) }
	switch {
	case n.Op == prim.FResize && n.Type == prim.U64: // the result is never denormal
		return s.widen(x86.VToDouble, argument(a.lo), func(v vec) vec { return v })
	case n.Op == prim.FResize:
		return halves{lo: s.result(n, s.narrow(x86.VToSingle, a, argument))}
	case n.Op == prim.FromHalf:
		low := s.and(a.lo, s.constant(0xffff))
		return halves{lo: s.unary(x86.VFromHalf, s.unary(x86.VPermute64, s.ordered(x86.VPack16, low, low), middleSwap))}
	case n.Op == prim.ToHalf:
		packed := s.add(node{form: formToHalf, args: [3]vec{argument(a.lo)}, imm: roundings[n.Mode().Rounding()]})
		return halves{lo: s.unary(x86.VWiden16, packed)}
	case n.Op == prim.FromInt || n.Op == prim.FromUint:
		return s.fromInteger(n.Type, n.Op == prim.FromInt, a.lo)
	case n.From == prim.U64:
		return halves{lo: s.doubleToInteger(n.Op == prim.ToInt, a)}
	}
	return halves{lo: s.singleToInteger(n.Op == prim.ToInt, a.lo)}
}

func (s *selector) fromInteger(t prim.Type, signed bool, a vec) halves {
	switch {
	case t == prim.U64 && signed:
		return s.widen(x86.VDoubleFromInt, a, func(v vec) vec { return v })
	case t == prim.U64:
		return s.widen(x86.VDoubleFromInt, s.xor(a, s.constant(1<<31)), func(v vec) vec {
			return s.ordered(x86.VFAdd.Double(), v, s.number(t, 1<<31))
		})
	case signed:
		return halves{lo: s.unary(x86.VFromInt, a)}
	}
	high, low := s.unary(x86.VFromInt, s.shift(x86.VShr, a, 16)), s.unary(x86.VFromInt, s.and(a, s.constant(0xffff)))
	return halves{lo: s.add(node{form: formMulAdd, op: x86.VFMulAddTo, args: [3]vec{high, s.number(t, 1<<16), low}})}
}

// The processor gives 0x80000000 for all that is out of range.
func (s *selector) singleToInteger(signed bool, a vec) vec {
	reaches := func(v vec, limit float64) vec { return s.ordered(x86.VFCompare, s.number(prim.U32, limit), v, atMost) }
	if signed {
		return s.and(s.xor(s.unary(x86.VToInt, a), reaches(a, 1<<31)), s.ordered(x86.VFCompare, a, a, ordered))
	}
	a = s.ordered(x86.VFMax, a, s.constant(0)) // a NaN gives the second argument
	large := reaches(a, 1<<31)
	reduced := s.unary(x86.VToInt, s.ordered(x86.VFSub, a, s.and(large, s.number(prim.U32, 1<<31))))
	return s.or(s.xor(reduced, s.shift(x86.VShl, large, 31)), reaches(a, 1<<32))
}

func (s *selector) doubleToInteger(signed bool, a halves) vec {
	clamp := func(v vec, low, high float64) vec {
		v = s.and(v, s.ordered(x86.VFCompare.Double(), v, v, ordered))
		return s.ordered(x86.VFMin.Double(), s.ordered(x86.VFMax.Double(), v, s.number(prim.U64, low)), s.number(prim.U64, high))
	}
	if signed {
		return s.narrow(x86.VDoubleToInt, a, func(v vec) vec { return clamp(v, math.MinInt32, math.MaxInt32) })
	}
	return s.xor(s.narrow(x86.VDoubleToInt, a, func(v vec) vec {
		whole := s.unary(x86.VFRound.Double(), clamp(v, 0, math.MaxUint32), roundings[prim.TowardZero])
		return s.ordered(x86.VFSub.Double(), whole, s.number(prim.U64, 1<<31))
	}), s.constant(1<<31))
}
