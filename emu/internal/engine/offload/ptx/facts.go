package ptx

import (
	"math"

	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// span bounds a value. Bounds show that adding a wavefront's offset to the scratch descriptor carries
// nothing into its flags, and that a spill stays inside the scratch buffer. Most of its code then folds away.
type span struct{ least, most uint64 }

func exactly[T uint32 | uint64](value T) span { return span{uint64(value), uint64(value)} }
func anything(t prim.Type) span               { return span{0, t.Ones()} }
func (s span) isExact() bool                  { return s.least == s.most }

func (s span) plus(other span, t prim.Type) span {
	if s.most > t.Ones()-other.most {
		return anything(t)
	}
	return span{s.least + other.least, s.most + other.most}
}

// dword bounds the low or the high half.
func (s span) dword(word int) span {
	switch {
	case word == 1:
		return span{s.least >> 32, s.most >> 32}
	case s.least>>32 == s.most>>32:
		return span{s.least & math.MaxUint32, s.most & math.MaxUint32}
	}
	return anything(u32)
}

// facts is what holds whenever a wavefront is at some point.
type facts struct {
	scalars [isa.ScalarCount]span
	// denormal marks the VGPRs that may hold an f32 denormal. The others need no flushing.
	denormal [grid.MaxVGPRs]bool
}

// meet keeps what also holds in other, and reports whether anything was lost.
func (f *facts) meet(other *facts) (changed bool) {
	for r, s := range other.scalars {
		if s.least < f.scalars[r].least || s.most > f.scalars[r].most {
			f.scalars[r], changed = anything(u32), true
		}
	}
	for r, denormal := range other.denormal {
		if denormal && !f.denormal[r] {
			f.denormal[r], changed = true, true
		}
	}
	return changed
}

// bounds is the span of a node's value.
func (f *facts) bounds(program prim.Program, id prim.ID) span {
	n := &program[id]
	arg := func(i int) span { return f.bounds(program, n.Args[i]) }
	switch {
	case n.Op == prim.Const:
		return exactly(n.Imm)
	case n.Op == prim.Lane:
		return span{0, prim.Lanes - 1}
	case n.Op == prim.GetS && n.Index() == 0 && n.Type == u32:
		return f.scalars[n.Imm]
	case n.Op == prim.Pair:
		low, high := arg(0), arg(1)
		return span{high.least<<32 | low.least, high.most<<32 | low.most}
	case n.Op == prim.Add:
		return arg(0).plus(arg(1), n.Type)
	case n.Op == prim.Shl && program[n.Args[1]].Op == prim.Const:
		if a, count := arg(0), arg(1).least; count < 32 && a.most <= n.Type.Ones()>>count {
			return span{a.least << count, a.most << count}
		}
	}
	return anything(n.Type)
}

// after returns the facts that a program leaves.
func (f *facts) after(program prim.Program) *facts {
	next := *f
	for _, n := range program {
		switch {
		case n.Op == prim.SetS && n.Index() != 0:
			for r := range isa.SGPRCount + 1 {
				next.scalars[r] = anything(u32)
			}
		case n.Op == prim.SetS:
			for word := range words(n.From) {
				next.scalars[int(n.Imm)+word] = f.bounds(program, n.Args[0]).dword(word)
			}
		case n.Op == prim.SetV && n.Index() != 0:
			for r := range next.denormal {
				next.denormal[r] = true
			}
		case n.Op == prim.SetV:
			mask := &program[n.Args[1]]
			keepsOld := mask.Op != prim.Const || mask.Imm != allLanes
			next.denormal[n.Imm] = next.denormal[n.Imm] && keepsOld || !isFlushed(&program[n.Args[0]])
		}
	}
	return &next
}
