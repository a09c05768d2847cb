package blit

import (
	"encoding/binary"
	"math"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// channelsOf lists the components of a colour that a texel holds, in the order of memory.
func channelsOf(order abi.ChannelOrder) []int {
	const r, g, b, a = 0, 1, 2, 3
	return map[abi.ChannelOrder][]int{
		abi.OrderR: {r}, abi.OrderA: {a}, abi.OrderIntensity: {r}, abi.OrderLuminance: {r},
		abi.OrderRG: {r, g}, abi.OrderRA: {r, a},
		abi.OrderRGBA: {r, g, b, a}, abi.OrderBGRA: {b, g, r, a}, abi.OrderARGB: {a, r, g, b},
	}[order]
}

// texelOf converts a colour on the host.
func texelOf(image emu.Image, texelBytes uint64, colour [4]uint32) []byte {
	var texel []byte
	channels := channelsOf(image.Order)
	size := int(texelBytes) / len(channels)
	for _, c := range channels {
		texel = append(texel, binary.LittleEndian.AppendUint32(nil, channelOf(image.Channel, 8*size, colour[c]))[:size]...)
	}
	return texel
}

func channelOf(channel abi.ChannelType, bits int, value uint32) uint32 {
	largest := int64(1)<<bits - 1
	normalize := func(low float64, steps int64) uint32 {
		x := float64(math.Float32frombits(value))
		if math.IsNaN(x) {
			return 0
		}
		return uint32(int32(math.RoundToEven(min(max(x, low), 1) * float64(steps))))
	}
	switch channel {
	case abi.UnormInt8, abi.UnormInt16:
		return normalize(0, largest)
	case abi.SnormInt8, abi.SnormInt16:
		return normalize(-1, largest/2)
	case abi.UnsignedInt8, abi.UnsignedInt16:
		return min(value, uint32(largest))
	case abi.SignedInt8, abi.SignedInt16:
		return uint32(min(max(int64(int32(value)), -largest/2-1), largest/2))
	case abi.HalfFloat:
		half := []uint64{0}
		prim.Apply(&prim.Node{Op: prim.ToHalf, Type: prim.U32, From: prim.U32}, half, &[4][]uint64{{uint64(value)}})
		return uint32(half[0])
	default:
		return value
	}
}
