package cp

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/text/bitfield"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

type space uint8

const (
	memory space = iota
	registers
	gds
)

// registerCount is what a packet's 16-bit register index can reach.
const registerCount = 1 << 16

// end is the source or destination of a transfer. A register's address counts dwords.
type end struct {
	space   space
	address uint64
}

func (e end) register(dword int) pm4.Register { return 4 * pm4.Register(e.address+uint64(dword)) }

func (p *Processor) name(e end) string {
	if e.space == registers {
		return e.register(0).String()
	}
	return p.Memory.Describe(e.address)
}

func (p *Processor) check(e end, size, align uint64) error {
	switch {
	case e.space == registers && (e.address >= registerCount || size/4 > registerCount-e.address):
		return fmt.Errorf("%d registers from index %#x run past the last", size/4, e.address)
	case e.space == registers && size%4 != 0:
		return fmt.Errorf("%d bytes are not a whole number of registers", size)
	case e.space != registers && e.address%align != 0:
		return fmt.Errorf("address %#x is not a multiple of %d", e.address, align)
	case e.space == gds && (e.address > isa.GDSBytes || e.address+size > uint64(min(isa.GDSBytes, len(p.GDS)))):
		return fmt.Errorf("%d bytes at %#x are not all in the GDS, which has %d", size, e.address, isa.GDSBytes)
	}
	return nil
}

// read may return the bytes themselves, not a copy.
func (p *Processor) read(from end, size, align uint64) ([]byte, error) {
	switch err := p.check(from, size, align); {
	case err != nil:
		return nil, err
	case from.space == memory:
		return p.Memory.Bytes(from.address, size)
	case from.space == gds:
		return p.GDS[from.address:][:size], nil
	}
	values := make([]uint32, size/4)
	for i := range values {
		values[i] = p.registers[from.register(i)]
	}
	return bitfield.Bytes(values...), nil
}

func (p *Processor) write(to end, data []byte, align uint64) error {
	switch err := p.check(to, uint64(len(data)), align); {
	case err != nil:
		return err
	case to.space == memory:
		return p.Memory.Write(to.address, data)
	case to.space == gds:
		copy(p.GDS[to.address:], data)
		return nil
	}
	for i, value := range bitfield.Dwords(data) {
		// The stream may not show this value, so it has not been checked with it.
		if p.OnlySI {
			if err := refuseExtensions(pm4.Write{Register: to.register(i), Value: value}.Extensions()); err != nil {
				return err
			}
		}
		if err := p.setRegister(to.register(i), value); err != nil {
			return err
		}
	}
	return nil
}

// load reads a number of 4 or 8 bytes, at its natural alignment.
func (p *Processor) load(from end, size uint64) (uint64, error) {
	var wide [8]byte
	data, err := p.read(from, size, size)
	copy(wide[:], data)
	return binary.LittleEndian.Uint64(wide[:]), err
}

func (p *Processor) store(to end, value, size uint64) error {
	return p.write(to, binary.LittleEndian.AppendUint64(nil, value)[:size], size)
}

// writeFixed writes each dword of data to the same place.
func (p *Processor) writeFixed(to end, data []byte) error {
	for dword := range slices.Chunk(data, 4) {
		if err := p.write(to, dword, 4); err != nil {
			return err
		}
	}
	return nil
}

func (p *Processor) fill(to end, value uint32, size uint64) error {
	return p.write(to, bytes.Repeat(bitfield.Bytes(value), int(size/4)), 4)
}

// locate maps the selectors that name a place to read or write alike.
func locate(field string, place pm4.Place, address uint64) (end, error) {
	const asyncMemory = 5 // as a destination
	switch place {
	case pm4.InRegister:
		return end{registers, address}, nil
	case pm4.InMemory, pm4.InL2, asyncMemory:
		return end{memory, address}, nil
	case pm4.InGDS:
		return end{gds, address}, nil
	default:
		return end{}, fmt.Errorf("%s %d is undefined", field, place)
	}
}

func (p *Processor) writeData(packet pm4.WriteData) error {
	to, err := locate("DST_SEL", packet.To, packet.Address)
	switch {
	case err != nil:
		return err
	case packet.OneAddress:
		return p.writeFixed(to, bitfield.Bytes(packet.Data...))
	}
	return p.write(to, bitfield.Bytes(packet.Data...), 4)
}

func (p *Processor) copyData(packet pm4.CopyData) error {
	size := uint64(4)
	if packet.Wide {
		size = 8
	}
	to, err := locate("DST_SEL", packet.To, packet.Dst)
	if err != nil {
		return err
	}
	value, ok := map[pm4.Place]uint64{pm4.Immediate: packet.Src, pm4.AtomicResult: p.atomicResult, pm4.Clock: p.Clock}[packet.From]
	if !ok {
		from, err := locate("SRC_SEL", packet.From, packet.Src)
		if err != nil {
			return err
		}
		if value, err = p.load(from, size); err != nil {
			return err
		}
	}
	return p.store(to, value, size)
}

func cpDMAEnd(selector pm4.CPDMAEnd, register bool, address uint64) end {
	switch {
	case selector == pm4.EndGDS:
		return end{gds, address}
	case register:
		return end{registers, address}
	}
	return end{memory, address}
}

func (p *Processor) cpDMA(packet pm4.CPDMA) error {
	from, to := cpDMAEnd(packet.From, packet.SrcRegister, packet.Src), cpDMAEnd(packet.To, packet.DstRegister, packet.Dst)
	// The GDS advances by itself, so drivers mark its address as fixed.
	srcFixed, dstFixed := packet.SrcFixed && from.space != gds, packet.DstFixed && to.space != gds
	size, repeats := uint64(packet.Bytes), srcFixed || packet.From == pm4.EndFill
	switch {
	case packet.From > pm4.EndFill || packet.To > pm4.EndGDS:
		return fmt.Errorf("SRC_SEL %d with DST_SEL %d is undefined on SI", packet.From, packet.To)
	case packet.Swap != 0:
		return errors.New("byte swaps are not supported")
	case (repeats || dstFixed) && size%4 != 0:
		return fmt.Errorf("a fill or a fixed address moves dwords, and %d bytes are not a whole number of them", size)
	case size == 0:
		return nil
	}
	var data []byte
	var err error
	align := uint64(1)
	switch {
	case packet.From == pm4.EndFill:
		data, align = bitfield.Bytes(uint32(packet.Src)), 4
	case srcFixed:
		data, err = p.read(from, 4, 4)
	default:
		data, err = p.read(from, size, 1)
	}
	if err != nil {
		return err
	}
	if repeats {
		data = bytes.Repeat(data, int(size/4))
	}
	if dstFixed {
		return p.writeFixed(to, data)
	}
	return p.write(to, data, align)
}

func (p *Processor) dmaCopy(packet pm4.DMACopy) error {
	unit := uint64(4)
	if packet.Bytes {
		unit = 1
	}
	data, err := p.read(end{memory, packet.Src}, unit*uint64(packet.Count), unit)
	if err != nil {
		return err
	}
	return p.write(end{memory, packet.Dst}, data, unit)
}
