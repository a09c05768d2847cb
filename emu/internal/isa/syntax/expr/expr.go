// Package expr parses and evaluates assembly expressions, with LLVM's operators and precedence.
package expr

import (
	"math"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
)

// Expr is a number, a symbol, or an operation on other expressions.
// Whatever can be worked out without the address of a label is a number from the start.
type Expr struct {
	number int64
	float  bool // number holds the bits of a float64

	symbol  *Symbol
	variant string // as "rel32@lo"

	op    string // an operator or a function
	args  []*Expr
	depth int
}

// Symbol is a label, a name for an expression, or not defined yet. Once defined it never changes.
type Symbol struct {
	Name    string
	Section int // of a label, from 1
	Offset  int64
	Expr    *Expr

	value      *Value // of Expr, as of its last evaluation
	err        error  // of that evaluation
	evaluating bool
}

// Defined reports whether the symbol is a label or has been set.
func (s *Symbol) Defined() bool { return s.Section != 0 || s.Expr != nil }

// Scope gives names their meaning.
type Scope interface {
	// Symbol returns the symbol that a Name, String or LocalRef token stands for, defined or not.
	Symbol(token scan.Token) *Symbol
	// Defined reports whether name has been defined.
	Defined(name string) bool
}

// Number returns the expression n.
func Number(n int64) *Expr { return &Expr{number: n} }

// Ref returns the expression that is just a symbol.
func Ref(symbol *Symbol) *Expr { return &Expr{symbol: symbol} }

// Int returns the value of an integer that depends on no label.
func (e *Expr) Int() (int64, bool) { return e.number, e.IsNumber() && !e.float }

// Float returns the value of a floating-point number.
func (e *Expr) Float() (float64, bool) { return math.Float64frombits(uint64(e.number)), e.float }

// IsNumber reports whether the expression is an integer or a floating-point number.
func (e *Expr) IsNumber() bool { return e.symbol == nil && e.op == "" }

// maxDepth bounds the recursion of parsing, and of evaluating one expression.
const maxDepth = 500

type parser struct {
	*scan.Scanner
	scope Scope
	depth int
}

// Parse reads an expression. After a failure, which s records, the result is still safe to use.
func Parse(s *scan.Scanner, scope Scope) *Expr {
	p := parser{Scanner: s, scope: scope}
	return p.binary(1)
}

// ParseTerm reads an expression with no binary operator outside parentheses, as between the bars of |x|.
func ParseTerm(s *scan.Scanner, scope Scope) *Expr {
	p := parser{Scanner: s, scope: scope}
	return p.term()
}

// ParseInt reads an expression whose value must be known by now, and lie from low to high.
func ParseInt(s *scan.Scanner, scope Scope, what string, low, high int64) int64 {
	pos := s.Pos
	if s.Kind == scan.End {
		s.Expected(what)
	}
	n, err := Parse(s, scope).Absolute()
	if err != nil {
		s.Failf(pos, "%s must be an integer that is known by this line, but %v", what, err)
	} else if n < low || n > high {
		s.Failf(pos, "%s must be from %d to %d, not %d", what, low, high, n)
	}
	if s.Err != nil {
		return min(max(0, low), high)
	}
	return n
}

func precedence(token scan.Token) int {
	if token.Kind != scan.Punct {
		return 0
	}
	switch token.Text {
	case "||":
		return 1
	case "&&":
		return 2
	case "==", "!=", "<>", "<", "<=", ">", ">=":
		return 3
	case "+", "-":
		return 4
	case "|", "^", "&", "!":
		return 5
	case "*", "/", "%", "<<", ">>":
		return 6
	}
	return 0
}

func (p *parser) binary(lowest int) *Expr {
	e := p.term()
	for precedence(p.Token) >= lowest {
		op := p.Next()
		e = p.apply(op, e, p.binary(precedence(op)+1))
	}
	return e
}

func (p *parser) term() *Expr {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxDepth {
		p.Failf(p.Pos, "this expression is nested past the limit of %d deep", maxDepth)
	}
	switch {
	case p.Kind == scan.Int, p.Kind == scan.Float:
		token := p.Next()
		return &Expr{number: token.Value, float: token.Kind == scan.Float}
	case p.Kind == scan.Name && p.Then("(") && arity(strings.ToLower(p.Text)) != 0:
		return p.call()
	case p.Kind == scan.Name, p.Kind == scan.String, p.Kind == scan.LocalRef:
		return p.reference()
	case p.Accept("("):
		e := p.binary(1)
		p.Expect(")")
		return e
	case p.Is("-"), p.Is("+"), p.Is("~"), p.Is("!"):
		return p.unary(p.Next(), p.term())
	}
	p.Expected("a number or a symbol")
	return Number(0)
}

func (p *parser) unary(op scan.Token, e *Expr) *Expr {
	switch {
	case op.Text == "+":
		return e
	case op.Text == "-" && e.float:
		return &Expr{number: e.number ^ math.MinInt64, float: true}
	case op.Text == "-":
		return p.apply(op, Number(0), e)
	case op.Text == "~":
		op.Text = "^"
		return p.apply(op, e, Number(-1))
	}
	op.Text = "not"
	return p.apply(op, e)
}

func (p *parser) call() *Expr {
	name := p.Next()
	name.Text = strings.ToLower(name.Text)
	p.Expect("(")
	args := []*Expr{p.binary(1)}
	for p.Accept(",") {
		args = append(args, p.binary(1))
	}
	p.Expect(")")
	if n := arity(name.Text); n > 0 && n != len(args) {
		p.Failf(name.Pos, "%s takes %d arguments, not %d", name.Text, n, len(args))
	}
	return p.apply(name, args...)
}

func (p *parser) reference() *Expr {
	e := Ref(p.scope.Symbol(p.Next()))
	pos := p.Pos
	var parts []string
	for p.Accept("@") {
		parts = append(parts, strings.ToLower(p.Take(scan.Name, "a relocation such as rel32@lo").Text))
	}
	e.variant = strings.Join(parts, "@")
	if _, ok := Relocations[e.variant]; !ok && parts != nil {
		p.Failf(pos, "unknown relocation %s; the usual ones are @rel32@lo, @rel32@hi, @abs32@lo and @abs32@hi", scan.Quote("@"+e.variant))
	}
	if set := e.symbol.Expr; set != nil && set.IsNumber() && parts == nil {
		return set
	}
	return e
}

// apply builds an operation, or works it out if its arguments are numbers.
func (p *parser) apply(op scan.Token, args ...*Expr) *Expr {
	e := &Expr{op: op.Text, args: args}
	numbers := true
	for _, arg := range args {
		if arg.float {
			p.Failf(op.Pos, "expressions work on integers, and this one has a floating-point number")
		}
		numbers = numbers && arg.IsNumber()
		e.depth = max(e.depth, arg.depth+1)
	}
	if e.depth > maxDepth {
		p.Failf(op.Pos, "this expression is nested past the limit of %d deep", maxDepth)
	}
	if p.Err != nil {
		return Number(0)
	}
	if !numbers {
		return e
	}
	n, err := e.Absolute()
	if err != nil {
		p.Failf(op.Pos, "%v", err)
	}
	return Number(n)
}
