package simd

import "github.com/gpuweb/gpuweb/emu/internal/prim"

// A half's exponent and fraction, moved up by halfShift, are those of a float that is too small by rebias.
const (
	halfShift    = 13
	rebias       = (127 - 15) << 23
	halfInfinity = 0x7c00
	leastNormal  = 0x0400
	// The last place of 0.5 is that of a denormal half, so adding it rounds a small number to one.
	oneHalf = 0x3f000000
)

func (s *stageCode) isBelow(v code, limit uint32) code {
	return vectorOps[prim.LtS][0].of(v, s.splat32(limit))
}

func (s *stageCode) fromHalf(x code) vector {
	size := s.let(v128, vAnd.of(x, s.splat32(0x7fff)))
	moved := s.let(v128, vShl.of(size, const32(halfShift)))
	denormal := floatOps[prim.FSub][0].of(vOr.of(size, s.splat32(oneHalf)), s.splat32(oneHalf))
	special := vOr.of(moved, s.blend(s.isBelow(size, halfInfinity+1), s.splat32(0x7f800000), s.splat32(0x7fc00000)))
	number := s.blend(s.isBelow(size, leastNormal), denormal, vAdd.of(moved, s.splat32(rebias)))
	sign := vShl.of(vAnd.of(x, s.splat32(0x8000)), const32(16))
	v := s.single(vOr.of(sign, s.blend(s.isBelow(size, halfInfinity), number, special)))
	v.flushed = true
	return v
}

// toHalf rounds to nearest.
func (s *stageCode) toHalf(x code) vector {
	size := s.let(v128, vAnd.of(x, s.splat32(1<<31-1)))
	kept := s.let(v128, vShr.of(size, const32(halfShift)))
	rounded := vAdd.of(vAdd.of(size, vAnd.of(kept, s.splat32(1))), s.splat32(1<<32+1<<(halfShift-1)-1-rebias))
	normal := vMinU.of(vShr.of(rounded, const32(halfShift)), s.splat32(halfInfinity))
	denormal := vSub.of(floatOps[prim.FAdd][0].of(size, s.splat32(oneHalf)), s.splat32(oneHalf))
	number := s.blend(s.isBelow(size, leastNormal<<halfShift+rebias), denormal, normal)
	nan := vOr.of(vAnd.of(kept, s.splat32(leastNormal-1)), s.splat32(halfInfinity|leastNormal>>1))
	sign := vAnd.of(vShr.of(x, const32(16)), s.splat32(0x8000))
	return s.single(vOr.of(sign, s.blend(s.isBelow(size, 0x7f800001), number, nan)))
}
