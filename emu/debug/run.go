package debug

import (
	"cmp"
	"errors"
	"math/bits"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/debug/internal/history"
	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
)

// run is a Continue in progress.
type run struct {
	*api.Continue
	request int
	// cursor is where the wavefront that was selected stops.
	cursor []uint64
	// wave and step say where that wavefront stood, so that a breakpoint there does not stop it again.
	wave, step uint64
	// from is the last stop, which is not made again if another wavefront has been selected since.
	from *hit
}

func (t *target) resume(request int, c *api.Continue) (err error) {
	r := &run{Continue: c, request: request, wave: t.wave, step: t.WaveClock(t.wave)(t.Main), from: t.lastHit}
	if c.To != nil {
		if r.cursor, _, err = t.code.locate(c.To, t.source.launch.Program); err != nil {
			return err
		}
	}
	if r.from != nil && r.from.time != t.Main.Time() {
		r.from = nil
	}
	t.run = r
	return nil
}

func (r *run) resumesAt(w *engine.Wave, time uint64) bool {
	return w.ID == r.wave && w.Executed == r.step || r.from != nil && w.ID == r.from.wave && time == r.from.time
}

// pause ends the run in progress. There may be no target, or no run.
func (t *target) pause() {
	if t != nil && t.run != nil {
		t.run, t.stop = nil, &api.Stop{Reason: api.StopPause}
	}
}

// runOn runs for a slice, and reports whether the run is over.
func (s *Session) runOn() bool {
	t := s.target
	var err error
	if t.run.Back {
		s.beginSearch(t.run.request, t.Main.Time())
		err = t.runBack()
	} else if err = t.runForward(); errors.Is(err, errLater) {
		return false
	}
	t.run = nil
	if t.arrive(err) != nil && t.stop.Reason == api.StopPause {
		t.stop.Message = err.Error()
	}
	return true
}

func (t *target) runForward() error {
	r, watcher := t.run, t.newWatcher(t.Main)
	var found *hit
	probe := watcher.probe(r,
		func(w *engine.Wave) bool {
			if !r.resumesAt(w, t.Main.Time()) {
				found = watcher.atBreakpoint(w)
			}
			return found != nil
		},
		func(w *engine.Wave) bool {
			found = watcher.after(w)
			return found != nil
		})
	selected := t.groupOf(t.wave)
	t.Main.Retiring = func(g *dispatch.Group) { // which saves the scout a replay, and a copy of memory
		if g.Index == selected {
			t.keepEnded(g, t.Main.Time())
		}
	}
	_, err := t.Main.Play(history.Never, probe)
	t.Main.Retiring = nil
	if found != nil {
		t.stopAt(found)
	}
	return err
}

// runBack searches with the scout, so that a pause leaves the user where they were.
func (t *target) runBack() error {
	scout, err := t.Scout()
	if err != nil {
		return err
	}
	now, watcher := t.Main.Time(), t.newWatcher(scout)
	var last *hit
	probe := watcher.probe(t.run,
		func(w *engine.Wave) bool {
			last = cmp.Or(watcher.atBreakpoint(w), last)
			return false
		},
		func(w *engine.Wave) bool {
			if scout.Time() < now {
				last = cmp.Or(watcher.after(w), last)
			}
			return false
		})
	if len(probe.At) > 0 || len(watcher.watches) > 0 {
		if err := scout.SearchBack(0, now, nil, probe, func() bool { return last != nil }); err != nil {
			return err
		}
	}
	if last == nil {
		t.stop = &api.Stop{Reason: api.StopStart, Message: "This is the start of the run."}
		return t.Main.Seek(0)
	}
	t.stopAt(last)
	return t.Main.Seek(last.time)
}

// stopAt selects the wavefront of a hit, and one of its lanes unless the selected one is among them.
func (t *target) stopAt(h *hit) {
	t.stop, t.wave, t.lastHit = &h.Stop, h.wave, h
	if lanes := uint64(h.Lanes); lanes != 0 && lanes>>t.lane&1 == 0 {
		t.lane = bits.TrailingZeros64(lanes)
	}
}
