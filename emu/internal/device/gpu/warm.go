package gpu

import (
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
)

// warmEngines keeps the engines of recent kernels, since making one costs more than a short launch does.
type warmEngines struct {
	recent []*dispatch.Warm // the latest last
	lowest uint64           // the least free memory since the first of them was kept
}

func (c *warmEngines) keep(d *dispatch.Dispatch) {
	const most = 16
	if free := d.Env.Memory.Available(); len(c.recent) == 0 || free < c.lowest {
		c.lowest = free
	}
	if len(c.recent) == most {
		c.recent = slices.Delete(c.recent, 0, 1)
	}
	c.recent = append(c.recent, d.Warm())
}

// take returns nil if none suits.
func (c *warmEngines) take(l *Launch) *dispatch.Warm {
	for i, w := range slices.Backward(c.recent) {
		if w.Suits(l.Memory, &l.Config) {
			c.recent = slices.Delete(c.recent, i, i+1)
			return w
		}
	}
	return nil
}

// trim lets go of the engines once much memory has been freed, which they may still point at.
func (c *warmEngines) trim(free uint64) {
	const much = 128 << 20
	if free > c.lowest+much {
		c.recent = nil
	}
}
