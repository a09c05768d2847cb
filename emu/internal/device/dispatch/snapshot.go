package dispatch

import (
	"slices"
	"unsafe"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
)

// Snapshot is a dispatch's state apart from global memory, which includes scratch. It never changes,
// and shares the groups that have not run since the snapshot before it.
type Snapshot struct {
	state
	gds []byte
}

// Snapshot saves the state.
func (d *Dispatch) Snapshot() *Snapshot {
	s := &Snapshot{state: d.copyWith(d.save)}
	if d.Env.Code.UsesGDS() {
		s.gds = slices.Clone(d.Env.GDS)
	}
	return s
}

// Restore returns to a snapshot of this dispatch.
func (d *Dispatch) Restore(s *Snapshot) {
	d.spare = append(d.spare, d.resident...)
	if d.retired != nil {
		d.spare = append(d.spare, d.retired)
	}
	d.state = s.copyWith(d.revive)
	clear(d.Env.GDS[copy(d.Env.GDS, s.gds):])
	d.report()
}

// Executed is the instruction count at the snapshot.
func (s *Snapshot) Executed() uint64 { return s.executed }

// Bytes is roughly the memory that the snapshot holds and does not share with previous, which may be nil.
func (s *Snapshot) Bytes(previous *Snapshot) int {
	shared := map[*Group]bool{}
	if previous != nil {
		for _, g := range previous.groups() {
			shared[g] = true
		}
	}
	total := int(unsafe.Sizeof(*s)) + len(s.gds) + 8*(len(s.resident)+len(s.early)+len(s.freeSlots))
	for _, g := range s.groups() {
		if !shared[g] {
			w := &g.Waves[0]
			total += len(g.LDS) + len(g.Waves)*(int(unsafe.Sizeof(*w))+len(w.V)*int(unsafe.Sizeof(engine.Row{})))
		}
	}
	return total
}

func (s *state) groups() []*Group {
	if s.retired == nil {
		return s.resident
	}
	return append(slices.Clip(s.resident), s.retired)
}

func (s *state) copyWith(copyGroup func(*Group) *Group) state {
	c := *s
	c.resident, c.early, c.freeSlots = make([]*Group, len(s.resident)), slices.Clone(s.early), slices.Clone(s.freeSlots)
	for i, g := range s.resident {
		c.resident[i] = copyGroup(g)
	}
	if s.retired != nil {
		c.retired = copyGroup(s.retired)
	}
	return c
}

// save leaves out the registers that must still be zero.
func (d *Dispatch) save(g *Group) *Group {
	if g.saved == nil {
		rows := min(max(d.Env.Code.WrittenVGPRs(), 3), d.Config.VGPRs)
		if g.edited {
			rows = d.Config.VGPRs
		}
		saved := &Group{Index: g.Index, Waves: slices.Clone(g.Waves), LDS: slices.Clone(g.LDS), slot: g.slot, edited: g.edited}
		for i := range saved.Waves {
			w := &saved.Waves[i]
			w.V, w.LDS = slices.Clone(w.V[:rows]), nil
		}
		g.saved = saved
	}
	return g.saved
}

func (d *Dispatch) revive(saved *Group) *Group {
	g := d.storage()
	g.Index, g.Waves, g.slot, g.edited, g.saved = saved.Index, g.Waves[:len(saved.Waves)], saved.slot, g.edited || saved.edited, saved
	copy(g.LDS, saved.LDS)
	for i := range g.Waves {
		w, rows := &g.Waves[i], g.Waves[i].V
		*w = saved.Waves[i]
		clear(rows[copy(rows, w.V):])
		w.V, w.LDS = rows, g.LDS
	}
	return g
}
