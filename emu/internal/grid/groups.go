package grid

import (
	"math/bits"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// MaxGroups is how many work-groups are numbered. A grid can have more, but no run gets that far:
// at a billion groups a second it would take 18 years.
const MaxGroups = 1 << 59

// Groups is the number of work-groups on each axis.
func (c *Config) Groups() (groups [3]uint64) {
	for axis, size := range c.GroupSize {
		groups[axis] = (c.Grid[axis] + uint64(size) - 1) / uint64(size)
	}
	return groups
}

// GroupCount is the number of work-groups, or MaxGroups if there are more. They are numbered from 0, x fastest.
func (c *Config) GroupCount() uint64 {
	g := c.Groups()
	if high, count := bits.Mul64(g[0]*g[1], g[2]); high == 0 {
		return min(count, MaxGroups)
	}
	return MaxGroups
}

// WavesPerGroup is the number of wavefronts in a full group. Wavefront k of group g has the id
// g*WavesPerGroup + k; a partial group leaves its last ids unused.
func (c *Config) WavesPerGroup() int { return WavesOf(c.GroupSize) }

// WavesOf is the number of wavefronts in a group of that size.
func WavesOf(size [3]uint32) int { return int(size[0]*size[1]*size[2]+prim.Lanes-1) / prim.Lanes }

// GroupAt returns a group's position in the grid, and its size.
func (c *Config) GroupAt(group uint64) (position, size [3]uint32) {
	groups := c.Groups()
	c.PlaceGroup(group, &groups, &position, &size)
	return position, size
}

// PlaceGroup is GroupAt for a caller that has the Groups. It fills its results in place:
// copying an array just after writing its parts stalls the processor.
func (c *Config) PlaceGroup(group uint64, groups *[3]uint64, position, size *[3]uint32) {
	for axis, count := range groups {
		at := group
		if group < count { // saves the divisions of most launches
			group = 0
		} else {
			at, group = group%count, group/count
		}
		full := uint64(c.GroupSize[axis])
		position[axis], size[axis] = uint32(at), uint32(min(full, c.Grid[axis]-at*full))
	}
}

// WavesIn is the number of wavefronts that a group really has.
func (c *Config) WavesIn(group uint64) int {
	if c.GroupWaves != nil {
		return c.GroupWaves[group]
	}
	_, size := c.GroupAt(group)
	return WavesOf(size)
}

// has reports whether a wavefront of the grid is one that starts.
func (c *Config) has(wave uint64) bool {
	perGroup := uint64(c.WavesPerGroup())
	return c.GroupWaves == nil || int(wave%perGroup) < c.GroupWaves[wave/perGroup]
}

// WorkItem returns the position in the grid of a wavefront's lane, if the lane has a work-item.
func (c *Config) WorkItem(wave uint64, lane int) (item [3]uint64, ok bool) {
	perGroup := uint64(c.WavesPerGroup())
	position, size := c.GroupAt(wave / perGroup)
	flat := uint32(wave%perGroup)*prim.Lanes + uint32(lane)
	for axis := range item {
		item[axis] = uint64(position[axis])*uint64(c.GroupSize[axis]) + uint64(flat%size[axis])
		flat /= size[axis]
	}
	return item, flat == 0 && wave/perGroup < c.GroupCount() && c.has(wave)
}

// Locate is the inverse of WorkItem.
func (c *Config) Locate(item [3]uint64) (wave uint64, lane int, ok bool) {
	var group, flat uint64
	for axis := 2; axis >= 0; axis-- {
		if item[axis] >= c.Grid[axis] {
			return 0, 0, false
		}
		high, low := bits.Mul64(group, c.Groups()[axis])
		if group = low + item[axis]/uint64(c.GroupSize[axis]); high != 0 || max(low, group) >= MaxGroups {
			return 0, 0, false
		}
	}
	_, size := c.GroupAt(group)
	for axis := 2; axis >= 0; axis-- {
		flat = flat*uint64(size[axis]) + item[axis]%uint64(c.GroupSize[axis])
	}
	wave = group*uint64(c.WavesPerGroup()) + flat/prim.Lanes
	return wave, int(flat % prim.Lanes), c.has(wave)
}
