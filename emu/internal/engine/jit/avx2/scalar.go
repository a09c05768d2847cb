package avx2

import (
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// stageCode generates a stage. Uniform values live, zero-extended, in the general registers that the
// lane loop leaves alone, or in the frame when those run out.
type stageCode struct {
	*compiler
	*block.Stage
	places  []x86.Operand
	uses    []int32 // those still to come
	free    []x86.Reg
	scratch int // bytes of the frame's that are taken

	writes    []write
	lastReads [block.FirstTempScalar]prim.ID // by register
	lastRead  prim.ID                        // of any
	loop      loop

	shape  block.Shape
	inputs []prim.ID
	shared bool // the loop being generated is a routine
}

// write is a SetS node, and the node after which it can be done.
type write struct{ after, node prim.ID }

func (c *compiler) stage(stage *block.Stage) {
	s := &c.stageCode
	s.compiler, s.Stage, s.scratch, s.lastRead = c, stage, 0, 0
	s.places, s.uses = block.Zeroed(s.places, len(stage.Program)), block.Zeroed(s.uses, len(stage.Program))
	s.free = append(s.free[:0], x86.RDI, x86.R8, x86.R9, x86.R10, x86.R11, x86.R14)
	clear(s.lastReads[:])
	for id := range stage.Program {
		n := &stage.Program[id]
		for _, arg := range n.Args {
			s.uses[arg]++
		}
		if n.Op == prim.GetS {
			s.noteRead(prim.ID(id), n)
		}
	}
	s.uniformNodes(false)
	if stage.Mask != 0 {
		s.lanes()
		s.uniformNodes(true)
	}
}

// noteRead leaves out the temporary registers, as no stage reads one that it writes.
func (s *stageCode) noteRead(id prim.ID, n *prim.Node) {
	first, end := min(int(n.Imm), len(s.lastReads)), min(int(n.Imm)+int(n.Type.Bits()/32), len(s.lastReads))
	if s.lastRead = id; n.Index() != 0 {
		first, end = 0, len(s.lastReads)
	}
	for register := first; register < end; register++ {
		s.lastReads[register] = id
	}
}

// reserve takes a part of the frame. The bound on a stage's nodes keeps it inside.
func (s *stageCode) reserve(size int) x86.Operand {
	s.scratch = (s.scratch+size-1)/size*size + size
	return frameReg.At(jit.FrameScratch + s.scratch - size)
}

// uniformNodes writes each result back as soon as nothing will read the old value, to free its register.
func (s *stageCode) uniformNodes(late bool) {
	writes := s.writes[:0]
	for id := range s.Program {
		if n := &s.Program[id]; n.Op == prim.SetS && s.Late[id] == late {
			writes = append(writes, write{max(n.Args[0], n.Args[1], s.lastReadOf(n)), prim.ID(id)})
		}
	}
	slices.SortStableFunc(writes, func(a, b write) int { return int(a.after - b.after) })
	s.writes = writes
	for id := prim.ID(1); int(id) < len(s.Program); id++ {
		if n := &s.Program[id]; !n.Varying && !n.Op.IsEffect() && n.Op != prim.Const && s.Late[id] == late {
			s.uniform(id, n)
		}
		for ; len(writes) > 0 && writes[0].after == id; writes = writes[1:] {
			s.setScalar(&s.Program[writes[0].node])
		}
	}
}

func (s *stageCode) lastReadOf(write *prim.Node) prim.ID {
	switch {
	case write.Index() != 0:
		return s.lastRead
	case write.Imm >= block.FirstTempScalar:
		return 0
	}
	return max(s.lastReads[write.Imm], s.lastReads[write.Imm+uint64(write.From.Bits()/64)])
}

func (s *stageCode) constant(id prim.ID) (bits uint64, ok bool) {
	return s.Program[id].Imm, s.Program[id].Op == prim.Const
}

// operand returns where a value is. A constant is put in spare first.
func (s *stageCode) operand(id prim.ID, spare x86.Reg) x86.Operand {
	if bits, ok := s.constant(id); ok {
		s.Constant(spare, bits)
		return spare.Direct()
	}
	return s.places[id]
}

// into copies a value to a register, and leaves the flags alone.
func (s *stageCode) into(r x86.Reg, id prim.ID) {
	if o := s.operand(id, r); o != r.Direct() {
		s.Op(x86.Load.Wide(), r, o)
	}
}

// inRegister returns the register that holds a value: its own, or spare.
func (s *stageCode) inRegister(id prim.ID, spare x86.Reg) x86.Reg {
	if r, ok := s.places[id].Register(); ok {
		return r
	}
	s.into(spare, id)
	return spare
}

func (s *stageCode) release(args ...prim.ID) {
	for _, id := range args {
		s.uses[id]--
		if r, ok := s.places[id].Register(); ok && s.uses[id] == 0 {
			s.free = append(s.free, r)
		}
	}
}

// takeRegister returns RAX if there is no other.
func (s *stageCode) takeRegister() x86.Reg {
	last := len(s.free) - 1
	if last < 0 {
		return x86.RAX
	}
	r := s.free[last]
	s.free = s.free[:last]
	return r
}

// settle leaves a value in the register that was taken for it, or in the frame.
func (s *stageCode) settle(id prim.ID, r x86.Reg) {
	if s.places[id] = r.Direct(); r == x86.RAX {
		s.places[id] = s.reserve(8)
		s.Op(x86.Store.Wide(), r, s.places[id])
	}
}

func (s *stageCode) uniform(id prim.ID, n *prim.Node) {
	// A ballot has a register already. Taking another's before the arguments give up theirs keeps them apart.
	r, taken := s.places[id].Register()
	if !taken {
		r = s.takeRegister()
	}
	s.compute(r, id, n)
	s.release(n.Args[:]...)
	s.settle(id, r)
}

func (s *stageCode) scalarRegister(n *prim.Node) x86.Operand {
	if n.Index() == 0 {
		return scalarAt(int(n.Imm))
	}
	return scalarAt(int(n.Imm)).Indexed(s.inRegister(n.Index(), x86.RCX), 4)
}

func (s *stageCode) setScalar(n *prim.Node) {
	to := s.scalarRegister(n)
	if bits, ok := s.constant(n.Args[0]); ok && n.From == prim.U32 {
		s.StoreConstant(to, uint32(bits))
	} else {
		s.Op(sized(x86.Store, n.From), s.inRegister(n.Args[0], x86.RAX), to)
	}
	s.release(n.Args[:]...)
}

// combine applies Add, Sub, And, Or, Xor or Cmp to a register and a value.
func (s *stageCode) combine(op x86.Opcode, t prim.Type, r x86.Reg, id prim.ID) {
	if bits, ok := s.constant(id); ok && (t != prim.U64 || int64(bits) == int64(int32(bits))) {
		s.Immediate(sized(op, t), r.Direct(), int32(bits))
	} else {
		s.Op(sized(op, t), r, s.operand(id, x86.RCX))
	}
}

var (
	scalarArithmetic = map[prim.Op]x86.Opcode{prim.Add: x86.Add, prim.Sub: x86.Sub, prim.And: x86.And, prim.Or: x86.Or, prim.Xor: x86.Xor}
	scalarShifts     = map[prim.Op][2]x86.Opcode{prim.Shl: {x86.Shl, x86.ShlBy}, prim.Shr: {x86.Shr, x86.ShrBy}, prim.Sar: {x86.Sar, x86.SarBy}}
	// For a minimum or maximum, when the second argument wins.
	scalarConditions = map[prim.Op]x86.Condition{
		prim.Eq: x86.Equal, prim.LtU: x86.Below, prim.LtS: x86.Less,
		prim.MinU: x86.Above, prim.MinS: x86.Greater, prim.MaxU: x86.Below, prim.MaxS: x86.Less,
	}
)

// compute puts a node's value in r, with RCX and RDX to spare.
func (s *stageCode) compute(r x86.Reg, id prim.ID, n *prim.Node) {
	a, b := n.Args[0], n.Args[1]
	switch n.Op {
	case prim.GetS:
		s.Op(sized(x86.Load, n.Type), r, s.scalarRegister(n))
	case prim.ReadLane:
		s.into(x86.RCX, b)
		s.Immediate(x86.And, x86.RCX.Direct(), prim.Lanes-1)
		s.Op(x86.Load, r, rowAt(int(s.Program[a].Imm)).Indexed(x86.RCX, 4))
	case prim.Ballot: // the loop has gathered its bits there
		s.into(r, id)
		s.combine(x86.And, prim.U64, r, b)
	case prim.Add, prim.Sub, prim.And, prim.Or, prim.Xor:
		s.into(r, a)
		s.combine(scalarArithmetic[n.Op], n.Type, r, b)
	case prim.Mul, prim.MulHiU, prim.MulHiS:
		s.multiply(r, n)
	case prim.Shl, prim.Shr, prim.Sar:
		s.shift(r, n)
	case prim.MinU, prim.MinS, prim.MaxU, prim.MaxS:
		s.into(r, a)
		other := s.operand(b, x86.RCX)
		s.Op(sized(x86.Cmp, n.Type), r, other)
		s.Op(scalarConditions[n.Op].Move().Wide(), r, other)
	case prim.Eq, prim.LtU, prim.LtS:
		s.combine(x86.Cmp, n.From, s.inRegister(a, x86.RDX), b)
		s.Constant(x86.RAX, 0)
		s.Group(scalarConditions[n.Op].Set(), x86.RAX.Direct())
		s.Op(x86.Load, r, x86.RAX.Direct())
	case prim.Select:
		s.pick(r, n)
	case prim.PopCount:
		s.Op(x86.PopCount, r, s.places[a])
	case prim.LeadingZeros:
		s.Op(x86.LeadingZeros, r, s.places[a])
	case prim.Lo:
		s.Op(x86.Load, r, s.places[a])
	case prim.Hi:
		s.into(r, a)
		s.Group(x86.Shr.Wide(), r.Direct(), 32)
	case prim.Pair:
		s.pair(r, a, b)
	}
}

func (s *stageCode) multiply(r x86.Reg, n *prim.Node) {
	s.into(r, n.Args[0])
	s.into(x86.RCX, n.Args[1])
	if n.Op == prim.Mul {
		s.Op(sized(x86.Mul, n.Type), r, x86.RCX.Direct())
		return
	}
	if n.Op == prim.MulHiS {
		s.Op(x86.LoadSigned32, r, r.Direct())
		s.Op(x86.LoadSigned32, x86.RCX, x86.RCX.Direct())
	}
	s.Op(x86.Mul.Wide(), r, x86.RCX.Direct())
	s.Group(x86.Shr.Wide(), r.Direct(), 32)
}

func (s *stageCode) shift(r x86.Reg, n *prim.Node) {
	byConstant, byRegister := scalarShifts[n.Op][0], scalarShifts[n.Op][1]
	if count, ok := s.constant(n.Args[1]); ok {
		s.into(r, n.Args[0])
		s.Group(sized(byConstant, n.Type), r.Direct(), byte(count))
	} else {
		s.Op3(sized(byRegister, n.Type), r, s.inRegister(n.Args[1], x86.RCX), s.operand(n.Args[0], x86.RDX))
	}
}

func (s *stageCode) pick(r x86.Reg, n *prim.Node) {
	yes, yesKnown := s.constant(n.Args[1])
	no, noKnown := s.constant(n.Args[2])
	if yesKnown && noKnown && yes|no == 1 && yes != no {
		if s.into(r, n.Args[0]); no == 1 {
			s.Immediate(x86.Xor, r.Direct(), 1)
		}
		return
	}
	s.into(r, n.Args[2])
	s.Immediate(x86.Cmp, s.places[n.Args[0]], 0)
	s.Op(x86.NotEqual.Move().Wide(), r, s.operand(n.Args[1], x86.RCX))
}

func (s *stageCode) pair(r x86.Reg, low, high prim.ID) {
	if bits, ok := s.constant(high); ok && bits == 0 {
		s.into(r, low)
		return
	}
	s.into(r, high)
	s.Group(x86.Shl.Wide(), r.Direct(), 32)
	s.combine(x86.Or, prim.U64, r, low)
}
