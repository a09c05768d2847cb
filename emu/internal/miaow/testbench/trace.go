package testbench

import (
	"bytes"
	"fmt"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/miaow/ndrange"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// tracer is an observer that writes the raw trace.
type tracer struct {
	bench *bench
	raw   []byte
	waves map[*wavefront]*waveTrace
	lines map[uint64]string // by address
}

type waveTrace struct {
	name  string
	group *groupTrace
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
	if cap(t.raw)-len(t.raw) < len(t.raw)/16 { // append alone grows by quarters, and leaves several times the trace as garbage
		t.raw = append(make([]byte, 0, 2*cap(t.raw)), t.raw...)
	}
	t.raw = append(t.raw, "\n###"+listed.tag()+"\n"...)
	t.raw = append(t.raw, t.line(step)...)
	t.noteBarrier(w, listed, step.Program[len(step.Program)-1].Op)
	effects := effectsOf(step)
	for _, e := range effects {
		if t.raw = append(t.raw, e.text...); len(effects) > 1 || step.Inst.Op.Encoding != isa.SMRD {
			t.raw = append(t.raw, ' ')
		}
	}
	t.raw = append(t.raw, '\n')
}

// split gives each tag the text that follows it, up to the next, as MIAOW's script does.
func (t *tracer) split() map[string][]byte {
	parts := map[string][]byte{}
	_, tagged, _ := bytes.Cut(t.raw, []byte("###"))
	for part := range bytes.SplitSeq(tagged, []byte("###")) {
		tag, text, _ := bytes.Cut(part, []byte("\n"))
		parts[string(tag)] = append(parts[string(tag)], text...)
	}
	return parts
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
