package asm

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/expr"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
)

type macro struct {
	name       string
	parameters []parameter
	body       []line
	uses       int
}

type parameter struct {
	name, fallback   string
	required, vararg bool
}

func (a *assembler) macroDirectives() map[string]func() {
	return map[string]func(){
		".macro":      a.defineMacro,
		".purgem":     a.purgeMacro,
		".exitm":      a.exitMacro,
		".rept":       a.repeatCount,
		".rep":        a.repeatCount,
		".irp":        func() { a.repeatValues(splitValues) },
		".irpc":       func() { a.repeatValues(func(text string) []string { return strings.Split(unquote(text), "") }) },
		".include":    a.include,
		".altmacro":   func() { a.alternate = true },
		".noaltmacro": func() { a.alternate = false },
		".end":        func() { a.sources, a.conditions = nil, nil },
	}
}

// nameAndText takes a name and the rest of the line, which need not be made of tokens.
func (a *assembler) nameAndText(what string) (name scan.Token, text string) {
	if a.Kind != scan.Name {
		a.Expected(what)
	}
	name = a.Token
	return name, strings.TrimSpace(strings.TrimPrefix(a.RestAfter(), ","))
}

func (a *assembler) defineMacro() {
	name, text := a.nameAndText("the macro's name")
	m := &macro{name: name.Text}
	for _, spec := range splitArguments(text) {
		m.parameters = append(m.parameters, a.parameter(m, spec.text, name.Pos))
	}
	if a.macros[m.name] != nil {
		a.Failf(name.Pos, "macro %s is already defined; remove it with .purgem first", m.name)
	}
	var ok bool
	if m.body, ok = a.body([]string{".macro"}, ".endm", ".endmacro"); ok && m.name != "" {
		a.macros[m.name] = m
		a.foldedMacros[strings.ToLower(m.name)] = m.name
	}
}

func (a *assembler) parameter(m *macro, spec string, pos int) parameter {
	const maxParameters = 256
	head, fallback, _ := strings.Cut(spec, "=")
	name, qualifier, _ := strings.Cut(head, ":")
	qualifier = strings.ToLower(strings.TrimSpace(qualifier))
	p := parameter{strings.TrimSpace(name), unquote(strings.TrimSpace(fallback)), qualifier == "req", qualifier == "vararg"}
	switch {
	case a.Err != nil:
	case p.name == "" || nameLength(p.name) != len(p.name) || qualifier != "" && !p.required && !p.vararg:
		a.Failf(pos, "%s is not a parameter; write NAME, NAME=DEFAULT, NAME:req or NAME:vararg", scan.Quote(spec))
	case m.index(p.name) >= 0:
		a.Failf(pos, "macro %s has two parameters named %s", m.name, p.name)
	case len(m.parameters) > 0 && m.parameters[len(m.parameters)-1].vararg:
		a.Failf(pos, "only the last parameter can be vararg")
	case len(m.parameters) == maxParameters:
		a.Failf(pos, "a macro can have at most %d parameters", maxParameters)
	}
	return p
}

func (m *macro) index(name string) int {
	return slices.IndexFunc(m.parameters, func(p parameter) bool { return p.name == name })
}

// macroInAnyCase finds a macro that was defined in another letter case. An instruction comes before it.
func (a *assembler) macroInAnyCase(word string) *macro {
	name, ok := a.foldedMacros[word]
	if !ok || syntax.IsMnemonic(word) {
		return nil
	}
	return a.macros[name]
}

func (a *assembler) purgeMacro() {
	name := a.Take(scan.Name, "the macro's name")
	if a.macros[name.Text] == nil {
		a.Failf(name.Pos, "macro %s is not defined%s", name.Text, scan.Suggest(name.Text, maps.Keys(a.macros)))
	}
	delete(a.macros, name.Text)
}

func (a *assembler) exitMacro() {
	for i, s := range slices.Backward(a.sources) {
		if s.isMacro {
			a.sources, a.conditions = a.sources[:i], a.conditions[:min(s.conditions, len(a.conditions))]
			return
		}
	}
	a.Failf(a.start, ".exitm is not inside a macro")
}

func (a *assembler) invoke(m *macro) {
	values := a.bind(m, a.RestAfter())
	if a.Err != nil || !a.spend(1, len(m.parameters)) {
		return
	}
	if a.expansions == maxMacroUses {
		a.stopf("macros are used more than the limit of %d times", maxMacroUses)
		return
	}
	values["@"], values["+"] = strconv.Itoa(a.expansions), strconv.Itoa(m.uses)
	a.expansions++
	m.uses++
	use := macroUse{file: a.line.file, number: a.line.number}
	if a.line.use != nil {
		use = *a.line.use
	}
	use.macro = m.name
	a.push(&source{isMacro: true, next: a.expand(m.body, 1, &use, func(int64) map[string]string { return values })})
}

// bind matches the arguments of a use of m with its parameters.
func (a *assembler) bind(m *macro, text string) map[string]string {
	values := map[string]string{}
	next := 0
	for _, arg := range splitArguments(text) {
		if name, value, ok := strings.Cut(arg.text, "="); ok && !strings.HasPrefix(value, "=") {
			if name = strings.TrimSpace(name); m.index(name) >= 0 {
				values[name] = a.argumentValue(strings.TrimSpace(value))
				continue
			}
		}
		if next == len(m.parameters) {
			a.Failf(a.start, "too many arguments: macro %s takes %d", m.name, next)
			break
		}
		p := m.parameters[next]
		if p.vararg {
			values[p.name] = text[arg.pos:]
			break
		}
		values[p.name] = a.argumentValue(arg.text)
		next++
	}
	for _, p := range m.parameters {
		if values[p.name] == "" {
			values[p.name] = p.fallback
			if p.required {
				a.Failf(a.start, "macro %s needs a value for %s", m.name, p.name)
			}
		}
	}
	return values
}

// argumentValue takes the quotes off an argument. After .altmacro, <text> is quoted too, and %expression gives its digits.
func (a *assembler) argumentValue(text string) string {
	switch {
	case a.alternate && strings.HasPrefix(text, "<") && strings.HasSuffix(text, ">"):
		return text[1 : len(text)-1]
	case a.alternate && strings.HasPrefix(text, "%"):
		s := scan.New(text[1:])
		n := expr.ParseInt(s, a, "the argument after %", math.MinInt64, math.MaxInt64)
		if s.Finish(); s.Err != nil {
			a.Failf(a.start, "%v", s.Err)
		}
		return strconv.FormatInt(n, 10)
	}
	return unquote(text)
}

func (a *assembler) repeatCount() {
	count := a.integer("the count", 0, math.MaxInt64)
	a.repeat(count, func(i int64) map[string]string { return map[string]string{"+": strconv.FormatInt(i, 10)} })
}

func (a *assembler) repeatValues(split func(string) []string) {
	name, text := a.nameAndText("a name for the values")
	values := split(text)
	if len(values) == 0 {
		values = []string{""}
	}
	a.repeat(int64(len(values)), func(i int64) map[string]string {
		return map[string]string{name.Text: values[i], "+": strconv.FormatInt(i, 10), "@": strconv.Itoa(a.expansions)}
	})
}

func (a *assembler) repeat(count int64, values func(round int64) map[string]string) {
	valid, opening, rounds := a.Err == nil, a.line, min(count, maxRepeats+1)
	if outer := a.sources[len(a.sources)-1]; len(a.conditions) == outer.conditions && constantRepeat.MatchString(opening.written) {
		rounds = min(rounds*max(outer.rounds, 1), maxRepeats+1)
	}
	body, ok := a.body([]string{".rept", ".rep", ".irp", ".irpc"}, ".endr")
	if !ok || !valid {
		return
	}
	if slices.ContainsFunc(body, func(l line) bool { return strings.Contains(strings.ToLower(l.text), ".exitm") }) {
		rounds = 1
	}
	// What is sure to pass the limit is refused now, and not seconds later.
	if rounds*int64(len(body)) > maxRepeats {
		a.line = opening
		a.spend(maxRepeats+1, 0)
		return
	}
	a.push(&source{rounds: rounds, next: a.expand(body, count, a.line.use, values)})
}

var constantRepeat = regexp.MustCompile(`(?i)^\s*\.rept?\s+\d[\dxa-f\s*<+]*$`)

// expand returns a reader of count rounds of body, each with its own values filled in.
func (a *assembler) expand(body []line, count int64, use *macroUse, values func(round int64) map[string]string) func() (line, bool) {
	var round int64
	var index int
	var current map[string]string
	return func() (line, bool) {
		if index == len(body) {
			index = 0
			round++
		}
		if round >= count || len(body) == 0 {
			return line{}, false
		}
		if index == 0 {
			current = values(round)
		}
		l := body[index]
		index++
		l.text, l.use = a.substitute(l.text, current), use
		return l, a.spend(1, len(l.text))
	}
}

// substitute fills in each \name that values has, and drops the separator \() after one.
func (a *assembler) substitute(text string, values map[string]string) string {
	before, rest, found := strings.Cut(text, `\`)
	if !found {
		return text
	}
	var out strings.Builder
	// A \() after a name that is left belongs to an inner macro or repeat.
	filled := true
	for ; found && a.addedBytes+out.Len() <= maxExpansion; before, rest, found = strings.Cut(rest, `\`) {
		out.WriteString(before)
		n := nameLength(rest)
		if strings.HasPrefix(rest, "@") || strings.HasPrefix(rest, "+") {
			n = 1
		}
		value, ok := values[rest[:n]]
		if strings.HasPrefix(rest, "()") && (filled || nameLength(before) != len(before)) {
			value, n, ok = "", 2, true
		}
		if filled = ok; ok {
			out.WriteString(value)
			rest = rest[n:]
		} else {
			out.WriteByte('\\')
		}
	}
	return out.String() + before
}

func nameLength(text string) int {
	return len(text) - len(strings.TrimLeftFunc(text, scan.IsNameRune))
}
