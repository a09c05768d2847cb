package isa

import "github.com/gpuweb/gpuweb/emu/internal/prim"

// What lies beyond an image's edge. Each odd mode is the one before it, mirrored about 0.
const (
	clampWrap       = 0
	clampLastTexel  = 2
	clampHalfBorder = 4
	clampBorder     = 6
	clampMirrored   = 1
)

// The filters along z and between mip levels.
const (
	noFilter = iota
	pointFilter
	linearFilter
)

// The border colours.
const (
	transparentBlack = iota
	opaqueBlack
	opaqueWhite
	borderTable
)

// sampler is an S#, the four SGPRs that say how an image is filtered.
type sampler struct {
	clamps                  [3]uint32
	comparison, border      uint32
	normalized              bool
	minLOD, maxLOD, lodBias f
	magLinear, minLinear    bool
	zFilter, mipFilter      uint32
}

func (im *image) sampler() sampler {
	x, w := im.x, im.x.Descriptors.Sampler
	x.scalarIndex(x.reg(Sampler), 4)
	s := sampler{
		clamps:     [3]uint32{field(w[0], 0, 3), field(w[0], 3, 3), field(w[0], 6, 3)},
		comparison: field(w[0], 12, 3), normalized: field(w[0], 15, 1) == 0 && !x.inst.Flag(UNorm),
		minLOD: fixedLOD(w[1], 0), maxLOD: fixedLOD(w[1], 12), lodBias: f(int32(w[2]<<18)>>18) / 256,
		magLinear: field(w[2], 20, 1) != 0, minLinear: field(w[2], 22, 1) != 0,
		zFilter: field(w[2], 24, 2), mipFilter: field(w[2], 26, 2), border: field(w[3], 30, 2),
	}
	if forcesSRGB := field(w[0], 20, 1) != 0; forcesSRGB && im.number == unorm {
		im.number = srgb
	}
	if isInteger := im.number == unsigned || im.number == signed || im.number == biasedInteger; isInteger {
		s.magLinear, s.minLinear, s.zFilter, s.mipFilter = false, false, pointFilter, min(s.mipFilter, pointFilter)
	}
	if im.kind == imageCube {
		s.clamps = [3]uint32{clampLastTexel, clampLastTexel}
	}
	switch {
	case field(w[0], 9, 3) != 0 && field(w[2], 21, 1)+field(w[2], 23, 1) != 0:
		x.fail("anisotropic filtering is not supported")
	case field(w[0], 29, 2) != 0:
		x.fail("minimum and maximum filters are not supported")
	case im.kind == imageCube && field(w[0], 28, 1) == 0 && (s.magLinear || s.minLinear):
		x.fail("filtering across a cube's edges is not supported; set DISABLE_CUBE_WRAP (bit 28) in the sampler")
	}
	return s
}

// filter mixes the texels of one level that lie around the coordinates.
func (q *fetch) filter(level mipLevel) [4]value {
	x := q.x
	linear := q.lod.Eq(k(0)).Select(x.truth(q.magLinear), x.truth(q.minLinear))
	var along func(axis int, at [3]value) [4]value
	along = func(axis int, at [3]value) [4]value {
		if axis < 0 {
			return q.colour(level, at)
		}
		isLinear := linear
		if axis == 2 && q.zFilter != noFilter {
			isLinear = x.truth(q.zFilter == linearFilter)
		}
		t := q.taps(level, axis, isLinear)
		at[axis] = t.texels[0]
		near := along(axis-1, at)
		if bit, known := isLinear.Constant(); known && bit == 0 {
			return near
		}
		at[axis] = t.texels[1]
		return blend(near, along(axis-1, at), t.weight)
	}
	return along(q.dimensions()-1, [3]value{x.u32(0), x.u32(0), q.layer})
}

// blend leaves a as it is where the weight is 0, even beside an infinity. It keeps denormals, since the shares of
// two small texels may be denormal when their sum is not.
func blend(a, b [4]value, weight value) [4]value {
	rest := weight.Like(f(1)).FSub(weight, prim.Flush)
	for i := range a {
		mixed := a[i].FMul(rest, prim.Nearest).FAdd(b[i].FMul(weight, prim.Nearest), prim.Nearest)
		a[i] = weight.Eq(k(0)).Or(a[i].Eq(b[i])).Select(a[i], mixed)
	}
	return a
}

// taps are two neighbouring texels along an axis, and the second one's weight. A texel outside the
// image stands for the border.
type taps struct {
	texels [2]value
	weight value
}

func (q *fetch) taps(level mipLevel, axis int, linear value) taps {
	mode, size := q.clamps[axis], level.facts[axis]
	position := q.position(axis, size)
	if mode&^clampMirrored == clampHalfBorder {
		if mode&clampMirrored != 0 {
			position = magnitude(position)
		}
		// Only a linear filter reaches the border, and then halfway.
		position = position.ClampS(k(0), size.FromUint(prim.U32, prim.Nearest).Sub(linear.Not().Widen(prim.U32)))
	}
	position = linear.Select(position.FSub(f(0.5), prim.Flush), position)
	whole := position.FRound(prim.Down | prim.FlushIn)
	first := whole.ToInt()
	return taps{
		texels: [2]value{clampTexel(first, size, mode), clampTexel(first.Add(k(1)), size, mode)},
		weight: linear.Select(magnitude(position.FSub(whole, prim.Flush)), f(0)),
	}
}

// position is a coordinate in texels, with its offset. It is small enough for floats to count texels exactly.
func (q *fetch) position(axis int, size value) value {
	const far = 1 << 22
	at := q.at[axis]
	if q.normalized {
		if mode := q.clamps[axis]; mode&^clampMirrored == clampWrap {
			period := f(mode + 1)
			periods := at.FMul(1/period, prim.Flush).FRound(prim.TowardZero | prim.FlushIn)
			at = at.FSub(periods.FMul(period, prim.Flush), prim.Flush)
		}
		at = at.FMul(size.FromUint(prim.U32, prim.Nearest), prim.Flush)
	}
	at = at.IsNaN().Select(f(0), magnitude(at).MinS(f(far)).Or(sign(at)))
	return at.FAdd(q.offsets.SignedBits(8*axis, 6).FromInt(prim.U32, prim.Nearest), prim.Flush)
}

func clampTexel(i, size value, mode uint32) value {
	if mode&clampMirrored != 0 {
		i = i.MaxS(i.Not())
	}
	switch mode {
	case clampWrap:
		return modulo(i, size)
	case clampWrap | clampMirrored:
		period := size.Shl(k(1))
		i = modulo(i, period)
		return i.MinU(period.Add(i.Not()))
	case clampLastTexel, clampLastTexel | clampMirrored:
		return i.ClampS(k(0), size.Sub(k(1)))
	}
	return i
}

// modulo is exact for an i of less than 23 bits.
func modulo(i, n value) value {
	quotient := i.FromInt(prim.U32, prim.Nearest).FDiv(n.FromInt(prim.U32, prim.Nearest), prim.Flush)
	return i.Sub(quotient.FRound(prim.Down | prim.FlushIn).ToInt().Mul(n))
}

// colour is one texel or the border, or the outcome of comparing it, before the selects apply.
func (q *fetch) colour(level mipLevel, at [3]value) [4]value {
	colour := q.decode(level.texel(at), q.borderColour())
	if !q.reference.Valid() {
		return colour
	}
	reference, texel, passes := q.reference, colour[0], q.x.truth(q.comparison == 7)
	if q.number == unorm {
		reference = reference.ClampS(k(0), f(1))
	}
	// The function's bits stand for less, equal and greater; "not equal" holds for NaNs too.
	for bit, holds := range []value{reference.FLt(texel, prim.Flush), reference.FEq(texel, prim.Flush), texel.FLt(reference, prim.Flush)} {
		passes = passes.Or(holds.And(q.x.truth(q.comparison>>bit&1 != 0)))
	}
	outcome := passes.Or(reference.FUnordered(texel).And(q.x.truth(q.comparison == 5))).Select(f(1), f(0))
	return [4]value{outcome, outcome, outcome, outcome}
}

func (q *fetch) borderColour() [4]value {
	colour, one := q.format.zeros(), q.format.one()
	switch q.border {
	case opaqueBlack:
		colour[3] = one
	case opaqueWhite:
		colour = [4]value{one, one, one, one}
	case borderTable:
		for _, mode := range q.clamps[:q.dimensions()] {
			if mode >= clampHalfBorder {
				q.x.fail("border colours from a table are not supported; use transparent black, opaque black or white")
			}
		}
	}
	return colour
}
