package ptx

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// tracedInstructions is how far into a run Locate looks. The trace takes 8 bytes for each.
const tracedInstructions = 1 << 25

// Divergence is an instruction that wrote something else on the GPU than in the emulator.
type Divergence struct {
	PC, Wave uint64
	Step     uint64 // how many instructions the wavefront had run before it
	Lane     int    // the lowest that differs, or engine.NoLane for a scalar
	Register string

	Emulated, Device uint32
}

// Emulator shows an observer a launch's first instructions, in the debugger's order, and leaves memory as it is.
type Emulator func(count uint64, observer engine.Observer) error

// Locate runs a launch in the emulator and on the device, and returns the divergence that comes first in
// the emulator's order, or nil. Any other may follow from it, and it from none. Memory is not changed.
func Locate(ctx context.Context, device Device, memory *mem.Memory, config grid.Config, options Options, emulate Emulator) (*Divergence, error) {
	options.ExactNaNs, options.WarmUp = true, false
	r, err := newRun(device, memory, config, options)
	if err != nil {
		return nil, err
	}
	r.trace = &trace{wavesPerGroup: config.WavesPerGroup()}
	if err := emulate(tracedInstructions, &observer{visit: r.trace.recorder(&config)}); err != nil {
		return nil, err
	}
	r.trace.place(r.layout)
	err = r.finish(ctx)
	_, faulted := errors.AsType[*engine.Fault](err) // as a wavefront that has diverged well may
	if err != nil && !faulted || r.control.Divergence == noDivergence {
		return nil, err
	}
	var record [recordDwords]uint32
	if err := readInto(device, r.trace.records+r.control.Divergence&math.MaxUint32*4*recordDwords, &record); err != nil {
		return nil, err
	}
	var found *Divergence
	when := r.control.Divergence >> 32
	err = emulate(when+1, &observer{visit: func(step *engine.Step, time uint64) {
		if time == when {
			found = firstDifference(step, record[:])
		}
	}})
	return found, err
}

type observer struct {
	visit func(step *engine.Step, time uint64)
	time  uint64
}

func (o *observer) Observe(step *engine.Step) {
	o.visit(step, o.time)
	o.time++
}

// dword is what an executed instruction writes to one lane, or 0 if that is off.
func (w written) dword(step *engine.Step, lane int) uint32 {
	if w.node.Op == prim.SetV && step.Uniform(w.node.Args[1])>>lane&1 == 0 {
		return 0
	}
	return uint32(step.Value(w.node.Args[0], lane) >> (32 * w.word))
}

func (t *trace) recorder(c *grid.Config) func(*engine.Step, uint64) {
	known := map[*engine.Instruction][]written{}
	return func(step *engine.Step, time uint64) {
		for uint64(len(t.waves)) <= step.Wave.ID {
			t.waves = append(t.waves, tracedWave{})
		}
		wave := &t.waves[step.Wave.ID]
		if c.Scratch && step.Wave.Executed == 0 {
			wave.scratch = step.Wave.S[c.StartSGPRs()-1]
		}
		all, ok := known[step.Instruction]
		if !ok {
			all = writes(step.Program)
			known[step.Instruction] = all
		}
		if len(all) == 0 {
			return
		}
		var sum uint32
		for thread := range warp {
			hash := uint32(thread)
			for _, w := range all {
				if hash = mix(hash, w.dword(step, thread)); w.node.Op == prim.SetV {
					hash = mix(hash, w.dword(step, thread+warp))
				}
			}
			sum += hash
		}
		wave.entries = append(wave.entries, traceEntry{sum, uint32(time)})
	}
}

func firstDifference(step *engine.Step, record []uint32) *Divergence {
	for _, w := range writes(step.Program) {
		for lane, got := range record[:w.dwords()] {
			want := w.dword(step, lane)
			if got == want {
				continue
			}
			d := &Divergence{PC: step.Wave.PC, Wave: step.Wave.ID, Step: step.Wave.Executed, Lane: lane, Emulated: want, Device: got}
			if d.Register = fmt.Sprint("v", step.Register(w.node)); w.node.Op == prim.SetS {
				d.Register, d.Lane = scalarText(step.Register(w.node)+w.word), engine.NoLane
			}
			return d
		}
		record = record[w.dwords():]
	}
	return nil
}

func scalarText(register int) string {
	if register < isa.SCC {
		return syntax.Register(isa.Reg(register))
	}
	return [...]string{"scc", "mode", "trapsts", "priority", "the global sync ticket"}[register-isa.SCC]
}
