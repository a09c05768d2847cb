package asm

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/expr"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
)

// place is a byte of a line.
type place struct {
	line line
	pos  int
}

// diagnostic is a message, with its line's rank among all the lines read.
type diagnostic struct {
	Error
	rank int
}

func (a *assembler) place(pos int) place { return place{a.line, pos} }

// report records the current statement's failure, if it has one.
func (a *assembler) report() {
	if a.Err != nil {
		a.errorAt(a.place(a.Err.Pos), a.Err.Message)
		a.Err = nil
	}
}

func (a *assembler) errorAt(p place, message string) {
	if a.stopped {
		return
	}
	if a.errorCount++; len(a.errors) == maxDiagnostics || a.errorCount == maxRepeatedErrors {
		a.stopped, message = true, "too many errors; the rest of the source was not checked"
	}
	a.errors = addDiagnostic(a.errors, p, message)
}

// stopf reports a limit, after which it is no use going on.
func (a *assembler) stopf(format string, args ...any) {
	a.errorAt(a.place(a.start), fmt.Sprintf(format, args...))
	a.stopped = true
}

func (a *assembler) warn(pos int, message string) {
	if len(a.warnings) < maxDiagnostics {
		a.warnings = addDiagnostic(a.warnings, a.place(pos), message)
	}
}

func addDiagnostic(list []diagnostic, p place, message string) []diagnostic {
	if use := p.line.use; use != nil {
		message += fmt.Sprintf(" (in macro %s, used at %s:%d)", use.macro, use.file, use.number)
	}
	d := diagnostic{Error{p.line.file, p.line.number, p.column(), message}, p.line.rank}
	// A repeated block would give the same message each time round.
	if slices.ContainsFunc(list, func(old diagnostic) bool { return old.Error == d.Error }) {
		return list
	}
	return append(list, d)
}

// column finds the place in the line as it was written, before macro arguments changed its length.
func (p place) column() int {
	written, text := p.line.written, p.line.text
	pos := min(p.pos, len(text))
	if strings.HasSuffix(written, text[pos:]) {
		pos = len(written) - len(text[pos:])
	} else {
		pos = min(pos, scan.CommonPrefix(written, text))
	}
	return utf8.RuneCountInString(written[:pos]) + 1
}

func sorted(diagnostics []diagnostic) ErrorList {
	slices.SortStableFunc(diagnostics, func(a, b diagnostic) int { return cmp.Compare(a.rank, b.rank) })
	var list ErrorList
	for i := range diagnostics {
		list = append(list, &diagnostics[i].Error)
	}
	return list
}

// explain words an error that came up after the last line.
func (a *assembler) explain(err error) string {
	undefined, ok := errors.AsType[*expr.UndefinedError](err)
	if !ok || a.stopped {
		return err.Error()
	}
	return err.Error() + scan.Suggest(undefined.Symbol.Name, a.definedNames)
}

func (a *assembler) unknownDirective(word string) {
	switch opener, closes := blockOpeners()[word]; {
	case closes:
		a.Failf(a.start, "%s has no %s before it", word, opener)
	case strings.HasPrefix(word, ".amdhsa_") && descriptorField(word) != nil:
		a.Failf(a.start, "%s belongs between .amdhsa_kernel and .end_amdhsa_kernel", word)
	case slices.Contains([]string{".gpu", ".arch", ".kernel", ".config", ".amd", ".amdcl2", ".gallium", ".rocm", ".rawcode"}, word):
		a.Failf(a.start, "%s is a directive of CLRX, and gpuweb reads LLVM's; bare code needs none, and .amdhsa_kernel describes a kernel", word)
	default:
		a.Failf(a.start, "unknown directive %s%s", scan.Quote(a.Text), scan.Suggest(word, maps.Keys(a.directives)))
	}
}

func blockOpeners() map[string]string {
	return map[string]string{
		".endm": ".macro", ".endmacro": ".macro", ".endr": ".rept or .irp", ".end_amdhsa_kernel": ".amdhsa_kernel",
		".end_amd_kernel_code_t": ".amd_kernel_code_t", ".end_amdgpu_metadata": ".amdgpu_metadata",
	}
}

func (a *assembler) messageDirectives() map[string]func() {
	text := func() string {
		if a.Kind == scan.End {
			return "the source asks for this message"
		}
		return a.Take(scan.String, "a message in double quotes").Text
	}
	fail := func() { a.Failf(a.start, "%s", text()) }
	warn := func() { a.warn(a.start, text()) }
	return map[string]func(){".err": fail, ".error": fail, ".warning": warn, ".print": warn}
}
