package prim

// simplify returns a value equal to n that needs no new node of n's kind, or the zero Value.
func (b *Builder) simplify(n *Node) Value {
	if folded := b.fold(n); folded.Valid() {
		return folded
	}
	x, y, z := b.Value(n.Args[0]), b.Value(n.Args[1]), b.Value(n.Args[2])
	switch n.Op {
	case Add, Mul, And, Or, Xor, Eq, MinU, MinS, MaxU, MaxS:
		// Engines can count on a constant being second.
		if _, constant := x.Constant(); constant {
			return b.Emit(*n, y, x)
		}
		return simplifyBinary(n.Op, x, y)
	case Sub, Shl, Shr, Sar, LtU:
		return simplifyBinary(n.Op, x, y)
	case Select:
		return simplifySelect(x, y, z)
	case Lo, Hi:
		if x.op() == Pair {
			return x.Arg(int(n.Op - Lo))
		}
	case Pair:
		if x.op() == Lo && y.op() == Hi && x.Arg(0) == y.Arg(0) {
			return x.Arg(0)
		}
	case LaneBit:
		if x.is(0) || x.is(U64.Ones()) {
			return x.Ne(K(0))
		}
	case Ballot:
		if !x.Node().Varying {
			return x.Select(y, K(0))
		}
	case ReadLane, Shuffle:
		if !x.Node().Varying {
			return x
		}
	}
	return Value{}
}

func (b *Builder) fold(n *Node) Value {
	if !n.Op.IsArithmetic() {
		return Value{}
	}
	for _, id := range n.Args {
		if id != 0 && b.nodes[id].Op != Const {
			return Value{}
		}
	}
	f := &b.folding
	for i, id := range n.Args {
		f.lanes[i], f.args[i] = b.nodes[id].Imm, f.lanes[i:]
	}
	Apply(n, f.lanes[4:], &f.args)
	return b.Const(n.Type, f.lanes[4])
}

func (v Value) op() Op { return v.b.nodes[v.id].Op }

func (v Value) is(bits uint64) bool {
	k, constant := v.Constant()
	return constant && k == bits
}

func simplifyBinary(op Op, x, y Value) Value {
	zero, ones := y.is(0), y.is(y.Type().Ones())
	// A lane's number has six bits, which folds away the tiles of private memory.
	if k, known := y.Constant(); known && x.op() == Lane {
		if op == Shr && (Lanes-1)>>(k%32) == 0 {
			return x.b.Const(U32, 0)
		}
		ones = ones || op == And && k%Lanes == Lanes-1
	}
	switch op {
	case Add, Sub, Shl, Shr, Sar:
		if zero {
			return x
		}
	case Mul:
		return choose(y.is(1), x, zero, y)
	case And:
		return choose(ones || x == y, x, zero, y)
	case Or:
		return choose(zero || x == y, x, ones, y)
	case Xor:
		if x == y {
			return x.Like(K(0))
		}
		return choose(zero, x, x.op() == Xor && x.Arg(1) == y, x.Arg(0))
	case LtU:
		if zero || x == y {
			return x.b.Const(Bool, 0)
		}
	case Eq:
		if x == y {
			return x.b.Const(Bool, 1)
		}
		// A flag that was widened for a register and is now read back.
		if zero && x.op() == Select && x.Arg(1).is(1) && x.Arg(2).is(0) {
			return x.Arg(0).Not()
		}
	}
	return Value{}
}

func simplifySelect(condition, x, y Value) Value {
	if condition.op() == Xor && condition.Arg(1).is(1) {
		return condition.Arg(0).Select(y, x)
	}
	return choose(condition.is(1) || x == y, x, condition.is(0), y)
}

func choose(first bool, x Value, second bool, y Value) Value {
	switch {
	case first:
		return x
	case second:
		return y
	}
	return Value{}
}
