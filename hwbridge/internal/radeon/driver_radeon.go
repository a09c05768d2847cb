package radeon

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"syscall"

	"github.com/gpuweb/gpuweb/hwbridge/internal/radeon/drm"
)

type radeonDriver struct {
	node   drm.Node
	resets uint32 // at the beginning
}

func (d *radeonDriver) info(request, argument uint32) (uint32, error) {
	_, err := drm.Call(d.node, drm.RadeonIoctlInfo, drm.RadeonInfo{Request: request, Value: &argument})
	return argument, err
}

func (d *radeonDriver) describe() (t traits, err error) {
	ask := func(request, argument uint32) (value uint32) {
		if err == nil {
			value, err = d.info(request, argument)
		}
		return value
	}
	if t.id = ask(drm.RadeonInfoDeviceID, 0); chipName(t.id) == "" {
		return t, err // an older chip refuses the other questions
	}
	t.clockKHz = ask(drm.RadeonInfoClockKHz, 0)
	t.shape = shape{engines: int(ask(drm.RadeonInfoEngines, 0)), units: int(ask(drm.RadeonInfoUnits, 0))}
	t.gfx, t.dma = ask(drm.RadeonInfoRingWorking, drm.RingGFX) != 0, ask(drm.RadeonInfoRingWorking, drm.RingDMA) != 0
	// The driver does not tell where its addresses end, so bind finds out.
	t.firstAddress, t.endAddress = uint64(ask(drm.RadeonInfoVAStart, 0)), 1<<40
	return t, err
}

func (d *radeonDriver) begin() (err error) {
	d.resets, err = d.info(drm.RadeonInfoResets, 0)
	return err
}

func (*radeonDriver) end() error { return nil }

func (d *radeonDriver) wasReset() (bool, error) {
	resets, err := d.info(drm.RadeonInfoResets, 0)
	return resets != d.resets, err
}

func (d *radeonDriver) create(size uint64, domain uint32) (uint32, error) {
	reply, err := drm.Call(d.node, drm.RadeonIoctlCreate, drm.RadeonCreate{Size: size, Alignment: drm.PageSize, Domain: domain})
	return reply.Handle, err
}

func (d *radeonDriver) bind(b *buffer) error {
	reply, err := drm.Call(d.node, drm.RadeonIoctlVA, drm.RadeonVA{
		Handle: b.handle, Operation: drm.OpMap, Flags: b.access() | drm.RadeonPageSnooped, Address: b.address,
	})
	switch {
	case errors.Is(err, syscall.EINVAL):
		return fmt.Errorf("%w; the driver's addresses may end below it, which the kernel parameter radeon.vm_size=%d would mend",
			err, 1<<bits.Len64((b.end()-1)>>30))
	case err == nil && reply.Operation != drm.RadeonVADone:
		return fmt.Errorf("the driver answered %d", reply.Operation)
	}
	return err
}

func (d *radeonDriver) mmapOffset(handle uint32) (uint64, error) {
	reply, err := drm.Call(d.node, drm.RadeonIoctlMmap, drm.RadeonMmap{Handle: handle})
	return reply.Offset, err
}

// execute hands over the stream itself, which the kernel copies. A wait is for a buffer, and any that was listed will do.
func (d *radeonDriver) execute(ctx context.Context, ring uint32, stream []uint32, commands *buffer, all []*buffer) error {
	var relocs []drm.RadeonReloc
	for _, b := range all {
		reloc := drm.RadeonReloc{Handle: b.handle, ReadDomains: b.domain}
		if b.writable {
			reloc.WriteDomain = b.domain
		}
		relocs = append(relocs, reloc)
	}
	chunks := []*drm.Chunk{
		drm.ChunkOf(drm.RadeonChunkIB, stream...),
		drm.ChunkOf(drm.RadeonChunkRelocs, relocs...),
		drm.ChunkOf(drm.RadeonChunkFlags, drm.RadeonUseVM, ring),
	}
	_, err := drm.Call(d.node, drm.RadeonIoctlCS, drm.RadeonCS{Count: uint32(len(chunks)), Chunks: &chunks[0]})
	for busy := err == nil; busy; busy = errors.Is(err, syscall.EBUSY) {
		if err = ctx.Err(); err == nil {
			_, err = drm.Call(d.node, drm.RadeonIoctlWaitIdle, drm.RadeonWaitIdle{Handle: commands.handle})
		}
	}
	if errors.Is(err, syscall.EAGAIN) || errors.Is(err, syscall.EDEADLK) {
		return errReset
	}
	return err
}
