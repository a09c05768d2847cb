package conformance

import (
	"math/bits"
	"slices"
)

func i24(a uint32) int64  { return int64(int32(a<<8) >> 8) }
func u24(a uint32) uint64 { return uint64(a & 0xffffff) }

func middle[T integer](a, b, c T) T { return slices.Sorted(slices.Values([]T{a, b, c}))[1] }

func integerModels() models {
	return models{
		"v_mov_b32":     func(a uint32) uint32 { return a },
		"v_not_b32":     func(a uint32) uint32 { return ^a },
		"v_bfrev_b32":   bits.Reverse32,
		"v_ffbh_u32":    func(a uint32) int { return fromTop(a, true) },
		"v_ffbh_i32":    func(a uint32) int { return fromTop(a, a>>31 == 0) },
		"v_ffbl_b32":    fromBottom[uint32],
		"v_cndmask_b32": func(a, b uint32, set bool) uint32 { return choose(set, b, a) },

		"v_mul_i32_i24":    func(a, b uint32) int64 { return i24(a) * i24(b) },
		"v_mul_hi_i32_i24": func(a, b uint32) int64 { return i24(a) * i24(b) >> 32 },
		"v_mul_u32_u24":    func(a, b uint32) uint64 { return u24(a) * u24(b) },
		"v_mul_hi_u32_u24": func(a, b uint32) uint64 { return u24(a) * u24(b) >> 32 },
		"v_mad_i32_i24":    func(a, b, c uint32) int64 { return i24(a)*i24(b) + int64(c) },
		"v_mad_u32_u24":    func(a, b, c uint32) uint64 { return u24(a)*u24(b) + uint64(c) },
		"v_mul_lo_u32":     func(a, b uint32) uint32 { return a * b },
		"v_mul_lo_i32":     func(a, b int32) int32 { return a * b },
		"v_mul_hi_u32":     func(a, b uint32) uint64 { return uint64(a) * uint64(b) >> 32 },
		"v_mul_hi_i32":     func(a, b int32) int64 { return int64(a) * int64(b) >> 32 },

		"v_min_i32":  func(a, b int32) int32 { return min(a, b) },
		"v_max_i32":  func(a, b int32) int32 { return max(a, b) },
		"v_min_u32":  func(a, b uint32) uint32 { return min(a, b) },
		"v_max_u32":  func(a, b uint32) uint32 { return max(a, b) },
		"v_min3_i32": func(a, b, c int32) int32 { return min(a, b, c) },
		"v_max3_i32": func(a, b, c int32) int32 { return max(a, b, c) },
		"v_min3_u32": func(a, b, c uint32) uint32 { return min(a, b, c) },
		"v_max3_u32": func(a, b, c uint32) uint32 { return max(a, b, c) },
		"v_med3_i32": middle[int32],
		"v_med3_u32": middle[uint32],

		"v_lshr_b32":      func(a, n uint32) uint32 { return a >> (n % 32) },
		"v_lshrrev_b32":   func(n, a uint32) uint32 { return a >> (n % 32) },
		"v_ashr_i32":      func(a int32, n uint32) int32 { return a >> (n % 32) },
		"v_ashrrev_i32":   func(n uint32, a int32) int32 { return a >> (n % 32) },
		"v_lshl_b32":      func(a, n uint32) uint32 { return a << (n % 32) },
		"v_lshlrev_b32":   func(n, a uint32) uint32 { return a << (n % 32) },
		"v_lshl_b64":      func(a uint64, n uint32) uint64 { return a << (n % 64) },
		"v_lshr_b64":      func(a uint64, n uint32) uint64 { return a >> (n % 64) },
		"v_ashr_i64":      func(a int64, n uint32) int64 { return a >> (n % 64) },
		"v_alignbit_b32":  func(a, b, n uint32) uint64 { return (uint64(a)<<32 | uint64(b)) >> (n % 32) },
		"v_alignbyte_b32": func(a, b, n uint32) uint64 { return (uint64(a)<<32 | uint64(b)) >> (n % 4 * 8) },

		"v_and_b32":      logic[uint32]()["and"],
		"v_or_b32":       logic[uint32]()["or"],
		"v_xor_b32":      logic[uint32]()["xor"],
		"v_bfm_b32":      func(size, offset uint32) uint32 { return (1<<(size%32) - 1) << (offset % 32) },
		"v_bfi_b32":      func(a, b, c uint32) uint32 { return a&b | ^a&c },
		"v_bfe_u32":      func(a, offset, size uint32) uint32 { return extract(a, int(offset%32), int(size%32)) },
		"v_bfe_i32":      func(a int32, offset, size uint32) int32 { return extract(a, int(offset%32), int(size%32)) },
		"v_bcnt_u32_b32": func(a, b uint32) uint32 { return uint32(bits.OnesCount32(a)) + b },

		"v_mbcnt_lo_u32_b32": func(a, b uint32, lane laneID) uint32 { return countBelow(uint64(a), lane) + b },
		"v_mbcnt_hi_u32_b32": func(a, b uint32, lane laneID) uint32 { return countBelow(uint64(a)<<32, lane) + b },

		"v_add_i32":     func(a, b uint32) (uint32, bool) { return carried(int64(a) + int64(b)) },
		"v_sub_i32":     func(a, b uint32) (uint32, bool) { return carried(int64(a) - int64(b)) },
		"v_subrev_i32":  func(a, b uint32) (uint32, bool) { return carried(int64(b) - int64(a)) },
		"v_addc_u32":    func(a, b uint32, c bool) (uint32, bool) { return carried(int64(a) + int64(b) + bit(c)) },
		"v_subb_u32":    func(a, b uint32, c bool) (uint32, bool) { return carried(int64(a) - int64(b) - bit(c)) },
		"v_subbrev_u32": func(a, b uint32, c bool) (uint32, bool) { return carried(int64(b) - int64(a) - bit(c)) },

		"v_lerp_u8":         averageBytes,
		"v_sad_u8":          func(a, b, c uint32) uint32 { return c + differences(a, b, 8, false) },
		"v_sad_hi_u8":       func(a, b, c uint32) uint32 { return c + differences(a, b, 8, false)<<16 },
		"v_sad_u16":         func(a, b, c uint32) uint32 { return c + differences(a, b, 16, false) },
		"v_sad_u32":         func(a, b, c uint32) uint32 { return c + differences(a, b, 32, false) },
		"v_msad_u8":         func(a, b, c uint32) uint32 { return c + differences(a, b, 8, true) },
		"v_mqsad_pk_u16_u8": fourDifferences,

		"v_cvt_pk_u16_u32": func(a, b uint32) uint32 { return min(a, 0xffff) | min(b, 0xffff)<<16 },
		"v_cvt_pk_i16_i32": func(a, b int32) int32 { return middle(a, -0x8000, 0x7fff)&0xffff | middle(b, -0x8000, 0x7fff)<<16 },
	}
}

func countBelow(mask uint64, lane laneID) uint32 {
	return uint32(bits.OnesCount64(mask & (1<<lane - 1)))
}

func averageBytes(a, b, c uint32) (result uint32) {
	for at := 0; at < 32; at += 8 {
		result |= (a>>at&0xff + b>>at&0xff + c>>at&1) / 2 << at
	}
	return result
}

func differences(a, b uint32, width int, skipZeros bool) (sum uint32) {
	for at := 0; at < 32; at += width {
		if x, y := extract(a, at, width), extract(b, at, width); y != 0 || !skipZeros {
			sum += choose(x > y, x-y, y-x)
		}
	}
	return sum
}

func fourDifferences(a uint64, b uint32, c uint64) (result uint64) {
	for i := range 4 {
		result |= uint64(uint16(differences(uint32(a>>(8*i)), b, 8, true))+uint16(c>>(16*i))) << (16 * i)
	}
	return result
}
