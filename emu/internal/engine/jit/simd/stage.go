package simd

import (
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

const vectorBytes, vectorLanes, allFour = 16, 4, 0b1111

// stageCode generates a stage. Every value is a local, and the host's compiler finds registers for them.
type stageCode struct {
	*compiler
	*block.Stage
	uniforms []code
	vectors  []vector
	lane     local // the first of the four that the loop is at
	offset   code  // of that in a row
	// parameterRows are those whose addresses a shared loop is given.
	parameterRows []int

	flushedUniforms []vector
	exact           bool
	watch           watch
	ones            code
}

func (c *compiler) stage(stage *block.Stage) {
	s := newStageCode(c, stage)
	s.uniformNodes(false)
	if stage.Mask != 0 {
		if !s.sharedLoop() {
			s.lanes()
		}
		s.uniformNodes(true)
	}
	for id := range s.Program {
		if n := &s.Program[id]; n.Op == prim.SetS {
			s.do(s.register(n).write(byWidth{store, store64}.forType(n.From), s.uniforms[n.Args[0]]))
		}
	}
}

func kindOf(t prim.Type) kind {
	if t == prim.U64 {
		return i64
	}
	return i32
}

func constant(t prim.Type, bits uint64) code {
	if t == prim.U64 {
		return const64(bits)
	}
	return const32(int(bits))
}

// register is the place that a GetS, SetS, GetV or SetV names.
func (s *stageCode) register(n *prim.Node) place {
	at, size := s.scalarAt(int(n.Imm)), 4
	if n.Varying && s.parameterRows != nil {
		return place{local(slices.Index(s.parameterRows, int(n.Imm))).get(), 0}
	}
	if n.Varying {
		at, size = s.rowAt(int(n.Imm)), jit.RowBytes
	}
	if n.Index() == 0 {
		return at
	}
	return at.plus(mul.of(s.uniforms[n.Index()], const32(size)))
}

func (s *stageCode) uniformNodes(late bool) {
	for id := 1; id < len(s.Program); id++ {
		n := &s.Program[id]
		a, b, c := s.uniforms[n.Args[0]], s.uniforms[n.Args[1]], s.uniforms[n.Args[2]]
		switch {
		case n.Varying || n.Op.IsEffect() || s.Late[id] != late:
		case n.Op == prim.Const:
			s.uniforms[id] = constant(n.Type, n.Imm)
		case n.Op == prim.GetS:
			s.uniforms[id] = s.let(kindOf(n.Type), s.register(n).read(byWidth{load, load64}.forType(n.Type)))
		case n.Op == prim.ReadLane:
			lane := shl.of(and.of(b, const32(prim.Lanes-1)), const32(2))
			s.uniforms[id] = s.let(i32, s.register(&s.Program[n.Args[0]]).plus(lane).read(load))
		case n.Op == prim.Ballot: // the loop has gathered its bits
			s.uniforms[id] = s.let(i64, and.wide().of(s.uniforms[id], b))
		default:
			s.uniforms[id] = s.let(kindOf(n.Type), scalar(n, a, b, c))
		}
	}
}

// scalar is an integer primitive for one lane.
func scalar(n *prim.Node, a, b, c code) code {
	switch n.Op {
	case prim.Select:
		return pick(a, b, c)
	case prim.MinU, prim.MaxU, prim.MinS, prim.MaxS:
		return extreme(n.Op, n.Type, a, b)
	case prim.MulHiU:
		return highHalf(mul.wide().of(extend.of(a), extend.of(b)))
	case prim.MulHiS:
		return highHalf(mul.wide().of(extendSigned.of(a), extendSigned.of(b)))
	case prim.Lo:
		return wrap.of(a)
	case prim.Hi:
		return highHalf(a)
	case prim.Pair:
		return pair(a, b)
	case prim.Shl, prim.Shr, prim.Sar:
		if n.Type == prim.U64 {
			b = extend.of(b)
		}
	}
	return scalarOps[n.Op].forType(n.From).of(a, b)
}

func highHalf(v code) code { return wrap.of(shr.wide().of(v, const64(32))) }

func pair(low, high code) code {
	return or.wide().of(extend.of(low), shl.wide().of(extend.of(high), const64(32)))
}

func extreme(which prim.Op, t prim.Type, a, b code) code {
	order := below
	if which == prim.MinS || which == prim.MaxS {
		order = less
	}
	if which == prim.MinU || which == prim.MinS {
		return pick(order.forType(t).of(a, b), a, b)
	}
	return pick(order.forType(t).of(a, b), b, a)
}

// fourBits is the part of a mask that starts at a lane.
func fourBits(mask, lane code) code {
	return and.of(wrap.of(shr.wide().of(mask, extend.of(lane))), const32(allFour))
}

// lanes generates the loop over the varying nodes. It skips lanes that are idle.
func (s *stageCode) lanes() {
	s.lane, s.ones, s.flushedUniforms = s.local(i32), s.let(v128, s.splat32(1<<32-1)), make([]vector, len(s.Program))
	s.vectors = make([]vector, len(s.Program))
	var sinks []sink
	for id := range s.Program {
		n := &s.Program[id]
		switch n.Op {
		case prim.Ballot:
			sinks = append(sinks, sink{n, s.local(v128), s.local(i64)})
			s.uniforms[id] = sinks[len(sinks)-1].ballot.get()
		case prim.SetV:
			sinks = append(sinks, sink{node: n, value: s.local(v128)})
		}
		for i, arg := range n.Args {
			if arg != 0 && (n.Varying || n.Op == prim.Ballot) && !n.TakesUniform(i) && !s.Program[arg].Varying {
				s.spread(n, arg)
			}
		}
	}
	s.eachVector(s.uniforms[s.Mask], s.lane, func(bits code) {
		s.offset = s.let(i32, shl.of(s.lane.get(), const32(2)))
		s.compute(sinks, false)
		if suspectLanes := s.suspectLanes(); suspectLanes != nil {
			s.do(when(and.of(vSigns.of(suspectLanes), bits), s.nested(func() { s.compute(sinks, true) })))
		}
		s.deliver(sinks, bits)
	})
}

// sink is a SetV or a Ballot node, with the local that has its argument.
type sink struct {
	node          *prim.Node
	value, ballot local
}

func (s *stageCode) compute(sinks []sink, exact bool) {
	s.exact, s.watch = exact, watch{}
	for id := range s.Program {
		switch n := &s.Program[id]; {
		case n.Op == prim.GetV:
			s.vectors[id] = s.single(s.register(n).plus(s.offset).read(vLoad))
		case n.Varying && n.Op != prim.SetV:
			s.vectors[id] = s.varying(n)
		}
	}
	for _, each := range sinks {
		s.do(each.value.set(s.bits(each.node.Args[0]).parts[0]))
	}
}

func (s *stageCode) deliver(sinks []sink, bits code) {
	var whole, part []code
	active := s.local(v128)
	for _, each := range sinks {
		if each.node.Op == prim.Ballot {
			s.do(gather(or.wide(), each.ballot, shl.wide().of(extend.of(vSigns.of(each.value.get())), extend.of(s.lane.get()))))
			continue
		}
		if row := s.register(each.node).plus(s.offset); each.node.Imm >= block.FirstTempRow {
			s.do(row.write(vStore, each.value.get()))
		} else {
			whole = append(whole, row.write(vStore, each.value.get()))
			part = append(part, row.write(vStore, s.blend(active.get(), each.value.get(), row.read(vLoad))))
		}
	}
	if len(whole) > 0 {
		s.do(either(equal.of(bits, const32(allFour)), seq(whole...), seq(active.set(s.laneMask(bits)), seq(part...))))
	}
}

// spread puts a uniform argument in every lane, before the loop.
func (s *stageCode) spread(user *prim.Node, id prim.ID) {
	n, v := &s.Program[id], &s.vectors[id]
	switch {
	case v.parts[0] != nil:
	case n.Op == prim.Const && n.Type != prim.Bool:
		v.parts[0], v.flushed = s.splat(n.Type, n.Imm), n.Imm == 0 || n.Imm&n.Type.Format().Infinity() != 0
	case n.Type == prim.U64:
		v.parts[0] = s.let(v128, vSplat64.of(s.uniforms[id]))
	case n.Type == prim.Bool:
		*v = s.single(vSplat.of(sub.of(zero, s.uniforms[id])))
	default:
		*v = s.single(vSplat.of(s.uniforms[id]))
	}
	if n.Type == prim.U64 {
		v.parts[1] = v.parts[0]
	}
	if user.Op.IsFloat() && user.Mode()&prim.FlushIn != 0 && !s.flushedUniforms[id].flushed {
		s.flushedUniforms[id] = s.flush(n.Type, *v)
	}
}
