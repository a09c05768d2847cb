package conformance

import (
	"fmt"
	"math"
	"math/bits"
)

type word interface{ uint32 | uint64 }

func widthOf[T integer]() int { return choose(T(1)<<31<<1 == 0, 32, 64) }

func nonzero[T integer](result T) (T, bool) { return result, result != 0 }

func fitted(sum int64) (int32, bool) { return int32(sum), sum != int64(int32(sum)) }

func carried(sum int64) (uint32, bool) { return uint32(sum), sum>>32 != 0 }

func bit[T ~bool](set T) int64 { return choose[int64](bool(set), 1, 0) }

func scalarModels() models {
	rows := models{
		"s_add_u32":     func(a, b uint32) (uint32, bool) { return carried(int64(a) + int64(b)) },
		"s_sub_u32":     func(a, b uint32) (uint32, bool) { return carried(int64(a) - int64(b)) },
		"s_addc_u32":    func(a, b uint32, c scc) (uint32, bool) { return carried(int64(a) + int64(b) + bit(c)) },
		"s_subb_u32":    func(a, b uint32, c scc) (uint32, bool) { return carried(int64(a) - int64(b) - bit(c)) },
		"s_add_i32":     func(a, b int32) (int32, bool) { return fitted(int64(a) + int64(b)) },
		"s_sub_i32":     func(a, b int32) (int32, bool) { return fitted(int64(a) - int64(b)) },
		"s_min_i32":     func(a, b int32) (int32, bool) { return min(a, b), a < b },
		"s_min_u32":     func(a, b uint32) (uint32, bool) { return min(a, b), a < b },
		"s_max_i32":     func(a, b int32) (int32, bool) { return max(a, b), a > b },
		"s_max_u32":     func(a, b uint32) (uint32, bool) { return max(a, b), a > b },
		"s_ashr_i32":    func(a int32, n uint32) (int32, bool) { return nonzero(a >> (n % 32)) },
		"s_ashr_i64":    func(a int64, n uint32) (int64, bool) { return nonzero(a >> (n % 64)) },
		"s_mul_i32":     func(a, b int32) int32 { return a * b },
		"s_bfe_u32":     scalarField[uint32],
		"s_bfe_i32":     scalarField[int32],
		"s_bfe_u64":     scalarField[uint64],
		"s_bfe_i64":     scalarField[int64],
		"s_absdiff_i32": func(a, b int32) (int32, bool) { return nonzero(choose(a-b < 0, b-a, a-b)) },
		"s_abs_i32":     func(a int32) (int32, bool) { return nonzero(choose(a < 0, -a, a)) },

		"s_movk_i32":  func(k int32) int32 { return k },
		"s_cmovk_i32": func(k uint32, d old32, c scc) uint32 { return choose(bool(c), k, uint32(d)) },
		"s_addk_i32":  func(k int32, d old32) (int32, bool) { return fitted(int64(int32(d)) + int64(k)) },
		"s_mulk_i32":  func(k int32, d old32) int32 { return int32(d) * k },

		"s_brev_b32":      bits.Reverse32,
		"s_brev_b64":      bits.Reverse64,
		"s_flbit_i32":     func(a uint32) int { return fromTop(a, a>>31 == 0) },
		"s_flbit_i32_i64": func(a uint64) int { return fromTop(a, a>>63 == 0) },
		"s_sext_i32_i8":   func(a uint32) int32 { return int32(int8(a)) },
		"s_sext_i32_i16":  func(a uint32) int32 { return int32(int16(a)) },
	}
	addBitModels[uint32, old32](rows)
	addBitModels[uint64, old64](rows)
	for _, stem := range []string{"s_cmp_", "s_cmpk_"} {
		addOrderModels[int32](rows, stem+"%s_i32", "lg")
		addOrderModels[uint32](rows, stem+"%s_u32", "lg")
	}
	return rows
}

func logic[T word]() map[string]func(a, b T) T {
	return map[string]func(a, b T) T{
		"and":   func(a, b T) T { return a & b },
		"or":    func(a, b T) T { return a | b },
		"xor":   func(a, b T) T { return a ^ b },
		"andn2": func(a, b T) T { return a &^ b },
		"orn2":  func(a, b T) T { return a | ^b },
		"nand":  func(a, b T) T { return ^(a & b) },
		"nor":   func(a, b T) T { return ^(a | b) },
		"xnor":  func(a, b T) T { return ^(a ^ b) },
	}
}

// addBitModels adds what exists in both widths.
func addBitModels[T word, Old old32 | old64](rows models) {
	width := uint32(widthOf[T]())
	add := func(stem string, function any) { rows[fmt.Sprintf("s_%s_b%d", stem, width)] = function }
	for name, op := range logic[T]() {
		add(name, func(a, b T) (T, bool) { return nonzero(op(a, b)) })
	}
	add("cselect", func(a, b T, c scc) T { return choose(bool(c), a, b) })
	add("lshl", func(a T, n uint32) (T, bool) { return nonzero(a << (n % width)) })
	add("lshr", func(a T, n uint32) (T, bool) { return nonzero(a >> (n % width)) })
	add("bfm", func(size, offset uint32) T { return (T(1)<<(size%width) - 1) << (offset % width) })
	add("mov", func(a T) T { return a })
	add("cmov", func(a T, d Old, c scc) T { return choose(bool(c), a, T(d)) })
	add("not", func(a T) (T, bool) { return nonzero(^a) })
	add("wqm", func(a T) (T, bool) { return nonzero(byQuad(a, func(quad int) T { return 15 << (4 * quad) })) })
	add("quadmask", func(a T) (T, bool) { return nonzero(byQuad(a, func(quad int) T { return 1 << quad })) })
	add("bcnt0_i32", func(a T) (int, bool) { return nonzero(bits.OnesCount64(uint64(^a))) })
	add("bcnt1_i32", func(a T) (int, bool) { return nonzero(bits.OnesCount64(uint64(a))) })
	add("ff0_i32", func(a T) int { return fromBottom(^a) })
	add("ff1_i32", fromBottom[T])
	add("flbit_i32", func(a T) int { return fromTop(a, true) })
	add("bitset0", func(n uint32, d Old) T { return T(d) &^ (1 << (n % width)) })
	add("bitset1", func(n uint32, d Old) T { return T(d) | 1<<(n%width) })
	add("bitcmp0", func(a T, n uint32) bool { return a&(1<<(n%width)) == 0 })
	add("bitcmp1", func(a T, n uint32) bool { return a&(1<<(n%width)) != 0 })
}

func addOrderModels[T integer](rows models, name, unequal string) {
	for relation, holds := range map[string]func(a, b T) bool{
		"eq": func(a, b T) bool { return a == b }, unequal: func(a, b T) bool { return a != b },
		"lt": func(a, b T) bool { return a < b }, "le": func(a, b T) bool { return a <= b },
		"gt": func(a, b T) bool { return a > b }, "ge": func(a, b T) bool { return a >= b },
	} {
		rows[fmt.Sprintf(name, relation)] = holds
	}
}

func byQuad[T word](a T, mark func(quad int) T) (result T) {
	for quad := range widthOf[T]() / 4 {
		if a>>(4*quad)&15 != 0 {
			result |= mark(quad)
		}
	}
	return result
}

func fromBottom[T word](a T) int { return choose(a == 0, -1, bits.TrailingZeros64(uint64(a))) }

// fromTop counts the bits above the first that is set, or clear.
func fromTop[T word](a T, set bool) int {
	for n := range widthOf[T]() {
		if a>>(widthOf[T]()-1-n)&1 != 0 == set {
			return n
		}
	}
	return -1
}

func extract[T integer](a T, offset, length int) T {
	switch width := widthOf[T](); {
	case length == 0:
		return 0
	case offset+length < width:
		return a << (width - offset - length) >> (width - length)
	}
	return a >> offset
}

func scalarField[T integer](a T, b bitRange) (T, bool) {
	return nonzero(extract(a, int(b&63)%widthOf[T](), int(b>>16&0x7f)))
}

func saveExecCases() (cases []*Case) {
	masks := []uint64{0, math.MaxUint64, 0x00ff00ff_0000ffff, 0x0f0f0f0f_0f0f0f0f, 1 << 63}
	for _, name := range sortedKeys(logic[uint64]()) {
		for _, saved := range []string{"s[4:5]", "s[2:3]"} {
			var source, before, after, flag []Value
			for _, a := range masks {
				for _, exec := range masks {
					result := logic[uint64]()[name](a, exec)
					source, before = append(source, exactly(a)), append(before, exactly(exec))
					after, flag = append(after, exactly(result)), append(flag, exactly(bit(result != 0)))
				}
			}
			cases = append(cases, one("s_"+name+"_saveexec_b64 "+saved+", s[2:3]", "", "").inGroups(len(source), 1).
				given("s[2:3]", source...).given("exec", before...).wanting(saved, before...).wanting("exec", after...).wanting("scc", flag...))
		}
	}
	return cases
}
