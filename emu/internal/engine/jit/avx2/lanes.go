package avx2

import (
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// One pass of the lane loop does this many vectors, interleaved, so that one's latency hides behind
// the other's work.
const ways = 2

const (
	// With at most so many tasks, doing idle lanes costs less than a branch that is hard to predict.
	tinyLoop = 6
	// With more than so many, the start of the loop that skips idle lanes costs little.
	shortLoop = 24
)

// The lane loop's registers.
const (
	chunkReg   = x86.RCX // the pass's first vector of a row
	laneReg    = x86.RDX // its first lane
	pendingReg = x86.RSI // a bit for each pass still to do
)

// task computes a vector or, if it has a SetV or Ballot node, sinks it there.
type task struct {
	node  prim.ID
	value vec
}

// loop is the varying part of a stage, in the order in which it runs.
type loop struct {
	*stageCode
	graph        *graph
	selector     selector
	passCode     pass
	sinks, order []task
	needed       []bool
	homes        []x86.Operand // for a leaf, the memory that the code before the loop has filled
	mask         x86.Operand
}

// lanes generates the varying part of a stage.
func (s *stageCode) lanes() {
	if mxcsr := mxcsrFor(s.Program); mxcsr != 0 {
		s.setMXCSR(mxcsr)
	}
	for id := range s.Program {
		if s.Program[id].Op == prim.Ballot {
			r := s.takeRegister()
			s.Constant(r, 0)
			s.settle(prim.ID(id), r)
		}
	}
	if !s.sharedLoop() {
		s.ownLoop()
	}
}

// ownLoop generates the loop for any mask, which keeps the old values in idle lanes, and usually for a full one too.
func (s *stageCode) ownLoop() {
	l := &s.loop
	l.stageCode = s
	l.selector.reset(s.Program, mxcsrFor(s.Program) == zeroDenormals)
	l.schedule(&l.selector)
	l.prepareLeaves()

	some, done, masked := s.NewLabel(), s.NewLabel(), l.writesRegisters()
	s.into(x86.RAX, s.Mask)
	if l.earnsFullLoop(masked) {
		s.Immediate(x86.Cmp.Wide(), x86.RAX.Direct(), -1)
		s.JumpIf(x86.NotEqual, some)
		l.allLanes(false)
		s.Jump(done)
	}
	if s.Place(some); masked {
		l.Op(x86.Store.Wide(), x86.RAX, l.mask)
	}
	if len(l.order) <= tinyLoop {
		l.jumpOn(x86.RAX, x86.Equal, done)
		l.allLanes(masked)
	} else {
		l.someLanes(masked, done)
	}
	s.Place(done)
}

// earnsFullLoop reports whether a second loop, for a full mask, is worth its size.
func (l *loop) earnsFullLoop(masked bool) bool {
	if masked {
		return len(l.order) > shortLoop || !l.backend.Env.Large || l.shared
	}
	return len(l.order) > tinyLoop && len(l.order) <= shortLoop
}

func (l *loop) writesRegisters() bool {
	return slices.ContainsFunc(l.sinks, func(t task) bool {
		n := &l.Program[t.node]
		return n.Op == prim.SetV && n.Imm < block.FirstTempRow
	})
}

// schedule keeps the program's order, leaves out what no sink needs, and sinks each value at once.
func (l *loop) schedule(s *selector) {
	l.graph, l.sinks, l.order = &s.graph, l.sinks[:0], l.order[:0]
	for id := range l.Program {
		switch n := &l.Program[id]; {
		case n.Op == prim.SetV || n.Op == prim.Ballot:
			l.sinks = append(l.sinks, task{prim.ID(id), s.value(n.Args[0]).lo})
		case n.Varying:
			s.value(prim.ID(id))
		}
	}
	l.needed = block.Zeroed(l.needed, len(s.nodes))
	for _, each := range l.sinks {
		l.needed[each.value] = true
	}
	for v := len(s.nodes) - 1; v > 0; v-- {
		for _, arg := range s.nodes[v].args {
			l.needed[arg] = l.needed[arg] || l.needed[v]
		}
	}
	// Copies go last, when the rows that they overwrite have been read.
	turn := func(t task) int {
		if s.nodes[t.value].form <= formRow {
			return len(s.nodes)
		}
		return int(t.value)
	}
	slices.SortStableFunc(l.sinks, func(a, b task) int { return turn(a) - turn(b) })
	sinks := l.sinks
	for v := 1; v < len(s.nodes); v++ {
		if l.needed[v] && s.nodes[v].form > formRow {
			l.order = append(l.order, task{value: vec(v)})
		}
		for ; len(sinks) > 0 && turn(sinks[0]) == v; sinks = sinks[1:] {
			l.order = append(l.order, sinks[0])
		}
	}
	l.order = append(l.order, sinks...)
}

// prepareLeaves puts the uniform values where the loop reads them.
func (l *loop) prepareLeaves() {
	needed := l.needed
	l.mask, l.homes = l.reserve(8), block.Zeroed(l.homes, len(needed))
	for v := range l.homes {
		switch n := &l.graph.nodes[v]; {
		case !needed[v]:
		case n.form == formConstant:
			l.homes[v] = l.vector(func(i uint32) uint32 { return uint32(n.bits >> (i % 2 * 32)) })
		case n.form == formLaneSign:
			l.homes[v] = l.reserve(8)
			l.Op(x86.Store.Wide(), l.inRegister(prim.ID(n.bits), x86.RAX), l.homes[v])
		case n.form == formUniform:
			l.homes[v] = l.reserve(vectorBytes)
			l.broadcast(prim.ID(n.bits), n.imm == 1)
			l.Op(x86.VStore, 0, l.homes[v])
		}
	}
}

func (l *loop) broadcast(id prim.ID, high bool) {
	from := l.places[id]
	switch {
	case l.Program[id].Type == prim.Bool:
		l.Constant(x86.RAX, 0)
		l.Op(x86.Sub, x86.RAX, from)
		from = x86.RAX.Direct()
	case high:
		l.into(x86.RAX, id)
		l.Group(x86.Shr.Wide(), x86.RAX.Direct(), 32)
		from = x86.RAX.Direct()
	}
	l.Op(x86.VFromGPR, 0, from)
	l.Op(x86.VBroadcast, 0, x86.Reg(0).Direct())
}

func (l *loop) allLanes(masked bool) {
	l.Constant(chunkReg, 0)
	l.Constant(laneReg, 0)
	top := l.Here()
	l.pass(masked)
	l.Immediate(x86.Add, laneReg.Direct(), ways*chunkLanes)
	l.Immediate(x86.Add, chunkReg.Direct(), ways)
	l.Immediate(x86.Cmp, chunkReg.Direct(), int32(chunks))
	l.JumpIf(x86.NotEqual, top)
}

// someLanes takes the mask in RAX.
func (l *loop) someLanes(masked bool, done x86.Label) {
	const firstChunks = 0b01010101
	l.Op(x86.VFromGPR.Wide(), 0, x86.RAX.Direct())
	l.Op3(x86.VEqual16.Short(), 0, 0, l.vector(func(uint32) uint32 { return 0 }))
	l.Op(x86.VSigns8.Short(), x86.RAX, x86.Reg(0).Direct())
	l.Immediate(x86.Xor, x86.RAX.Direct(), -1)
	l.Immediate(x86.And, x86.RAX.Direct(), firstChunks)
	l.JumpIf(x86.Equal, done)
	l.Op(x86.Load, pendingReg, x86.RAX.Direct())

	top := l.Here()
	l.Op(x86.TrailingZeros, chunkReg, pendingReg.Direct())
	l.Op(x86.Load, laneReg, chunkReg.Direct())
	l.Group(x86.Shl, laneReg.Direct(), 3)
	l.pass(masked)
	l.Group2(x86.ClearLowest, pendingReg, pendingReg.Direct())
	l.JumpIf(x86.NotEqual, top)
}
