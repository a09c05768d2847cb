package emu

import (
	"context"
	"fmt"

	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

// Domain is a kind of memory. Kernels reach both alike, and both count towards the device's size.
type Domain uint8

// The domains.
const (
	VRAM Domain = iota // the card's own, which the host reads and writes through the device
	GTT                // the host's, mapped for the card; see [Allocation.Bytes]
)

// Allocation is a piece of device memory, zero at first. The addresses around it are not mapped,
// unless [Device.AllocAt] maps them.
type Allocation struct {
	Address, Size uint64
	Domain        Domain

	device *Device
	region *mem.Region
}

// Alloc allocates memory at a virtual address of the device's choice. Errors and faults call it by
// name. If it does not fit, the error wraps [ErrMemoryLimit].
func (d *Device) Alloc(name string, domain Domain, size uint64) (*Allocation, error) {
	return d.allocate(domain, size, func(m *mem.Memory) (*mem.Region, error) { return m.Alloc(name, size) })
}

// AllocAt is [Device.Alloc] at a given virtual address: a multiple of 4096, not 0, and below 2^40.
func (d *Device) AllocAt(name string, domain Domain, size, address uint64) (*Allocation, error) {
	if address == 0 || address%mem.PageSize != 0 {
		return nil, fmt.Errorf("%s cannot lie at %#x: an address is a multiple of %d, and not 0", name, address, mem.PageSize)
	}
	return d.allocate(domain, size, func(m *mem.Memory) (*mem.Region, error) { return m.Map(name, address, size) })
}

func (d *Device) allocate(domain Domain, size uint64, place func(*mem.Memory) (*mem.Region, error)) (*Allocation, error) {
	if domain > GTT {
		return nil, fmt.Errorf("there is no domain %d", domain)
	}
	var region *mem.Region
	err := d.core().Update(func(m *mem.Memory) (err error) {
		region, err = place(m)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &Allocation{Address: region.Base, Size: size, Domain: domain, device: d, region: region}, nil
}

// Free unmaps the memory; work that still uses it faults. A second call does nothing.
func (a *Allocation) Free() {
	a.device.core().Change(func(m *mem.Memory) { m.Free(a.region) })
}

// Bytes returns memory in [GTT] itself, and nil for [VRAM]. Use it only while no work can touch it.
// A packet that waits on memory is woken by [Device.Write], not by a write to these bytes.
func (a *Allocation) Bytes() []byte {
	if a.Domain != GTT {
		return nil
	}
	return a.region.Data[:a.Size:a.Size]
}

// Memory returns the size of device memory and how much of it is free, in bytes.
func (d *Device) Memory() (size, free uint64) {
	d.core().View(func(m *mem.Memory) { free = m.Available() })
	return d.core().Options().Memory, free
}

// Write copies from the host to device memory, at once: it does not wait for submitted work.
func (d *Device) Write(dst uint64, src []byte) error {
	if len(src) == 0 {
		return nil
	}
	return d.core().Update(func(m *mem.Memory) error { return m.Write(dst, src) })
}

// Read copies from device memory to the host, at once: it does not wait for submitted work.
func (d *Device) Read(dst []byte, src uint64) (err error) {
	if len(dst) == 0 {
		return nil
	}
	d.core().View(func(m *mem.Memory) {
		var data []byte
		data, err = m.Bytes(src, uint64(len(dst)))
		copy(dst, data)
	})
	return err
}

// Copy is [Device.CopyAsync], and waits for the end.
func (d *Device) Copy(ctx context.Context, dst, src, size uint64) error {
	return d.CopyAsync(ctx, dst, src, size).Wait()
}

// CopyAsync queues a copy within device memory on the DMA ring. The ranges must not overlap.
func (d *Device) CopyAsync(ctx context.Context, dst, src, size uint64) *Fence {
	var err error
	d.core().View(func(m *mem.Memory) {
		if _, err = m.Bytes(src, size); err == nil {
			_, err = m.Bytes(dst, size)
		}
	})
	if err != nil && size > 0 {
		return failed(err)
	}
	if dst < src+size && src < dst+size {
		return failed(fmt.Errorf("the %d bytes at %#x overlap those at %#x", size, dst, src))
	}
	stream, err := pm4.DMA.Encode(pm4.Copy(dst, src, size)...)
	if err != nil {
		return failed(err)
	}
	return d.Submit(ctx, pm4.DMA, pm4.DMA.Pad(stream))
}
