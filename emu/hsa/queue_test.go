package hsa_test

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/hsa"
	"github.com/gpuweb/gpuweb/emu/internal/verify/devicetest"
)

type rig struct {
	*devicetest.Rig
	t     testing.TB
	agent *hsa.Agent
}

func newRig(t testing.TB, options emu.DeviceOptions) *rig {
	r := &rig{Rig: devicetest.New(t, options), t: t}
	r.agent = hsa.NewAgent(r.Device)
	return r
}

func (r *rig) queue(options hsa.QueueOptions) *hsa.Queue { return must(r.agent.NewQueue(options)) }

// submit gives a packet a completion signal, which it returns.
func (r *rig) submit(q *hsa.Queue, packet hsa.Packet) *hsa.Signal {
	done := must(r.agent.NewSignal(1))
	switch p := packet.(type) {
	case hsa.KernelDispatch:
		p.Completion = done.Handle()
		packet = p
	case hsa.Barrier:
		p.Completion = done.Handle()
		packet = p
	}
	must(q.Submit(r.t.Context(), packet))
	return done
}

func (r *rig) handshake(q *hsa.Queue, barrier bool, first, awaited, last uint64) *hsa.Signal {
	packet := hsa.Dispatch(r.Handshake(first, awaited, last), nil)
	packet.Header.Barrier = barrier
	return r.submit(q, packet)
}

func (r *rig) barrier(q *hsa.Queue, kind hsa.PacketType, signals ...*hsa.Signal) *hsa.Signal {
	packet := hsa.Barrier{Header: hsa.Header{Type: kind}}
	for i, s := range signals {
		packet.Signals[2*i] = s.Handle()
	}
	return r.submit(q, packet)
}

func (r *rig) wait(s *hsa.Signal) error {
	_, err := s.Wait(r.t.Context(), hsa.Equal, 0)
	return err
}

func (r *rig) finish(signals ...*hsa.Signal) {
	r.t.Helper()
	for _, s := range signals {
		if err := r.wait(s); err != nil {
			r.t.Fatal(err)
		}
	}
}

// pending checks that a packet does not complete, for a moment.
func (r *rig) pending(s *hsa.Signal) {
	r.t.Helper()
	ctx, cancel := context.WithTimeout(r.t.Context(), 30*time.Millisecond)
	defer cancel()
	if _, err := s.Wait(ctx, hsa.Equal, 0); !errors.Is(err, context.DeadlineExceeded) {
		r.t.Fatal("the packet did not stay pending:", err)
	}
}

// count adds 1 to the dword that its kernarg address points at.
var count = declare(`s_mov_b32 s2, -1
	s_mov_b32 s3, 0xf000
	v_mov_b32 v0, 1
	buffer_atomic_add v0, off, s[0:3], 0`, "user_sgpr_kernarg_segment_ptr 1")

func TestConcurrentProducersLoseAndRepeatNothing(t *testing.T) {
	const producers = 8
	packets := 100_000
	if runtime.GOOS == "js" { // which has one thread
		packets = 2000
	}
	r := newRig(t, emu.DeviceOptions{})
	counters := must(r.Alloc("counters", emu.VRAM, 16*uint64(packets)))
	q, done := r.queue(hsa.QueueOptions{Size: 64}), must(r.agent.NewSignal(int64(packets)))
	template := hsa.Dispatch(must(r.Assemble(count).Prepare("k", devicetest.Line(1, 1))), done)

	var group sync.WaitGroup
	for producer := range producers {
		group.Go(func() {
			for n := producer; n < packets; n += producers {
				packet := template
				packet.Kernarg, packet.Header.Barrier = counters.Address+16*uint64(n), n%5 == 0
				if producer%2 == 0 {
					must(q.Submit(t.Context(), packet))
					continue
				}
				id := q.AddWriteIndex(1)
				must(0, errors.Join(q.WaitForSlot(t.Context(), id), q.WritePacket(id, packet)))
				q.Doorbell.Store(int64(id))
			}
		})
	}
	group.Wait()
	r.finish(done)
	for i, runs := range r.Dwords(counters.Address, 4*packets) {
		if i%4 == 0 && runs != 1 {
			t.Fatalf("packet %d ran %d times", i/4, runs)
		}
	}
	if read, write := q.Indices(); read != uint64(packets) || write != read {
		t.Errorf("the indices are %d and %d", read, write)
	}
}

func TestConcurrentKernelsEndEachOthersSpins(t *testing.T) {
	r := newRig(t, emu.DeviceOptions{})
	a, b := r.queue(hsa.QueueOptions{Size: 4}), r.queue(hsa.QueueOptions{Size: 4})
	r.finish(r.handshake(a, true, 0, 1, devicetest.Ignored), r.handshake(b, true, devicetest.Ignored, 0, 1))
	// So do those of one queue, without the barrier bit.
	r.finish(r.handshake(a, false, 2, 3, devicetest.Ignored), r.handshake(a, false, devicetest.Ignored, 2, 3))
}

func TestACrowdedKernelReachesEveryWavefront(t *testing.T) {
	// All wavefronts spin until the last one of the last group has raised the flag.
	const source = `s_load_dwordx2 s[8:9], s[0:1], 0
		s_mov_b32 s10, -1
		s_mov_b32 s11, 0xf000
		v_mad_u32_u24 v0, s2, 64, v0
		v_cmp_eq_u32 vcc, 2*64+511, v0
		s_waitcnt lgkmcnt(0)
		s_cbranch_vccz spin
		buffer_store_dword v0, off, s[8:11], 0 glc
	spin:
		s_load_dword s5, s[8:9], 0
		s_dcache_inv
		s_waitcnt lgkmcnt(0)
		s_cmp_eq_u32 s5, 0
		s_cbranch_scc1 spin
		s_endpgm`
	if runtime.GOOS == "js" {
		t.Skip("only threads lose their place between turns, and WebAssembly has one")
	}
	r := newRig(t, emu.DeviceOptions{Threads: 2})
	rival := r.handshake(r.queue(hsa.QueueOptions{Size: 1}), true, 1, 0, devicetest.Ignored)
	call := must(r.Assemble(source).Prepare("", devicetest.Line(3*512, 512), emu.Address(r.At(0))))
	r.finish(r.submit(r.queue(hsa.QueueOptions{Size: 1}), hsa.Dispatch(call, nil)), rival)
}

func TestTheBarrierBitWaitsForEarlierPackets(t *testing.T) {
	r := newRig(t, emu.DeviceOptions{})
	q := r.queue(hsa.QueueOptions{Size: 4})
	spinning, held := r.handshake(q, false, 0, 1, devicetest.Ignored), r.handshake(q, true, 2, devicetest.Set, devicetest.Ignored)
	r.Await(0)
	r.pending(held)
	r.Raise(1)
	r.finish(held, spinning)
}

func TestBarrierPackets(t *testing.T) {
	r := newRig(t, emu.DeviceOptions{})
	q := r.queue(hsa.QueueOptions{Size: 4})
	a, b := must(r.agent.NewSignal(1)), must(r.agent.NewSignal(1))
	and, behind := r.barrier(q, hsa.TypeBarrierAnd, a, b), r.handshake(q, false, 0, devicetest.Set, 0)
	a.Store(0)
	r.pending(behind)
	a.Store(5) // it has been seen at 0, which is enough
	b.Add(-1)
	r.finish(and, behind)

	b.Store(1)
	or := r.barrier(q, hsa.TypeBarrierOr, a, b)
	r.pending(or)
	// A kernel of another queue completes b.
	must(r.queue(hsa.QueueOptions{Size: 1}).Submit(t.Context(), hsa.Dispatch(r.Handshake(0, devicetest.Set, 0), b)))
	r.finish(or)
}

func TestAKernelCanSetASignalThatTheHostWaitsFor(t *testing.T) {
	r := newRig(t, emu.DeviceOptions{})
	s := must(r.agent.NewSignal(0))
	spinning := r.handshake(r.queue(hsa.QueueOptions{Size: 1}), true, (s.Handle()+8-r.At(0))/4, 0, 1)
	for condition, compare := range map[hsa.Condition]int64{hsa.NotEqual: 0, hsa.GreaterEqual: 1, hsa.Equal: 1} {
		if value, err := s.Wait(t.Context(), condition, compare); value != 1 || err != nil {
			t.Error(condition, value, err)
		}
	}
	r.Raise(0)
	must(spinning.Wait(t.Context(), hsa.Less, 1))
}

func TestWaitsThatNothingCanEnd(t *testing.T) {
	r := newRig(t, emu.DeviceOptions{Patience: 20 * time.Millisecond})
	expect := func(err, cause error, want string) {
		t.Helper()
		if !errors.Is(err, cause) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	q, gate := r.queue(hsa.QueueOptions{Size: 1}), must(r.agent.NewSignal(1))
	gated, behind := r.barrier(q, hsa.TypeBarrierAnd, gate), r.barrier(q, hsa.TypeBarrierAnd)
	expect(r.wait(gated), emu.ErrStalled, "packet 0 of queue 0 waits for signal")
	expect(q.WaitForSlot(t.Context(), 2), emu.ErrStalled, "queue 0 is full")
	gate.Store(0)
	r.finish(gated, behind)

	single, done := r.queue(hsa.QueueOptions{Size: 2, SingleProducer: true}), must(r.agent.NewSignal(1))
	id := single.AddWriteIndex(1)
	must(0, single.WritePacket(id, hsa.Dispatch(r.Handshake(0, devicetest.Set, 0), done)))
	expect(r.wait(done), emu.ErrStalled, "doorbell not rung")
	single.Doorbell.Store(int64(id))
	r.finish(done)

	expect(r.wait(r.barrier(q, hsa.TypeBarrierOr)), emu.ErrStalled, "names no signal")
	failed := r.handshake(single, true, devicetest.Wild, 0, 0)
	expect(r.wait(r.barrier(r.queue(hsa.QueueOptions{Size: 1}), hsa.TypeBarrierAnd, failed)), hsa.Exception, "will never fall")
}

func TestConcurrentInactivateAndShutdownStopAKernel(t *testing.T) {
	r := newRig(t, emu.DeviceOptions{})
	calls := []*emu.Call{r.Handshake(0, 9, 2), r.Handshake(1, 9, 2)}
	_, before := r.Memory()
	options := hsa.QueueOptions{Size: 2, Callback: func(_ *hsa.Queue, err error) { t.Error("called back:", err) }}
	a, b := r.queue(options), r.queue(options)
	first, second := r.submit(a, hsa.Dispatch(calls[0], nil)), r.submit(b, hsa.Dispatch(calls[1], nil))
	r.Await(0)
	r.Await(1)
	a.Inactivate()
	if err := r.wait(first); !errors.Is(err, hsa.InvalidQueue) || b.Err() != nil {
		t.Error(err, b.Err())
	}
	waiting := make(chan error)
	go func() { waiting <- r.wait(second) }()
	r.agent.Shutdown()
	if _, err := r.agent.NewSignal(0); !errors.Is(<-waiting, hsa.InvalidQueue) || !errors.Is(err, hsa.NotInitialized) {
		t.Error("after the shutdown:", err)
	}
	r.Raise(9)
	if _, after := r.Memory(); after != before || r.Flag(2) != 0 {
		t.Errorf("%d bytes are free and were %d; a stopped kernel wrote %d", after, before, r.Flag(2))
	}
	must(0, calls[0].Launch(t.Context()).Wait())
}

func TestQueueSizes(t *testing.T) {
	agent := newRig(t, emu.DeviceOptions{Memory: 1 << 20}).agent
	largest := agent.Properties().MaxQueueSize
	for size, want := range map[uint32]error{0: hsa.InvalidArgument, 6: hsa.InvalidArgument, 2 * largest: hsa.InvalidArgument, largest: hsa.OutOfResources, 8: nil} {
		if _, err := agent.NewQueue(hsa.QueueOptions{Size: size}); !errors.Is(err, want) {
			t.Errorf("%d: got %v, want %v", size, err, want)
		}
	}
}

// BenchmarkPacket times one small dispatch, from its submission to its signal.
func BenchmarkPacket(b *testing.B) {
	r := newRig(b, emu.DeviceOptions{})
	q, done := r.queue(hsa.QueueOptions{Size: 64}), must(r.agent.NewSignal(0))
	packet := hsa.Dispatch(must(r.Assemble(count).Prepare("k", devicetest.Line(1, 1))), done)
	packet.Kernarg = r.At(0)
	for b.Loop() {
		done.Store(1)
		must(q.Submit(b.Context(), packet))
		r.finish(done)
	}
}

func TestLaunchesThatShareTheirScratchTakeTurns(t *testing.T) {
	// It has the address of scratch in its code, and spins until its argument is not 0.
	const source = `s_mov_b32 s12, SCRATCH_RSRC_DWORD0
		s_load_dwordx2 s[8:9], s[0:1], 0
	spin:
		s_waitcnt lgkmcnt(0)
		s_load_dword s5, s[8:9], 0
		s_waitcnt lgkmcnt(0)
		s_cmp_eq_u32 s5, 0
		s_cbranch_scc1 spin
		s_endpgm`
	r := newRig(t, emu.DeviceOptions{})
	module, q := r.Assemble(source), r.queue(hsa.QueueOptions{Size: 2})
	var done []*hsa.Signal
	for _, flag := range []uint64{0, devicetest.Set} {
		packet := hsa.Dispatch(must(module.Prepare("", devicetest.Line(1, 1), emu.Address(r.At(flag)))), nil)
		packet.Header.Barrier = false
		done = append(done, r.submit(q, packet))
	}
	r.pending(done[1])
	r.Raise(0)
	r.finish(done...)
}
