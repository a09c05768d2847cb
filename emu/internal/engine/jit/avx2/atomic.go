package avx2

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// The registers of one lane's atomic.
const (
	oldReg    = x86.RAX
	newReg    = x86.R11
	firstReg  = x86.R8
	secondReg = x86.R9
	spareReg  = x86.RDI
	wordReg   = x86.R10
)

// atomic goes through the lanes in order. It locks only what other threads may touch.
func (c *compiler) atomic(m *block.Move, a *block.Access) {
	done := c.NewLabel()
	if a.Space == prim.Global {
		c.Immediate(x86.Cmp, frameReg.At(jit.FrameShared), 0)
		c.JumpIf(x86.NotEqual, c.aside(func() {
			c.atomicLanes(m, a, true)
			c.Jump(done)
		}))
	}
	c.atomicLanes(m, a, false)
	c.Place(done)
}

func (c *compiler) atomicLanes(m *block.Move, a *block.Access, locked bool) {
	t, op, word := m.Node.Type, prim.AtomicOp(m.Node.Imm), wordReg.At(0)
	ofLane := func(row int) x86.Operand { return rowAt(row).Indexed(x86.RCX, 4) }
	c.Op(x86.Load.Wide(), x86.RDX, maskReg.Direct())
	c.eachBit(func() {
		c.Op(x86.LoadSigned32, wordReg, ofLane(a.Index[0]))
		c.shiftLeft(wordReg, a.Shift)
		c.Op(x86.Add.Wide(), wordReg, hostReg.Direct())
		for i, rows := range m.Data {
			r := []x86.Reg{firstReg, secondReg}[i]
			if c.Op(x86.Load, r, ofLane(rows[0])); t == prim.U64 {
				c.Op(x86.Load, spareReg, ofLane(rows[1]))
				c.shiftLeft(spareReg, 32)
				c.Op(x86.Or.Wide(), r, spareReg.Direct())
			}
		}
		if locked && op == prim.AtomicAdd {
			c.Op(x86.Load.Wide(), oldReg, firstReg.Direct())
			c.Lock()
			c.Op(sized(x86.ExchangeAdd, t), oldReg, word)
		} else {
			c.readAndUpdate(op, t, word, locked)
		}
		for _, row := range m.Into {
			c.Op(x86.Store, oldReg, ofLane(row))
			c.Group(x86.Shr.Wide(), oldReg.Direct(), 32)
		}
	})
}

func (c *compiler) readAndUpdate(op prim.AtomicOp, t prim.Type, word x86.Operand, locked bool) {
	c.Op(sized(x86.Load, t), oldReg, word)
	retry := c.Here()
	if c.atomicUpdate(op, t); !locked {
		c.Op(sized(x86.Store, t), newReg, word)
		return
	}
	// Writing what is there already would only take the cache line from the other threads.
	done := c.NewLabel()
	c.Op(sized(x86.Cmp, t), newReg, oldReg.Direct())
	c.JumpIf(x86.Equal, done)
	c.Lock()
	c.Op(sized(x86.CompareSwap, t), newReg, word)
	c.JumpIf(x86.NotEqual, retry)
	c.Place(done)
}

var (
	atomicArithmetic = map[prim.AtomicOp]x86.Opcode{
		prim.AtomicAdd: x86.Add, prim.AtomicSub: x86.Sub, prim.AtomicAnd: x86.And, prim.AtomicOr: x86.Or, prim.AtomicXor: x86.Xor,
	}
	// When the first argument replaces the old value.
	atomicConditions = map[prim.AtomicOp]x86.Condition{
		prim.AtomicMinS: x86.Greater, prim.AtomicMaxS: x86.Less, prim.AtomicMinU: x86.Above, prim.AtomicMaxU: x86.Below,
	}
)

// atomicUpdate computes newReg from oldReg and the arguments.
func (c *compiler) atomicUpdate(op prim.AtomicOp, t prim.Type) {
	do := func(op x86.Opcode, to, from x86.Reg) { c.Op(sized(op, t), to, from.Direct()) }
	switch do(x86.Load, newReg, oldReg); op {
	case prim.AtomicSwap:
		do(x86.Load, newReg, firstReg)
	case prim.AtomicReverseSub:
		do(x86.Load, newReg, firstReg)
		do(x86.Sub, newReg, oldReg)
	case prim.AtomicInc:
		c.Immediate(sized(x86.Add, t), newReg.Direct(), 1)
		c.Constant(spareReg, 0)
		do(x86.Cmp, oldReg, firstReg)
		do(x86.AboveOrEqual.Move(), newReg, spareReg)
	case prim.AtomicDec: // 0 wraps to the largest value, which covers that case too
		c.Immediate(sized(x86.Sub, t), newReg.Direct(), 1)
		do(x86.Cmp, newReg, firstReg)
		do(x86.Above.Move(), newReg, firstReg)
	case prim.AtomicMinS, prim.AtomicMaxS, prim.AtomicMinU, prim.AtomicMaxU:
		do(x86.Cmp, oldReg, firstReg)
		do(atomicConditions[op].Move(), newReg, firstReg)
	case prim.AtomicMaskOr:
		do(x86.Or, newReg, firstReg)
		do(x86.Xor, newReg, firstReg)
		do(x86.Or, newReg, secondReg)
	case prim.AtomicCompareSwap:
		do(x86.Cmp, oldReg, secondReg)
		do(x86.Equal.Move(), newReg, firstReg)
	default:
		do(atomicArithmetic[op], newReg, firstReg)
	}
}
