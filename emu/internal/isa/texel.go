package isa

import (
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// The number formats.
const (
	unorm k = iota
	snorm
	uscaled
	sscaled
	unsigned
	signed
	snormNoZero
	floating
)

// identitySelects sends components x, y, z and w to the registers in that order.
const identitySelects = 0xfac

// texelFormat converts between the elements of a typed buffer or an image and four registers.
// Its parts fold to constants where the format is known.
type texelFormat struct {
	x               *scope
	number, selects value
	widths, starts  [4]value // of the components, in bits; a missing one has width 0
	size            value    // in bytes; 0 for an invalid format
}

// componentWidths has, for each data format, a byte for each component's width, x lowest. Packed
// formats are named from the top bit down. Buffers have the first fifteen.
func componentWidths() []uint64 {
	return []uint64{
		1: 0x08, 2: 0x10, 3: 0x0808, 4: 0x20, 5: 0x1010,
		6: 0x0a0b0b, 7: 0x0b0b0a, 8: 0x0a0a0a02, 9: 0x020a0a0a,
		10: 0x08080808, 11: 0x2020, 12: 0x10101010, 13: 0x202020, 14: 0x20202020,
		16: 0x050605, 17: 0x01050505, 18: 0x05050501, 19: 0x04040404, 20: 0x0818, 21: 0x1808,
		57: 0x0404, 58: 0x060505, 63: 0,
	}
}

func (x *scope) texelFormat(widths, number, selects value) texelFormat {
	t, end := texelFormat{x: x, number: number, selects: selects}, x.u32(0)
	for i := range t.widths {
		t.widths[i], t.starts[i] = widths.Bits(8*i, 8), end
		end = end.Add(t.widths[i])
	}
	t.size = end.Shr(k(3))
	return t
}

// accessor finds size bytes of an element, from byte start, if enabled holds.
type accessor func(use prim.Use, start, size int, enabled value) value

// pieces visits each access that an element can need: a byte, 16 bits, or up to four dwords.
func (t texelFormat) pieces(use prim.Use, find accessor, visit func(access value, dword, size int)) {
	for _, piece := range []struct{ start, size int }{{0, 1}, {0, 2}, {0, 4}, {4, 4}, {8, 4}, {12, 4}} {
		needed := t.size.Eq(k(piece.size))
		if piece.size == 4 {
			needed = t.size.GeU(k(piece.start + 4))
		}
		if bit, known := needed.Constant(); !known || bit != 0 {
			visit(find(use, piece.start, piece.size, needed), piece.start/4, piece.size)
		}
	}
}

func (t texelFormat) zeros() [4]value {
	return [4]value{t.x.u32(0), t.x.u32(0), t.x.u32(0), t.x.u32(0)}
}

// load reads an element's raw dwords.
func (t texelFormat) load(find accessor) [4]value {
	raw := t.zeros()
	t.pieces(prim.Read, find, func(access value, dword, size int) { raw[dword] = raw[dword].Or(access.Load(0, size)) })
	return raw
}

// store writes an element's raw dwords.
func (t texelFormat) store(find accessor, raw [4]value) {
	t.pieces(prim.Write, find, func(access value, dword, size int) { access.Store(0, size, raw[dword]) })
}

func (t texelFormat) isSigned() value {
	return t.number.Eq(snorm).Or(t.number.Eq(sscaled)).Or(t.number.Eq(signed)).Or(t.number.Eq(snormNoZero))
}

// one is 1 as the registers hold it.
func (t texelFormat) one() value {
	return t.number.Eq(unsigned).Or(t.number.Eq(signed)).Select(k(1), f(1))
}

// largest is the greatest unsigned value of a component.
func (t texelFormat) largest(i int) value { return t.x.u32(1<<32 - 1).Shr(t.widths[i].Neg()) }

// byNumberFormat picks the entry for the number format.
func (t texelFormat) byNumberFormat(entries [8]value) value {
	chosen := entries[0]
	for n, entry := range entries {
		chosen = t.number.Eq(k(n)).Select(entry, chosen)
	}
	return chosen
}

// components converts raw dwords. What the format lacks is 0, or 1 for w.
func (t texelFormat) components(raw [4]value) [4]value {
	components := t.zeros()
	components[3] = t.one()
	for i := range components {
		components[i] = t.widths[i].Eq(k(0)).Select(components[i], t.decode(i, raw))
	}
	return components
}

// route applies the selects: 0 and 1 are those constants, and 4 to 7 the components.
func (t texelFormat) route(components [4]value) (registers [4]value) {
	for i := range registers {
		choice := t.selects.Bits(3*i, 3)
		registers[i] = choice.Eq(k(1)).Select(t.one(), k(0))
		for c, component := range components {
			registers[i] = choice.Eq(k(4+c)).Select(component, registers[i])
		}
	}
	return registers
}

func (t texelFormat) decode(i int, raw [4]value) value {
	dword, width := raw[0], t.widths[i]
	for n := 1; n <= i; n++ {
		dword = t.starts[i].Shr(k(5)).Eq(k(n)).Select(raw[n], dword)
	}
	plain, extended := bitField(dword, t.starts[i], width, false), bitField(dword, t.starts[i], width, true)
	toFloat := func(v value) value { return v.FromUint(prim.U32, prim.Nearest) }
	whole, signedWhole := toFloat(plain), extended.FromInt(prim.U32, prim.Nearest)
	largest, largestSigned := t.largest(i), t.largest(i).Shr(k(1))
	return t.byNumberFormat([8]value{
		unorm:       whole.FDiv(toFloat(largest), prim.Flush),
		snorm:       extended.MaxS(largestSigned.Neg()).FromInt(prim.U32, prim.Nearest).FDiv(toFloat(largestSigned), prim.Flush),
		uscaled:     whole,
		sscaled:     signedWhole,
		unsigned:    plain,
		signed:      extended,
		snormNoZero: signedWhole.FAdd(signedWhole, prim.Flush).FAdd(f(1), prim.Flush).FDiv(toFloat(largest), prim.Flush),
		floating:    width.Eq(k(32)).Select(plain, plain.Shl(smallFloatShift(width)).FromHalf()),
	})
}

// smallFloatShift is how many of a half's low bits a float of 10 or 11 bits, which has no sign, lacks.
func smallFloatShift(width value) value { return width.Like(k(15)).Sub(width).MaxS(k(0)) }

// pack converts registers to raw dwords. Each component comes from the first register that a load
// would put it in, and is 0 if there is none.
func (t texelFormat) pack(registers []value) [4]value {
	raw := t.zeros()
	for c := range raw {
		component := t.x.u32(0)
		for i, register := range slices.Backward(registers) {
			component = t.selects.Bits(3*i, 3).Eq(k(4+c)).Select(register, component)
		}
		placed := t.widths[c].Eq(k(0)).Select(k(0), t.encode(c, component).And(t.largest(c))).Shl(t.starts[c])
		for n := 0; n <= c; n++ {
			raw[n] = raw[n].Or(t.starts[c].Shr(k(5)).Eq(k(n)).Select(placed, k(0)))
		}
	}
	return raw
}

// encode saturates what does not fit.
func (t texelFormat) encode(i int, v value) value {
	width, largest, largestSigned := t.widths[i], t.largest(i), t.largest(i).Shr(k(1))
	saturate := func(n value) value {
		return t.isSigned().Select(n.ClampS(largestSigned.Not(), largestSigned), n.MinU(largest))
	}
	unsignedHalf := v.LtS(k(0)).AndNot(v.IsNaN()).Select(k(0), v.ToHalf(prim.TowardZero|prim.FlushIn)).Shr(smallFloatShift(width))
	halfSteps := v.FMul(largest.FromUint(prim.U32, prim.Nearest), prim.Flush).FMul(f(0.5), prim.Flush)
	return t.byNumberFormat([8]value{
		unorm:       normalize(v, largest, false),
		snorm:       normalize(v, largestSigned, true),
		uscaled:     saturate(v.ToUint()),
		sscaled:     saturate(v.ToInt()),
		unsigned:    saturate(v),
		signed:      saturate(v),
		snormNoZero: saturate(halfSteps.FRound(prim.Down | prim.FlushIn).ToInt()),
		floating:    width.Eq(k(32)).Select(v, width.Eq(k(16)).Select(v.ToHalf(prim.FlushIn), unsignedHalf)),
	})
}
