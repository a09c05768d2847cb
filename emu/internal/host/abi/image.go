package abi

// Image is an image in device memory, laid out as [Image.Layout] says.
type Image struct {
	// Address is a multiple of 256.
	Address uint64
	Type    ImageType
	Order   ChannelOrder
	Channel ChannelType
	// Height is 0 or 1 for a 1-D image. Depth counts the slices of a 3-D image or the layers of an array.
	Width, Height, Depth uint32
}

// ImageType is the shape of an image; the values are OpenCL's cl_mem_object_type.
type ImageType uint32

// The shapes of an image.
const (
	Image2D ImageType = 0x10F1 + iota
	Image3D
	Image2DArray
	Image1D
	Image1DArray
	Image1DBuffer
)

// ChannelOrder lists a texel's channels; the values are OpenCL's cl_channel_order.
type ChannelOrder uint32

// The channel orders.
const (
	OrderR ChannelOrder = 0x10B0 + iota
	OrderA
	OrderRG
	OrderRA
	_ // RGB, which has only packed types
	OrderRGBA
	OrderBGRA
	OrderARGB
	OrderIntensity
	OrderLuminance
)

// ChannelType is the format of each channel; the values are OpenCL's cl_channel_type.
type ChannelType uint32

// The channel types.
const (
	SnormInt8 ChannelType = 0x10D0 + iota
	SnormInt16
	UnormInt8
	UnormInt16
	_ // the three packed types, which OpenCL does not require
	_
	_
	SignedInt8
	SignedInt16
	SignedInt32
	UnsignedInt8
	UnsignedInt16
	UnsignedInt32
	HalfFloat
	Float
)

// Layout places an image's texels: (x, y, z) is at z*SliceBytes + y*RowBytes + x*TexelBytes.
// A layer of an array is a slice.
type Layout struct {
	TexelBytes, RowBytes, SliceBytes, Bytes uint64
}

// Sampler says how an image is read.
type Sampler struct {
	Normalized bool // coordinates run from 0 to 1
	Addressing Addressing
	Linear     bool // filter between texels, instead of taking the nearest
}

// Addressing says what lies outside an image. The order is OpenCL's.
type Addressing uint32

// The addressing modes.
const (
	AddressNone Addressing = iota
	AddressClampToEdge
	AddressClamp
	AddressRepeat
	AddressMirroredRepeat
)
