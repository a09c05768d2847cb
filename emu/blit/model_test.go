package blit_test

import (
	"bytes"
	"cmp"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/blit"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
)

// trial is one random blit. Each of its memories has a model on the host.
type trial struct {
	*testing.T
	*rand.Rand
	device *emu.Device
	models map[*emu.Allocation][]byte
	unit   uint64 // what the byte counts of the trial are multiples of
}

func (t *trial) noise(size uint64) []byte {
	data := make([]byte, size)
	for i := range data {
		data[i] = byte(t.Uint32())
	}
	return data
}

func (t *trial) alloc(size uint64) (address uint64, model []byte) {
	a, err := t.device.Alloc("test", emu.VRAM, size)
	t.must(err)
	t.models[a] = t.noise(size)
	t.must(t.device.Write(a.Address, t.models[a]))
	return a.Address, t.models[a]
}

func (t *trial) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t *trial) same(got, want []byte) {
	t.Helper()
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("byte %d of %d is %#x, want %#x", i, len(want), got[i], want[i])
		}
	}
}

func (t *trial) compareAndFree() {
	for a, want := range t.models {
		got := make([]byte, a.Size)
		t.must(t.device.Read(got, a.Address))
		t.same(got, want)
		a.Free()
	}
}

func (t *trial) units(below uint64) uint64 { return t.unit * t.Uint64N(below) }

// place gives the offset of byte x of row y of slice z.
type place func(x, y, z uint64) uint64

func eachByte(size [3]uint64, visit func(x, y, z uint64)) {
	for z := range size[2] {
		for y := range size[1] {
			for x := range size[0] {
				visit(x, y, z)
			}
		}
	}
}

func move(dst []byte, to place, src []byte, from place, size [3]uint64) {
	eachByte(size, func(x, y, z uint64) { dst[to(x, y, z)] = src[from(x, y, z)] })
}

// rect invents a place for a box, and returns the length of a buffer that holds it.
func (t *trial) rect(size [3]uint64) (r blit.Rect, at place, length uint64) {
	if t.IntN(4) > 0 {
		r.Origin = [3]uint64{t.units(5), t.Uint64N(3), t.Uint64N(2)}
	}
	if t.IntN(4) > 0 {
		r.RowPitch = size[0] + t.units(4)
	}
	row := cmp.Or(r.RowPitch, size[0])
	if t.IntN(4) > 0 {
		r.SlicePitch = row*size[1] + t.units(9)
	}
	slice := cmp.Or(r.SlicePitch, row*size[1])
	at = func(x, y, z uint64) uint64 { return r.Origin[0] + x + (r.Origin[1]+y)*row + (r.Origin[2]+z)*slice }
	return r, at, at(size[0], size[1]-1, size[2]-1) + t.Uint64N(2)*20
}

// orders gives the colour's components in the order of memory, as the OpenCL specification names them.
var orders = []struct {
	order      abi.ChannelOrder
	components string
}{
	{abi.OrderR, "r"}, {abi.OrderA, "a"}, {abi.OrderRG, "rg"}, {abi.OrderRA, "ra"}, {abi.OrderRGBA, "rgba"},
	{abi.OrderBGRA, "bgra"}, {abi.OrderARGB, "argb"}, {abi.OrderIntensity, "r"}, {abi.OrderLuminance, "r"},
}

var f = math.Float32bits

const nan, minusOne = 0x7fc00000, 1<<32 - 1

// channels pairs values of a colour with what OpenCL 1.2, section 8.3, says a channel then holds.
var channels = []struct {
	channel abi.ChannelType
	bytes   int
	cases   [][2]uint32
}{
	{abi.UnormInt8, 1, [][2]uint32{{f(0.5), 128}, {f(0.2), 51}, {f(7), 255}, {f(-1), 0}, {nan, 0}}},
	{abi.UnormInt16, 2, [][2]uint32{{f(0.5), 32768}, {f(0.25), 16384}, {f(1), 65535}, {f(-3), 0}}},
	{abi.SnormInt8, 1, [][2]uint32{{f(0.5), 64}, {f(-0.25), 0xe0}, {f(-9), 0x81}, {f(2), 127}, {nan, 0}}},
	{abi.SnormInt16, 2, [][2]uint32{{f(0.5), 16384}, {f(-1), 0x8001}, {f(1), 32767}}},
	{abi.UnsignedInt8, 1, [][2]uint32{{7, 7}, {256, 255}, {minusOne, 255}}},
	{abi.UnsignedInt16, 2, [][2]uint32{{300, 300}, {70000, 65535}, {0, 0}}},
	{abi.UnsignedInt32, 4, [][2]uint32{{minusOne, minusOne}, {0x7f800001, 0x7f800001}, {5, 5}}},
	{abi.SignedInt8, 1, [][2]uint32{{minusOne, 0xff}, {200, 127}, {1 << 31, 0x80}, {3, 3}}},
	{abi.SignedInt16, 2, [][2]uint32{{minusOne - 1, 0xfffe}, {40000, 32767}, {1 << 31, 0x8000}}},
	{abi.SignedInt32, 4, [][2]uint32{{1 << 31, 1 << 31}, {12345, 12345}}},
	{abi.HalfFloat, 2, [][2]uint32{{f(1), 0x3c00}, {f(0.1), 0x2e66}, {f(-2.5), 0xc100}, {f(1e6), 0x7c00}, {f(0x1p-24), 1}, {f(0.3), 0x34cd}}},
	{abi.Float, 4, [][2]uint32{{f(0.1), f(0.1)}, {1, 1}, {f(-8), f(-8)}}},
}

type format struct{ order, channel int }

func (t *trial) format() format { return format{t.IntN(len(orders)), t.IntN(len(channels))} }

func (f format) texelBytes() uint64 {
	return uint64(len(orders[f.order].components) * channels[f.channel].bytes)
}

func (t *trial) colour(f format) (colour [4]uint32, texel []byte) {
	channel, stored := channels[f.channel], map[rune]uint32{}
	for i, name := range "rgba" {
		c := channel.cases[t.IntN(len(channel.cases))]
		colour[i], stored[name] = c[0], c[1]
	}
	for _, name := range orders[f.order].components {
		for i := range channel.bytes {
			texel = append(texel, byte(stored[name]>>(8*i)))
		}
	}
	return colour, texel
}

var shapes = []struct {
	kind abi.ImageType
	axes int
}{{abi.Image1D, 1}, {abi.Image1DBuffer, 1}, {abi.Image1DArray, 2}, {abi.Image2D, 2}, {abi.Image2DArray, 3}, {abi.Image3D, 3}}

// size invents the size of a box on one to three axes.
func (t *trial) size() [3]uint64 {
	size := [3]uint64{1 + t.Uint64N(21), 1, 1}
	for axis := range t.IntN(3) {
		size[axis+1] = 2 + t.Uint64N([]uint64{18, 5}[axis])
	}
	return size
}

// picture is an image with a box of texels in it.
type picture struct {
	emu.Image
	origin [3]uint64
	model  []byte
	at     place
}

func (t *trial) picture(f format, size [3]uint64) picture {
	shape := shapes[t.IntN(len(shapes))]
	if shape.axes < 3 && size[shape.axes] > 1 {
		return t.picture(f, size)
	}
	p, whole := picture{}, size
	for axis := range shape.axes {
		p.origin[axis] = t.Uint64N(4)
		whole[axis] += p.origin[axis] + t.Uint64N(3)
	}
	p.Image = emu.Image{
		Type: shape.kind, Order: orders[f.order].order, Channel: channels[f.channel].channel,
		Width: uint32(whole[0]), Height: uint32(whole[1]), Depth: uint32(whole[2]),
	}
	if shape.kind == abi.Image1DArray {
		p.Height, p.Depth = 0, p.Height
	}
	layout, err := p.Layout()
	t.must(err)
	p.Address, p.model = t.alloc(layout.Bytes)
	if shape.kind == abi.Image1DArray {
		layout.RowBytes = layout.SliceBytes
	}
	p.at = func(x, y, z uint64) uint64 {
		return p.origin[0]*f.texelBytes() + x + (p.origin[1]+y)*layout.RowBytes + (p.origin[2]+z)*layout.SliceBytes
	}
	return p
}

// pictureAndRect invents both sides of a transfer of texels. The last results are its sizes in texels and in bytes.
func (t *trial) pictureAndRect() (p picture, r blit.Rect, at place, length uint64, size, extent [3]uint64) {
	f, size := t.format(), t.size()
	p, extent = t.picture(f, size), [3]uint64{size[0] * f.texelBytes(), size[1], size[2]}
	if p.Type != abi.Image1DArray {
		r, at, length = t.rect(extent)
		return p, r, at, length, size, extent
	}
	r, layered, length := t.rect([3]uint64{extent[0], 1, extent[1]})
	return p, r, func(x, y, _ uint64) uint64 { return layered(x, 0, y) }, length, size, extent
}

func (t *trial) box() [3]uint64 {
	size := t.size()
	size[0] *= t.unit
	return size
}

var operations = map[string]func(t *trial, m *blit.Manager){
	"ReadBuffer": func(t *trial, m *blit.Manager) {
		offset, got := t.units(9), make([]byte, t.units(300))
		src, model := t.alloc(offset + uint64(len(got)))
		t.must(m.ReadBuffer(t.Context(), got, src+offset))
		t.same(got, model[offset:])
	},
	"WriteBuffer": func(t *trial, m *blit.Manager) {
		offset, data := t.units(9), t.noise(t.units(300))
		dst, model := t.alloc(offset + uint64(len(data)) + 9)
		t.must(m.WriteBuffer(t.Context(), dst+offset, data))
		copy(model[offset:], data)
	},
	"CopyBuffer": func(t *trial, m *blit.Manager) {
		to, from, size := t.units(9), t.units(9), t.units(600)+t.Uint64N(2)*t.Uint64N(4)
		dst, dstModel := t.alloc(to + size + 20)
		src, srcModel := t.alloc(from + size)
		t.must(m.CopyBuffer(t.Context(), dst+to, src+from, size))
		copy(dstModel[to:], srcModel[from:])
	},
	"FillBuffer": func(t *trial, m *blit.Manager) {
		offset, pattern, repeats := t.units(9), t.noise([]uint64{1, 2, 3, 4, 8, 12, 16, 128}[t.IntN(8)]), t.IntN(300)
		want := bytes.Repeat(pattern, repeats)
		dst, model := t.alloc(offset + uint64(len(want)) + 20)
		t.must(m.FillBuffer(t.Context(), dst+offset, pattern, uint64(len(want))))
		copy(model[offset:], want)
	},
	"ReadBufferRect": func(t *trial, m *blit.Manager) {
		size := t.box()
		dstRect, to, dstLength := t.rect(size)
		srcRect, from, srcLength := t.rect(size)
		src, model := t.alloc(srcLength)
		got := t.noise(dstLength)
		want := bytes.Clone(got)
		t.must(m.ReadBufferRect(t.Context(), got, dstRect, src, srcRect, size))
		move(want, to, model, from, size)
		t.same(got, want)
	},
	"WriteBufferRect": func(t *trial, m *blit.Manager) {
		size := t.box()
		dstRect, to, dstLength := t.rect(size)
		srcRect, from, srcLength := t.rect(size)
		dst, model := t.alloc(dstLength)
		data := t.noise(srcLength)
		t.must(m.WriteBufferRect(t.Context(), dst, dstRect, data, srcRect, size))
		move(model, to, data, from, size)
	},
	"CopyBufferRect": func(t *trial, m *blit.Manager) {
		size := t.box()
		dstRect, to, dstLength := t.rect(size)
		srcRect, from, srcLength := t.rect(size)
		dst, dstModel := t.alloc(dstLength)
		src, srcModel := t.alloc(srcLength)
		t.must(m.CopyBufferRect(t.Context(), dst, dstRect, src, srcRect, size))
		move(dstModel, to, srcModel, from, size)
	},
	"ReadImage": func(t *trial, m *blit.Manager) {
		p, rect, to, length, size, extent := t.pictureAndRect()
		got := t.noise(length)
		want := bytes.Clone(got)
		t.must(m.ReadImage(t.Context(), got, rect, p.Image, p.origin, size))
		move(want, to, p.model, p.at, extent)
		t.same(got, want)
	},
	"WriteImage": func(t *trial, m *blit.Manager) {
		p, rect, from, length, size, extent := t.pictureAndRect()
		data := t.noise(length)
		t.must(m.WriteImage(t.Context(), p.Image, p.origin, data, rect, size))
		move(p.model, p.at, data, from, extent)
	},
	"CopyImageToBuffer": func(t *trial, m *blit.Manager) {
		p, rect, to, length, size, extent := t.pictureAndRect()
		dst, model := t.alloc(length)
		t.must(m.CopyImageToBuffer(t.Context(), dst, rect, p.Image, p.origin, size))
		move(model, to, p.model, p.at, extent)
	},
	"CopyBufferToImage": func(t *trial, m *blit.Manager) {
		p, rect, from, length, size, extent := t.pictureAndRect()
		src, model := t.alloc(length)
		t.must(m.CopyBufferToImage(t.Context(), p.Image, p.origin, src, rect, size))
		move(p.model, p.at, model, from, extent)
	},
	"CopyImage": func(t *trial, m *blit.Manager) {
		f, size := t.format(), t.size()
		dst, src := t.picture(f, size), t.picture(f, size)
		t.must(m.CopyImage(t.Context(), dst.Image, dst.origin, src.Image, src.origin, size))
		move(dst.model, dst.at, src.model, src.at, [3]uint64{size[0] * f.texelBytes(), size[1], size[2]})
	},
	"FillImage": func(t *trial, m *blit.Manager) {
		f, size := t.format(), t.size()
		p := t.picture(f, size)
		colour, texel := t.colour(f)
		t.must(m.FillImage(t.Context(), p.Image, colour, p.origin, size))
		size[0] *= f.texelBytes()
		eachByte(size, func(x, y, z uint64) { p.model[p.at(x, y, z)] = texel[x%f.texelBytes()] })
	},
}
