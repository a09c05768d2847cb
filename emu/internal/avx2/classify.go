package avx2

import (
	"github.com/gpuweb/gpuweb/emu/internal/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/jit"
)

// The vector registers of classifyOffsets.
const (
	least x86.Reg = iota
	greatest
	anyBits
	notRuns   // not 0 if some eight lanes are not adjacent
	notSplats // not 0 if some eight lanes are not equal
	otherHigh // not 0 if the high halves differ
	firstLow
	firstHigh
	offsets
	difference
	active
	steps
)

// classifyOffsets fills the pattern at patternReg. It clears the zero flag if the lanes' high halves differ.
func (c *compiler) classifyOffsets(r routine) {
	sparse, scattered, finish := c.NewLabel(), c.NewLabel(), c.NewLabel()
	c.Op(x86.Load.Wide(), x86.RCX, execAt())
	c.Op(x86.TrailingZeros.Wide(), x86.RDX, x86.RCX.Direct())
	c.Op(x86.VBroadcast, firstLow, offsetsReg.At(0).Indexed(x86.RDX, 4))
	c.Constant(x86.RAX, 0)
	if r.wide {
		c.Op(x86.VBroadcast, firstHigh, dataReg.At(0).Indexed(x86.RDX, 4))
		c.Op(x86.Load, x86.RAX, dataReg.At(0).Indexed(x86.RDX, 4))
		c.Group(x86.Shl.Wide(), x86.RAX.Direct(), 32)
	}
	c.Op(x86.Store.Wide(), x86.RAX, patternReg.At(jit.PatternHigh))
	c.clearVectors(anyBits, notRuns, notSplats, otherHigh)
	c.Immediate(x86.Cmp.Wide(), x86.RCX.Direct(), -1)
	c.JumpIf(x86.NotEqual, sparse)

	c.compareHighHalves(r)
	c.classifyOneRun(r.size, scattered)
	c.Jump(finish)
	c.Place(scattered)
	c.classifyFull(r.size)
	c.storeBounds()
	c.Jump(finish)
	c.Place(sparse)
	c.classifySparse(r.wide)
	c.storeBounds()

	c.Place(finish)
	c.Op(x86.VTest, otherHigh, otherHigh.Direct())
	c.Return()
}

func (c *compiler) clearVectors(registers ...x86.Reg) {
	for _, r := range registers {
		c.Op3(x86.VXor, r, r, r.Direct())
	}
}

func (c *compiler) gather(op x86.Opcode, into, from x86.Reg) { c.Op3(op, into, into, from.Direct()) }

func (c *compiler) compareHighHalves(r routine) {
	for at := 0; at < rowBytes && r.wide; at += vectorBytes {
		c.Op3(x86.VXor, difference, firstHigh, dataReg.At(at))
		c.gather(x86.VOr, otherHigh, difference)
	}
}

// classifyOneRun settles the commonest case, all 64 lanes adjacent, without looking for bounds.
func (c *compiler) classifyOneRun(size int, otherwise x86.Label) {
	span := (rowBytes/4 - 1) * size
	c.Op(x86.Load, x86.RAX, offsetsReg.At(0))
	c.Op(x86.Lea.Wide(), x86.RCX, x86.RAX.At(span))
	c.Op(x86.Load, x86.RDX, offsetsReg.At(rowBytes-4))
	c.Op(x86.Cmp.Wide(), x86.RCX, x86.RDX.Direct())
	c.JumpIf(x86.NotEqual, otherwise)
	for chunk := range chunks {
		c.Op3(x86.VAdd, difference, firstLow, c.vector(func(i uint32) uint32 { return (uint32(chunk*chunkLanes) + i) * uint32(size) }))
		c.Op3(x86.VXor, difference, difference, offsetsReg.At(chunk*vectorBytes))
		c.gather(x86.VOr, notRuns, difference)
	}
	c.Op(x86.VTest, notRuns, notRuns.Direct())
	c.JumpIf(x86.NotEqual, otherwise)
	c.Op(x86.Store.Wide(), x86.RAX, patternReg.At(jit.PatternLow))
	c.Immediate(x86.Or, x86.RAX.Direct(), int32(size))
	c.Op(x86.Store, x86.RAX, patternReg.At(jit.PatternAnyBits))
	c.Constant(x86.RAX, uint64(span))
	c.Op(x86.Store.Wide(), x86.RAX, patternReg.At(jit.PatternSpan))
	c.StoreConstant(patternReg.At(jit.PatternShape), jit.ShapeRuns)
}

func (c *compiler) startBounds() {
	c.Op(x86.VLoad, least, firstLow.Direct())
	c.Op(x86.VLoad, greatest, firstLow.Direct())
}

func (c *compiler) widenBounds() {
	c.gather(x86.VMinU, least, offsets)
	c.gather(x86.VMaxU, greatest, offsets)
	c.gather(x86.VOr, anyBits, offsets)
}

func (c *compiler) classifyFull(size int) {
	c.startBounds()
	c.clearVectors(notRuns)
	c.Op(x86.VLoad, steps, c.vector(func(i uint32) uint32 { return i * uint32(size) }))
	for at := 0; at < rowBytes; at += vectorBytes {
		c.Op(x86.VLoad, offsets, offsetsReg.At(at))
		c.widenBounds()
		c.Op(x86.VBroadcast, difference, offsetsReg.At(at))
		c.Op3(x86.VSub, difference, offsets, difference.Direct())
		c.gather(x86.VOr, notSplats, difference)
		c.gather(x86.VXor, difference, steps)
		c.gather(x86.VOr, notRuns, difference)
	}
	// Offsets that wrap at 32 bits only seem adjacent.
	c.Op3(x86.VMaxU, difference, greatest, c.vector(func(uint32) uint32 { return jit.NearWrap }))
	c.Op3(x86.VXor, difference, difference, c.vector(func(uint32) uint32 { return jit.NearWrap }))
	c.gather(x86.VOr, notRuns, difference)

	c.Constant(x86.RAX, jit.ShapeDense)
	for shape, differences := range []x86.Reg{jit.ShapeRuns: notRuns, jit.ShapeSplats: notSplats} {
		c.Constant(x86.RCX, uint64(shape))
		c.Op(x86.VTest, differences, differences.Direct())
		c.Op(x86.Equal.Move(), x86.RAX, x86.RCX.Direct())
	}
	c.Op(x86.Store, x86.RAX, patternReg.At(jit.PatternShape))
}

// classifySparse lets the idle lanes pass for the first active one.
func (c *compiler) classifySparse(wide bool) {
	c.startBounds()
	for chunk := range chunks {
		c.laneSigns(active, execAt().Plus(chunk))
		c.Op3(x86.VBlendBySign, offsets, firstLow, offsetsReg.At(chunk*vectorBytes), byte(active)<<4)
		c.widenBounds()
		if wide {
			c.Op3(x86.VBlendBySign, difference, firstHigh, dataReg.At(chunk*vectorBytes), byte(active)<<4)
			c.gather(x86.VXor, difference, firstHigh)
			c.gather(x86.VOr, otherHigh, difference)
		}
	}
	c.StoreConstant(patternReg.At(jit.PatternShape), jit.ShapeSparse)
}

func (c *compiler) storeBounds() {
	c.reduce(x86.VOr, anyBits)
	c.Op(x86.Store, x86.RAX, patternReg.At(jit.PatternAnyBits))
	c.reduce(x86.VMinU, least)
	c.Op(x86.Store.Wide(), x86.RAX, patternReg.At(jit.PatternLow))
	c.reduce(x86.VMaxU, greatest)
	c.Op(x86.Sub.Wide(), x86.RAX, patternReg.At(jit.PatternLow))
	c.Op(x86.Store.Wide(), x86.RAX, patternReg.At(jit.PatternSpan))
}

// reduce combines a register's eight dwords into RAX.
func (c *compiler) reduce(op x86.Opcode, r x86.Reg) {
	const swapHalves, swapPairs = 0x4e, 0xb1
	c.Op(x86.VPermute64, difference, r.Direct(), swapHalves)
	c.gather(op, r, difference)
	for _, order := range []byte{swapHalves, swapPairs} {
		c.Op(x86.VShuffle, difference, r.Direct(), order)
		c.gather(op, r, difference)
	}
	c.Op(x86.VToGPR, r, x86.RAX.Direct())
}
