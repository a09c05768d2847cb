// Package ndrange counts instructions by wavefront and class, and reports them in the sections and
// under the names that Multi2Sim's users know.
package ndrange

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"math/bits"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
)

type class int

const (
	scalarALU class = iota
	scalarMemory
	branch
	vectorALU
	sharedMemory
	vectorMemory
	classCount
)

func (c class) String() string {
	return [...]string{"ScalarALU", "ScalarMem", "Branch", "VectorALU", "LDS", "VectorMem"}[c]
}

func classOf(inst isa.Inst) class {
	_, branches := inst.BranchTarget(0)
	switch e := inst.Op.Encoding; {
	case branches:
		return branch
	case e == isa.SMRD:
		return scalarMemory
	case e == isa.DS:
		return sharedMemory
	case e.IsVectorALU():
		return vectorALU
	case e.IsVectorMemory():
		return vectorMemory
	}
	return scalarALU
}

// Counter is an [engine.Observer]. Its zero value is ready to use.
type Counter struct {
	waves map[uint64]*wave
}

type wave struct {
	group  uint64
	lanes  int
	counts [classCount]uint64
}

// Observe implements [engine.Observer].
func (c *Counter) Observe(step *engine.Step) {
	w := c.waves[step.Wave.ID]
	if w == nil {
		if c.waves == nil {
			c.waves = map[uint64]*wave{}
		}
		w = &wave{group: step.Wave.Group, lanes: bits.OnesCount64(step.Wave.Pair(isa.EXEC))}
		c.waves[step.Wave.ID] = w
	}
	w.counts[classOf(step.Inst)]++
}

// WaveName is Multi2Sim's name for a wavefront of count work-items.
func WaveName(first, count int) string {
	return fmt.Sprintf("wavefront[i%d-i%d]", first, first+count-1)
}

// GroupName is the same for a work-group, whose range ends one further.
func GroupName(first, count int) string {
	return fmt.Sprintf("work-group[i%d-i%d]", first, first+count)
}

// Write reports on the wavefronts that have run, numbered without gaps.
func (c *Counter) Write(to io.Writer, kernel string) error {
	var all []*wave
	var groups [][]*wave
	for i, id := range slices.Sorted(maps.Keys(c.waves)) {
		w := c.waves[id]
		if i == 0 || w.group != all[i-1].group {
			groups = append(groups, nil)
		}
		all, groups[len(groups)-1] = append(all, w), append(groups[len(groups)-1], w)
	}
	r := &report{Writer: bufio.NewWriter(to)}
	fmt.Fprintf(r, "[ NDRange[0] ]\n\nName = %s\n", kernel)
	r.span("WorkGroup", 0, len(groups))
	r.span("WaveFront", 0, len(all))
	r.totals(sum(all))
	for i, waves := range groups {
		r.group(i, waves)
	}
	return r.Flush()
}

func sum(waves []*wave) *wave {
	total := &wave{}
	for _, w := range waves {
		total.lanes += w.lanes
		for i, n := range w.counts {
			total.counts[i] += n
		}
	}
	return total
}

type report struct {
	*bufio.Writer
	wave, item int // the next of each
}

func (r *report) group(index int, waves []*wave) {
	total := sum(waves)
	fmt.Fprintf(r, "[ NDRange[0].WorkGroup[%d] ]\n\nName = %s\n", index, GroupName(r.item, total.lanes))
	r.span("WaveFront", r.wave, len(waves))
	r.totals(total)
	for _, w := range waves {
		fmt.Fprintf(r, "[ NDRange[0].Wavefront[%d] ]\n\nName = %s\nWorkGroup = %d\n", r.wave, WaveName(r.item, w.lanes), index)
		r.totals(w)
		r.wave, r.item = r.wave+1, r.item+w.lanes
	}
}

func (r *report) span(of string, first, count int) {
	fmt.Fprintf(r, "%[1]sFirst = %[2]d\n%[1]sLast = %[3]d\n%[1]sCount = %[4]d\n", of, first, first+count-1, count)
}

func (r *report) totals(w *wave) {
	r.span("WorkItem", r.item, w.lanes)
	var all uint64
	for _, n := range w.counts {
		all += n
	}
	fmt.Fprintf(r, "\nInstructions = %d\n", all)
	for c := range classCount {
		fmt.Fprintf(r, "%vInstructions = %d\n", c, w.counts[c])
	}
	fmt.Fprintln(r)
}
