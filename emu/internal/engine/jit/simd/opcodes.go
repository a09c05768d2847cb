package simd

import "github.com/gpuweb/gpuweb/emu/internal/prim"

// The scalar instructions, on 32 bits unless the name says otherwise.
const (
	opReturn, opDrop, opSelect          op = 0x0f, 0x1a, 0x1b
	load, load64, load8, load16         op = 0x28, 0x29, 0x2d, 0x2f
	store, store64, store8, store16     op = 0x36, 0x37, 0x3a, 0x3b
	isZero, equal, notEqual             op = 0x45, 0x46, 0x47
	less, below, above, notBelow        op = 0x48, 0x49, 0x4b, 0x4f
	leadingZeros, trailingZeros, popcnt op = 0x67, 0x68, 0x69
	add, sub, mul, and, or, xor         op = 0x6a, 0x6b, 0x6c, 0x71, 0x72, 0x73
	shl, sar, shr                       op = 0x74, 0x75, 0x76
	wrap, extendSigned, extend          op = 0xa7, 0xac, 0xad
)

// wide is the 64-bit form of a scalar comparison or of scalar arithmetic.
func (o op) wide() op {
	if o < leadingZeros {
		return o + 0x0b
	}
	return o + 0x12
}

func (o op) forType(t prim.Type) op {
	if t == prim.U64 {
		return o.wide()
	}
	return o
}

// The vector instructions, on four dwords unless the name says otherwise.
const (
	vLoad, vLoadSplat, vStore, vConst   op = 0xfd00, 0xfd09, 0xfd0b, 0xfd0c
	vShuffle, vSplat, vSplat64          op = 0xfd0d, 0xfd11, 0xfd12
	vExtract, vReplace                  op = 0xfd1b, 0xfd1c
	vExtract64, vReplace64              op = 0xfd1d, 0xfd1e
	vEqual, vEqual64                    op = 0xfd37, 0xfdd6
	vAnd, vAndNot, vOr, vXor            op = 0xfd4e, 0xfd4f, 0xfd50, 0xfd51
	vBitSelect, vAny, vSigns            op = 0xfd52, 0xfd53, 0xfda4
	vPopCount8, vAddPairs8, vAddPairs16 op = 0xfd62, 0xfd7d, 0xfd7f
	vShl, vSar, vShr, vSar64            op = 0xfdab, 0xfdac, 0xfdad, 0xfdcc
	vAdd, vSub, vAdd64, vMinU, vMaxU    op = 0xfdae, 0xfdb1, 0xfdce, 0xfdb7, 0xfdb9
	vMulLowS, vMulHighS                 op = 0xfddc, 0xfddd
	vMulLowU, vMulHighU                 op = 0xfdde, 0xfddf
	vMinS, vMaxS, vAllTrue, vLaneSelect op = 0xfdb6, 0xfdb8, 0xfda3, 0xfc0b
	vLoadOne, vLoadWiden16              op = 0xfd5c, 0xfd04
	vWiden8, vWiden16                   op = 0xfd89, 0xfda9
	vDemote, vPromote, vAbs64           op = 0xfd5e, 0xfd5f, 0xfdec
	vFloatNotEqual, vFloatNotEqual64    op = 0xfd42, 0xfd48
)

// byWidth holds an instruction for 32-bit lanes and one for 64-bit lanes; 0 where there is none.
type byWidth [2]op

func (b byWidth) forType(t prim.Type) op {
	if t == prim.U64 {
		return b[1]
	}
	return b[0]
}

var (
	scalarOps = map[prim.Op]op{
		prim.Add: add, prim.Sub: sub, prim.Mul: mul, prim.And: and, prim.Or: or, prim.Xor: xor,
		prim.Shl: shl, prim.Shr: shr, prim.Sar: sar, prim.Eq: equal, prim.LtU: below, prim.LtS: less,
		prim.PopCount: popcnt, prim.LeadingZeros: leadingZeros,
	}
	vectorOps = map[prim.Op]byWidth{
		prim.Add: {vAdd, vAdd64}, prim.Sub: {vSub, 0xfdd1}, prim.Mul: {0xfdb5, 0xfdd5},
		prim.And: {vAnd, vAnd}, prim.Or: {vOr, vOr}, prim.Xor: {vXor, vXor},
		prim.MinS: {vMinS}, prim.MinU: {vMinU}, prim.MaxS: {vMaxS}, prim.MaxU: {vMaxU},
		prim.Eq: {vEqual, vEqual64}, prim.LtS: {0xfd39, 0xfdd8},
	}
	// These take one count for all lanes.
	vectorShifts = map[prim.Op]byWidth{prim.Shl: {vShl, 0xfdcb}, prim.Sar: {vSar, vSar64}, prim.Shr: {vShr, 0xfdcd}}

	floatOps = map[prim.Op]byWidth{
		prim.FAdd: {0xfde4, 0xfdf0}, prim.FSub: {0xfde5, 0xfdf1}, prim.FMul: {0xfde6, 0xfdf2}, prim.FDiv: {0xfde7, 0xfdf3},
		prim.FMA:   {0xfc05, 0xfc07},
		prim.FSqrt: {0xfde3, 0xfdef}, prim.FEq: {0xfd41, 0xfd47}, prim.FLt: {0xfd43, 0xfd49}, prim.FLe: {0xfd45, 0xfd4b},
		prim.ToInt: {0xfdf8, 0xfdfc}, prim.ToUint: {0xfdf9, 0xfdfd}, prim.FromInt: {0xfdfa, 0xfdfe}, prim.FromUint: {0xfdfb, 0xfdff},
	}
	roundings = [...]byWidth{
		prim.Nearest: {0xfd6a, 0xfd94}, prim.Up: {0xfd67, 0xfd74}, prim.Down: {0xfd68, 0xfd75}, prim.TowardZero: {0xfd69, 0xfd7a},
	}
)
