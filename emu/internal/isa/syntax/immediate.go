package syntax

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
)

// The 16-bit operands that are written as a function of their parts.

type counter struct {
	name         string
	shift, limit uint32
}

var counters = []counter{{"vmcnt", 0, 15}, {"expcnt", 4, 7}, {"lgkmcnt", 8, 15}}

// noWait has every counter at its limit.
const noWait = 0xf7f

func formatWaitcnt(imm uint32) string {
	if imm&^noWait != 0 {
		return fmt.Sprintf("%#x", imm)
	}
	var parts []string
	for _, c := range counters {
		if n := imm >> c.shift & c.limit; n != c.limit || imm == noWait {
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
	imm := int64(noWait)
	for p.Kind != scan.End {
		name, saturate := strings.CutSuffix(strings.ToLower(p.Text), "_sat")
		i := slices.IndexFunc(counters, func(c counter) bool { return c.name == name })
		if i < 0 {
			p.Expected("vmcnt(N), expcnt(N) or lgkmcnt(N)")
			break
		}
		p.Next()
		p.Expect("(")
		limit, highest := int64(counters[i].limit), int64(counters[i].limit)
		if saturate {
			highest = math.MaxInt64
		}
		imm = imm&^(limit<<counters[i].shift) | min(p.integer(name, 0, highest), limit)<<counters[i].shift
		p.Expect(")")
		_ = p.Accept("&") || p.Accept(",")
	}
	return imm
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
	name, offset, size := nameOr(hardwareRegisters, imm&63), imm>>6&31, imm>>11+1
	if offset == 0 && size == 32 {
		return "hwreg(" + name + ")"
	}
	return fmt.Sprintf("hwreg(%s, %d, %d)", name, offset, size)
}

func (p *parser) hardwareRegister() int64 {
	if !p.AcceptCall("hwreg") {
		p.refuseRegister("hwreg(NAME) or hwreg(NAME, OFFSET, SIZE)")
		return p.immediate()
	}
	id, offset, size := p.nameOrNumber("the register", hardwareRegisters, 63), int64(0), int64(32)
	if p.Accept(",") {
		offset = p.integer("the first bit", 0, 31)
		p.Expect(",")
		size = p.integer("the number of bits", 1, 32)
	}
	p.Expect(")")
	return id | offset<<6 | (size-1)<<11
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
	message, operation, stream := imm&15, imm>>4&7, imm>>8&3
	operations := messageOperations(message)
	named := int(operation) < len(operations) && operations[operation] != ""
	switch {
	case imm&^0x37f != 0:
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
		imm |= p.nameOrNumber("the operation", messageOperations(uint32(imm)), 7) << 4
	}
	if p.Accept(",") {
		imm |= p.integer("the stream", 0, 3) << 8
	}
	p.Expect(")")
	return imm
}
