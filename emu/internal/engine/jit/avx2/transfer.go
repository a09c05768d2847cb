package avx2

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// The registers of a transfer and its routines. No value outlives a stage, so all are free.
const (
	hostReg    = x86.RSI // the access's base, and then the host address that its indices count from
	indexReg   = x86.RDI // the row of indices
	dataReg    = x86.R8  // the row to load or store; for an index scan, the row of upper halves
	patternReg = x86.R9
	siteReg    = x86.R10 // where the region that the access last touched is noted; in LDS, the limit
	regionReg  = x86.R11
	maskReg    = x86.R14 // the active lanes
)

// transfer checks all of an instruction's accesses, and only then moves data.
func (c *compiler) transfer(t *block.Transfer) {
	unusual, done := c.sideExit(t.SideExit), c.NewLabel()
	if !t.Mask.Constant() || t.Mask.Bits == 0 {
		c.load(maskReg, t.Mask)
		c.jumpOn(maskReg, x86.Equal, done)
	} else if t.Accesses[0].Layout == block.Indexed || t.Accesses[0].Use != prim.Read || len(t.Accesses) > 1 {
		c.load(maskReg, t.Mask)
	}
	if row, whole := t.WholeRow(); whole {
		c.transferRow(&t.Accesses[0], row)
		c.JumpIf(x86.Below, unusual)
		c.Place(done)
		return
	}
	// A load fills temporary registers, so it need not wait for the other checks.
	atOnce := len(t.Accesses) == 1 || t.Accesses[0].Use == prim.Read
	hostOf := func(access int) x86.Operand { return frameReg.At(jit.FrameHosts + 8*access) }
	for i := range t.Accesses {
		a := &t.Accesses[i]
		if c.check(a, unusual); atOnce {
			c.move(a)
		} else {
			c.Op(x86.Store.Wide(), hostReg, hostOf(i))
		}
	}
	for i := 0; i < len(t.Accesses) && !atOnce; i++ {
		c.Op(x86.Load.Wide(), hostReg, hostOf(i))
		c.pointAtIndex(&t.Accesses[i])
		c.move(&t.Accesses[i])
	}
	c.Place(done)
}

// transferRow takes one call, as spills and private arrays can be most of a kernel. It sets the carry flag if it fails.
func (c *compiler) transferRow(a *block.Access, row int) {
	c.load(hostReg, a.Base)
	c.pointAtSite(a)
	c.Op(x86.Lea.Wide(), indexReg, rowAt(row))
	c.call(jit.Routine{Job: jit.LocateAndMove, Form: a.Form})
}

func (c *compiler) locateAndMove(f block.Form) {
	a, failed := &block.Access{Form: f}, c.NewLabel()
	c.call(jit.Routine{Job: jit.Locate, Form: f})
	c.JumpIf(x86.Below, failed)
	if c.Op(x86.Load.Wide(), dataReg, indexReg.Direct()); f.Use == prim.Read {
		c.call(jit.LoadFor(a))
	} else {
		c.call(jit.StoreFor(a, f.Size))
	}
	c.SetCarry(false)
	c.Place(failed)
	c.Return()
}

func (c *compiler) pointAtSite(a *block.Access) {
	if a.Space == prim.LDS {
		c.load(siteReg, a.Limit)
	} else {
		c.Op(x86.Lea.Wide(), siteReg, frameReg.At(c.backend.NewSite()))
	}
}

func (c *compiler) pointAtIndex(a *block.Access) {
	if a.Layout == block.Indexed {
		c.Op(x86.Lea.Wide(), indexReg, rowAt(a.Index[0]))
		c.Op(x86.Lea.Wide(), patternReg, frameReg.At(jit.FramePatterns+a.Pattern*jit.PatternBytes))
	}
}

// check leaves the host address in hostReg.
func (c *compiler) check(a *block.Access, unusual x86.Label) {
	c.pointAtIndex(a)
	if a.Layout == block.Indexed && !a.Known {
		if a.Wide {
			c.Op(x86.Lea.Wide(), dataReg, rowAt(a.Index[1]))
		}
		c.call(jit.ScanFor(a))
		c.JumpIf(x86.NotEqual, unusual)
	}
	c.load(hostReg, a.Base)
	if a.Layout == block.Indexed {
		c.load(x86.RAX, a.Bias)
	}
	c.pointAtSite(a)
	c.call(jit.Routine{Job: jit.Locate, Form: a.Form})
	c.JumpIf(x86.Below, unusual)
}

func (c *compiler) move(a *block.Access) {
	switch {
	case a.Layout == block.Single:
		c.loadScalars(a)
	case a.Use == prim.Read:
		c.Op(x86.Lea.Wide(), dataReg, rowAt(a.Into))
		c.call(jit.LoadFor(a))
	case a.StoresWhole() && a.Size != 12:
		c.Op(x86.Lea.Wide(), dataReg, rowAt(a.Moves[0].Data[0][0]))
		c.call(jit.StoreFor(a, a.Size))
	default:
		for i := range a.Moves {
			c.movePart(&a.Moves[i], a)
		}
	}
}

func (c *compiler) movePart(m *block.Move, a *block.Access) {
	if m.Node.Op == prim.Atomic {
		c.atomic(m, a)
		return
	}
	c.Op(x86.Lea.Wide(), hostReg, hostReg.At(int(m.Node.Imm)))
	c.Op(x86.Lea.Wide(), dataReg, rowAt(m.Data[0][0]))
	c.call(jit.StoreFor(a, m.Node.Ref.Size))
	c.Op(x86.Lea.Wide(), hostReg, hostReg.At(-int(m.Node.Imm)))
}

func (c *compiler) loadScalars(a *block.Access) {
	size := int(a.Size)
	if size < 4 {
		c.Op(loadOfSize[size], x86.RAX, hostReg.At(0))
		c.Op(x86.Store, x86.RAX, scalarAt(a.Into))
	}
	for at := 0; at+4 <= size; at += 4 {
		c.Op(x86.Load, x86.RAX, hostReg.At(at))
		c.Op(x86.Store, x86.RAX, scalarAt(a.Into).Plus(at))
	}
}
