package mem

import (
	"cmp"
	"math"
	"slices"
)

const (
	// Allocations start above 4 GiB, so that a pointer cut to 32 bits faults.
	firstAddress = 1 << 32
	// At least wideGap is unmapped around each allocation, so that a bad index faults. That would use up the
	// addresses, so beyond wideRegions it is narrowGap. No launch file has so many, and saved states rest on that.
	wideGap, narrowGap = 16 << 20, 64 << 10
	wideRegions        = 10_000
	// In packed memory it is only the alignment that code and images need.
	packedGap = 256
)

// hole is the unmapped addresses between two neighbouring regions.
type hole struct{ start, end uint64 }

// Alloc maps size zero bytes at the lowest address that has a gap on both sides.
// The same calls give the same addresses on every host.
func (m *Memory) Alloc(name string, size uint64) (*Region, error) {
	base := m.lowestFree(size)
	if len(m.planned) > 0 {
		base, m.planned = m.planned[0], m.planned[1:]
	}
	return m.Map(name, base, size)
}

// Plan sets the addresses of the next allocations, so that they can repeat those of another memory.
func (m *Memory) Plan(addresses []uint64) { m.planned = addresses }

func (m *Memory) lowestFree(size uint64) (base uint64) {
	first, gap := uint64(firstAddress), uint64(wideGap)
	if m.packed {
		first, gap = packedGap, packedGap
	} else if len(m.regions) >= wideRegions {
		gap = narrowGap
	}
	for i := 0; i < len(m.holes); {
		h := m.holes[i]
		base = max(first, (h.start+2*gap-1)/gap*gap)
		switch {
		case h.end < base+gap: // Nothing fits, so no later search needs to see it.
			m.holes = slices.Delete(m.holes, i, i+1)
		case h.end-base-gap >= size:
			return base
		default:
			i++
		}
	}
	return base
}

// noteHole records the hole before the region at an index, or after the last one.
func (m *Memory) noteHole(before int) {
	h := hole{end: math.MaxUint64}
	if before > 0 {
		h.start = m.regions[before-1].End()
	}
	if before < len(m.regions) {
		h.end = m.regions[before].Base
	}
	m.holes = slices.Insert(m.holes, m.forgetHole(h.end), h)
}

// forgetHole drops the hole that ends at an address, if there is one, and returns its place in the list.
func (m *Memory) forgetHole(end uint64) int {
	at, found := slices.BinarySearchFunc(m.holes, end, func(h hole, end uint64) int { return cmp.Compare(h.end, end) })
	if found {
		m.holes = slices.Delete(m.holes, at, at+1)
	}
	return at
}
