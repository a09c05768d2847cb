package block

import (
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// Rules are an engine's say in what a block holds.
type Rules struct {
	// Supports reports whether the engine has code for a node.
	Supports func(*prim.Node) bool
	// Admits reports whether the instruction at an address may be part of a block.
	Admits func(pc uint64) bool
}

// A stage is cut when it grows past this many nodes, which bounds an engine's temporary storage.
const stageNodes = 512

type planner struct {
	Block
	stage     *stage
	constants map[int]uint32           // scalar registers whose value earlier stages fixed
	patterns  []Access                 // by Pattern; a stale one has no Offset
	sample    *[isa.ScalarCount]uint32 // one wavefront's registers at the start of the block
	written   [isa.ScalarCount]bool
	temps     struct{ rows, scalars int }
}

// Plan returns the block that starts at a wavefront's PC, or nil if the reference engine must take
// that instruction. The block suits any wavefront with the same MODE.
func Plan(code *engine.Code, w *engine.Wave, rules Rules) *Block {
	pc, p := w.PC, &planner{constants: map[int]uint32{}, sample: &w.S}
	p.Mode, p.Condition, p.stage = w.S[isa.Mode], Scalar{Bits: 1}, newStage(p.constants)
	for goesOn := true; goesOn; {
		p.Target = Scalar{Bits: pc}
		if len(p.Instructions) == MaxLength || !rules.Admits(pc) || p.holds(pc) {
			break
		}
		in := code.At(pc, p.Mode, &w.S)
		if !plannable(in, rules) {
			break
		}
		p.add(in)
		pc, goesOn = p.Target.Bits, p.Condition.Constant() && p.Target.Constant() && !p.UnknownMode && p.State == engine.Running
	}
	if len(p.Instructions) == 0 {
		return nil
	}
	p.cut()
	return &p.Block
}

func (p *planner) holds(pc uint64) bool {
	return slices.ContainsFunc(p.Instructions, func(in *engine.Instruction) bool { return in.Context.PC == pc })
}

// plannable refuses what does not fit the shape of compute, transfer, compute.
func plannable(in *engine.Instruction, rules Rules) bool {
	if in.Err != nil || in.Inst.Op.Encoding == isa.MIMG {
		return false
	}
	loaded := make([]bool, len(in.Program))
	for id := 1; id < len(in.Program); id++ {
		n := &in.Program[id]
		usesLoad := slices.ContainsFunc(n.Args[:], func(arg prim.ID) bool { return loaded[arg] })
		switch {
		case !rules.Supports(n), isRare(n),
			usesLoad && (n.Op == prim.Access || n.Op == prim.Store || n.Op == prim.Atomic || n.Op == prim.FMA && n.Args[3] != 0),
			n.Op == prim.ReadLane && !isRegister(&in.Program[n.Args[0]]):
			return false
		}
		loaded[id] = usesLoad || n.Op == prim.Load || n.Op == prim.Atomic
	}
	return true
}

// isRare reports whether a primitive is not worth any engine's code.
func isRare(n *prim.Node) bool {
	return n.Op == prim.Clock || n.Op == prim.Shuffle || n.Op == prim.Access && n.Ref.Space == prim.GDS ||
		n.Op == prim.Atomic && prim.AtomicOp(n.Imm) > prim.AtomicCompareSwap
}

func isRegister(n *prim.Node) bool { return n.Op == prim.GetV && n.Index() == 0 }

func isIndexed(n prim.Node) bool {
	return (n.Op == prim.GetS || n.Op == prim.GetV || n.Op == prim.SetS || n.Op == prim.SetV) && n.Index() != 0
}

func (p *planner) add(in *engine.Instruction) {
	// Nothing can be forwarded to or from a register whose number is not known.
	alone := slices.ContainsFunc(in.Program, isIndexed)
	if alone || len(p.stage.Nodes()) > stageNodes {
		p.cut()
	}
	p.expectDescriptor(in)
	results := p.addChecked(in)
	var t *translation
	p.attempt(func() bool {
		t = p.stage.translate(in.Program, results)
		return t.prepareEffects(in.Effects)
	})
	p.Target = Scalar{Bits: in.Next}
	for id := int(in.Effects); id < len(in.Program); id++ {
		if n := &in.Program[id]; t.isPending(n) {
			p.apply(n, t)
		}
	}
	p.Instructions = append(p.Instructions, in)
	if alone {
		p.cut()
	}
}

// attempt runs try in the open stage and, if it does not fit there, in a new one, where it always does.
func (p *planner) attempt(try func() (fits bool)) {
	if !try() {
		p.cut()
		try()
	}
}

// cut closes the open stage.
func (p *planner) cut() {
	if s := p.stage.finish(); s != nil {
		p.Steps = append(p.Steps, s)
	}
	p.stage = newStage(p.constants)
}

func (p *planner) apply(n *prim.Node, t *translation) {
	switch n.Op {
	case prim.SetS:
		v := t.value(n.Args[0])
		if n.Index() != 0 {
			p.stage.SetS(int(n.Imm), v, t.value(n.Index()))
			clear(p.constants)
			return
		}
		p.stage.setScalar(int(n.Imm), v)
		for i := range int(n.From.Bits() / 32) {
			p.scalarWritten(int(n.Imm) + i)
		}
		if n.Imm == isa.Mode {
			mode, known := v.Constant()
			p.Mode, p.UnknownMode = uint32(mode), !known
		}
	case prim.SetV:
		if n.Index() != 0 {
			p.stage.SetV(int(n.Imm), t.value(n.Args[0]), t.value(n.Args[1]), t.value(n.Index()))
			clear(p.patterns)
			return
		}
		p.stage.rows[int(n.Imm)] = t.value(n.Args[0])
		p.rowWritten(int(n.Imm))
	case prim.Jump:
		p.jump(t.value(n.Args[0]))
	case prim.Barrier:
		p.State = engine.AtBarrier
	case prim.End:
		p.State = engine.Ended
	}
}

func (p *planner) jump(target prim.Value) {
	p.temps.scalars = 0
	if target.Node().Op == prim.Select {
		if otherwise, ok := target.Arg(2).Constant(); ok {
			p.Condition, p.Otherwise, target = p.export(target.Arg(0)), otherwise, target.Arg(1)
		}
	}
	p.Target = p.export(target)
}

// export makes a uniform value of the open stage available to the steps after it.
func (p *planner) export(v prim.Value) Scalar {
	if bits, ok := v.Constant(); ok {
		return Scalar{Bits: bits}
	}
	register := FirstTempScalar + p.temps.scalars
	p.temps.scalars += 2
	if v.Type() == prim.Bool {
		v = v.Widen(prim.U32)
	}
	p.stage.SetS(register, v)
	return Scalar{Type: v.Type(), Register: register}
}

func (p *planner) scalarWritten(register int) {
	if p.written[register] = true; register&^1 == int(isa.EXEC) {
		clear(p.patterns)
	}
}

func (p *planner) rowWritten(row int) {
	for i, known := range p.patterns {
		if slices.Contains(known.Offset, row) {
			p.patterns[i] = Access{}
		}
	}
}
