package jit

import (
	"unsafe"

	"github.com/gpuweb/gpuweb/emu/internal/block"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
)

// Frame is the generated code's own memory. It is large enough for Go to align it to a page.
type Frame struct {
	Backend [6]uint64 // first, and for the backend's own use
	regions uintptr
	count   uint64 // of regions
	hosts   [block.MaxAccesses]uintptr
	scalars [block.TempScalars]uint32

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

// The shapes of a pattern. All but ShapeSparse mean that every lane is active.
const (
	ShapeRuns   = iota // the lanes of each machine vector are adjacent
	ShapeSplats        // the lanes of each machine vector are equal
	ShapeDense
	ShapeSparse
)

// NearWrap is the offset above which lanes that seem adjacent may have wrapped at 32 bits.
const NearWrap = 1<<32 - 1024

// region is a mem.Region as generated code reads it.
type region struct {
	base, readable, writable uint64
	toHost                   uintptr // added to a device address
	written                  uintptr // the page flags; 0 if writes are not tracked
	_                        [24]byte
}

// The addresses in regions stay good because Go's heap does not move, and Memory holds the data for
// as long as its version stands.
func (e *Engine) describeMemory() {
	e.regions = append(e.regions[:0], region{}) // below all others, and empty
	for _, r := range e.Env.Memory.Regions() {
		e.regions = append(e.regions, region{
			base: r.Base, readable: uint64(r.Limit(false)), writable: uint64(r.Limit(true)),
			toHost: AddressOf(r.Data) - uintptr(r.Base), written: AddressOf(r.WrittenPages()),
		})
	}
	e.Frame.regions, e.Frame.count = AddressOf(e.regions), uint64(len(e.regions))
	for i := range e.Frame.sites {
		e.Frame.sites[i] = e.Frame.regions
	}
	e.memoryVersion = e.Env.Memory.Version()
}

// NewSite returns the offset in the frame of a place to remember a region. Sharing one only costs time.
func (e *Engine) NewSite() int {
	e.sites = (e.sites + 1) % len(e.Frame.sites)
	return int(unsafe.Offsetof(Frame{}.sites)) + 8*e.sites
}

// AddressOf is where a slice's elements are.
func AddressOf[T any](s []T) uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(s))) }

// The offsets and sizes of what generated code reads and writes. Every host of it has 64-bit pointers.
const (
	RowBytes = int(unsafe.Sizeof(engine.Row{}))

	WaveScalars = int(unsafe.Offsetof(engine.Wave{}.S))
	WavePC      = int(unsafe.Offsetof(engine.Wave{}.PC))
	WaveState   = int(unsafe.Offsetof(engine.Wave{}.State))
	WaveRows    = int(unsafe.Offsetof(engine.Wave{}.V))
	WaveLDS     = int(unsafe.Offsetof(engine.Wave{}.LDS))
	WaveLDSSize = WaveLDS + 8

	FrameRegions  = int(unsafe.Offsetof(Frame{}.regions))
	FrameCount    = int(unsafe.Offsetof(Frame{}.count))
	FrameHosts    = int(unsafe.Offsetof(Frame{}.hosts))
	FrameScalars  = int(unsafe.Offsetof(Frame{}.scalars))
	FrameRows     = int(unsafe.Offsetof(Frame{}.rows))
	FramePatterns = int(unsafe.Offsetof(Frame{}.patterns))
	FrameScratch  = int(unsafe.Offsetof(Frame{}.scratch))

	PatternBytes   = int(unsafe.Sizeof(pattern{}))
	PatternHigh    = int(unsafe.Offsetof(pattern{}.high))
	PatternLow     = int(unsafe.Offsetof(pattern{}.low))
	PatternSpan    = int(unsafe.Offsetof(pattern{}.span))
	PatternAnyBits = int(unsafe.Offsetof(pattern{}.anyBits))
	PatternShape   = int(unsafe.Offsetof(pattern{}.shape))

	RegionShift    = 6
	RegionBase     = int(unsafe.Offsetof(region{}.base))
	RegionReadable = int(unsafe.Offsetof(region{}.readable))
	RegionWritable = int(unsafe.Offsetof(region{}.writable))
	RegionToHost   = int(unsafe.Offsetof(region{}.toHost))
	RegionWritten  = int(unsafe.Offsetof(region{}.written))
)
