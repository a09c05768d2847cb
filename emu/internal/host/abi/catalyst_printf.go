package abi

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/program/catalyst"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

// itemPrintf is where a Catalyst kernel prints. Each work-item of a group has a share, whose first
// dword counts the dwords in use, itself included. Each record is a format's id and its arguments.
//
// All groups write to the same shares, and the driver empties them after each. A dispatch cannot,
// so a launch of several groups gets no buffer, which the code tests for.
type itemPrintf struct {
	formats    map[uint32]catalyst.PrintfFormat
	shareBytes int
}

func (c *catalystLaunch) allocItemPrintf() error {
	if len(c.k.Printf) == 0 {
		return nil
	}
	c.itemPrintf = &itemPrintf{formats: c.k.Printf}
	if c.groups() != [3]uint32{1, 1, 1} {
		return nil
	}
	items := uint64(c.Grid.Local[0] * c.Grid.Local[1] * c.Grid.Local[2])
	shareDwords := max(min(printfBufferBytes, c.memory.Available()/2)/items/4, 2)
	region, err := c.alloc("the printf buffer", 4*shareDwords*items)
	if err != nil {
		return err
	}
	c.printf, c.itemPrintf.shareBytes = region.Base, int(4*shareDwords)
	for share := range slices.Chunk(region.Data, c.itemPrintf.shareBytes) {
		binary.LittleEndian.PutUint32(share, 1)
	}
	// The buffer's pointer and a share's size follow the pointer to the constant data.
	c.pointers = append(c.pointers, uavPointer{c.k.PrintfUAV, c.gridField(gridConstants + c.pointerWords()), region.Base})
	c.putWords(c.gridField(gridConstants+2*c.pointerWords()), uint32(shareDwords))
	return nil
}

func (p *itemPrintf) printed(buffer []byte) printed {
	if buffer == nil {
		return printed{loss: "[printf: a Catalyst kernel prints only in a launch of one work-group]\n"}
	}
	all := printed{next: p.formatNext}
	for share := range slices.Chunk(buffer, p.shareBytes) {
		used := 4 * max(uint64(binary.LittleEndian.Uint32(share)), 1)
		all.lists = append(all.lists, share[4:min(used, uint64(len(share)))])
		if used+4 >= uint64(len(share)) {
			all.loss = fmt.Sprintf("\n[printf: later output was lost, since each work-item has %d bytes]\n", p.shareBytes)
		}
	}
	return all
}

// formatNext is a [printed]'s next.
func (p *itemPrintf) formatNext(text *printer, records []byte) []byte {
	format, ok := p.formats[binary.LittleEndian.Uint32(records)]
	if !ok {
		return nil
	}
	records = records[4:]
	args := make([][]byte, len(format.ArgSizes))
	for i, size := range format.ArgSizes {
		if size == 0 {
			size = uint32(bytes.IndexByte(records, 0) + 1)
		}
		if size == 0 || int(size) > len(records) {
			return nil
		}
		args[i], records = records[:size], records[object.AlignUp(uint64(size), 4):]
	}
	if text != nil {
		text.print(format.Format, args, untilZero)
	}
	return records
}
