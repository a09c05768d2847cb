package avx2

import (
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// sharedLoop calls the lane loop as a routine for all stages of its shape, if the code is large. The addresses of the
// rows go in the registers that uniform values leave free.
func (s *stageCode) sharedLoop() (called bool) {
	if !s.backend.Env.Large || !s.shape.Describe(s.Stage) || len(s.shape.Rows) > len(s.free) {
		return false
	}
	key := s.shape.Key
	key = append(key, byte(s.scratch/8))
	for i, row := range s.shape.Rows {
		s.Op(x86.Lea.Wide(), s.free[i], rowAt(row))
		key = append(key, byte(s.free[i]))
	}
	s.inputs = s.Inputs(s.inputs[:0])
	for id := range s.Program {
		if s.Program[id].Op == prim.Ballot || slices.Contains(s.inputs, prim.ID(id)) {
			key = s.places[id].AppendTo(key)
		}
	}
	s.shape.Key = key
	address, known := s.backend.loops[string(key)]
	if !known {
		over, scratch := s.NewLabel(), s.scratch
		s.Jump(over)
		address, s.shared = s.Address(s.Here()), true
		s.ownLoop()
		s.Return()
		s.Place(over)
		s.backend.loops[string(key)], s.scratch, s.shared = address, scratch, false
	}
	s.Call(s.Extern(address))
	return true
}

// row is where the lane loop finds a vector register.
func (s *stageCode) row(number int) x86.Operand {
	if s.shared {
		return s.free[slices.Index(s.shape.Rows, number)].At(0)
	}
	return rowAt(number)
}
