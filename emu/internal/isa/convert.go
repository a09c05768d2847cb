package isa

import (
	"fmt"
	"math"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

func conversionRows() []*Op {
	const (
		saturates = ", toward zero. It saturates, and NaN gives 0."
		pack      = "b32 = f32 f32"
		byteHelp  = "Rounds a to an unsigned byte, and puts it in byte b of "
	)
	rows := []*Op{
		VOP1.row(3, "v_cvt_i32_f64", "b32 = f64", "Converts to a signed integer"+saturates, unary(value.ToInt)),
		VOP1.row(4, "v_cvt_f64_i32", "f64 = b32", "Converts a signed integer.", fromInteger(value.FromInt, prim.U64)),
		VOP1.row(5, "v_cvt_f32_i32", "f32 = b32", "Converts a signed integer.", fromInteger(value.FromInt, prim.U32)),
		VOP1.row(6, "v_cvt_f32_u32", "f32 = b32", "Converts an unsigned integer.", fromInteger(value.FromUint, prim.U32)),
		VOP1.row(7, "v_cvt_u32_f32", "b32 = f32", "Converts to an unsigned integer"+saturates, unary(value.ToUint)),
		VOP1.row(8, "v_cvt_i32_f32", "b32 = f32", "Converts to a signed integer"+saturates, unary(value.ToInt)),
		VOP1.row(10, "v_cvt_f16_f32", "f16 = f32", "Converts to a half, in the low 16 bits. Half denormals are kept.",
			func(x *scope) value {
				return x.scaleAndClamp(x.a).ToHalf(x.floatMode(prim.U64).Rounding() | x.inputMode(x.a))
			}),
		VOP1.row(11, "v_cvt_f32_f16", "f32 = f16", "Converts the half in the low 16 bits.", unary(value.FromHalf)),
		VOP1.row(12, "v_cvt_rpi_i32_f32", "b32 = f32", "floor(a + 0.5) as a signed integer. It saturates, NaN too.", roundHalfUp),
		VOP1.row(13, "v_cvt_flr_i32_f32", "b32 = f32", "floor(a) as a signed integer. It saturates, NaN too.",
			func(x *scope) value { return saturateNaN(integral(prim.Down)(x)) }),
		VOP1.row(14, "v_cvt_off_f32_i4", "f32 = b32", "The low four bits, signed, in sixteenths.",
			func(x *scope) value {
				return x.a.SignedBits(0, 4).FromInt(prim.U32, prim.Nearest).FMul(f(1.0/16), prim.Flush)
			}),
		VOP1.row(15, "v_cvt_f32_f64", "f32 = f64", "Converts a double to a float.", resize(prim.U32)),
		VOP1.row(16, "v_cvt_f64_f32", "f64 = f32", "Converts a float to a double.", resize(prim.U64)),
		VOP1.row(21, "v_cvt_u32_f64", "b32 = f64", "Converts to an unsigned integer"+saturates, unary(value.ToUint)),
		VOP1.row(22, "v_cvt_f64_u32", "f64 = b32", "Converts an unsigned integer.", fromInteger(value.FromUint, prim.U64)),

		VOP2.row(44, "v_cvt_pkaccum_u8_f32", "b32 = f32 b32", byteHelp+"the destination.", accumulating(packByte)),
		VOP2.row(45, "v_cvt_pknorm_i16_f32", pack, "Packs a and b as signed 16-bit fractions of 1.",
			packHalves(func(v value) value { return normalize(v, v.Like(k(math.MaxInt16)), true) })),
		VOP2.row(46, "v_cvt_pknorm_u16_f32", pack, "Packs a and b as unsigned 16-bit fractions of 1.",
			packHalves(func(v value) value { return normalize(v, v.Like(k(math.MaxUint16)), false) })),
		VOP2.row(47, "v_cvt_pkrtz_f16_f32", pack, "Packs a and b as halves, rounded toward zero.",
			packHalves(func(v value) value { return v.ToHalf(prim.TowardZero | prim.FlushIn) })),
		VOP2.row(48, "v_cvt_pk_u16_u32", "b32 = b32 b32", "Packs a and b as unsigned 16-bit integers. It saturates.",
			packHalves(func(v value) value { return v.MinU(k(math.MaxUint16)) })),
		VOP2.row(49, "v_cvt_pk_i16_i32", "b32 = b32 b32", "Packs a and b as signed 16-bit integers. It saturates.",
			packHalves(func(v value) value { return v.ClampS(k(math.MinInt16), k(math.MaxInt16)) })),
		VOP3.row(350, "v_cvt_pk_u8_f32", "b32 = f32 b32 b32", byteHelp+"c.", packByte),
	}
	for n := range 4 {
		rows = append(rows, VOP1.row(17+uint32(n), fmt.Sprint("v_cvt_f32_ubyte", n), "f32 = b32", fmt.Sprintf("Converts byte %d of a, unsigned.", n),
			func(x *scope) value { return x.a.Bits(8*n, 8).FromInt(prim.U32, prim.Nearest) }))
	}
	return rows
}

func fromInteger(convert func(value, prim.Type, prim.FloatMode) value, to prim.Type) meaning {
	return func(x *scope) value { return convert(x.a, to, x.floatMode(to)) }
}

func resize(to prim.Type) meaning {
	return func(x *scope) value { return x.a.FResize(x.floatMode(to)&^prim.FlushIn | x.inputMode(x.a)) }
}

func saturateNaN(v value) value { return v.IsNaN().Select(infinity(v).Or(sign(v)), v).ToInt() }

// roundHalfUp avoids the sum a + 0.5, which would round.
func roundHalfUp(x *scope) value {
	floor := integral(prim.Down)(x)
	up := x.a.Like(f(0.5)).FLe(fract(x), prim.FlushIn)
	return saturateNaN(floor).Add(up.Widen(prim.U32))
}

// normalize maps [0, 1], or [-1, 1] if signed, to the nearest integer up to limit. NaN gives 0.
// The product is exact as a double.
func normalize(v, limit value, signed bool) value {
	scaled := v.FResize(prim.Flush).FMul(limit.FromUint(prim.U64, prim.Nearest), prim.Flush).FRound(prim.Nearest | prim.FlushIn)
	if signed {
		return scaled.ToInt().ClampS(limit.Neg(), limit)
	}
	return scaled.ToUint().MinU(limit)
}

func packHalves(convert func(value) value) meaning {
	return func(x *scope) value { return convert(x.a).Bits(0, 16).Or(convert(x.b).Shl(k(16))) }
}

func packByte(x *scope) value {
	shift := x.b.Shl(k(3))
	converted := x.a.FRound(x.modeOf(x.a)).ToUint().MinU(k(math.MaxUint8))
	return x.c.AndNot(x.u32(0xff).Shl(shift)).Or(converted.Shl(shift))
}
