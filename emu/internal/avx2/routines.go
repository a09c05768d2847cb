package avx2

import (
	"github.com/gpuweb/gpuweb/emu/internal/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/jit"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// routine names code that all blocks share. Routines keep baseReg, and need a lane to be active.
type routine struct {
	kind routineKind
	size int
	wide bool // the offsets have 64 bits; or, in a move, the access is larger than size
}

type routineKind uint8

const (
	classifyOffsets routineKind = iota
	findRegion
	findCleanPage
	loadLanes
	storeLanes
)

func (c *compiler) call(r routine) {
	if address, ok := c.backend.routines[r]; ok {
		c.Call(c.Extern(address))
		return
	}
	if _, ok := c.routines[r]; !ok {
		c.routines[r] = c.aside(func() {
			switch r.kind {
			case classifyOffsets:
				c.classifyOffsets(r)
			case findRegion:
				c.findRegion()
			case findCleanPage:
				c.findCleanPage(r.size)
			default:
				c.moveLanes(r)
			}
		})
	}
	c.Call(c.routines[r])
}

// eachLane runs body with the number of each active lane in RCX. It keeps the rest in RDX, and ends
// with the zero flag set.
func (c *compiler) eachLane(body func()) {
	c.Op(x86.Load.Wide(), x86.RDX, execAt())
	top := c.Here()
	c.Op(x86.TrailingZeros.Wide(), x86.RCX, x86.RDX.Direct())
	body()
	c.Group2(x86.ClearLowest.Wide(), x86.RDX, x86.RDX.Direct())
	c.JumpIf(x86.NotEqual, top)
}

// findRegion searches for the last region that starts at or below hostReg, into regionReg.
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

// findCleanPage clears the zero flag if a lane touches a page of regionReg that has not been written.
func (c *compiler) findCleanPage(size int) {
	done := c.NewLabel()
	c.Op(x86.Load.Wide(), hostReg, baseReg.Direct())
	c.Op(x86.Sub.Wide(), hostReg, regionReg.At(jit.RegionBase))
	c.Op(x86.Load.Wide(), dataReg, regionReg.At(jit.RegionWritten))
	c.eachLane(func() {
		c.Op(x86.Load, x86.RCX, offsetsReg.At(0).Indexed(x86.RCX, 4))
		for _, end := range []int{0, size - 1} {
			c.Op(x86.Lea.Wide(), x86.RAX, hostReg.At(end).Indexed(x86.RCX, 1))
			c.Group(x86.Shr.Wide(), x86.RAX.Direct(), mem.PageShift)
			c.Op(x86.Load8, x86.RAX, dataReg.At(0).Indexed(x86.RAX, 1))
			c.Immediate(x86.Cmp, x86.RAX.Direct(), 1)
			c.JumpIf(x86.NotEqual, done)
		}
	})
	c.Place(done)
	c.Return()
}

// moveLanes loads or stores the row at dataReg, in the way that suits the shape in RAX.
func (c *compiler) moveLanes(r routine) {
	load, size := r.kind == loadLanes, r.size
	inMemory := hostReg.At(0).Indexed(x86.RAX, 1)
	forShape := func(shape int32, body func()) {
		other := c.NewLabel()
		c.Immediate(x86.Cmp, x86.RAX.Direct(), shape)
		c.JumpIf(x86.NotEqual, other)
		body()
		c.Return()
		c.Place(other)
	}
	byChunks := func(fromMemory x86.Opcode) func() {
		return func() {
			for at := 0; at < rowBytes; at += vectorBytes {
				c.Op(x86.Load, x86.RAX, offsetsReg.At(at))
				from, to := inMemory, dataReg.At(at)
				if !load {
					from, to = to, from
				}
				c.Op(fromMemory, 0, from)
				c.Op(x86.VStore, 0, to)
			}
		}
	}
	one := func(offset, data x86.Operand) {
		c.Op(x86.Load, x86.RAX, offset)
		if load {
			c.Op([...]x86.Opcode{1: x86.Load8, 2: x86.Load16, 4: x86.Load}[size], x86.RAX, inMemory)
			c.Op(x86.Store, x86.RAX, data)
		} else {
			c.Op(x86.Load, regionReg, data)
			c.Op([...]x86.Opcode{1: x86.Store8, 2: x86.Store16, 4: x86.Store}[size], regionReg, inMemory)
		}
	}

	if !r.wide && (load || size == 4) {
		forShape(jit.ShapeRuns, byChunks([...]x86.Opcode{1: x86.VWiden8, 2: x86.VWiden16, 4: x86.VLoad}[size]))
	}
	if load && size == 4 {
		forShape(jit.ShapeSplats, byChunks(x86.VBroadcast))
	}
	forShape(jit.ShapeSparse, func() {
		c.eachLane(func() { one(offsetsReg.At(0).Indexed(x86.RCX, 4), dataReg.At(0).Indexed(x86.RCX, 4)) })
	})
	for lane := range prim.Lanes {
		one(offsetsReg.At(4*lane), dataReg.At(4*lane))
	}
	c.Return()
}
