package radeon

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/pm4"
	"github.com/gpuweb/gpuweb/hwbridge/internal/radeon/drm"
)

// card is an open render node and the buffers in its address space.
type card struct {
	traits
	node    drm.Node
	driver  driver
	version string
	// noRecovery says why the card would stay hung, or is empty.
	noRecovery string
	buffers    []*buffer
	commands   *buffer
}

// extent is a range of the card's virtual addresses.
type extent struct {
	name          string
	address, size uint64
	writable      bool
}

func (e extent) end() uint64 { return e.address + e.size }

func (e extent) access() uint32 {
	if e.writable {
		return drm.PageReadable | drm.PageWriteable
	}
	return drm.PageReadable
}

// buffer is one of the driver's buffer objects.
type buffer struct {
	extent
	domain, handle uint32
	// host is the memory itself if it is in GTT, and otherwise nil.
	host []byte
}

func openCard(system drm.System, path string) (_ *card, err error) {
	c := &card{}
	if c.node, err = system.Open(path); err != nil {
		return nil, err
	}
	if err := c.identify(); err != nil {
		_ = c.node.Close() // it holds nothing yet
		return nil, err
	}
	driverName, _, _ := strings.Cut(c.version, " ")
	c.noRecovery = whyNoRecovery(system, driverName)
	return c, nil
}

func (c *card) identify() (err error) {
	if c.driver, c.version, err = openDriver(c.node); err != nil {
		return err
	}
	switch c.traits, err = c.driver.describe(); {
	case err != nil:
		return fmt.Errorf("asking %s about the card: %w", c.version, err)
	case chipName(c.id) == "":
		return fmt.Errorf("AMD's device %#04x is of another generation", c.id)
	case !c.gfx || c.clockKHz == 0 || c.engines == 0 || c.units == 0:
		return fmt.Errorf("the driver has not started its %s; is its firmware installed?", c.name())
	}
	return nil
}

func (c *card) name() string { return fmt.Sprintf("AMD %s (%#04x)", chipName(c.id), c.id) }

// allocate makes a buffer, which lasts until close.
func (c *card) allocate(e extent, domain uint32) (*buffer, error) {
	if e.address < c.firstAddress || e.end() > c.endAddress {
		return nil, fmt.Errorf("%s lies from %#x to %#x, but the driver's addresses run from %#x to %#x",
			e.name, e.address, e.end(), c.firstAddress, c.endAddress)
	}
	handle, err := c.driver.create(e.size, domain)
	if err != nil {
		return nil, fmt.Errorf("allocating %d bytes for %s: %w", e.size, e.name, err)
	}
	b := &buffer{extent: e, domain: domain, handle: handle}
	c.buffers = append(c.buffers, b)
	if err := c.driver.bind(b); err != nil {
		return nil, fmt.Errorf("putting %s at %#x: %w", e.name, e.address, err)
	}
	if domain == drm.DomainVRAM {
		return b, nil
	}
	offset, err := c.driver.mmapOffset(handle)
	if err == nil {
		b.host, err = c.node.Mmap(offset, e.size)
	}
	if err != nil {
		return nil, fmt.Errorf("mapping %s: %w", e.name, err)
	}
	return b, nil
}

// submit is the only way to the card's rings. It waits for the end.
func (c *card) submit(ctx context.Context, engine pm4.Engine, stream []uint32) error {
	var mapped []extent
	for _, b := range c.buffers {
		mapped = append(mapped, b.extent)
	}
	if err := validate(engine, stream, mapped, c.shape); err != nil {
		return err
	}
	// Large groups can hang SI beside other compute work, and on the gfx ring there is none beside them.
	ring := uint32(drm.RingGFX)
	if engine == pm4.DMA {
		ring = drm.RingDMA
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return c.driver.execute(ctx, ring, stream, c.commands, c.buffers)
}

// close frees everything, whatever fails. Closing a buffer frees its address too, once the card is done with it.
func (c *card) close() error {
	var errs []error
	for _, b := range slices.Backward(c.buffers) {
		if b.host != nil {
			errs = append(errs, c.node.Munmap(b.host))
		}
		_, err := drm.Call(c.node, drm.IoctlGEMClose, drm.GEMClose{Handle: b.handle})
		errs = append(errs, err)
	}
	if err := errors.Join(append(errs, c.driver.end(), c.node.Close())...); err != nil {
		return fmt.Errorf("freeing the card: %w", err)
	}
	return nil
}
