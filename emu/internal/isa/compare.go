package isa

import (
	"fmt"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// A relation is one column of the compare grid. Opcodes n and len-1-n are each other's negation.
type relation struct {
	name, help string
	holds      meaning
}

func never(x *scope) value { return x.truth(false) }

func floatRelations() []relation {
	less, atMost := rounded(value.FLt), rounded(value.FLe)
	return withNegations([]relation{
		{"f", "never", never},
		{"lt", "a < b", less},
		{"eq", "a = b", rounded(value.FEq)},
		{"le", "a ≤ b", atMost},
		{"gt", "a > b", reversed(less)},
		{"lg", "a < b or a > b", func(x *scope) value { return less(x).Or(reversed(less)(x)) }},
		{"ge", "a ≥ b", reversed(atMost)},
		{"o", "neither is a NaN", func(x *scope) value { return x.a.FUnordered(x.b).Not() }},
	}, "u:either is a NaN", "nge:a < b or either is a NaN", "nlg:a = b or either is a NaN", "ngt:a ≤ b or either is a NaN",
		"nle:a > b or either is a NaN", "neq:a ≠ b or either is a NaN", "nlt:a ≥ b or either is a NaN", "tru:always")
}

func integerRelations(less, atMost func(value, prim.Operand) value) []relation {
	return withNegations([]relation{
		{"f", "never", never},
		{"lt", "a < b", binary(less)},
		{"eq", "a = b", binary(value.Eq)},
		{"le", "a ≤ b", binary(atMost)},
	}, "gt:a > b", "ne:a ≠ b", "ge:a ≥ b", "t:always")
}

func withNegations(relations []relation, negations ...string) []relation {
	for i, negation := range negations {
		name, help, _ := strings.Cut(negation, ":")
		opposite := relations[len(negations)-1-i].holds
		relations = append(relations, relation{name, help, func(x *scope) value { return opposite(x).Not() }})
	}
	return relations
}

func compareRows() []*Op {
	floats := floatRelations()
	signed, unsigned := integerRelations(value.LtS, value.LeS), integerRelations(value.LtU, value.LeU)
	class := []relation{{"class", "b has the bit of a's class. From bit 0: signalling NaN, quiet NaN, " +
		"-infinity, -normal, -denormal, -0, +0, +denormal, +normal, +infinity", inClass}}
	const signals = " Any NaN raises an exception, which is not recorded here."
	var rows []*Op
	for _, grid := range []struct {
		code                       uint32
		stem, suffix, types, extra string
		relations                  []relation
	}{
		{0, "v_cmp", "f32", "f32 f32", "", floats},
		{32, "v_cmp", "f64", "f64 f64", "", floats},
		{64, "v_cmps", "f32", "f32 f32", signals, floats},
		{96, "v_cmps", "f64", "f64 f64", signals, floats},
		{128, "v_cmp", "i32", "b32 b32", "", signed},
		{136, "v_cmp", "f32", "f32 b32", "", class},
		{160, "v_cmp", "i64", "b64 b64", "", signed},
		{168, "v_cmp", "f64", "f64 b32", "", class},
		{192, "v_cmp", "u32", "b32 b32", "", unsigned},
		{224, "v_cmp", "u64", "b64 b64", "", unsigned},
	} {
		for i, r := range grid.relations {
			code, name, signature := grid.code+uint32(i), "_"+r.name+"_"+grid.suffix, "mask = "+grid.types
			help := fmt.Sprintf("Sets each active lane's bit when: %s. Other lanes get 0.%s", r.help, grid.extra)
			rows = append(rows,
				VOPC.row(code, grid.stem+name, signature, help, r.holds),
				VOPC.row(code+16, grid.stem+"x"+name, signature, help+" EXEC gets the same mask.", narrowing(r.holds)))
		}
	}
	return rows
}

// narrowing turns off the lanes where the comparison fails.
func narrowing(holds meaning) meaning {
	return func(x *scope) value {
		result := holds(x)
		x.SetS(int(EXEC), result.Ballot(x.exec()))
		return result
	}
}

// inClass sees denormals in every mode.
func inClass(x *scope) value {
	a := x.a
	finite := isZero(a).Select(k(6), exponentField(a).Eq(k(0)).Select(k(7), k(8)))
	positive := isInfinite(a).Select(k(9), finite)
	number := a.LtS(k(0)).Select(positive.Like(k(11)).Sub(positive), positive)
	return x.b.Shr(a.IsNaN().Select(isSignaling(a).Select(k(0), k(1)), number)).Bit(0)
}
