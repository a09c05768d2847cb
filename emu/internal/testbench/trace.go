package testbench

import (
	"fmt"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/ndrange"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// tracer is an observer that writes the raw trace, and each wavefront's part of it.
type tracer struct {
	bench *bench
	raw   []byte
	waves map[*wavefront]*waveTrace
	last  *waveTrace
	lines map[uint64]string // by address
}

type waveTrace struct {
	name  string
	group *groupTrace
	text  []byte
}

type groupTrace struct {
	name             string
	running, waiting int
}

func newTracer(b *bench) *tracer {
	t := &tracer{bench: b, waves: map[*wavefront]*waveTrace{}, lines: map[uint64]string{}}
	var rows []byte
	var items, largest int
	for _, waves := range b.groups {
		first, size := items, 0
		for _, w := range waves {
			size += len(w.lanes)
		}
		group := &groupTrace{name: ndrange.GroupName(first, size), running: len(waves)}
		for _, w := range waves {
			name := ndrange.WaveName(items, len(w.lanes))
			t.waves[w] = &waveTrace{name: name, group: group}
			for lane := range w.lanes {
				for _, id := range []int{items, w.group, items - first} {
					rows = fmt.Appendf(rows, "%4d    0    0 %4d  ", id, id)
				}
				rows = fmt.Appendf(rows, "%20s.%-4d  %20s.%-4d\n", name, lane, group.name, items-first)
				items++
			}
		}
		largest = max(largest, size)
	}
	t.raw = append(fmt.Appendf(nil, heading, largest, items, len(b.groups), len(t.waves), b.perGroup), rows...)
	return t
}

const heading = `local_size = %[1]d (%[1]d,1,1)
global_size = %[2]d (%[2]d,1,1)
group_count = %[3]d (%[3]d,1,1)
wavefront_count = %[4]d
wavefronts_per_work_group = %[5]d
 tid tid2 tid1 tid0   gid gid2 gid1 gid0   lid lid2 lid1 lid0  wavefront            work-group
`

// Observe implements [engine.Observer].
func (t *tracer) Observe(step *engine.Step) {
	listed := t.bench.wave(step.Wave.ID)
	w := t.waves[listed]
	if t.last != nil { // MIAOW's script splits at the tag, so the empty line before it goes to the part before
		t.last.text = append(t.last.text, '\n')
	}
	t.raw = append(t.raw, "\n###"+listed.tag()+"\n"...)
	start := len(t.raw)
	t.raw = append(t.raw, t.line(step)...)
	t.noteBarrier(w, listed, step.Program[len(step.Program)-1].Op)
	effects := effectsOf(step)
	for _, e := range effects {
		if t.raw = append(t.raw, e.text...); len(effects) > 1 || step.Inst.Op.Encoding != isa.SMRD {
			t.raw = append(t.raw, ' ')
		}
	}
	t.raw = append(t.raw, '\n')
	w.text, t.last = append(w.text, t.raw[start:]...), w
}

func (t *tracer) line(step *engine.Step) string {
	pc := step.Wave.PC
	if t.lines[pc] == "" {
		t.lines[pc] = instructionLine(step.Inst, pc-codeBase)
	}
	return t.lines[pc]
}

func (t *tracer) noteBarrier(w *waveTrace, listed *wavefront, control prim.Op) {
	g := w.group
	switch control {
	case prim.End:
		g.running--
	case prim.Barrier:
		g.running, g.waiting = g.running-1, g.waiting+1
		t.raw = fmt.Appendf(t.raw, "%s (gid=%d) reached barrier (%d reached, %d left)\n", w.name, listed.group, g.waiting, g.running)
	}
	if g.running == 0 && g.waiting > 0 {
		g.running, g.waiting = g.waiting, 0
		t.raw = fmt.Appendf(t.raw, "%s completed barrier, waking up wavefronts\n", g.name)
	}
}
