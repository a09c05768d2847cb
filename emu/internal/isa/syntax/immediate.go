package syntax

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
	"github.com/gpuweb/gpuweb/emu/internal/text/bitfield"
)

// The 16-bit operands that are written as a function of their parts.

type counter struct {
	name string
	bitfield.Span
}

var counters = []counter{{"vmcnt", isa.WaitVM}, {"expcnt", isa.WaitExp}, {"lgkmcnt", isa.WaitLGKM}}

// noWait has every counter at its limit.
var noWait = isa.WaitVM.Mask() | isa.WaitExp.Mask() | isa.WaitLGKM.Mask()

func formatWaitcnt(imm uint32) string {
	if imm&^noWait != 0 {
		return fmt.Sprintf("%#x", imm)
	}
	var parts []string
	for _, c := range counters {
		if n := c.Get(imm); n != c.Max() || imm == noWait {
			parts = append(parts, fmt.Sprintf("%s(%d)", c.name, n))
		}
	}
	return strings.Join(parts, " ")
}

func (p *parser) immediate() int64 { return p.integer("the operand", -0x8000, 0xffff) & 0xffff }

func (p *parser) waitcnt() int64 {
	if p.Kind != scan.Name || p.scope.Defined(p.Text) && !p.Then("(") {
		return p.immediate()
	}
	imm := noWait
	for p.Kind != scan.End {
		name, saturate := strings.CutSuffix(strings.ToLower(p.Text), "_sat")
		i := slices.IndexFunc(counters, func(c counter) bool { return c.name == name })
		if i < 0 {
			p.Expected("vmcnt(N), expcnt(N) or lgkmcnt(N)")
			break
		}
		p.Next()
		p.Expect("(")
		limit, highest := int64(counters[i].Max()), int64(counters[i].Max())
		if saturate {
			highest = math.MaxInt64
		}
		imm = imm&^counters[i].Mask() | counters[i].Put(uint32(min(p.integer(name, 0, highest), limit)))
		p.Expect(")")
		_ = p.Accept("&") || p.Accept(",")
	}
	return int64(imm)
}

// nameOr gives the name of n, or its digits if it has none.
func nameOr(names []string, n uint32) string {
	if int(n) < len(names) && names[n] != "" {
		return names[n]
	}
	return strconv.Itoa(int(n))
}

func (p *parser) index(names []string) int {
	return slices.IndexFunc(names, func(name string) bool { return name != "" && p.Is(name) })
}

// choice reads one of names, and returns its index.
func (p *parser) choice(what string, names []string) int64 {
	i := p.index(names)
	if i < 0 {
		p.Expected(what)
	}
	p.Next()
	return int64(max(i, 0))
}

// nameOrNumber reads one of names, or a number up to highest.
func (p *parser) nameOrNumber(what string, names []string, highest int64) int64 {
	if p.index(names) < 0 && (p.Kind != scan.Name || p.scope.Defined(p.Text)) {
		return p.integer(what, 0, highest)
	}
	known := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })
	return p.choice(strings.Join(append(known, "or a number"), ", "), names)
}

var hardwareRegisters = []string{
	1: "HW_REG_MODE", "HW_REG_STATUS", "HW_REG_TRAPSTS", "HW_REG_HW_ID", "HW_REG_GPR_ALLOC", "HW_REG_LDS_ALLOC", "HW_REG_IB_STS",
}

func formatHardwareRegister(imm uint32) string {
	f := isa.DecodeHardwareField(imm)
	name := nameOr(hardwareRegisters, f.Register)
	if f.Low == 0 && f.Width == 32 {
		return "hwreg(" + name + ")"
	}
	return fmt.Sprintf("hwreg(%s, %d, %d)", name, f.Low, f.Width)
}

func (p *parser) hardwareRegister() int64 {
	if !p.AcceptCall("hwreg") {
		p.refuseRegister("hwreg(NAME) or hwreg(NAME, OFFSET, SIZE)")
		return p.immediate()
	}
	f := isa.HardwareField{Register: uint32(p.nameOrNumber("the register", hardwareRegisters, 63)), Span: bitfield.Span{Width: 32}}
	if p.Accept(",") {
		f.Low = int(p.integer("the first bit", 0, 31))
		p.Expect(",")
		f.Width = int(p.integer("the number of bits", 1, 32))
	}
	p.Expect(")")
	return int64(f.Encode())
}

const messageInterrupt, messageGS, messageGSDone, messageSystem = 1, 2, 3, 15

var messages = []string{messageInterrupt: "MSG_INTERRUPT", messageGS: "MSG_GS", messageGSDone: "MSG_GS_DONE", messageSystem: "MSG_SYSMSG"}

func messageOperations(message uint32) []string {
	switch message {
	case messageGS:
		return []string{1: "GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT"}
	case messageGSDone:
		return []string{"GS_OP_NOP", "GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT"}
	case messageSystem:
		return []string{1: "SYSMSG_OP_ECC_ERR_INTERRUPT", "SYSMSG_OP_REG_RD", "SYSMSG_OP_HOST_TRAP_ACK", "SYSMSG_OP_TTRACE_PC"}
	}
	return nil
}

func formatMessage(imm uint32) string {
	message, operation, stream := isa.MessageKind.Get(imm), isa.MessageOperation.Get(imm), isa.MessageStream.Get(imm)
	operations := messageOperations(message)
	named := int(operation) < len(operations) && operations[operation] != ""
	switch {
	case imm&^(isa.MessageKind.Mask()|isa.MessageOperation.Mask()|isa.MessageStream.Mask()) != 0:
		return strconv.Itoa(int(imm))
	case imm == messageInterrupt:
		return "sendmsg(" + messages[message] + ")"
	case named && message != messageSystem && operation != 0:
		return fmt.Sprintf("sendmsg(%s, %s, %d)", messages[message], operations[operation], stream)
	case named && stream == 0:
		return fmt.Sprintf("sendmsg(%s, %s)", messages[message], operations[operation])
	}
	return fmt.Sprintf("sendmsg(%d, %d, %d)", message, operation, stream)
}

func (p *parser) message() int64 {
	if !p.AcceptCall("sendmsg") {
		return p.immediate()
	}
	imm := p.nameOrNumber("the message", messages, 15)
	if p.Accept(",") {
		imm |= p.nameOrNumber("the operation", messageOperations(uint32(imm)), 7) << isa.MessageOperation.Low
	}
	if p.Accept(",") {
		imm |= p.integer("the stream", 0, 3) << isa.MessageStream.Low
	}
	p.Expect(")")
	return imm
}
