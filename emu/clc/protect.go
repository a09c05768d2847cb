package clc

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// This file keeps LLVM's optimiser from assuming what OpenCL does not promise. It works on the text of the module before that runs.

var (
	powerCall = regexp.MustCompile(`^(  %\S+ = [^@]*call [^@]*@_Z(?:3pow|4powr|5rootn)\w+\(.*\))((?: #\d+)?(?:, !.*)?\n)`)
	square    = regexp.MustCompile(`@_Z3pow(ff|dd)\(.* 2\.0+e\+00\)`)
)

// protect returns a module of which the optimiser makes no wrong one.
func protect(module string) string {
	r := rewriter{pass: "protected"}
	for line := range strings.Lines(strings.ReplaceAll(module, "\r\n", "\n")) {
		r.line++
		switch {
		case (strings.Contains(line, "div ") || strings.Contains(line, "rem ")) && r.guardDivision(line):
		case strings.Contains(line, "@"+mangledPrefix) && !square.MatchString(line):
			// LLVM turns these into products, roots or pown, which differ at zeros, infinities, negative bases and huge exponents.
			r.out.WriteString(powerCall.ReplaceAllString(line, "$1 nobuiltin$2"))
		default:
			r.out.WriteString(line)
		}
	}
	return r.out.String()
}

// guardDivision divides by 1 in place of 0, or of a -1 that would overflow. OpenCL leaves only that one quotient open, but LLVM
// takes it that the division never happens, and drops the tests around it, as in select(a / b, 0, b == 0).
func (r *rewriter) guardDivision(line string) bool {
	m := division.FindStringSubmatch(line)
	if m == nil {
		return false
	}
	result, operation, kind, attachments := m[1], m[2], m[3], m[5]
	dividend, divisor := splitOperands(m[4])
	if n, err := strconv.ParseInt(divisor, 10, 64); err == nil && n != 0 && n != -1 || bitsOf(kind) > 64 {
		return false
	}
	truth, undefined := withElement(kind, "i1"), "%.~byZero"
	r.emit(attachments, fmt.Sprintf("%%.~byZero = icmp eq %s %s, %s", kind, divisor, constantOf(kind, 0)))
	if operation[0] == 's' {
		undefined = "%.~undefined"
		r.emit(attachments,
			fmt.Sprintf("%%.~lowest = icmp eq %s %s, %s", kind, dividend, constantOf(kind, int64(-1)<<(bitsOf(kind)-1))),
			fmt.Sprintf("%%.~negates = icmp eq %s %s, %s", kind, divisor, constantOf(kind, -1)),
			fmt.Sprintf("%%.~overflows = and %s %%.~lowest, %%.~negates", truth),
			fmt.Sprintf("%%.~undefined = or %s %%.~byZero, %%.~overflows", truth))
	}
	r.emit(attachments,
		fmt.Sprintf("%%.~divisor = select %s %s, %s %s, %[3]s %[5]s", truth, undefined, kind, constantOf(kind, 1), divisor),
		fmt.Sprintf("%s = %s %s %s, %%.~divisor", result, operation, kind, dividend))
	return true
}
