package compare

import (
	"math"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
)

// gap is how far apart two elements are. The zero value is none.
type gap struct {
	ulp                   uint64
	absolute              float64
	float, finite, oneNaN bool
}

func measure(t array.Type, a, b uint64) gap {
	if a == b {
		return gap{}
	}
	sign := uint64(1) << (8*t.Size() - 1)
	if !t.IsFloat() {
		if t[0] == 'i' {
			a, b = a^sign, b^sign // into unsigned order
		}
		return gap{ulp: distance(a, b), absolute: float64(distance(a, b)), finite: true}
	}
	x, y := t.Float(a), t.Float(b)
	switch {
	case math.IsNaN(x) && math.IsNaN(y):
		return gap{}
	case math.IsNaN(x) || math.IsNaN(y):
		return gap{ulp: sign<<1 - 1, oneNaN: true}
	}
	g := gap{ulp: distance(a, b), absolute: math.Abs(x - y), float: true, finite: !math.IsInf(x, 0) && !math.IsInf(y, 0)}
	if (a^b)&sign != 0 {
		// The two zeros are one step apart, so that a distance of 0 means the same bits.
		g.ulp = max(1, a&^sign+b&^sign)
	}
	return g
}

func distance(a, b uint64) uint64 { return max(a, b) - min(a, b) }

func (g gap) within(t api.Tolerance) bool {
	return g.ulp == 0 || g.finite && (g.float && g.ulp <= t.ULP || t.Absolute > 0 && g.absolute <= t.Absolute)
}
