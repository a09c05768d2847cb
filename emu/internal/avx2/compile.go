package avx2

import (
	"encoding/binary"

	"github.com/gpuweb/gpuweb/emu/internal/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/block"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/jit"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// compiler generates one block, and any shared routines that it is the first to need.
type compiler struct {
	*x86.Assembler
	backend   *backend
	block     *block.Block
	later     []func() // code off the usual path, which follows the block
	constants map[[chunkLanes]uint32]x86.Label
	pool      [][chunkLanes]uint32
	routines  map[routine]x86.Label
	mxcsr     uint32 // as the code so far has left it; 0 if unknown
}

func (b *backend) Compile(plan *block.Block) (entry uintptr, err error) {
	c := &compiler{
		Assembler: &x86.Assembler{Origin: b.arena.next()}, backend: b, block: plan,
		constants: map[[chunkLanes]uint32]x86.Label{}, routines: map[routine]x86.Label{},
	}
	start := c.Here()
	c.Immediate(x86.Sub.Wide(), budgetReg.Direct(), int32(len(plan.Instructions)))
	c.JumpIf(x86.Below, c.exitBefore(0, b.exits[jit.OutOfBudget]))
	for _, step := range plan.Steps {
		switch step := step.(type) {
		case *block.Stage:
			c.stage(step)
		case *block.Guard:
			c.jumpIfSet(step.Failed, c.exitBefore(step.At, b.exits[jit.Unusual]))
		case *block.Transfer:
			c.transfer(step)
		}
	}
	c.goOn(start)
	for i := 0; i < len(c.later); i++ { //nolint:intrange // it grows meanwhile
		c.later[i]()
	}
	c.placeConstants()
	if err := b.arena.install(c.Finish()); err != nil {
		return 0, err
	}
	for r, label := range c.routines {
		b.routines[r] = c.Address(label)
	}
	return c.Origin, nil
}

// aside returns the label of code that is placed after the block.
func (c *compiler) aside(generate func()) x86.Label {
	label := c.NewLabel()
	c.later = append(c.later, func() {
		c.Place(label)
		generate()
	})
	return label
}

// exitBefore returns a way out that stops short of one of the block's instructions.
func (c *compiler) exitBefore(instruction int, exit uintptr) x86.Label {
	return c.aside(func() {
		c.Immediate(x86.Add.Wide(), budgetReg.Direct(), int32(len(c.block.Instructions)-instruction))
		c.Constant(x86.RDX, c.block.Instructions[instruction].Context.PC)
		c.Jump(c.Extern(exit))
	})
}

func (c *compiler) load(r x86.Reg, s block.Scalar) {
	if s.Constant() {
		c.Constant(r, s.Bits)
	} else {
		c.Op(sized(x86.Load, s.Type), r, scalarAt(s.Register))
	}
}

func sized(op x86.Opcode, t prim.Type) x86.Opcode {
	if t == prim.U64 {
		return op.Wide()
	}
	return op
}

func (c *compiler) jumpIfSet(s block.Scalar, to x86.Label) {
	c.load(x86.RAX, s)
	c.Op(x86.Test.Wide(), x86.RAX, x86.RAX.Direct())
	c.JumpIf(x86.NotEqual, to)
}

// goOn ends the block.
func (c *compiler) goOn(start x86.Label) {
	b := c.block
	if b.State != engine.Running {
		c.Constant(x86.RAX, uint64(b.State))
		c.Op(x86.Store8, x86.RAX, waveReg.At(jit.WaveState))
	}
	if !b.Condition.Constant() {
		taken := c.NewLabel()
		c.jumpIfSet(b.Condition, taken)
		c.jump(block.Scalar{Bits: b.Otherwise}, start)
		c.Place(taken)
	}
	c.jump(b.Target, start)
}

func (c *compiler) jump(target block.Scalar, start x86.Label) {
	code, leave := c.backend.Env.Code, c.Extern(c.backend.exits[jit.Leave])
	first, entries := c.block.Instructions[0].Context, uint64(c.backend.Entries(c.block))
	if entries != 0 && target == (block.Scalar{Bits: first.PC}) && c.block.Mode == first.Mode {
		c.Jump(start)
		return
	}
	c.load(x86.RDX, target)
	switch slot, inCode := code.Slot(target.Bits); {
	case entries == 0 || target.Constant() && !inCode:
		c.Jump(leave)
	case target.Constant():
		c.Constant(x86.RAX, entries+8*uint64(slot))
		c.Group(x86.JumpTo, x86.RAX.At(0))
	default:
		c.Constant(x86.RCX, -code.Base)
		c.Op(x86.Add.Wide(), x86.RCX, x86.RDX.Direct())
		c.Constant(x86.RAX, uint64(len(code.Bytes)))
		c.Op(x86.Cmp.Wide(), x86.RCX, x86.RAX.Direct())
		c.JumpIf(x86.AboveOrEqual, leave)
		c.Constant(x86.RAX, 3)
		c.Op(x86.Test, x86.RAX, x86.RCX.Direct())
		c.JumpIf(x86.NotEqual, leave)
		c.Constant(x86.RAX, entries)
		c.Group(x86.JumpTo, x86.RAX.At(0).Indexed(x86.RCX, 2))
	}
}

// setMXCSR changes the register only if it differs, which is slow and, in most kernels, rare.
func (c *compiler) setMXCSR(mxcsr uint32) {
	if c.mxcsr == mxcsr {
		return
	}
	done := c.NewLabel()
	c.Immediate(x86.Cmp, frameReg.At(0), int32(mxcsr))
	c.JumpIf(x86.NotEqual, c.aside(func() {
		c.StoreConstant(frameReg.At(0), mxcsr)
		c.Group(x86.LoadMXCSR, frameReg.At(0))
		c.Jump(done)
	}))
	c.Place(done)
	c.mxcsr = mxcsr
}

// vector returns a constant whose dwords are a function of their place.
func (c *compiler) vector(dword func(i uint32) uint32) x86.Operand {
	var v [chunkLanes]uint32
	for i := range v {
		v[i] = dword(uint32(i))
	}
	label, ok := c.constants[v]
	if !ok {
		label = c.NewLabel()
		c.constants[v], c.pool = label, append(c.pool, v)
	}
	return label.Data()
}

func (c *compiler) placeConstants() {
	c.Align(vectorBytes)
	for _, v := range c.pool {
		c.Place(c.constants[v])
		for _, dword := range v {
			c.Bytes(binary.LittleEndian.AppendUint32(make([]byte, 0, 4), dword)...)
		}
	}
}

// laneSigns sets each dword's sign to its bit of a byte in memory. The other bits are left over.
func (c *compiler) laneSigns(to x86.Reg, maskByte x86.Operand) {
	c.Op(x86.VBroadcast8, to, maskByte)
	c.Op3(x86.VShlBy, to, to, c.vector(func(i uint32) uint32 { return 31 - i }))
}
