package conformance

import (
	"fmt"
	"math"
)

func compareModels() models {
	rows := models{}
	for _, stem := range []string{"v_cmp", "v_cmpx"} {
		addIntegerCompares[int32](rows, stem+"_%s_i32")
		addIntegerCompares[int64](rows, stem+"_%s_i64")
		addIntegerCompares[uint32](rows, stem+"_%s_u32")
		addIntegerCompares[uint64](rows, stem+"_%s_u64")
		rows[stem+"_class_f32"], rows[stem+"_class_f64"] = inClass[f32], inClass[f64]
	}
	for _, stem := range []string{"v_cmp", "v_cmpx", "v_cmps", "v_cmpsx"} {
		addFloatCompares[f32](rows, stem+"_%s_f32")
		addFloatCompares[f64](rows, stem+"_%s_f64")
	}
	return rows
}

func addIntegerCompares[T integer](rows models, name string) {
	addOrderModels[T](rows, name, "ne")
	rows[fmt.Sprintf(name, "f")] = func(_, _ T) bool { return false }
	rows[fmt.Sprintf(name, "t")] = func(_, _ T) bool { return true }
}

func addFloatCompares[F float](rows models, name string) {
	// Each relation lists the outcomes for which it holds: less, equal, greater and unordered.
	const l, e, g, u = 1, 2, 4, 8
	for relation, outcomes := range map[string]int{
		"f": 0, "lt": l, "eq": e, "le": l | e, "gt": g, "lg": l | g, "ge": g | e, "o": l | e | g,
		"u": u, "nge": u | l, "nlg": u | e, "ngt": u | l | e, "nle": u | g, "neq": u | l | g, "nlt": u | g | e, "tru": u | l | e | g,
	} {
		rows[fmt.Sprintf(name, relation)] = func(m modeReg, a, b F) bool {
			x, y := number(m, a), number(m, b)
			return outcomes&choose(x < y, l, choose(x == y, e, choose(x > y, g, u))) != 0
		}
	}
}

func inClass[F float](_ modeReg, a F, classes uint32) bool {
	format := formatOf[F]()
	x, denormal := format.Number(uint64(a)), format.IsDenormal(uint64(a))
	for class, is := range []bool{
		format.IsSignaling(uint64(a)), math.IsNaN(x), math.IsInf(x, -1), x < 0 && !denormal, x < 0,
		x == 0 && math.Signbit(x), x == 0, denormal, !math.IsInf(x, 1),
	} {
		if is {
			return classes>>class&1 != 0
		}
	}
	return classes>>9&1 != 0
}
