package block

import (
	"maps"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// stage is a Stage under construction. It holds back register writes, so that reads can take their
// values and only the last write to each register is kept.
type stage struct {
	*prim.Builder
	scalars, rows map[int]prim.Value
	constants     map[int]uint32
	mask          prim.Value
	late          []bool
}

func newStage(constants map[int]uint32) *stage {
	return &stage{Builder: prim.NewBuilder(), scalars: map[int]prim.Value{}, rows: map[int]prim.Value{}, constants: constants}
}

func (s *stage) scalar(t prim.Type, register int) prim.Value {
	if t == prim.U64 {
		if !s.knows(register) && !s.knows(register+1) {
			return s.GetS(t, register)
		}
		return s.scalar(prim.U32, register).Pair(s.scalar(prim.U32, register+1))
	}
	if v, ok := s.scalars[register]; ok {
		return v
	}
	if bits, ok := s.constants[register]; ok {
		return s.Const(t, uint64(bits))
	}
	return s.GetS(t, register)
}

func (s *stage) knows(register int) bool {
	_, constant := s.constants[register]
	return constant || s.scalars[register].Valid()
}

func (s *stage) setScalar(register int, v prim.Value) {
	if v.Type() == prim.U64 {
		s.setScalar(register, v.Lo())
		s.setScalar(register+1, v.Hi())
		return
	}
	s.scalars[register] = v
	if bits, ok := v.Constant(); ok {
		s.constants[register] = uint32(bits)
	} else {
		delete(s.constants, register)
	}
}

// isLate reports whether a value has to wait until all lanes are done.
func (s *stage) isLate(v prim.Value) bool {
	s.late = markLate(s.Nodes(), s.late)
	return s.late[v.ID()]
}

func markLate(nodes prim.Program, late []bool) []bool {
	for id := len(late); id < len(nodes); id++ {
		n := &nodes[id]
		late = append(late, id > 0 && (n.Op == prim.Ballot || slices.ContainsFunc(n.Args[:], func(arg prim.ID) bool { return late[arg] })))
	}
	return late
}

func (s *stage) finish() *Stage {
	registers := slices.Sorted(maps.Keys(s.scalars))
	for i := 0; i < len(registers); i++ {
		register, v := registers[i], s.scalars[registers[i]]
		// A pair is written whole where that is free, as it is likely to be read whole.
		if high := s.scalars[register+1]; register%2 == 0 && high.Valid() && v.Pair(high).Node().Op != prim.Pair {
			v = v.Pair(high)
			i++
		}
		s.SetS(register, v)
	}
	for _, row := range slices.Sorted(maps.Keys(s.rows)) {
		s.SetV(row, s.rows[row], s.mask)
	}
	done := &Stage{Program: s.Finish()}
	if len(done.Program) == 1 {
		return nil
	}
	for _, n := range done.Program {
		if n.Op == prim.SetV || n.Op == prim.Ballot {
			done.Mask = n.Args[1]
		}
	}
	done.Late = markLate(done.Program, nil)
	return done
}

// translation copies nodes of one instruction into a stage, as they are asked for.
type translation struct {
	*stage
	program prim.Program
	values  []prim.Value
	results results
	fits    bool
}

// results says where the transfer before a stage left the values of Load and Atomic nodes.
// A nil entry went straight to its destination.
type results map[prim.ID]Rows

func (s *stage) translate(program prim.Program, r results) *translation {
	return &translation{stage: s, program: program, values: make([]prim.Value, len(program)), results: r, fits: true}
}

func (t *translation) value(id prim.ID) prim.Value {
	if id != 0 && !t.values[id].Valid() {
		v := t.copyNode(id)
		t.fits = t.fits && (!v.Node().Varying || !t.isLate(v))
		t.values[id] = v
	}
	return t.values[id]
}

func (t *translation) copyNode(id prim.ID) prim.Value {
	n := t.program[id]
	switch {
	case n.Op == prim.GetS && n.Index() == 0:
		return t.scalar(n.Type, int(n.Imm))
	case isRegister(&n) && t.rows[int(n.Imm)].Valid():
		return t.rows[int(n.Imm)]
	case n.Op == prim.Load || n.Op == prim.Atomic:
		return t.result(t.results[id])
	case n.Op == prim.FMA: // a guard has seen that the scale is 0
		n.Args[3] = 0
	case n.Op == prim.Ballot:
		t.claim(t.value(n.Args[1]))
	case n.Op == prim.ReadLane: // it reads the register itself, before any lane runs
		t.fits = t.fits && !t.rows[int(t.program[n.Args[0]].Imm)].Valid() && !t.isLate(t.value(n.Args[1]))
	case n.Op == prim.LaneBit:
		if mask := t.value(n.Args[0]); mask.Node().Op == prim.Ballot {
			return mask.Arg(0)
		}
	}
	return t.Emit(n, t.value(n.Args[0]), t.value(n.Args[1]), t.value(n.Args[2]))
}

func (t *translation) result(rows Rows) prim.Value {
	if len(rows) == 2 {
		return t.GetV(rows[0]).Pair(t.GetV(rows[1]))
	}
	return t.GetV(rows[0])
}

// claim makes mask the stage's, unless it has another.
func (t *translation) claim(mask prim.Value) {
	if !t.mask.Valid() {
		t.mask = mask
	}
	t.fits = t.fits && t.mask == mask
}

// prepareRow checks that a value can be written to the lanes of mask in this stage.
func (t *translation) prepareRow(v, mask prim.Value) {
	t.claim(mask)
	t.fits = t.fits && !t.isLate(v)
}

// isPending reports whether an effect is left for a stage to do.
func (t *translation) isPending(effect *prim.Node) bool {
	rows, moved := t.results[effect.Args[0]]
	return effect.Op != prim.Store && (!moved || rows != nil)
}

// prepareEffects computes what the pending effects need, before any of them changes a register.
func (t *translation) prepareEffects(first prim.ID) (fits bool) {
	for id := int(first); id < len(t.program); id++ {
		if n := &t.program[id]; t.isPending(n) {
			for _, arg := range n.Args {
				t.value(arg)
			}
			if n.Op == prim.SetV {
				t.prepareRow(t.value(n.Args[0]), t.value(n.Args[1]))
			}
		}
	}
	return t.fits
}
