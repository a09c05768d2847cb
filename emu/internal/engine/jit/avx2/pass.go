package avx2

import (
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// The last vector register is never allocated, for sequences that need one of their own. A masked
// pass keeps each way's mask below it.
const spareVector x86.Reg = 15

// live is one way's copy of a vector.
type live struct {
	reg    x86.Reg
	inReg  bool
	home   x86.Operand // memory that holds it, if any
	spill  bool        // home is a spill slot
	next   int32       // its next use, or 0
	pinned bool        // by the instruction being generated
}

// pass generates the body of the lane loop. When registers run out it gives up the one whose next use
// is furthest away.
type pass struct {
	*loop
	masked  bool
	values  []live
	holders []*live       // by register
	slots   []x86.Operand // free spill slots
	freed   []x86.Operand // those that the instruction being generated still reads
	way     int
	// Uses are numbered in order, from 1. This leads from each to the next of the same value.
	following []int32
}

func (l *loop) pass(masked bool) {
	p := &l.passCode
	p.loop, p.masked, p.slots = l, masked, p.slots[:0]
	p.values, p.holders = block.Zeroed(p.values, ways*len(l.graph.nodes)), block.Zeroed(p.holders, int(spareVector))
	if masked {
		p.holders = p.holders[:spareVector-ways]
		for p.way = range ways {
			p.laneSigns(p.activeReg(), p.byteOf(l.mask))
		}
	}
	for v, n := range l.graph.nodes {
		for p.way = range ways {
			if n.form == formRow {
				p.live(vec(v)).home = p.inRow(p.row(int(n.bits)))
			} else if n.form < formRow {
				p.live(vec(v)).home = l.homes[v]
			}
		}
	}
	p.findUses()
	for _, t := range p.order {
		for p.way = range ways {
			if t.node != 0 {
				p.sink(t)
			} else {
				p.compute(t.value)
			}
			p.slots, p.freed = append(p.slots, p.freed...), p.freed[:0]
		}
	}
}

func (p *pass) findUses() {
	use := int32(len(p.order) * ways * len(node{}.args))
	p.following = block.Zeroed(p.following, int(use)+1)
	for _, t := range slices.Backward(p.order) {
		for p.way = ways - 1; p.way >= 0; p.way-- {
			for _, arg := range p.inputs(t) {
				v := p.live(arg)
				p.following[use], v.next = v.next, use
				use--
			}
		}
	}
}

func (p *pass) inputs(t task) [3]vec {
	if t.node != 0 {
		return [3]vec{t.value}
	}
	return p.graph.nodes[t.value].args
}

// live returns this way's copy of a vector. The ways share the uniform ones.
func (p *pass) live(v vec) *live {
	if p.graph.nodes[v].form < formRow {
		return &p.values[int(v)*ways]
	}
	return &p.values[int(v)*ways+p.way]
}

func (p *pass) activeReg() x86.Reg { return spareVector - 1 - x86.Reg(p.way) }

func (p *pass) inRow(row x86.Operand) x86.Operand {
	return row.Plus(p.way*vectorBytes).Indexed(laneReg, 4)
}

func (p *pass) byteOf(mask x86.Operand) x86.Operand { return mask.Plus(p.way).Indexed(chunkReg, 1) }

// rowOf returns this way's part of the register that a GetV or SetV node names.
func (p *pass) rowOf(n *prim.Node) x86.Operand {
	if n.Index() == 0 {
		return p.inRow(p.row(int(n.Imm)))
	}
	p.into(x86.RAX, n.Index())
	p.Group(x86.Shl, x86.RAX.Direct(), 8)
	p.Op(x86.Add.Wide(), x86.RAX, rowsReg.Direct())
	return p.inRow(x86.RAX.At(int(n.Imm) * rowBytes))
}

func (p *pass) allocate(v *live) x86.Reg {
	best := -1
	for r, holder := range p.holders {
		if holder == nil {
			best = r
			break
		}
		if !holder.pinned && (best < 0 || holder.next > p.holders[best].next) {
			best = r
		}
	}
	if victim := p.holders[best]; victim != nil {
		if !victim.home.Valid() {
			victim.home, victim.spill = p.slot(), true
			p.Op(x86.VStore, victim.reg, victim.home)
		}
		victim.inReg = false
	}
	p.holders[best], v.reg, v.inReg = v, x86.Reg(best), true
	return v.reg
}

func (p *pass) slot() x86.Operand {
	last := len(p.slots) - 1
	if last < 0 {
		return p.reserve(vectorBytes)
	}
	slot := p.slots[last]
	p.slots = p.slots[:last]
	return slot
}

func (p *pass) register(v *live) x86.Reg {
	if v.pinned = true; !v.inReg {
		p.Op(x86.VLoad, p.allocate(v), v.home)
	}
	return v.reg
}

// operand leaves a value in memory if it is there.
func (p *pass) operand(v *live) x86.Operand {
	if v.pinned = true; v.inReg {
		return v.reg.Direct()
	}
	return v.home
}

// used crosses off one use of each value, and frees those that have no more. They stay pinned.
func (p *pass) used(values ...*live) {
	for _, v := range values {
		if v.next = p.following[v.next]; v.next != 0 {
			continue
		}
		if v.inReg {
			p.holders[v.reg], v.inReg = nil, false
		}
		if v.spill {
			p.freed = append(p.freed, v.home)
		}
	}
}

// result finds a register for out, which may be that of an argument in its last use.
func (p *pass) result(out *live, args ...*live) x86.Reg {
	p.used(args...)
	for _, v := range args {
		v.pinned = false
	}
	return p.allocate(out)
}

func (p *pass) compute(v vec) {
	n, out := &p.graph.nodes[v], p.live(v)
	a, b, c := p.live(n.args[0]), p.live(n.args[1]), p.live(n.args[2])
	var imm []byte
	if n.hasImm {
		imm = []byte{n.imm}
	}
	switch n.form {
	case formUnary:
		from := p.operand(a)
		p.Op(n.op, p.result(out, a), from, imm...)
	case formBinary:
		if n.commutative && !a.inReg && b.inReg {
			a, b = b, a
		}
		left := p.register(a)
		right := p.operand(b)
		p.Op3(n.op, p.result(out, a, b), left, right, imm...)
	case formShift:
		from := p.register(a)
		p.Group2(n.op, p.result(out, a), from.Direct(), n.imm)
	case formToHalf:
		from := p.register(a)
		p.Op(x86.VStoreHalf, from, p.result(out, a).Direct(), n.imm)
	case formBlend:
		no, condition := p.register(a), p.register(c)
		yes := p.operand(b)
		p.Op3(x86.VBlendBySign, p.result(out, a, b, c), no, yes, byte(condition)<<4)
	case formMulAdd:
		left := p.register(a)
		p.Op(x86.VLoad, spareVector, p.operand(c))
		p.Op3(n.op, spareVector, left, p.operand(b))
		p.Op(x86.VLoad, p.result(out, a, b, c), spareVector.Direct())
	default:
		p.leaf(v, p.allocate(out))
	}
}

// leaf computes a vector that differs between passes, and is in no row.
func (p *pass) leaf(v vec, r x86.Reg) {
	switch n := &p.graph.nodes[v]; n.form {
	case formRowAt:
		p.Op(x86.VLoad, r, p.rowOf(&p.Program[n.bits]))
	case formLaneSign:
		p.laneSigns(r, p.byteOf(p.homes[v]))
	case formLane:
		p.Op(x86.VFromGPR, r, laneReg.Direct())
		p.Op(x86.VBroadcast, r, r.Direct())
		p.Op3(x86.VAdd, r, r, p.vector(func(i uint32) uint32 { return uint32(p.way*chunkLanes) + i }))
	}
}

func (p *pass) sink(t task) {
	n, v := &p.Program[t.node], p.live(t.value)
	r := p.register(v)
	if n.Op == prim.Ballot {
		// A store of this byte alone would stall the load of the whole mask.
		p.Op(x86.VSigns, x86.RAX, r.Direct())
		p.shiftLeft(x86.RAX, uint8(p.way*chunkLanes))
		p.Op3(x86.ShlBy.Wide(), x86.RAX, laneReg, x86.RAX.Direct())
		p.Op(x86.OrInto.Wide(), x86.RAX, p.places[t.node])
	} else {
		p.storeRow(n, r)
	}
	p.used(v)
	v.pinned = false
}

func (p *pass) storeRow(n *prim.Node, r x86.Reg) {
	// What is still to be computed from the row's old value must not lose it.
	if old := p.graph.find(node{form: formRow, bits: n.Imm}); old != 0 && n.Index() == 0 && p.live(old).next != 0 {
		if v := p.live(old); !v.spill {
			p.register(v)
			v.home, v.pinned = x86.Operand{}, false
		}
	}
	row := p.rowOf(n)
	if p.masked && n.Imm < block.FirstTempRow {
		p.Op(x86.VLoad, spareVector, row)
		p.Op3(x86.VBlendBySign, spareVector, spareVector, r.Direct(), byte(p.activeReg())<<4)
		r = spareVector
	}
	p.Op(x86.VStore, r, row)
}
