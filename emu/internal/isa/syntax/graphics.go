package syntax

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/isa"
)

// The operands of interpolations and exports.

const channels = "xyzw"

var parameters = []string{"p10", "p20", "p0"}

func (p *parser) attribute() {
	const highest = 32
	text, isAttribute := strings.CutPrefix(strings.ToLower(p.Text), "attr")
	digits, channel, _ := strings.Cut(text, ".")
	number, err := strconv.ParseUint(digits, 10, 8)
	if !isAttribute || err != nil || number > highest || len(channel) != 1 || !strings.Contains(channels, channel) {
		p.Expected("an attribute from attr0.x to attr32.w")
	}
	p.set(p.Pos, isa.Attr, int64(number))
	p.set(p.Pos, isa.AttrChan, int64(strings.Index(channels, channel)))
	p.Next()
}

func exportTarget(code uint32) string {
	switch {
	case code < 8:
		return fmt.Sprint("mrt", code)
	case code == 8:
		return "mrtz"
	case code == 9:
		return "null"
	case code >= 12 && code < 16:
		return fmt.Sprint("pos", code-12)
	case code >= 32:
		return fmt.Sprint("param", code-32)
	}
	return ""
}

func (p *parser) exportTarget() int64 {
	names := make([]string, 64)
	for code := range names {
		names[code] = exportTarget(uint32(code))
	}
	return p.choice("mrt0 to mrt7, mrtz, null, pos0 to pos3, or param0 to param31", names)
}

// exportField gives where one of the four written sources is kept. With compr, each register holds two.
func exportField(in isa.Inst, o isa.Operand) isa.Operand {
	if in.Flag(isa.Compr) {
		o.Field = isa.Src0 + (o.Field-isa.Src0)/2
	}
	return o
}

func formatExportSource(in isa.Inst, o isa.Operand) string {
	if in.Get(isa.Enable)&sourceBit(o) == 0 {
		return "off"
	}
	return span{in.Reg(exportField(in, o)), 1}.String()
}

func (e *encoder) exportSource(o isa.Operand, a argument) {
	enable := sourceBit(o)
	if e.Inst.Flag(isa.Compr) {
		if o.Field == isa.Src1 || o.Field == isa.Src3 {
			return
		}
		enable *= 3
	}
	if !a.off {
		e.value(exportField(e.Inst, o), a)
		e.Inst.Set(isa.Enable, e.Inst.Get(isa.Enable)|enable)
	}
}
