package pm4

import (
	"errors"
	"fmt"

	"github.com/gpuweb/gpuweb/emu/internal/text/bitfield"
)

// DMACopy copies dwords or bytes. [Copy] builds those of a copy of any size.
type DMACopy struct {
	Count uint32 `bits:"COUNT 0[19:0]"`
	Bytes bool   `bits:"BYTE_ALIGNED 0[26]" help:"Count bytes, not dwords; the addresses need no alignment."`
	Dst   uint64 `bits:"DST_ADDR 1 3[7:0] hex"`
	Src   uint64 `bits:"SRC_ADDR 2 4[7:0] hex"`
}

// DMAFill repeats a dword. [Fill] builds those of a fill of any size.
type DMAFill struct {
	Dwords uint32 `bits:"COUNT 0[19:0]"`
	Dst    uint64 `bits:"DST_ADDR 1 3[23:16] hex"`
	Value  uint32 `bits:"DATA 2 hex"`
}

// DMAWrite writes the dwords that it carries.
type DMAWrite struct {
	Dst  uint64   `bits:"DST_ADDR 1[39:0] hex"`
	Data []uint32 `bits:"DATA 3"`
}

// DMAFence writes a dword once all earlier packets have ended.
type DMAFence struct {
	Address uint64 `bits:"ADDR 1[39:0] hex"`
	Value   uint32 `bits:"DATA 3 hex"`
}

// DMATrap interrupts the host. It does nothing in the emulator, where a waiting host sees every change.
type DMATrap struct{}

// DMANop does nothing.
type DMANop struct{}

func dmaCommand(command uint32, name string) kind {
	return kind{engine: DMA, header: dmaOpcode.Put(command), name: name}
}

func (DMAWrite) kind() kind { return dmaCommand(0x2, "DMA_WRITE") }
func (DMACopy) kind() kind  { return dmaCommand(0x3, "DMA_COPY") }
func (DMAFence) kind() kind { return dmaCommand(0x6, "DMA_FENCE") }
func (DMATrap) kind() kind  { return dmaCommand(0x7, "DMA_TRAP") }
func (DMAFill) kind() kind  { return dmaCommand(0xD, "DMA_CONSTANT_FILL") }
func (DMANop) kind() kind   { return dmaCommand(0xF, "DMA_NOP") }

var dmaCommands = []Packet{DMACopy{}, DMAFill{}, DMAWrite{}, DMAFence{}, DMATrap{}, DMANop{}}

func identifyDMA(words []uint32) (like Packet, length int, err error) {
	const byteAligned = 0x40
	command, subCommand, count := dmaOpcode.Get(words[0]), dmaSubCommand.Get(words[0]), int(words[0]&maxDMACount)
	for _, like := range dmaCommands {
		if dmaOpcode.Get(like.kind().header) != command {
			continue
		}
		length, hasTail := bitfield.Size(like)
		_, isCopy := like.(DMACopy)
		switch {
		case subCommand != 0 && (!isCopy || subCommand != byteAligned):
			err = fmt.Errorf("sub-command %#x is not supported; only linear memory is", subCommand)
		case hasTail && count == 0:
			err = errors.New("it needs at least one dword of data")
		case hasTail:
			length += count
		}
		return like, max(length, 1), err
	}
	return nil, 0, fmt.Errorf("0x%08x has command %d; the DMA engine takes write, copy, fence, trap, fill and NOP", words[0], command)
}

// maxDMAPiece is the largest count that every driver's packets are known to use.
const maxDMAPiece = 0xFFFE0

// Copy returns the DMA packets that copy size bytes. They move dwords as far as the addresses allow.
func Copy(dst, src, size uint64) []Packet {
	var packets []Packet
	move := func(total, unit uint64) {
		for total > 0 {
			n := min(total, maxDMAPiece*unit)
			packets = append(packets, DMACopy{Count: uint32(n / unit), Bytes: unit == 1, Dst: dst, Src: src})
			dst, src, size, total = dst+n, src+n, size-n, total-n
		}
	}
	if (dst|src)%4 == 0 {
		move(size&^3, 4)
	}
	move(size, 1)
	return packets
}

// Fill returns the DMA packets that write value so many times from dst, a multiple of 4.
func Fill(dst uint64, value uint32, dwords uint64) []Packet {
	var packets []Packet
	for dwords > 0 {
		n := min(dwords, maxDMAPiece/4)
		packets = append(packets, DMAFill{Dwords: uint32(n), Dst: dst, Value: value})
		dst, dwords = dst+4*n, dwords-n
	}
	return packets
}
