package avx2

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// call goes to code that all blocks share, and generates it for the first. A routine may change RAX, RCX,
// RDX, siteReg, regionReg, dataReg and the vector registers.
func (c *compiler) call(r jit.Routine) {
	label, ok := c.routines[r]
	if !ok {
		if address, ok := c.backend.routines[r]; ok {
			c.Call(c.Extern(address))
			return
		}
		label = c.aside(func() {
			switch r.Job {
			case jit.ScanIndices:
				c.scanIndices(r.Form)
			case jit.Locate:
				c.locate(r.Form)
			case jit.FindRegion:
				c.findRegion()
			case jit.LoadLanes:
				c.loadLanes(r.Form)
			case jit.StoreLanes:
				c.storeLanes(r.Form, int(r.Part))
			case jit.LocateAndMove:
				c.locateAndMove(r.Form)
			}
		})
		c.routines[r] = label
	}
	c.Call(label)
}

// eachBit runs body with the number of each set bit of RDX in RCX. There must be one.
func (c *compiler) eachBit(body func()) {
	top := c.Here()
	c.Op(x86.TrailingZeros.Wide(), x86.RCX, x86.RDX.Direct())
	body()
	c.Group2(x86.ClearLowest.Wide(), x86.RDX, x86.RDX.Direct())
	c.JumpIf(x86.NotEqual, top)
}

func (c *compiler) shiftLeft(r x86.Reg, count uint8) {
	if count != 0 {
		c.Group(x86.Shl.Wide(), r.Direct(), count)
	}
}

// locate turns the base in hostReg into a host address, given the bias in RAX. It sets the carry flag
// unless all lanes are aligned, and lie in one region or in LDS.
func (c *compiler) locate(f block.Form) {
	failed := c.NewLabel()
	c.findExtent(f, failed)
	if f.Align > 1 {
		c.Op(x86.Load, x86.RAX, hostReg.Direct())
		c.Immediate(x86.And, x86.RAX.Direct(), int32(f.Align-1))
		c.JumpIf(x86.NotEqual, failed)
	}
	if f.Space == prim.LDS {
		c.locateInLDS(failed)
	} else {
		c.locateInRegion(f, failed)
	}
	if f.Layout == block.Indexed {
		c.Op(x86.Load.Wide(), x86.RAX, patternReg.At(jit.PatternLow))
		c.shiftLeft(x86.RAX, f.Shift)
		c.Op(x86.Sub.Wide(), hostReg, x86.RAX.Direct())
	}
	c.SetCarry(false)
	c.Return()
	c.Place(failed)
	c.SetCarry(true)
	c.Return()
}

// findExtent puts the lowest address in hostReg, and the bytes from there to the last in RDX.
func (c *compiler) findExtent(f block.Form, failed x86.Label) {
	if f.Layout != block.Indexed {
		c.Constant(x86.RDX, uint64(jit.Extent(f)))
		return
	}
	c.Op(x86.Load.Wide(), x86.RDX, patternReg.At(jit.PatternSpan))
	c.Op(x86.Add, x86.RAX, patternReg.At(jit.PatternLow))
	if f.Space != prim.LDS { // where a sum that wraps is past the limit anyway
		c.Op(x86.Load, x86.RCX, x86.RAX.Direct())
		c.Op(x86.Add, x86.RCX, x86.RDX.Direct())
		if f.Signed {
			c.JumpIf(x86.Overflow, failed)
			c.Op(x86.LoadSigned32, x86.RAX, x86.RAX.Direct())
		} else {
			c.JumpIf(x86.Below, failed)
		}
	}
	if f.Wide {
		c.Op(x86.Add.Wide(), x86.RAX, patternReg.At(jit.PatternHigh))
	}
	c.shiftLeft(x86.RAX, f.Shift)
	c.shiftLeft(x86.RDX, f.Shift)
	c.Op(x86.Add.Wide(), hostReg, x86.RAX.Direct())
	c.Immediate(x86.Add.Wide(), x86.RDX.Direct(), int32(f.Size))
}

func (c *compiler) locateInLDS(failed x86.Label) {
	c.Op(x86.Add.Wide(), x86.RDX, hostReg.Direct())
	c.Op(x86.Cmp.Wide(), x86.RDX, waveReg.At(jit.WaveLDSSize))
	c.JumpIf(x86.Above, failed)
	c.Op(x86.Cmp.Wide(), x86.RDX, siteReg.Direct())
	c.JumpIf(x86.Above, failed)
	c.Op(x86.Add.Wide(), hostReg, waveReg.At(jit.WaveLDS))
}

// locateInRegion tries the region that this access touched last.
func (c *compiler) locateInRegion(f block.Form, failed x86.Label) {
	limit := regionReg.At(jit.RegionReadable)
	if f.Use != prim.Read {
		limit = regionReg.At(jit.RegionWritable)
	}
	c.Op(x86.Load.Wide(), regionReg, siteReg.At(0))
	retry := c.Here()
	missed := c.aside(func() {
		c.call(jit.Routine{Job: jit.FindRegion})
		c.Op(x86.Cmp.Wide(), regionReg, siteReg.At(0))
		c.JumpIf(x86.Equal, failed)
		c.Op(x86.Store.Wide(), regionReg, siteReg.At(0))
		c.Jump(retry)
	})
	c.Op(x86.Load.Wide(), x86.RAX, hostReg.Direct())
	c.Op(x86.Sub.Wide(), x86.RAX, regionReg.At(jit.RegionBase))
	c.Op(x86.Load.Wide(), x86.RCX, limit)
	c.Op(x86.Sub.Wide(), x86.RCX, x86.RAX.Direct())
	c.JumpIf(x86.Below, missed)
	c.Op(x86.Cmp.Wide(), x86.RCX, x86.RDX.Direct())
	c.JumpIf(x86.Below, missed)
	if f.Use != prim.Read {
		written := c.NewLabel()
		c.Op(x86.Load.Wide(), dataReg, regionReg.At(jit.RegionWritten))
		c.jumpOn(dataReg, x86.NotEqual, c.aside(func() { c.checkPages(f, written, failed) }))
		c.Place(written)
	}
	c.Op(x86.Add.Wide(), hostReg, regionReg.At(jit.RegionToHost))
}

// checkPages leaves the first write to a tracked page to the reference engine, which reports it. It takes
// the pages' flags in dataReg, and the lowest address's offset in RAX.
func (c *compiler) checkPages(f block.Form, written, failed x86.Label) {
	check := func(offset x86.Operand) {
		c.Op(x86.Lea.Wide(), x86.RAX, offset)
		c.Group(x86.Shr.Wide(), x86.RAX.Direct(), mem.PageShift)
		c.Op(x86.Load8, x86.RAX, dataReg.At(0).Indexed(x86.RAX, 1))
		c.jumpOn(x86.RAX, x86.Equal, failed)
	}
	c.Op(x86.Load.Wide(), siteReg, x86.RAX.Direct())
	check(siteReg.At(0))
	check(siteReg.At(-1).Indexed(x86.RDX, 1))
	c.Immediate(x86.Cmp.Wide(), x86.RDX.Direct(), mem.PageSize)
	c.JumpIf(x86.Below, written)
	if f.Layout == block.Indexed {
		c.Op(x86.Load.Wide(), x86.RDX, maskReg.Direct())
		c.eachBit(func() {
			c.Op(x86.Load, x86.RCX, indexReg.At(0).Indexed(x86.RCX, 4))
			c.Op(x86.Sub, x86.RCX, patternReg.At(jit.PatternLow))
			c.shiftLeft(x86.RCX, f.Shift)
			check(siteReg.At(0).Indexed(x86.RCX, 1))
			if f.Size > f.Align {
				check(siteReg.At(int(f.Size)-1).Indexed(x86.RCX, 1))
			}
		})
	}
	c.Jump(written)
}

// findRegion searches for the last region that starts at or below hostReg, into regionReg. It keeps RDX.
func (c *compiler) findRegion() {
	c.Op(x86.Load.Wide(), regionReg, frameReg.At(jit.FrameRegions))
	c.Op(x86.Load.Wide(), x86.RCX, frameReg.At(jit.FrameCount))
	top := c.Here()
	c.Op(x86.Load, x86.RAX, x86.RCX.Direct())
	c.Group(x86.Shr, x86.RAX.Direct(), 1)
	c.Op(x86.Sub, x86.RCX, x86.RAX.Direct())
	c.Group(x86.Shl.Wide(), x86.RAX.Direct(), jit.RegionShift)
	c.Op(x86.Add.Wide(), x86.RAX, regionReg.Direct())
	c.Op(x86.Cmp.Wide(), hostReg, x86.RAX.At(jit.RegionBase))
	c.Op(x86.AboveOrEqual.Move().Wide(), regionReg, x86.RAX.Direct())
	c.Immediate(x86.Cmp, x86.RCX.Direct(), 1)
	c.JumpIf(x86.Above, top)
	c.Return()
}
