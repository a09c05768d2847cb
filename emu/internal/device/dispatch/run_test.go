package dispatch_test

import (
	"context"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/grid"
)

func TestEachWorkItemOfARaggedGridRunsOnce(t *testing.T) {
	l := launch{grid: [3]uint32{23, 9, 5}, group: [3]uint32{10, 4, 3}, words: 23 * 9 * 5, source: `
		v_mad_u32_u24 v0, s4, 10, v0
		v_mad_u32_u24 v1, s5, 4, v1
		v_mad_u32_u24 v2, s6, 3, v2
		v_mad_u32_u24 v3, v2, 9, v1
		v_mad_u32_u24 v3, v3, 23, v0
		v_lshlrev_b32 v4, 2, v3
		v_add_i32 v3, vcc, 1, v3
		buffer_atomic_add v3, v4, s[0:3], 0 offen
		s_endpgm`}
	finished(t, l, func(t *testing.T, r running) {
		for i := range l.words {
			if got := r.word(i); got != uint32(i+1) {
				t.Fatalf("work-item %d left %d", i, got)
			}
		}
	})
}

func TestLocateInvertsWorkItem(t *testing.T) {
	c := grid.Config{Grid: [3]uint64{23, 9, 5}, GroupSize: [3]uint32{10, 4, 3}}
	items := 0
	for wave := range c.GroupCount() * uint64(c.WavesPerGroup()) {
		for lane := range 64 {
			if item, ok := c.WorkItem(wave, lane); ok {
				items++
				if w, l, ok := c.Locate(item); !ok || w != wave || l != lane {
					t.Fatalf("%v is wavefront %d lane %d, but is located at %d, %d", item, wave, lane, w, l)
				}
			}
		}
	}
	if items != 23*9*5 {
		t.Errorf("found %d work-items", items)
	}
}

// reversal has each work-item read what the one at the other end of its group wrote.
var reversal = line(`
		s_mov_b32 m0, -1
		v_lshlrev_b32 v1, 2, v0
		s_mul_i32 s7, s4, 200
		v_add_i32 v2, vcc, s7, v0
		ds_add_u32 v1, v2               ; LDS starts at zero in a reused group too
		v_add_i32 v2, vcc, v5, v2       ; and so do the registers
		v_mov_b32 v5, 1
		s_waitcnt lgkmcnt(0)
		s_barrier
		v_sub_i32 v1, vcc, 796, v1
		ds_read_b32 v3, v1
		v_lshlrev_b32 v2, 2, v2
		s_waitcnt lgkmcnt(0)
		buffer_store_dword v3, v2, s[0:3], 0 offen
		s_endpgm`, 200*40, 200, 200*40) // so many wavefronts that code past the barrier is generated before it runs

func TestABarrierWaitsForTheWholeGroup(t *testing.T) {
	finished(t, reversal, func(t *testing.T, r running) {
		for i := range reversal.words {
			if got, want := r.word(i), uint32(i/200*200+199-i%200); got != want {
				t.Fatalf("word %d is %d, want %d", i, got, want)
			}
		}
		if got := r.Executed(); got != 15*4*40 {
			t.Errorf("counted %d instructions", got)
		}
	})
}

// Storage is reused, and an unwatched run clears only what may be read: here v3's idle lanes, and v9 through v_readlane.
func TestRegistersThatWereNeverWrittenAreZero(t *testing.T) {
	const items = 200 * 64
	finished(t, line(`
		v_mad_u32_u24 v1, s4, 64, v0
		v_lshlrev_b32 v2, 2, v1
		s_mov_b32 exec_lo, 0
		v_mov_b32 v3, 5
		v_mov_b32 v9, 6
		v_readlane_b32 s8, v9, 0
		s_mov_b32 exec_lo, -1
		v_add_i32 v3, vcc, s8, v3
		v_mov_b32 v9, 100
		buffer_store_dword v3, v2, s[0:3], 0 offen
		buffer_store_dword v9, off, s[0:3], 0
		v_mov_b32 v3, v9
		s_endpgm`, items, 64, items), func(t *testing.T, r running) {
		for i := 1; i < items; i++ {
			if got, want := r.word(i), uint32(i%64/32*5); got != want {
				t.Fatalf("word %d is %d, want %d", i, got, want)
			}
		}
	})
}

func TestABarrierDoesNotWaitForAWavefrontThatEnded(t *testing.T) {
	finished(t, line(`
		v_cmp_gt_u32 vcc, 64, v0
		s_cbranch_vccz done
		s_barrier
		v_mov_b32 v1, 7
		buffer_store_dword v1, off, s[0:3], 0
	done:	s_endpgm`, 192, 192, 1), func(t *testing.T, r running) {
		if r.word(0) != 7 {
			t.Error("the first wavefront never passed the barrier")
		}
	})
}

func TestAWavefrontThatWaitsForALaterGroupEnds(t *testing.T) {
	for _, inLoop := range []string{"s_nop 0", "s_barrier"} {
		t.Run(inLoop, func(t *testing.T) { waitForTheLastGroup(t, inLoop) })
	}
}

func waitForTheLastGroup(t *testing.T, inLoop string) {
	t.Helper()
	finished(t, line(`
		s_cmp_eq_u32 s4, 4
		s_cbranch_scc1 count
	wait:	`+inLoop+`
		s_load_dword s8, s[0:1], 0
		s_waitcnt lgkmcnt(0)
		s_cmp_eq_u32 s8, 0
		s_cbranch_scc1 wait
	count:	v_mov_b32 v1, 1
		buffer_atomic_add v1, off, s[0:3], 0
		s_endpgm`, 5*64, 64, 1), func(t *testing.T, r running) {
		if got := r.word(0); got != 5*64 {
			t.Errorf("counted %d work-items", got)
		}
	})
}

func TestAtomicsLoseNothingAcrossThreads(t *testing.T) {
	finished(t, line(`
		v_mov_b32 v1, 3
		buffer_atomic_add v1, off, s[0:3], 0
		s_endpgm`, 100_001, 64, 1), func(t *testing.T, r running) {
		if got := r.word(0); got != 300_003 {
			t.Errorf("the sum is %d", got)
		}
	})
}

var endless = line("again: s_add_u32 s8, s8, 1\n s_nop 0\n s_branch again", 1000, 100, 1)

func TestALimitIsExact(t *testing.T) {
	everyWay(t, endless, func(t *testing.T, r running, finish func(uint64) dispatch.Stop) {
		const limit = 300_007
		stop := finish(limit)
		var byWave uint64
		for _, g := range r.Resident() {
			for _, w := range g.Waves {
				if byWave += w.Executed; uint64(w.S[8]) != (w.Executed+2)/3 {
					t.Errorf("wavefront %d went round %d times in %d instructions", w.ID, w.S[8], w.Executed)
				}
			}
		}
		if stop.Reason != dispatch.OutOfBudget || r.Executed() != limit || byWave != limit {
			t.Errorf("reason %d after %d instructions, %d by wavefront", stop.Reason, r.Executed(), byWave)
		}
	})
}

func TestCancellingStopsAnEndlessKernel(t *testing.T) {
	for _, threads := range []int{1, 3} {
		r := endless.start(t, dispatch.Options{})
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if stop := r.Finish(ctx, dispatch.NoLimit, threads); stop.Reason != dispatch.Canceled || len(r.Resident()) == 0 {
			t.Errorf("%d threads: reason %d with %d resident groups", threads, stop.Reason, len(r.Resident()))
		}
	}
}

func TestAWildStoreNamesItsPlaceAndStoresNothing(t *testing.T) {
	l := line(`
		s_lshl_b32 s7, s4, 6
		v_add_i32 v1, vcc, s7, v0
		v_lshlrev_b32 v1, 2, v1
		buffer_store_dword v1, v1, s[0:3], 0 offen
		s_endpgm`, 20*64, 64, 19*64+37)
	everyWay(t, l, func(t *testing.T, r running, finish func(uint64) dispatch.Stop) {
		if stop := finish(dispatch.NoLimit); stop.Reason != dispatch.Faulted {
			t.Fatalf("stopped for reason %d", stop.Reason)
		}
		f := r.Fault()
		if f.PC != r.Config.Entry+12 || f.Inst.Op.Name != "buffer_store_dword" || f.Wave != 19 || f.Lane != 37 || f.Address != r.buffer.End() {
			t.Errorf("the fault is %+v", f)
		}
		if w := r.Wave(19); w.PC != f.PC || w.Executed != 3 || r.word(19*64) != 0 {
			t.Errorf("the store had an effect: pc %#x, first word %d", w.PC, r.word(19*64))
		}
	})
}

func TestCodeThatCannotRunIsNamed(t *testing.T) {
	for source, want := range map[string]string{
		".long 0xbf9f0000":               "unknown opcode",
		".long 0xdc300000, 0":            "Sea Islands",
		"s_nop 0":                        "ran off the end",
		"s_setpc_b64 s[0:1]":             "outside the code",
		"v_mov_b32 v16, 0":               "past the kernel's 16 VGPRs",
		".long 0x7e0002ff":               "ends in the middle",
		"s_load_dword s0, s[10:11], 0x0": "not near any buffer",
	} {
		r := line(source, 1, 1, 1).start(t, dispatch.Options{Eager: true})
		if r.Run(10); r.Fault() == nil || !strings.Contains(r.Fault().Message, want) || r.Fault().Lane != engine.NoLane {
			t.Errorf("%s: fault %+v, want %q", source, r.Fault(), want)
		}
	}
}

func TestLockstepTakesEachWavefrontInTurn(t *testing.T) {
	r := line(endless.source, 384, 128, 1).start(t, dispatch.Options{Schedule: dispatch.Schedule{Policy: dispatch.Lockstep}})
	for i := range uint64(20) {
		if stop := r.Run(1); stop.Wave != i%6 {
			t.Fatalf("instruction %d was wavefront %d's", i, stop.Wave)
		}
	}
}

func TestOnlyWhatFitsOnTheChipIsResident(t *testing.T) {
	r := line(endless.source, 1<<32-1, 256, 1).start(t, dispatch.Options{Schedule: dispatch.Schedule{Policy: dispatch.Lockstep}})
	// Tahiti has 32 compute units of 40 wavefronts.
	if r.Run(5000); len(r.Resident()) != 32*40/4 {
		t.Errorf("%d groups are resident", len(r.Resident()))
	}
}

func TestBreakpointsStopEachWavefrontOnArrival(t *testing.T) {
	for _, offset := range []uint64{0, 8} {
		r := reversal.start(t, dispatch.Options{})
		r.Env.SetBreakpoints([]uint64{r.Config.Entry + offset})
		seen := map[uint64]bool{}
		for stop := r.Run(1 << 20); stop.Reason == dispatch.Breakpoint; stop = r.Run(1 << 20) {
			if w := r.Wave(stop.Wave); w.PC != r.Config.Entry+offset || seen[stop.Wave] {
				t.Fatalf("wavefront %d stopped at %#x", stop.Wave, w.PC)
			}
			seen[stop.Wave] = true
		}
		// The first wavefront is at the entry already.
		if want := 4*40 - 1 + min(int(offset), 1); len(seen) != want || !r.Done() {
			t.Errorf("offset %d: %d stops, want %d", offset, len(seen), want)
		}
	}
}
