package engine

import "github.com/gpuweb/gpuweb/emu/internal/prim"

// Observer watches execution, for traces, checks and the debugger.
type Observer interface {
	// Observe is called for each instruction that does not fault: after its values are computed and
	// its atomics done, and before its effects. So the wavefront and memory still hold what the
	// instruction is about to overwrite. The step is valid during the call only.
	Observe(*Step)
}

// Observers calls several observers in turn.
type Observers []Observer

// Observe implements Observer.
func (all Observers) Observe(step *Step) {
	for _, o := range all {
		o.Observe(step)
	}
}

// Step is one execution of one instruction.
type Step struct {
	Wave *Wave
	*Instruction
	// Values has an entry for each node of the Program. That of an Access holds the lanes' addresses.
	Values [][prim.Lanes]uint64
	// Accessed has, for each Access node, the lanes of its mask that did not drop out.
	Accessed []uint64
}

// Value returns a node's value in one lane.
func (s *Step) Value(id prim.ID, lane int) uint64 {
	if !s.Program[id].Varying {
		lane = 0
	}
	return s.Values[id][lane]
}

// Uniform returns the value of a uniform node, such as a mask. An absent argument gives 0.
func (s *Step) Uniform(id prim.ID) uint64 { return s.Values[id][0] }

// Register returns the number of the register that a GetS, GetV, SetS or SetV node names.
func (s *Step) Register(n *prim.Node) int { return int(n.Imm + s.Uniform(n.Index())) }
