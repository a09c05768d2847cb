package ptx

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// maxSteps keeps the driver's compiler within minutes.
const maxSteps = 200_000

// place is an address under a MODE. An instruction is translated once for each MODE that reaches it.
type place struct {
	pc   uint64
	mode uint32
}

func (p place) compare(q place) int {
	return cmp.Or(cmp.Compare(p.pc, q.pc), cmp.Compare(p.mode, q.mode))
}

// step is one instruction at one place.
type step struct {
	place
	*engine.Instruction
	facts   facts
	program prim.Program // the meaning, simplified by the facts and in the forms that PTX has
	special string       // the GPU's own function that stands for the program's FSqrt, if any
	refusal error        // why a wavefront that comes here must stop

	next     []place // one, or for a branch the taken and the other
	indirect bool    // the next address or MODE is known only at run time
	// Every loop passes through a step that is indirect, or that has this set.
	startsLoop bool
	queued     bool
}

// flow finds the instructions that a kernel can reach, and what is constant at each.
type flow struct {
	code    *engine.Code
	options Options
	steps   map[place]*step
	queue   []*step

	// All indirect jumps share one list of targets, and so one set of facts.
	targets  map[place]bool
	indirect *facts
}

// analyze returns the steps by address, and the targets of indirect jumps. Those are the given ones,
// which an earlier run missed, and the ones that the code shows.
func analyze(code *engine.Code, c *grid.Config, learned []place, options Options) ([]*step, []place, error) {
	f := &flow{code: code, options: options, steps: map[place]*step{}, targets: map[place]bool{}}
	for _, p := range learned {
		f.addTarget(p)
	}
	f.reach(place{c.Entry, c.Mode}, startFacts(c))
	for len(f.queue) > 0 {
		if len(f.steps) > maxSteps {
			return nil, nil, fmt.Errorf("the kernel is over the PTX engine's limit of %d instructions", maxSteps)
		}
		s := f.queue[0]
		f.queue, s.queued = f.queue[1:], false
		f.visit(s)
	}
	if f.indirect == nil {
		clear(f.targets)
	}
	steps := slices.SortedFunc(maps.Values(f.steps), func(a, b *step) int { return a.compare(b.place) })
	onPath := map[*step]bool{}
	for _, s := range steps {
		f.markLoops(s, onPath)
	}
	return steps, slices.SortedFunc(maps.Keys(f.targets), place.compare), nil
}

// markLoops searches depth first. A step that has been left stays in onPath, as false.
func (f *flow) markLoops(s *step, onPath map[*step]bool) {
	if open, seen := onPath[s]; seen {
		s.startsLoop = s.startsLoop || open
		return
	}
	onPath[s] = true
	for _, p := range s.next {
		f.markLoops(f.steps[p], onPath)
	}
	onPath[s] = false
}

func (f *flow) reach(p place, known *facts) {
	s := f.steps[p]
	if s == nil {
		s = f.newStep(p)
		s.facts, f.steps[p] = *known, s
	} else if !s.facts.meet(known) {
		return
	}
	s.facts.scalars[isa.Mode] = exactly(p.mode)
	if !s.queued && s.refusal == nil {
		f.queue, s.queued = append(f.queue, s), true
	}
}

func (f *flow) newStep(p place) *step {
	s := &step{place: p, Instruction: f.code.At(p.pc, p.mode, &[isa.ScalarCount]uint32{})}
	s.refusal = s.Err
	if op := s.Inst.Op; op != nil && op.Encoding == isa.MIMG {
		s.refusal = fmt.Errorf("%w: the PTX engine cannot translate image instructions, such as %s", errors.ErrUnsupported, op.Name)
	}
	return s
}

func (f *flow) visit(s *step) {
	// Where the result is no float, a NaN's sign or payload on the way could show as another number.
	operands := s.Inst.Op.Operands
	exactNaNs := f.options.ExactNaNs || len(operands) > 0 && operands[0].Type != isa.Float && operands[0].Type != isa.Mask
	s.program = rewrite(s.Program, &s.facts, exactNaNs)
	if f.options.DeviceMath {
		s.useDeviceMath(exactNaNs)
	}
	after, former := s.facts.after(s.program), s.next
	s.findNext(after)
	for _, p := range s.next {
		f.reach(p, after)
	}
	if link, calls := s.returnAddress(); calls {
		f.addTarget(place{link, s.mode})
	}
	if !s.indirect {
		return
	}
	for _, p := range former {
		f.addTarget(p)
	}
	if f.indirect == nil {
		f.indirect = after
	} else if !f.indirect.meet(after) {
		return
	}
	for _, p := range slices.SortedFunc(maps.Keys(f.targets), place.compare) {
		f.reach(p, f.indirect)
	}
}

func (f *flow) addTarget(p place) {
	if f.targets[p] = true; f.indirect != nil {
		f.reach(p, f.indirect)
	}
}

// last returns a program's last node of a kind, or nil.
func last(program prim.Program, op prim.Op) *prim.Node {
	for id := len(program) - 1; id > 0; id-- {
		if program[id].Op == op {
			return &program[id]
		}
	}
	return nil
}

func (s *step) has(op prim.Op) bool { return last(s.program, op) != nil }

func (s *step) findNext(after *facts) {
	s.next, s.indirect = nil, false
	if s.has(prim.End) {
		return
	}
	addresses := []prim.Node{{Op: prim.Const, Imm: s.Next}}
	if jump := last(s.program, prim.Jump); jump != nil {
		addresses[0] = s.program[jump.Args[0]]
		if choice := addresses[0]; choice.Op == prim.Select {
			addresses = []prim.Node{s.program[choice.Args[1]], s.program[choice.Args[2]]}
		}
	}
	mode := after.scalars[isa.Mode]
	for _, address := range addresses {
		if address.Op != prim.Const || !mode.isExact() {
			s.next, s.indirect = nil, true
			return
		}
		s.next = append(s.next, place{address.Imm, uint32(mode.least)})
	}
}

// returnAddress recognises a call: a jump that keeps the address after it in registers.
func (s *step) returnAddress() (address uint64, calls bool) {
	link := last(s.program, prim.SetS)
	if link == nil || !s.has(prim.Jump) {
		return 0, false
	}
	value := &s.program[link.Args[0]]
	return s.Next, value.Op == prim.Const && value.Imm == s.Next
}
