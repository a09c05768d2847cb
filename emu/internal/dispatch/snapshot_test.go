package dispatch_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/dispatch"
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
	if r.Run(1 << 20); !r.Done() || r.Executed() != 15*4*30 {
		t.Errorf("done: %v, after %d instructions", r.Done(), r.Executed())
	}
}
