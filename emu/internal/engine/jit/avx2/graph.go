package avx2

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/avx2/x86"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// vec names a node of a graph: one machine vector, which is eight dwords or four doubles. 0 is none.
type vec int32

// form says how a machine node is encoded, or where a leaf comes from.
type form uint8

const (
	formConstant form = iota + 1 // bits, repeated
	formUniform                  // a half, told by imm, of the uniform node bits
	formRow                      // vector register bits
	formRowAt                    // the register that GetV node bits names
	formLane                     // the lanes' numbers
	formLaneSign                 // the lanes' bits of mask node bits, as signs
	formUnary                    // op a
	formBinary                   // a op b
	formShift                    // a shifted by imm
	formBlend                    // b where c's sign is set, else a
	formMulAdd                   // a*b + c
	formToHalf                   // its operands are the other way round
)

type node struct {
	form        form
	op          x86.Opcode
	args        [3]vec
	imm         uint8
	hasImm      bool
	commutative bool
	bits        uint64
}

// graph is the machine instructions for eight lanes of a stage. Equal nodes are shared.
type graph struct {
	nodes      []node
	known      prim.Index[node]
	zero, ones vec
}

func (g *graph) add(n node) vec {
	v := g.find(n)
	if v == 0 {
		v, g.nodes = vec(len(g.nodes)), append(g.nodes, n)
		g.known.Add(int32(v), n.hash())
	}
	return v
}

func (g *graph) find(n node) vec { return vec(g.known.Find(g.nodes, &n, n.hash())) }

func (n *node) hash() uint64 { return n.bits*31 + uint64(n.args[0])<<28 + uint64(n.args[1])<<16 }

func (g *graph) constant64(bits uint64) vec { return g.add(node{form: formConstant, bits: bits}) }
func (g *graph) constant(bits uint32) vec   { return g.constant64(uint64(bits)<<32 | uint64(bits)) }

func (g *graph) isConstant(v vec) (bits uint64, ok bool) {
	return g.nodes[v].bits, g.nodes[v].form == formConstant
}

func (g *graph) unary(op x86.Opcode, a vec, imm ...uint8) vec {
	return g.add(withImmediate(node{form: formUnary, op: op, args: [3]vec{a}}, imm))
}

// ordered keeps its arguments' order, which for floats decides between two NaNs.
func (g *graph) ordered(op x86.Opcode, a, b vec, imm ...uint8) vec {
	return g.add(withImmediate(node{form: formBinary, op: op, args: [3]vec{a, b}}, imm))
}

func (g *graph) commuting(op x86.Opcode, a, b vec) vec {
	return g.add(node{form: formBinary, op: op, args: [3]vec{a, b}, commutative: true})
}

func withImmediate(n node, imm []uint8) node {
	if len(imm) > 0 {
		n.imm, n.hasImm = imm[0], true
	}
	return n
}

func (g *graph) shift(op x86.Opcode, a vec, count uint8) vec {
	if count == 0 {
		return a
	}
	return g.add(node{form: formShift, op: op, args: [3]vec{a}, imm: count})
}

func (g *graph) pick(condition, yes, no vec) vec {
	if inverse, ok := g.inverseOf(condition); ok {
		return g.pick(inverse, no, yes)
	}
	switch zero := g.zero; {
	case yes == no:
		return yes
	case no == zero:
		return g.and(condition, yes)
	case yes == zero:
		return g.and(no, g.not(condition))
	}
	return g.add(node{form: formBlend, args: [3]vec{no, yes, condition}})
}

func (g *graph) not(a vec) vec { return g.xor(a, g.ones) }

func (g *graph) inverseOf(v vec) (vec, bool) {
	n := &g.nodes[v]
	return n.args[0], n.op == x86.VXor && n.args[1] == g.ones
}

func (g *graph) and(a, b vec) vec {
	switch zero, ones := g.zero, g.ones; {
	case a == zero || b == ones:
		return a
	case b == zero || a == ones:
		return b
	}
	if inverse, ok := g.inverseOf(b); ok {
		return g.ordered(x86.VNotAnd, inverse, a)
	}
	if inverse, ok := g.inverseOf(a); ok {
		return g.ordered(x86.VNotAnd, inverse, b)
	}
	return g.commuting(x86.VAnd, a, b)
}

func (g *graph) or(a, b vec) vec {
	switch g.zero {
	case a:
		return b
	case b:
		return a
	}
	return g.commuting(x86.VOr, a, b)
}

func (g *graph) xor(a, b vec) vec {
	x, aKnown := g.isConstant(a)
	switch y, bKnown := g.isConstant(b); {
	case aKnown && bKnown:
		return g.constant64(x ^ y)
	case bKnown && y == 0:
		return a
	case g.nodes[a].op == x86.VXor && g.nodes[a].args[1] == b:
		return g.nodes[a].args[0]
	}
	return g.commuting(x86.VXor, a, b)
}

// halves is a primitive's value for eight lanes. A U32 or a Bool, which is 0 or -1, has only lo.
type halves struct{ lo, hi vec }

// quads is eight 64-bit values, whole: lanes 0, 1, 4 and 5, then 2, 3, 6 and 7. That is the order
// which needs no move between the 128-bit halves of a vector.
type quads [2]vec

const evenDwords, oddDwords = 0x88, 0xdd

func (g *graph) toQuads(h halves) quads {
	lo, hi := g.nodes[h.lo], g.nodes[h.hi]
	switch {
	case lo.op == x86.VShuffle2 && hi.op == lo.op && lo.args == hi.args && lo.imm == evenDwords && hi.imm == oddDwords:
		return quads{lo.args[0], lo.args[1]}
	case lo.form == formConstant && hi.form == formConstant:
		whole := g.constant64(lo.bits&prim.U32.Ones() | hi.bits<<32)
		return quads{whole, whole}
	}
	return quads{g.ordered(x86.VUnpackLo, h.lo, h.hi), g.ordered(x86.VUnpackHi, h.lo, h.hi)}
}

func (g *graph) toHalves(q quads) halves {
	return halves{g.ordered(x86.VShuffle2, q[0], q[1], evenDwords), g.ordered(x86.VShuffle2, q[0], q[1], oddDwords)}
}

// each applies an operation on whole vectors to up to three values of one type.
func (g *graph) each(t prim.Type, op func(a, b, c vec) vec, args ...halves) halves {
	var whole [3]quads
	for i, h := range args {
		if whole[i][0] = h.lo; t == prim.U64 && h.lo != 0 {
			whole[i] = g.toQuads(h)
		}
	}
	if t != prim.U64 {
		return halves{lo: op(whole[0][0], whole[1][0], whole[2][0])}
	}
	return g.toHalves(quads{op(whole[0][0], whole[1][0], whole[2][0]), op(whole[0][1], whole[1][1], whole[2][1])})
}
