package gpu

import (
	"context"

	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

// Launch is a dispatch that the command processor has just started.
type Launch struct {
	Memory *mem.Memory
	Config dispatch.Config // what the registers say

	// The rest is nil for a dispatch in a stream that the user built.
	Loaded *abi.Loaded
	Kernel *object.Kernel
	// Prepared has the AQL packet, the PM4 stream, the same Config, and the addresses of the arguments and of scratch.
	Prepared *abi.Prepared
	// Arguments has LocalOffsets and Printf. It is nil too if the user packed the arguments.
	Arguments *abi.Prepared
}

// Hooks let tools in on each dispatch, blit kernels included. Either may be nil. They are called
// with the lock held, so they have Launch.Memory to themselves and must not call the device.
type Hooks struct {
	// TakeOver may run the kernel itself, while the rest of the device stands still. Its error is then
	// the dispatch's. It must return soon after ctx ends, and leave memory untracked.
	TakeOver func(ctx context.Context, launch *Launch) (taken bool, err error)
	// Observe is given a dispatch that has run nothing yet, and may set its Env.Observer. If it returns a
	// function, that is called when the dispatch has ended, with its error or nil.
	Observe func(launch *Launch, d *dispatch.Dispatch) (ended func(error))
}

// SetHooks applies to the dispatches that start from now on.
func (d *Device) SetHooks(hooks Hooks) {
	d.View(func(*mem.Memory) { d.hooks = hooks })
}
