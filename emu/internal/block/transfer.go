package block

import (
	"maps"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

func needsCheck(n prim.Node) bool { return n.Op == prim.Access || n.Op == prim.FMA && n.Args[3] != 0 }

// expectDescriptor bets that a buffer's stride, size and format are the same for all wavefronts, and
// guards the bet. Knowing them folds most of the addressing rules away.
func (p *planner) expectDescriptor(in *engine.Instruction) {
	resource, ok := in.Inst.Op.Operand(isa.Resource)
	if !ok || !in.Inst.Op.Encoding.IsVectorMemory() || in.Inst.Flag(isa.Addr64) {
		return
	}
	first, expected := int(in.Inst.Reg(resource)), map[int]uint32{}
	wrong := p.stage.Const(prim.U32, 0)
	for register := first + 1; register < first+4; register++ {
		if _, known := p.constants[register]; !known && !p.written[register] {
			expected[register] = p.sample[register]
			wrong = wrong.Or(p.stage.scalar(prim.U32, register).Xor(prim.K(p.sample[register])))
		}
	}
	if len(expected) > 0 {
		p.temps.scalars = 0
		guard := &Guard{At: len(p.Instructions), Failed: p.export(wrong)}
		p.cut()
		p.Steps = append(p.Steps, guard)
		maps.Copy(p.constants, expected)
	}
}

// addChecked plans the part of an instruction that may leave the block: its guard and its transfer.
func (p *planner) addChecked(in *engine.Instruction) results {
	if !slices.ContainsFunc(in.Program, needsCheck) {
		return nil
	}
	var t *translation
	var unusual prim.Value
	p.attempt(func() bool {
		t = p.stage.translate(in.Program, nil)
		unusual = t.prepareInputs()
		return t.fits
	})
	p.temps.rows, p.temps.scalars = 0, 0
	guard := &Guard{At: len(p.Instructions), Failed: p.export(unusual)}
	transfer, results := p.transfer(t)
	p.cut()
	if !guard.Failed.Constant() || guard.Failed.Bits != 0 {
		p.Steps = append(p.Steps, guard)
	}
	if len(transfer.Accesses) > 0 {
		p.Steps = append(p.Steps, transfer)
	}
	return results
}

// prepareInputs computes what a transfer needs. It returns a value that is not 0 in the cases left to
// the reference engine: an active lane that is out of a buffer's range, or that scales a quotient.
func (t *translation) prepareInputs() (unusual prim.Value) {
	exec := t.scalar(prim.U64, int(isa.EXEC))
	unusual = t.Const(prim.U64, 0)
	for _, n := range t.program {
		switch {
		case n.Op == prim.Access:
			t.value(n.Args[0])
			t.value(n.Args[3])
			all := t.Const(prim.U64, 1)
			if n.Varying {
				all = exec
				t.prepareRows(n.Args[1], exec)
			}
			unusual = unusual.Or(t.value(n.Args[2]).Xor(all))
		case n.Op == prim.Store || n.Op == prim.Atomic:
			t.prepareRows(n.Args[1], exec)
			t.prepareRows(n.Args[2], exec)
		case needsCheck(n):
			t.claim(exec)
			unusual = unusual.Or(t.value(n.Args[3]).Ne(prim.K(0)).Ballot(exec))
		}
	}
	return unusual
}

// registersOf returns the VGPRs that a node merely reads, or nil if it computes something.
func (t *translation) registersOf(id prim.ID) Rows {
	switch n := &t.program[id]; {
	case isRegister(n):
		return Rows{int(n.Imm)}
	case n.Op == prim.Pair:
		if rows := append(t.registersOf(n.Args[0]), t.registersOf(n.Args[1])...); len(rows) == 2 {
			return rows
		}
	}
	return nil
}

func (t *translation) prepareRows(id prim.ID, exec prim.Value) {
	if id != 0 && t.registersOf(id) == nil {
		t.prepareRow(t.value(id), exec)
	}
}

func (p *planner) tempRows(t prim.Type) (rows Rows) {
	for range t.Bits() / 32 {
		rows = append(rows, FirstTempRow+p.temps.rows)
		p.rowWritten(FirstTempRow + p.temps.rows)
		p.temps.rows++
	}
	return rows
}

func (p *planner) exportRows(t *translation, id prim.ID) Rows {
	if rows := t.registersOf(id); rows != nil {
		return rows
	}
	v := t.value(id)
	rows := p.tempRows(v.Type())
	if p.stage.rows[rows[0]] = v; len(rows) == 2 {
		p.stage.rows[rows[0]], p.stage.rows[rows[1]] = v.Lo(), v.Hi()
	}
	return rows
}

func (p *planner) transfer(t *translation) (*Transfer, results) {
	transfer, found := &Transfer{At: len(p.Instructions)}, results{}
	accessOf := map[prim.ID]int{}
	var moves []prim.ID
	for id, n := range t.program {
		switch n.Op {
		case prim.Access:
			accessOf[prim.ID(id)] = len(transfer.Accesses)
			transfer.Accesses, transfer.Scalar = append(transfer.Accesses, p.access(t, &n)), !n.Varying
		case prim.Load, prim.Store, prim.Atomic:
			moves = append(moves, prim.ID(id))
		}
	}
	for i, id := range moves {
		n := t.program[id]
		move := Move{Node: n, Access: accessOf[n.Args[0]]}
		for _, data := range n.Args[1:] {
			if data != 0 {
				move.Data = append(move.Data, p.exportRows(t, data))
			}
		}
		switch register, direct := destination(t.program, id); {
		case direct && (transfer.Scalar || i == len(moves)-1 || !transfer.readsOffsetFrom(register)):
			move.Into, found[id] = Rows{register}, nil
		case isUsed(t.program, id):
			move.Into = p.tempRows(n.Type)
			found[id] = move.Into
		}
		transfer.Moves = append(transfer.Moves, move)
	}
	p.forgetDestinations(transfer)
	return transfer, found
}

func (p *planner) access(t *translation, n *prim.Node) Access {
	a := Access{Ref: n.Ref, Base: p.export(t.value(n.Args[0]))}
	if n.Args[3] != 0 {
		a.Limit = p.export(t.value(n.Args[3]))
	}
	if !n.Varying {
		return a
	}
	a.Offset = p.exportRows(t, n.Args[1])
	a.Pattern = slices.IndexFunc(p.patterns, func(known Access) bool {
		return slices.Equal(known.Offset, a.Offset) && known.Ref.Size == a.Ref.Size
	})
	if a.Known = a.Pattern >= 0; !a.Known {
		a.Pattern = len(p.patterns)
		p.patterns = append(p.patterns, a)
	}
	return a
}

func (t *Transfer) readsOffsetFrom(row int) bool {
	return slices.ContainsFunc(t.Accesses, func(a Access) bool { return a.Offset[0] == row })
}

func (p *planner) forgetDestinations(t *Transfer) {
	for _, move := range t.Moves {
		for _, register := range move.Into {
			if t.Scalar {
				delete(p.constants, register)
				p.scalarWritten(register)
			} else {
				p.rowWritten(register)
			}
		}
	}
	if len(p.patterns) > Patterns-MaxAccesses {
		p.patterns = nil
	}
}

// destination returns the register that a load goes to unchanged, if that is all that happens to it.
func destination(program prim.Program, load prim.ID) (register int, ok bool) {
	for _, n := range program {
		if slices.Contains(n.Args[:], load) {
			if ok || n.Op != prim.SetS && n.Op != prim.SetV || isIndexed(n) {
				return 0, false
			}
			register, ok = int(n.Imm), true
		}
	}
	return register, ok && program[load].Op == prim.Load
}

func isUsed(program prim.Program, id prim.ID) bool {
	return slices.ContainsFunc(program, func(n prim.Node) bool { return slices.Contains(n.Args[:], id) })
}
