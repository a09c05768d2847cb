package drmtest

import (
	"slices"
	"strings"
	"syscall"
	"unsafe"

	"github.com/gpuweb/gpuweb/hwbridge/internal/radeon/drm"
)

const radeonReserved, radeonMaxDwords = 8 << 20, 64 << 10

func (n *node) radeon(request uint32, args unsafe.Pointer) (err error) {
	switch request {
	case drm.RadeonIoctlInfo:
		return n.radeonInfo((*drm.RadeonInfo)(args))
	case drm.RadeonIoctlCreate:
		a := (*drm.RadeonCreate)(args)
		a.Handle, err = n.create(a.Size, a.Domain, false)
		return err
	case drm.RadeonIoctlVA:
		return n.radeonVA((*drm.RadeonVA)(args))
	case drm.RadeonIoctlMmap:
		a := (*drm.RadeonMmap)(args)
		a.Offset, err = n.mmapOffset(a.Handle)
		return err
	case drm.RadeonIoctlCS:
		a := (*drm.RadeonCS)(args)
		return n.radeonSubmit(chunks(a.Chunks, a.Count))
	case drm.RadeonIoctlWaitIdle:
		return n.radeonWait(n.objects[(*drm.RadeonWaitIdle)(args).Handle])
	}
	return syscall.EINVAL
}

func (n *node) radeonInfo(a *drm.RadeonInfo) error {
	var working uint32
	if n.hasRing(*a.Value) {
		working = 1
	}
	value, known := map[uint32]uint32{
		drm.RadeonInfoDeviceID: n.DeviceID, drm.RadeonInfoClockKHz: ClockKHz, drm.RadeonInfoVAStart: radeonReserved,
		drm.RadeonInfoRingWorking: working, drm.RadeonInfoResets: 3 + n.resets, drm.RadeonInfoEngines: n.Engines, drm.RadeonInfoUnits: n.Units,
	}[a.Request]
	if !known {
		return syscall.EINVAL
	}
	*a.Value = value
	return nil
}

func (n *node) radeonVA(a *drm.RadeonVA) error {
	operation, o := a.Operation, n.objects[a.Handle]
	a.Operation = drm.RadeonVAError
	switch {
	case a.VM != 0 || a.Flags&(drm.RadeonPageValid|drm.RadeonPageSystem) != 0 || operation != drm.OpMap:
		return syscall.EINVAL
	case o == nil:
		return syscall.ENOENT
	case o.address != 0:
		a.Operation, a.Address = drm.RadeonVAExists, o.address
		return nil
	}
	err := n.place(o, a.Address, a.Flags, radeonReserved, n.Addresses)
	if err == nil {
		a.Operation = drm.RadeonVADone
	}
	return err
}

func (n *node) radeonSubmit(chunks map[uint32]*drm.Chunk) error {
	flags, stream := items[uint32](chunks[drm.RadeonChunkFlags]), items[uint32](chunks[drm.RadeonChunkIB])
	if len(flags) < 2 || flags[0]&drm.RadeonUseVM == 0 || !n.hasRing(flags[1]) || len(stream) == 0 || len(stream) > radeonMaxDwords {
		return syscall.EINVAL
	}
	s := &submission{ring: flags[1], stream: slices.Clone(stream)}
	for _, reloc := range items[drm.RadeonReloc](chunks[drm.RadeonChunkRelocs]) {
		if domains := reloc.ReadDomains | reloc.WriteDomain; domains == 0 || domains&drm.DomainCPU != 0 {
			return syscall.EINVAL
		}
		if err := n.list(s, reloc.Handle); err != nil {
			return err
		}
	}
	length := gfxPacketLength
	if s.ring == drm.RingDMA {
		length = dmaPacketLength
	}
	for at := 0; at < len(stream); at += length(stream[at]) {
		if length(stream[at]) == 0 {
			return syscall.EINVAL
		}
	}
	n.enqueue(s)
	return nil
}

// gfxPacketLength is 0 for a packet that the kernel's checker refuses. It is stricter with those
// that can write registers (37, 3B, 40, 41, 45 and 68), which the kernel takes for some registers.
func gfxPacketLength(header uint32) int {
	const allowed = "\x10\x11\x12\x13\x15\x16\x1b\x1c\x1d\x1e\x1f\x20\x22\x23\x24\x25\x26\x27\x28\x2a\x2c\x2d\x2e\x2f\x30" +
		"\x34\x35\x36\x38\x3a\x3c\x3d\x42\x43\x46\x47\x48\x69\x73\x76\x77\x7a\x85\x86\x8a"
	switch {
	case header>>30 == 2:
		return 1
	case header>>30 == 3 && strings.IndexByte(allowed, byte(header>>8)) >= 0:
		return int(header>>16&0x3fff) + 2
	}
	return 0
}

// dmaPacketLength is the same for the DMA ring, on linear memory.
func dmaPacketLength(header uint32) int {
	return map[uint32]int{0x200: int(header&0xfffff) + 3, 0x300: 5, 0x340: 5, 0xD00: 4, 0xF00: 1}[header>>20]
}

// radeonWait returns at once for a buffer that no submission listed.
func (n *node) radeonWait(o *object) error {
	if o == nil {
		return syscall.ENOENT
	}
	for _, s := range n.queue {
		switch {
		case s.done || !slices.Contains(s.objects, o):
		case !n.finish(s):
			return syscall.EBUSY
		case s.hung && !n.Silently:
			return syscall.EAGAIN
		}
	}
	return nil
}
