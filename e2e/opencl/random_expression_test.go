package opencl_test

import (
	"fmt"
	"strings"
)

// kind is a scalar or vector type of OpenCL C.
type kind struct {
	base  string
	lanes int
}

var (
	integerBases = []string{"char", "uchar", "short", "ushort", "int", "uint", "long", "ulong"}
	baseBits     = map[string]int{
		"char": 8, "uchar": 8, "short": 16, "ushort": 16, "int": 32, "uint": 32, "long": 64, "ulong": 64, "float": 32, "double": 64,
	}
	uintKind = kind{"uint", 1}
)

func (k kind) String() string {
	if k.lanes == 1 {
		return k.base
	}
	return fmt.Sprint(k.base, k.lanes)
}

func (k kind) isFloat() bool { return k.base == "float" || k.base == "double" }
func (k kind) scalar() kind  { return kind{k.base, 1} }

// unsigned is the unsigned integer type of the same shape.
func (k kind) unsigned() kind {
	return kind{map[int]string{8: "uchar", 16: "ushort", 32: "uint", 64: "ulong"}[baseBits[k.base]], k.lanes}
}

func (g *generator) kind() kind {
	return kind{g.base(), pick(g, 1, 1, 1, 1, 1, 1, 2, 3, 4, 8)}
}

func (g *generator) base() string {
	return pick(g, pick(g, integerBases...), pick(g, integerBases...), pick(g, "int", "uint", "long"), pick(g, "float", "float", "double"))
}

// expression returns a value of type k that has no side effect and no undefined behaviour.
func (g *generator) expression(k kind, depth int) string {
	if depth <= 0 {
		return g.leaf(k)
	}
	depth--
	switch n := g.IntN(20); {
	case n < 3:
		return g.convert(kind{g.base(), k.lanes}, k, depth)
	case n < 5:
		return g.choose(k, depth)
	case n < 7:
		return g.reshape(k, depth)
	case n < 8 && !g.uniform && len(g.functions) > 0:
		f := pick(g, g.functions...)
		call := fmt.Sprintf("%s(%s, %s)", f.name, g.expression(f.parameters[0], depth), g.expression(f.parameters[1], 0))
		return g.fit(call, f.result, k)
	case n < 9 && !g.uniform && len(g.arrays) > 0:
		a := pick(g, g.arrays...)
		return g.fit(g.element(a, depth), a.kind, k)
	case k.isFloat():
		return g.floatOperation(k, depth)
	default:
		return g.integerOperation(k, depth)
	}
}

func (g *generator) element(a array, depth int) string {
	return fmt.Sprintf("%s[%s %% %d]", a.name, g.expression(uintKind, depth), a.length)
}

func (g *generator) leaf(k kind) string {
	if g.IntN(6) == 0 {
		return fmt.Sprintf("(%v)(%s)", k, g.constant(k.scalar()))
	}
	from := g.variables
	if g.uniform || g.IntN(5) == 0 {
		from = g.uniforms
	}
	v := pick(g, from...)
	for try := 0; try < 8 && v.kind != k; try++ {
		v = pick(g, from...)
	}
	return g.fit(v.name, v.kind, k)
}

func (g *generator) constant(k kind) string {
	if k.isFloat() {
		return fmt.Sprintf("(%v)%x", k, pick(g, 0.5, 1, 2, 4, -0.5, -1, -4, 3, 0.1, g.NormFloat64()*100))
	}
	top := uint64(1) << (baseBits[k.base] - 1)
	value := pick(g, 0, 1, 2, 7, 31, 32, 64, 255, 1<<24-1, 1<<64-1, 1<<64-16, top, top-1, g.Uint64(), g.Uint64N(100))
	return fmt.Sprintf("(%v)%#xul", k, value)
}

// fit turns a value of any type into one of type to.
func (g *generator) fit(value string, from, to kind) string {
	switch {
	case from == to:
		return value
	case from.lanes == to.lanes:
		return g.converted(value, from, to)
	case from.lanes == 1:
		return fmt.Sprintf("(%v)(%s)", to, g.fit(value, from, to.scalar()))
	}
	swizzle := ".s"
	for range to.lanes {
		swizzle += fmt.Sprint(g.IntN(from.lanes))
	}
	return g.fit("("+value+")"+swizzle, kind{from.base, to.lanes}, to)
}

func (g *generator) convert(from, to kind, depth int) string {
	return g.converted(g.expression(from, depth), from, to)
}

func (g *generator) converted(value string, from, to kind) string {
	switch {
	case to.isFloat():
		return fmt.Sprintf("tidy(convert_%v(%s))", to, value)
	case from.isFloat() && g.IntN(4) == 0:
		return fmt.Sprintf("convert_%v_sat%s(%s)", to, pick(g, "", "_rte", "_rtn", "_rtp"), value)
	case from.isFloat() && g.IntN(3) == 0:
		return fmt.Sprintf("convert_%v(as_%v(%s))", to, from.unsigned(), value)
	case from.isFloat():
		// Tidy floats fit a long, and the second conversion wraps around.
		return fmt.Sprintf("convert_%v(convert_%v%s(%s))", to, kind{"long", to.lanes}, pick(g, "", "", "_rte", "_rtn", "_rtp"), value)
	default:
		return fmt.Sprintf("convert_%v%s(%s)", to, pick(g, "", "", "", "_sat"), value)
	}
}

func (g *generator) comparison(k kind, depth int) string {
	return fmt.Sprintf("(%s %s %s)", g.expression(k, depth), pick(g, "<", "<=", ">", ">=", "==", "!="), g.expression(k, depth))
}

func (g *generator) condition(depth int) string {
	switch g.IntN(6) {
	case 0:
		return fmt.Sprintf("(%s %s %s)", g.condition(depth-1), pick(g, "&&", "||"), g.comparison(g.kind().scalar(), 0))
	case 1:
		return fmt.Sprintf("(%s & %du)", g.expression(uintKind, depth), 1<<g.IntN(4))
	default:
		return g.comparison(g.kind().scalar(), depth)
	}
}

func (g *generator) choose(k kind, depth int) string {
	a, b := g.expression(k, depth), g.expression(k, depth-1)
	if k.lanes > 1 && g.IntN(2) == 0 {
		return fmt.Sprintf("select(%s, %s, %s)", a, b, g.comparison(k, depth-1))
	}
	return fmt.Sprintf("(%v)(%s ? %s : %s)", k, g.condition(depth-1), a, b)
}

// reshape builds a vector from parts, or takes lanes from another.
func (g *generator) reshape(k kind, depth int) string {
	if k.lanes == 1 || g.IntN(2) == 0 {
		from := kind{k.base, pick(g, 2, 3, 4, 8)}
		return g.fit(g.expression(from, depth), from, k)
	}
	low := k.lanes / 2
	return fmt.Sprintf("(%v)(%s, %s)", k, g.expression(kind{k.base, low}, depth), g.expression(kind{k.base, k.lanes - low}, depth-1))
}

// fill replaces A, B and C in a template by operands, T by their type and U by its unsigned twin.
func (g *generator) fill(template string, k kind, depth int) string {
	var text strings.Builder
	for _, c := range template {
		switch c {
		case 'A', 'B', 'C':
			text.WriteString(g.expression(k, depth-g.IntN(2)))
		case 'T':
			text.WriteString(k.String())
		case 'U':
			text.WriteString(k.unsigned().String())
		default:
			text.WriteRune(c)
		}
	}
	return text.String()
}

// Each of these is correctly rounded, so results must agree bit for bit.
func (g *generator) floatOperation(k kind, depth int) string {
	return "tidy(" + g.fill(pick(g,
		"A + B", "A - B", "A * B", "A / B", "A * B + C", "A - B * C", "-(A)", "fma(A, B, C)", "sqrt(fabs(hidden_from_peer(A)))", "fmin(A, B)", "fmax(A, B)",
		"floor(A)", "ceil(A)", "rint(A)", "trunc(A)", "round(A)", "copysign(A, B)", "fabs(A) * -(B)", "fdim(A, B)", "clamp(A, (T)0, (T)1)",
	), k, depth) + ")"
}

func (g *generator) integerOperation(k kind, depth int) string {
	if g.IntN(2) == 0 {
		// Arithmetic is unsigned so that it wraps; 1u keeps a narrow scalar from being promoted to int.
		one := ""
		if k.lanes == 1 {
			one = "1u * "
		}
		operation := pick(g, "+", "+", "-", "-", "*", "*", "<<")
		return g.fill("as_T((U)("+one+"as_U(A) "+operation+" as_U(B)))", k, depth)
	}
	// Neither form of divisor can be 0 or -1.
	divisor := pick(g, "((B | (T)2) & (T)~1)", "((B | (T)1) & (T)~2)", fmt.Sprintf("(T)%d", 2+g.IntN(100)))
	narrow := fmt.Sprintf("(T)%#xul", pick[uint64](g, 1<<8-1, 1<<16-1, 1<<24-1, 1<<32-1)&(uint64(1)<<(baseBits[k.base]-1)-1))
	return g.fill(pick(g,
		"(T)(A & B)", "(T)(A | B)", "(T)(A ^ B)", "(T)(~A)", "(T)(A >> B)", "(T)(A >> B)",
		"(T)(A / "+divisor+")", "(T)(A % "+divisor+")", "(T)((A & "+narrow+") "+pick(g, "/", "%")+" ((B & "+narrow+") | (T)1))",
		"min(A, B)", "max(A, B)", "add_sat(A, B)", "sub_sat(A, B)", "hadd(A, B)", "rhadd(A, B)", "mul_hi(A, B)", "rotate(A, B)",
		"clz(A)", "popcount(A)", "bitselect(A, B, C)", "as_T(abs(hidden_from_peer(A)))", "min(max(A, B), C)",
		fmt.Sprintf("(T)((A >> %d) & (T)%d)", g.IntN(8), 1<<(1+g.IntN(7))-1),
	), k, depth)
}
