package conformance

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
	"github.com/gpuweb/gpuweb/emu/internal/verify/conformance/ieee"
)

// The sequences are those that LLVM 19 emits for tahiti.
const (
	divideFloats = `v_div_scale_f32 v2, s[4:5], v1, v1, v0; v_rcp_f32 v3, v2; v_div_scale_f32 v4, vcc, v0, v1, v0
		s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 3
		v_fma_f32 v5, -v2, v3, 1.0; v_fma_f32 v3, v5, v3, v3; v_mul_f32 v5, v4, v3
		v_fma_f32 v6, -v2, v5, v4; v_fma_f32 v5, v6, v3, v5; v_fma_f32 v2, -v2, v5, v4
		s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), %d
		v_div_fmas_f32 v2, v2, v3, v5; v_div_fixup_f32 v0, v2, v1, v0`
	divideDoubles = `v_div_scale_f64 v[4:5], s[4:5], v[2:3], v[2:3], v[0:1]; v_rcp_f64 v[6:7], v[4:5]; v_cmp_eq_u32 vcc, v3, v5
		v_fma_f64 v[8:9], -v[4:5], v[6:7], 1.0; v_fma_f64 v[6:7], v[6:7], v[8:9], v[6:7]
		v_div_scale_f64 v[8:9], s[4:5], v[0:1], v[2:3], v[0:1]
		v_fma_f64 v[10:11], -v[4:5], v[6:7], 1.0; v_fma_f64 v[6:7], v[6:7], v[10:11], v[6:7]
		v_cmp_eq_u32 s[4:5], v1, v9; v_mul_f64 v[10:11], v[8:9], v[6:7]; s_xor_b64 vcc, s[4:5], vcc
		v_fma_f64 v[4:5], -v[4:5], v[10:11], v[8:9]
		v_div_fmas_f64 v[4:5], v[4:5], v[6:7], v[10:11]; v_div_fixup_f64 v[0:1], v[4:5], v[2:3], v[0:1]`
	divideIntegers = `v_cvt_f32_u32 v2, v1; v_sub_i32 v3, vcc, 0, v1; v_rcp_iflag_f32 v2, v2; v_mul_f32 v2, 0x4f7ffffe, v2
		v_cvt_u32_f32 v2, v2; v_mul_lo_u32 v3, v3, v2; v_mul_hi_u32 v3, v2, v3; v_add_i32 v2, vcc, v2, v3
		v_mul_hi_u32 v2, v0, v2; v_mul_lo_u32 v3, v2, v1; v_add_i32 v4, vcc, 1, v2; v_sub_i32 v0, vcc, v0, v3
		v_cmp_ge_u32 vcc, v0, v1; v_cndmask_b32 v2, v2, v4, vcc; v_sub_i32 v3, s[4:5], v0, v1; v_cndmask_b32 v0, v0, v3, vcc
		v_add_i32 v3, vcc, 1, v2; v_cmp_ge_u32 vcc, v0, v1; v_cndmask_b32 v0, v2, v3, vcc`
	rootOfDouble = `s_mov_b32 s4, 0; s_brev_b32 s5, 8; v_cmp_gt_f64 vcc, s[4:5], v[0:1]; v_mov_b32 v8, 0xffffff80
		v_cndmask_b32 v2, 0, 1, vcc; v_lshlrev_b32 v2, 8, v2; v_ldexp_f64 v[0:1], v[0:1], v2; v_mov_b32 v9, 0x260
		v_rsq_f64 v[2:3], v[0:1]; v_mul_f64 v[4:5], v[0:1], v[2:3]; v_mul_f64 v[2:3], v[2:3], 0.5
		v_fma_f64 v[6:7], -v[2:3], v[4:5], 0.5; v_fma_f64 v[4:5], v[4:5], v[6:7], v[4:5]; v_fma_f64 v[2:3], v[2:3], v[6:7], v[2:3]
		v_fma_f64 v[6:7], -v[4:5], v[4:5], v[0:1]; v_fma_f64 v[4:5], v[6:7], v[2:3], v[4:5]
		v_fma_f64 v[6:7], -v[4:5], v[4:5], v[0:1]; v_fma_f64 v[2:3], v[6:7], v[2:3], v[4:5]
		v_cndmask_b32 v4, 0, v8, vcc; v_ldexp_f64 v[2:3], v[2:3], v4; v_cmp_class_f64 vcc, v[0:1], v9
		v_cndmask_b32 v0, v2, v0, vcc; v_cndmask_b32 v1, v3, v1, vcc`
)

const suiteWaves = 200

func divisionCases() []*Case { return sequenceCases(suiteWaves) }

// sequenceCases compares whole divisions and roots with IEEE's, on each pair of edges and so many
// wavefronts of random values.
func sequenceCases(waves int) []*Case {
	quotient := func(format ieee.Format, flush bool) func(a, b uint64) Value {
		return func(a, b uint64) Value {
			return Value{Bits: format.Div(a, b, ieee.Mode{FlushIn: flush, FlushOut: flush}), Match: AsFloat}
		}
	}
	single, double := ieee.Single(), ieee.Double()
	return []*Case{
		sequence("v_div_scale_f32: a division that flushes", fmt.Sprintf(divideFloats, 0), floats(single), waves, quotient(single, true)),
		sequence("v_div_scale_f32: a division with denormals", fmt.Sprintf(divideFloats, 3), floats(single), waves, quotient(single, false)).
			inMode(grid.DefaultMode | keepDenormals),
		sequence("v_div_scale_f64: a division", divideDoubles, floats(double), waves, quotient(double, false)),
		sequence("v_rsq_f64: a square root", rootOfDouble, floats(double), waves/4,
			func(a, _ uint64) Value { return asFloat(f64(math.Float64bits(math.Sqrt(double.Number(a))))) }),
		sequence("v_rcp_iflag_f32: an integer division", divideIntegers, integers(32), waves,
			func(a, b uint64) Value { return choose(b == 0, unspecified(), exactly(a/max(b, 1))) }),
	}
}

func sequence(name, code string, d domain, waves int, want func(a, b uint64) Value) *Case {
	r, dwords := seeded(name), choose(d.format == ieee.Double(), 2, 1)
	var first, second, results []Value
	pairs := len(d.edges) * len(d.edges)
	waves += pairs/prim.Lanes + 1
	for item := range waves * prim.Lanes {
		a, b := d.edges[item%len(d.edges)], d.edges[item/len(d.edges)%len(d.edges)]
		if item >= pairs {
			a, b = d.pick(r), d.pick(r)
			if d.format.Fraction != 0 && item%2 == 0 {
				a = nearALimit(r, d.format, a, b)
			}
		}
		first, second, results = append(first, exactly(a)), append(second, exactly(b)), append(results, want(a, b))
	}
	return newCase(name, code).inGroups(waves, 1).
		given(registerName("v", 0, dwords), first...).given(registerName("v", dwords, dwords), second...).wanting(registerName("v", 0, dwords), results...)
}

// nearALimit moves a's exponent so that a / b is about to overflow, to underflow or to need scaling.
func nearALimit(r *rand.Rand, format ieee.Format, a, b uint64) uint64 {
	bias := 1<<(format.Exponent-1) - 1
	distance := []int{bias, -bias, -bias - format.Fraction, -bias - r.IntN(format.Fraction), (bias + 1) * 3 / 4, -(bias + 1) * 3 / 4}[r.IntN(6)]
	field := int(b&format.Infinity()>>format.Fraction) + distance + r.IntN(5) - 2
	return a&^format.Infinity() | uint64(middle(field, 0, 2*bias))<<format.Fraction
}
