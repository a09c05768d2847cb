package radeon

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/object"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

// cardJob is a job as a card gets it: its stream is cut at the dispatch, so that packets can go before that.
type cardJob struct {
	segments    []emu.Segment
	registers   map[pm4.Register]uint32
	setUp, rest []pm4.Packet
}

// forCard returns a job's memory and its stream, which also writes the card's clock before the dispatch and at the end.
func forCard(job *emu.Job, card shape) ([]emu.Segment, []uint32, error) {
	decoded, err := pm4.CP.Decode(job.Stream())
	if err != nil {
		return nil, nil, err
	}
	j := cardJob{segments: job.Segments(), registers: map[pm4.Register]uint32{}}
	for _, d := range decoded {
		for _, w := range d.Writes() {
			j.registers[w.Register] = w.Value
		}
		if _, isDispatch := d.Packet.(pm4.DispatchDirect); isDispatch || j.rest != nil {
			j.rest = append(j.rest, d.Packet)
		} else {
			j.setUp = append(j.setUp, d.Packet)
		}
	}
	if job.Program.Format() == object.Bare {
		if err := j.startClean(decoded); err != nil {
			return nil, nil, err
		}
	}
	if err := j.fitScratch(card); err != nil {
		return nil, nil, err
	}
	if groupWaves(j.registers) > mostWavesBesideOtherWork {
		j.setUp = append(j.setUp, pixelFlush(), pm4.PartialFlush())
	}
	stream, err := pm4.CP.Encode(slices.Concat(j.setUp, stamp(stampsAddress), j.rest, stamp(stampsAddress+8))...)
	return j.segments, pm4.CP.Pad(stream), err
}

// mostWavesBesideOtherWork is 256 work-items. SI can hang while it finds registers for a larger group, unless
// all other pixel and compute work has ended, as in Mesa's si_launch_grid.
const mostWavesBesideOtherWork = 4

// pixelFlush waits for all earlier pixel shaders.
func pixelFlush() pm4.EventWrite {
	return pm4.EventWrite{Event: pm4.PSPartialFlush, Index: pm4.PartialFlush().Index}
}

func groupWaves(registers map[pm4.Register]uint32) int {
	items := 1
	for axis := range pm4.Register(3) {
		items *= int(pm4.Unpack[pm4.NumThread](registers[pm4.NumThreadX+4*axis]).Full)
	}
	return (items + lanes - 1) / lanes
}

// fitScratch lowers the count of scratch slots, which is for the largest card, to suit this one.
func (j *cardJob) fitScratch(card shape) error {
	ring := pm4.Unpack[pm4.TmpRing](j.registers[pm4.TmpRingSize])
	if ring.WaveKiB == 0 {
		return nil
	}
	waves := groupWaves(j.registers)
	if ring.Waves = uint16(card.scratchSlots(int(ring.Waves), waves)); ring.Waves == 0 {
		return fmt.Errorf("a group takes %d MiB of scratch, and there is no room for that on each of the card's %d shader engines; use smaller groups",
			waves*int(ring.WaveKiB)>>10, card.engines)
	}
	value, err := pm4.Pack(ring)
	j.setUp = append(j.setUp, pm4.Set(pm4.TmpRingSize, value))
	return err
}

func stamp(address uint64) []pm4.Packet {
	return []pm4.Packet{pm4.EventWriteEOP{Event: pm4.BottomOfPipe, Index: eopIndex, Address: address, Write: pm4.StampClock}}
}

// prologueRoom is unmapped before every program.
const prologueRoom = 2048

// startClean enters bare code through a prologue, since such code may count on registers that are
// zero, and may start at any label. A card gives it neither.
func (j *cardJob) startClean(decoded []pm4.Decoded) error {
	var entry uint64
	for _, d := range decoded {
		if note, is := d.Packet.(pm4.Note); is {
			entry = uint64(note.EntryOffset)
		}
	}
	entry += uint64(j.registers[pm4.PgmLo]) << 8
	at := slices.IndexFunc(j.segments, func(s emu.Segment) bool { return entry-s.Address < uint64(len(s.Data)) })
	if at < 0 {
		return errors.New("the code is empty")
	}
	address := j.segments[at].Address - prologueRoom
	if entry-address > 4*math.MaxInt16 {
		return errors.New("on a card, bare code must start within its first 126 KiB")
	}
	const groupIDs = 3
	source := clearRegisters(int(pm4.Unpack[pm4.Rsrc2](j.registers[pm4.PgmRsrc2]).UserSGPRs) + groupIDs)
	prologue, err := asm.Assemble("prologue.s", fmt.Appendf(nil, "start:\n%s\nafter = . + 4\ns_branch (%d - (after - start)) / 4", source, entry-address), asm.Options{})
	if err != nil {
		return err
	}
	j.segments = slices.Insert(j.segments, at, emu.Segment{Name: j.segments[at].Name, Address: address, Data: prologue.Code, ReadOnly: true})
	j.setUp = slices.DeleteFunc(j.setUp, func(p pm4.Packet) bool { _, is := p.(pm4.Note); return is })
	j.setUp = append(j.setUp, pm4.Set(pm4.PgmLo, uint32(address>>8)))
	return nil
}

// clearRegisters returns code that zeroes all but the first SGPRs, the local ids and EXEC.
func clearRegisters(keptSGPRs int) string {
	const localIDs, vgprs, sgprs = 3, 256, 104
	lines := []string{"s_mov_b64 vcc, exec", "s_mov_b64 exec, -1"}
	for v := localIDs; v < vgprs; v++ {
		lines = append(lines, fmt.Sprintf("v_mov_b32 v%d, 0", v))
	}
	lines = append(lines, "s_mov_b64 exec, vcc", "s_mov_b64 vcc, 0", "s_and_b32 m0, 0, 0") // which clears SCC too
	for s := keptSGPRs; s < sgprs; s++ {
		lines = append(lines, fmt.Sprintf("s_mov_b32 s%d, 0", s))
	}
	return strings.Join(lines, "\n")
}
