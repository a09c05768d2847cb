package gpu

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/gpuweb/gpuweb/emu/internal/device/cp"
	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

// ErrInstructionLimit is wrapped by the error of a kernel that ran for Options.MaxInstructions.
var ErrInstructionLimit = errors.New("the kernel reached the limit of instructions")

// Task is a stream on its way through a processor. All its methods need the lock.
type Task struct {
	device    *Device
	processor *cp.Processor
	module    *Module // nil for a stream that the user built
	launch    Launch

	running  *dispatch.Dispatch
	turns    int
	observed bool // a hook may have changed its Env
	ended    func(error)
}

// NewTask starts a stream. The lock must be held.
func (d *Device) NewTask(p *cp.Processor, engine pm4.Engine, stream []uint32) (*Task, error) {
	if err := p.Start(engine, stream); err != nil {
		return nil, err
	}
	return &Task{device: d, processor: p, launch: Launch{Memory: d.shared.Memory}}, nil
}

// NewTask gives a dispatch its scratch and user SGPRs, and starts the stream that build makes of its
// registers. The lock must be held.
func (m *Module) NewTask(p *cp.Processor, request abi.Dispatch, build func(pm4.Launch) ([]uint32, error)) (*Task, error) {
	if m.freed {
		return nil, errFreed
	}
	prepared, err := m.loaded.PrepareDispatch(request)
	if err != nil {
		return nil, err
	}
	var t *Task
	if prepared.Stream, err = build(prepared.Registers); err == nil {
		t, err = m.device.NewTask(p, pm4.CP, prepared.Stream)
	}
	if err != nil {
		prepared.Free()
		return nil, err
	}
	t.module, t.launch.Loaded, t.launch.Kernel = m, m.loaded, request.Kernel
	t.launch.Prepared, t.launch.Arguments = prepared, m.device.arguments[request.Kernarg]
	return t, nil
}

// Step is one turn, a short one if crowded says that the caller has other work. It returns Busy,
// Waiting or Done; a task that is Done or has failed has ended.
func (t *Task) Step(ctx context.Context, crowded bool) (cp.State, error) {
	state, err := t.step(ctx, crowded)
	if err != nil || state == cp.Done {
		t.End(err)
		return cp.Done, err
	}
	return state, nil
}

func (t *Task) step(ctx context.Context, crowded bool) (cp.State, error) {
	if m := t.module; m != nil && m.loaded.SharesScratch() {
		if m.scratchUser = cmp.Or(m.scratchUser, t); m.scratchUser != t {
			return cp.Waiting, nil
		}
	}
	if t.running == nil {
		state, err := t.processor.Advance()
		if err != nil || state != cp.Launched {
			yield()
			return state, err
		}
		if err := t.begin(ctx); err != nil || t.running == nil {
			return cp.Busy, err
		}
	}
	return cp.Busy, t.runKernel(ctx, crowded)
}

// Awaiting says what a Waiting task waits for.
func (t *Task) Awaiting() string {
	if t.processor.Awaiting() == "" {
		return "the launch waits for its program's scratch"
	}
	return t.processor.Blame(errors.New(t.processor.Awaiting())).Error()
}

// End drops what the task holds, with the reason if it is cut short. A second call does nothing.
func (t *Task) End(err error) {
	t.endKernel(err)
	if t.module != nil {
		t.launch.Prepared.Free()
		if t.module.scratchUser == t {
			t.module.scratchUser = nil
		}
	}
}

func (t *Task) endKernel(err error) {
	if t.ended != nil {
		t.ended(err)
	}
	t.running, t.ended, t.turns = nil, nil, 0
}

// begin leaves running nil if a hook has run the kernel.
func (t *Task) begin(ctx context.Context) (err error) {
	d := t.device
	t.launch.Config = t.processor.Config
	if t.module != nil {
		t.launch.Prepared.Config = t.launch.Config
	}
	launch := t.launch
	if d.hooks.TakeOver != nil {
		if taken, err := d.hooks.TakeOver(ctx, &launch); taken || err != nil {
			return err
		}
	}
	options := dispatch.Options{Reference: d.options.Reference}
	if t.observed = d.hooks.Observe != nil; !t.observed {
		options.Warm, options.Unwatched = d.warm.take(&launch), true
	}
	if t.running, err = dispatch.New(launch.Memory, launch.Config, options); err != nil {
		return t.processor.Blame(err)
	}
	t.running.Env.GDS = d.shared.GDS
	if t.observed {
		t.ended = d.hooks.Observe(&launch, t.running)
	}
	return nil
}

func (t *Task) runKernel(ctx context.Context, crowded bool) error {
	d, before := t.device, t.running.Executed()
	limit := cmp.Or(d.options.MaxInstructions, dispatch.NoLimit)
	t.running.Finish(t.nextTurn(ctx, crowded), limit, d.options.Threads)
	d.shared.Clock += t.running.Executed() - before
	switch {
	case t.running.Fault() != nil:
		return t.launch.Blame(t.running.Fault())
	case t.running.Done():
		if !t.observed {
			d.warm.keep(t.running)
		}
		t.endKernel(nil)
	case t.running.Executed() >= limit:
		return fmt.Errorf("%w, %d", ErrInstructionLimit, limit)
	}
	return nil
}

// turn is a context that ends when a kernel should let others have the device. Threads poll Err.
type turn struct {
	context.Context
	task        *Task
	crowded     bool
	least, most uint64 // instruction counts
}

// nextTurn lengthens turns as a kernel runs on, since each costs the threads a restart. A turn that
// others wait for is short, but now and then long enough to reach every wavefront of a group.
func (t *Task) nextTurn(ctx context.Context, crowded bool) *turn {
	const short, wholeGroup, doublings, fullEvery = 1 << 16, 1 << 20, 10, 16
	t.turns++
	least, now := uint64(short), t.running.Executed()
	if t.turns%fullEvery == 0 {
		least = wholeGroup * uint64(t.device.options.Threads)
	}
	return &turn{ctx, t, crowded, now + least, now + short<<min(t.turns+2, doublings)}
}

func (u *turn) Err() error {
	yield()
	executed, _ := u.task.running.Progress()
	if executed >= u.least && (executed >= u.most || u.crowded || u.task.device.contenders.Load() > 0) {
		return context.Canceled
	}
	return u.Context.Err()
}

// yield lets other goroutines run in WebAssembly, which has no preemption.
func yield() {
	if runtime.GOARCH == "wasm" {
		runtime.Gosched()
	}
}
