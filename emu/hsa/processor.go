package hsa

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/internal/device"
	"github.com/gpuweb/gpuweb/emu/internal/device/cp"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
)

const (
	// maxActive is how many kernels of one queue run side by side.
	maxActive = 8
	// packetsPerTurn bounds the packets that a queue starts in one turn.
	packetsPerTurn = 64
)

// running is a kernel dispatch that has started.
type running struct {
	id, completion uint64
	task           *device.Task
}

// waiting is a barrier packet that holds the queue.
type waiting struct {
	id, completion uint64
	all            bool
	unmet          []*Signal
	met            bool // any signal has been seen at 0
}

func (q *Queue) process(ctx context.Context) {
	device := q.agent.device
	err := device.Drive(ctx, func() (cp.State, error) {
		state, err := q.step(ctx)
		if err != nil {
			q.halt(err)
		}
		return state, err
	}, nil)
	device.Change(func(*mem.Memory) { q.halt(err) })
	asked := ctx.Err() != nil || errors.Is(err, emu.ErrClosed)
	q.stop(err)
	close(q.stopped)
	if !asked && q.options.Callback != nil {
		q.options.Callback(q, err)
	}
}

// step starts what it can, and gives each running kernel a turn.
func (q *Queue) step(ctx context.Context) (cp.State, error) {
	state := cp.Waiting
	for range packetsPerTurn {
		advanced, err := q.advance()
		if err != nil {
			return cp.Done, err
		}
		if !advanced {
			break
		}
		state = cp.Busy
	}
	for _, r := range slices.Clone(q.active) {
		progress, err := r.task.Step(ctx, len(q.active) > 1)
		if err != nil {
			return cp.Done, q.blame(r.id, Exception.errorf("%w", err))
		}
		if progress == cp.Done {
			q.active = slices.DeleteFunc(q.active, func(other *running) bool { return other == r })
		}
		if progress != cp.Waiting {
			state = cp.Busy
		}
	}
	return state, nil
}

func (q *Queue) blame(id uint64, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("queue %d, packet %d: %w", q.ID, id, err)
}

// advance completes the barrier packet that holds the queue, or else starts the next packet, if it can.
func (q *Queue) advance() (advanced bool, err error) {
	if b := q.barrier; b != nil {
		advanced, err = q.poll(b)
		return advanced, q.blame(b.id, err)
	}
	const barrierBit = 1 // in the header's second byte
	slot := q.slot(q.next)
	switch {
	case PacketType(slot[0]) == TypeInvalid, q.options.SingleProducer && q.Doorbell.load() < int64(q.next):
		return false, nil
	case len(q.active) == maxActive, len(q.active) > 0 && slot[1]&barrierBit != 0:
		return false, nil
	}
	if err := q.start(slices.Clone(slot)); err != nil {
		return false, q.blame(q.next, err)
	}
	slot[0], slot[1] = byte(TypeInvalid), 0
	q.next++
	q.read.set(q.next)
	return true, nil
}

func (q *Queue) start(data []byte) error {
	packet, err := Decode(data)
	if err != nil {
		return err
	}
	_, completion := packet.parts()
	if _, err := q.agent.find(completion); err != nil {
		return err
	}
	switch p := packet.(type) {
	case KernelDispatch:
		task, err := q.translate(p, data)
		if err != nil {
			return err
		}
		q.active = append(q.active, &running{q.next, completion, task})
	case Barrier:
		unmet, err := q.agent.find(p.Signals[:]...)
		if err != nil {
			return err
		}
		q.barrier = &waiting{id: q.next, completion: completion, all: p.Header.Type == TypeBarrierAnd, unmet: unmet}
	}
	return nil
}

// find returns the signals of the handles that are not 0.
func (a *Agent) find(handles ...uint64) (signals []*Signal, err error) {
	for _, handle := range handles {
		if s := a.signals.live[handle]; s != nil {
			signals = append(signals, s)
		} else if handle != 0 {
			return nil, InvalidSignal.errorf("%#x is not a signal of this agent", handle)
		}
	}
	return signals, nil
}

// poll completes a barrier packet once it can. It fails once failures have made that impossible.
func (q *Queue) poll(b *waiting) (completed bool, err error) {
	before := len(b.unmet)
	b.unmet = slices.DeleteFunc(b.unmet, func(s *Signal) bool { return s.load() == 0 })
	b.met = b.met || len(b.unmet) < before
	if b.all && len(b.unmet) == 0 || !b.all && b.met {
		if s := q.agent.signals.live[b.completion]; s != nil {
			s.value.set(uint64(s.load() - 1))
		}
		q.barrier = nil
		return true, nil
	}
	lost := 0
	for _, s := range b.unmet {
		if s.failure != nil {
			lost, err = lost+1, fmt.Errorf("its signal %#x will never fall: %w", s.handle, s.failure)
		} else if !s.alive() {
			lost, err = lost+1, InvalidSignal.errorf("its signal %#x has been destroyed", s.handle)
		}
	}
	switch {
	case len(b.unmet) == 0:
		return false, InvalidPacketFormat.errorf("a barrier-or packet names no signal, so %w", cp.ErrStalled)
	case b.all || lost == len(b.unmet):
		return false, err
	}
	return false, nil
}

// halt drops all that has not completed, and tells those who wait for it. Only the first call counts.
func (q *Queue) halt(err error) {
	if q.err != nil {
		return
	}
	q.err = err
	fail := func(handle uint64) {
		if s := q.agent.signals.live[handle]; s != nil {
			s.failure = err
		}
	}
	for _, r := range q.active {
		r.task.End()
		fail(r.completion)
	}
	if q.barrier != nil {
		fail(q.barrier.completion)
	}
	q.active, q.barrier = nil, nil
	for id := range uint64(q.options.Size) {
		if slot := q.slot(id); PacketType(slot[0]) != TypeInvalid {
			fail(cell(slot[PacketBytes-8:]).get())
		}
	}
}

// blocked says what holds up the agent's queues, as the end of a sentence.
func (a *Agent) blocked() string {
	var reasons []string
	for q := range a.queues {
		switch {
		case q.barrier != nil && len(q.barrier.unmet) > 0:
			reasons = append(reasons, fmt.Sprintf("; packet %d of queue %d waits for signal %#x", q.barrier.id, q.ID, q.barrier.unmet[0].handle))
		case q.err == nil && q.next < q.write.get():
			reasons = append(reasons, fmt.Sprintf("; packet %d of queue %d has not been written, or its doorbell not rung", q.next, q.ID))
		}
	}
	slices.Sort(reasons)
	return strings.Join(reasons, "")
}
