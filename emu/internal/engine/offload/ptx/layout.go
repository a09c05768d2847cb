package ptx

import (
	"encoding/binary"
	"fmt"
	"math/bits"

	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
)

// Guest addresses go through a table of pages, as large as lets each region start one. So an entry
// needs only where the page lies on the device, and how far into it loads and stores may reach.
const (
	maxPageShift    = 24
	maxPages        = 1 << 24
	pageEntryBytes  = 16
	pageTableOffset = 32 << 10 // past the control block
)

// layout places everything that a kernel touches in one allocation on the device.
type layout struct {
	memory           *mem.Memory
	offsets          map[*mem.Region]uint64
	pageShift        int
	firstPage, pages uint64 // one more entry, which is empty, stands for all other addresses
	gds              uint64
	size             uint64
}

func newLayout(memory *mem.Memory) (*layout, error) {
	regions := memory.Regions()
	l := &layout{memory: memory, offsets: map[*mem.Region]uint64{}, pageShift: maxPageShift, size: pageTableOffset}
	for _, r := range regions {
		l.pageShift = min(l.pageShift, bits.TrailingZeros64(r.Base))
	}
	l.firstPage = regions[0].Base >> l.pageShift
	if l.pages = regions[len(regions)-1].End()>>l.pageShift + 1 - l.firstPage; l.pages > maxPages {
		return nil, fmt.Errorf("the launch's memory spans %d pages of %d bytes, over the PTX engine's limit of %d", l.pages, 1<<l.pageShift, maxPages)
	}
	l.reserve((l.pages + 1) * pageEntryBytes)
	l.gds = l.reserve(isa.GDSBytes + isa.SyncBytes)
	for _, r := range regions {
		l.offsets[r] = l.reserve(uint64(len(r.Readable())))
	}
	return l, nil
}

func (l *layout) reserve(size uint64) (offset uint64) {
	const alignment = 256
	offset = l.size
	l.size = (offset + size + alignment - 1) &^ (alignment - 1)
	return offset
}

// upload gives the device a clear control block and GDS, the page table and the regions.
func (l *layout) upload(device Device) error {
	head := make([]byte, l.gds+isa.GDSBytes+isa.SyncBytes)
	binary.LittleEndian.PutUint64(head[divergenceOffset:], noDivergence)
	for _, r := range l.memory.Regions() {
		for start := 0; start < len(r.Readable()); start += 1 << l.pageShift {
			entry := head[pageTableOffset+((r.Base+uint64(start))>>l.pageShift-l.firstPage)*pageEntryBytes:]
			binary.LittleEndian.PutUint64(entry, l.offsets[r]+uint64(start))
			for i, write := range []bool{false, true} {
				binary.LittleEndian.PutUint32(entry[8+4*i:], uint32(min(max(r.Limit(write)-start, 0), 2<<maxPageShift)))
			}
		}
		if err := device.Write(l.offsets[r], r.Readable()); err != nil {
			return err
		}
	}
	return device.Write(0, head)
}

func (l *layout) download(device Device) error {
	for _, r := range l.memory.Regions() {
		if !r.ReadOnly {
			if err := device.Read(l.offsets[r], r.Data); err != nil {
				return err
			}
		}
	}
	return nil
}

// readInto fills a value of fixed size from the device.
func readInto(device Device, offset uint64, value any) error {
	bytes := make([]byte, binary.Size(value))
	if err := device.Read(offset, bytes); err != nil {
		return err
	}
	_, err := binary.Decode(bytes, binary.LittleEndian, value)
	return err
}
