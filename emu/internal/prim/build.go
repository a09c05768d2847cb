package prim

import "math"

// Builder makes a Program. It shares equal nodes and folds constants, so a meaning can be written for
// the general case and still cost little in the usual one.
type Builder struct {
	nodes   Program
	known   Index[Node]
	effects []Node
	renamed []ID
	folding struct { // here, so that it is not allocated for each constant
		lanes [5]uint64
		args  [4][]uint64
	}
}

// Reset empties the builder, or prepares a zero one. It keeps its storage.
func (b *Builder) Reset() {
	b.nodes, b.effects = append(b.nodes[:0], Node{}), b.effects[:0]
	b.known.Reset()
}

// NewBuilder returns an empty builder.
func NewBuilder() *Builder { return &Builder{nodes: make(Program, 1, 32)} }

// Value is a node under construction. The zero Value is an absent argument.
type Value struct {
	b  *Builder
	id ID
}

// Operand is a Value, or a constant that takes the type of the Value beside it.
type Operand interface {
	operand()
}

// K is an integer constant.
type K int64

// F is a float constant.
type F float64

func (Value) operand() {}
func (K) operand()     {}
func (F) operand()     {}

// as switches on the type, where a method would make every operand escape to the heap.
func (b *Builder) as(t Type, o Operand) Value {
	switch o := o.(type) {
	case K:
		return b.Const(t, uint64(o))
	case F:
		if t == U64 {
			return b.Const(t, math.Float64bits(float64(o)))
		}
		return b.Const(t, uint64(math.Float32bits(float32(o))))
	}
	return o.(Value)
}

// ID is the value's place in Nodes.
func (v Value) ID() ID { return v.id }

// Valid reports whether the value is present.
func (v Value) Valid() bool { return v.id != 0 }

// Node returns the value's definition.
func (v Value) Node() Node { return v.b.nodes[v.id] }

// Type is the value's width.
func (v Value) Type() Type { return v.b.nodes[v.id].Type }

// Arg returns one of the value's arguments.
func (v Value) Arg(i int) Value { return Value{v.b, v.b.nodes[v.id].Args[i]} }

// Constant returns the value's bits, if they are known already.
func (v Value) Constant() (bits uint64, ok bool) {
	n := &v.b.nodes[v.id]
	return n.Imm, n.Op == Const
}

// Like returns o as a value, of v's type if it is a constant.
func (v Value) Like(o Operand) Value { return v.b.as(v.Type(), o) }

// Nodes returns what has been built so far, without the pending effects.
func (b *Builder) Nodes() Program { return b.nodes }

// Value returns the value of one of Nodes.
func (b *Builder) Value(id ID) Value { return Value{b, id} }

// Emit adds n with the given arguments, or returns an equal value that is simpler.
func (b *Builder) Emit(n Node, args ...Value) Value {
	b.link(&n, args)
	switch {
	case n.Op == Const:
		return b.Const(n.Type, n.Imm)
	case n.Op >= Access:
		return b.Append(n)
	}
	if n.Op >= Add {
		if simpler := b.simplify(&n); simpler.Valid() {
			return simpler
		}
	}
	return b.share(&n)
}

func (b *Builder) share(n *Node) Value {
	hash := n.Imm*31 + uint64(n.Op)<<40 + uint64(n.Args[0])<<28 + uint64(n.Args[1])<<16
	if id := b.known.Find(b.nodes, n, hash); id != 0 {
		return Value{b, ID(id)}
	}
	v := b.Append(*n)
	b.known.Add(int32(v.id), hash)
	return v
}

// Append adds n as it is, shared with no other node.
func (b *Builder) Append(n Node) Value {
	b.nodes = append(b.nodes, n)
	return Value{b, ID(len(b.nodes) - 1)}
}

func (b *Builder) link(n *Node, args []Value) {
	n.Args = [4]ID{}
	varying := n.Op.IsFloat() // SI's scalar unit has no floats, so engines need none
	for i, arg := range args {
		n.Args[i] = arg.id
		varying = varying || b.nodes[arg.id].Varying
	}
	n.From = b.nodes[n.Args[0]].Type
	if n.Op.IsArithmetic() || n.Op == Load || n.Op == Atomic || n.Op == Store {
		n.Varying = varying
	}
}

// Effect is Emit for an effect, which waits for Finish.
func (b *Builder) Effect(n Node, args ...Value) {
	b.link(&n, args)
	b.effects = append(b.effects, n)
}

// Finish returns the program: the nodes that matter, then the effects in the order of their calls.
// The builder must be Reset before it is used again.
func (b *Builder) Finish() Program {
	b.nodes = append(b.nodes, b.effects...)
	all := b.nodes
	b.renamed = append(b.renamed[:0], make([]ID, len(all))...)
	renamed := b.renamed // at first, not 0 for the nodes that matter
	for id := len(all) - 1; id > 0; id-- {
		if n := &all[id]; renamed[id] != 0 || n.Op == Access || n.Op >= Atomic {
			renamed[id] = 1
			for _, arg := range n.Args {
				renamed[arg] = 1
			}
		}
	}
	program := all[:1]
	renamed[0] = 0
	for id := 1; id < len(all); id++ {
		if n := all[id]; renamed[id] != 0 {
			for i, arg := range n.Args {
				n.Args[i] = renamed[arg]
			}
			renamed[id] = ID(len(program))
			program = append(program, n)
		}
	}
	return program
}

// Const returns a constant.
func (b *Builder) Const(t Type, bits uint64) Value {
	// Most nodes are constants, so this is share without building a node to compare.
	bits &= t.Ones()
	for id := b.known.First(bits); id != 0; id = b.known.Next(id) {
		if n := &b.nodes[id]; n.Imm == bits && n.Op == Const && n.Type == t {
			return Value{b, ID(id)}
		}
	}
	b.nodes = append(b.nodes, Node{})
	id := len(b.nodes) - 1
	n := &b.nodes[id]
	n.Op, n.Type, n.Imm = Const, t, bits
	b.known.Add(int32(id), bits)
	return Value{b, ID(id)}
}

// Lane returns the lane's number.
func (b *Builder) Lane() Value { return b.Emit(Node{Op: Lane, Type: U32, Varying: true}) }

// Clock returns the wavefront's instruction count.
func (b *Builder) Clock() Value { return b.Emit(Node{Op: Clock, Type: U64}) }

// GetS reads a scalar register or a pair. An index, if given, must keep it in range.
func (b *Builder) GetS(t Type, register int, index ...Value) Value {
	return b.Emit(Node{Op: GetS, Type: t, Imm: uint64(register)}, index...)
}

// GetV reads a vector register.
func (b *Builder) GetV(register int, index ...Value) Value {
	return b.Emit(Node{Op: GetV, Type: U32, Varying: true, Imm: uint64(register)}, index...)
}

// SetS writes a scalar register or a pair.
func (b *Builder) SetS(register int, v Value, index ...Value) {
	b.Effect(Node{Op: SetS, Imm: uint64(register)}, append([]Value{v}, index...)...)
}

// SetV writes a vector register in the lanes of mask.
func (b *Builder) SetV(register int, v, mask Value, index ...Value) {
	b.Effect(Node{Op: SetV, Varying: true, Imm: uint64(register)}, append([]Value{v, mask}, index...)...)
}

// Jump sets the next PC.
func (b *Builder) Jump(address Value) { b.Effect(Node{Op: Jump}, address) }

// Barrier makes the wavefront wait for its group.
func (b *Builder) Barrier() { b.Effect(Node{Op: Barrier}) }

// End ends the wavefront.
func (b *Builder) End() { b.Effect(Node{Op: End}) }

// Expect limits the program to the case that a condition holds in every active lane.
func (b *Builder) Expect(condition Value) { b.Effect(Node{Op: Expect}, condition) }

// Access finds memory for the lanes of mask. LDS and GDS take a limit.
func (b *Builder) Access(ref Ref, base, offset, mask Value, limit ...Value) Value {
	return b.Emit(Node{Op: Access, Varying: true, Ref: ref}, append([]Value{base, offset, mask}, limit...)...)
}

// ScalarAccess finds memory for the wavefront as a whole, if enabled holds.
func (b *Builder) ScalarAccess(ref Ref, address, enabled Value) Value {
	return b.Emit(Node{Op: Access, Ref: ref}, address, b.Const(U32, 0), enabled.Widen(U64))
}

// Load reads up to 4 bytes of an access.
func (v Value) Load(offset, size int) Value {
	return v.b.Emit(Node{Op: Load, Type: U32, Ref: Ref{Size: uint8(size)}, Imm: uint64(offset)}, v)
}

// Store writes up to 4 bytes of an access.
func (v Value) Store(offset, size int, data Value) {
	v.b.Effect(Node{Op: Store, Ref: Ref{Size: uint8(size)}, Imm: uint64(offset)}, v, data)
}

// Atomic updates an access, and returns what it held.
func (v Value) Atomic(op AtomicOp, data ...Value) Value {
	return v.b.Emit(Node{Op: Atomic, Type: data[0].Type(), Imm: uint64(op)}, append([]Value{v}, data...)...)
}
