package debug

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/debug/internal/history"
	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/host"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// straight is a launch that has only ever run forwards, one instruction at a time, on the reference engine.
type straight struct {
	*dispatch.Dispatch
	launch *host.Launch
	// last has each wavefront as it was last seen, and masks the EXEC of each of its instructions.
	last  map[uint64]engine.Wave
	masks map[uint64][]byte
	lds   map[uint64][]byte
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func replayStraight(saved *savedState, until uint64) *straight {
	l := must(launch.Parse("", []byte(saved.Launch)))
	j := must(host.Bind(mem.New(1<<30), &l.Launch, must(object.Parse(saved.object)), nil))
	s := &straight{must(j.Start(dispatch.Options{Reference: true})), j,
		map[uint64]engine.Wave{}, map[uint64][]byte{}, map[uint64][]byte{}}
	moves, edits := saved.record.Moves, saved.record.Edits
	for time := uint64(0); ; time++ {
		for ; len(edits) > 0 && edits[0].Time == time; edits = edits[1:] {
			s.edit(edits[0])
		}
		if time == until {
			return s
		}
		if moves[0].End == time {
			moves = moves[1:]
		}
		s.step(moves[0].Wave)
	}
}

func (s *straight) step(order uint64) {
	w, _ := s.Next()
	if order != history.Schedule {
		w = s.Wave(order)
	}
	s.masks[w.ID] = binary.LittleEndian.AppendUint64(s.masks[w.ID], w.Pair(isa.EXEC))
	if order == history.Schedule {
		s.Run(1)
	} else {
		must(s.Step(order, 1))
	}
	if w.State == engine.Ended {
		s.last[w.ID], s.lds[w.Group] = *cloneWave(w), slices.Clone(w.LDS)
	}
}

func (s *straight) edit(e history.Edit) {
	switch e.Kind {
	case history.Start:
		must(0, s.Start(e.Wave/2))
	case history.Scalar:
		w := s.Edit(e.Wave)
		w.SetPair(isa.Reg(e.At), w.Pair(isa.Reg(e.At))&^e.Mask|e.Value)
	case history.Vector:
		for lane := range 64 {
			if e.Mask>>lane&1 != 0 {
				s.Edit(e.Wave).V[e.At][lane] = uint32(e.Value)
			}
		}
	case history.LDS:
		s.Edit(e.Wave).LDS[e.At] = byte(e.Value)
	default:
		must(0, s.launch.Memory.Write(e.At, []byte{byte(e.Value)}))
	}
}

func (s *straight) wave(id uint64) (w engine.Wave, lds []byte) {
	g := s.Group(id / 2)
	if s.Pending(id / 2) {
		g = s.Preview(id / 2)
	} else if g == nil {
		return s.last[id], s.lds[id/2]
	}
	return g.Waves[id%2], g.LDS
}

func (u *user) compareWithStraightReplay() {
	state := u.settle()
	saved := must(unpack(must(inflate(u.do(`"save":{}`).Saved.Text, maxSavedBytes))))
	s := replayStraight(saved, uint64(state.Time))
	w, lds := s.wave(uint64(state.Wave.ID))
	var vgprs []byte
	for i := range len(state.Wave.VGPRs) / 256 {
		vgprs = appendRow(vgprs, &w.V[i])
	}
	for what, same := range map[string]bool{
		"step":     uint64(state.Wave.Step) == w.Executed,
		"EXEC":     uint64(state.Wave.Exec) == w.Pair(isa.EXEC),
		"SGPRs":    slices.Equal(state.Wave.SGPRs, w.S[:len(state.Wave.SGPRs)]),
		"VGPRs":    bytes.Equal(state.Wave.VGPRs, vgprs),
		"LDS":      bytes.Equal(state.Windows[0].Data, lds),
		"y":        bytes.Equal(state.Windows[1].Data, s.launch.Buffers[0].Region.Data),
		"total":    bytes.Equal(state.Windows[2].Data, s.launch.Buffers[1].Region.Data),
		"timeline": bytes.Equal(state.Timeline.Any, replayStraight(saved, uint64(state.End)).masks[w.ID]),
		"finish":   s.Done() == (state.Run == api.RunFinished),
	} {
		if !same {
			u.t.Fatalf("at time %d of %+v, wavefront %d differs in %s", state.Time, saved.record, w.ID, what)
		}
	}
}

// seeded fixes the seed and the effort of a property, unless flags choose them.
func seeded(t *testing.T, checks string) {
	given := map[string]bool{}
	flag.Visit(func(f *flag.Flag) { given[f.Name] = true })
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": checks, "rapid.nofailfile": "true"} {
		if !given[name] && flag.Set(name, value) != nil {
			t.Fatal("rapid has no flag", name)
		}
	}
}

func TestAnyMixOfMovesEqualsAStraightReplay(t *testing.T) {
	seeded(t, "12")
	const groups = 10 // so that y has two pages
	rapid.Check(t, func(t *rapid.T) {
		between := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "") }
		u := debugging(t, Options{interval: uint64(between(3, 60)), HistoryLimit: int64(between(1, 400)) << 10},
			mirror, mirrorLaunch(groups))
		u.do(`"view":{"timeline":{"columns":4096},"windows":[{"space":"lds","bytes":512},
			{"space":"buffer","buffer":"y","bytes":9999},{"space":"buffer","buffer":"total","bytes":4}]}`)
		place := func() string {
			return []string{
				fmt.Sprintf(`"vgpr","index":4,"lane":%d`, between(0, 63)), `"vgpr","index":7`, `"sgpr","index":4`,
				fmt.Sprintf(`"exec","lane":%d`, between(0, 63)), fmt.Sprintf(`"lds","offset":%d`, between(0, 508)),
				fmt.Sprintf(`"buffer","buffer":"y","offset":%d`, between(4090, 4100)), `"buffer","buffer":"total"`,
			}[between(0, 6)]
		}
		t.Repeat(map[string]func(*rapid.T){
			"":       func(*rapid.T) { u.compareWithStraightReplay() },
			"select": func(*rapid.T) { u.do(`"select":{"wave":%d}`, between(0, 2*groups-1)) },
			"step": func(t *rapid.T) {
				from, count := u.state.Wave.Step, int64(between(1, 20))
				if u.do(`"step":{"count":%d}`, count); u.settle().Wave.Step != from+count && u.state.Wave.Status != api.WaveDone {
					t.Fatalf("%d steps from %d end at %d", count, from, u.state.Wave.Step)
				}
			},
			"step back": func(t *rapid.T) {
				from, count := u.state.Wave.Step, int64(between(1, 9))
				if u.do(`"step":{"back":true,"count":%d}`, count); u.settle().Wave.Step != max(from-count, 0) {
					t.Fatalf("%d steps back from %d end at %d", count, from, u.state.Wave.Step)
				}
			},
			"step group": func(*rapid.T) {
				u.do(`"step":{"group":true,"unit":"line","back":%t,"count":%d}`, between(0, 2) == 0, between(1, 30))
			},
			"seek":      func(*rapid.T) { u.do(`"seek":{"time":%d}`, between(0, int(u.state.End)+200)) },
			"seek step": func(*rapid.T) { u.do(`"seek":{"step":%d}`, between(0, mirrorSteps+1)) },
			"continue": func(*rapid.T) {
				u.run(fmt.Sprintf(`"back":%t,"to":{"line":%d}`, between(0, 1) == 0, between(2, 30)))
			},
			"edit": func(*rapid.T) {
				where, value := place(), between(0, 1)
				if strings.Contains(where, "exec") {
					value = 0 // A lane that was put back into the loop would count down from 2^32.
				}
				u.try(`"edit":{"place":{"space":%s},"value":"%d"}`, where, value)
			},
			"origin": func(*rapid.T) { u.do(`"origin":{"place":{"space":%s},"stay":%t}`, place(), between(0, 1) == 0) },
			"reopen": func(*rapid.T) { u.do(`"open":%s`, asJSON(u.do(`"save":{}`).Saved)) },
		})
	})
}

// sweep adds its round's number to one word in each page of y, round after round.
const sweep = `
	s_load_dwordx2 s[8:9], s[0:1], 0
	s_mov_b32 s10, -1
	s_mov_b32 s11, 0xf000
	v_lshlrev_b32 v1, 12, v0
round:
	s_add_u32 s5, s5, 1
	v_mov_b32 v2, s5
	buffer_atomic_add v2, v1, s[8:11], 0 offen
	s_branch round
`

func TestHistoryKeepsToItsLimit(t *testing.T) {
	// A checkpoint has 64 pages. The smaller limit has room for none.
	for _, limit := range []int64{2 << 20, 200 << 10} {
		u := debugging(t, Options{HistoryLimit: limit, interval: 40}, sweep, oneWave+"[[arg]]\nname = \"y\"\ntype = \"u32\"\ncount = 65536\n")
		var most int64
		for _, rounds := range []uint32{100, 1000, 999, 3, 500, 0, 1001} {
			most = max(most, u.do(`"seek":{"time":%d}`, 4+4*rounds).State.HistoryBytes)
			equal(t, fmt.Sprint("the sum after round ", rounds), u.word("y", 63<<10), rounds*(rounds+1)/2)
		}
		if most > limit || limit > 1<<20 && most < limit/2 {
			t.Errorf("checkpoints took %d bytes of %d", most, limit)
		}
	}
}

func TestEditStartsANewFuture(t *testing.T) {
	u := debugging(t, Options{interval: 16}, mirror, mirrorLaunch(2))
	u.run("")
	u.do(`"seek":{"step":5}`)
	equal(t, "the end after a step that agrees", u.do(`"step":{}`).State.End, 4*mirrorSteps)
	state := u.do(`"edit":{"place":{"space":"vgpr","index":4,"lane":1},"value":"1000"}`).State
	equal(t, "the record", fmt.Sprint(state.End, state.Edits), "6 [6]")
	u.run("")
	equal(t, "y[126]", u.word("y", 126), 1010)
	u.do(`"seek":{"time":5}`)
	equal(t, "v4 before the edit", u.vgpr(4, 1), 1)
	u.run("")
	equal(t, "y[126] the second time", u.word("y", 126), 1010)
}

func TestLongTimelineWidensItsCells(t *testing.T) {
	var l timeline
	l.reset(0)
	w := &engine.Wave{}
	for step := range uint64(maxCells + 10) {
		w.SetPair(isa.EXEC, 1<<(step%4))
		l.add(10*step, w)
	}
	equal(t, "cells", fmt.Sprint(l.width, len(l.cells), l.cells[3]), fmt.Sprint(2, maxCells/2+5, cell{60, 0, 12, 0}))
	l.until = history.Never
	l.cut(70)
	equal(t, "after a cut", fmt.Sprint(l.steps, l.until), "6 60")
}
