package debug

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/debug/internal/history"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/observe/effect"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

const (
	// maxEffects bounds a reply; a step that asks for effects stops when it has that many.
	maxEffects = 4096
	// helperSlice is how long one wavefront runs towards a barrier before the next gets a turn.
	helperSlice = 1 << 12
)

// stride decides where one step of a unit ends, from the addresses that a wavefront passes.
type stride struct {
	code *code
	unit api.StepUnit
	// from is the line on which the step began, if it has one.
	from    object.Line
	hasLine bool
	// depth counts calls less returns.
	depth   int
	vantage vantage
}

func (t *target) newStride(unit api.StepUnit, w *engine.Wave) *stride {
	s := &stride{code: t.code, unit: unit, vantage: t.vantageOf(w)}
	s.from, s.hasLine, _ = t.code.lineFrom(s.vantage, w.PC)
	return s
}

// passesCalls reports whether a unit of stepping stays out of the functions that are called.
func passesCalls(unit api.StepUnit) bool { return unit == api.StepOver || unit == api.StepOut }

// lineFor is an address's line for a unit of stepping, and whether that lies outside the vantage's innermost call.
func (c *code) lineFor(unit api.StepUnit, v vantage, address uint64) (line object.Line, hasLine, outside bool) {
	if !passesCalls(unit) {
		line, hasLine = c.lineAt(address)
		return line, hasLine, false
	}
	line, hasLine, shared := c.lineFrom(v, address)
	return line, hasLine, hasLine && len(shared) < len(v)
}

func sameLine(a, b object.Line) bool { return a.Line == b.Line && a.File == b.File }

// endsAt reports whether a step is over when the wavefront has gone from one address to the next.
func (s *stride) endsAt(from, to uint64) bool {
	s.depth += s.code.callDepth(from, to)
	line, hasLine, outside := s.code.lineFor(s.unit, s.vantage, to)
	switch {
	case s.unit == api.StepInstruction:
		return true
	case s.unit == api.StepOut:
		return s.depth < 0 || s.depth == 0 && outside
	case s.unit == api.StepOver && s.depth > 0:
		return false
	case len(s.code.launch.Program.Lines) == 0:
		return true
	}
	return hasLine && (s.depth < 0 || line.Statement && (!s.hasLine || !sameLine(line, s.from)))
}

// stepper carries out one Step request.
type stepper struct {
	*target
	request *api.Step
	// chosen is the wavefront that was selected, which a stop in another of its group can change.
	chosen  uint64
	watcher *watcher
	effects []api.Effect
}

func (t *target) step(request *api.Step) ([]api.Effect, error) {
	request.Unit = cmp.Or(request.Unit, api.StepInstruction)
	if !slices.Contains([]api.StepUnit{api.StepInstruction, api.StepLine, api.StepOver, api.StepOut}, request.Unit) {
		return nil, fmt.Errorf("a step's unit is instruction, line, over or out, not %.40q", request.Unit)
	}
	if request.Count < 0 {
		return nil, errors.New("a step's count cannot be negative; set back instead")
	}
	s := &stepper{target: t, request: request, chosen: t.wave, watcher: t.newWatcher(t.Main)}
	var err error
	for left := max(request.Count, 1); left > 0 && err == nil && t.stop == nil && !s.full(); left-- {
		switch {
		case request.Back:
			err = t.stepBack(request)
		case request.Group:
			err = s.stepGroup()
		default:
			err = s.stepWave()
		}
		if err == nil && left > 1 {
			err = t.tick(t.Main.Time())
		}
	}
	return s.effects, t.arrive(err)
}

func (s *stepper) full() bool { return len(s.effects) >= maxEffects }

// stepWave moves the selected wavefront, and the rest of its group only to get it past a barrier.
func (s *stepper) stepWave() error {
	if err := s.start(s.wave); err != nil {
		return err
	}
	var walk *stride
	for over := false; !over && s.stop == nil; {
		w := s.Main.Wave(s.wave)
		if w == nil || w.State == engine.Ended || s.Main.Halted() {
			s.stop = &api.Stop{Reason: api.StopEnd, Message: fmt.Sprintf("Wavefront %d has ended.", s.wave)}
			return nil
		}
		if walk == nil {
			walk = s.newStride(s.request.Unit, w)
		}
		err := s.release(w)
		if err == nil {
			over, err = s.drive(w, walk)
		}
		if err != nil {
			return err
		}
		over = over && w.State != engine.Ended
	}
	return nil
}

// stepGroup moves each wavefront that can move, as far as a barrier at most.
func (s *stepper) stepGroup() error {
	if err := s.start(s.wave); err != nil {
		return err
	}
	g := s.Main.Group(s.groupOf(s.wave))
	var ready []*engine.Wave
	for i := 0; g != nil && i < len(g.Waves); i++ {
		if g.Waves[i].State == engine.Running {
			ready = append(ready, &g.Waves[i])
		}
	}
	if len(ready) == 0 || s.Main.Halted() {
		s.stop = &api.Stop{Reason: api.StopEnd, Message: fmt.Sprintf("Work-group %d has ended.", s.groupOf(s.wave))}
	}
	s.Seal()
	for _, w := range ready {
		if _, err := s.drive(w, s.newStride(s.request.Unit, w)); err != nil {
			return err
		}
	}
	return nil
}

// drive runs a wavefront until its step is over, or it ends or waits.
func (s *stepper) drive(w *engine.Wave, walk *stride) (over bool, err error) {
	var from uint64
	recorder := effect.Recorder{Launch: s.launch, Emit: func(e *api.Effect) { s.effects = append(s.effects, *e) }}
	probe := &history.Probe{
		Unwatched: follow(func(*engine.Wave) bool { return true }),
		Before: func(w *engine.Wave) bool {
			from, recorder.Time = w.PC, int64(s.Main.Time())
			s.watcher.prepare(w)
			return false
		},
		Observe: func(step *engine.Step) {
			if s.watcher.observe(step); s.request.Effects && w.ID == s.chosen {
				recorder.Observe(step)
			}
		},
		After: func(w *engine.Wave) bool {
			found := cmp.Or(s.watcher.after(w), s.watcher.atBreakpoint(w))
			if found != nil && (s.stop == nil || w.ID == s.chosen) {
				s.stopAt(found)
			}
			return found != nil || walk.endsAt(from, w.PC) || s.full()
		},
	}
	over, err = s.Main.Drive(w.ID, history.Never, probe)
	if over && s.stop == nil && passesCalls(walk.unit) && walk.depth == 0 {
		s.standAt(w, walk.vantage)
	}
	return over, err
}

// release runs the others of a wavefront's group until it has passed its barrier, in their
// recorded order if there is one.
func (s *stepper) release(w *engine.Wave) error {
	waves := s.Main.Group(w.Group).Waves
	for turn := 0; w.State == engine.AtBarrier && !s.Main.Halted(); turn++ {
		helper, until := &waves[turn%len(waves)], s.Main.Time()+helperSlice
		if next := s.Main.Upcoming(); next != nil && next.Group == w.Group {
			helper, until = next, s.Main.Time()+1
		}
		// The last to arrive opens the barrier, and must not run on.
		probe := &history.Probe{
			Unwatched: follow(func(*engine.Wave) bool { return true }),
			After:     func(*engine.Wave) bool { return w.State != engine.AtBarrier },
		}
		if _, err := s.Main.Drive(helper.ID, until, probe); err != nil {
			return err
		}
		if err := s.tick(s.Main.Time()); err != nil {
			return err
		}
	}
	return nil
}
