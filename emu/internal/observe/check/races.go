package check

import (
	"fmt"
	"math/bits"

	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
	"github.com/gpuweb/gpuweb/emu/internal/text/suppress"
)

// use sorts accesses by what they race with. A write races with all, and a read with an update.
type use uint8

const (
	read use = iota
	write
	update
	// watch is a glc load, which is how an atomic load is compiled, and swap is a compare-and-swap,
	// whose loop starts with a plain read that it then confirms.
	watch
	swap
)

func useOf(ref prim.Ref) use {
	return [...]use{prim.Read: read, prim.Write: write, prim.Update: update}[ref.Use]
}

func (u use) verb() string {
	return [...]string{read: "reads", watch: "reads", write: "writes", update: "atomically updates", swap: "atomically updates"}[u]
}

func (u use) conflicts(other use) bool {
	return u == write || other == write || u != other && max(u, other) == update
}

// run is the part of an access that is being checked: a record, and where it belongs.
type run struct {
	record
	access prim.ID
	space  prim.Space
	region *mem.Region // of global memory
	line   uint64      // the address of the line
	lanes  int
}

func (c *Checker) useOfAccess(id prim.ID) use {
	s := c.step
	switch u := useOf(s.Program[id].Ref); {
	case u == read && s.Inst.Flag(isa.GLC):
		return watch
	case u != update:
		return u
	}
	if op := prim.AtomicOp(s.Program[c.plan.stores[0]].Imm); op == prim.AtomicCompareSwap || op == prim.AtomicFloatCompareSwap {
		return swap
	}
	return update
}

// checkRaces cuts some lanes of an access into runs, and compares each with its line's history.
func (c *Checker) checkRaces(id prim.ID, lanes uint64, region *mem.Region) {
	ref, addresses, now := c.step.Program[id].Ref, &c.step.Values[id], c.now()
	r := run{access: id, space: ref.Space, region: region}
	r.time, r.wave, r.step, r.slot, r.use = now.time, now.wave, now.step, now.slot, c.useOfAccess(id)
	size := uint64(ref.Size)
	ones, noLane := uint64(1)<<size-1, c.atLane(id, 0).lane // all ones for a scalar access
	for lanes != 0 {
		first := bits.TrailingZeros64(lanes)
		start := addresses[first] % lineBytes
		r.line, r.bytes = addresses[first]-start, ones<<start
		end, stride := first+1, addresses[(first+1)%prim.Lanes]-addresses[first]
		if stride == 0 || stride >= size && stride < lineBytes {
			last := first + bits.TrailingZeros64(^(lanes >> first))
			for next := start + stride; end < last && next+size <= lineBytes && addresses[end] == r.line+next; next += stride {
				r.bytes |= ones << (next % lineBytes)
				end++
			}
		}
		r.lane, r.start, r.stride, r.lanes = int8(first)|noLane, int8(start), uint8(stride), end-first
		if r.lanes == 1 {
			r.stride = 0
		}
		c.compare(&r)
		if start+size > lineBytes {
			r.line, r.bytes, r.start = r.line+lineBytes, ones>>(lineBytes-start), r.start-lineBytes
			c.compare(&r)
		}
		lanes = lanes >> (end - 1) >> 1 << (end - 1) << 1
	}
}

// compare reports the earlier accesses that a run races with, and adds it to them.
//
// It keeps as few as it can. One that is ordered before the run is dropped if the run stands in for
// it: whatever races with that one later also races with the run. Of the unordered ones with the same
// use, one from another group and one from this group are enough, since any later access is unordered
// with one of the three if it is with any.
func (c *Checker) compare(r *run) {
	g, l := c.wave.group, c.lineAt(r.space, r.line)
	var keptNear, keptFar uint64
	free := -1
	for i := range *l {
		e := &(*l)[i]
		if both := e.bytes & r.bytes; both != 0 {
			switch near := g.has(e.wave); {
			case e.wave == r.wave || near && e.time < g.opened && (len(g.late) == 0 || findFlight(g.late, e.time) == nil):
				if r.space == prim.LDS && e.wave == r.wave && e.use == write && c.wave.flights.count[vectorQueue] != 0 {
					c.checkDirectLoad(e, r)
				}
				if r.use == write || r.use == e.use {
					e.bytes &^= both
				}
			case r.use.conflicts(e.use) && c.reportRace(e, r):
				if r.use == write {
					e.bytes &^= both
				}
			case r.use != e.use:
			case near:
				e.bytes &^= keptNear
				keptNear |= both
			default:
				e.bytes &^= keptFar
				keptFar |= both
			}
		}
		if e.bytes == 0 {
			free = i
		}
	}
	if free >= 0 {
		(*l)[free] = r.record
		return
	}
	room := cap(*l)
	if *l = append(*l, r.record); r.space != prim.LDS {
		c.history.grew(cap(*l) - room)
	}
}

// reportRace reports two unordered accesses, unless both store the same value.
func (c *Checker) reportRace(earlier *record, r *run) bool {
	racing := *earlier
	if r.use == write && earlier.use == write {
		if racing.bytes &= c.changedBytes(r); racing.bytes == 0 {
			return false
		}
	}
	g, subject := c.wave.group, spaceName(r.space)
	if r.region != nil {
		subject = r.region.Name
	}
	at, other, address := c.meeting(&racing, r)
	story := func() string {
		return fmt.Sprintf("wavefront %d %s %s (%s), which wavefront %d %s (%s)",
			at.wave, r.use.verb(), c.describe(r.space, address), c.name(at), other.wave, earlier.use.verb(), c.name(other))
	}
	if g.has(earlier.wave) && earlier.time < g.opened {
		counter := findFlight(g.late, earlier.time).counter()
		c.report(incident{kind: suppress.MissingWait, subject: counter, at: at, other: other}, func() string {
			return fmt.Sprintf("%s before the barrier, but does not wait for. s_barrier does not wait for memory: put s_waitcnt %s(0) before it.",
				story(), counter)
		})
		return true
	}
	c.report(incident{kind: suppress.Race, subject: subject, at: at, other: other}, func() string {
		if g.has(earlier.wave) {
			return story() + " with no barrier between them. Put a barrier between the two, or make both atomic."
		}
		return story() + " in another work-group. Nothing orders work-groups: give each its own data, make both atomic, or use two launches."
	})
	if r.space == prim.LDS {
		c.noteEarly(at, other)
	}
	return true
}

// meeting finds the first byte that two accesses share, and each one's lane there.
func (c *Checker) meeting(earlier *record, r *run) (at, other event, address uint64) {
	offset := bits.TrailingZeros64(earlier.bytes & r.bytes)
	return r.eventAt(offset), earlier.eventAt(offset), r.line + uint64(offset)
}

func (r *record) eventAt(offset int) event {
	e := event{r.time, r.wave, r.step, r.slot, r.lane}
	if r.stride != 0 {
		e.lane += int8((offset - int(r.start)) / int(r.stride))
	}
	return e
}

// changedBytes returns the bytes of its line in which a run stores something new.
func (c *Checker) changedBytes(r *run) (changed uint64) {
	s := c.step
	memory, base := c.env.GDS, uint64(0)
	if r.region != nil {
		memory, base = r.region.Data, r.region.Base
	} else if r.space == prim.LDS {
		memory = s.Wave.LDS
	}
	for _, id := range c.plan.stores {
		store := &s.Program[id]
		for lane := int(r.lane); store.Args[0] == r.access && lane < int(r.lane)+r.lanes; lane++ {
			address, value := s.Values[r.access][lane]+store.Imm, s.Value(store.Args[1], lane)
			for i := range uint64(store.Ref.Size) {
				if memory[address+i-base] != byte(value>>(8*i)) {
					changed |= 1 << (address + i - r.line)
				}
			}
		}
	}
	return changed & r.bytes
}

// storeTable is a hash table of what the lanes of one instruction store, by address.
type storeTable [1024]struct {
	address, stamp uint64
	value          uint32
	lane           int
}

// checkLaneRaces looks for two lanes that store different values to one address.
func (c *Checker) checkLaneRaces() {
	s, stamp := c.step, c.time+1
	if first := s.Program[c.plan.stores[0]]; first.Op == prim.Atomic || c.apart(first.Args[0]) {
		return
	}
	for _, id := range c.plan.stores {
		store := &s.Program[id]
		access := store.Args[0]
		for lane := range prim.EachLane(s.Accessed[access]) {
			address, value := s.Values[access][lane]+store.Imm, uint32(s.Value(store.Args[1], lane)&(1<<(8*store.Ref.Size)-1))
			at := address * 0x9e3779b97f4a7c15 >> 54
			for c.stored[at].stamp == stamp && c.stored[at].address != address {
				at = (at + 1) % uint64(len(c.stored))
			}
			e := &c.stored[at]
			if e.stamp == stamp && e.value != value && e.lane != lane {
				c.reportLaneRace(s.Program[access].Ref.Space, address, [2]int{e.lane, lane}, [2]uint32{e.value, value})
				return
			}
			e.address, e.stamp, e.value, e.lane = address, stamp, value, lane
		}
	}
}

// apart is the quick and usual answer: the store is one access, with rising addresses that do not overlap.
func (c *Checker) apart(access prim.ID) bool {
	if c.plan.accesses[len(c.plan.accesses)-1] != access {
		return false
	}
	var next uint64
	addresses, size := &c.step.Values[access], uint64(c.step.Program[access].Ref.Size)
	for lane := range prim.EachLane(c.step.Accessed[access]) {
		if addresses[lane] < next {
			return false
		}
		next = addresses[lane] + size
	}
	return true
}

func (c *Checker) reportLaneRace(space prim.Space, address uint64, lanes [2]int, values [2]uint32) {
	subject := spaceName(space)
	if space == prim.Global {
		subject = c.regionAt(address).Name
	}
	at, other := c.now().inLane(lanes[1]), c.now().inLane(lanes[0])
	c.report(incident{kind: suppress.Race, subject: subject, at: at, other: other}, func() string {
		return fmt.Sprintf("lanes %d and %d of wavefront %d store different values, %#x and %#x, to %s (%s), and either may win. "+
			"Give each lane its own address, let only one store, or use an atomic.",
			lanes[0], lanes[1], at.wave, values[0], values[1], c.describe(space, address), c.name(at))
	})
}
