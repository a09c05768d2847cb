package prim

import (
	"iter"
	"math/bits"
)

// EachLane yields the lanes of a mask, lowest first.
func EachLane(mask uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; mask != 0; mask &= mask - 1 {
			if !yield(bits.TrailingZeros64(mask) % Lanes) {
				return
			}
		}
	}
}
