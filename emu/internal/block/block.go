// Package block plans straight runs of instructions for the engines that generate code.
//
// A block is a list of steps. Between two steps all state is in the wavefront's registers, so a step
// that meets anything unusual can leave the rest to the reference engine. Inside a stage values flow
// from one instruction to the next without a trip through the registers.
package block

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// Steps hand values to each other in temporary registers, which are numbered after the real ones.
const (
	FirstTempRow    = 256
	TempRows        = 32
	FirstTempScalar = isa.ScalarCount
	TempScalars     = 128

	// MaxAccesses bounds the accesses of a Transfer, and Patterns their Pattern.
	MaxAccesses = 16
	Patterns    = 32
	// MaxLength bounds the instructions of a block.
	MaxLength = 192
)

// Block is a run of instructions with one way in.
type Block struct {
	Instructions []*engine.Instruction
	Steps        []Step

	// Execution goes on at Target if Condition is not 0, else at Otherwise.
	Condition, Target Scalar
	Otherwise         uint64
	// Mode is MODE at the end, unless the block sets it to something not known beforehand.
	Mode        uint32
	UnknownMode bool
	State       engine.State
}

// Step is a *Stage, a *Guard or a *Transfer.
type Step interface{ step() }

func (*Stage) step()    {}
func (*Guard) step()    {}
func (*Transfer) step() {}

// Stage is arithmetic that can run in three parts: the uniform nodes that are not Late, then the
// varying nodes for any few lanes at a time, then the Late ones. It reads each register as it was
// before the stage, and only the lanes of Mask matter.
type Stage struct {
	Program prim.Program
	Mask    prim.ID // of every SetV and Ballot; 0 if there is none
	Late    []bool  // by node: it is, or depends on, a Ballot
}

// Scalar is a constant or a scalar register.
type Scalar struct {
	Type     prim.Type // Void for a constant
	Bits     uint64
	Register int
}

// Constant reports whether the value is Bits.
func (s Scalar) Constant() bool { return s.Type == prim.Void }

// Guard leaves the block, before its instruction number At, if Failed is not 0.
type Guard struct {
	At     int
	Failed Scalar
}

// Transfer is the memory traffic of instruction number At, for the lanes of EXEC or, if Scalar, for
// the wavefront. It must leave the block before it moves anything unless every access is aligned and
// in range.
type Transfer struct {
	At       int
	Scalar   bool
	Accesses []Access
	Moves    []Move
}

// Access is Ref.Size bytes at Base plus each lane's offset.
type Access struct {
	Ref         prim.Ref
	Base, Limit Scalar
	Offset      Rows
	// Pattern numbers a place for what is learnt about the offsets. If Known, an earlier access with
	// the same offsets, size and EXEC has filled it.
	Pattern int
	Known   bool
}

// Rows are the vector registers of one value, low half first.
type Rows []int

// Move is a Load, Store or Atomic node with registers for its values.
type Move struct {
	Node   prim.Node
	Access int
	Data   []Rows
	Into   Rows // a scalar register in a scalar transfer; empty if the result is not needed
}
