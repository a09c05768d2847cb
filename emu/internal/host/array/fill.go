package array

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/text/suggest"
)

// Fill sets every element of data, which is all zero, as a launch file's "fill" key says.
// position is the argument's place in the launch, and seeds "random".
func (t Type) Fill(data []byte, fill string, position int) error {
	switch strings.ToLower(fill) {
	case "":
		touch(data)
	case "iota":
		t.fillIota(data)
	case "random":
		t.fillRandom(data, uint64(position)<<32)
	default:
		if _, err := F64.Parse(fill); err != nil {
			return fmt.Errorf("%w; %s", err, suggest.Hint(fill, []string{"a number", "iota", "random"}))
		}
		bits, err := t.Parse(fill)
		if err != nil || bits == 0 || len(data) == 0 {
			touch(data)
			return err
		}
		t.Store(data, 0, bits)
		for done := t.Size(); done < len(data); {
			done += copy(data[done:], data[:done])
		}
	}
	return nil
}

// touch has the system provide the pages of a buffer of zeros now, as it does for any other fill. A very
// large one may be meant to stay mostly unused.
func touch(data []byte) {
	const page, largest = 4 << 10, 256 << 20
	for at := 0; at < len(data) && len(data) <= largest; at += page {
		data[at] = 0
	}
}

// fillIota counts from 0. Integers wrap round, and floats are rounded.
func (t Type) fillIota(data []byte) {
	for i := range len(data) / t.Size() {
		bits := uint64(i)
		if t.IsFloat() {
			bits = t.round(float64(i))
		}
		t.Store(data, i, bits)
	}
}

func (t Type) fillRandom(data []byte, seed uint64) {
	count := len(data) / t.Size()
	switch {
	case t == F32: // by far the commonest, and three times as fast this way
		for i := range count {
			x := float32(int32(splitMix64(seed+uint64(i))>>40)) * 0x1p-24
			binary.LittleEndian.PutUint32(data[4*i:], math.Float32bits(x))
		}
	case t.IsFloat():
		for i := range count {
			t.Store(data, i, t.round(float64(splitMix64(seed+uint64(i))>>40)*0x1p-24))
		}
	default:
		for i := range count {
			t.Store(data, i, splitMix64(seed+uint64(i)))
		}
	}
}

// splitMix64 is the first output of the SplitMix64 generator started at state.
func splitMix64(state uint64) uint64 {
	z := state + 0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
