package conformance

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// wave builds a case for a memory instruction: one wavefront with most lanes on, whose registers and
// memory a model updates lane by lane. Addresses start at v1, data at v20 and loaded values at v30.
type wave struct {
	*Case
	random *rand.Rand
	exec   uint64
	order  []int // a different number below 64 for each lane, so that no two stores collide
	memory cells
	rows   map[int][]Value // by VGPR, as the model leaves them
}

const (
	addressVGPR = 1
	dataVGPR    = 20
	loadedVGPR  = 30
)

func newWave(c *Case) *wave {
	r := seeded(fmt.Sprint(c.Name, c.In))
	w := &wave{Case: c, random: r, exec: r.Uint64() | r.Uint64() | r.Uint64(), order: r.Perm(prim.Lanes), rows: map[int][]Value{}}
	w.given("exec", exactly(w.exec))
	return w
}

func (w *wave) holding(memory []byte) *wave {
	w.Memory, w.memory = memory, slices.Clone(memory)
	w.WantMemory = w.memory
	return w
}

// fill gives a VGPR, or a pair if size is 8, a value in each lane.
func (w *wave) fill(vgpr, size int, value func(lane int) uint64) (values []uint64) {
	for lane := range prim.Lanes {
		values = append(values, value(lane))
	}
	for i := range (size + 3) / 4 {
		row := perLane(func(lane int) uint32 { return uint32(values[lane] >> (32 * i)) })
		w.rows[vgpr+i] = slices.Clone(row)
		w.given(fmt.Sprint("v", vgpr+i), row...)
	}
	return values
}

// watch makes VGPRs results, which must keep their values unless the model sets them.
func (w *wave) watch(first, count int) {
	for vgpr := first; vgpr < first+count; vgpr++ {
		if w.rows[vgpr] == nil {
			w.fill(vgpr, 4, w.noise)
		}
		w.wanting(fmt.Sprint("v", vgpr), w.rows[vgpr]...)
	}
}

func (w *wave) noise(int) uint64 { return w.random.Uint64() }

func (w *wave) set(vgpr, size, lane int, bits uint64) {
	for i := range (size + 3) / 4 {
		w.rows[vgpr+i][lane] = exactly(uint32(bits >> (32 * i)))
	}
}

// spot is where an access lands in a model's memory.
type spot struct {
	at     int
	inside bool
}

func (w *wave) load(s spot, size int) uint64 {
	if !s.inside {
		return 0
	}
	return w.memory.get(s.at, size)
}

func (w *wave) store(s spot, size int, bits uint64) {
	if s.inside {
		w.memory.put(s.at, size, bits)
	}
}

// update applies an atomic, whose operands follow each other from dataVGPR, and returns the old
// values in VGPRs from result unless that is 0.
func (w *wave) update(op atomic, size, result int, find func(lane int) spot) *Case {
	var operands [2][]uint64
	for i := range operands {
		operands[i] = w.fill(dataVGPR+i*size/4, size, func(int) uint64 { return op.value(w.random, size) })
	}
	w.watch(choose(result == 0, dataVGPR, result), size/2)
	for lane := range prim.EachLane(w.exec) {
		old := w.load(find(lane), size)
		w.store(find(lane), size, op.apply(old, operands[0][lane], operands[1][lane]))
		if result != 0 {
			w.set(result, size, lane, old)
		}
	}
	return w.Case
}

// vgprRange names a range of registers.
func vgprRange(first, bytes int) string {
	if bytes <= 4 {
		return fmt.Sprint("v", first)
	}
	return fmt.Sprintf("v[%d:%d]", first, first+bytes/4-1)
}
