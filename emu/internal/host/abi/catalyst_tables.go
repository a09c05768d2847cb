package abi

import (
	"fmt"
	"math"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/program/catalyst"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
	"github.com/gpuweb/gpuweb/emu/internal/text/bitfield"
)

// table is an array of descriptors in a Catalyst kernel's block.
type table struct{ offset, entryBytes uint64 }

func (t table) entry(slot uint32) uint64 { return t.offset + uint64(slot)*t.entryBytes }

// catalystLayout places what follows the arguments in the block. It depends on the kernel alone, so
// that a queue finds the tables from the arguments' address.
type catalystLayout struct {
	grid                                       uint64
	constantBuffers, samplers, resources, uavs table
	slots                                      uint32
	size                                       uint64
}

func layOutCatalyst(k *catalyst.Kernel) catalystLayout {
	const widestLoad, leastSlots = 64, 16
	last := max(leastSlots-1, k.ConstantsUAV, k.PrintfUAV)
	for _, arg := range k.Args {
		if arg.Slot != catalyst.NoSlot {
			last = max(last, arg.Slot)
		}
	}
	for _, e := range k.Elements {
		last = max(last, e.Slot)
	}
	l := catalystLayout{grid: object.AlignUp(uint64(k.ArgumentBytes), widestLoad), slots: last + 1}
	l.constantBuffers = table{object.AlignUp(l.grid+gridBytes, widestLoad), 16}
	l.samplers = table{l.constantBuffers.entry(l.slots), 16}
	l.resources = table{l.samplers.entry(l.slots), 32}
	l.uavs = table{l.resources.entry(l.slots), 32}
	l.size = l.uavs.entry(l.slots)
	return l
}

// dwordBuffer is the last word of a descriptor of dwords, with each channel in its place.
const dwordBuffer = identity | 7<<12 | 4<<15

// bindConstantBuffer gives the buffer a stride, since code reads it by index as well as by offset.
func (c *catalystLaunch) bindConstantBuffer(id uint32, address, size uint64) {
	slots := min(object.AlignUp(size, catalyst.SlotBytes)/catalyst.SlotBytes, math.MaxUint32)
	c.putWords(c.layout.constantBuffers.entry(id), uint32(address), uint32(address>>32)|catalyst.SlotBytes<<16, uint32(slots), dwordBuffer)
}

// uavPointer is a pointer, at an offset in the block, that code adds to the base of a UAV.
type uavPointer struct {
	uav             uint32
	offset, address uint64
}

// bindUAVs gives all UAVs one base if it can, as the driver does, so that pointers can be compared.
// Buffers too far apart for 32 bits get a base for each UAV.
func (c *catalystLaunch) bindUAVs() error {
	base, together := c.window(c.pointers)
	for uav := range c.layout.slots {
		pointers := slices.DeleteFunc(slices.Clone(c.pointers), func(p uavPointer) bool { return p.uav != uav })
		if !together {
			var fits bool
			if base, fits = c.window(pointers); !fits {
				return launchError("arg", "kernel %s has 32-bit pointers, and the buffers that it reaches through UAV %d "+
					"do not lie within 4 GiB of addresses", c.k.Name, uav)
			}
		}
		if !slices.ContainsFunc(c.k.Args, func(arg catalyst.Arg) bool { return arg.Kind == catalyst.WriteImage && arg.Slot == uav }) {
			c.putWords(c.layout.uavs.entry(uav), uint32(base), uint32(base>>32), math.MaxUint32, dwordBuffer)
		}
		for _, p := range pointers {
			if p.address != 0 {
				c.putWords(p.offset, pair(p.address - base)[:c.pointerWords()]...)
			}
		}
	}
	return nil
}

// window returns a base from which the kernel's pointers reach the whole of each one's buffer. It
// lies in the gap before the first, so that no pointer is null and a null one faults.
func (c *catalystLaunch) window(pointers []uavPointer) (base uint64, fits bool) {
	const margin = 1 << 20
	var low, high uint64 = math.MaxUint64, 0
	for _, p := range pointers {
		if region := c.memory.Find(p.address); region != nil {
			low, high = min(low, region.Base), max(high, region.End())
		} else if p.address != 0 {
			low, high = min(low, p.address), max(high, p.address)
		}
	}
	if c.k.Wide || high == 0 {
		return 0, true
	}
	base = low - min(low, margin)
	return base, high-base < math.MaxUint32
}

// catalystUserData returns what the kernel's user elements ask for.
func (b *binder) catalystUserData() ([]uint32, error) {
	k := b.Kernel.Catalyst
	layout, words := layOutCatalyst(k), make([]uint32, b.userSGPRs)
	for _, e := range k.Elements {
		value, err := b.elementValue(e, layout)
		if err == nil && (int(e.Count) > len(value) || int(e.First+e.Count) > len(words)) {
			err = fmt.Errorf("it has %d dwords, and the kernel %d user SGPRs", len(value), len(words))
		}
		if err != nil {
			return nil, fmt.Errorf("kernel %s wants a user element of class %d in %d SGPRs from s%d: %w", k.Name, e.Class, e.Count, e.First, err)
		}
		copy(words[e.First:], value[:e.Count])
	}
	return words, nil
}

func (b *binder) elementValue(e catalyst.Element, l catalystLayout) ([]uint32, error) {
	tables := map[catalyst.Class]table{
		catalyst.ConstantBuffer: l.constantBuffers, catalyst.ConstantBufferTable: l.constantBuffers,
		catalyst.Sampler: l.samplers, catalyst.SamplerTable: l.samplers,
		catalyst.Resource: l.resources, catalyst.ResourceTable: l.resources,
		catalyst.UAV: l.uavs, catalyst.UAVTable: l.uavs,
	}
	switch t := tables[e.Class]; e.Class {
	case catalyst.ConstantBufferTable, catalyst.SamplerTable, catalyst.ResourceTable, catalyst.UAVTable:
		return pair(b.Kernarg + t.offset), nil
	case catalyst.ConstantBuffer, catalyst.Sampler, catalyst.Resource, catalyst.UAV:
		data, err := b.memory.Bytes(b.Kernarg+t.entry(e.Slot), t.entryBytes)
		return bitfield.Dwords(data), err
	case catalyst.ScratchBuffer:
		return scratchDescriptor(b.Scratch), nil
	case catalyst.InternalTable:
		address, err := b.placeWords("the table of the scratch descriptor", append(make([]uint32, 4), scratchDescriptor(b.Scratch)...))
		return bitfield.Dwords(address), err
	}
	return nil, fmt.Errorf("class %d is not supported", e.Class)
}
