package asm

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gpuweb/gpuweb/emu/asm/internal/elfout"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/expr"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
)

// symbol is a name, with its latest definition and what directives have said about it.
type symbol struct {
	definition *expr.Symbol
	line       int // of the definition
	entry      elfout.Symbol
	declared   bool // by a directive, so that it may be defined in another file
	relocated  bool // a relocation names it
	predefined bool
}

// localLabel holds the labels that share a number, on both sides of the current line.
type localLabel struct{ previous, next *expr.Symbol }

type symbols struct {
	byName  map[string]*symbol
	inOrder []*symbol
	locals  map[int64]*localLabel
}

func newSymbols() symbols {
	return symbols{byName: map[string]*symbol{}, locals: map[int64]*localLabel{}}
}

func (a *assembler) lookup(name string) *symbol {
	s := a.byName[name]
	if s == nil {
		a.record()
		s = &symbol{definition: &expr.Symbol{Name: name}, entry: elfout.Symbol{Name: name}}
		a.byName[name], a.inOrder = s, append(a.inOrder, s)
	}
	return s
}

func (t *symbols) local(number int64) *localLabel {
	if t.locals[number] == nil {
		t.locals[number] = &localLabel{
			previous: &expr.Symbol{Name: fmt.Sprint(number, "b")},
			next:     &expr.Symbol{Name: fmt.Sprint(number, "f")},
		}
	}
	return t.locals[number]
}

// named returns the symbol that a definition belongs to, or nil for "." and numbered labels.
func (t *symbols) named(definition *expr.Symbol) *symbol {
	if s := t.byName[definition.Name]; s != nil && s.definition == definition {
		return s
	}
	return nil
}

func (t *symbols) definedNames(yield func(string) bool) {
	const enough = 10000 // to choose a suggestion from
	for _, s := range t.inOrder[:min(len(t.inOrder), enough)] {
		if s.definition.Defined() && !yield(s.entry.Name) {
			return
		}
	}
}

// Defined implements [expr.Scope].
func (t *symbols) Defined(name string) bool {
	return t.byName[name] != nil && t.byName[name].definition.Defined()
}

// Symbol implements [expr.Scope].
func (a *assembler) Symbol(token scan.Token) *expr.Symbol {
	s := a.resolve(token)
	if s.Expr == nil || !s.Expr.IsNumber() {
		a.record()
	}
	return s
}

func (a *assembler) resolve(token scan.Token) *expr.Symbol {
	switch {
	case token.Kind == scan.LocalRef && strings.HasSuffix(strings.ToLower(token.Text), "b"):
		return a.local(token.Value).previous
	case token.Kind == scan.LocalRef:
		return a.local(token.Value).next
	case token.Text == ".":
		return a.here()
	}
	if s := a.byName[strings.ToLower(token.Text)]; s != nil && s.predefined {
		return s.definition
	}
	return a.lookup(token.Text).definition
}

func (a *assembler) here() *expr.Symbol {
	return &expr.Symbol{Name: ".", Section: a.current.index, Offset: a.current.size()}
}

func isTemporary(name string) bool { return strings.HasPrefix(name, ".L") }

func (a *assembler) label(name scan.Token) {
	var definition *expr.Symbol
	if name.Kind == scan.Int {
		a.record()
		l := a.local(name.Value)
		definition = l.next
		l.previous, l.next = definition, &expr.Symbol{Name: definition.Name}
	} else {
		s := a.lookup(name.Text)
		if s.definition.Defined() {
			a.failRedefined(name.Pos, s)
			return
		}
		definition, s.line = s.definition, a.line.number
	}
	definition.Section, definition.Offset = a.current.index, a.current.size()
}

func (a *assembler) failRedefined(pos int, s *symbol) {
	hint := ""
	if s.line == a.line.number {
		hint = `; in a macro or repeat, use a numbered label (1:, with 1b or 1f) or add \@ to the name`
	}
	a.Failf(pos, "%s is already defined, on line %d%s", scan.Quote(s.entry.Name), s.line, hint)
}

// assign gives a name a value. Expressions that used an earlier value keep it.
func (a *assembler) assign(name string, pos int, value *expr.Expr) {
	s := a.lookup(name)
	if s.definition.Section != 0 {
		a.failRedefined(pos, s)
		return
	}
	if s.definition.Defined() {
		s.definition = &expr.Symbol{Name: name}
	}
	s.definition.Expr, s.line = value, a.line.number
	if !value.IsNumber() {
		if _, err := value.Eval(); err != nil {
			a.later(pos, func() error { return ignoreUndefined(value) })
		}
	}
}

// ignoreUndefined checks a definition. One that lacks a symbol is an error only where it is used.
func ignoreUndefined(value *expr.Expr) error {
	_, err := value.Eval()
	if _, undefined := errors.AsType[*expr.UndefinedError](err); undefined {
		return nil
	}
	return err
}

func (a *assembler) assignment(separator string) {
	name := a.symbolName()
	a.Expect(separator)
	if name.Text == "." {
		a.origin()
		return
	}
	a.assign(name.Text, name.Pos, a.expression())
}
