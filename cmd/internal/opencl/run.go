package opencl

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/gpuweb/gpuweb/cmd/internal/icd"
	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/hsa"
)

// executable is a binary in device memory.
type executable struct {
	*compiled
	module *emu.Module

	mutex sync.Mutex
	wide  *executable // the same source compiled for large work-groups, once one is launched

	portableOnce sync.Once
	portable     *portable
}

func (d *driver) load(binary *compiled) (*executable, error) {
	module, err := d.device.Load(binary.program)
	if err != nil {
		return nil, err
	}
	return &executable{compiled: binary, module: module}, nil
}

// free does nothing for nil.
func (e *executable) free() {
	if e != nil {
		e.module.Free()
		e.wide.free()
	}
}

func (d *driver) widened(ctx context.Context, e *executable, groupSize uint32) (*executable, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.wide != nil {
		return e.wide, nil
	}
	binary, _, err := e.Source.compile(ctx, int(groupSize))
	if err != nil {
		return nil, fmt.Errorf("compiling the program again for work-groups of %d: %w", groupSize, err)
	}
	e.wide, err = d.load(binary)
	return e.wide, err
}

// launch runs a kernel, and prints its output where the program's own goes.
func (p *process) launch(ctx context.Context, l *Launch) (err error) {
	p.Started()
	defer p.Finished()
	if size := groupSize(l.grid); l.code.MaxGroupSize != 0 && size > l.code.MaxGroupSize {
		if l.executable, err = p.widened(ctx, l.executable, size); err != nil {
			return err
		}
	}
	printed, taken, err := p.intercept(ctx, l)
	if !taken && err == nil {
		printed, err = p.run(ctx, l)
	}
	if printed != "" {
		err = errors.Join(err, p.reach(func(conn *icd.Conn) { conn.Print(printed) }))
	}
	return err
}

func (d *driver) run(ctx context.Context, l *Launch) (printed string, err error) {
	values := make([]emu.Arg, len(l.arguments))
	for i, a := range l.arguments {
		values[i] = a.value
	}
	call, err := l.executable.module.Prepare(l.code.Name, l.grid, values...)
	if err != nil {
		return "", fmt.Errorf("kernel %s cannot start: %w", l.code.Name, err)
	}
	defer call.Free()
	err = d.dispatch(ctx, call)
	if fault, ok := errors.AsType[*emu.FaultError](err); ok {
		err = fmt.Errorf("%w%s\n  To look into it, run again with --check, or with --debug --kernel %s", fault, l.legend(), l.code.Name)
	} else if errors.Is(err, emu.ErrInstructionLimit) {
		err = fmt.Errorf("kernel %s was stopped by --max-instructions", l.code.Name)
	}
	return call.Printf(), err
}

// legend ties the names of memory in a fault's message to the kernel's parameters.
func (l *Launch) legend() string {
	var text strings.Builder
	for i, a := range l.arguments {
		if m := a.memory; m != nil {
			fmt.Fprintf(&text, "\n  %s is %s (%d bytes)", l.argumentName(i), m.name, m.size)
		}
	}
	return text.String()
}

// dispatch gives the kernel an HSA queue to itself, since a fault stops a queue for good.
func (d *driver) dispatch(ctx context.Context, call *emu.Call) (err error) {
	var q *hsa.Queue
	select {
	case q = <-d.hsaQueues:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { d.hsaQueues <- q }()
	if q == nil {
		if q, err = d.agent.NewQueue(hsa.QueueOptions{Size: 4, SingleProducer: true}); err != nil {
			return err
		}
	}
	done, err := d.agent.NewSignal(1)
	if err != nil {
		return err
	}
	defer done.Destroy()
	// A card gives out LDS in granules, and programs that run there rely on the slack.
	const granule = 256
	packet := hsa.Dispatch(call, done)
	packet.LDSBytes = (packet.LDSBytes + granule - 1) / granule * granule
	if _, err = q.Submit(ctx, packet); err == nil {
		_, err = done.Wait(ctx, hsa.Equal, 0)
	}
	if err != nil {
		q.Destroy()
		q = nil
	}
	return err
}
