package emu

import (
	"context"
	"fmt"
	"time"

	"github.com/gpuweb/gpuweb/emu/internal/device"
	"github.com/gpuweb/gpuweb/emu/internal/device/cp"
	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/host"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

// Device is an emulated GPU, for programs that manage its memory and work themselves. It has a
// compute ring and a DMA ring. Each runs its submissions in order, beside the other. A failed
// submission leaves the device usable. Goroutines may share a device and all that it returns.
type Device host.Device

// DeviceOptions adjusts a device. The zero value is ready to use.
type DeviceOptions struct {
	// Memory is the size of device memory in bytes; 0 means 4 GiB. It is taken only as it is allocated.
	Memory uint64
	// Reference picks the reference engine, which gives the same results more slowly.
	Reference bool
	// Threads is the most threads that a kernel uses; 0 means one for each core.
	Threads int
	// MaxInstructions stops any one kernel with [ErrInstructionLimit]; 0 means no limit.
	MaxInstructions uint64
	// Patience is how long a wait may last while nothing runs and the host changes nothing, before it
	// fails with [ErrStalled]. 0 means 10 seconds, and a negative time for ever.
	Patience time.Duration
	// OnlySI refuses the packets, registers and fields that an SI card lacks.
	OnlySI bool
}

// The errors of a device, which others wrap.
var (
	ErrClosed           = device.ErrClosed
	ErrStalled          = cp.ErrStalled
	ErrInstructionLimit = device.ErrInstructionLimit
)

// FaultError is the error of a kernel that faulted. It has the Kernel's name, a Message, and the
// fields of a [Site]. Without a [Module], PC counts from the first instruction.
type FaultError = host.FaultError

// NewDevice returns a device with empty memory.
func NewDevice(options DeviceOptions) *Device {
	return (*Device)(host.NewDevice(device.Options(options)))
}

func (d *Device) core() *device.Device { return (*host.Device)(d).Core() }

// Close stops all work, in mid-kernel if need be. That work and any new work fail with [ErrClosed].
func (d *Device) Close() { d.core().Close() }

// Fence stands for the end of a submission. The context that was given with the submission stops it.
type Fence device.Fence

// Done is closed once the submission has ended.
func (f *Fence) Done() <-chan struct{} { return (*device.Fence)(f).Done() }

// Wait waits for the submission to end, and returns its error.
func (f *Fence) Wait() error { return (*device.Fence)(f).Wait() }

func failed(err error) *Fence { return (*Fence)(device.Failed(err)) }

// Submit queues a stream on its engine's ring, whose registers keep their values from one stream to
// the next. A malformed stream fails whole, and any other at its first bad packet, with a [*pm4.Error].
func (d *Device) Submit(ctx context.Context, engine pm4.Engine, stream []uint32) *Fence {
	if engine != pm4.CP && engine != pm4.DMA {
		return failed(fmt.Errorf("there is no engine %d", engine))
	}
	return (*Fence)((*host.Device)(d).Submit(ctx, engine, stream))
}

// Wait waits until both rings have ended what was submitted so far. Only fences tell of errors.
func (d *Device) Wait(ctx context.Context) error { return d.core().Drain(ctx) }

// Dispatch is a launch of bare code that is in device memory. Its wavefronts start with UserData
// from s0 on, then the three group ids, and the local ids in v0, v1 and v2. For any other
// register values, [Device.Submit] the stream of a [pm4.Launch].
type Dispatch struct {
	// Code is the address of the first instruction.
	Code     uint64
	UserData []uint32
	// Grid and GroupSize count work-items; 0 stands for 1 on y and z. Group ids start at FirstGroup.
	Grid, GroupSize, FirstGroup [3]uint32
	LDSBytes                    uint32
	// VGPRs and SGPRs are the registers that each wavefront gets; 0 means all 256 and 104.
	VGPRs, SGPRs int
}

// Launch queues a dispatch on the compute ring.
func (d *Device) Launch(ctx context.Context, work Dispatch) *Fence {
	if work.VGPRs < 0 || work.VGPRs > grid.MaxVGPRs || work.SGPRs < 0 || work.SGPRs > isa.SGPRCount {
		return failed(fmt.Errorf("%d VGPRs and %d SGPRs are outside the limits of %d and %d", work.VGPRs, work.SGPRs, grid.MaxVGPRs, isa.SGPRCount))
	}
	for axis := 1; axis < 3; axis++ {
		work.Grid[axis], work.GroupSize[axis] = max(work.Grid[axis], 1), max(work.GroupSize[axis], 1)
	}
	granules := func(count, all, granule int) uint8 { return uint8((count + all - 1) % all / granule) }
	stream, err := pm4.Launch{
		Code: work.Code, Grid: work.Grid, GroupSize: work.GroupSize, FirstGroup: work.FirstGroup,
		UserData: work.UserData, LDSBytes: work.LDSBytes,
		Rsrc1: pm4.Rsrc1{
			VGPRs: granules(work.VGPRs, grid.MaxVGPRs, 4), SGPRs: granules(work.SGPRs, isa.SGPRCount, 8),
			FloatMode: 0xC0, DX10Clamp: true, IEEE: true,
		},
		Rsrc2: pm4.Rsrc2{GroupID: [3]bool{true, true, true}, LocalIDs: 2},
	}.Stream()
	if err != nil {
		return failed(err)
	}
	return d.Submit(ctx, pm4.CP, stream)
}
