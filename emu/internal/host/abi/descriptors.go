package abi

import (
	"errors"
	"fmt"

	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

// The largest images that descriptors can express.
const (
	maxImageSide   = 16384
	maxImageDepth  = 8192
	maxBufferWidth = 1 << 27
)

// Selectors of a descriptor's dst_sel.
const (
	sel0, sel1             = 0, 1
	selX, selY, selZ, selW = 4, 5, 6, 7

	identity = selX | selY<<3 | selZ<<6 | selW<<9
)

// texelFormat is a channel order and type as the hardware knows it.
type texelFormat struct {
	data, number, swizzle uint32
	bytes                 uint64
}

func (t ImageType) String() string {
	if t < Image2D || t > Image1DBuffer {
		return fmt.Sprintf("image of type %#x", uint32(t))
	}
	return [...]string{"image2d_t", "image3d_t", "image2d_array_t", "image1d_t", "image1d_array_t", "image1d_buffer_t"}[t-Image2D]
}

func (im Image) format() (texelFormat, error) {
	const unorm, snorm, unsigned, signed, float = 0, 1, 4, 5, 7
	order, orderKnown := map[ChannelOrder]struct {
		channels   uint64
		r, g, b, a uint32
	}{
		OrderR: {1, selX, sel0, sel0, sel1}, OrderA: {1, sel0, sel0, sel0, selX},
		OrderIntensity: {1, selX, selX, selX, selX}, OrderLuminance: {1, selX, selX, selX, sel1},
		OrderRG: {2, selX, selY, sel0, sel1}, OrderRA: {2, selX, sel0, sel0, selY},
		OrderRGBA: {4, selX, selY, selZ, selW}, OrderBGRA: {4, selZ, selY, selX, selW}, OrderARGB: {4, selY, selZ, selW, selX},
	}[im.Order]
	channel, channelKnown := map[ChannelType]texelFormat{
		SnormInt8: {number: snorm, bytes: 1}, SnormInt16: {number: snorm, bytes: 2},
		UnormInt8: {number: unorm, bytes: 1}, UnormInt16: {number: unorm, bytes: 2},
		SignedInt8: {number: signed, bytes: 1}, SignedInt16: {number: signed, bytes: 2}, SignedInt32: {number: signed, bytes: 4},
		UnsignedInt8: {number: unsigned, bytes: 1}, UnsignedInt16: {number: unsigned, bytes: 2}, UnsignedInt32: {number: unsigned, bytes: 4},
		HalfFloat: {number: float, bytes: 2}, Float: {number: float, bytes: 4},
	}[im.Channel]
	if !orderKnown || !channelKnown {
		return texelFormat{}, fmt.Errorf("images of channel order %#x and type %#x are not supported", uint32(im.Order), uint32(im.Channel))
	}
	data := map[[2]uint64]uint32{
		{1, 1}: 1, {1, 2}: 2, {1, 4}: 4, {2, 1}: 3, {2, 2}: 5, {2, 4}: 11, {4, 1}: 10, {4, 2}: 12, {4, 4}: 14,
	}[[2]uint64{order.channels, channel.bytes}]
	return texelFormat{
		data: data, number: channel.number, bytes: order.channels * channel.bytes,
		swizzle: order.r | order.g<<3 | order.b<<6 | order.a<<9,
	}, nil
}

// size returns the image's sizes, with 1 on the axes that its type lacks.
func (im Image) size() (width, height, depth uint32, err error) {
	width, height, depth = im.Width, 1, 1
	widthLimit := uint32(maxImageSide)
	switch im.Type {
	case Image1D:
	case Image1DBuffer:
		widthLimit = maxBufferWidth
	case Image1DArray:
		depth = im.Depth
	case Image2D:
		height = im.Height
	case Image2DArray, Image3D:
		height, depth = im.Height, im.Depth
	default:
		return 0, 0, 0, fmt.Errorf("an %v is not supported", im.Type)
	}
	switch {
	case width == 0 || height == 0 || depth == 0:
		err = errors.New("an image needs a size of at least 1 on every axis")
	case width > widthLimit || height > maxImageSide || depth > maxImageDepth:
		err = fmt.Errorf("an image of %d x %d x %d is over the limit of %d x %d x %d", width, height, depth, widthLimit, maxImageSide, maxImageDepth)
	}
	return width, height, depth, err
}

// Layout returns where the texels lie in the hardware's linear layout. It does not depend on Address.
func (im Image) Layout() (Layout, error) {
	format, err := im.format()
	if err != nil {
		return Layout{}, err
	}
	width, height, depth, err := im.size()
	if err != nil {
		return Layout{}, err
	}
	pitch := uint64(width)
	if im.Type != Image1DBuffer {
		step, sliceTexels := max(8, 64/format.bytes), max(64, 256/format.bytes)
		for pitch = object.AlignUp(pitch, step); pitch*uint64(height)%sliceTexels != 0; {
			pitch += step
		}
	}
	row := pitch * format.bytes
	slice := row * uint64(height)
	return Layout{TexelBytes: format.bytes, RowBytes: row, SliceBytes: slice, Bytes: slice * uint64(depth)}, nil
}

// Descriptor returns the image's T#, or for an [Image1DBuffer] its V# and four zeros.
func (im Image) Descriptor() ([8]uint32, error) {
	const linearTiling, perfMod = 8, 4
	layout, err := im.Layout()
	if err != nil {
		return [8]uint32{}, err
	}
	f, _ := im.format()
	width, height, depth, _ := im.size()
	if im.Type == Image1DBuffer {
		return [8]uint32{uint32(im.Address), uint32(im.Address>>32) | uint32(f.bytes)<<16, width, f.swizzle | f.number<<12 | f.data<<15}, nil
	}
	if im.Address%256 != 0 {
		return [8]uint32{}, fmt.Errorf("an image starts on a multiple of 256 bytes, not at %#x", im.Address)
	}
	kind := map[ImageType]uint32{Image1D: 8, Image2D: 9, Image3D: 10, Image1DArray: 12, Image2DArray: 13}[im.Type]
	lastLayer := depth - 1
	if im.Type == Image3D {
		lastLayer = 0
	}
	return [8]uint32{
		uint32(im.Address >> 8),
		uint32(im.Address>>40) | f.data<<20 | f.number<<26,
		(width - 1) | (height-1)<<14 | perfMod<<28,
		f.swizzle | linearTiling<<20 | kind<<28,
		(depth - 1) | uint32(layout.RowBytes/layout.TexelBytes-1)<<13,
		lastLayer << 13,
	}, nil
}

// record returns what an image argument points at: the descriptor; the channel type and order, width,
// height and depth for the queries; and from dword 16 a descriptor without a swizzle, for stores.
// The built-ins in clc's images.h read it.
func (im Image) record() ([]uint32, error) {
	words, err := im.Descriptor()
	if err != nil {
		return nil, err
	}
	width, height, depth, _ := im.size()
	record := make([]uint32, 24)
	copy(record, words[:])
	copy(record[8:], []uint32{uint32(im.Channel), uint32(im.Order), width, height, depth})
	words[3] = words[3]&^0xfff | identity
	copy(record[16:], words[:])
	return record, nil
}

// Descriptor returns the sampler's S#. Its border is transparent black.
func (s Sampler) Descriptor() ([4]uint32, error) {
	const wrap, mirror, edge, border = 0, 1, 2, 6
	if s.Addressing > AddressMirroredRepeat {
		return [4]uint32{}, fmt.Errorf("addressing mode %d is unknown", s.Addressing)
	}
	clamp := [...]uint32{edge, edge, border, wrap, mirror}[s.Addressing]
	words := [4]uint32{clamp | clamp<<3 | clamp<<6, 0, 1 << 24}
	if !s.Normalized {
		words[0] |= 1 << 15
	}
	if s.Linear {
		words[2] = 1<<20 | 1<<22 | 2<<24
	}
	return words, nil
}
