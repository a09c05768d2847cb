// Package picture gives a launch's images and samplers their meaning, and moves texels between
// PNG files and packed rows.
package picture

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
	"github.com/gpuweb/gpuweb/emu/internal/text/suggest"
)

// Picture is the shape and format of an image argument.
type Picture struct {
	// Image has no address. Its Width is 0 if the size is left to a PNG file.
	abi.Image
	// Element is the type in which a channel is stored.
	Element array.Type

	// channels has a letter for each stored channel: r, g, b, a, l (luminance) or i (intensity).
	channels string
}

type order struct {
	abi.ChannelOrder
	channels string
}

type format struct {
	abi.ChannelType
	element array.Type
}

// These have what a launch file can say, by its words.
var (
	orders = map[string]order{
		"r": {abi.OrderR, "r"}, "a": {abi.OrderA, "a"}, "rg": {abi.OrderRG, "rg"}, "ra": {abi.OrderRA, "ra"},
		"rgba": {abi.OrderRGBA, "rgba"}, "bgra": {abi.OrderBGRA, "bgra"}, "argb": {abi.OrderARGB, "argb"},
		"intensity": {abi.OrderIntensity, "i"}, "luminance": {abi.OrderLuminance, "l"},
	}
	formats = map[string]format{
		"unorm8": {abi.UnormInt8, array.U8}, "unorm16": {abi.UnormInt16, array.U16},
		"snorm8": {abi.SnormInt8, array.I8}, "snorm16": {abi.SnormInt16, array.I16},
		"u8": {abi.UnsignedInt8, array.U8}, "u16": {abi.UnsignedInt16, array.U16}, "u32": {abi.UnsignedInt32, array.U32},
		"i8": {abi.SignedInt8, array.I8}, "i16": {abi.SignedInt16, array.I16}, "i32": {abi.SignedInt32, array.I32},
		"f16": {abi.HalfFloat, array.F16}, "f32": {abi.Float, array.F32},
	}
	addressings = map[string]abi.Addressing{
		"none": abi.AddressNone, "clamp_to_edge": abi.AddressClampToEdge, "clamp": abi.AddressClamp,
		"repeat": abi.AddressRepeat, "mirrored_repeat": abi.AddressMirroredRepeat,
	}
)

// wordFor is the inverse of choose. It is empty for what has no word.
func wordFor[T any](choices map[string]T, matches func(T) bool) string {
	for word, choice := range choices {
		if matches(choice) {
			return word
		}
	}
	return ""
}

// Of returns the picture of an image in device memory, which must have a layout.
func Of(image abi.Image) *Picture {
	p := &Picture{Image: image}
	description := p.Description()
	p.Element, p.channels = formats[description.Format].element, orders[description.Channels].channels
	_ = p.setSize(description.Size, description.Layers) // It is the image's own, with 1 on the other axes.
	p.Type, p.Address = image.Type, 0
	return p
}

// Description is the inverse of [Describe].
func (p *Picture) Description() *api.Image {
	d := &api.Image{
		Size:     []uint32{p.Width},
		Channels: wordFor(orders, func(o order) bool { return o.ChannelOrder == p.Order }),
		Format:   wordFor(formats, func(f format) bool { return f.ChannelType == p.Channel }),
	}
	switch p.Type {
	case abi.Image1DArray:
		d.Layers = p.Depth
	case abi.Image2D:
		d.Size = append(d.Size, p.Height)
	case abi.Image2DArray:
		d.Size, d.Layers = append(d.Size, p.Height), p.Depth
	case abi.Image3D:
		d.Size = append(d.Size, p.Height, p.Depth)
	default:
	}
	return d
}

// Describe checks the "image" key of an argument.
func Describe(image *api.Image) (*Picture, error) {
	order, err := choose("channels", cmp.Or(image.Channels, "rgba"), orders)
	if err != nil {
		return nil, err
	}
	format, err := choose("format", cmp.Or(image.Format, "unorm8"), formats)
	if err != nil {
		return nil, err
	}
	p := &Picture{
		Image:   abi.Image{Order: order.ChannelOrder, Channel: format.ChannelType},
		Element: format.element, channels: order.channels,
	}
	return p, p.setSize(image.Size, image.Layers)
}

func (p *Picture) setSize(size []uint32, layers uint32) error {
	switch {
	case len(size) > 3 || slices.Contains(size, 0):
		return errors.New("size needs one to three numbers, each at least 1")
	case layers > 0 && len(size) != 1 && len(size) != 2:
		return errors.New("layers needs a size of one or two numbers")
	}
	extent := []uint32{0, 1, max(layers, 1)}
	copy(extent, size)
	p.Width, p.Height, p.Depth = extent[0], extent[1], extent[2]
	p.Type = []abi.ImageType{abi.Image2D, abi.Image1D, abi.Image2D, abi.Image3D}[len(size)]
	if layers > 0 {
		p.Type = []abi.ImageType{abi.Image1DArray, abi.Image2DArray}[len(size)-1]
	}
	return nil
}

// Shape is the packed texels' shape as NumPy has it: slices or layers, rows, columns and channels,
// without the axes that this kind of image lacks.
func (p *Picture) Shape() []int {
	d, shape := p.Description(), []int{len(p.channels)}
	for _, size := range d.Size {
		shape = append(shape, int(size))
	}
	if d.Layers > 0 {
		shape = append(shape, int(d.Layers))
	}
	slices.Reverse(shape)
	return shape
}

// Count is the number of elements in the packed texels.
func (p *Picture) Count() uint64 {
	return uint64(p.Width) * uint64(p.Height) * uint64(p.Depth) * uint64(len(p.channels))
}

// Spread moves the packed texels at the start of data to their places in layout, and zeroes the gaps.
func (p *Picture) Spread(data []byte, layout abi.Layout) {
	row, end := uint64(p.Width)*layout.TexelBytes, uint64(len(data))
	for i := p.rows(); i > 0; i-- {
		start := p.rowStart(i-1, layout)
		copy(data[start:start+row], data[(i-1)*row:])
		clear(data[start+row : end])
		end = start
	}
}

// Pack returns the texels of data, which is in layout, without the gaps.
func (p *Picture) Pack(data []byte, layout abi.Layout) []byte {
	row := uint64(p.Width) * layout.TexelBytes
	packed := make([]byte, 0, p.rows()*row)
	for i := range p.rows() {
		packed = append(packed, data[p.rowStart(i, layout):][:row]...)
	}
	return packed
}

// Offset says where in layout a byte of the packed texels lies.
func (p *Picture) Offset(packed uint64, layout abi.Layout) uint64 {
	row := uint64(p.Width) * layout.TexelBytes
	return p.rowStart(packed/row, layout) + packed%row
}

func (p *Picture) rows() uint64 { return uint64(p.Height) * uint64(p.Depth) }

func (p *Picture) rowStart(i uint64, layout abi.Layout) uint64 {
	return i/uint64(p.Height)*layout.SliceBytes + i%uint64(p.Height)*layout.RowBytes
}

// Sampler checks the "sampler" key of an argument.
func Sampler(s *api.Sampler) (abi.Sampler, error) {
	addressing, err := choose("address", cmp.Or(s.Address, "clamp_to_edge"), addressings)
	if err == nil && addressing >= abi.AddressRepeat && !s.Normalized {
		err = fmt.Errorf("address %q needs normalized = true", s.Address)
	}
	if err != nil {
		return abi.Sampler{}, err
	}
	linear, err := choose("filter", cmp.Or(s.Filter, "nearest"), map[string]bool{"nearest": false, "linear": true})
	return abi.Sampler{Normalized: s.Normalized, Addressing: addressing, Linear: linear}, err
}

// DescribeSampler is the inverse of [Sampler].
func DescribeSampler(s abi.Sampler) *api.Sampler {
	d := &api.Sampler{Normalized: s.Normalized, Address: wordFor(addressings, func(a abi.Addressing) bool { return a == s.Addressing })}
	if s.Linear {
		d.Filter = "linear"
	}
	return d
}

func choose[T any](key, word string, choices map[string]T) (T, error) {
	choice, ok := choices[strings.ToLower(word)]
	if !ok {
		return choice, fmt.Errorf("unknown %s %q; %s", key, word, suggest.Hint(word, slices.Sorted(maps.Keys(choices))))
	}
	return choice, nil
}
