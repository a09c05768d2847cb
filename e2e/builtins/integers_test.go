package builtins_test

import (
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strings"
	"testing"
)

// operation is an expression on the integers A, B and C, with its exact value. That is nil where it is undefined.
type operation struct {
	expression string
	exact      func(t scalar, x []*big.Int, vector bool) *big.Int
	// result is the type of the result, if it is not that of the operands.
	result func(scalar) scalar
}

func fresh() *big.Int { return new(big.Int) }

func unsignedTwin(t scalar) scalar { return integerType(t.bits, false) }
func signedTwin(t scalar) scalar   { return integerType(t.bits, true) }

// promoted is the type that an operator works in.
func promoted(t scalar, vector bool) scalar {
	if t.bits < 32 && !vector {
		return intType
	}
	return t
}

func truth(holds, vector bool) *big.Int {
	switch {
	case !holds:
		return big.NewInt(0)
	case vector:
		return big.NewInt(-1)
	}
	return big.NewInt(1)
}

// arithmetic is an operator that is undefined where a signed result overflows, or where apply gives nil.
func arithmetic(expression string, apply func(z, a, b *big.Int) *big.Int) operation {
	return operation{expression: expression, exact: func(t scalar, x []*big.Int, vector bool) *big.Int {
		n := apply(fresh(), x[0], x[len(x)-1])
		if t = promoted(t, vector); n == nil || t.signed && !t.holds(n) {
			return nil
		}
		return n
	}}
}

func plain(expression string, exact func(t scalar, x []*big.Int) *big.Int) operation {
	return operation{expression: expression, exact: func(t scalar, x []*big.Int, _ bool) *big.Int { return exact(t, x) }}
}

func saturating(expression string, exact func(x []*big.Int) *big.Int) operation {
	return plain(expression, func(t scalar, x []*big.Int) *big.Int { return t.integer(t.saturate(exact(x))) })
}

func predicate(expression string, holds func(x []*big.Int) bool) operation {
	return operation{expression, func(_ scalar, x []*big.Int, vector bool) *big.Int { return truth(holds(x), vector) }, signedTwin}
}

func shift(expression string, apply func(z, a *big.Int, n uint) *big.Int) operation {
	return operation{expression: expression, exact: func(t scalar, x []*big.Int, vector bool) *big.Int {
		return apply(fresh(), x[0], uint(ulongType.wrap(x[1]))%uint(promoted(t, vector).bits))
	}}
}

func divisions() []operation {
	divide := func(expression string, apply func(z, a, b *big.Int) *big.Int) operation {
		return operation{expression: expression, exact: func(t scalar, x []*big.Int, vector bool) *big.Int {
			if x[1].Sign() == 0 || !promoted(t, vector).holds(fresh().Quo(x[0], x[1])) {
				return nil
			}
			return apply(fresh(), x[0], x[1])
		}}
	}
	return []operation{divide("A / B", (*big.Int).Quo), divide("A % B", (*big.Int).Rem)}
}

func operators() []operation {
	return []operation{
		arithmetic("A + B", (*big.Int).Add), arithmetic("A - B", (*big.Int).Sub), arithmetic("A * B", (*big.Int).Mul),
		arithmetic("A & B", (*big.Int).And), arithmetic("A | B", (*big.Int).Or), arithmetic("A ^ B", (*big.Int).Xor),
		arithmetic("-A", func(z, a, _ *big.Int) *big.Int { return z.Neg(a) }),
		arithmetic("~A", func(z, a, _ *big.Int) *big.Int { return z.Not(a) }),
		shift("A << B", (*big.Int).Lsh), shift("A >> B", (*big.Int).Rsh),
		predicate("A < B", func(x []*big.Int) bool { return x[0].Cmp(x[1]) < 0 }),
		predicate("A <= B", func(x []*big.Int) bool { return x[0].Cmp(x[1]) <= 0 }),
		predicate("A > B", func(x []*big.Int) bool { return x[0].Cmp(x[1]) > 0 }),
		predicate("A >= B", func(x []*big.Int) bool { return x[0].Cmp(x[1]) >= 0 }),
		predicate("A == B", func(x []*big.Int) bool { return x[0].Cmp(x[1]) == 0 }),
		predicate("A != B", func(x []*big.Int) bool { return x[0].Cmp(x[1]) != 0 }),
		predicate("A && B", func(x []*big.Int) bool { return x[0].Sign() != 0 && x[1].Sign() != 0 }),
		predicate("A || B", func(x []*big.Int) bool { return x[0].Sign() != 0 || x[1].Sign() != 0 }),
		predicate("!A", func(x []*big.Int) bool { return x[0].Sign() == 0 }),
	}
}

func integerBuiltins() []operation {
	sum := func(x []*big.Int) *big.Int { return fresh().Add(x[0], x[1]) }
	difference := func(x []*big.Int) *big.Int { return fresh().Sub(x[0], x[1]) }
	product := func(x []*big.Int) *big.Int { return fresh().Mul(x[0], x[1]) }
	high := func(t scalar, x []*big.Int) *big.Int { return fresh().Rsh(product(x), uint(t.bits)) }
	selected := func(t scalar, x []*big.Int, vector bool) *big.Int {
		if vector && t.wrap(x[2]) >= t.signBit() || !vector && x[2].Sign() != 0 {
			return x[1]
		}
		return x[0]
	}
	count := func(n int) *big.Int { return big.NewInt(int64(n)) }
	return []operation{
		{"abs(A)", func(_ scalar, x []*big.Int, _ bool) *big.Int { return fresh().Abs(x[0]) }, unsignedTwin},
		{"abs_diff(A, B)", func(_ scalar, x []*big.Int, _ bool) *big.Int { return fresh().Abs(difference(x)) }, unsignedTwin},
		// These two fail if the optimiser believes that the result is below the top bit.
		topBit("abs(A)", func(x []*big.Int) *big.Int { return x[0] }), topBit("abs_diff(A, B)", difference),
		saturating("add_sat(A, B)", sum), saturating("sub_sat(A, B)", difference),
		saturating("mad_sat(A, B, C)", func(x []*big.Int) *big.Int { return fresh().Add(product(x), x[2]) }),
		plain("hadd(A, B)", func(_ scalar, x []*big.Int) *big.Int { return fresh().Rsh(sum(x), 1) }),
		plain("rhadd(A, B)", func(_ scalar, x []*big.Int) *big.Int { return fresh().Rsh(fresh().Add(sum(x), count(1)), 1) }),
		plain("mul_hi(A, B)", high),
		plain("mad_hi(A, B, C)", func(t scalar, x []*big.Int) *big.Int { return fresh().Add(high(t, x), x[2]) }),
		plain("min(A, B)", func(_ scalar, x []*big.Int) *big.Int { return slices.MinFunc(x, (*big.Int).Cmp) }),
		plain("max(A, B)", func(_ scalar, x []*big.Int) *big.Int { return slices.MaxFunc(x, (*big.Int).Cmp) }),
		plain("clamp(A, B, C)", func(_ scalar, x []*big.Int) *big.Int {
			if x[1].Cmp(x[2]) > 0 {
				return nil
			}
			return slices.SortedFunc(slices.Values(x), (*big.Int).Cmp)[1]
		}),
		plain("clz(A)", func(t scalar, x []*big.Int) *big.Int { return count(t.bits - bits.Len64(t.wrap(x[0]))) }),
		plain("popcount(A)", func(t scalar, x []*big.Int) *big.Int { return count(bits.OnesCount64(t.wrap(x[0]))) }),
		plain("rotate(A, B)", func(t scalar, x []*big.Int) *big.Int {
			value, n := t.wrap(x[0]), int(t.wrap(x[1])%uint64(t.bits))
			return t.integer(value<<n | value>>(t.bits-n))
		}),
		plain("bitselect(A, B, C)", func(_ scalar, x []*big.Int) *big.Int {
			return fresh().Or(fresh().AndNot(x[0], x[2]), fresh().And(x[1], x[2]))
		}),
		{expression: "select(A, B, C)", exact: selected}, {expression: "C ? B : A", exact: selected},
	}
}

// topBit tests the highest bit of an unsigned expression, which is the magnitude of value.
func topBit(expression string, value func(x []*big.Int) *big.Int) operation {
	exact := func(t scalar, x []*big.Int, vector bool) *big.Int { return truth(value(x).BitLen() == t.bits, vector) }
	return operation{expression + " >> (U)(8 * sizeof(U) - 1) != (U)0", exact, signedTwin}
}

// builtinsOf returns the built-ins that only some types have.
func builtinsOf(t scalar) []operation {
	var operations []operation
	if t.bits < 64 {
		operations = append(operations, operation{
			"upsample(A, as_U#(B))",
			func(t scalar, x []*big.Int, _ bool) *big.Int {
				return fresh().Add(fresh().Lsh(x[0], uint(t.bits)), fresh().SetUint64(t.wrap(x[1])))
			},
			func(t scalar) scalar { return integerType(2*t.bits, t.signed) },
		})
	}
	if t.bits == 32 {
		narrow := func(t scalar, x []*big.Int) *big.Int {
			if t.bits = 24; !t.holds(x[0]) || !t.holds(x[1]) {
				return nil
			}
			n := fresh().Mul(x[0], x[1])
			if len(x) == 3 {
				n.Add(n, x[2])
			}
			return n
		}
		operations = append(operations, plain("mul24(A, B)", narrow), plain("mad24(A, B, C)", narrow))
	}
	return operations
}

// view is a way to write an operand, from which the compiler may learn its range.
type view struct {
	// text uses the variable X.
	text  string
	value func(bits uint64) uint64
}

var opaque = view{"X", func(bits uint64) uint64 { return bits }}

// extended keeps the low bits of a value of type t, and fills the others with its sign or with zeros.
func extended(t scalar, low int, signed bool) view {
	narrow := scalar{bits: low, signed: signed}
	text := fmt.Sprintf("(T#)(X & (T)%#xul)", narrow.mask())
	if signed {
		text = fmt.Sprintf("as_T#((S#)(as_S#((U#)(as_U#(X) << %d)) >> %[1]d))", t.bits-low)
	}
	return view{text, func(bits uint64) uint64 { return t.wrap(narrow.integer(bits)) }}
}

func literal(t scalar, n int64) view {
	return view{fmt.Sprintf("(T#)((T)%dl)", n), func(uint64) uint64 { return t.wrap(big.NewInt(n)) }}
}

// integerTables holds a type's edge values for one, two and three operands.
type integerTables [3]*table

func newIntegerTables(t scalar) integerTables {
	edges := t.integersAround([]int{0, 7, 8, 15, 16, 23, 24, 31, 32, 63}, -1, 0)
	// The last four are one short of multiples of the small ones, where a quotient in floats is rounded up.
	for _, n := range []int64{2, 3, 11, 97, -7, 0x5A3C_96E1_7B2D_48F5, 16777214, 16777210, 8388605, 65534} {
		edges = append(edges, t.wrap(big.NewInt(n)))
	}
	many := column{t, distinct(edges)}
	few := column{t, t.integersAround([]int{1, t.bits/2 - 1, t.bits - 1}, -1, 0)}
	return integerTables{newTable(many), newTable(many, many), newTable(few, few, few)}
}

// on makes the check of an operation on a type, with a view for each operand. The last view serves the rest.
func (o operation) on(t scalar, tables integerTables, views ...view) check {
	var operands []view
	expression := o.expression
	for i, letter := range []string{"A", "B", "C"} {
		if strings.Contains(expression, letter) {
			operands = append(operands, views[min(i, len(views)-1)])
			expression = strings.ReplaceAll(expression, letter, strings.ReplaceAll(operands[i].text, "X", strings.ToLower(letter)))
		}
	}
	result := t
	if o.result != nil {
		result = o.result(t)
	}
	return check{
		expression: strings.NewReplacer("T", t.name, "S", signedTwin(t).name, "U", unsignedTwin(t).name).Replace(expression),
		result:     result,
		operands:   tables[len(operands)-1],
		want: func(row []uint64, vector bool) answer {
			x := make([]*big.Int, len(row))
			for i, bits := range row {
				x[i] = t.integer(operands[i].value(bits))
			}
			if n := o.exact(t, x, vector); n != nil {
				return answer{bits: result.wrap(n)}
			}
			return undefined
		},
	}
}

func TestIntegerOperatorsAndBuiltins(t *testing.T) {
	t.Parallel()
	var checks []check
	for _, kind := range integerTypes {
		tables := newIntegerTables(kind)
		// The hardware multiplies 24 bits, and does 64 in halves.
		narrow := map[int]int{8: 4, 16: 8, 32: 24, 64: 32}[kind.bits]
		for _, o := range slices.Concat(operators(), integerBuiltins(), builtinsOf(kind)) {
			checks = append(checks, o.on(kind, tables, opaque))
			if kind.bits >= 32 || *full {
				checks = append(checks, o.on(kind, tables, extended(kind, narrow, false)), o.on(kind, tables, extended(kind, narrow, true)))
			}
			if kind.bits == 64 && strings.ContainsAny(o.expression, "*_") {
				checks = append(checks, o.on(kind, tables, extended(kind, 24, false)), o.on(kind, tables, extended(kind, 24, true)))
			}
		}
	}
	sweep(t, checks, 300)
}

func TestBuiltinsThatMoveLanes(t *testing.T) {
	t.Parallel()
	var checks []check
	for _, kind := range slices.Concat(integerTypes, floatTypes) {
		bitsType := unsignedTwin(kind)
		values := column{kind, bitsType.integersAround([]int{0, kind.bits - 2, kind.bits - 1}, -1, 0)}
		operands := newTable(values, values, column{bitsType, []uint64{0, 1, 2, 3, 6, 7, kind.signBit(), kind.mask()}})
		add := func(expression string, result scalar, want func(a, b, c uint64) uint64) {
			checks = append(checks, check{
				expression: strings.NewReplacer("T", kind.name, "U", bitsType.name).Replace(expression), result: result, operands: operands,
				want: func(row []uint64, _ bool) answer { return answer{bits: want(row[0], row[1], row[2])} }, scalarOnly: true,
			})
		}
		add("shuffle((T2)(a, b), (U4)(c)).w", kind, func(a, b, c uint64) uint64 { return []uint64{a, b}[c%2] })
		add("shuffle2((T2)(a, b), (T2)(b, 0), (U2)(c)).y", kind, func(a, b, c uint64) uint64 { return []uint64{a, b, b, 0}[c%4] })
		add("select((T3)(a), (T3)(b), (U3)(c)).z", kind, func(a, b, c uint64) uint64 { return []uint64{a, b}[c/kind.signBit()] })
		add("({ T v[9]; vstore3((T3)(a, a, b), 2, v); vload2(3, v + 1).y; })", kind, func(_, b, _ uint64) uint64 { return b })
		if kind.signed && !kind.isFloat() {
			add("any((T3)(a, 0, b))", intType, func(a, b, _ uint64) uint64 { return (a | b) / kind.signBit() })
			add("all((T3)(a, -1, b))", intType, func(a, b, _ uint64) uint64 { return a & b / kind.signBit() })
		}
	}
	sweep(t, checks, 300)
}

func TestDivisionWhateverTheCompilerKnows(t *testing.T) {
	t.Parallel()
	var checks []check
	for _, kind := range integerTypes {
		tables := newIntegerTables(kind)
		widths := []int{8, 24, 32}
		if *full {
			widths = []int{4, 8, 9, 16, 17, 23, 24, 25, 31, 32, 33}
		}
		pairs := [][]view{{opaque}, {opaque, literal(kind, 7)}, {opaque, literal(kind, 8)}, {literal(kind, -100), opaque}}
		for _, low := range widths {
			if low < kind.bits {
				zeros, signs := extended(kind, low, false), extended(kind, low, true)
				pairs = append(pairs, []view{zeros}, []view{signs}, []view{signs, zeros}, []view{zeros, literal(kind, 3)}, []view{signs, literal(kind, 97)})
				if *full {
					pairs = append(pairs, []view{zeros, signs}, []view{signs, literal(kind, -3)}, []view{literal(kind, -128), signs})
				}
			}
		}
		for _, views := range pairs {
			for _, o := range divisions() {
				checks = append(checks, o.on(kind, tables, views...))
			}
		}
	}
	sweep(t, checks, 100)
}
