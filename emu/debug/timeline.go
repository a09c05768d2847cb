package debug

import (
	"encoding/binary"
	"math"
	"sort"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/debug/internal/history"
	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
)

// maxCells bounds a timeline's memory, and the work of drawing it. A longer wavefront gets wider cells.
const maxCells = 1 << 18

// timeline is the trace of one wavefront, as far as the record has been replayed for it.
type timeline struct {
	wave  uint64
	cells []cell
	// width is the steps in each cell; the last may have fewer.
	width, steps uint64
	// until is the time before which nothing is missing.
	until uint64
}

type cell struct {
	time, address uint64 // of its first instruction
	some, all     uint64
}

func (c *cell) absorb(o cell) { c.some, c.all = c.some|o.some, c.all&o.all }

func (l *timeline) reset(wave uint64) { *l = timeline{wave: wave, width: 1} }

func (l *timeline) add(time uint64, w *engine.Wave) {
	if l.steps == maxCells*l.width {
		for i := range maxCells / 2 {
			l.cells[i] = l.cells[2*i]
			l.cells[i].absorb(l.cells[2*i+1])
		}
		l.cells, l.width = l.cells[:maxCells/2], 2*l.width
	}
	exec := w.Pair(isa.EXEC)
	if next := (cell{time, w.PC, exec, exec}); l.steps%l.width == 0 {
		l.cells = append(l.cells, next)
	} else {
		l.cells[len(l.cells)-1].absorb(next)
	}
	l.steps++
}

// cut forgets the instructions from a time on, and the rest of the cell that holds it.
func (l *timeline) cut(time uint64) {
	if time >= l.until {
		return
	}
	keep := sort.Search(len(l.cells), func(i int) bool { return l.cells[i].time >= time })
	if l.until = time; keep == 0 {
		l.width = 1
	} else if l.width > 1 {
		keep--
		l.until = l.cells[keep].time
	}
	l.cells, l.steps = l.cells[:keep], uint64(keep)*l.width
}

// traceTimeline replays those parts of the record in which the selected wavefront runs.
func (t *target) traceTimeline() error {
	l, clock := &t.timeline, t.WaveClock(t.wave)
	if l.wave != t.wave {
		l.reset(t.wave)
	}
	// Copying large buffers for the scout takes a while, which is better spent on loading than on the first step.
	scout, err := t.Scout()
	if err != nil {
		return err
	}
	for {
		if l.until = t.NextRun(clock, l.steps, l.until); l.until >= t.End() {
			return nil
		}
		if err := scout.Seek(l.until); err != nil {
			return err
		}
		_, err = scout.Play(t.NextCheckpoint(l.until), &history.Probe{
			Unwatched: follow(func(w *engine.Wave) bool { return w.ID == l.wave }),
			Before:    func(w *engine.Wave) bool { l.add(scout.Time(), w); return false },
			Ended:     func(w *engine.Wave) bool { return w.ID == l.wave },
		})
		if l.until = scout.Time(); clock(scout) == dispatch.Over {
			l.until = history.Never
		} else if err == nil && l.until < t.End() {
			err = t.tick(l.until)
		}
		if err != nil {
			return err
		}
	}
}

func (t *target) describeTimeline(r api.TimelineRange) *api.Timeline {
	l := &t.timeline
	d := &api.Timeline{Wave: int64(t.wave), Width: 1, Partial: t.lagging, Any: []byte{}, All: []byte{}, PCs: []int64{}}
	if l.wave != t.wave {
		return d
	}
	from, to := min(uint64(r.From)/l.width, uint64(len(l.cells))), uint64(len(l.cells))
	if r.To != 0 {
		to = max(from, min(to, (uint64(r.To)+l.width-1)/l.width))
	}
	columns := uint64(min(max(r.Columns, 1), api.MaxColumns))
	each := max((to-from+columns-1)/columns, 1)
	d.Steps, d.From, d.Width = int64(l.steps), int64(from*l.width), int64(each*l.width)
	for ; from < to; from += each {
		column := cell{all: math.MaxUint64}
		for _, c := range l.cells[from:min(from+each, to)] {
			column.absorb(c)
		}
		d.Any, d.All = binary.LittleEndian.AppendUint64(d.Any, column.some), binary.LittleEndian.AppendUint64(d.All, column.all)
		d.PCs = append(d.PCs, int64(l.cells[from].address-t.launch.CodeAddress))
	}
	return d
}
