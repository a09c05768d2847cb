// Package ptx is the engine for NVIDIA GPUs. It translates a launch's machine code, through its
// primitives, into one PTX kernel in which a warp is a wavefront and a block is a work-group.
package ptx

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
)

// Device is a GPU, as the engine needs it. It holds one module and one allocation at a time.
type Device interface {
	// Load compiles PTX text, and allocates so many bytes.
	Load(source string, memoryBytes uint64) error
	Write(offset uint64, data []byte) error
	Read(offset uint64, data []byte) error
	// Launch runs the module's entry "run" to its end, with the allocation's address and one more
	// 64-bit argument. It returns the time that took on the device.
	Launch(blocks, threads int, argument uint64) (time.Duration, error)
}

// Options adjusts a run on the GPU. The zero value is ready to use.
type Options struct {
	// DeviceMath uses the GPU's own f32 reciprocal, roots, exponential, logarithm, sine and cosine.
	DeviceMath bool
	// ExactNaNs gives NaNs the emulator's signs and payloads, at some cost in speed.
	ExactNaNs bool
	// Budget is how long the kernel may take; 0 means 10 seconds.
	Budget time.Duration
	// Watchdog, if not 0, is how long one launch may take. The grid is then run in parts.
	Watchdog time.Duration
	// WarmUp runs the kernel once more beforehand, so that its time leaves out the driver's first use of it.
	WarmUp bool
}

func (o Options) budget() time.Duration { return cmp.Or(o.Budget, 10*time.Second) }

// loopTime is when a wavefront that is still in a loop stops.
func (o Options) loopTime() time.Duration { return min(o.budget(), cmp.Or(o.Watchdog, o.budget())) }

const (
	// maxBlocks bounds one launch, so that a grid without end can be stopped between two.
	maxBlocks       = 1 << 20
	maxTranslations = 200
)

// run is a launch on its way through the device.
type run struct {
	device  Device
	config  grid.Config
	options Options
	layout  *layout
	code    *engine.Code
	trace   *trace

	control control
	elapsed time.Duration
	// part is the most groups in the next launch. With smallParts it does not grow.
	part       int
	smallParts bool
}

// Run runs a launch on the device and leaves its results in memory. It returns the kernel's own time.
// If a wavefront stopped, the error is an [*engine.Fault].
func Run(ctx context.Context, device Device, memory *mem.Memory, config grid.Config, options Options) (time.Duration, error) {
	r, err := newRun(device, memory, config, options)
	if err != nil {
		return 0, err
	}
	err = r.finish(ctx)
	if _, faulted := errors.AsType[*engine.Fault](err); err == nil || faulted {
		err = cmp.Or(r.layout.download(device), err)
	}
	return r.elapsed, err
}

func newRun(device Device, memory *mem.Memory, config grid.Config, options Options) (r *run, err error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	r = &run{device: device, config: config, options: options}
	if r.code, err = engine.NewCode(memory, config.Entry, config.VGPRs); err != nil {
		return nil, err
	}
	r.layout, err = newLayout(memory)
	return r, err
}

// finish translates and runs the kernel, and starts afresh whenever it jumps to a place that the
// translation lacks. Only the GPU can tell where a computed jump goes.
func (r *run) finish(ctx context.Context) error {
	var learned []place
	for range maxTranslations {
		steps, targets, err := analyze(r.code, &r.config, learned, r.options)
		if err != nil {
			return err
		}
		k := &kernel{config: &r.config, layout: r.layout, options: r.options, trace: r.trace}
		if err := r.device.Load(k.translate(steps, targets), r.layout.size); err != nil {
			return err
		}
		if err = r.launch(ctx, k); err == nil && r.control.Stops == 0 && r.options.WarmUp {
			err = r.launch(ctx, k)
		}
		if err != nil || r.control.Stops == 0 {
			return err
		}
		reports := r.control.Reports[:min(r.control.Stops, keptReports)]
		if k.sites[reports[0].Site].cause != unknownTarget { // the later ones may follow from it
			return k.fault(r.layout.memory, &reports[0])
		}
		for _, report := range reports {
			if p := (place{report.At[0], uint32(report.At[warp])}); k.sites[report.Site].cause == unknownTarget && !slices.Contains(learned, p) {
				learned = append(learned, p)
			}
		}
	}
	return fmt.Errorf("the kernel still jumped to new places after %d translations, the PTX engine's limit", maxTranslations)
}

func (r *run) launch(ctx context.Context, k *kernel) error {
	if err := r.layout.upload(r.device); err != nil {
		return err
	}
	if r.trace != nil {
		if err := r.trace.upload(r.device); err != nil {
			return err
		}
	}
	r.control, r.elapsed, r.part = control{}, 0, maxBlocks
	if r.options.Watchdog != 0 {
		r.part = r.config.ResidentGroups() // These may wait for each other.
	}
	for first := uint64(0); first < r.config.GroupCount() && r.control.Stops == 0; {
		if r.elapsed > r.options.budget() {
			return fmt.Errorf("only %d of %d work-groups ran within the budget of %v on the GPU", first, r.config.GroupCount(), r.options.budget())
		}
		blocks := r.blocksFrom(first)
		elapsed, err := r.device.Launch(blocks, k.threads(), first)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		if err := readInto(r.device, 0, &r.control); err != nil {
			return err
		}
		first, r.elapsed = first+uint64(blocks), r.elapsed+elapsed
		if r.options.Watchdog == 0 {
			continue
		}
		if r.control.Stops > 0 && k.sites[r.control.Reports[0].Site].cause == outOfTime && blocks > r.config.ResidentGroups() {
			r.smallParts = true // These groups were slower than the earlier ones.
			return r.launch(ctx, k)
		}
		if err := r.nextPart(elapsed); err != nil {
			return err
		}
	}
	return nil
}

// nextPart sizes a launch by the last one's time, and gives it a clock of its own.
func (r *run) nextPart(last time.Duration) error {
	const growth = 4
	if !r.smallParts && last*growth < r.options.Watchdog/4 {
		r.part = min(r.part*growth, maxBlocks)
	}
	return r.device.Write(beganOffset, make([]byte, 8))
}

// blocksFrom is how many groups can be launched together: each needs its own share of the scratch buffer.
func (r *run) blocksFrom(first uint64) int {
	c := &r.config
	blocks := int(min(c.GroupCount()-first, uint64(r.part)))
	switch {
	case c.ScratchWaves == 0:
		return blocks
	case r.trace != nil:
		return r.trace.groupsWithOwnScratch(first, blocks)
	}
	return min(blocks, c.ScratchWaves/c.WavesPerGroup())
}
