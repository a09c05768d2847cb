package dispatch_test

import (
	"encoding/binary"
	"fmt"
	"testing"

	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
)

// launch is bare code with one buffer. s[0:3] describes the buffer, and s4 to s6 hold the group id.
type launch struct {
	source      string
	grid, group [3]uint32
	words       int
}

func line(source string, items, group uint32, words int) launch {
	return launch{source, [3]uint32{items, 1, 1}, [3]uint32{group, 1, 1}, words}
}

type running struct {
	*dispatch.Dispatch
	buffer *mem.Region
}

func (l launch) start(t *testing.T, options dispatch.Options) running {
	t.Helper()
	program, err := asm.Assemble("test.s", []byte(l.source), asm.Options{})
	must(t, err)
	memory := mem.New(mem.DefaultLimit)
	code, err := memory.Alloc("code", uint64(len(program.Code)))
	must(t, err)
	copy(code.Data, program.Code)
	buffer, err := memory.Alloc("out", uint64(4*l.words))
	must(t, err)
	d, err := dispatch.New(memory, grid.Config{
		Entry: code.Base, Grid: [3]uint64{uint64(l.grid[0]), uint64(l.grid[1]), uint64(l.grid[2])}, GroupSize: l.group,
		UserData: []uint32{uint32(buffer.Base), uint32(buffer.Base >> 32), 1<<32 - 1, 0xf000},
		GroupID:  [3]bool{true, true, true}, LocalIDs: 3, VGPRs: 16, SGPRs: 32, Mode: grid.DefaultMode, LDSBytes: 4096,
	}, options)
	must(t, err)
	return running{d, buffer}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (r running) word(i int) uint32 { return binary.LittleEndian.Uint32(r.buffer.Data[4*i:]) }

// everyWay runs a test on each engine, with each schedule and with threads.
func everyWay(t *testing.T, l launch, test func(t *testing.T, r running, finish func(limit uint64) dispatch.Stop)) {
	t.Helper()
	for _, options := range []dispatch.Options{{Reference: true}, {}, {Eager: true}, {Unwatched: true}} {
		for _, way := range []struct {
			schedule string
			threads  int
		}{{"greedy", 1}, {"greedy", 4}, {"lockstep", 1}, {"random:7", 1}} {
			t.Run(fmt.Sprintf("reference=%v/eager=%v/unwatched=%v/%s/%d", options.Reference, options.Eager, options.Unwatched, way.schedule, way.threads), func(t *testing.T) {
				var err error
				options.Schedule, err = dispatch.ParseSchedule(way.schedule)
				must(t, err)
				r := l.start(t, options)
				test(t, r, func(limit uint64) dispatch.Stop { return r.Finish(t.Context(), limit, way.threads) })
			})
		}
	}
}

// finished is everyWay for a kernel that must end.
func finished(t *testing.T, l launch, check func(t *testing.T, r running)) {
	t.Helper()
	everyWay(t, l, func(t *testing.T, r running, finish func(uint64) dispatch.Stop) {
		if stop := finish(1 << 26); stop.Reason != dispatch.Finished {
			t.Fatalf("stopped for reason %d: %v", stop.Reason, r.Fault())
		}
		check(t, r)
	})
}
