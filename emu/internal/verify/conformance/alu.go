package conformance

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
	"github.com/gpuweb/gpuweb/emu/internal/verify/conformance/ieee"
)

// form is one way to write an ALU instruction. Only the shape of its operands comes from the table.
type form struct {
	op        *isa.Op
	mode      uint32
	edges     bool   // try each pair of edge values, before random ones
	first     source // where the first source comes from
	inPlace   bool   // the destination is the first source's register
	modifiers bool
}

type source uint8

const (
	fromRegister source = iota
	fromSGPR
	fromInline
	fromLiteral
)

func aluCases(rows models) (cases []*Case) {
	for _, name := range sortedKeys(rows) {
		m := newModel(rows[name])
		for i, f := range formsOf(isa.Lookup(name), m) {
			cases = append(cases, f.build(m, seeded(fmt.Sprint(name, i))))
		}
	}
	return cases
}

func formsOf(op *isa.Op, m model) []form {
	const mode = grid.DefaultMode
	forms, long := []form{{op: op, mode: mode, edges: true}}, op
	if op.Twin != nil {
		long = op.Twin
		forms = append(forms, form{op: long, mode: mode, modifiers: true, inPlace: true})
	}
	switch hasConstant := slices.ContainsFunc(op.Operands, isConstant); {
	case strings.HasPrefix(op.Name, "v_cmps") || strings.HasPrefix(op.Name, "v_cmpx"): // the rest is as for v_cmp
		return forms
	case hasConstant:
		forms = append(forms, slices.Repeat([]form{{op: op, mode: mode}}, 5)...)
	case op.Encoding == isa.VOP3:
		forms = append(forms, form{op: op, mode: mode, first: fromInline, inPlace: true}, form{op: op, mode: mode, first: fromSGPR, modifiers: true})
	case op.Encoding.IsVectorALU():
		forms = append(forms, form{op: long, mode: mode, first: fromInline})
		if !slices.ContainsFunc(op.Operands, func(o isa.Operand) bool { return o.Type == isa.Mask && !o.Written }) { // one scalar at most
			forms = append(forms, form{op: op, mode: mode, first: fromSGPR}, form{op: op, mode: mode, first: fromLiteral})
		}
	default:
		forms = append(forms, form{op: op, mode: mode, first: fromInline}, form{op: op, mode: mode, first: fromLiteral}, form{op: op, mode: mode, inPlace: true})
	}
	if m.function.Type().In(0) != reflect.TypeFor[modeReg]() {
		return forms
	}
	forms = append(forms, form{op: op, mode: 0x330, edges: true}) // the opposite of the default, for each width
	if op.Encoding != isa.VOPC {
		for _, mode := range []uint32{roundUp | keepDenormals, roundDown | keepDenormalsIn | ieeeMode, roundToZero | keepDenormalsOut} {
			forms = append(forms, form{op: op, mode: mode, edges: true})
		}
	}
	if long.Encoding == isa.VOP3 && op.Encoding != isa.VOPC {
		forms = append(forms, form{op: long, mode: dx10Clamp, modifiers: true}, form{op: long, mode: 0, modifiers: true})
	}
	return forms
}

func isConstant(o isa.Operand) bool { return o.Kind == isa.KindLiteral || o.Field == isa.Imm }

// parameter is where one of a model's inputs comes from.
type parameter struct {
	domain
	register string
	fixed    func(lane int) uint64 // for one that no register holds
	perWave  bool
	abs, neg bool
	values   []uint64
}

// builder makes the case for one form.
type builder struct {
	form
	random      *rand.Rand
	lanes       int // that have their own inputs: 1 for a scalar instruction
	parameters  []*parameter
	destination *parameter // what it holds before
	mask        string     // the register that gets each lane's flag
	clamp       bool
	scale       float64
	exec        []uint64
}

func registerName(kind string, first, dwords int) string {
	if dwords == 2 {
		return fmt.Sprintf("%s[%d:%d]", kind, first, first+1)
	}
	return fmt.Sprint(kind, first)
}

func (f form) build(m model, random *rand.Rand) *Case {
	b := &builder{form: f, random: random, lanes: choose(f.op.Encoding.IsVectorALU(), prim.Lanes, 1), scale: 1}
	operands := b.write(m)
	suffix := choose(f.op.Twin == nil, "", choose(f.op.Encoding == isa.VOP3, "_e64", "_e32"))
	c := newCase(f.op.Name+" "+operands, f.op.Name+suffix+" "+operands).inMode(f.mode)
	b.chooseInputs(c)
	b.expect(c, m)
	return c
}

// write returns the text of the operands, and sets up the parameters.
func (b *builder) write(m model) string {
	sources := slices.DeleteFunc(slices.Clone(b.op.Operands), func(o isa.Operand) bool { return o.Written })
	kind := choose(b.lanes == 1, "s", "v")
	if o := b.op.Operands[0]; o.Written && o.Type != isa.Mask {
		b.destination = &parameter{domain: integers(32 * o.Dwords), register: registerName(kind, 10, o.Dwords)}
	}
	var texts []string
	for _, argument := range m.arguments {
		p := b.state(argument.Type())
		if p == nil {
			p = &parameter{domain: domainOf(argument.Type())}
			texts = append(texts, b.place(p, sources[len(texts)], len(texts), kind))
			if len(texts) == 1 && b.inPlace && b.destination != nil && p.register == registerName(kind, 2, b.op.Operands[0].Dwords) &&
				!slices.ContainsFunc(m.arguments, func(v reflect.Value) bool { return strings.HasPrefix(v.Type().Name(), "old") }) {
				b.destination = p
			}
		}
		b.parameters = append(b.parameters, p)
	}
	if slices.ContainsFunc(b.op.Operands, func(o isa.Operand) bool { return o.Written && o.Type == isa.Mask }) {
		b.mask = choose(b.op.Encoding == isa.VOP3, "s[12:13]", "vcc")
		texts = slices.Insert(texts, 0, b.mask)
	}
	if b.destination != nil {
		texts = slices.Insert(texts, 0, b.destination.register)
	}
	return strings.Join(texts, ", ") + b.outputModifiers(m)
}

// state returns the parameter for a type that is not an operand's, or nil.
func (b *builder) state(t reflect.Type) *parameter {
	switch t {
	case reflect.TypeFor[old32](), reflect.TypeFor[old64](), reflect.TypeFor[oldF32]():
		b.destination.domain = domainOf(t)
		return b.destination
	case reflect.TypeFor[scc]():
		return &parameter{domain: domainOf(t), register: "scc"}
	case reflect.TypeFor[vccBit]():
		return &parameter{domain: domainOf(t), register: "vcc"}
	case reflect.TypeFor[laneID]():
		return &parameter{fixed: func(lane int) uint64 { return uint64(lane) }}
	case reflect.TypeFor[modeReg]():
		return &parameter{fixed: func(int) uint64 { return uint64(b.mode) }}
	}
	return nil
}

// place decides where source n comes from, and returns its text.
func (b *builder) place(p *parameter, o isa.Operand, n int, kind string) (text string) {
	constant := func(text string, bits uint64) string {
		p.fixed = func(int) uint64 { return bits }
		return text
	}
	switch from := choose(n == 0, b.first, fromRegister); {
	case o.Type == isa.Mask:
		p.register = choose(b.op.Encoding == isa.VOP3, "s[8:9]", "vcc")
		return p.register
	case o.Field == isa.Imm:
		bits := []uint16{0x8000, 0xffff, 0x7fff, 1, uint16(b.random.Uint32())}[b.random.IntN(5)]
		value := choose(strings.HasSuffix(b.op.Name, "_u32"), uint64(bits), uint64(uint32(int16(bits))))
		return constant(fmt.Sprintf("%#x", bits), value)
	case from == fromInline && p.format.Fraction > ieee.Half().Fraction:
		x := []float64{0.5, -0.5, 1, -1, 2, -2, 4, -4}[b.random.IntN(8)]
		return constant(fmt.Sprintf("%.1f", x), p.format.Pattern(x, ieee.Mode{}))
	case from == fromInline && p.format.Fraction == 0:
		small := b.random.Int64N(81) - 16
		return constant(fmt.Sprint(small), uint64(small)&(math.MaxUint64>>(64-32*o.Dwords)))
	case o.Kind == isa.KindLiteral || from == fromLiteral && p.format != ieee.Half():
		return constant(b.literal(p, o.Dwords))
	case from == fromSGPR && !strings.HasPrefix(b.op.Name, "v_div_fmas"):
		p.register, p.perWave = registerName("s", 2, o.Dwords), true
	default:
		p.register = registerName(kind, 2+2*n, o.Dwords)
	}
	if text = p.register; b.modifiers && p.format.Fraction != 0 {
		p.abs, p.neg = b.random.IntN(2) == 0, b.random.IntN(2) == 0
		text = choose(p.neg, "-", "") + choose(p.abs, "|"+text+"|", text)
	}
	return text
}

// literal is the high half of a double, and the low half of a 64-bit integer, whose extension is
// unsettled where it is negative.
func (b *builder) literal(p *parameter, dwords int) (text string, bits uint64) {
	bits = p.random(b.random)
	switch {
	case p.format == ieee.Double():
		return fmt.Sprintf("%#x", bits>>32|0x101), (bits>>32 | 0x101) << 32
	case dwords == 2:
		bits &= math.MaxInt32
	}
	return fmt.Sprintf("%#x", bits), bits
}

func (b *builder) outputModifiers(m model) (text string) {
	if result := m.function.Type().Out(0); !b.modifiers || result != reflect.TypeFor[f32]() && result != reflect.TypeFor[f64]() {
		return ""
	}
	if b.clamp = b.random.IntN(2) == 0; b.clamp {
		text = " clamp"
	}
	omod := b.random.IntN(3)
	b.scale = []float64{2, 4, 0.5}[omod]
	return text + []string{" mul:2", " mul:4", " div:2"}[omod]
}
