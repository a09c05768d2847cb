package dispatch_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
)

// tickets depends on the order of its wavefronts: each takes numbers from one counter.
var tickets = line(`
		s_mov_b32 s8, 6
		s_mov_b32 m0, -1
	again:	v_mov_b32 v1, 1
		buffer_atomic_add v1, off, s[0:3], 0 glc
		s_waitcnt vmcnt(0)
		v_mad_u32_u24 v6, v6, 3, v1
		ds_add_rtn_u32 v7, v2, v6
		s_barrier
		s_sub_u32 s8, s8, 1
		s_cbranch_scc0 again
		buffer_atomic_xor v7, off, s[0:3], 0 offset:4
		s_endpgm`, 1500, 150, 2)

func (r running) everything() []any {
	var waves []engine.Wave
	for _, g := range r.Resident() {
		waves = append(waves, g.Waves...)
	}
	next, slice := r.Next()
	return []any{waves, next, slice, r.Executed(), r.buffer.Data}
}

func TestTheOrderDoesNotDependOnEngineBudgetsOrSnapshots(t *testing.T) {
	for seed := range uint64(30) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			schedule := dispatch.Schedule{Policy: dispatch.Policy(seed % 3), Seed: seed}
			total := random.Uint64N(1700)
			straight := tickets.start(t, dispatch.Options{Reference: true, Schedule: schedule})
			straight.Run(total)

			r := tickets.start(t, dispatch.Options{Schedule: schedule})
			r.Env.SetBreakpoints([]uint64{r.Config.Entry + 4*random.Uint64N(4)})
			for r.Executed() < total {
				r.Run(min(1+random.Uint64N(100), total-r.Executed()))
				snapshot, memory := r.Snapshot(), slices.Clone(r.buffer.Data)
				r.Run(random.Uint64N(200))
				r.Restore(snapshot)
				copy(r.buffer.Data, memory)
			}
			if !reflect.DeepEqual(r.everything(), straight.everything()) {
				t.Errorf("the states differ after %d instructions under %v", total, schedule)
			}
		})
	}
}

func TestAGroupCanBeSteppedAheadOfItsTurn(t *testing.T) {
	r := reversal.start(t, dispatch.Options{})
	stop, err := r.Step(4*17+2, 100)
	must(t, err)
	if w := r.Wave(4*17 + 2); stop.Reason != dispatch.Blocked || w.State != engine.AtBarrier || r.Pending(17) || !r.Pending(16) {
		t.Fatalf("reason %d, state %d", stop.Reason, w.State)
	}
	if r.Run(1 << 20); !r.Done() || r.Executed() != 15*4*40 {
		t.Errorf("done: %v, after %d instructions", r.Done(), r.Executed())
	}
}

// Generated code takes turns without the scheduler. Here wavefronts leave at different times, and run for
// long enough to use up their own slices and their groups'.
func TestRelayedTurnsKeepTheSchedulersOrder(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 1))
		l := line(fmt.Sprintf(`
			v_readfirstlane_b32 s8, v0
			s_xor_b32 s8, s8, %d
			s_mul_i32 s8, s8, %d
		again:	s_mov_b32 s9, %d
		spin:	s_sub_u32 s9, s9, 1
			s_cbranch_scc0 spin
			s_barrier
			s_sub_u32 s8, s8, 1
			s_cbranch_scc0 again
			s_endpgm`, 64*random.IntN(4), 1+random.IntN(20), []int{0, 9, 3000, 66000}[seed%4]), 1000, 64<<(seed%3), 1)
		slow, fast := l.start(t, dispatch.Options{Reference: true}), l.start(t, dispatch.Options{})
		for range 6 {
			budget, stops := random.Uint64N(1<<(10+random.IntN(10))), []uint64{slow.Config.Entry + 4*random.Uint64N(40)}
			slow.Env.SetBreakpoints(stops)
			fast.Env.SetBreakpoints(stops)
			if want, got := slow.Run(budget), fast.Run(budget); got != want || !reflect.DeepEqual(fast.everything(), slow.everything()) {
				t.Fatalf("seed %d: after %d instructions the states differ; the stop is %v, want %v", seed, slow.Executed(), got, want)
			}
		}
	}
}

func TestThreadsThatStopEarlyLeaveEachGroupToRunOnce(t *testing.T) {
	const groups = 400_000
	r := line(`
		s_lshl_b32 s4, s4, 2
		v_mov_b32 v1, 1
		buffer_atomic_add v1, off, s[0:3], s4
		s_endpgm`, groups, 1, groups).start(t, dispatch.Options{})
	r.Finish(t.Context(), 3*groups, 3)
	if stop := r.Finish(t.Context(), dispatch.NoLimit, 3); stop.Reason != dispatch.Finished || r.Executed() != 4*groups {
		t.Fatalf("stopped for reason %d after %d instructions", stop.Reason, r.Executed())
	}
	for group := range groups {
		if r.word(group) != 1 {
			t.Fatalf("group %d ran %d times", group, r.word(group))
		}
	}
}

// So much code, for so many wavefronts, is generated before it has run.
func TestALargeKernelRunsAsOnTheReference(t *testing.T) {
	const items = 128 * 64
	l := line(`
		v_mad_u32_u24 v1, s4, 64, v0
		v_lshlrev_b32 v2, 2, v1
		.rept 24
		v_mul_lo_u32 v1, v1, 13
		v_cmp_lt_u32 vcc, 0x1000000, v1
		s_and_saveexec_b64 s[8:9], vcc
		s_cbranch_execz 1f
		v_xor_b32 v1, v1, v0
		buffer_store_dword v1, v2, s[0:3], 0 offen
	1:	s_mov_b64 exec, s[8:9]
		s_branch 2f
		.fill 256, 4, 0xffffffff
	2:
		.endr
		s_endpgm`, items, 64, items)
	slow, fast := l.start(t, dispatch.Options{Reference: true}), l.start(t, dispatch.Options{})
	for !slow.Done() {
		if slow.Run(9001) != fast.Run(9001) || slow.Fault() != nil || !reflect.DeepEqual(fast.everything(), slow.everything()) {
			t.Fatalf("the states differ after %d instructions; fault %v", slow.Executed(), slow.Fault())
		}
	}
	if !fast.Env.Large || !fast.Env.Crowded {
		t.Error("the launch is too small for this test")
	}
}
