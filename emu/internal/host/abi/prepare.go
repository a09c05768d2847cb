package abi

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

// Prepared is a launch whose arguments are in device memory. Free it after the run.
type Prepared struct {
	// Registers is the launch for the command processor, Stream its PM4, and Config what that sets.
	Registers pm4.Launch
	Stream    []uint32
	Config    dispatch.Config
	// AQL is the kernel dispatch packet that describes the launch.
	AQL []byte
	// Kernarg is the address of the arguments, and Packet that of the AQL dispatch packet (0 if the kernel reads none).
	Kernarg, Packet uint64
	// Scratch is the address of private memory, or 0; see [PrivateAddress].
	Scratch uint64
	// LocalOffsets gives the place in LDS of each [Local] argument, by its index.
	LocalOffsets map[int]uint32

	allocations
	program *object.Program
	printf  *mem.Region
	// itemPrintf takes the place of printf for a Catalyst kernel.
	itemPrintf *itemPrintf
}

// preparation is a launch on its way to being Prepared.
type preparation struct {
	*Prepared
	Launch
	loaded *Loaded
	// kernarg holds the arguments; the caller's end at explicitEnd.
	kernarg     []byte
	explicitEnd uint64
	// ldsBytes is the LDS given out so far.
	ldsBytes  uint64
	userSGPRs int
	// What a queue knows of the launch, if it came through one.
	queue, dispatchID uint64
	privateBytes      uint32
}

// Prepare checks a launch against its kernel, and maps what the kernel reads besides its buffers.
// A fault of the launch gives an [*ArgError] or a [*LaunchError].
func (l *Loaded) Prepare(launch Launch) (*Prepared, error) {
	p := l.begin(launch)
	if launch.Kernel.Catalyst != nil {
		return p.do(p.setGrid, p.placeCatalystBlock, p.setLDS, p.Config.Validate, p.allocScratch, p.setUserData, p.setRegisters, p.configure)
	}
	return p.do(p.setGrid, p.packArguments, p.setLDS, p.Config.Validate, p.allocScratch, p.packHidden, p.placeKernarg,
		p.setUserData, p.setRegisters, p.configure)
}

func (l *Loaded) begin(launch Launch) *preparation {
	p := &preparation{
		Prepared: &Prepared{allocations: allocations{memory: l.memory}, program: l.Program, LocalOffsets: map[int]uint32{}},
		Launch:   launch, loaded: l,
	}
	p.Config.Entry = l.CodeAddress + uint64(launch.Kernel.Entry)
	p.userSGPRs = p.Config.SetResources(launch.Kernel.Rsrc1, launch.Kernel.Rsrc2)
	return p
}

func (p *preparation) do(steps ...func() error) (*Prepared, error) {
	for _, step := range steps {
		if err := step(); err != nil {
			p.Free()
			return nil, err
		}
	}
	return p.Prepared, nil
}

// setGrid fills the unused axes, and checks the sizes.
func (p *preparation) setGrid() error {
	g, k := &p.Grid, p.Kernel
	if g.Dims < 1 || g.Dims > 3 {
		return launchError("global", "a grid has one to three sizes, not %d", g.Dims)
	}
	items := uint64(1)
	for axis := range 3 {
		if axis >= g.Dims {
			g.Global[axis], g.Local[axis], g.Offset[axis] = 1, 1, 0
		}
		if g.Global[axis] == 0 {
			return launchError("global", "the grid needs a size of at least 1 on every axis")
		}
		if g.Local[axis] == 0 {
			return launchError("local", "the work-group needs a size of at least 1 on every axis")
		}
		if items *= uint64(g.Local[axis]); items > dispatch.MaxGroupSize {
			return launchError("local", "a work-group of %v is over the limit of %d work-items", g.Local[:g.Dims], dispatch.MaxGroupSize)
		}
		p.Config.Grid[axis] = uint64(g.Global[axis])
	}
	p.Config.GroupSize = g.Local
	switch {
	case k.RequiredGroupSize != [3]uint32{} && k.RequiredGroupSize != g.Local:
		return launchError("local", "kernel %s requires work-groups of %v (reqd_work_group_size), not %v", k.Name, k.RequiredGroupSize, g.Local)
	case k.Catalyst != nil && items > uint64(k.MaxGroupSize):
		return launchError("local", "a work-group of %d work-items is above the %d that Catalyst compiled kernel %s for", items, k.MaxGroupSize, k.Name)
	case k.MaxGroupSize != 0 && items > uint64(k.MaxGroupSize):
		return launchError("local", "a work-group of %d work-items is above kernel %s's max_flat_workgroup_size of %d, and would compute "+
			"wrong ids; use smaller groups, or compile it with __attribute__((amdgpu_flat_work_group_size(1, 1024)))", items, k.Name, k.MaxGroupSize)
	case p.bare() && g.Offset != [3]uint64{}:
		return launchError("offset", "bare code has no way to read a global offset; pass it as an argument")
	}
	return nil
}

func (p *preparation) bare() bool { return p.program.Format == object.Bare }

func (p *preparation) setLDS() error {
	total := p.ldsBytes
	switch {
	case p.bare() && p.LDSBytes == nil:
		total = max(total, uint64(p.Kernel.LDSBytes))
	case p.bare() && total > uint64(*p.LDSBytes):
		return launchError("lds_bytes", "the __local arguments take %d bytes of LDS, more than the %d given", total, *p.LDSBytes)
	case p.bare():
		total = uint64(*p.LDSBytes)
	case p.LDSBytes != nil:
		total = max(total, uint64(*p.LDSBytes))
	}
	if total > dispatch.MaxLDSBytes {
		return launchError("lds_bytes", "%d bytes of LDS are over the limit of %d (32 KiB) for a work-group", total, dispatch.MaxLDSBytes)
	}
	p.Config.LDSBytes = int(total)
	return nil
}

func (p *preparation) placeKernarg() (err error) {
	// Scalar loads take up to 16 dwords, and compilers and people round them up.
	const widestLoad = 64
	p.reserve(object.AlignUp(max(uint64(len(p.kernarg)), 1), widestLoad))
	p.Kernarg, err = p.place("the kernel's arguments", p.kernarg)
	return err
}

// setUserData fills the user SGPRs.
func (p *preparation) setUserData() error {
	if p.AQL == nil {
		p.AQL = p.dispatchPacket()
	}
	words := p.UserData
	switch {
	case len(words) > dispatch.MaxUserSGPRs:
		return launchError("user_data", "%d dwords of user data are over the limit of %d user SGPRs", len(words), dispatch.MaxUserSGPRs)
	case words != nil && p.bare():
		p.userSGPRs = len(words)
	case len(words) > p.userSGPRs:
		return launchError("user_data", "kernel %s has %d user SGPRs, too few for %d dwords of user data", p.Kernel.Name, p.userSGPRs, len(words))
	case words == nil:
		var err error
		if words, err = p.requestedUserData(); err != nil {
			return err
		}
	}
	p.Config.UserData = make([]uint32, p.userSGPRs)
	copy(p.Config.UserData, words)
	return p.Config.Validate()
}

// requestedUserData returns the values that the kernel asks for.
func (p *preparation) requestedUserData() ([]uint32, error) {
	if p.Kernel.Catalyst != nil {
		return p.catalystUserData()
	}
	var words []uint32
	if p.program.Format == object.Plain {
		// The file does not say which pairs are enabled. Beside the arguments' address there can be
		// only pointers that such code never reads, so every pair gets that address.
		for len(words) < p.userSGPRs {
			words = append(words, pair(p.Kernarg)...)
		}
		return words, nil
	}
	wanted := p.Kernel.UserSGPRs
	if wanted&(object.DispatchPointer|object.QueuePointer) != 0 {
		var err error
		if p.Packet, err = p.place("the dispatch packet", slices.Concat(p.AQL, make([]byte, queueSize))); err != nil {
			return nil, err
		}
	}
	groups := p.groups()
	for bit, value := range [][]uint32{
		scratchDescriptor(p.Scratch), pair(p.Packet), pair(cmp.Or(p.queue, p.Packet+packetSize)), pair(p.Kernarg), pair(p.dispatchID), pair(0),
		{p.Config.ScratchWaveBytes / lanes}, groups[0:1], groups[1:2], groups[2:3],
	} {
		if wanted>>bit&1 != 0 {
			words = append(words, value...)
		}
	}
	if len(words) > p.userSGPRs {
		return nil, fmt.Errorf("kernel %s enables %d user SGPRs, but its user_sgpr_count is %d", p.Kernel.Name, len(words), p.userSGPRs)
	}
	return words, nil
}

func pair(value uint64) []uint32 { return []uint32{uint32(value), uint32(value >> 32)} }

// groups counts the work-groups on each axis, a partial one too.
func (p *preparation) groups() (groups [3]uint32) {
	for axis := range groups {
		groups[axis] = (p.Grid.Global[axis]-1)/p.Grid.Local[axis] + 1
	}
	return groups
}

// An empty amd_queue_t follows the packet in memory, for a launch that comes through no queue.
const packetSize, queueSize = 64, 256

// dispatchPacket returns the AQL packet that would ask for the launch.
func (p *preparation) dispatchPacket() []byte {
	// A kernel dispatch, with the barrier bit and system-scope acquire and release fences.
	const header = 2 | 1<<8 | 2<<9 | 2<<11
	le, packet := binary.LittleEndian, make([]byte, packetSize)
	le.PutUint16(packet, header)
	le.PutUint16(packet[2:], uint16(p.Grid.Dims))
	for axis := range 3 {
		le.PutUint16(packet[4+2*axis:], uint16(p.Grid.Local[axis]))
		le.PutUint32(packet[12+4*axis:], p.Grid.Global[axis])
	}
	le.PutUint32(packet[24:], p.Config.ScratchWaveBytes/lanes)
	le.PutUint32(packet[28:], uint32(p.Config.LDSBytes))
	le.PutUint64(packet[32:], p.loaded.KernelObject(p.Kernel))
	le.PutUint64(packet[40:], p.Kernarg)
	return packet
}
