package avx2

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// selector chooses the machine instructions for a stage's varying primitives.
type selector struct {
	graph
	program prim.Program
	values  []halves
	// With zeroesDenormals the processor flushes float arguments itself.
	zeroesDenormals bool
	flushed         []vec
}

func (s *selector) reset(program prim.Program, zeroesDenormals bool) {
	s.known.Reset()
	s.nodes, s.flushed = append(s.nodes[:0], node{}), s.flushed[:0]
	s.program, s.values, s.zeroesDenormals = program, block.Zeroed(s.values, len(program)), zeroesDenormals
	s.zero, s.ones = s.constant(0), s.constant(1<<32-1)
}

func (s *selector) value(id prim.ID) halves {
	if id != 0 && s.values[id].lo == 0 {
		s.values[id] = s.choose(id, &s.program[id])
	}
	return s.values[id]
}

func (s *selector) choose(id prim.ID, n *prim.Node) halves {
	leaf := func(f form, bits uint64, imm uint8) vec { return s.add(node{form: f, bits: bits, imm: imm}) }
	switch {
	case n.Op == prim.Const && n.Type == prim.Bool:
		return halves{lo: s.constant(-uint32(n.Imm))}
	case n.Op == prim.Const:
		return halves{s.constant(uint32(n.Imm)), s.constant(uint32(n.Imm >> 32))}
	case !n.Varying:
		return halves{leaf(formUniform, uint64(id), 0), leaf(formUniform, uint64(id), 1)}
	case n.Op == prim.GetV && n.Index() != 0:
		return halves{lo: leaf(formRowAt, uint64(id), 0)}
	case n.Op == prim.GetV:
		return halves{lo: leaf(formRow, n.Imm, 0)}
	case n.Op == prim.Lane:
		return halves{lo: leaf(formLane, 0, 0)}
	case n.Op == prim.LaneBit:
		return halves{lo: s.shift(x86.VSar, leaf(formLaneSign, uint64(n.Args[0]), 0), 31)}
	}
	if flag := &s.program[n.Args[1]]; n.Op == prim.Add && n.Type == prim.U32 && flag.Varying && s.isWidened(flag) {
		return halves{lo: s.ordered(x86.VSub, s.value(n.Args[0]).lo, s.value(flag.Args[0]).lo)} // true is -1
	}
	a, b, c := s.value(n.Args[0]), s.value(n.Args[1]), s.value(n.Args[2])
	switch {
	case n.Op.IsFloat():
		return s.float(n, a, b, c)
	case n.Op == prim.Select:
		return s.byHalves(n.Type, b, c, func(yes, no vec) vec { return s.pick(a.lo, yes, no) })
	case n.Op >= prim.And && n.Op <= prim.Xor:
		return s.byHalves(n.Type, a, b, [...]func(a, b vec) vec{s.and, s.or, s.xor}[n.Op-prim.And])
	case n.Op == prim.Pair:
		return halves{a.lo, b.lo}
	case n.From == prim.U64:
		return s.integer64(n.Op, a, b)
	}
	return halves{lo: s.integer(n.Op, a.lo, b.lo)}
}

func (s *selector) isWidened(n *prim.Node) bool {
	yes, no := &s.program[n.Args[1]], &s.program[n.Args[2]]
	return n.Op == prim.Select && yes.Op == prim.Const && yes.Imm == 1 && no.Op == prim.Const && no.Imm == 0
}

func (s *selector) byHalves(t prim.Type, a, b halves, op func(a, b vec) vec) halves {
	if t == prim.U64 {
		return halves{op(a.lo, b.lo), op(a.hi, b.hi)}
	}
	return halves{lo: op(a.lo, b.lo)}
}

var (
	commutingOps = map[prim.Op]x86.Opcode{
		prim.Add: x86.VAdd, prim.Mul: x86.VMul, prim.Eq: x86.VEqual,
		prim.MinU: x86.VMinU, prim.MinS: x86.VMinS, prim.MaxU: x86.VMaxU, prim.MaxS: x86.VMaxS,
	}
	vectorShifts = map[prim.Op][2]x86.Opcode{prim.Shl: {x86.VShl, x86.VShlBy}, prim.Shr: {x86.VShr, x86.VShrBy}, prim.Sar: {x86.VSar, x86.VSarBy}}
)

func (s *selector) integer(op prim.Op, a, b vec) vec {
	switch op {
	case prim.Sub:
		return s.ordered(x86.VSub, a, b)
	case prim.MulHiU:
		return s.multiplyHigh(x86.VMulEvenU, a, b)
	case prim.MulHiS:
		return s.multiplyHigh(x86.VMulEvenS, a, b)
	case prim.Shl, prim.Shr, prim.Sar:
		if count, ok := s.isConstant(b); ok {
			return s.shift(vectorShifts[op][0], a, uint8(count&31))
		}
		return s.ordered(vectorShifts[op][1], a, s.and(b, s.constant(31)))
	case prim.LtS:
		return s.ordered(x86.VGreater, b, a)
	case prim.LtU:
		return s.ordered(x86.VGreater, s.xor(b, s.constant(1<<31)), s.xor(a, s.constant(1<<31)))
	case prim.PopCount:
		return s.popCount(a)
	case prim.LeadingZeros:
		for count := uint8(1); count < 32; count *= 2 {
			a = s.or(a, s.shift(x86.VShr, a, count))
		}
		return s.popCount(s.not(a))
	}
	return s.commuting(commutingOps[op], a, b)
}

func (s *selector) multiplyHigh(even x86.Opcode, a, b vec) vec {
	const takeOdd = 0xaa
	odd := func(v vec) vec { return s.shift(x86.VShr64, v, 32) }
	return s.ordered(x86.VBlend, odd(s.commuting(even, a, b)), s.commuting(even, odd(a), odd(b)), takeOdd)
}

func (s *selector) popCount(a vec) vec {
	for step, low := range []uint32{0x55555555, 0x33333333, 0x0f0f0f0f} {
		a = s.commuting(x86.VAdd, s.and(a, s.constant(low)), s.and(s.shift(x86.VShr, a, 1<<step), s.constant(low)))
	}
	return s.shift(x86.VShr, s.commuting(x86.VMul, a, s.constant(0x01010101)), 24)
}

func (s *selector) integer64(op prim.Op, a, b halves) halves {
	whole := func(op x86.Opcode) halves {
		return s.each(prim.U64, func(a, b, _ vec) vec { return s.ordered(op, a, b) }, a, b)
	}
	switch op {
	case prim.Lo:
		return halves{lo: a.lo}
	case prim.Hi:
		return halves{lo: a.hi}
	case prim.Add:
		return whole(x86.VAdd64)
	case prim.Sub:
		return whole(x86.VSub64)
	case prim.Mul:
		across := s.integer(prim.Add, s.integer(op, a.lo, b.hi), s.integer(op, a.hi, b.lo))
		return halves{s.integer(op, a.lo, b.lo), s.integer(prim.Add, s.integer(prim.MulHiU, a.lo, b.lo), across)}
	case prim.Shl, prim.Shr, prim.Sar:
		return s.shift64(op, a, b.lo)
	case prim.Eq:
		return halves{lo: s.and(s.integer(op, a.lo, b.lo), s.integer(op, a.hi, b.hi))}
	case prim.LtU, prim.LtS:
		tie := s.and(s.integer(prim.Eq, a.hi, b.hi), s.integer(prim.LtU, a.lo, b.lo))
		return halves{lo: s.or(s.integer(op, a.hi, b.hi), tie)}
	}
	order := prim.LtU
	if op == prim.MinS || op == prim.MaxS {
		order = prim.LtS
	}
	less := s.integer64(order, a, b).lo
	if op == prim.MaxU || op == prim.MaxS {
		a, b = b, a
	}
	return s.byHalves(prim.U64, a, b, func(yes, no vec) vec { return s.pick(less, yes, no) })
}

func (s *selector) shift64(op prim.Op, a halves, count vec) halves {
	if bits, ok := s.isConstant(count); ok {
		return s.shift64By(op, a, uint8(bits&63))
	}
	if op == prim.Sar { // AVX2 has none: invert a negative value, shift in zeros, and invert it back
		sign := s.shift(x86.VSar, a.hi, 31)
		shifted := s.shift64(prim.Shr, halves{s.xor(a.lo, sign), s.xor(a.hi, sign)}, count)
		return halves{s.xor(shifted.lo, sign), s.xor(shifted.hi, sign)}
	}
	counts := halves{s.and(count, s.constant(63)), s.constant(0)}
	return s.each(prim.U64, func(a, count, _ vec) vec { return s.ordered(vectorShifts[op][1].Wide(), a, count) }, a, counts)
}

func (s *selector) shift64By(op prim.Op, a halves, count uint8) halves {
	by := func(op prim.Op, v vec, count uint8) vec {
		if zero := s.constant(0); v == zero || count == 32 && op != prim.Sar {
			return zero
		}
		return s.shift(vectorShifts[op][0], v, count)
	}
	switch {
	case op == prim.Shl && count < 32:
		return halves{by(op, a.lo, count), s.or(by(op, a.hi, count), by(prim.Shr, a.lo, 32-count))}
	case op == prim.Shl:
		return halves{s.constant(0), by(op, a.lo, count-32)}
	case count < 32:
		return halves{s.or(by(prim.Shr, a.lo, count), by(prim.Shl, a.hi, 32-count)), by(op, a.hi, count)}
	}
	return halves{by(op, a.hi, count-32), by(op, a.hi, 32)}
}
