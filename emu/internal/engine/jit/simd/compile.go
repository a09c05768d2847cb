package simd

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// A block's parameters.
const (
	waveLocal local = iota
	rowsLocal
)

// compiler generates one block. It returns the table index of the next, or an exit.
type compiler struct {
	function
	*backend
	block *block.Block
	frame code
}

func (b *backend) compile(plan *block.Block) *function {
	c := &compiler{backend: b, block: plan, frame: b.frame()}
	c.do(c.addToBudget(-len(plan.Instructions)),
		when(less.wide().of(c.budget(), const64(0)), c.exitBefore(0, jit.OutOfBudget)))
	for _, step := range plan.Steps {
		switch step := step.(type) {
		case *block.Stage:
			c.stage(step)
		case *block.Guard:
			c.do(when(c.isSet(step.Failed), c.sideExit(step.SideExit)))
		case *block.Transfer:
			c.transfer(step)
		case *block.Branch:
			taken := c.isSet(step.Condition)
			if step.OnZero {
				taken = isZero.of(taken)
			}
			c.do(when(taken, c.jump(&step.Jump)))
		}
	}
	if plan.State == engine.Running {
		c.do(c.jump(&plan.End))
	} else {
		c.do(store8.at(jit.WaveState, waveLocal.get(), const32(int(plan.State))), setPC(c.wideScalar(plan.End.Target)), const32(int(b.EndOf(plan))))
	}
	return &c.function
}

func (c *compiler) budget() code { return load64.at(jit.CallBudget, c.frame) }

func (c *compiler) addToBudget(n int) code {
	if n == 0 {
		return nil
	}
	return store64.at(jit.CallBudget, c.frame, add.wide().of(c.budget(), const64(uint64(n))))
}

func setPC(pc code) code { return store64.at(jit.WavePC, waveLocal.get(), pc) }

func (c *compiler) sideExit(r block.SideExit) code {
	return seq(store64.at(jit.CallCount, c.frame, const64(uint64(c.CountedSlot(c.block, r))<<32|uint64(r.Count))), c.exitBefore(r.At, jit.SideExit))
}

// exitBefore stops short of one of the block's instructions.
func (c *compiler) exitBefore(instruction int, why jit.Exit) code {
	instructions := c.block.Instructions
	return seq(c.addToBudget(len(instructions)-instruction), setPC(const64(instructions[instruction].Context.PC)), opReturn.of(const32(int(why))))
}

// jump returns even to the same block. That is when the host can switch to better code for it.
func (c *compiler) jump(j *block.Jump) code {
	text, entries, pc := c.Env.Code, int(c.Entries(j)), c.wideScalar(j.Target)
	start, leave := seq(c.addToBudget(len(c.block.Instructions)-j.Done), setPC(pc)), opReturn.of(const32(int(jit.Leave)))
	switch slot, inCode := text.Slot(j.Target.Bits); {
	case entries == 0 || j.Target.Constant() && !inCode:
		return seq(start, leave)
	case j.Target.Constant():
		return seq(start, opReturn.of(load.at(entries+8*slot, zero)))
	}
	offset := sub.wide().of(pc, const64(text.Base))
	return seq(start, when(isOutside(offset, const64(uint64(len(text.Bytes)))), leave), opReturn.of(load.at(entries, shl.of(wrap.of(offset), const32(1)))))
}

// place is an address and a constant offset from it.
type place struct {
	address code
	offset  int
}

func (p place) plus(bytes code) place { return place{add.of(p.address, bytes), p.offset} }
func (p place) pointer() code         { return add.of(p.address, const32(p.offset)) }
func (p place) read(load op) code     { return load.at(p.offset, p.address) }

func (p place) write(store op, v code) code { return store.at(p.offset, p.address, v) }

func (c *compiler) scalarAt(register int) place {
	if register >= block.FirstTempScalar {
		return place{c.frame, jit.FrameScalars + 4*(register-block.FirstTempScalar)}
	}
	return place{waveLocal.get(), jit.WaveScalars + 4*register}
}

func (c *compiler) rowAt(row int) place {
	if row >= block.FirstTempRow {
		return place{c.frame, jit.FrameRows + jit.RowBytes*(row-block.FirstTempRow)}
	}
	return place{rowsLocal.get(), jit.RowBytes * row}
}

func (c *compiler) wideScalar(s block.Scalar) code {
	switch s.Type {
	case prim.Void:
		return const64(s.Bits)
	case prim.U64:
		return c.scalarAt(s.Register).read(load64)
	}
	return extend.of(c.scalarAt(s.Register).read(load))
}

func (c *compiler) isSet(s block.Scalar) code { return notEqual.wide().of(c.wideScalar(s), const64(0)) }
