package conformance

import (
	"fmt"
	"maps"
	"math"
	"math/big"

	"github.com/gpuweb/gpuweb/emu/internal/verify/conformance/ieee"
)

func floatModels() models {
	rows := models{
		"v_add_f32":    add[f32],
		"v_add_f64":    add[f64],
		"v_sub_f32":    func(m modeReg, a, b f32) f32 { return add(m, a, b^1<<31) },
		"v_subrev_f32": func(m modeReg, a, b f32) f32 { return add(m, b, a^1<<31) },
		"v_mul_f32":    multiply[f32],
		"v_mul_f64":    multiply[f64],
		"v_fma_f32":    fused[f32],
		"v_fma_f64":    fused[f64],
		"v_ldexp_f32":  ldexp[f32],
		"v_ldexp_f64":  ldexp[f64],

		"v_mad_f32":        mad,
		"v_madmk_f32":      mad,
		"v_madak_f32":      mad,
		"v_mac_f32":        func(m modeReg, a, b f32, d oldF32) f32 { return mad(m, a, b, f32(d)) },
		"v_mul_legacy_f32": multiplyLegacy,
		"v_mad_legacy_f32": madLegacy,
		"v_mac_legacy_f32": func(m modeReg, a, b f32, d oldF32) f32 { return madLegacy(m, a, b, f32(d)) },
		"v_mullit_f32":     multiplyForLighting,

		"v_min_f32":        lesser[f32],
		"v_min_f64":        lesser[f64],
		"v_max_f32":        greater[f32],
		"v_max_f64":        greater[f64],
		"v_min3_f32":       least,
		"v_max3_f32":       func(m modeReg, a, b, c f32) f32 { return greater(m, greater(m, a, b), c) },
		"v_med3_f32":       median,
		"v_min_legacy_f32": legacyChoice(func(x, y float64) bool { return x < y }),
		"v_max_legacy_f32": legacyChoice(func(x, y float64) bool { return x > y }),

		"v_trunc_f32":         through[f32](math.Trunc),
		"v_ceil_f32":          through[f32](math.Ceil),
		"v_floor_f32":         through[f32](math.Floor),
		"v_rndne_f32":         through[f32](math.RoundToEven),
		"v_fract_f32":         fract[f32],
		"v_fract_f64":         fract[f64],
		"v_frexp_mant_f32":    through[f32](significand),
		"v_frexp_mant_f64":    through[f64](significand),
		"v_frexp_exp_i32_f32": binaryExponent[f32],
		"v_frexp_exp_i32_f64": binaryExponent[f64],

		"v_div_fmas_f32":   scaledFused[f32],
		"v_div_fmas_f64":   scaledFused[f64],
		"v_div_fixup_f32":  fixUp[f32],
		"v_div_fixup_f64":  fixUp[f64],
		"v_trig_preop_f64": twoOverPiPart(),

		"v_cubeid_f32": onCube(func(face, _, _, _ float64) float64 { return face }),
		"v_cubesc_f32": onCube(func(_, s, _, _ float64) float64 { return s }),
		"v_cubetc_f32": onCube(func(_, _, t, _ float64) float64 { return t }),
		"v_cubema_f32": onCube(func(_, _, _, major float64) float64 { return 2 * major }),
	}
	maps.Copy(rows, conversionModels())
	maps.Copy(rows, approximateModels())
	return rows
}

func add[F float](m modeReg, a, b F) F {
	return F(formatOf[F]().Add(uint64(a), uint64(b), m.in(formatOf[F]())))
}

func multiply[F float](m modeReg, a, b F) F {
	return F(formatOf[F]().Mul(uint64(a), uint64(b), m.in(formatOf[F]())))
}

func fused[F float](m modeReg, a, b, c F) F {
	return F(formatOf[F]().FMA(uint64(a), uint64(b), uint64(c), m.in(formatOf[F]())))
}

func ldexp[F float](m modeReg, a F, n exponent) F {
	return F(formatOf[F]().Ldexp(uint64(a), int32(n), m.in(formatOf[F]())))
}

// through is the model of an operation that a double holds exactly.
func through[F float](op func(float64) float64) func(modeReg, F) F {
	return func(m modeReg, a F) F { return pattern[F](m, op(number(m, a))) }
}

func mad(m modeReg, a, b, c f32) f32 {
	m &^= keepDenormals
	return add(m, multiply(m, a, b), c)
}

func multiplyLegacy(m modeReg, a, b f32) f32 {
	return choose(number(m, a) == 0 || number(m, b) == 0, 0, multiply(m, a, b))
}

func madLegacy(m modeReg, a, b, c f32) f32 {
	m &^= keepDenormals
	return add(m, multiplyLegacy(m, a, b), c)
}

func multiplyForLighting(m modeReg, a, b, c f32) Value {
	if y := number(m, b); math.IsNaN(y) || y <= -math.MaxFloat32 {
		return unspecified()
	}
	return asFloat(choose(number(m, c) > 0, multiplyLegacy(m, a, b), pattern[f32](m, -math.MaxFloat32)))
}

func asFloat[F float](a F) Value { return Value{Bits: uint64(a), Match: AsFloat} }

// extreme follows the manual's minNum and maxNum. LLVM counts on SI keeping denormals here in every mode.
func extreme[F float](m modeReg, a, b F, pick func(x, y float64) float64) F {
	format := formatOf[F]()
	switch x, y := format.Number(uint64(a)), format.Number(uint64(b)); {
	case m&ieeeMode != 0 && (format.IsSignaling(uint64(a)) || format.IsSignaling(uint64(b))):
		return F(format.NaN())
	case math.IsNaN(x):
		return b
	case math.IsNaN(y):
		return a
	default:
		return F(format.Pattern(pick(x, y), ieee.Mode{}))
	}
}

func lesser[F float](m modeReg, a, b F) F  { return extreme(m, a, b, math.Min) }
func greater[F float](m modeReg, a, b F) F { return extreme(m, a, b, math.Max) }
func least(m modeReg, a, b, c f32) f32     { return lesser(m, lesser(m, a, b), c) }

func median(m modeReg, a, b, c f32) f32 {
	if math.IsNaN(number(m, a)) || math.IsNaN(number(m, b)) || math.IsNaN(number(m, c)) {
		return least(m, a, b, c)
	}
	return greater(m, lesser(m, a, b), lesser(m, greater(m, a, b), c))
}

// legacyChoice is the select that LLVM turns into these instructions.
func legacyChoice(firstWins func(x, y float64) bool) func(modeReg, f32, f32) Value {
	return func(m modeReg, a, b f32) Value {
		x, y := number(m, a), number(m, b)
		chosen := choose(firstWins(x, y), a, b)
		return choose(x == y && a != b || ieee.Single().IsDenormal(uint64(chosen)), unspecified(), asFloat(chosen))
	}
}

func fract[F float](m modeReg, a F) Value {
	m &^= roundToZero
	x := number(m, a)
	result := F(formatOf[F]().Fused(x, 1, -math.Floor(x), 0, m.in(formatOf[F]())))
	return choose(number(m, result) == 1, unspecified(), asFloat(result))
}

func significand(x float64) float64 {
	fraction, _ := math.Frexp(x)
	return choose(math.IsInf(x, 0), math.NaN(), fraction)
}

func binaryExponent[F float](m modeReg, a F) int {
	_, n := math.Frexp(number(m, a))
	return choose(math.IsNaN(significand(number(m, a))), -1, n)
}

// scaledFused keeps denormal sources, or LLVM could not turn flushing back on before it.
func scaledFused[F float](m modeReg, a, b, c F, marked vccBit) F {
	format, m := formatOf[F](), m|keepDenormalsIn
	scale := choose(format == ieee.Double(), 128, 64) * choose(math.Abs(number(m, c)) >= 2, 1, -1) * int(bit(marked))
	return F(format.Fused(number(m, a), number(m, b), number(m, c), scale, m.in(format)))
}

func fixUp[F float](quotient, denominator, numerator F) Value {
	const m = 0xc0
	q, d, n := number(m|keepDenormals, quotient), number(m, denominator), number(m, numerator)
	switch ratio := n / d; {
	case d == 0 || n == 0 || math.IsNaN(significand(d)) || math.IsNaN(significand(n)):
		return asFloat(pattern[F](m, ratio))
	case number(m, pattern[F](m, ratio)) == 0 || formatOf[F]().IsDenormal(uint64(quotient)):
		return unspecified() // only whole divisions show what happens this close to 0
	default:
		return asFloat(pattern[F](m, math.Copysign(choose(math.IsNaN(q), math.Inf(1), q), ratio)))
	}
}

// twoOverPiPart works 2/π out by the Gauss-Legendre iteration. The hardware holds about 1,200 bits of it.
func twoOverPiPart() func(f64, uint32) Value {
	const precision, held = 1400, 1201
	n := func() *big.Float { return new(big.Float).SetPrec(precision) }
	a, b, t := n().SetInt64(1), n().Sqrt(n().SetFloat64(0.5)), n().SetFloat64(0.25)
	for i := range 11 {
		mean := n().Add(a, b)
		step := n().Sub(a, mean.SetMantExp(mean, -1))
		a, b, t = mean, n().Sqrt(n().Mul(a, b)), n().Sub(t, step.SetMantExp(step.Mul(step, step), i))
	}
	twoOverPi := n().Quo(t, a.Mul(a, a))
	return func(angle f64, part uint32) Value {
		field := int(angle >> 52 & 0x7ff)
		end := 53*int(part%32+1) + max(field-1077, 0)
		digits, _ := n().SetMantExp(twoOverPi, end+1).Int(nil)
		slice := digits.Mod(digits, big.NewInt(1<<53)).Int64()
		result := ieee.Double().Fused(float64(slice), 1, 0, choose(field >= 1968, 128, 0)-end, ieee.Mode{})
		return choose(end > held || ieee.Double().IsDenormal(result), unspecified(), exactly(result))
	}
}

// onCube follows OpenGL's table of faces. Ties go to z, then y.
func onCube(pick func(face, s, t, major float64) float64) func(a, b, c f32) Value {
	return func(a, b, c f32) Value {
		x, y, z := number(keepDenormals, a), number(keepDenormals, b), number(keepDenormals, c)
		var result float64
		switch {
		case x != number(0, a) || y != number(0, b) || z != number(0, c): // a NaN or a denormal
			return unspecified()
		case math.Abs(z) >= max(math.Abs(x), math.Abs(y)):
			result = choose(z < 0, pick(5, -x, -y, z), pick(4, x, -y, z))
		case math.Abs(y) >= math.Abs(x):
			result = choose(y < 0, pick(3, x, -z, y), pick(2, x, z, y))
		default:
			result = choose(x < 0, pick(1, z, -y, x), pick(0, -z, -y, x))
		}
		return floatValue(result)
	}
}

func conversionModels() models {
	rows := models{
		"v_cvt_f32_i32":    func(m modeReg, a int32) f32 { return pattern[f32](m, float64(a)) },
		"v_cvt_f32_u32":    func(m modeReg, a uint32) f32 { return pattern[f32](m, float64(a)) },
		"v_cvt_f64_i32":    func(m modeReg, a int32) f64 { return pattern[f64](m, float64(a)) },
		"v_cvt_f64_u32":    func(m modeReg, a uint32) f64 { return pattern[f64](m, float64(a)) },
		"v_cvt_f32_f64":    func(m modeReg, a f64) f32 { return pattern[f32](m, number(m, a)) },
		"v_cvt_f64_f32":    func(m modeReg, a f32) f64 { return pattern[f64](m, number(m, a)) },
		"v_cvt_f32_f16":    func(m modeReg, a f16) f32 { return pattern[f32](m, ieee.Half().Number(uint64(a&0xffff))) },
		"v_cvt_f16_f32":    func(m modeReg, a f32) Value { return halves(m.in(ieee.Double()).Rounding, number(m, a), 0) },
		"v_cvt_off_f32_i4": func(a uint32) f32 { return pattern[f32](0, float64(a&15^8)/16-0.5) },

		"v_cvt_i32_f32":     func(m modeReg, a f32) int64 { return saturated(number(m, a), math.MinInt32, math.MaxInt32) },
		"v_cvt_i32_f64":     func(m modeReg, a f64) int64 { return saturated(number(m, a), math.MinInt32, math.MaxInt32) },
		"v_cvt_u32_f32":     func(m modeReg, a f32) int64 { return saturated(number(m, a), 0, math.MaxUint32) },
		"v_cvt_u32_f64":     func(m modeReg, a f64) int64 { return saturated(number(m, a), 0, math.MaxUint32) },
		"v_cvt_flr_i32_f32": func(m modeReg, a f32) int64 { return floorToInt(number(m, a)) },
		"v_cvt_rpi_i32_f32": func(m modeReg, a f32) int64 {
			return floorToInt(choose(math.IsNaN(number(m, a)), number(m, a), number(m, a)+0.5))
		},

		"v_cvt_pkrtz_f16_f32":  func(m modeReg, a, b f32) Value { return halves(big.ToZero, number(m, a), number(m, b)) },
		"v_cvt_pknorm_i16_f32": func(a, b f32) int64 { return scaled(a, -0x7fff, 0x7fff)&0xffff | scaled(b, -0x7fff, 0x7fff)<<16 },
		"v_cvt_pknorm_u16_f32": func(a, b f32) int64 { return scaled(a, 0, 0xffff) | scaled(b, 0, 0xffff)<<16 },
		"v_cvt_pk_u8_f32":      intoByte,
		"v_cvt_pkaccum_u8_f32": func(m modeReg, a f32, n uint32, d old32) uint32 { return intoByte(m, a, n, uint32(d)) },
	}
	for n := range 4 {
		rows[fmt.Sprint("v_cvt_f32_ubyte", n)] = func(a uint32) f32 { return pattern[f32](0, float64(byte(a>>(8*n)))) }
	}
	return rows
}

// saturated converts toward zero, and a NaN to 0.
func saturated(x, low, high float64) int64 {
	if math.IsNaN(x) {
		return 0
	}
	return int64(min(max(x, low), high))
}

func floorToInt(x float64) int64 {
	return saturated(choose(math.IsNaN(x), math.Copysign(math.Inf(1), x), math.Floor(x)), math.MinInt32, math.MaxInt32)
}

func scaled(a f32, low, high float64) int64 {
	return saturated(math.RoundToEven(number(0, a)*high), low, high)
}

func halves(rounding big.RoundingMode, low, high float64) Value {
	mode := ieee.Mode{Rounding: rounding}
	packed := exactly(ieee.Half().Pattern(low, mode) | ieee.Half().Pattern(high, mode)<<16)
	return choose(math.IsNaN(low) || math.IsNaN(high), unspecified(), packed)
}

func intoByte(m modeReg, a f32, n, into uint32) uint32 {
	converted := uint32(saturated(ieee.Integral(number(m, a), m.in(ieee.Single()).Rounding), 0, 255))
	return into&^(0xff<<(n%4*8)) | converted<<(n%4*8)
}
