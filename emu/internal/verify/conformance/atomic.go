package conformance

import (
	"encoding/binary"
	"math/rand/v2"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/verify/conformance/ieee"
)

// atomic is one operation with its names in the DS family, where * stands for the variant, and in the
// buffer and image families.
type atomic struct {
	shared, global string
	operands       int
	apply          func(old, a, b uint64) uint64
}

func atomics(size int) []atomic {
	signed := func(v uint64) int64 { return int64(v << (64 - 8*size)) }
	float := floatOfSize(size).Number
	return []atomic{
		{"add*_u", "add", 1, func(old, a, _ uint64) uint64 { return old + a }},
		{"sub*_u", "sub", 1, func(old, a, _ uint64) uint64 { return old - a }},
		{"rsub*_u", "rsub", 1, func(old, a, _ uint64) uint64 { return a - old }},
		{"inc*_u", "inc", 1, func(old, a, _ uint64) uint64 { return choose(a > old, old+1, 0) }},
		{"dec*_u", "dec", 1, func(old, a, _ uint64) uint64 { return choose(a >= old && old != 0, old-1, a) }},
		{"min*_i", "smin", 1, func(old, a, _ uint64) uint64 { return choose(signed(a) < signed(old), a, old) }},
		{"max*_i", "smax", 1, func(old, a, _ uint64) uint64 { return choose(signed(a) > signed(old), a, old) }},
		{"min*_u", "umin", 1, func(old, a, _ uint64) uint64 { return min(old, a) }},
		{"max*_u", "umax", 1, func(old, a, _ uint64) uint64 { return max(old, a) }},
		{"and*_b", "and", 1, func(old, a, _ uint64) uint64 { return old & a }},
		{"or*_b", "or", 1, func(old, a, _ uint64) uint64 { return old | a }},
		{"xor*_b", "xor", 1, func(old, a, _ uint64) uint64 { return old ^ a }},
		{"min*_f", "fmin", 1, func(old, a, _ uint64) uint64 { return choose(float(a) < float(old), a, old) }},
		{"max*_f", "fmax", 1, func(old, a, _ uint64) uint64 { return choose(float(a) > float(old), a, old) }},
		{"", "swap", 1, func(_, a, _ uint64) uint64 { return a }},
		{"mskor*_b", "", 2, func(old, a, b uint64) uint64 { return old&^a | b }},
		{"cmpst*_b", "", 2, func(old, a, b uint64) uint64 { return choose(old == a, b, old) }},
		{"cmpst*_f", "", 2, func(old, a, b uint64) uint64 { return choose(float(old) == float(a), b, old) }},
		{"", "cmpswap", 2, func(old, a, b uint64) uint64 { return choose(old == b, a, old) }},
		{"", "fcmpswap", 2, func(old, a, b uint64) uint64 { return choose(float(old) == float(b), a, old) }},
	}
}

func floatOfSize(size int) ieee.Format { return choose(size == 8, ieee.Double(), ieee.Single()) }

// value draws from so few that operands often equal what memory holds. Floats are normal numbers,
// as no source says how SI treats the others.
func (a atomic) value(r *rand.Rand, size int) uint64 {
	if strings.HasSuffix(a.shared, "_f") || strings.HasPrefix(a.global, "f") {
		return floatOfSize(size).Pattern(float64(r.IntN(6))-2.7, ieee.Mode{})
	}
	top := uint64(1) << (8*size - 1)
	return []uint64{0, 1, 5, top - 1, top, top<<1 - 1, top>>1 | 5, r.Uint64() & (top<<1 - 1)}[r.IntN(8)]
}

func (a atomic) memory(r *rand.Rand, size, bytes int) cells {
	memory := make(cells, bytes)
	for at := 0; at < bytes; at += size {
		memory.put(at, size, a.value(r, size))
	}
	return memory
}

// cells is the memory of a model.
type cells []byte

func (m cells) get(at, size int) uint64 {
	var bytes [8]byte
	copy(bytes[:], m[at:at+size])
	return binary.LittleEndian.Uint64(bytes[:])
}

func (m cells) put(at, size int, bits uint64) {
	copy(m[at:at+size], binary.LittleEndian.AppendUint64(nil, bits))
}

func extend(bits uint64, width int) int64 { return int64(bits<<(64-width)) >> (64 - width) }
