package ptx

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// kernel is the translation of one launch.
type kernel struct {
	writer
	config  *grid.Config
	layout  *layout
	options Options
	trace   *trace // nil unless each instruction is compared with the emulator's

	sharing             sharing
	usesLDS, readsClock bool
	sites               []site
}

// translate returns the text of a module with one entry, run(memory, first).
func (k *kernel) translate(steps []*step, targets []place) string {
	for _, s := range steps {
		k.sharing, k.readsClock = max(k.sharing, s.shares()), k.readsClock || s.has(prim.Clock)
		k.usesLDS = k.usesLDS || slices.ContainsFunc(s.program, func(n prim.Node) bool { return n.Op == prim.Access && n.Ref.Space == prim.LDS })
	}
	k.text = &strings.Builder{}
	k.start()
	k.branch(yes, place{k.config.Entry, k.config.Mode}.name())
	for _, s := range steps {
		k.writeStep(s)
	}
	if slices.ContainsFunc(steps, func(s *step) bool { return s.indirect }) {
		k.writeIndirect(targets)
	}
	k.text.WriteString(k.aside.String())
	k.writeReport()
	k.label("end")
	k.line("ret")
	return k.header() + k.text.String() + "}\n"
}

func (k *kernel) header() string {
	return fmt.Sprintf(`.version 6.4
.target sm_70
.address_size 64

.visible .entry run(.param .u64 memory, .param .u64 first)
.maxntid %d, 1, 1
{
	.shared .align 16 .b8 lds[%d];
	.reg .b32 %%s<%d>, %%v<%d>, %%r<%d>;
	.reg .b64 %%d<%d>;
	.reg .pred %%b<%[3]d>, %%p<%[7]d>;
	.reg .b16 %%half;
	.reg .b32 %%thread, %%threadBit, %%threadsAbove, %%lds, %%fuel, %%refills, %%site, %%traceLeft;
	.reg .b64 %%memory, %%wave, %%executed, %%at<2>, %%trace;
	.reg .pred %%yes, %%no, %%leader, %%wild<2>;
`, k.threads(), k.ldsBytes(), isa.ScalarCount, halves*k.config.VGPRs, k.registers[u32], k.registers[u64], k.registers[prim.Bool])
}

func (p place) name() string { return fmt.Sprintf("pc_%x_%x", p.pc, p.mode) }

func (k *kernel) writeStep(s *step) {
	k.label(s.name())
	if s.refusal != nil {
		k.stop(site{cause: refused, step: s})
		return
	}
	k.text.WriteString("\t// " + syntax.Format(s.Inst) + "\n")
	if s.startsLoop || s.indirect {
		k.spendFuel(s)
	}
	in := &instruction{
		kernel: k, step: s, accesses: map[prim.ID]*access{},
		values: make([][halves]string, len(s.program)), bits: make([][halves]string, len(s.program)),
	}
	in.write()
	jump := last(s.program, prim.Jump)
	switch {
	case s.indirect && jump != nil:
		k.set(u64, "%at0", in.uniform(jump.Args[0]))
		k.branch(yes, "indirect")
	case s.indirect:
		k.set(u64, "%at0", s.Next)
		k.branch(yes, "indirect")
	case len(s.next) == 0:
		k.branch(yes, "end")
	case len(s.next) == 2:
		k.branch(in.uniform(s.program[jump.Args[0]].Args[0]), s.next[0].name())
		fallthrough
	default:
		k.branch(yes, s.next[len(s.next)-1].name())
	}
}

// writeIndirect goes to the address in %at0 under the present MODE. If that place was not translated
// the wavefront says so, and the host translates again.
func (k *kernel) writeIndirect(targets []place) {
	k.label("indirect")
	for _, p := range targets {
		k.branch(k.and(k.test("eq.u64", "%at0", p.pc), k.test("eq.u32", scalarName(isa.Mode), p.mode)), p.name())
	}
	k.do(yes, "cvt.u64.u32", "%at1", scalarName(isa.Mode))
	k.stop(site{cause: unknownTarget})
}
