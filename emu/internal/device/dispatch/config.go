// Package dispatch turns a grid into work-groups and wavefronts, and schedules them on an engine.
package dispatch

import (
	"errors"
	"fmt"
	"math"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// The limits of one work-group.
const (
	MaxGroupSize = 1024
	MaxLDSBytes  = 32 << 10
	MaxVGPRs     = 256
	MaxUserSGPRs = 16
)

// DefaultMode is the MODE register of compiled kernels and of bare code: round to nearest, f32
// denormals flushed, f64 denormals kept, DX10_CLAMP and IEEE on.
const DefaultMode = 0x3c0

// Config is a launch as the compute registers hold it.
type Config struct {
	Entry uint64 // the first instruction; all code lies in the same region

	Grid       [3]uint64 // in work-items, 1 on unused axes; the last group of an axis may be partial
	GroupSize  [3]uint32
	FirstGroup [3]uint32 // added to the group ids

	UserData  []uint32 // loaded into s0 upward; the enabled system SGPRs follow
	GroupID   [3]bool
	GroupInfo bool
	Scratch   bool // the wavefront's byte offset into the scratch buffer
	LocalIDs  int  // how many of v0, v1 and v2 hold local ids; at least v0 does

	VGPRs, SGPRs int
	Mode         uint32
	LDSBytes     int

	ScratchWaveBytes uint32 // the step between wavefronts' scratch offsets
	ScratchWaves     int    // how many wavefronts the scratch buffer holds; 0 without one

	Bench Bench // nil for a launch that hardware could make
}

// Bench is a testbench, which loads registers directly and may bend what instructions do. Its
// dispatches run on the reference engine, and may have all of a compute unit's LDS.
type Bench interface {
	// WavesIn is the number of a group's wavefronts: at least one, and at most what the grid gives it.
	WavesIn(group uint64) int
	// Start changes a wavefront that is about to start.
	Start(w *engine.Wave)
	// Lower stands in for [isa.Inst.Lower].
	Lower(inst isa.Inst, ctx isa.Context) (prim.Program, error)
}

// SetResources fills the fields that COMPUTE_PGM_RSRC1 and RSRC2 hold, and returns the number of
// user SGPRs that they ask for.
func (c *Config) SetResources(rsrc1, rsrc2 uint32) (userSGPRs int) {
	c.VGPRs = int(rsrc1&63+1) * 4
	c.SGPRs = int(rsrc1>>6&15+1) * 8
	c.Mode = rsrc1>>12&0xff | rsrc1>>21&1<<8 | rsrc1>>23&1<<9
	c.Scratch = rsrc2&1 != 0
	for axis := range c.GroupID {
		c.GroupID[axis] = rsrc2>>(7+axis)&1 != 0
	}
	c.GroupInfo = rsrc2>>10&1 != 0
	c.LocalIDs = min(int(rsrc2>>11&3)+1, 3)
	c.LDSBytes = int(rsrc2>>15&0x1ff) * 256
	return int(rsrc2 >> 1 & 31)
}

// Validate names the first limit that the launch breaks.
func (c *Config) Validate() error {
	items := uint64(1)
	for axis, size := range c.GroupSize {
		if size == 0 || c.Grid[axis] == 0 {
			return errors.New("the grid and the work-group need a size of at least 1 on every axis")
		}
		if items *= uint64(size); items > MaxGroupSize {
			return fmt.Errorf("a work-group of %v is over the limit of %d work-items", c.GroupSize, MaxGroupSize)
		}
		if c.Grid[axis] > math.MaxUint32 {
			return fmt.Errorf("a grid of %v is over the limit of %d work-items an axis", c.Grid, uint32(math.MaxUint32))
		}
	}
	switch {
	case c.LDSBytes < 0 || c.LDSBytes > MaxLDSBytes && (c.Bench == nil || c.LDSBytes > ldsPerUnit):
		return fmt.Errorf("%d bytes of LDS are over the limit of %d for a work-group", c.LDSBytes, MaxLDSBytes)
	case c.VGPRs < 1 || c.VGPRs > MaxVGPRs:
		return fmt.Errorf("%d VGPRs are outside the limits of 1 to %d", c.VGPRs, MaxVGPRs)
	case len(c.UserData) > MaxUserSGPRs:
		return fmt.Errorf("%d user SGPRs are over the limit of %d", len(c.UserData), MaxUserSGPRs)
	case c.ScratchWaves != 0 && c.ScratchWaves < c.WavesPerGroup():
		return fmt.Errorf("the scratch buffer holds %d wavefronts, but a work-group has %d", c.ScratchWaves, c.WavesPerGroup())
	}
	return nil
}
