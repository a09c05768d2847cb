package conformance

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
	"github.com/gpuweb/gpuweb/emu/internal/verify/conformance/ieee"
)

// The number formats.
const (
	unorm = iota
	snorm
	uscaled
	sscaled
	unsignedInt
	signedInt
	snormOpenGL
	floating
	_
	srgb
	biasedNorm
	biasedNormOpenGL
	biasedInt
	biasedScaled
)

// texelFormat is how a typed buffer or an image holds an element.
type texelFormat struct{ data, number, selects uint32 }

// componentWidths lists each data format's components from the lowest bit.
var componentWidths = map[uint32][]int{
	1: {8}, 2: {16}, 3: {8, 8}, 4: {32}, 5: {16, 16}, 6: {11, 11, 10}, 7: {10, 11, 11}, 8: {2, 10, 10, 10}, 9: {10, 10, 10, 2},
	10: {8, 8, 8, 8}, 11: {32, 32}, 12: {16, 16, 16, 16}, 13: {32, 32, 32}, 14: {32, 32, 32, 32},
	16: {5, 6, 5}, 17: {5, 5, 5, 1}, 18: {1, 5, 5, 5}, 19: {4, 4, 4, 4}, 20: {24, 8}, 21: {8, 24}, 57: {4, 4}, 58: {5, 5, 6},
}

func (f texelFormat) widths() []int { return componentWidths[f.data] }

func (f texelFormat) bytes() (n int) {
	for _, width := range f.widths() {
		n += width
	}
	return n / 8
}

// exists leaves out what the hardware has no use for: floats of other sizes, 32-bit fractions, one-bit signs.
func (f texelFormat) exists() bool {
	switch widths := f.widths(); {
	case widths == nil || f.number == floating+1:
		return false
	case f.number == floating:
		return widths[0] == 16 || widths[0] == 32 || f.data == 6 || f.data == 7
	case f.number == srgb:
		return slices.Max(widths) == 8
	case f.number == unsignedInt || f.number == signedInt:
		return true
	default:
		return widths[0] != 32 && (slices.Min(widths) > 1 || f.number == unorm)
	}
}

func (f texelFormat) isWritable() bool {
	return slices.Contains([]uint32{unorm, snorm, unsignedInt, signedInt, floating}, f.number)
}

func (f texelFormat) isInteger() bool {
	return f.number == unsignedInt || f.number == signedInt || f.number == biasedInt
}

func (f texelFormat) register(x float64) Value {
	if f.isInteger() {
		return exactly(int64(x))
	}
	return floatValue(x)
}

// smallFloat is the format of a float component. Those of 10 and 11 bits lack the sign.
func smallFloat(width int) ieee.Format {
	return choose(width == 32, ieee.Single(), ieee.Format{Fraction: min(width-5, 10), Exponent: 5})
}

func (f texelFormat) component(i int, bits uint64, width int) float64 {
	top, signed := math.Exp2(float64(width))-1, float64(extend(bits, width))
	if f.number >= biasedNorm {
		signed = float64(bits) - (top+1)/2
	}
	switch c := float64(bits) / top; f.number {
	case unorm:
		return c
	case srgb:
		return choose(i == 3, c, choose(c <= 0.04045, c/12.92, math.Pow((c+0.055)/1.055, 2.4)))
	case snorm, biasedNorm:
		return max(signed/((top-1)/2), -1)
	case snormOpenGL, biasedNormOpenGL:
		return (2*signed + 1) / top
	case floating:
		return smallFloat(width).Number(bits)
	case uscaled, unsignedInt:
		return float64(bits)
	}
	return signed
}

// decode reads an element. No component crosses a dword.
func (f texelFormat) decode(element cells) [4]float64 {
	colour, start := [4]float64{3: 1}, 0
	for i, width := range f.widths() {
		colour[i] = f.component(i, extract(element.get(start/32*4, min(f.bytes(), 4)), start%32, width), width)
		start += width
	}
	return colour
}

func (f texelFormat) route(colour [4]float64) (routed [4]float64) {
	for i := range routed {
		routed[i] = append([]float64{0, 1, 0, 0}, colour[:]...)[cmp.Or(f.selects, identitySelects)>>(3*i)&7]
	}
	return routed
}

// storable draws a register for a component, and gives the bits that storing it must leave. Floats
// are ones that fit, as their rounding is unsettled.
func (f texelFormat) storable(r *rand.Rand, fractions domain, width int) (register, bits uint64) {
	top := int64(1)<<width - 1
	switch fraction, whole := f32(fractions.pick(r)), integers(32).pick(r); f.number {
	case unorm:
		return uint64(fraction), uint64(scaled(fraction, 0, float64(top)))
	case snorm:
		return uint64(fraction), uint64(scaled(fraction, -float64(top/2), float64(top/2)) & top)
	case unsignedInt:
		return whole, min(whole, uint64(top))
	case signedInt:
		return whole, uint64(middle(extend(whole, 32), ^(top/2), top/2) & top)
	}
	if bits = r.Uint64() & uint64(top); smallFloat(width).IsNaN(bits) {
		bits = smallFloat(width).Infinity()
	}
	return floatValue(smallFloat(width).Number(bits)).Bits, bits
}

// loadTexels wants the components in mask, in consecutive registers.
func (w *wave) loadTexels(f texelFormat, mask uint32, find func(lane int) spot) *Case {
	for at := 0; at < len(w.memory); at += 40 { // the ends of each range are worth trying
		w.memory.put(at, 8, []uint64{0, math.MaxUint64, 0x8000_8080_8000_8080, 0x7fff_7f7f_7fff_7f7f}[w.random.IntN(4)])
	}
	w.holding(w.memory).watch(loadedVGPR, 5)
	for lane := range prim.EachLane(w.exec) {
		s, colour, vgpr := find(lane), [4]float64{}, loadedVGPR
		if s.inside {
			colour = f.decode(w.memory[s.at:])
		}
		for i, x := range f.route(colour) {
			if mask>>i&1 != 0 {
				// Out of range, sources differ on whether a constant 1 survives.
				isConstant := f.route(f.decode(make(cells, 16)))[i] != 0
				w.rows[vgpr][lane] = choose(!s.inside && isConstant, unspecified(), f.register(x))
				vgpr++
			}
		}
	}
	return w.Case
}

// storeTexels stores the components in mask from consecutive registers, and 0 for the others.
func (w *wave) storeTexels(f texelFormat, mask uint32, find func(lane int) spot) *Case {
	var raw [prim.Lanes][4]uint64
	vgpr, start, fractions := dataVGPR, 0, floats(ieee.Single())
	for i, width := range f.widths() {
		if mask>>i&1 != 0 {
			w.fill(vgpr, 4, func(lane int) uint64 {
				register, bits := f.storable(w.random, fractions, width)
				raw[lane][start/32] |= bits << (start % 32)
				return register
			})
			vgpr++
		}
		start += width
	}
	for lane := range prim.EachLane(w.exec) {
		for at, s := 0, find(lane); at < f.bytes(); at += 4 {
			w.store(spot{s.at + at, s.inside}, min(f.bytes(), 4), raw[lane][at/4])
		}
	}
	return w.Case
}

func formatCases() (cases []*Case) {
	n := 0
	for data := range uint32(15) {
		for number := range uint32(8) {
			if f := (texelFormat{data: data, number: number}); f.exists() {
				n++
				cases = slices.Concat(cases, typedAccesses("buffer", f, n), typedAccesses("tbuffer", f, n+1))
			}
		}
	}
	bgra := buffer{records: 16, texelFormat: texelFormat{data: 10, number: unsignedInt, selects: 6 | 5<<3 | 4<<6 | 7<<9}}
	swapped := bufferExample("buffer_store_format_xyzw v[1:4], off, s[0:3], 0", bgra, "v1=1 v2=2 v3=3 v4=4", "")
	swapped.WantMemory = append([]byte{3, 2, 1, 4}, swapped.Memory[4:]...)
	return append(cases, swapped)
}

// typedAccesses varies what else it can with n. A typed instruction ignores the descriptor's format and selects.
func typedAccesses(family string, f texelFormat, n int) []*Case {
	a, shuffled := addressings()[1+n%3], f
	shuffled.selects = []uint32{identitySelects, 6 | 5<<3 | 4<<6 | 7<<9, 7 | 0<<3 | 1<<6 | 4<<9}[n/4%3]
	start := func(verb string, components, vgpr int) (*wave, func(int) spot) {
		w, find := a.start(fmt.Sprintf("%s_%s_format_%s %s", family, verb, "xyzw"[:components], vgprRange(vgpr, 4*components)), "")
		return w, func(lane int) spot { return find(lane, 0) }
	}
	if a.texelFormat = shuffled; family == "tbuffer" {
		a.format, a.data, a.number = fmt.Sprint(" format:", f.data|f.number<<4), 1, unorm
		shuffled = f
	}
	w, find := start("load", 4, loadedVGPR)
	part, findPart := start("load", 1+n%3, loadedVGPR)
	cases := []*Case{w.loadTexels(shuffled, 15, find), part.loadTexels(shuffled, 1<<(1+n%3)-1, findPart)}
	if f.isWritable() {
		a.selects = choose(family == "buffer", identitySelects, a.selects)
		w, find := start("store", choose(n%3 == 0, 4, len(f.widths())), dataVGPR)
		cases = append(cases, w.storeTexels(f, 15, find))
	}
	return cases
}
