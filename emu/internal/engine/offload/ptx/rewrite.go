package ptx

import (
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// rewriter builds an instruction's program again, with known registers as constants, and with each
// float primitive in a form whose PTX instruction gives our bits.
type rewriter struct {
	*prim.Builder
	facts     *facts
	exactNaNs bool
}

func rewrite(program prim.Program, known *facts, exactNaNs bool) prim.Program {
	r := rewriter{prim.NewBuilder(), known, exactNaNs}
	values := make([]prim.Value, len(program))
	for id := 1; id < len(program); id++ {
		var args []prim.Value
		for _, arg := range program[id].Args {
			if arg != 0 {
				args = append(args, values[arg])
			}
		}
		values[id] = r.node(program[id], args)
	}
	return r.Finish()
}

func (r rewriter) node(n prim.Node, args []prim.Value) prim.Value {
	if n.Op == prim.GetS || n.Op == prim.GetV || n.Op == prim.SetS || n.Op == prim.SetV {
		if n.Index() != 0 {
			if index, constant := args[len(args)-1].Constant(); constant {
				n.Imm, args = n.Imm+index, args[:len(args)-1]
			}
		}
	}
	switch {
	case n.Op == prim.GetS && len(args) == 0:
		return r.scalar(n.Type, int(n.Imm))
	case n.Op == prim.LtU:
		a, b := r.facts.bounds(r.Nodes(), args[0].ID()), r.facts.bounds(r.Nodes(), args[1].ID())
		if a.least >= b.most {
			return r.Const(prim.Bool, 0)
		} else if a.most < b.least {
			return r.Const(prim.Bool, 1)
		}
	case n.Op == prim.And && args[0].Node().Op == prim.Lane && isConstant(args[1], prim.Lanes-1):
		return args[0]
	case n.Op == prim.Shr && args[0].Node().Op == prim.Lane && isConstant(args[1], laneBits):
		return r.Const(u32, 0)
	case n.Op.IsFloat():
		return r.float(n, args)
	case n.Op.IsEffect():
		r.Effect(n, args...)
		return prim.Value{}
	}
	return r.Emit(n, args...)
}

func (r rewriter) scalar(t prim.Type, register int) prim.Value {
	switch {
	case t == u64:
		return r.scalar(u32, register).Pair(r.scalar(u32, register+1))
	case r.facts.scalars[register].isExact():
		return r.Const(u32, r.facts.scalars[register].least)
	}
	return r.GetS(u32, register)
}
