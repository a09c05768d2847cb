package avx2

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// The vector registers of an index scan.
const (
	least x86.Reg = iota
	greatest
	anyBits
	notRuns   // not 0 if some eight lanes are not adjacent
	notSplats // not 0 if some eight lanes are not equal
	flaws     // not 0 if the upper halves differ, or an index is misaligned
	firstLow
	firstHigh
	indices
	difference
	active
	steps
)

func (c *compiler) splat(dword uint32) x86.Operand {
	return c.vector(func(uint32) uint32 { return dword })
}

// scanIndices fills the pattern at patternReg. It clears the zero flag if no pattern describes the lanes.
func (c *compiler) scanIndices(f block.Form) {
	sparse, scattered, bounds := c.NewLabel(), c.NewLabel(), c.NewLabel()
	c.Op(x86.TrailingZeros.Wide(), x86.RDX, maskReg.Direct())
	c.Op(x86.VBroadcast, firstLow, indexReg.At(0).Indexed(x86.RDX, 4))
	if f.Wide {
		c.Op(x86.VBroadcast, firstHigh, dataReg.At(0).Indexed(x86.RDX, 4))
		c.Op(x86.Load, x86.RAX, dataReg.At(0).Indexed(x86.RDX, 4))
		c.shiftLeft(x86.RAX, 32)
		c.Op(x86.Store.Wide(), x86.RAX, patternReg.At(jit.PatternHigh))
	}
	c.clearVectors(flaws)
	c.Immediate(x86.Cmp.Wide(), maskReg.Direct(), -1)
	c.JumpIf(x86.NotEqual, sparse)

	for at := 0; at < rowBytes && f.Wide; at += vectorBytes {
		c.Op3(x86.VXor, difference, firstHigh, dataReg.At(at))
		c.gather(x86.VOr, flaws, difference)
	}
	if f.Step() != 0 {
		c.scanOneRun(f, scattered)
	}
	c.Place(scattered)
	c.scanFull(f)
	c.Place(bounds)
	c.storeBounds(f)

	c.Place(sparse)
	c.scanSparse(f)
	c.Jump(bounds)
}

func (c *compiler) clearVectors(registers ...x86.Reg) {
	for _, r := range registers {
		c.Op3(x86.VXor, r, r, r.Direct())
	}
}

func (c *compiler) gather(op x86.Opcode, into, from x86.Reg) { c.Op3(op, into, into, from.Direct()) }

// endScan takes what any index has set.
func (c *compiler) endScan(f block.Form, bits x86.Reg) {
	if f.Misaligned() != 0 {
		c.Op3(x86.VAnd, difference, bits, c.splat(f.Misaligned()))
		c.gather(x86.VOr, flaws, difference)
	}
	c.Op(x86.VTest, flaws, flaws.Direct())
	c.Return()
}

// scanOneRun settles the commonest case, all 64 lanes adjacent, without looking for bounds.
func (c *compiler) scanOneRun(f block.Form, otherwise x86.Label) {
	span := (prim.Lanes - 1) * f.Step()
	c.Op(x86.LoadSigned32, x86.RAX, indexReg.At(0))
	c.Op(x86.LoadSigned32, x86.RCX, indexReg.At(rowBytes-4))
	c.Op(x86.Sub.Wide(), x86.RCX, x86.RAX.Direct())
	c.Immediate(x86.Cmp.Wide(), x86.RCX.Direct(), int32(span))
	c.JumpIf(x86.NotEqual, otherwise)
	c.Op3(x86.VAdd, indices, firstLow, c.vector(func(i uint32) uint32 { return i * f.Step() }))
	c.Op(x86.VLoad, steps, c.splat(chunkLanes*f.Step()))
	c.Op3(x86.VXor, notRuns, indices, indexReg.At(0))
	for at := vectorBytes; at < rowBytes; at += vectorBytes {
		c.gather(x86.VAdd, indices, steps)
		c.Op3(x86.VXor, difference, indices, indexReg.At(at))
		c.gather(x86.VOr, notRuns, difference)
	}
	c.Op(x86.VTest, notRuns, notRuns.Direct())
	c.JumpIf(x86.NotEqual, otherwise)
	c.Op(x86.Store.Wide(), x86.RAX, patternReg.At(jit.PatternLow))
	c.Op(x86.Store.Wide(), x86.RCX, patternReg.At(jit.PatternSpan))
	c.StoreConstant(patternReg.At(jit.PatternShape), jit.ShapeRuns)
	c.endScan(f, firstLow)
}

func (c *compiler) startBounds() {
	for _, r := range []x86.Reg{least, greatest, anyBits} {
		c.Op(x86.VLoad, r, firstLow.Direct())
	}
}

func (c *compiler) widenBounds(f block.Form) {
	c.gather(x86.VMinS, least, indices)
	c.gather(x86.VMaxS, greatest, indices)
	if f.Misaligned() != 0 || f.Size > 4 {
		c.gather(x86.VOr, anyBits, indices)
	}
}

func (c *compiler) scanFull(f block.Form) {
	c.startBounds()
	c.clearVectors(notRuns, notSplats)
	c.Op(x86.VLoad, steps, c.vector(func(i uint32) uint32 { return i * f.Step() }))
	for at := 0; at < rowBytes; at += vectorBytes {
		c.Op(x86.VLoad, indices, indexReg.At(at))
		if c.widenBounds(f); f.Size <= 4 {
			c.Op(x86.VBroadcast, difference, indexReg.At(at))
			c.Op3(x86.VSub, difference, indices, difference.Direct())
			c.gather(x86.VOr, notSplats, difference)
			c.gather(x86.VXor, difference, steps)
			c.gather(x86.VOr, notRuns, difference)
		}
	}
	c.Constant(x86.RAX, jit.ShapeDense)
	shapeIfClear := func(shape uint64, v x86.Reg, bits x86.Operand) {
		c.Constant(x86.RCX, shape)
		c.Op(x86.VTest, v, bits)
		c.Op(x86.Equal.Move(), x86.RAX, x86.RCX.Direct())
	}
	if f.Size > 4 {
		shapeIfClear(jit.ShapeApart, anyBits, c.splat(uint32(f.Size-1)>>f.Shift))
	} else {
		shapeIfClear(jit.ShapeRuns, notRuns, notRuns.Direct())
		shapeIfClear(jit.ShapeSplats, notSplats, notSplats.Direct())
	}
	c.Op(x86.Store, x86.RAX, patternReg.At(jit.PatternShape))
}

// scanSparse lets the idle lanes pass for the first active one, which it takes in RDX. It goes from
// that lane's vector to the last active one's.
func (c *compiler) scanSparse(f block.Form) {
	const lane, left, runs = x86.RDX, x86.RCX, regionReg
	c.startBounds()
	c.Constant(runs, 0)
	c.Immediate(x86.And, lane.Direct(), -chunkLanes)
	c.Op3(x86.ShrBy.Wide(), left, lane, maskReg.Direct())
	top := c.Here()
	c.Op(x86.VFromGPR, active, left.Direct())
	c.laneSigns(active, active.Direct())
	c.Op3(x86.VBlendBySign, indices, firstLow, indexReg.At(0).Indexed(lane, 4), byte(active)<<4)
	c.widenBounds(f)
	if f.Wide {
		c.Op3(x86.VBlendBySign, difference, firstHigh, dataReg.At(0).Indexed(lane, 4), byte(active)<<4)
		c.gather(x86.VXor, difference, firstHigh)
		c.gather(x86.VOr, flaws, difference)
	}
	if f.Step() != 0 {
		c.Op(x86.VBroadcast, difference, indexReg.At(0).Indexed(lane, 4))
		c.Op3(x86.VAdd, difference, difference, c.vector(func(i uint32) uint32 { return i * f.Step() }))
		c.gather(x86.VEqual, difference, indices)
		c.gather(x86.VAnd, difference, active)
		c.Op(x86.VSigns, x86.RAX, difference.Direct())
		c.Immediate(x86.Add, x86.RAX.Direct(), 1) // which carries only if all eight are
		c.Group(x86.Shr, x86.RAX.Direct(), chunkLanes)
		c.Op3(x86.ShlBy.Wide(), x86.RAX, lane, x86.RAX.Direct())
		c.Op(x86.Or.Wide(), runs, x86.RAX.Direct())
	}
	c.Immediate(x86.Add, lane.Direct(), chunkLanes)
	c.Group(x86.Shr.Wide(), left.Direct(), chunkLanes)
	c.JumpIf(x86.NotEqual, top)
	c.Op(x86.Store.Wide(), runs, patternReg.At(jit.PatternRuns))
	c.StoreConstant(patternReg.At(jit.PatternShape), jit.ShapeSparse)
}

// storeBounds reduces both at once: the least of the inverted greatest values is the greatest, inverted.
func (c *compiler) storeBounds(f block.Form) {
	const lowHalves, highHalves, swapHalves, swapPairs = 0x20, 0x31, 0x4e, 0xb1
	c.Op3(x86.VXor, greatest, greatest, c.splat(1<<32-1))
	c.Op3(x86.VPermute128, difference, least, greatest.Direct(), lowHalves)
	c.Op3(x86.VPermute128, least, least, greatest.Direct(), highHalves)
	c.gather(x86.VMinS, least, difference)
	for _, order := range []byte{swapHalves, swapPairs} {
		c.Op(x86.VShuffle, difference, least.Direct(), order)
		c.gather(x86.VMinS, least, difference)
	}
	c.Op(x86.VToGPR, least, x86.RAX.Direct())
	c.Op(x86.VStoreHalfOf, least, greatest.Direct(), 1)
	c.Op(x86.VToGPR, greatest, x86.RCX.Direct())
	c.Op(x86.LoadSigned32, x86.RAX, x86.RAX.Direct())
	c.Op(x86.Store.Wide(), x86.RAX, patternReg.At(jit.PatternLow))
	c.Immediate(x86.Xor, x86.RCX.Direct(), -1)
	c.Op(x86.Sub, x86.RCX, x86.RAX.Direct())
	c.Op(x86.Store.Wide(), x86.RCX, patternReg.At(jit.PatternSpan))
	c.JumpIf(x86.Sign, c.aside(c.Return)) // past jit.MaxSpan
	c.endScan(f, anyBits)
}
