package isa

import (
	"fmt"
	"math"
	"math/bits"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// The types of image.
const (
	image1D = 8 + iota
	image2D
	image3D
	imageCube
	image1DArray
	image2DArray
	image2DMultisampled
	image2DMultisampledArray
)

// The number formats that only images have. A biased one is a signed one with its top bit flipped.
const (
	srgb k = 9 + iota
	biasedNorm
	biasedNormNoZero
	biasedInteger
	biasedScaled
)

// linearTiling is the entry of the drivers' tiling table that means rows of texels, one after another.
const linearTiling = 8

// image is a T#, the eight SGPRs that describe an image. Meanings are specialised on its values.
type image struct {
	x                     *scope
	kind, tiling          uint32
	dataFormat, selects   uint32
	number                k
	size                  [3]uint32 // of level 0; 1 on the axes that the type lacks
	pitch, slices         uint32
	padded                bool // level 0 is padded to powers of two, as the others always are
	baseLevel, levelCount uint32
	baseLayer, layers     uint32
	minLOD                f

	// Set by layOut.
	format     texelFormat
	texelBytes uint32
	levels     [levelFields][]uint64 // from the base level on
}

// What is known of each mip level: its three sizes, then these, in bytes.
const (
	levelStart = 3 + iota
	levelRow
	levelSlice
	levelFields
)

func field(word uint32, offset, width int) uint32 { return word >> offset & (1<<width - 1) }

// fixedLOD reads a level of detail with 4 whole and 8 fractional bits.
func fixedLOD(word uint32, offset int) f { return f(field(word, offset, 12)) / 256 }

func (x *scope) image() *image {
	w := x.Descriptors.Image
	x.scalarIndex(x.reg(Resource), 8-4*int(x.inst.Get(R128)))
	im := &image{
		x: x, minLOD: fixedLOD(w[1], 8), dataFormat: field(w[1], 20, 6), number: k(field(w[1], 26, 4)),
		size:    [3]uint32{field(w[2], 0, 14) + 1, field(w[2], 14, 14) + 1, field(w[4], 0, 13) + 1},
		selects: field(w[3], 0, 12), baseLevel: field(w[3], 12, 4), tiling: field(w[3], 20, 5),
		padded: field(w[3], 25, 1) != 0, kind: field(w[3], 28, 4), pitch: field(w[4], 13, 14) + 1,
		levelCount: 1, layers: 1,
	}
	if last := field(w[3], 16, 4); last > im.baseLevel && im.kind < image2DMultisampled {
		im.levelCount += last - im.baseLevel
	}
	im.slices = 1
	if im.isLayered() {
		im.baseLayer, im.slices = field(w[5], 0, 13), im.size[2]
		im.layers += max(field(w[5], 13, 13), im.baseLayer) - im.baseLayer
	}
	if im.kind == imageCube {
		im.slices *= 6
	}
	for axis := im.dimensions(); axis < len(im.size); axis++ {
		im.size[axis] = 1
	}
	return im
}

// dimensions counts the axes that shrink with the mip level, and that filters work along.
func (im *image) dimensions() int {
	switch im.kind {
	case image1D, image1DArray:
		return 1
	case image3D:
		return 3
	}
	return 2
}

func (im *image) isLayered() bool { return im.kind >= imageCube && im.kind != image2DMultisampled }

// addressHasLayer reports whether a layer follows the coordinates. The da flag decides that, so an
// array can be read as its first layer, and a single image as an array.
func (im *image) addressHasLayer() bool {
	return im.kind == imageCube || im.kind != image3D && im.x.inst.Flag(DA)
}

func (im *image) numberName() string {
	if im.number == srgb {
		return "sRGB"
	}
	return fmt.Sprint(im.number)
}

func (im *image) unsupported() string {
	switch format := im.dataFormat; {
	case im.kind >= image2DMultisampled:
		return "multisampled (MSAA) images are not supported"
	case im.tiling != linearTiling:
		return fmt.Sprintf("tiled images are not supported, and this one has tiling index %d; the linear layout is index %d", im.tiling, linearTiling)
	case format >= 35 && format <= 41:
		return fmt.Sprintf("compressed images (BC%d) are not supported", format-34)
	case componentWidths()[format] == 0:
		return fmt.Sprintf("images of data format %d are not supported", format)
	case im.baseLayer+im.layers > im.slices:
		return fmt.Sprintf("the image's last layer is %d, but its depth allows only %d layers", im.baseLayer+im.layers-1, im.slices)
	case im.number == floating+1 || im.number > biasedScaled:
		return fmt.Sprintf("number format %d has no meaning on Southern Islands", im.number)
	}
	return ""
}

// layOut works out the format and where each level lies, or refuses the image.
func (im *image) layOut() {
	x := im.x
	if why := im.unsupported(); why != "" {
		x.fail("%s", why)
		return
	}
	number := im.number
	if number >= srgb {
		number = [...]k{unorm, snorm, snormNoZero, signed, sscaled}[number-srgb]
	}
	im.format = x.texelFormat(x.Const(prim.U32, componentWidths()[im.dataFormat]), x.u32(uint32(number)), x.u32(im.selects))
	size, _ := im.format.size.Constant()
	if im.texelBytes = uint32(size); x.inst.Flag(R128) {
		im.pitch = im.alignedPitch(im.size[0], im.size[1])
	}
	var start uint64
	for level := range im.baseLevel + im.levelCount {
		row, slice, total := im.levelBytes(level)
		if level >= im.baseLevel {
			facts := [levelFields]uint64{levelStart: start + uint64(im.baseLayer)*slice, levelRow: row, levelSlice: slice}
			for axis, size := range im.size {
				facts[axis] = uint64(shrunk(size, level))
			}
			for i, fact := range facts {
				im.levels[i] = append(im.levels[i], fact)
			}
		}
		if start += total; start > math.MaxUint32+1 {
			x.fail("an image of more than 4 GiB is not supported")
		}
	}
}

func shrunk(size, level uint32) uint32 { return max(size>>level, 1) }
func nextPowerOfTwo(n uint32) uint32   { return 1 << bits.Len32(n-1) }

// levelBytes follows the linear layout: a level holds all its slices, and the next comes after it.
// A level's pitch derives from the first one's, not from its own width.
func (im *image) levelBytes(level uint32) (row, slice, total uint64) {
	pitch, height, slices := im.pitch, shrunk(im.size[1], level), im.slices*shrunk(im.size[2], level)
	if level > 0 || im.padded {
		height, slices = nextPowerOfTwo(height), nextPowerOfTwo(slices)
	}
	if level > 0 {
		pitch = im.alignedPitch(nextPowerOfTwo(shrunk(pitch, level)), height)
	}
	row = uint64(pitch) * uint64(im.texelBytes)
	return row, row * uint64(height), row * uint64(height) * uint64(slices)
}

// alignedPitch pads rows to 64 bytes, and further until a slice is a multiple of 256.
func (im *image) alignedPitch(width, height uint32) uint32 {
	step, slice := max(8, 64/im.texelBytes), max(64, 256/im.texelBytes)
	pitch := (width + step - 1) / step * step
	for pitch*height%slice != 0 {
		pitch += step
	}
	return pitch
}

// mipLevel is one level for each lane. One that the image lacks has size 0.
type mipLevel struct {
	*image
	facts [levelFields]value
}

// level counts from the base level.
func (im *image) level(n value) mipLevel {
	l := mipLevel{image: im}
	for i, table := range im.levels {
		l.facts[i] = im.x.lookup(prim.U32, n, table)
	}
	return l
}

// texel finds x, y and a z or a layer, for the lanes in which they are inside the level.
func (l mipLevel) texel(at [3]value) element {
	x, limits := l.x, l.facts
	if l.isLayered() {
		limits[2] = x.u32(l.layers)
	}
	offset, inside := l.facts[levelStart], x.truth(true)
	for axis, step := range []value{x.u32(l.texelBytes), l.facts[levelRow], l.facts[levelSlice]} {
		offset, inside = offset.Add(at[axis].Mul(step)), inside.And(at[axis].LtU(limits[axis]))
	}
	// The base is read from its registers, so that tools see the instruction depend on them.
	low := x.scalarIndex(x.reg(Resource), 2)
	base := x.GetS(prim.U32, low).Pair(x.GetS(prim.U32, low+1).Bits(0, 8)).Shl(k(8))
	return element{x, base, offset, inside.Ballot(x.exec())}
}

// decode converts a texel's raw dwords, or gives outside in the lanes for which it was not loaded.
func (im *image) decode(texel element, outside [4]value) [4]value {
	t, raw := im.format, im.format.load(texel.access)
	if im.number >= biasedNorm {
		for i, width := range t.widths {
			start, _ := t.starts[i].Constant()
			raw[start/32%4] = raw[start/32%4].Xor(width.Eq(k(0)).Select(k(0), im.x.u32(1).Shl(width.Add(k(start-1)))))
		}
	}
	components := t.components(raw)
	for i, component := range components {
		if i < 3 && im.number == srgb {
			component = linearFromSRGB(component, t.largest(i))
		}
		components[i] = texel.mask.LaneBit().Select(component, outside[i])
	}
	return components
}

// linearFromSRGB takes a unorm component, and works in doubles from the integer that it stands for.
// Its power 2.4 is a square times a fifth root, which Newton's method finds from the power 3/8.
func linearFromSRGB(component, largest value) value {
	const mode = prim.Flush
	c := normalize(component, largest, false).FromUint(prim.U64, mode).FDiv(largest.FromUint(prim.U64, mode), mode)
	base := c.FAdd(f(0.055), mode).FDiv(f(1.055), mode)
	square, fourthRoot := base.FMul(base, mode), base.FSqrt(mode).FSqrt(mode)
	root := fourthRoot.FMul(fourthRoot.FSqrt(mode), mode)
	for range 4 {
		second := root.FMul(root, mode)
		root = root.FMul(f(4), mode).FAdd(square.FDiv(second.FMul(second, mode), mode), mode).FMul(f(0.2), mode)
	}
	return c.FLe(f(0.04045), mode).Select(c.FDiv(f(12.92), mode), square.FMul(root, mode)).FResize(mode)
}
