package avx2

import (
	"unsafe"

	"github.com/gpuweb/gpuweb/emu/internal/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/block"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
)

// These registers keep their value throughout generated code. call_amd64.s sets them.
const (
	waveReg   = x86.RBX
	rowsReg   = x86.R12
	frameReg  = x86.R13
	budgetReg = x86.R15
)

const (
	vectorBytes = 32
	rowBytes    = int(unsafe.Sizeof(engine.Row{}))
	chunkLanes  = vectorBytes / 4
	chunks      = rowBytes / vectorBytes
)

// The two values that MXCSR takes: Go's own, and that with denormal arguments counting as zero.
// Flush-to-zero is never set, as it flushes before rounding.
const (
	keepDenormals = 0x1f80
	zeroDenormals = 0x1fc0
)

// frame is the generated code's own memory. It is large enough for Go to align it to a page.
type frame struct {
	mxcsr   uint32 // first, for call_amd64.s
	regions uintptr
	count   uint64 // of regions
	hosts   [block.MaxAccesses]uintptr
	scalars [block.TempScalars]uint32
	_       [40]byte // vectors start at a multiple of 64

	rows     [block.TempRows]engine.Row
	patterns [block.Patterns]pattern
	sites    [512]uintptr // for each global access in the code, the region that it last touched
	scratch  [256 << 10]byte
}

// pattern is what is known about the offsets of the active lanes.
type pattern struct {
	high    uint64 // their upper halves, which are all the same, in place
	low     uint64 // the least lower half
	span    uint64 // from there to the greatest
	anyBits uint32 // set in any of them
	shape   uint32
}

// The shapes. All but shapeSparse mean that every lane is active.
const (
	shapeRuns   = iota // each eight lanes are adjacent
	shapeSplats        // each eight lanes are equal
	shapeDense
	shapeSparse
)

// region is a mem.Region as generated code reads it.
type region struct {
	base, readable, writable uint64
	toHost                   uintptr // added to a device address
	written                  uintptr // the page flags; 0 if writes are not tracked
	_                        [24]byte
}

const regionShift = 6

// The addresses in regions stay good because Go's heap does not move, and Memory holds the data for
// as long as its version stands.
func (e *Engine) describeMemory() {
	e.regions = append(e.regions[:0], region{}) // below all others, and empty
	for _, r := range e.env.Memory.Regions() {
		e.regions = append(e.regions, region{
			base: r.Base, readable: uint64(r.Limit(false)), writable: uint64(r.Limit(true)),
			toHost: addressOf(r.Data) - uintptr(r.Base), written: addressOf(r.WrittenPages()),
		})
	}
	e.frame.regions, e.frame.count = addressOf(e.regions), uint64(len(e.regions))
	for i := range e.frame.sites {
		e.frame.sites[i] = e.frame.regions
	}
	e.memoryVersion = e.env.Memory.Version()
}

func addressOf[T any](s []T) uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(s))) }

// Offsets of what generated code reads and writes.
const (
	wavePC    = int(unsafe.Offsetof(engine.Wave{}.PC))
	waveState = int(unsafe.Offsetof(engine.Wave{}.State))
	waveRows  = int(unsafe.Offsetof(engine.Wave{}.V))
	waveLDS   = int(unsafe.Offsetof(engine.Wave{}.LDS))
	sliceLen  = 8

	frameRegions  = int(unsafe.Offsetof(frame{}.regions))
	frameCount    = int(unsafe.Offsetof(frame{}.count))
	frameHosts    = int(unsafe.Offsetof(frame{}.hosts))
	frameScalars  = int(unsafe.Offsetof(frame{}.scalars))
	frameRows     = int(unsafe.Offsetof(frame{}.rows))
	framePatterns = int(unsafe.Offsetof(frame{}.patterns))
	frameSites    = int(unsafe.Offsetof(frame{}.sites))
	frameScratch  = int(unsafe.Offsetof(frame{}.scratch))

	patternBytes   = int(unsafe.Sizeof(pattern{}))
	patternHigh    = int(unsafe.Offsetof(pattern{}.high))
	patternLow     = int(unsafe.Offsetof(pattern{}.low))
	patternSpan    = int(unsafe.Offsetof(pattern{}.span))
	patternAnyBits = int(unsafe.Offsetof(pattern{}.anyBits))
	patternShape   = int(unsafe.Offsetof(pattern{}.shape))

	regionBase     = int(unsafe.Offsetof(region{}.base))
	regionReadable = int(unsafe.Offsetof(region{}.readable))
	regionWritable = int(unsafe.Offsetof(region{}.writable))
	regionToHost   = int(unsafe.Offsetof(region{}.toHost))
	regionWritten  = int(unsafe.Offsetof(region{}.written))
)

func scalarAt(register int) x86.Operand {
	if register >= block.FirstTempScalar {
		return frameReg.At(frameScalars + 4*(register-block.FirstTempScalar))
	}
	return waveReg.At(int(unsafe.Offsetof(engine.Wave{}.S)) + 4*register)
}

func rowAt(row int) x86.Operand {
	if row >= block.FirstTempRow {
		return frameReg.At(frameRows + rowBytes*(row-block.FirstTempRow))
	}
	return rowsReg.At(rowBytes * row)
}
