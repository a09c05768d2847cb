package conformance

import (
	"math"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// chooseInputs gives the edge values all lanes, and the random ones some or none.
func (b *builder) chooseInputs(c *Case) {
	varied := slices.DeleteFunc(slices.Clone(b.parameters), func(p *parameter) bool { return p.fixed != nil })
	pairs := 0
	if b.edges && len(varied) > 0 {
		pairs = 1
		for _, p := range varied[:min(len(varied), 2)] {
			pairs *= len(p.edges)
		}
	}
	if b.lanes == 1 {
		c.Waves = pairs + 24
	} else {
		b.exec = slices.Repeat([]uint64{math.MaxUint64}, (pairs+prim.Lanes-1)/prim.Lanes+1)
		b.exec = append(b.exec, b.random.Uint64(), b.random.Uint64()&b.random.Uint64()<<b.random.IntN(64), 0)
		c.Waves = len(b.exec)
	}
	if b.destination != nil && !slices.Contains(varied, b.destination) {
		varied = append(varied, b.destination)
	}
	step := 1
	for i, p := range varied {
		p.values = make([]uint64, c.Waves*b.lanes)
		for item := range p.values {
			switch {
			case p.perWave && item%b.lanes != 0:
				p.values[item] = p.values[item-1]
			case i < 2 && item < pairs:
				p.values[item] = p.edges[item/step%len(p.edges)]
			case i == 1 && b.random.IntN(8) == 0 && slices.Equal(p.edges, varied[0].edges):
				p.values[item] = varied[0].values[item]
			default:
				p.values[item] = p.pick(b.random)
			}
		}
		step *= len(p.edges)
		c.given(p.register, b.registerValues(p)...)
	}
}

func (b *builder) registerValues(p *parameter) (values []Value) {
	isVector := Register{Name: p.register}.isVector()
	for wave := range slices.Chunk(p.values, choose(isVector, 1, b.lanes)) {
		bits := wave[0]
		if !isVector && !p.perWave { // a mask, or a scalar instruction's operand
			for lane, bit := range wave {
				bits |= bit << lane
			}
		}
		values = append(values, exactly(bits))
	}
	return values
}

func (p *parameter) at(item int) uint64 {
	if p.fixed != nil {
		return p.fixed(item % prim.Lanes)
	}
	bits := p.values[item]
	if p.abs {
		bits &^= p.format.Sign()
	}
	if p.neg {
		bits ^= p.format.Sign()
	}
	return bits
}

func (b *builder) expect(c *Case, m model) {
	results, flags, hasFlag := make([]Value, c.Waves*b.lanes), make([]Value, c.Waves), false
	inputs := make([]uint64, len(b.parameters))
	for item := range results {
		wave, lane := item/b.lanes, item%b.lanes
		if b.exec != nil && b.exec[wave]>>lane&1 == 0 {
			if b.destination != nil {
				results[item] = exactly(b.destination.values[item])
			}
			continue
		}
		for i, p := range b.parameters {
			inputs[i] = p.at(item)
		}
		o := m.call(inputs)
		results[item], hasFlag = b.modify(o.value), o.hasFlag
		flags[wave].Bits |= choose[uint64](o.flag, 1, 0) << lane
	}
	if b.destination != nil {
		c.wanting(b.destination.register, results...)
	}
	if b.lanes == 1 {
		b.expectSCC(c, flags, hasFlag)
		return
	}
	exec := make([]Value, c.Waves)
	for wave, mask := range b.exec {
		exec[wave] = exactly(mask)
	}
	narrows := strings.HasPrefix(b.op.Name, "v_cmpx") || strings.HasPrefix(b.op.Name, "v_cmpsx")
	c.given("exec", exec...).wanting("exec", choose(narrows, flags, exec)...)
	if b.mask != "" {
		if !slices.ContainsFunc(c.In, func(r Register) bool { return r.Name == b.mask }) {
			c.given(b.mask, exactly(-1))
		}
		c.wanting(b.mask, flags...)
	}
}

// expectSCC wants SCC left alone if the model has no flag.
func (b *builder) expectSCC(c *Case, flags []Value, hasFlag bool) {
	at := slices.IndexFunc(c.In, func(r Register) bool { return r.Name == "scc" })
	if at < 0 {
		at = len(c.In)
		c.given("scc", exactly(0), exactly(1), exactly(1), exactly(0), exactly(1))
	}
	c.wanting("scc", choose(hasFlag, flags, c.In[at].Values)...)
}

// modify applies omod, which works only without IEEE mode and denormals and loses the sign of zero, then clamp.
func (b *builder) modify(v Value) Value {
	if b.scale == 1 {
		return v
	}
	format := Register{Name: b.destination.register}.format()
	mode := modeReg(b.mode).in(format)
	if b.mode&ieeeMode == 0 && mode.FlushOut {
		v.Bits = format.Mul(v.Bits, format.Pattern(b.scale, mode), mode)
		v.Bits = choose(v.Bits == format.Sign(), 0, v.Bits)
	}
	switch x := format.Number(v.Bits); {
	case !b.clamp:
	case v.Bits == format.Sign():
		return unspecified()
	case x < 0 || math.IsNaN(x) && b.mode&dx10Clamp != 0:
		v.Bits = 0
	case x > 1:
		v.Bits = format.Pattern(1, mode)
	}
	return v
}
