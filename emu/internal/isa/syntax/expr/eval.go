package expr

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
)

// Relocations gives the ELF relocation type that each suffix of a symbol asks for.
var Relocations = map[string]uint32{
	"abs32@lo": 1, "abs32@hi": 2, "abs64": 3, "rel64": 5, "gotpcrel": 7,
	"gotpcrel32@lo": 8, "gotpcrel32@hi": 9, "rel32@lo": 10, "rel32@hi": 11,
}

// Value is Plus - Minus + Offset. Either symbol may be nil; neither is a name for an expression.
type Value struct {
	Plus, Minus *Symbol
	Offset      int64
	Variant     string // a key of Relocations, if Plus had a suffix
}

// IsAbsolute reports whether the value is the same wherever the program is loaded.
func (v Value) IsAbsolute() bool { return v.Plus == nil && v.Minus == nil }

// UndefinedError says that a value hangs on a symbol with no definition.
type UndefinedError struct{ Symbol *Symbol }

func (e *UndefinedError) Error() string { return scan.Quote(e.Symbol.Name) + " is not defined" }

// NotAbsolute explains why the value is not a plain number.
func (v Value) NotAbsolute() error {
	symbols := slices.DeleteFunc([]*Symbol{v.Plus, v.Minus}, func(s *Symbol) bool { return s == nil })
	for _, symbol := range symbols {
		if !symbol.Defined() {
			return &UndefinedError{symbol}
		}
	}
	return fmt.Errorf("%s is an address, which is not fixed until the program is loaded", scan.Quote(symbols[0].Name))
}

// Absolute evaluates an expression that must be a plain integer.
func (e *Expr) Absolute() (int64, error) {
	v, err := e.Eval()
	if err == nil && !v.IsAbsolute() {
		err = v.NotAbsolute()
	}
	return v.Offset, err
}

// Eval evaluates an expression with the symbols that are defined so far.
func (e *Expr) Eval() (Value, error) {
	return e.eval(0)
}

func (e *Expr) eval(depth int) (Value, error) {
	switch {
	case depth > 4*maxDepth:
		return Value{}, errors.New("symbols are defined through each other too deeply")
	case e.float:
		return Value{}, errors.New("it is a floating-point number")
	case e.IsNumber():
		return Value{Offset: e.number}, nil
	case e.symbol != nil:
		v, err := e.symbol.eval(depth)
		if e.variant != "" {
			v.Variant = e.variant
		}
		return v, err
	}
	values := make([]Value, len(e.args))
	numbers := make([]int64, len(e.args))
	for i, arg := range e.args {
		v, err := arg.eval(depth + 1)
		if err != nil {
			return v, err
		}
		if !v.IsAbsolute() && e.op != "+" && e.op != "-" {
			return v, v.NotAbsolute()
		}
		values[i], numbers[i] = v, v.Offset
	}
	switch e.op {
	case "+":
		return add(values[0], values[1])
	case "-":
		v := values[1]
		return add(values[0], Value{v.Minus, v.Plus, -v.Offset, v.Variant})
	}
	n, err := compute(e.op, numbers)
	return Value{Offset: n}, err
}

func (s *Symbol) eval(depth int) (Value, error) {
	switch {
	case s.Expr == nil:
		return Value{Plus: s}, nil
	case s.value != nil && !s.outdated():
		return *s.value, s.err
	case s.evaluating:
		return Value{}, fmt.Errorf("%s is defined through itself", scan.Quote(s.Name))
	}
	s.evaluating = true
	v, err := s.Expr.eval(depth + 1)
	s.evaluating = false
	// Without this, a chain of symbols that each use the last one twice would take exponential time.
	s.value, s.err = &v, err
	return v, err
}

// outdated reports whether a definition that came after the last evaluation changes its outcome.
func (s *Symbol) outdated() bool {
	if s.err != nil {
		undefined, ok := errors.AsType[*UndefinedError](s.err)
		return ok && undefined.Symbol.Defined()
	}
	v := s.value
	return v.Plus != nil && v.Plus.Expr != nil || v.Minus != nil && v.Minus.Expr != nil || cancels(v.Plus, v.Minus)
}

func cancels(plus, minus *Symbol) bool {
	return plus != nil && minus != nil && plus.Section != 0 && plus.Section == minus.Section
}

func add(a, b Value) (Value, error) {
	sum := Value{Offset: a.Offset + b.Offset, Variant: max(a.Variant, b.Variant)}
	plus, minus := [2]*Symbol{a.Plus, b.Plus}, [2]*Symbol{a.Minus, b.Minus}
	for i := range plus {
		for j := range minus {
			if cancels(plus[i], minus[j]) {
				sum.Offset += plus[i].Offset - minus[j].Offset
				plus[i], minus[j] = nil, nil
			}
		}
	}
	for _, pair := range [][2]*Symbol{plus, minus} {
		if pair[0] != nil && pair[1] != nil {
			return sum, Value{Plus: pair[0], Minus: pair[1]}.NotAbsolute()
		}
	}
	sum.Plus, sum.Minus = cmp.Or(plus[0], plus[1]), cmp.Or(minus[0], minus[1])
	return sum, nil
}

// arity is the number of arguments of a function: -1 for any, and 0 if there is no such function.
func arity(name string) int {
	switch name {
	case "max", "min", "or":
		return -1
	case "alignto", "totalnumvgprs":
		return 2
	case "extrasgprs":
		return 3
	}
	return 0
}

func compute(op string, args []int64) (int64, error) {
	x, y := args[0], args[len(args)-1]
	if y == 0 && (op == "/" || op == "%" || op == "alignto") {
		return 0, errors.New("division by zero")
	}
	switch op {
	case "*":
		return x * y, nil
	case "/":
		return x / y, nil
	case "%":
		return x % y, nil
	case "<<":
		return x << (y & 63), nil
	case ">>":
		return int64(uint64(x) >> (y & 63)), nil
	case "&":
		return x & y, nil
	case "^":
		return x ^ y, nil
	case "!":
		return x | ^y, nil
	case "&&":
		return truth(x != 0 && y != 0), nil
	case "||":
		return truth(x != 0 || y != 0), nil
	case "not":
		return truth(x == 0), nil
	case "==", "!=", "<>", "<", "<=", ">", ">=":
		// A true comparison is -1, as in GNU as.
		holds := strings.Contains(op, "<=>"[cmp.Compare(x, y)+1:][:1])
		return -truth(holds != (op == "!=")), nil
	}
	return function(op, args), nil
}

// function computes what LLVM uses to count a kernel's resources over its call graph.
func function(name string, args []int64) int64 {
	switch name {
	case "max", "totalnumvgprs":
		return slices.Max(args)
	case "min":
		return slices.Min(args)
	case "alignto":
		return (args[0] + args[1] - 1) / args[1] * args[1]
	case "extrasgprs": // for VCC and FLAT_SCRATCH
		return max(2*truth(args[0] != 0), 4*truth(args[1] != 0))
	}
	var union int64
	for _, arg := range args {
		union |= arg
	}
	return union
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
