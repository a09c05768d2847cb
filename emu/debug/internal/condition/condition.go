// Package condition evaluates the conditions of breakpoints, lane by lane.
// Their syntax is that of Go's expressions, which for this purpose is also C's.
package condition

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// MaxLength bounds a condition's text.
const MaxLength = 1024

// Operand is a value that is read anew each time.
type Operand struct {
	Read func(lane int) Value
	// PerLane is false if all lanes read the same.
	PerLane bool
}

// Names finds the operand that is spelled as name, such as "v3", "s[4:5]" or "gid.x".
type Names func(name string) (Operand, bool)

// Condition is a compiled condition.
type Condition struct {
	root Operand
	exec uint64
}

// Compile checks text and binds its names.
func Compile(text string, names Names) (*Condition, error) {
	if len(text) > MaxLength {
		return nil, fmt.Errorf("a condition may have at most %d characters", MaxLength)
	}
	files := token.NewFileSet()
	expr, err := parser.ParseExprFrom(files, "", text, parser.SkipObjectResolution)
	if list := (scanner.ErrorList{}); errors.As(err, &list) {
		return nil, fmt.Errorf("column %d: %s", list[0].Pos.Column, strings.ReplaceAll(list[0].Msg, "'EOF'", "the end"))
	} else if err != nil {
		return nil, err
	}
	c := &compiler{text: text, file: files.File(expr.Pos()), names: names, condition: &Condition{}}
	c.condition.root = c.compile(expr)
	return c.condition, c.err
}

// Holds reports whether the condition holds, and in which lanes of exec. One that reads
// nothing of a lane, such as exec == 0, can hold with no lane active.
func (c *Condition) Holds(exec uint64) (lanes uint64, holds bool) {
	c.exec = exec
	if !c.root.PerLane {
		return exec, c.root.Read(0).isTrue()
	}
	lanes = ballot(c.root, exec)
	return lanes, lanes != 0
}

func ballot(operand Operand, exec uint64) (lanes uint64) {
	for rest := exec; rest != 0; rest &= rest - 1 {
		if lane := bits.TrailingZeros64(rest); operand.Read(lane).isTrue() {
			lanes |= 1 << lane
		}
	}
	return lanes
}

type compiler struct {
	text      string
	file      *token.File
	names     Names
	condition *Condition
	voting    bool
	err       error
}

func (c *compiler) spelling(expr ast.Expr) string {
	return strings.Join(strings.Fields(c.text[c.file.Offset(expr.Pos()):c.file.Offset(expr.End())]), "")
}

func (c *compiler) fail(expr ast.Expr, format string) Operand {
	if c.err == nil {
		c.err = fmt.Errorf("column %d: %s", c.file.Offset(expr.Pos())+1, fmt.Sprintf(format, c.spelling(expr)))
	}
	return constant(Value{})
}

func constant(v Value) Operand { return Operand{Read: func(int) Value { return v }} }

func (c *compiler) compile(expr ast.Expr) Operand {
	if operand, ok := c.names(c.spelling(expr)); ok {
		return operand
	}
	switch expr := expr.(type) {
	case *ast.ParenExpr:
		return c.compile(expr.X)
	case *ast.BasicLit:
		return c.literal(expr)
	case *ast.UnaryExpr:
		return c.unary(expr)
	case *ast.BinaryExpr:
		return binary(expr.Op, c.compile(expr.X), c.compile(expr.Y))
	case *ast.IndexExpr:
		return index(c.compile(expr.X), c.compile(expr.Index))
	case *ast.CallExpr:
		return c.call(expr)
	}
	return c.fail(expr, "%q is not a register, an id such as gid.x or lane, or a variable with a known place here")
}

func (c *compiler) literal(expr *ast.BasicLit) Operand {
	if n, err := strconv.ParseUint(expr.Value, 0, 64); err == nil {
		if n > math.MaxInt64 {
			return constant(Value{Unsigned, n})
		}
		return constant(Int(int64(n)))
	}
	if f, err := strconv.ParseFloat(expr.Value, 64); err == nil && expr.Kind == token.FLOAT {
		return constant(Real(f))
	}
	return c.fail(expr, "%s is not a 64-bit number")
}

func (c *compiler) unary(expr *ast.UnaryExpr) Operand {
	x := c.compile(expr.X)
	switch expr.Op {
	case token.ADD:
		return x
	case token.SUB:
		return binary(token.MUL, constant(Int(-1)), x)
	case token.NOT:
		return mapped(x, func(v Value) Value { return truth(!v.isTrue()) })
	case token.XOR, token.TILDE:
		return binary(token.XOR, constant(Int(-1)), x)
	}
	return c.fail(expr, "%q has an operator that conditions lack")
}

func mapped(x Operand, f func(Value) Value) Operand {
	return Operand{func(lane int) Value { return f(x.Read(lane)) }, x.PerLane}
}

func binary(op token.Token, x, y Operand) Operand {
	read := func(lane int) Value { return apply(op, x.Read(lane), y.Read(lane)) }
	switch op {
	case token.LAND:
		read = func(lane int) Value { return truth(x.Read(lane).isTrue() && y.Read(lane).isTrue()) }
	case token.LOR:
		read = func(lane int) Value { return truth(x.Read(lane).isTrue() || y.Read(lane).isTrue()) }
	}
	return Operand{read, x.PerLane || y.PerLane}
}

// index reads another lane of x, or a bit of a mask.
func index(x, i Operand) Operand {
	return Operand{func(lane int) Value {
		other := int(i.Read(lane).integer(Value{}).Bits % 64)
		v := x.Read(other)
		if v.Kind == Mask {
			return Int(int64(v.Bits >> other & 1))
		}
		return v
	}, i.PerLane}
}

func (c *compiler) call(expr *ast.CallExpr) Operand {
	name := c.spelling(expr.Fun)
	if len(expr.Args) != 1 {
		return c.fail(expr.Fun, "%s needs one argument")
	}
	if name == "any" || name == "all" {
		return c.vote(expr, name == "all")
	}
	f := function(name)
	if f == nil {
		return c.fail(expr.Fun, "%q is not one of i32, u32, i64, f32, f64, abs, isnan, isinf, popcount, any and all")
	}
	return mapped(c.compile(expr.Args[0]), f)
}

func (c *compiler) vote(expr *ast.CallExpr, all bool) Operand {
	if c.voting {
		return c.fail(expr.Fun, "%s cannot stand inside any or all")
	}
	c.voting = true
	x, condition := c.compile(expr.Args[0]), c.condition
	c.voting = false
	return Operand{Read: func(int) Value {
		lanes := ballot(x, condition.exec)
		return truth(all && lanes == condition.exec || !all && lanes != 0)
	}}
}

// function returns the function of that name. The casts read a register's bits as
// their type, and convert any other number.
func function(name string) func(Value) Value {
	switch name {
	case "i32":
		return func(v Value) Value { return Int(int64(int32(v.integer(v).Bits))) }
	case "u32":
		return func(v Value) Value { return Int(int64(uint32(v.integer(v).Bits))) }
	case "i64":
		return func(v Value) Value { return Int(int64(v.integer(v).Bits)) }
	case "f32":
		return func(v Value) Value { return Real32(float32(v.real())) }
	case "f64":
		return func(v Value) Value { return Real(v.real()) }
	case "isnan":
		return func(v Value) Value { return truth(math.IsNaN(v.real())) }
	case "isinf":
		return func(v Value) Value { return truth(math.IsInf(v.real(), 0)) }
	case "popcount":
		return func(v Value) Value { return Int(int64(bits.OnesCount64(v.integer(v).Bits))) }
	case "abs":
		return absolute
	}
	return nil
}

func absolute(v Value) Value {
	switch {
	case v.isFloat():
		return Value{v.Kind, v.Bits &^ (1 << 63)}
	case v.negative():
		return Int(-int64(v.Bits))
	case v.Kind >= Register32:
		return absolute(v.integer(Int(-1)))
	}
	return v
}
