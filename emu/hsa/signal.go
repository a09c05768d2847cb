package hsa

import (
	"context"
	"encoding/binary"
	"fmt"

	"github.com/gpuweb/gpuweb/emu/internal/device/cp"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
)

// A signal is an amd_signal_t.
const (
	signalBytes  = 64
	valueOffset  = 8
	userKind     = 1
	doorbellKind = -1

	signalsPerSlab = 1024
)

// Signal is a number in device memory that the host, packets and kernels change and wait on.
type Signal struct {
	agent  *Agent
	handle uint64
	value  cell
	// failure says why the packet that was to complete the signal never will.
	failure error
}

// cell is 8 bytes of device memory.
type cell []byte

func (c cell) get() uint64      { return binary.LittleEndian.Uint64(c) }
func (c cell) set(value uint64) { binary.LittleEndian.PutUint64(c, value) }

// signalPool carves signals out of slabs, since a region for each would use up the address space.
type signalPool struct {
	live  map[uint64]*Signal
	free  []uint64
	slabs []*mem.Region
}

// NewSignal returns a signal with a first value.
func (a *Agent) NewSignal(value int64) (s *Signal, err error) {
	err = a.create(func(m *mem.Memory) error {
		s, err = a.newSignal(m, userKind, value)
		return err
	})
	return s, err
}

func (a *Agent) newSignal(m *mem.Memory, kind, value int64) (*Signal, error) {
	pool := &a.signals
	if len(pool.free) == 0 {
		slab, err := m.Alloc("the HSA signals", signalsPerSlab*signalBytes)
		if err != nil {
			return nil, OutOfResources.errorf("%w", err)
		}
		pool.slabs = append(pool.slabs, slab)
		for handle := slab.Base; handle < slab.End(); handle += signalBytes {
			pool.free = append(pool.free, handle)
		}
	}
	// The oldest handle goes first, so that a stale one stays invalid for long.
	handle := pool.free[0]
	data, err := m.Bytes(handle, signalBytes)
	if err != nil {
		return nil, err
	}
	s := &Signal{agent: a, handle: handle, value: data[valueOffset:]}
	cell(data).set(uint64(kind))
	s.value.set(uint64(value))
	pool.free, pool.live[handle] = pool.free[1:], s
	return s, nil
}

func (pool *signalPool) close(m *mem.Memory) {
	for _, s := range pool.live {
		s.destroy()
	}
	for _, slab := range pool.slabs {
		m.Free(slab)
	}
	pool.free, pool.slabs = nil, nil
}

// Handle is the signal's name in packets. It is also an address: the value is the 8 bytes at Handle + 8.
func (s *Signal) Handle() uint64 { return s.handle }

// Destroy gives the signal's memory back. Waits on it fail. No packet may still name it.
func (s *Signal) Destroy() { s.agent.device.Change(func(*mem.Memory) { s.destroy() }) }

func (s *Signal) alive() bool { return s.agent.signals.live[s.handle] == s }

func (s *Signal) destroy() {
	if pool := &s.agent.signals; s.alive() {
		delete(pool.live, s.handle)
		pool.free, s.value = append(pool.free, s.handle), append(cell{}, s.value[:8]...)
	}
}

func (s *Signal) load() int64 { return int64(s.value.get()) }

// Load returns the value.
func (s *Signal) Load() (value int64) {
	s.agent.device.View(func(*mem.Memory) { value = s.load() })
	return value
}

// Store sets the value, and forgets the failure of any packet that was to complete the signal.
func (s *Signal) Store(value int64) {
	s.Modify(func(int64) int64 {
		s.failure = nil
		return value
	})
}

// Add adds to the value, and returns the old one.
func (s *Signal) Add(delta int64) int64 {
	return s.Modify(func(old int64) int64 { return old + delta })
}

// Modify replaces the value atomically, and returns the old one. It serves for exchange,
// compare-and-swap and the bitwise operations. The function must not use the device.
func (s *Signal) Modify(change func(old int64) int64) (old int64) {
	s.agent.device.Change(func(*mem.Memory) {
		old = s.load()
		s.value.set(uint64(change(old)))
	})
	return old
}

// Condition is how a wait compares a signal with a value.
type Condition uint8

// The conditions.
const (
	Equal Condition = iota
	NotEqual
	Less
	GreaterEqual
)

// Wait waits until the signal meets the condition, and returns the value that it last saw. If a packet
// that was to complete the signal fails or is dropped first, the error is its queue's. If the device
// stands idle for its patience, the error is emu.ErrStalled.
func (s *Signal) Wait(ctx context.Context, condition Condition, compare int64) (value int64, err error) {
	if condition > GreaterEqual {
		return 0, InvalidArgument.errorf("there is no condition %d", condition)
	}
	err = s.agent.device.Drive(ctx, func() (cp.State, error) {
		switch value = s.load(); {
		case [...]bool{value == compare, value != compare, value < compare, value >= compare}[condition]:
			return cp.Done, nil
		case s.failure == nil && !s.alive():
			return cp.Done, InvalidSignal.errorf("the signal has been destroyed")
		}
		return cp.Waiting, s.failure
	}, func() string {
		return fmt.Sprintf("signal %#x is %d and must be %s %d%s", s.handle, value, [...]string{"==", "!=", "<", ">="}[condition], compare, s.agent.blocked())
	})
	return value, err
}
