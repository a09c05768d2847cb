package simd

import (
	"github.com/gpuweb/gpuweb/emu/internal/block"
	"github.com/gpuweb/gpuweb/emu/internal/jit"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

const vectorBytes, vectorLanes = 16, 4

// stageCode generates a stage. Every value is a local, and the host's compiler finds registers for them.
type stageCode struct {
	*compiler
	*block.Stage
	uniforms []code
	vectors  []vector
	lane     local // the first of the four that the loop is at
}

func (c *compiler) stage(stage *block.Stage) {
	s := &stageCode{compiler: c, Stage: stage, uniforms: make([]code, len(stage.Program)), vectors: make([]vector, len(stage.Program))}
	s.uniformNodes(false)
	if stage.Mask != 0 {
		s.lanes()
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
	return and.of(wrap.of(shr.wide().of(mask, extend.of(lane))), const32(1<<vectorLanes-1))
}

// laneMask sets all of each dword whose bit is set.
func laneMask(bits code) code {
	return vEqual.of(vAnd.of(vSplat.of(bits), dwords(1, 2, 4, 8)), dwords(1, 2, 4, 8))
}

// eachVector runs the body for each four lanes.
func eachVector(lane local, body ...code) code {
	return seq(lane.set(const32(0)),
		repeat(below.of(lane.get(), const32(prim.Lanes)), seq(body...), lane.set(add.of(lane.get(), const32(vectorLanes)))))
}

// lanes generates the loop over the varying nodes. It skips lanes that are idle.
func (s *stageCode) lanes() {
	s.lane = s.local(i32)
	ballots := map[int]local{}
	for id := range s.Program {
		n := &s.Program[id]
		if n.Op == prim.Ballot {
			ballots[id] = s.local(i64)
			s.uniforms[id] = ballots[id].get()
		}
		for i, arg := range n.Args {
			if arg != 0 && (n.Varying || n.Op == prim.Ballot) && !n.TakesUniform(i) && !s.Program[arg].Varying {
				s.spread(arg)
			}
		}
	}
	bits := s.local(i32)
	body := s.nested(func() {
		offset, active := s.let(i32, shl.of(s.lane.get(), const32(2))), s.let(v128, laneMask(bits.get()))
		for id := range s.Program {
			switch n := &s.Program[id]; {
			case n.Op == prim.Ballot:
				found := extend.of(vSigns.of(s.vectors[n.Args[0]].parts[0]))
				s.do(ballots[id].set(or.wide().of(ballots[id].get(), shl.wide().of(found, extend.of(s.lane.get())))))
			case n.Op == prim.SetV:
				row := s.register(n).plus(offset)
				s.do(row.write(vStore, vBitSelect.of(s.vectors[n.Args[0]].parts[0], row.read(vLoad), active)))
			case n.Op == prim.GetV:
				s.vectors[id] = s.single(s.register(n).plus(offset).read(vLoad))
			case n.Varying:
				s.vectors[id] = s.varying(n)
			}
		}
	})
	s.do(eachVector(s.lane, bits.set(fourBits(s.uniforms[s.Mask], s.lane.get())), when(bits.get(), body)))
}

// spread puts a uniform value in every lane, before the loop.
func (s *stageCode) spread(id prim.ID) {
	switch n, v := &s.Program[id], s.uniforms[id]; {
	case s.vectors[id].parts[0] != nil:
	case n.Type == prim.U64:
		whole := s.let(v128, vSplat64.of(v))
		s.vectors[id].parts = [2]code{whole, whole}
	case n.Type == prim.Bool:
		s.vectors[id] = s.single(vSplat.of(sub.of(const32(0), v)))
	default:
		s.vectors[id] = s.single(vSplat.of(v))
	}
	if n := &s.Program[id]; n.Op == prim.Const && n.Imm&n.Type.Format().Infinity() != 0 {
		s.vectors[id].flushed = true
	}
}
