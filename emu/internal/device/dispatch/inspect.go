package dispatch

import (
	"math"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
)

// Over is the step count of a wavefront or group that has ended: later than any other.
const Over = math.MaxUint64

// WaveSteps is how many instructions wavefront i of a group has run. It never falls as a
// dispatch runs, so a search for a moment can bisect snapshots by it.
func (s *state) WaveSteps(group uint64, i int) uint64 {
	g, steps := s.stage(group)
	switch {
	case g == nil:
		return steps
	case i >= len(g.Waves) || g.Waves[i].State == engine.Ended:
		return Over
	}
	return g.Waves[i].Executed
}

// GroupSteps is the same for all of a group's wavefronts together.
func (s *state) GroupSteps(group uint64) uint64 {
	g, steps := s.stage(group)
	if g != nil {
		for i := range g.Waves {
			steps += g.Waves[i].Executed
		}
	}
	return steps
}

// stage returns a resident group, or else the step count of one that is pending or has ended.
func (s *state) stage(group uint64) (*Group, uint64) {
	if at := slices.IndexFunc(s.resident, func(g *Group) bool { return g.Index == group }); at >= 0 {
		return s.resident[at], 0
	}
	if _, early := slices.BinarySearch(s.early, group); group < s.next || early {
		return nil, Over
	}
	return nil, 0
}

// Started says which groups have started: all before next, and those in early, which is for reading.
func (s *state) Started() (next uint64, early []uint64) { return s.next, s.early }

// Proceed is Run for up to budget instructions, of which it runs only as many as suit the engine: a
// generating one runs whole blocks, for a short time. Unless others is set, it runs only the wavefront
// that Next returns. It never runs another from a breakpoint. The dispatch must not be done.
func (d *Dispatch) Proceed(budget int, others bool) {
	if d.advancer == nil {
		budget = min(budget, longestInterpreted)
	}
	d.proceed(budget, others)
	d.report()
}

// ScratchOffset is where the private memory of a group's wavefront i lies in the scratch buffer.
func (d *Dispatch) ScratchOffset(g *Group, i int) uint64 {
	return uint64(g.slot*d.wavesPerGroup+i) * uint64(d.Config.ScratchWaveBytes)
}
