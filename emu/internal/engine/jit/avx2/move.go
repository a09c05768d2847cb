package avx2

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// By the bytes of an element.
var (
	loadOfSize  = [...]x86.Opcode{1: x86.Load8, 2: x86.Load16, 4: x86.Load}
	storeOfSize = [...]x86.Opcode{1: x86.Store8, 2: x86.Store16, 4: x86.Store}
	widenOfSize = [...]x86.Opcode{1: x86.VWiden8, 2: x86.VWiden16, 4: x86.VLoad}
)

// laneAt names a lane: a constant one, or so many after the one in RCX.
type laneAt struct {
	lane    int
	fromRCX bool
}

func (l laneAt) plus(lanes int) laneAt { return laneAt{l.lane + lanes, l.fromRCX} }

func (l laneAt) in(row x86.Operand) x86.Operand {
	if l.fromRCX {
		row = row.Indexed(x86.RCX, 4)
	}
	return row.Plus(4 * l.lane)
}

func (l laneAt) data(dword int) x86.Operand { return l.in(dataReg.At(dword * rowBytes)) }

// element returns a lane's place in memory, which lasts while RAX does.
func (c *compiler) element(f block.Form, l laneAt) x86.Operand {
	if f.Layout == block.Consecutive {
		return l.in(hostReg.At(0))
	}
	c.Op(x86.LoadSigned32, x86.RAX, l.in(indexReg.At(0)))
	c.shiftLeft(x86.RAX, f.Shift-min(f.Shift, largestScale))
	return c.elementAtRAX(f)
}

// largestScale is the most that an operand can shift its index by.
const largestScale = 3

func (c *compiler) elementAtRAX(f block.Form) x86.Operand {
	return hostReg.At(0).Indexed(x86.RAX, 1<<min(f.Shift, largestScale))
}

// forShape generates the part of a routine that serves one shape of pattern.
func (c *compiler) forShape(shape int32, body func()) {
	other := c.NewLabel()
	c.Immediate(x86.Cmp, patternReg.At(jit.PatternShape), shape)
	c.JumpIf(x86.NotEqual, other)
	body()
	c.Return()
	c.Place(other)
}

func eachChunk(body func(laneAt)) {
	for chunk := range chunks {
		body(laneAt{lane: chunk * chunkLanes})
	}
}

// loopOverChunks is eachChunk for a long body.
func (c *compiler) loopOverChunks(body func(laneAt)) {
	c.Constant(x86.RCX, 0)
	top := c.Here()
	body(laneAt{fromRCX: true})
	c.Immediate(x86.Add, x86.RCX.Direct(), chunkLanes)
	c.Immediate(x86.Cmp, x86.RCX.Direct(), int32(chunks*chunkLanes))
	c.JumpIf(x86.NotEqual, top)
}

func (c *compiler) eachLaneOf(mask x86.Operand, body func(laneAt)) {
	none := c.NewLabel()
	c.Op(x86.Load.Wide(), x86.RDX, mask)
	c.jumpOn(x86.RDX, x86.Equal, none)
	c.eachBit(func() { body(laneAt{fromRCX: true}) })
	c.Place(none)
}

// byRunsAndLanes moves the vectors whose first lanes are in runs, and then the other active lanes.
func (c *compiler) byRunsAndLanes(runs x86.Operand, run, one func(laneAt)) {
	c.eachLaneOf(runs, run)
	c.Op(x86.Load.Wide(), x86.RAX, runs)
	c.Op(x86.Load.Wide(), x86.RDX, x86.RAX.Direct())
	c.shiftLeft(x86.RDX, chunkLanes)
	c.Op(x86.Sub.Wide(), x86.RDX, x86.RAX.Direct())
	c.Op(x86.Xor.Wide(), x86.RDX, maskReg.Direct())
	c.eachLaneOf(x86.RDX.Direct(), one)
}

// loadLanes fills the rows from dataReg on.
func (c *compiler) loadLanes(f block.Form) {
	size := min(int(f.Size), 4)
	by := func(op x86.Opcode) func(laneAt) {
		return func(l laneAt) {
			c.Op(op, 0, c.element(f, l))
			c.Op(x86.VStore, 0, l.data(0))
		}
	}
	one := func(l laneAt) {
		from := c.element(f, l)
		for i := range f.Dwords() {
			c.Op(loadOfSize[size], regionReg, from.Plus(4*i))
			c.Op(x86.Store, regionReg, l.data(i))
		}
	}
	switch {
	case f.Layout == block.Consecutive:
		eachChunk(by(x86.VLoad))
	case f.Size > 4:
		c.forShape(jit.ShapeSparse, func() { c.eachLaneOf(maskReg.Direct(), one) })
		if f.Size == 12 {
			c.eachLaneOf(maskReg.Direct(), one)
		} else {
			c.loopOverChunks(func(l laneAt) { c.loadTransposed(f, l) })
		}
	default:
		if f.Step() != 0 {
			c.forShape(jit.ShapeRuns, func() { eachChunk(c.lookingAhead(f, by(widenOfSize[size]))) })
		}
		if size == 4 {
			c.forShape(jit.ShapeSplats, func() { eachChunk(by(x86.VBroadcast)) })
		}
		c.forShape(jit.ShapeSparse, func() { c.byRunsAndLanes(patternReg.At(jit.PatternRuns), by(widenOfSize[size]), one) })
		c.loopOverChunks(func(l laneAt) { c.gatherChunk(f, l) })
	}
	c.Return()
}

// lookingAhead adds a prefetch to the move of a run. The groups that come next are likely to want what
// follows it, and the processor does not foresee that for the rows of a tile.
func (c *compiler) lookingAhead(f block.Form, run func(laneAt)) func(laneAt) {
	const cacheLine, ahead = 64, 512
	return func(l laneAt) {
		if run(l); f.Space == prim.Global && l.lane*int(f.Size)%cacheLine == 0 {
			c.Group(x86.Prefetch, c.elementAtRAX(f).Plus(ahead))
		}
	}
}

// gatherChunk builds the vector in a register, since a load of it would stall after eight small stores.
func (c *compiler) gatherChunk(f block.Form, l laneAt) {
	broadcast := [...]x86.Opcode{1: x86.VBroadcast8, 2: x86.VBroadcast16, 4: x86.VBroadcast}[f.Size]
	c.Op(broadcast, 0, c.element(f, l))
	for i := 1; i < chunkLanes; i++ {
		c.Op(broadcast, 1, c.element(f, l.plus(i)))
		c.Op3(x86.VBlend, 0, 0, x86.Reg(1).Direct(), 1<<i)
	}
	if f.Size < 4 {
		c.Group2(x86.VShr, 0, x86.Reg(0).Direct(), 32-8*f.Size)
	}
	c.Op(x86.VStore, 0, l.data(0))
}

// transpose exchanges the rows and columns of the 4×4 dwords in each half of registers 0 to 3.
func (c *compiler) transpose() {
	for i := range x86.Reg(2) {
		c.Op3(x86.VUnpackLo, 4+2*i, 2*i, (2*i + 1).Direct())
		c.Op3(x86.VUnpackHi, 5+2*i, 2*i, (2*i + 1).Direct())
	}
	for i := range x86.Reg(2) {
		c.Op3(x86.VUnpackLo64, 2*i, 4+i, (6 + i).Direct())
		c.Op3(x86.VUnpackHi64, 2*i+1, 4+i, (6 + i).Direct())
	}
}

// quadOrder is the lanes whose 64-bit values two vectors hold, as in quads.
var quadOrder = [2][4]int{{0, 1, 4, 5}, {2, 3, 6, 7}}

func (c *compiler) loadTransposed(f block.Form, l laneAt) {
	if f.Size == 16 {
		for i := range x86.Reg(4) {
			c.Op(x86.VLoad.Short(), i, c.element(f, l.plus(int(i))))
			c.Op3(x86.VInsertHalf, i, i, c.element(f, l.plus(int(i)+4)), 1)
		}
		c.transpose()
	} else {
		for v, lanes := range quadOrder {
			whole := x86.Reg(2 + v)
			c.Op(x86.VBroadcast64, whole, c.element(f, l.plus(lanes[0])))
			for i := 1; i < len(lanes); i++ {
				c.Op(x86.VBroadcast64, 0, c.element(f, l.plus(lanes[i])))
				c.Op3(x86.VBlend, whole, whole, x86.Reg(0).Direct(), 3<<(2*i))
			}
		}
		c.Op3(x86.VShuffle2, 0, 2, x86.Reg(3).Direct(), evenDwords)
		c.Op3(x86.VShuffle2, 1, 2, x86.Reg(3).Direct(), oddDwords)
	}
	for i := range f.Dwords() {
		c.Op(x86.VStore, x86.Reg(i), l.data(i))
	}
}

// storeLanes stores size bytes of each lane's element, from the rows at dataReg.
func (c *compiler) storeLanes(f block.Form, size int) {
	run := func(l laneAt) { c.storeRun(f, l) }
	one := func(dword int) func(laneAt) {
		return func(l laneAt) {
			c.Op(x86.Load, regionReg, l.data(dword))
			c.Op(storeOfSize[min(size, 4)], regionReg, c.element(f, l).Plus(4*dword))
		}
	}
	switch {
	case f.Layout == block.Consecutive && size == 4:
		c.storeConsecutive(f, run)
		return
	case size > 4:
		c.forShape(jit.ShapeApart, func() { c.loopOverChunks(func(l laneAt) { c.storeTransposed(f, l) }) })
	case size == int(f.Size) && f.Layout == block.Indexed:
		c.forShape(jit.ShapeDense, func() {
			c.loopOverChunks(func(l laneAt) {
				for i := range chunkLanes {
					one(0)(l.plus(i))
				}
			})
		})
		if f.Step() != 0 {
			c.forShape(jit.ShapeRuns, func() { eachChunk(c.lookingAhead(f, run)) })
			c.forShape(jit.ShapeSparse, func() { c.storeSparse(run, one(0)) })
		}
	}
	for dword := range (size + 3) / 4 {
		c.eachLaneOf(maskReg.Direct(), one(dword))
	}
	c.Return()
}

// storeConsecutive writes back what idle lanes held, which needs no branch, unless another thread may write there.
func (c *compiler) storeConsecutive(f block.Form, run func(laneAt)) {
	partial, shared := c.NewLabel(), c.NewLabel()
	eachMasked := func(store func(laneAt)) {
		c.Op(x86.VFromGPR.Wide(), 2, maskReg.Direct())
		eachChunk(func(l laneAt) {
			c.laneSigns(1, x86.Reg(2).Direct())
			c.Group2(x86.VShr64, 2, x86.Reg(2).Direct(), chunkLanes)
			store(l)
		})
		c.Return()
	}
	c.Immediate(x86.Cmp.Wide(), maskReg.Direct(), -1)
	c.JumpIf(x86.NotEqual, partial)
	eachChunk(run)
	c.Return()

	c.Place(partial)
	c.Immediate(x86.Cmp, frameReg.At(jit.FrameShared), 0)
	c.JumpIf(x86.NotEqual, shared)
	eachMasked(func(l laneAt) {
		c.Op(x86.VLoad, 0, c.element(f, l))
		c.Op3(x86.VBlendBySign, 0, 0, l.data(0), 1<<4)
		c.Op(x86.VStore, 0, c.element(f, l))
	})

	c.Place(shared)
	eachMasked(func(l laneAt) {
		c.Op(x86.VLoad, 0, l.data(0))
		c.Op3(x86.VStoreMasked, 0, 1, c.element(f, l))
	})
}

// storeSparse keeps the lanes' order, since the last of those that share an address wins.
func (c *compiler) storeSparse(run, one func(laneAt)) {
	c.Op(x86.Load.Wide(), x86.RDX, maskReg.Direct())
	c.Op(x86.Load.Wide(), siteReg, patternReg.At(jit.PatternRuns))
	c.eachBit(func() {
		next := c.NewLabel()
		c.Op(x86.BitTest.Wide(), x86.RCX, siteReg.Direct())
		c.JumpIf(x86.Below, c.aside(func() {
			run(laneAt{fromRCX: true})
			c.Constant(x86.RAX, 1<<(chunkLanes-1)-1) // the loop clears the last
			c.Op3(x86.ShlBy.Wide(), x86.RAX, x86.RCX, x86.RAX.Direct())
			c.Op(x86.Xor.Wide(), x86.RDX, x86.RAX.Direct())
			c.Jump(next)
		}))
		one(laneAt{fromRCX: true})
		c.Place(next)
	})
}

func (c *compiler) storeRun(f block.Form, l laneAt) {
	c.Op(x86.VLoad, 0, l.data(0))
	if f.Size == 4 {
		c.Op(x86.VStore, 0, c.element(f, l))
		return
	}
	c.Op3(x86.VAnd, 0, 0, c.splat(1<<(8*f.Size)-1))
	c.Op(x86.VStoreHalfOf, 0, x86.Reg(1).Direct(), 1)
	c.gather(x86.VPack16.Short(), 0, 1)
	if f.Size == 2 {
		c.Op(x86.VStore.Short(), 0, c.element(f, l))
		return
	}
	c.gather(x86.VPack8.Short(), 0, 0)
	c.Op(x86.VStoreLow64, 0, c.element(f, l))
}

func (c *compiler) storeTransposed(f block.Form, l laneAt) {
	for i := range f.Dwords() {
		c.Op(x86.VLoad, x86.Reg(i), l.data(i))
	}
	if f.Size == 16 {
		c.transpose()
		for i := range 4 {
			c.Op(x86.VStore.Short(), x86.Reg(i), c.element(f, l.plus(i)))
		}
		for i := range 4 {
			c.Op(x86.VStoreHalfOf, x86.Reg(i), c.element(f, l.plus(4+i)), 1)
		}
		return
	}
	c.Op3(x86.VUnpackLo, 2, 0, x86.Reg(1).Direct())
	c.Op3(x86.VUnpackHi, 3, 0, x86.Reg(1).Direct())
	c.Op(x86.VStoreHalfOf, 2, x86.Reg(4).Direct(), 1)
	c.Op(x86.VStoreHalfOf, 3, x86.Reg(5).Direct(), 1)
	for i := range 4 {
		c.Op(x86.VStoreLow64, x86.Reg(2+i), c.element(f, l.plus(2*i)))
		c.Op(x86.VStoreHigh64, x86.Reg(2+i), c.element(f, l.plus(2*i+1)))
	}
}
