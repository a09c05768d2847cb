package clc

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// This file rewrites the operations that LLVM's code generator gets wrong for Southern Islands. It works on the text of
// the optimised module, so it finds them wherever they came from: the source, libclc or the optimiser.

var (
	division = regexp.MustCompile(`^  (%\S+) = ([su](?:div|rem)(?: exact)?) (i(\d+)|<\d+ x i(\d+)>) (.*?)(, !.*)?\n`)
	rounding = regexp.MustCompile(`^  (%\S+) = [^@]*call [^@]*@llvm\.(floor|ceil|rint|nearbyint|roundeven)\.((?:v(\d+))?f64)\(` +
		`(?:double|<\d+ x double>)(?: noundef| nofpclass\([a-z ]+\))* (.*)\)(?: #\d+)?(, !.*)?\n`)

	attachedLine   = regexp.MustCompile(`, !dbg !\d+`)
	literalDivisor = regexp.MustCompile(`^(-?\d+|<i[\d, i-]+>|splat \(i\d+ -?\d+\))$`)
	// In a function with one of these, the code generator may divide by a literal as it does by a variable.
	plainDivisions = regexp.MustCompile(`(?m)^attributes #.* (optnone|minsize) `)
)

// rewrite returns a module that computes the same values, and that the code generator translates rightly.
func rewrite(module string) string {
	r := rewriter{multipliesByInverse: !plainDivisions.MatchString(module)}
	for line := range strings.Lines(module) {
		r.line++
		// The first tests only save time.
		switch {
		case (strings.Contains(line, "div ") || strings.Contains(line, "rem ")) && r.division(line):
		case strings.Contains(line, "f64(") && r.rounding(line):
		default:
			r.out.WriteString(line)
		}
	}
	return r.out.String() + reversedShifts(module)
}

type rewriter struct {
	out                 strings.Builder
	line                int
	multipliesByInverse bool
}

// emit writes instructions with the source line of the one that they replace. Their values are named %.NAME.
func (r *rewriter) emit(attachments string, instructions ...string) {
	place := attachedLine.FindString(attachments)
	for _, instruction := range instructions {
		fmt.Fprintf(&r.out, "  %s%s\n", strings.ReplaceAll(instruction, "%.~", fmt.Sprintf("%%rewritten.%d.", r.line)), place)
	}
}

// division hides the range of a dividend, by an exclusive or with a zero that comes from empty assembly.
//
// Where LLVM sees that both operands are narrow it divides in fewer bits, and each of its ways has a fault: floats are
// not exact enough for 24 bits, a sign-extended operand of an unsigned division loses its high bits, and the
// lowest value divided by -1 overflows. Unsigned types of up to 16 bits are safe, and so is multiplying by a literal's inverse.
func (r *rewriter) division(line string) bool {
	m := division.FindStringSubmatch(line)
	if m == nil {
		return false
	}
	result, operation, kind, attachments := m[1], m[2], m[3], m[7]
	bits, _ := strconv.Atoi(m[4] + m[5])
	dividend, divisor := splitOperands(m[6])
	byInverse := r.multipliesByInverse && literalDivisor.MatchString(divisor) && (bits <= 32 || isPowerOfTwo(divisor))
	if byInverse || bits <= 16 && operation[0] == 'u' || bits > 64 {
		return false
	}
	register, zero := "i32", "%.~zero"
	if bits > 32 {
		register = "i64"
	}
	r.emit(attachments, fmt.Sprintf(`%%.~zero = call %s asm "", "=s,0"(%[1]s 0) nounwind willreturn memory(none)`, register))
	element := fmt.Sprint("i", bits)
	if element != register {
		r.emit(attachments, fmt.Sprintf("%%.~narrow = trunc %s %s to %s", register, zero, element))
		zero = "%.~narrow"
	}
	if lanes, _, isVector := strings.Cut(kind, " x "); isVector {
		r.emit(attachments,
			fmt.Sprintf("%%.~first = insertelement %s poison, %s %s, i32 0", kind, element, zero),
			fmt.Sprintf("%%.~zeros = shufflevector %s %%.~first, %[1]s poison, %s x i32> zeroinitializer", kind, lanes))
		zero = "%.~zeros"
	}
	r.emit(attachments,
		fmt.Sprintf("%%.~dividend = xor %s %s, %s", kind, dividend, zero),
		fmt.Sprintf("%s = %s %s %%.~dividend, %s", result, operation, kind, divisor))
	return true
}

// splitOperands cuts at the comma that no bracket encloses.
func splitOperands(text string) (first, second string) {
	depth := 0
	for i, c := range text {
		switch c {
		case '(', '<', '[', '{':
			depth++
		case ')', '>', ']', '}':
			depth--
		case ',':
			if depth == 0 {
				return text[:i], strings.TrimSpace(text[i+1:])
			}
		}
	}
	return text, ""
}

func isPowerOfTwo(literal string) bool {
	n, err := strconv.ParseUint(literal, 10, 64)
	return err == nil && n&(n-1) == 0
}

// rounding replaces a rounding of doubles to whole numbers, for which Southern Islands has no instruction. LLVM's
// floor subtracts a fraction that is not exact just below zero, and its ceil and rint lose the sign of a zero.
func (r *rewriter) rounding(line string) bool {
	m := rounding.FindStringSubmatch(line)
	if m == nil {
		return false
	}
	result, function, suffix, lanes, x, attachments := m[1], m[2], m[3], m[4], m[5], m[6]
	kind, truth, one := "double", "i1", "1.0"
	if lanes != "" {
		kind, truth, one = "<"+lanes+" x double>", "<"+lanes+" x i1>", "splat (double 1.0)"
	}
	var instructions []string
	switch function {
	case "floor", "ceil":
		beyond, step := "olt", "fsub"
		if function == "ceil" {
			beyond, step = "ogt", "fadd"
		}
		instructions = []string{
			fmt.Sprintf("%%.~whole = call %s @llvm.trunc.%s(%[1]s %[3]s)", kind, suffix, x),
			fmt.Sprintf("%%.~beyond = fcmp %s %s %s, %%.~whole", beyond, kind, x),
			fmt.Sprintf("%%.~next = %s %s %%.~whole, %s", step, kind, one),
			fmt.Sprintf("%s = select %s %%.~beyond, %s %%.~next, %[3]s %%.~whole", result, truth, kind),
		}
	default:
		instructions = []string{
			fmt.Sprintf("%%.~whole = call %s @llvm.%s.%s(%[1]s %[4]s)", kind, function, suffix, x),
			fmt.Sprintf("%s = call %s @llvm.copysign.%s(%[2]s %%.~whole, %[2]s %[4]s)", result, kind, suffix, x),
		}
	}
	r.emit(attachments, instructions...)
	return true
}

// reversedShifts lets inline assembly use the 64-bit shifts of later GPUs, which have their operands reversed.
func reversedShifts(module string) string {
	var macros string
	for _, shift := range [][2]string{{"v_lshlrev_b64", "v_lshl_b64"}, {"v_lshrrev_b64", "v_lshr_b64"}, {"v_ashrrev_i64", "v_ashr_i64"}} {
		if strings.Contains(module, shift[0]) {
			macros += fmt.Sprintf(`module asm ".macro %s d, count, value\0A %s \5Cd, \5Cvalue, \5Ccount\0A.endm"`+"\n", shift[0], shift[1])
		}
	}
	return macros
}
