package testbench

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// maxUntraced bounds the instructions of wavefronts that have no trace, whose end nothing promises.
const maxUntraced = 20_000_000

// Comparison says how far some traces agree with a run.
type Comparison struct {
	// Compat names the mode whose rules the run followed.
	Compat string `json:"compat"`
	// Instructions counts those that agree.
	Instructions uint64 `json:"instructions"`
	// Traced is how many of the test's Wavefronts have a trace.
	Traced     int `json:"traced"`
	Wavefronts int `json:"wavefronts"`
	// Difference is the first one, or nil.
	Difference *Difference `json:"difference"`
}

// Difference is where a trace departs from the run.
type Difference struct {
	// Group and Wavefront are the test's ids. Step counts the wavefront's instructions before this one.
	Group     int    `json:"group"`
	Wavefront int    `json:"wavefront"`
	Step      uint64 `json:"step"`
	// PC and Instruction are those of the run.
	PC          uint64 `json:"pc"`
	Instruction string `json:"instruction"`
	// Lane is nil if the difference belongs to the whole wavefront.
	Lane *int `json:"lane"`
	// Ours and Theirs quote the run and the trace.
	Ours   string `json:"ours"`
	Theirs string `json:"theirs"`
	// File and Line are the place in the trace.
	File string `json:"file"`
	Line int    `json:"line"`

	gridWave uint64
}

// GridWave is the number that the wavefront of a difference has in the test's Job.
func GridWave(d *Difference) uint64 { return d.gridWave }

// Place names the instruction and the lane.
func (d *Difference) Place() string {
	place := fmt.Sprintf("step %d of wavefront %d in group %d, pc %#x (%s)", d.Step, d.Wavefront, d.Group, d.PC, d.Instruction)
	if d.Lane != nil {
		place += fmt.Sprint(", lane ", *d.Lane)
	}
	return place
}

// Compare runs the test until it departs from the traces. An error from poll, which is called often, ends it.
func (t *Test) Compare(compat Compat, traces *Traces, poll func() error) (*Comparison, error) {
	c := &comparer{Comparison: Comparison{Compat: compat.String(), Traced: len(traces.waves), Wavefronts: len(t.waves)}, bench: t.newBench(compat), traces: traces}
	r, err := t.start(c.bench, c)
	if err != nil {
		return nil, err
	}
	for r.advance() && !c.settled() {
		if err := poll(); err != nil {
			return nil, err
		}
		if r.Executed()-c.Instructions > maxUntraced {
			return nil, fmt.Errorf("%w: the wavefronts without a trace are past the limit of %d instructions", ErrStopped, maxUntraced)
		}
	}
	if !c.settled() {
		return nil, r.faultError()
	}
	return &c.Comparison, nil
}

type comparer struct {
	Comparison
	bench  *bench
	traces *Traces
	ended  int
}

func (c *comparer) settled() bool { return c.Difference != nil || c.ended == c.Traced }

// Observe implements [engine.Observer].
func (c *comparer) Observe(step *engine.Step) {
	w := step.Wave
	listed := c.bench.wave(w.ID)
	trace := c.traces.waves[listed.id]
	if trace == nil || c.Difference != nil {
		return
	}
	ends := step.Program[len(step.Program)-1].Op == prim.End
	if d := trace.differ(step, ends); d != nil {
		d.Group, d.Wavefront, d.gridWave, d.Step = listed.group, listed.index, w.ID, w.Executed
		d.PC, d.Instruction, d.File = w.PC-codeBase, syntax.Format(step.Inst), trace.file
		c.Difference = d
		return
	}
	if c.Instructions++; ends {
		c.ended++
	}
}

const nothing = "nothing"

func (t *foreignTrace) differ(step *engine.Step, ends bool) *Difference {
	encoding, rest := encodingText(step.Inst, step.Wave.PC-codeBase), t.records[step.Wave.Executed:]
	switch {
	case len(rest) == 0:
		return &Difference{Ours: encoding, Theirs: "the end of the trace", Line: t.endLine}
	case rest[0].encoding != encoding:
		return &Difference{Ours: encoding, Theirs: clip(rest[0].encoding), Line: rest[0].line}
	}
	if d := differentEffect(effectsOf(step), splitEffects(rest[0].effects)); d != nil {
		d.Line = cmp.Or(rest[0].effectLine, rest[0].line)
		return d
	}
	if ends && len(rest) > 1 {
		return &Difference{Ours: "the end of the wavefront", Theirs: clip(rest[1].encoding), Line: rest[1].line}
	}
	return nil
}

func differentEffect(ours, theirs []effect) *Difference {
	at := func(effects []effect, i int) effect {
		if i < len(effects) {
			return effects[i]
		}
		return effect{nothing, prim.Lanes}
	}
	for i := range max(len(ours), len(theirs)) {
		our, their := at(ours, i), at(theirs, i)
		if strings.EqualFold(our.text, their.text) {
			continue
		}
		// Lanes ascend, so where they differ the lower one is missing on the other side.
		lane := our.lane
		switch {
		case our.lane == engine.NoLane || their.lane == engine.NoLane:
		case our.lane < their.lane:
			their.text = nothing
		case their.lane < our.lane:
			our.text, lane = nothing, their.lane
		}
		d := &Difference{Ours: our.text, Theirs: clip(their.text)}
		if lane != engine.NoLane && lane < prim.Lanes {
			d.Lane = &lane
		}
		return d
	}
	return nil
}

// clip keeps a damaged line from flooding a message, or from steering a terminal.
func clip(text string) string {
	quoted := fmt.Sprintf("%.120q", text)
	return quoted[1 : len(quoted)-1]
}
