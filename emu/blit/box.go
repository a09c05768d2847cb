package blit

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/mem"
)

// box is rows of bytes at rising addresses, which do not overlap.
type box struct {
	start, rowPitch, slicePitch uint64
	size                        [3]uint64 // bytes, rows, slices
}

// box places size at the rectangle's origin in a buffer that starts at base.
func (r Rect) box(base uint64, size [3]uint64) (box, error) {
	if slices.Contains(size[:], 0) {
		return box{}, nil
	}
	var lost uint64 // bits of any product or sum
	madd := func(a, b, c uint64) uint64 {
		high, low := bits.Mul64(a, b)
		sum, carry := bits.Add64(low, c, 0)
		lost |= high | carry
		return sum
	}
	b := box{rowPitch: cmp.Or(r.RowPitch, size[0]), size: size}
	b.slicePitch = cmp.Or(r.SlicePitch, madd(b.rowPitch, size[1], 0))
	b.start = madd(r.Origin[2], b.slicePitch, madd(r.Origin[1], b.rowPitch, madd(r.Origin[0], 1, base)))
	slice := madd(size[1]-1, b.rowPitch, size[0])
	madd(size[2]-1, b.slicePitch, madd(slice, 1, b.start))
	switch {
	case lost != 0:
		return b, fmt.Errorf("a box of %v at %v is %w of 64-bit addresses", size, r.Origin, ErrBounds)
	case b.rowPitch < size[0] || b.slicePitch < slice:
		return b, fmt.Errorf("a box of %v is %w of its row pitch of %d or slice pitch of %d", size, ErrBounds, b.rowPitch, b.slicePitch)
	}
	return b, nil
}

func (b box) empty() bool { return b.size[0] == 0 }

func (b box) rows() uint64 { return b.size[1] * b.size[2] }

// row is the address of a row, counted through all slices.
func (b box) row(i uint64) uint64 {
	return b.start + i/b.size[1]*b.slicePitch + i%b.size[1]*b.rowPitch
}

// span is the number of bytes from the first to the last.
func (b box) span() uint64 {
	if b.empty() {
		return 0
	}
	return b.row(b.rows()-1) + b.size[0] - b.start
}

// overlaps reports whether two boxes share a byte. Rows that only interleave do not.
func (b box) overlaps(other box) bool {
	if b.start >= other.start+other.span() || other.start >= b.start+b.span() {
		return false
	}
	for i, j := uint64(0), uint64(0); i < b.rows() && j < other.rows(); {
		switch mine, theirs := b.row(i), other.row(j); {
		case mine+b.size[0] <= theirs:
			i++
		case theirs+other.size[0] <= mine:
			j++
		default:
			return true
		}
	}
	return false
}

// bytes returns the box's span, which must lie in one allocation.
func (b box) bytes(m *mem.Memory) ([]byte, error) {
	if b.empty() {
		return nil, nil
	}
	data, err := m.Bytes(b.start, b.span())
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBounds, err)
	}
	return data, nil
}

func (m *Manager) checkMapped(boxes ...box) (err error) {
	m.core().View(func(memory *mem.Memory) {
		for _, b := range boxes {
			if _, err = b.bytes(memory); err != nil {
				return
			}
		}
	})
	return err
}
