package testbench

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/miaow/ndrange"
	"github.com/gpuweb/gpuweb/emu/internal/observe"
)

// maxTraceBytes ends a test that would not end by itself.
const maxTraceBytes = 256 << 20

// ErrStopped is wrapped by the error of a test that faulted or reached a limit.
var ErrStopped = errors.New("the test stopped")

var errLongTrace = fmt.Errorf("%w: its trace is past the limit of %d MiB", ErrStopped, maxTraceBytes>>20)

// lockstep has wavefronts take turns by the instruction, as they do in Multi2Sim.
var lockstep = dispatch.Options{Reference: true, Schedule: dispatch.Schedule{Policy: dispatch.Lockstep}}

// run is a test in progress.
type run struct {
	*dispatch.Dispatch
	bench  *bench
	memory []byte
}

func (t *Test) start(b *bench, observers ...engine.Observer) (*run, error) {
	l, err := t.bind(b, mem.DefaultLimit)
	if err != nil {
		return nil, err
	}
	started, err := observe.Start(l, lockstep, observe.Tools{Others: observers})
	if err != nil {
		return nil, err
	}
	return &run{started.Dispatch, b, l.Buffers[0].Region.Data}, nil
}

// advance runs a little, and reports whether there is more to run.
func (r *run) advance() bool { return r.Run(256).Reason == dispatch.OutOfBudget }

func (r *run) faultError() error {
	f := r.Fault()
	if f == nil {
		return nil
	}
	where := fmt.Sprintf("pc %#x", f.PC-codeBase)
	if f.Inst.Op != nil {
		where += " (" + syntax.Format(f.Inst) + ")"
	}
	w := r.bench.wave(f.Wave)
	if where += fmt.Sprintf(", wavefront %d of group %d", w.index, w.group); f.Lane != engine.NoLane {
		where += fmt.Sprint(", lane ", f.Lane)
	}
	message := f.Message
	if _, inCode := r.Env.Code.Slot(f.PC); !inCode {
		message = fmt.Sprintf("no instruction starts there, in %d bytes of code; check the start PC and the branches, and end with s_endpgm", len(r.Env.Code.Bytes))
	}
	return fmt.Errorf("%w at %s: %s", ErrStopped, where, message)
}

// Outcome is a test that has run to its end.
type Outcome struct {
	Instructions       uint64
	Groups, Wavefronts int
	// Memory is global memory afterwards.
	Memory []byte

	test   *Test
	trace  *tracer
	counts *ndrange.Counter
}

// Run runs the test and traces it.
func (t *Test) Run(ctx context.Context, compat Compat) (*Outcome, error) {
	b := t.newBench(compat)
	o := &Outcome{Groups: len(b.groups), Wavefronts: len(t.waves), test: t, trace: newTracer(b), counts: &ndrange.Counter{}}
	r, err := t.start(b, o.trace, o.counts)
	if err != nil {
		return nil, err
	}
	for r.advance() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if w, _ := r.Next(); len(o.trace.raw) > maxTraceBytes {
			listed := r.bench.wave(w.ID)
			return nil, fmt.Errorf("%w after %d instructions, with wavefront %d of group %d at pc %#x; look for a loop that does not end",
				errLongTrace, r.Executed(), listed.index, listed.group, w.PC-codeBase)
		}
	}
	if err := r.faultError(); err != nil {
		return nil, err
	}
	o.Instructions, o.Memory = r.Executed(), r.memory
	return o, nil
}

// Files returns the raw trace and the testbench's folder, by their paths in the folder of a test of that name.
func (o *Outcome) Files(name string) map[string][]byte {
	const in = kernelFolder + "/"
	files := map[string][]byte{
		name + "_trace":   o.trace.raw,
		in + kernelConfig: o.test.format(false),
		in + kernelCode:   formatMemory("@0", o.test.code, lowerHex),
		in + kernelData:   formatMemory("@00000000", o.test.data, lowerHex),
	}
	for tag, text := range o.trace.split() {
		files[in+name+"_trace_"+tag] = text
	}
	return files
}

// WriteReport writes the ND-range report.
func (o *Outcome) WriteReport(w io.Writer, name string) error { return o.counts.Write(w, name) }
