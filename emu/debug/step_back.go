package debug

import (
	"fmt"
	"slices"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/debug/internal/history"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

// stepBack undoes a step of the selected wavefront, with all that others have done since.
func (t *target) stepBack(request *api.Step) error {
	g, err := t.lookUp(t.Main, t.groupOf(t.wave))
	if err != nil {
		return err
	}
	w := &g.Waves[t.indexOf(t.wave)]
	if w.Executed == 0 {
		t.stop = &api.Stop{Reason: api.StopStart, Message: fmt.Sprintf("Wavefront %d is at its start.", t.wave)}
		return nil
	}
	step, from := w.Executed-1, t.vantageOf(w)
	if request.Unit != api.StepInstruction {
		if step, err = t.findStepBack(request.Unit, w.PC, from); err != nil {
			return err
		}
	}
	if err = t.Main.SeekStep(t.wave, step); err == nil && request.Group {
		err = t.Main.Seek(t.groupStepStart())
	}
	if t.standing = nil; passesCalls(request.Unit) {
		t.standAt(t.Main.Wave(t.wave), from)
	}
	return err
}

// groupStepStart is when the group's step began that the selected wavefront is about to take part in.
func (t *target) groupStepStart() uint64 {
	time, wave := t.Main.Time(), t.wave
	for at := t.MoveAt(time) - 1; at >= 0 && t.Moves[at].End == time; at-- {
		earlier := t.Moves[at].Wave
		if earlier >= wave || t.groupOf(earlier) != t.groupOf(wave) {
			break
		}
		if time, wave = 0, earlier; at > 0 {
			time = t.Moves[at-1].End
		}
	}
	return time
}

// backStride finds where a step back ends, from the addresses that a wavefront passed, newest first.
// That is the start of the line before the current position.
type backStride struct {
	code    *code
	unit    api.StepUnit
	vantage vantage
	// later is the address that it was given last, and depth counts the calls that hold that one.
	later uint64
	depth int
	// line is the one that it is going to the start of, and step the earliest instruction of that so far.
	line    object.Line
	hasLine bool
	step    uint64
}

// endsAt reports whether the search is over. The answer is then in step.
func (s *backStride) endsAt(address, step uint64) bool {
	s.depth -= s.code.callDepth(address, s.later)
	s.later = address
	line, hasLine, outside := s.code.lineFor(s.unit, s.vantage, address)
	switch {
	case s.unit == api.StepOut:
		s.step = step
		return s.depth < 0 || s.depth == 0 && outside
	case s.unit == api.StepOver && s.depth > 0:
		return false
	case len(s.code.launch.Program.Lines) == 0:
		s.step = step
		return true
	case !hasLine || !line.Statement:
		return false
	case s.hasLine && !sameLine(line, s.line):
		return true
	}
	s.line, s.hasLine, s.step, s.depth = line, true, step, max(s.depth, 0)
	return false
}

func (t *target) findStepBack(unit api.StepUnit, pc uint64, from vantage) (step uint64, err error) {
	scout, err := t.Scout()
	if err != nil {
		return 0, err
	}
	type passed struct{ address, step uint64 }
	var stretch []passed
	walk, clock := &backStride{code: t.code, unit: unit, vantage: from, later: pc}, t.WaveClock(t.wave)
	probe := &history.Probe{
		Unwatched: follow(func(w *engine.Wave) bool { return w.ID == t.wave }),
		Before: func(w *engine.Wave) bool {
			stretch = append(stretch, passed{w.PC, w.Executed})
			return false
		},
	}
	err = scout.SearchBack(0, t.Main.Time(), func(s history.Span) bool { return s.Advances(clock) }, probe, func() bool {
		for _, p := range slices.Backward(stretch) {
			if walk.endsAt(p.address, p.step) || p.step == 0 {
				return true
			}
		}
		stretch = stretch[:0]
		return false
	})
	return walk.step, err
}
