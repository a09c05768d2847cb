package abi

import (
	"github.com/gpuweb/gpuweb/emu/internal/device/cp"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

// KernelObject is the address by which an AQL packet names a kernel: that of its descriptor, or of
// its code if it has none.
func (l *Loaded) KernelObject(k *object.Kernel) uint64 {
	if format := l.Program.Format; format != object.HSA && format != object.Mesa {
		return l.CodeAddress + uint64(k.Entry)
	}
	return l.ImageAddress + k.Descriptor
}

// SharesScratch reports whether all launches of the program use the same scratch, and so must not overlap.
func (l *Loaded) SharesScratch() bool { return l.scratch != nil }

// PrepareArguments is the half of Prepare that comes before a queue: it sets Kernarg, LocalOffsets,
// and the grid and LDS of Config.
func (l *Loaded) PrepareArguments(launch Launch) (*Prepared, error) {
	p := l.begin(launch)
	if launch.Kernel.Catalyst != nil {
		return p.do(p.setGrid, p.placeCatalystBlock, p.setLDS, p.Config.Validate)
	}
	return p.do(p.setGrid, p.packArguments, p.setLDS, p.Config.Validate, p.packHidden, p.placeKernarg)
}

// Dispatch is a launch as a queue holds it, with its arguments already in memory.
type Dispatch struct {
	Kernel                 *object.Kernel
	Grid                   Grid
	LDSBytes, PrivateBytes uint32
	Kernarg                uint64
	// AQL is the packet, Queue the address of its amd_queue_t and ID its number there. All may be zero.
	AQL       []byte
	Queue, ID uint64
}

// PrepareDispatch is the other half. It stops at Registers, which are for the caller to send.
func (l *Loaded) PrepareDispatch(d Dispatch) (*Prepared, error) {
	p := l.begin(Launch{Kernel: d.Kernel, Grid: d.Grid})
	p.Kernarg, p.Config.LDSBytes, p.privateBytes = d.Kernarg, int(d.LDSBytes), d.PrivateBytes
	p.AQL, p.queue, p.dispatchID = d.AQL, d.Queue, d.ID
	return p.do(p.setGrid, p.Config.Validate, p.allocScratch, p.setUserData, p.setRegisters)
}

func (p *preparation) setRegisters() error {
	const maxScratchWaves = 1<<12 - 1 // more than a device holds at once
	c := &p.Config
	p.Registers = pm4.Launch{
		Code: c.Entry, Grid: p.Grid.Global, GroupSize: p.Grid.Local, UserData: c.UserData, LDSBytes: uint32(c.LDSBytes),
		Rsrc1: pm4.Unpack[pm4.Rsrc1](p.Kernel.Rsrc1), Rsrc2: pm4.Unpack[pm4.Rsrc2](p.Kernel.Rsrc2),
		Scratch: pm4.TmpRing{Waves: uint16(min(c.ScratchWaves, maxScratchWaves)), WaveKiB: uint16(c.ScratchWaveBytes / scratchGranule)},
	}
	return nil
}

// configure replaces the draft of Config with what the command processor makes of the stream.
func (p *preparation) configure() (err error) {
	if p.Stream, err = p.Registers.Stream(); err != nil {
		return err
	}
	processor, err := cp.FirstLaunch(p.memory, p.Stream)
	if err == nil {
		p.Config = processor.Config
	}
	return err
}
