package simd

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// A shared loop takes its rows' addresses and its mask as parameters. Other uniform values, and the ballots
// that it gathers, pass through the frame.
const sharedRows = int(maskParameter)

// sharedLoop calls the lane loop as a routine for all stages of its shape, if the code is large.
func (s *stageCode) sharedLoop() (called bool) {
	shape := &s.shape
	if !s.Env.Large || !shape.Describe(s.Stage) || len(shape.Rows) > sharedRows {
		return false
	}
	inputs := s.Inputs(nil)
	index, known := s.loops[string(shape.Key)]
	if !known {
		index = s.add(s.loopRoutine(inputs, shape.Rows))
		s.loops[string(shape.Key)] = index
	}
	for _, id := range inputs {
		if id != s.Mask {
			s.do(s.slotOf(id).write(byWidth{store, store64}.forType(s.Program[id].Type), s.uniforms[id]))
		}
	}
	rows := [sharedRows]code{zero, zero, zero, zero}
	for i, row := range shape.Rows {
		rows[i] = s.rowAt(row).pointer()
	}
	s.do(opDrop.of(callAt(const32(index), rows[0], rows[1], rows[2], rows[3], s.uniforms[s.Mask])))
	for id := range s.Program {
		if s.Program[id].Op == prim.Ballot {
			s.uniforms[id] = s.slotOf(prim.ID(id)).read(load64)
		}
	}
	return true
}

func (s *stageCode) slotOf(id prim.ID) place { return place{s.frame, jit.FrameScratch + 8*int(id)} }

func (s *stageCode) loopRoutine(inputs []prim.ID, rows []int) *function {
	r := newStageCode(&compiler{backend: s.backend, frame: s.frame}, s.Stage)
	r.parameterRows = rows
	for id := range s.Program {
		if n := &s.Program[id]; n.Op == prim.Const {
			r.uniforms[id] = constant(n.Type, n.Imm)
		}
	}
	for _, id := range inputs {
		if t := s.Program[id].Type; id == s.Mask {
			r.uniforms[id] = maskParameter.get()
		} else {
			r.uniforms[id] = r.let(kindOf(t), r.slotOf(id).read(byWidth{load, load64}.forType(t)))
		}
	}
	r.lanes()
	for id := range s.Program {
		if s.Program[id].Op == prim.Ballot {
			r.do(r.slotOf(prim.ID(id)).write(store64, r.uniforms[id]))
		}
	}
	r.do(zero)
	return &r.function
}

func newStageCode(c *compiler, stage *block.Stage) *stageCode {
	return &stageCode{compiler: c, Stage: stage, uniforms: make([]code, len(stage.Program))}
}
