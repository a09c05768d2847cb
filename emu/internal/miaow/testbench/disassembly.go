package testbench

import (
	"fmt"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax"
)

// encodingText is the part of an instruction's line that the testbench compares.
func encodingText(inst isa.Inst, pc uint64) string {
	text := fmt.Sprintf("%08X: %08X", pc, uint32(inst.Bits))
	switch {
	case inst.HasLiteral():
		text += fmt.Sprintf(" %08X", inst.Literal)
	case inst.Size() == 8:
		text += fmt.Sprintf(" %08X", inst.Bits>>32)
	}
	return text
}

// instructionLine is laid out as Multi2Sim's is, so that a diff with an old trace is quiet.
func instructionLine(inst isa.Inst, pc uint64) string {
	return fmt.Sprintf(" %-57s // %s\n", fmt.Sprintf("%-12s  %s", inst.Op.Name, operandText(inst, pc)), encodingText(inst, pc))
}

func operandText(inst isa.Inst, pc uint64) string {
	target, _ := inst.BranchTarget(pc)
	names := syntax.Names{Target: fmt.Sprintf("label_%04X", uint32(target)/4), Literal: fmt.Sprintf("0x%08x", inst.Literal)}
	_, text, _ := strings.Cut(syntax.FormatWith(inst, names), " ")
	allButLast := text[:strings.LastIndex(text, " ")+1]
	switch imm, ok := inst.Op.Operand(isa.Imm); {
	case ok && imm.Kind == isa.KindWaitcnt:
		return waitText(inst.Get(isa.Imm))
	case ok && inst.Op.Encoding == isa.SOPK && (imm.Kind == isa.KindSigned || imm.Kind == isa.KindUnsigned):
		return fmt.Sprintf("%s0x%04x", allButLast, inst.Get(isa.Imm))
	case inst.Flag(isa.ImmOffset) && allButLast != "":
		return fmt.Sprintf("%s0x%02x", allButLast, inst.Get(isa.Offset))
	case inst.Op.Encoding == isa.MTBUF:
		return typedBufferText(inst, text)
	}
	return text
}

func waitText(counts uint32) string {
	var waits []string
	for _, counter := range []struct {
		name        string
		shift, most uint32
	}{{"vmcnt", 0, 15}, {"lgkmcnt", 8, 15}, {"expcnt", 4, 7}} {
		if n := counts >> counter.shift & counter.most; n != counter.most {
			waits = append(waits, fmt.Sprintf("%s(%d)", counter.name, n))
		}
	}
	return strings.Join(waits, " & ")
}

// typedBufferText names the address register even if it is unused, and both formats, last.
func typedBufferText(inst isa.Inst, llvm string) string {
	const (
		dataFormats   = "INVALID 8 16 8_8 32 16_16 10_11_11 11_11_10 10_10_10_2 2_10_10_10 8_8_8_8 32_32 16_16_16_16 32_32_32 32_32_32_32 RESERVED"
		numberFormats = "UNORM SNORM USCALED SSCALED UINT SINT SNORM_OGL FLOAT"
	)
	var words []string
	for word := range strings.FieldsSeq(llvm) {
		if word == "off," {
			word = fmt.Sprintf("v%d,", inst.Get(isa.Addr))
		}
		if !strings.HasPrefix(word, "format:") {
			words = append(words, word)
		}
	}
	return fmt.Sprintf("%s format:[BUF_DATA_FORMAT_%s,BUF_NUM_FORMAT_%s]", strings.Join(words, " "),
		strings.Fields(dataFormats)[inst.Get(isa.DataFormat)], strings.Fields(numberFormats)[inst.Get(isa.NumFormat)])
}
