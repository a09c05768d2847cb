package avx2

import (
	"github.com/gpuweb/gpuweb/emu/internal/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/block"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/jit"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// The registers of a transfer and its routines. No value outlives a stage, so all are free.
const (
	hostReg    = x86.RSI // the host address that offsets count from
	offsetsReg = x86.RDI // the row of their low halves
	dataReg    = x86.R8  // the row to load or store; for classify, the row of high halves
	patternReg = x86.R9
	baseReg    = x86.R10
	regionReg  = x86.R11
)

func execAt() x86.Operand { return scalarAt(int(isa.EXEC)) }

func patternAt(a *block.Access) x86.Operand {
	return frameReg.At(jit.FramePatterns + a.Pattern*jit.PatternBytes)
}

// transfer checks all of an instruction's accesses, and only then moves data.
func (c *compiler) transfer(t *block.Transfer) {
	unusual, done := c.exitBefore(t.At, c.backend.exits[jit.Unusual]), c.NewLabel()
	if !t.Scalar {
		c.Immediate(x86.Cmp.Wide(), execAt(), 0)
		c.JumpIf(x86.Equal, done)
	}
	hostOf := func(access int) x86.Operand { return frameReg.At(jit.FrameHosts + 8*access) }
	for i := range t.Accesses {
		a := &t.Accesses[i]
		if !t.Scalar && !a.Known {
			c.classify(a, unusual)
		}
		c.load(baseReg, a.Base)
		c.checkAlignment(a, unusual)
		if a.Ref.Space == prim.LDS {
			c.checkLDS(a, unusual)
		} else {
			c.checkGlobal(a, unusual)
		}
		if len(t.Accesses) > 1 {
			c.Op(x86.Store.Wide(), baseReg, hostOf(i))
		}
	}
	for _, move := range t.Moves {
		if len(t.Accesses) > 1 {
			c.Op(x86.Load.Wide(), baseReg, hostOf(move.Access))
		}
		c.move(&move, &t.Accesses[move.Access])
	}
	c.Place(done)
}

func (c *compiler) classify(a *block.Access, unusual x86.Label) {
	c.Op(x86.Lea.Wide(), offsetsReg, rowAt(a.Offset[0]))
	c.Op(x86.Lea.Wide(), patternReg, patternAt(a))
	wide := len(a.Offset) == 2
	if wide {
		c.Op(x86.Lea.Wide(), dataReg, rowAt(a.Offset[1]))
	}
	c.call(routine{kind: classifyOffsets, size: int(a.Ref.Size), wide: wide})
	c.JumpIf(x86.NotEqual, unusual)
}

func (c *compiler) checkAlignment(a *block.Access, unusual x86.Label) {
	if a.Ref.Align == 1 {
		return
	}
	c.Op(x86.Load, x86.RAX, baseReg.Direct())
	if a.Offset != nil {
		c.Op(x86.Or, x86.RAX, patternAt(a).Plus(jit.PatternAnyBits))
	}
	c.Immediate(x86.And, x86.RAX.Direct(), int32(a.Ref.Align-1))
	c.JumpIf(x86.NotEqual, unusual)
}

// checkLDS turns baseReg into a host address. A sum that would wrap at 32 bits is past the limit.
func (c *compiler) checkLDS(a *block.Access, unusual x86.Label) {
	c.Op(x86.Lea.Wide(), x86.RAX, baseReg.At(int(a.Ref.Size)))
	c.Op(x86.Add.Wide(), x86.RAX, patternAt(a).Plus(jit.PatternLow))
	c.Op(x86.Add.Wide(), x86.RAX, patternAt(a).Plus(jit.PatternSpan))
	c.Op(x86.Cmp.Wide(), x86.RAX, waveReg.At(jit.WaveLDSSize))
	c.JumpIf(x86.Above, unusual)
	c.load(x86.RCX, a.Limit)
	c.Op(x86.Cmp.Wide(), x86.RAX, x86.RCX.Direct())
	c.JumpIf(x86.Above, unusual)
	c.Op(x86.Add.Wide(), baseReg, waveReg.At(jit.WaveLDS))
}

// checkGlobal turns baseReg into a host address, if all lanes lie in one region. It tries the region
// that this access touched last.
func (c *compiler) checkGlobal(a *block.Access, unusual x86.Label) {
	site, limit := frameReg.At(c.backend.NewSite()), regionReg.At(jit.RegionReadable)
	if a.Ref.Use&prim.Write != 0 {
		limit = regionReg.At(jit.RegionWritable)
	}
	lowest := baseReg
	if a.Offset != nil {
		lowest = hostReg
		c.Op(x86.Add.Wide(), baseReg, patternAt(a).Plus(jit.PatternHigh))
		c.Op(x86.Load.Wide(), lowest, baseReg.Direct())
		c.Op(x86.Add.Wide(), lowest, patternAt(a).Plus(jit.PatternLow))
	}
	c.Op(x86.Load.Wide(), regionReg, site)
	retry := c.Here()
	missed := c.aside(func() {
		c.Op(x86.Load.Wide(), hostReg, lowest.Direct())
		c.call(routine{kind: findRegion})
		c.Op(x86.Cmp.Wide(), regionReg, site)
		c.JumpIf(x86.Equal, unusual)
		c.Op(x86.Store.Wide(), regionReg, site)
		c.Jump(retry)
	})
	c.Op(x86.Load.Wide(), x86.RAX, lowest.Direct())
	c.Op(x86.Sub.Wide(), x86.RAX, regionReg.At(jit.RegionBase))
	c.Op(x86.Cmp.Wide(), x86.RAX, limit)
	c.JumpIf(x86.AboveOrEqual, missed)
	if a.Offset != nil {
		c.Op(x86.Add.Wide(), x86.RAX, patternAt(a).Plus(jit.PatternSpan))
	}
	c.Immediate(x86.Add.Wide(), x86.RAX.Direct(), int32(a.Ref.Size))
	c.Op(x86.Cmp.Wide(), x86.RAX, limit)
	c.JumpIf(x86.Above, missed)
	if a.Ref.Use&prim.Write != 0 {
		c.checkPages(a, unusual)
	}
	c.Op(x86.Add.Wide(), baseReg, regionReg.At(jit.RegionToHost))
}

// checkPages leaves the first write to a tracked page to the reference engine, which reports it.
func (c *compiler) checkPages(a *block.Access, unusual x86.Label) {
	done := c.NewLabel()
	c.Immediate(x86.Cmp.Wide(), regionReg.At(jit.RegionWritten), 0)
	c.JumpIf(x86.NotEqual, c.aside(func() {
		c.Op(x86.Lea.Wide(), offsetsReg, rowAt(a.Offset[0]))
		c.call(routine{kind: findCleanPage, size: int(a.Ref.Size)})
		c.JumpIf(x86.NotEqual, unusual)
		c.Jump(done)
	}))
	c.Place(done)
}

// move takes the access's host address in baseReg, and keeps it.
func (c *compiler) move(m *block.Move, a *block.Access) {
	n := &m.Node
	switch {
	case a.Offset == nil:
		c.Op(x86.Load, x86.RAX, baseReg.At(int(n.Imm)))
		c.Op(x86.Store, x86.RAX, scalarAt(m.Into[0]))
	case n.Op == prim.Atomic:
		c.atomic(m, a)
	default:
		kind, row := loadLanes, m.Into
		if n.Op == prim.Store {
			kind, row = storeLanes, m.Data[0]
		}
		c.Op(x86.Lea.Wide(), hostReg, baseReg.At(int(n.Imm)))
		c.Op(x86.Lea.Wide(), offsetsReg, rowAt(a.Offset[0]))
		c.Op(x86.Lea.Wide(), dataReg, rowAt(row[0]))
		c.Op(x86.Load, x86.RAX, patternAt(a).Plus(jit.PatternShape))
		c.call(routine{kind: kind, size: int(n.Ref.Size), wide: a.Ref.Size > n.Ref.Size})
	}
}
