package drmtest

import (
	"encoding/binary"
	"errors"
	"syscall"
	"unsafe"

	"github.com/gpuweb/gpuweb/hwbridge/internal/radeon/drm"
)

// amdgpuReserved is kept at each end of the address space.
const amdgpuReserved = 2 << 20

func (n *node) amdgpu(request uint32, args unsafe.Pointer) (err error) {
	switch request {
	case drm.AMDGPUIoctlInfo:
		return n.amdgpuInfo((*drm.AMDGPUInfo)(args))
	case drm.AMDGPUIoctlContext:
		return n.amdgpuContext((*drm.AMDGPUContext)(args))
	case drm.AMDGPUIoctlCreate:
		a := (*drm.AMDGPUCreate)(args)
		if a.Flags&^(drm.AMDGPUCPUAccess|drm.AMDGPUNoCPUAccess) != 0 {
			return syscall.EINVAL
		}
		handle, err := n.create(a.Size, uint32(a.Domains), a.Flags&drm.AMDGPUNoCPUAccess != 0)
		*a = drm.AMDGPUCreate{Size: uint64(handle)}
		return err
	case drm.AMDGPUIoctlVA:
		return n.amdgpuVA(*(*drm.AMDGPUVA)(args))
	case drm.AMDGPUIoctlMmap:
		a := (*drm.AMDGPUMmap)(args)
		a.Handle, err = n.mmapOffset(uint32(a.Handle))
		return err
	case drm.AMDGPUIoctlCS:
		return n.amdgpuSubmit((*drm.AMDGPUCS)(args))
	case drm.AMDGPUIoctlWait:
		return n.amdgpuWait((*drm.AMDGPUWait)(args))
	}
	return syscall.EINVAL
}

func (n *node) amdgpuInfo(a *drm.AMDGPUInfo) error {
	var reply any
	switch a.Query {
	case drm.AMDGPUInfoDevice:
		reply = drm.AMDGPUDevice{
			ID: n.DeviceID, Family: n.Family, Engines: n.Engines, Units: n.Units, ClockKHz: ClockKHz,
			VAStart: amdgpuReserved, VAEnd: n.Addresses - amdgpuReserved,
		}
	case drm.AMDGPUInfoRing:
		reply = drm.AMDGPURing{}
		if n.hasRing(a.Ring) {
			reply = drm.AMDGPURing{Available: 1}
		}
	default:
		return syscall.EINVAL
	}
	data, err := binary.Append(nil, binary.LittleEndian, reply)
	copy(unsafe.Slice((*byte)(a.Reply), a.Size), data)
	return err
}

func (n *node) amdgpuContext(a *drm.AMDGPUContext) error {
	switch {
	case a.Op == drm.AMDGPUContextAlloc:
		a.Op = uint32(len(n.contexts)) + 1
		n.contexts[a.Op] = true
		n.Held["contexts"]++
	case !n.contexts[a.ID]:
		return syscall.EINVAL
	case a.Op == drm.AMDGPUContextFree:
		n.contexts[a.ID] = false
		n.Held["contexts"]--
	case a.Op == drm.AMDGPUContextQuery:
		*a = drm.AMDGPUContext{Op: min(n.resets, 1) * drm.AMDGPUWasReset}
	default:
		return syscall.EINVAL
	}
	return nil
}

// amdgpuVA maps only whole buffers, once each.
func (n *node) amdgpuVA(a drm.AMDGPUVA) error {
	o := n.objects[a.Handle]
	switch {
	case a.Flags&^(drm.PageReadable|drm.PageWriteable|drm.AMDGPUPageExecutable) != 0 || a.Operation != drm.OpMap:
		return syscall.EINVAL
	case o == nil:
		return syscall.ENOENT
	case o.address != 0 || a.Offset != 0 || a.Size != uint64(len(o.data)):
		return syscall.EINVAL
	}
	return n.place(o, a.Address, a.Flags, amdgpuReserved, n.Addresses-amdgpuReserved)
}

func (n *node) amdgpuSubmit(a *drm.AMDGPUCS) error {
	const maxDwords, alignment = 1<<20 - 1, 256
	byID := chunks(a.Chunks, a.Count)
	ibs, lists := items[drm.AMDGPUIB](byID[drm.AMDGPUChunkIB]), items[drm.AMDGPUList](byID[drm.AMDGPUChunkHandles])
	if a.Flags != 0 || a.Context>>32 != 0 || !n.contexts[uint32(a.Context)] || len(byID) != 2 || len(ibs) != 1 || len(lists) != 1 {
		return syscall.EINVAL
	}
	ib, list := ibs[0], lists[0]
	switch {
	case !n.hasRing(ib.Ring) || ib.Bytes/4 > maxDwords || ib.Address%alignment != 0 || uintptr(list.EntrySize) != unsafe.Sizeof(*list.Entries):
		return syscall.EINVAL
	case n.resets > 0:
		return syscall.ECANCELED
	}
	s := &submission{ring: ib.Ring}
	for _, entry := range unsafe.Slice(list.Entries, list.Count) {
		if err := n.list(s, entry.Handle); err != nil {
			return err
		}
	}
	for _, o := range s.objects {
		if o.address <= ib.Address && ib.Address+uint64(ib.Bytes) <= o.end() {
			// Not a copy: the card reads the buffer when it gets to it.
			s.stream = unsafe.Slice((*uint32)(unsafe.Pointer(&o.data[ib.Address-o.address])), ib.Bytes/4)
		}
	}
	if s.stream == nil {
		n.Faults = append(n.Faults, errors.New("the stream is in no listed buffer"))
	}
	n.enqueue(s)
	a.Context = uint64(len(n.queue))
	return nil
}

func (n *node) amdgpuWait(a *drm.AMDGPUWait) error {
	if !n.contexts[a.Context] || a.Sequence-1 >= uint64(len(n.queue)) || n.queue[a.Sequence-1].ring != a.Ring {
		return syscall.EINVAL
	}
	if a.Deadline <= uint64(uptime) {
		n.Faults = append(n.Faults, errors.New("a wait's deadline has passed, so it spins; the time is absolute"))
	}
	s := n.queue[a.Sequence-1]
	done := n.finish(s)
	if s.hung && !n.Silently {
		return syscall.ETIME
	}
	if *a = (drm.AMDGPUWait{}); !done {
		a.Sequence = 1
	}
	return nil
}
