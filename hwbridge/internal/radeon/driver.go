package radeon

import (
	"context"
	"fmt"

	"github.com/gpuweb/gpuweb/hwbridge/internal/backend"
	"github.com/gpuweb/gpuweb/hwbridge/internal/radeon/drm"
)

// driver is what differs between radeon and amdgpu.
type driver interface {
	describe() (traits, error)
	// begin and end stand around all work.
	begin() error
	end() error
	create(size uint64, domain uint32) (handle uint32, err error)
	// bind puts a buffer at its address.
	bind(b *buffer) error
	mmapOffset(handle uint32) (uint64, error)
	// execute runs a stream and waits for its end. All the buffers are in its reach.
	execute(ctx context.Context, ring uint32, stream []uint32, commands *buffer, all []*buffer) error
	wasReset() (bool, error)
}

// traits is what a driver says of its card.
type traits struct {
	shape
	id, clockKHz uint32
	gfx, dma     bool // whether each ring works
	// firstAddress and endAddress bound the virtual addresses that are ours.
	firstAddress, endAddress uint64
}

// shape counts a card's shader engines, and its compute units in all.
type shape struct{ engines, units int }

// scratchSlots is the most of so many slots that a card can be given, for groups of so many wavefronts.
// It deals them evenly to its engines, and a group runs within one. Mesa gives a compute unit at most 32.
func (s shape) scratchSlots(slots, groupWaves int) int {
	const slotsPerUnit = 32
	step := s.engines * groupWaves
	return min(slots, slotsPerUnit*s.units) / step * step
}

var errReset = fmt.Errorf("%w: the driver reset the card, as it does after some seconds of one kernel; dmesg tells more", backend.ErrFailed)

// openDriver returns the node's driver, and its name and version.
func openDriver(node drm.Node) (driver, string, error) {
	name := make([]byte, 32)
	v, err := drm.Call(node, drm.IoctlVersion, drm.Version{NameLength: uint64(len(name)), Name: &name[0]})
	if err != nil {
		return nil, "", fmt.Errorf("asking for its driver: %w", err)
	}
	name = name[:min(v.NameLength, uint64(len(name)))]
	version := fmt.Sprintf("%s %d.%d.%d", name, v.Major, v.Minor, v.Patch)
	since := func(d driver, major, minor int32, linux string) (driver, string, error) {
		if v.Major != major || v.Minor < minor {
			return nil, "", fmt.Errorf("its driver is %s, and gpuweb needs %d.%d (Linux %s) or a later %[2]d.x", version, major, minor, linux)
		}
		return d, version, nil
	}
	switch string(name) {
	case "radeon":
		return since(&radeonDriver{node: node}, 2, 43, "4.2") // which counts resets
	case "amdgpu":
		return since(&amdgpuDriver{node: node}, 3, 27, "4.19") // which takes the list of buffers in the submission
	}
	return nil, "", fmt.Errorf("its driver is %s, not radeon or amdgpu", name)
}

// chipName names a Southern Islands chip by its PCI device id, and gives "" for any other.
func chipName(id uint32) string {
	for _, chip := range []struct {
		first, last uint32
		name        string
	}{
		{0x6780, 0x679F, "Tahiti"}, {0x6800, 0x681F, "Pitcairn"}, {0x6820, 0x683F, "Cape Verde"},
		{0x6600, 0x663F, "Oland"}, {0x6660, 0x666F, "Hainan"}, {0x684C, 0x684C, "Pitcairn"},
	} {
		if chip.first <= id && id <= chip.last {
			return chip.name
		}
	}
	return ""
}
