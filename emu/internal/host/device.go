package host

import (
	"context"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/device"
	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

// Device is a GPU with the programs that it has loaded. An *emu.Device converts to a *Device.
type Device struct {
	core    *device.Device
	kernels map[uint64]Kernel // by kernel object; the device's lock guards it
}

// NewDevice returns a device with empty memory.
func NewDevice(options device.Options) *Device {
	return &Device{core: device.New(options), kernels: map[uint64]Kernel{}}
}

// Core is the GPU itself.
func (d *Device) Core() *device.Device { return d.core }

// Kernel is what a kernel object stands for.
type Kernel struct {
	*object.Kernel
	Module *Module
}

// Kernel finds a kernel by its kernel object. The lock must be held.
func (d *Device) Kernel(address uint64) (Kernel, bool) {
	k, ok := d.kernels[address]
	return k, ok
}

// Submit queues a copy of a stream that the user built.
func (d *Device) Submit(ctx context.Context, engine pm4.Engine, stream []uint32) *device.Fence {
	l := &Launch{Memory: d.core.Memory(), Stream: slices.Clone(stream)}
	work := l.Work()
	work.Engine = engine
	return d.core.Enqueue(ctx, engine, func() (device.Work, error) { return work, nil })
}

// Work is the launch for its device.
func (l *Launch) Work() device.Work {
	work := device.Work{Stream: l.Stream, Blame: l.Blame}
	work.Start = func(config grid.Config, options dispatch.Options) (*dispatch.Dispatch, error) {
		if l.Config = config; l.Program == nil {
			l.CodeAddress = config.Entry
		}
		return l.Start(options)
	}
	if l.module != nil && l.loaded.SharesScratch() {
		work.Scratch = &l.module.scratch
	}
	return work
}

// Handle carries a launch and its device through the public API: an emu.Job embeds it, and shows nothing of it.
type Handle struct {
	launch *Launch
	device *device.Device
}

// NewHandle wraps a launch that lies in a device's memory.
func NewHandle(l *Launch, d *device.Device) Handle { return Handle{l, d} }

func (h Handle) handle() Handle { return h }

// Unwrap returns what is in a handle.
func Unwrap(holder interface{ handle() Handle }) (*Launch, *device.Device) {
	return holder.handle().launch, holder.handle().device
}
