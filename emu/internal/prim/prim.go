// Package prim defines the lane primitives. Every instruction means a short list of them, and an
// engine knows nothing else.
package prim

// Lanes is the width of a wavefront.
const Lanes = 64

// Type is the width of a value. Floats are U32 or U64 bit patterns.
type Type uint8

// The types. Void belongs to effects and accesses.
const (
	Void Type = iota
	Bool
	U32
	U64
)

// Bits is the number of bits in a value of the type.
func (t Type) Bits() uint { return widths[t] }

var widths = [...]uint{Void: 0, Bool: 1, U32: 32, U64: 64}

// Ones is the value with all bits set.
func (t Type) Ones() uint64 { return 1<<t.Bits() - 1 }

// Op is a primitive. The comments name its arguments in order.
type Op uint8

// Sources.
const (
	Const Op = iota + 1 // Imm
	Lane                // the lane's number
	Clock               // how many instructions the wavefront has executed
	GetS                // [index]: scalar register Imm + index, or a pair for U64
	GetV                // [index]: vector register Imm + index
)

// Arithmetic: each lane's result depends on that lane's arguments alone. Apply defines it.
const (
	Add          Op = iota + GetV + 1 // a, b
	Sub                               // a, b
	Mul                               // a, b
	MulHiU                            // a, b: U32 only
	MulHiS                            // a, b: U32 only
	And                               // a, b
	Or                                // a, b
	Xor                               // a, b
	Shl                               // a, count: a U32 count, taken modulo the width
	Shr                               // a, count
	Sar                               // a, count
	MinU                              // a, b
	MinS                              // a, b
	MaxU                              // a, b
	MaxS                              // a, b
	Eq                                // a, b
	LtU                               // a, b
	LtS                               // a, b
	Select                            // condition, a, b
	PopCount                          // a: U32 only
	LeadingZeros                      // a: U32 only
	Lo                                // a
	Hi                                // a
	Pair                              // lo, hi

	// Imm is a FloatMode from here on. A NaN result is the first NaN argument made quiet, or
	// else the negative quiet NaN with no payload.

	FAdd       // a, b
	FSub       // a, b
	FMul       // a, b
	FDiv       // a, b: always rounds to nearest
	FSqrt      // a: always rounds to nearest
	FMA        // a, b, c, [scale]: (a*b + c) * 2^scale, rounded once
	FRound     // a: to an integer
	FEq        // a, b
	FLt        // a, b
	FLe        // a, b
	FUnordered // a, b
	FResize    // a: f32 to f64, or back
	FromHalf   // a: the f16 in the low bits, to f32
	ToHalf     // a: f32 to f16
	FromInt    // a: i32 to the node's type
	FromUint   // a: u32 to the node's type
	ToInt      // a: to i32, toward zero and saturating; NaN gives 0
	ToUint     // a: to u32, likewise
)

// Across lanes. A mask is a uniform U64 with a bit for each lane.
const (
	LaneBit  Op = iota + ToUint + 1 // mask: this lane's bit
	Ballot                          // condition, mask: the lanes of mask where condition holds
	ReadLane                        // a, lane: a's value in one lane
	Shuffle                         // a, lane: the same, with each lane choosing
)

// Memory. Only Access can fault, and no Access follows an Atomic.
const (
	// Access is base, offset, mask, [limit]. It finds Size bytes at base + offset, rounded down
	// to Align, for each lane of mask. In LDS and GDS the sum wraps at 32 bits, and lanes that
	// reach past limit or the allocation drop out of the mask.
	Access Op = iota + Shuffle + 1
	Load      // access: Size bytes at Imm, zero-extended; 0 in lanes outside the mask
	Atomic    // access, a, [b]: applies AtomicOp Imm lane by lane, and gives the old value
)

// Effects come last in a Program, so every read sees the state before the instruction.
const (
	Store   Op = iota + Atomic + 1 // access, a: Size bytes at Imm, in lane order
	SetS                           // a, [index]
	SetV                           // a, mask, [index]
	Jump                           // address
	Barrier                        // wait for the rest of the work-group
	End                            // end the wavefront
	Expect                         // condition: the program is wrong unless this holds in every active lane
)

// IsArithmetic reports whether Apply defines the primitive.
func (op Op) IsArithmetic() bool { return op >= Add && op <= ToUint }

// IsFloat reports whether the primitive's Imm is a FloatMode.
func (op Op) IsFloat() bool { return op >= FAdd && op <= ToUint }

// IsEffect reports whether the primitive changes state and has no value.
func (op Op) IsEffect() bool { return op >= Store }

// FloatMode is a rounding direction, numbered as in the MODE register, and what to do with denormals.
type FloatMode uint8

// The parts of a FloatMode.
const (
	Nearest FloatMode = iota
	Up
	Down
	TowardZero

	FlushIn  FloatMode = 4 // denormal arguments count as zero
	FlushOut FloatMode = 8 // a result that is denormal after rounding becomes zero
	Flush              = FlushIn | FlushOut
)

// Rounding is the direction alone.
func (m FloatMode) Rounding() FloatMode { return m & 3 }

// Space is an address space.
type Space uint8

// The address spaces.
const (
	Global Space = iota
	LDS
	GDS
)

// Use says what an Access is for.
type Use uint8

// The uses. An atomic both reads and writes.
const (
	Read Use = 1 << iota
	Write
	Update = Read | Write
)

// Ref describes an Access. Of a Load or Store only Size is set.
type Ref struct {
	Space       Space
	Use         Use
	Size, Align uint8
}

// ID is a node's index in its Program. Zero stands for an absent argument.
type ID int32

// Node is one use of a primitive.
type Node struct {
	Op      Op
	Type    Type // of the result
	From    Type // of the first argument
	Varying bool // has a value for each lane; a uniform node has one for the wavefront
	Ref     Ref
	Args    [4]ID
	Imm     uint64
}

// Mode is the FloatMode of a float primitive.
func (n *Node) Mode() FloatMode { return FloatMode(n.Imm) }

// Program lists nodes, each after its arguments. Node 0 is empty.
type Program []Node

// Index is the argument, often absent, that a GetS, GetV, SetS or SetV adds to its register's number.
func (n *Node) Index() ID {
	switch n.Op {
	case SetS:
		return n.Args[1]
	case SetV:
		return n.Args[2]
	}
	return n.Args[0]
}

// TakesUniform reports whether argument i is one for the whole wavefront: a mask, a base, a limit or an index.
func (n *Node) TakesUniform(i int) bool {
	switch n.Op {
	case GetS, GetV, LaneBit, SetS, Jump:
		return true
	case Access:
		return i != 1
	case Ballot, ReadLane, SetV:
		return i > 0
	}
	return false
}
