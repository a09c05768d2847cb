package radeon

import (
	"context"
	"encoding/binary"
	"errors"
	"syscall"
	"time"
	"unsafe"

	"github.com/gpuweb/gpuweb/hwbridge/internal/radeon/drm"
)

type amdgpuDriver struct {
	node    drm.Node
	context uint32 // 0 is none
}

func query[T any](node drm.Node, what, ring uint32) (reply T, err error) {
	_, err = drm.Call(node, drm.AMDGPUIoctlInfo, drm.AMDGPUInfo{
		Reply: unsafe.Pointer(&reply), Size: uint32(unsafe.Sizeof(reply)), Query: what, Ring: ring,
	})
	return reply, err
}

func (d *amdgpuDriver) describe() (traits, error) {
	device, err := query[drm.AMDGPUDevice](d.node, drm.AMDGPUInfoDevice, 0)
	t := traits{id: device.ID, clockKHz: device.ClockKHz, firstAddress: device.VAStart, endAddress: device.VAEnd}
	t.shape = shape{engines: int(device.Engines), units: int(device.Units)}
	if err != nil || device.Family != drm.AMDGPUFamilySI {
		return t, err
	}
	gfx, gfxErr := query[drm.AMDGPURing](d.node, drm.AMDGPUInfoRing, drm.RingGFX)
	dma, dmaErr := query[drm.AMDGPURing](d.node, drm.AMDGPUInfoRing, drm.RingDMA)
	t.gfx, t.dma = gfx.Available&1 != 0, dma.Available&1 != 0
	return t, errors.Join(gfxErr, dmaErr)
}

func (d *amdgpuDriver) onContext(op uint32) (uint32, error) {
	reply, err := drm.Call(d.node, drm.AMDGPUIoctlContext, drm.AMDGPUContext{Op: op, ID: d.context})
	if err != nil {
		return 0, err
	}
	return reply.Op, nil
}

func (d *amdgpuDriver) begin() (err error) {
	d.context, err = d.onContext(drm.AMDGPUContextAlloc)
	return err
}

func (d *amdgpuDriver) end() (err error) {
	if d.context != 0 {
		_, err = d.onContext(drm.AMDGPUContextFree)
	}
	return err
}

func (d *amdgpuDriver) wasReset() (bool, error) {
	flags, err := d.onContext(drm.AMDGPUContextQuery)
	return flags&drm.AMDGPUWasReset != 0, err
}

func (d *amdgpuDriver) create(size uint64, domain uint32) (uint32, error) {
	args := drm.AMDGPUCreate{Size: size, Alignment: drm.PageSize, Domains: uint64(domain), Flags: drm.AMDGPUCPUAccess}
	if domain == drm.DomainVRAM {
		args.Flags = drm.AMDGPUNoCPUAccess // the host sees only 256 MiB of it
	}
	reply, err := drm.Call(d.node, drm.AMDGPUIoctlCreate, args)
	return uint32(reply.Size), err
}

func (d *amdgpuDriver) bind(b *buffer) error {
	_, err := drm.Call(d.node, drm.AMDGPUIoctlVA, drm.AMDGPUVA{
		Handle: b.handle, Operation: drm.OpMap, Flags: b.access() | drm.AMDGPUPageExecutable, Address: b.address, Size: b.size,
	})
	return err
}

func (d *amdgpuDriver) mmapOffset(handle uint32) (uint64, error) {
	reply, err := drm.Call(d.node, drm.AMDGPUIoctlMmap, drm.AMDGPUMmap{Handle: uint64(handle)})
	return reply.Handle, err
}

// execute puts the stream in commands, from where the card reads it unchecked.
func (d *amdgpuDriver) execute(ctx context.Context, ring uint32, stream []uint32, commands *buffer, all []*buffer) error {
	size, err := binary.Encode(commands.host, binary.LittleEndian, stream)
	if err != nil {
		return err
	}
	var entries []drm.AMDGPUEntry
	for _, b := range all {
		entries = append(entries, drm.AMDGPUEntry{Handle: b.handle})
	}
	chunks := []*drm.Chunk{
		drm.ChunkOf(drm.AMDGPUChunkIB, drm.AMDGPUIB{Address: commands.address, Bytes: uint32(size), Ring: ring}),
		drm.ChunkOf(drm.AMDGPUChunkHandles, drm.AMDGPUList{
			Count: uint32(len(entries)), EntrySize: uint32(unsafe.Sizeof(entries[0])), Entries: &entries[0],
		}),
	}
	reply, err := drm.Call(d.node, drm.AMDGPUIoctlCS, drm.AMDGPUCS{Context: uint64(d.context), Count: uint32(len(chunks)), Chunks: &chunks[0]})
	if err == nil {
		err = d.wait(ctx, ring, reply.Context)
	}
	for _, afterReset := range []syscall.Errno{syscall.ECANCELED, syscall.ETIME, syscall.ENODATA} {
		if errors.Is(err, afterReset) {
			return errReset
		}
	}
	return err
}

func (d *amdgpuDriver) wait(ctx context.Context, ring uint32, sequence uint64) error {
	const slice = 100 * time.Millisecond
	for ctx.Err() == nil {
		now, err := d.node.Now()
		if err != nil {
			return err
		}
		reply, err := drm.Call(d.node, drm.AMDGPUIoctlWait, drm.AMDGPUWait{Sequence: sequence, Deadline: uint64(now + slice), Ring: ring, Context: d.context})
		if err != nil || reply.Sequence == 0 {
			return err
		}
	}
	return ctx.Err()
}
