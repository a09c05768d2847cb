package blit

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"

	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

type direction bool

const toHost, toDevice direction = false, true

// eachRow hands the host the rows of a box in device memory.
func (m *Manager) eachRow(ctx context.Context, b box, visit func(i uint64, row []byte)) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return m.core().Update(func(memory *mem.Memory) error {
		data, err := b.bytes(memory)
		for i := uint64(0); err == nil && i < b.rows(); i++ {
			visit(i, data[b.row(i)-b.start:][:b.size[0]])
		}
		return err
	})
}

func (m *Manager) transfer(ctx context.Context, device box, data []byte, rect Rect, way direction) error {
	host, err := rect.box(0, device.size)
	if err != nil {
		return err
	}
	if end := host.start + host.span(); end > uint64(len(data)) {
		return fmt.Errorf("a box that ends at byte %d is %w of the host's %d bytes", end, ErrBounds, len(data))
	}
	return m.eachRow(ctx, device, func(i uint64, row []byte) {
		if way == toHost {
			copy(data[host.row(i):], row)
		} else {
			copy(row, data[host.row(i):])
		}
	})
}

// sendRows submits the DMA packets of so many rows, a bounded stream at a time.
func (m *Manager) sendRows(ctx context.Context, rows uint64, packetsOf func(row uint64) []pm4.Packet) error {
	const batch = 4096
	var packets []pm4.Packet
	for row := range rows {
		if packets = append(packets, packetsOf(row)...); len(packets) < batch && row < rows-1 {
			continue
		}
		stream, err := pm4.DMA.Encode(packets...)
		if err != nil {
			return err
		}
		if err := m.device.Submit(ctx, pm4.DMA, pm4.DMA.Pad(stream)).Wait(); err != nil {
			return err
		}
		packets = packets[:0]
	}
	return nil
}

func (m *Manager) copyDMA(ctx context.Context, to, from box) error {
	rows, width := to.rows(), to.size[0]
	if all := rows * width; to.span() == all && from.span() == all {
		rows, width = 1, all
	}
	return m.sendRows(ctx, rows, func(i uint64) []pm4.Packet { return pm4.Copy(to.row(i), from.row(i), width) })
}

func (m *Manager) fillHostDMA(ctx context.Context, to box, pattern []byte) error {
	if dword, ok := asDword(pattern); ok && (to.start|to.size[0]|to.rowPitch|to.slicePitch)%4 == 0 {
		return m.sendRows(ctx, to.rows(), func(i uint64) []pm4.Packet { return pm4.Fill(to.row(i), dword, to.size[0]/4) })
	}
	return m.eachRow(ctx, to, func(_ uint64, row []byte) {
		for filled := copy(row, pattern); filled < len(row); {
			filled += copy(row[filled:], row[:filled])
		}
	})
}

// asDword returns the dword that, repeated, gives the same bytes as the pattern does.
func asDword(pattern []byte) (uint32, bool) {
	repeated := bytes.Repeat(pattern, 4)
	return binary.LittleEndian.Uint32(repeated), bytes.Equal(repeated, bytes.Repeat(repeated[:4], len(pattern)))
}
