package radeon

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/pm4"
)

const (
	// maxDwords is well within what either driver takes in one submission.
	maxDwords = 16 << 10
	eopIndex  = 5
)

// validate passes only what is known to be safe on an SI card with the given memory. The radeon
// driver checks no address or value, and amdgpu checks nothing.
func validate(engine pm4.Engine, stream []uint32, mapped []extent, card shape) error {
	v := validator{card: card, mapped: mapped, registers: map[pm4.Register]uint32{}}
	if err := v.stream(engine, stream); err != nil {
		return fmt.Errorf("not sent to the card: %w", err)
	}
	return nil
}

type validator struct {
	card      shape
	mapped    []extent
	registers map[pm4.Register]uint32
	// running is set from a dispatch to the wait for it, and stale until the caches are flushed after that.
	running, stale bool
	// pixelsIdle and computeIdle are set once the stream has waited for all such work, other programs' too.
	pixelsIdle, computeIdle bool
}

func (v *validator) stream(engine pm4.Engine, stream []uint32) error {
	if len(stream) == 0 || len(stream)%8 != 0 || len(stream) > maxDwords {
		return fmt.Errorf("a stream has a multiple of 8 dwords, from 8 to %d, and not %d", maxDwords, len(stream))
	}
	packets, err := engine.Decode(stream)
	if err != nil {
		return err
	}
	for _, d := range packets {
		if err := v.packet(engine, d); err != nil {
			return &pm4.Error{Offset: d.Offset, Packet: d.Name(), Err: err}
		}
	}
	if v.stale {
		return errors.New("the stream does not wait for its last dispatch and then flush the caches")
	}
	return nil
}

func (v *validator) packet(engine pm4.Engine, d pm4.Decoded) error {
	if note, is := d.Packet.(pm4.Note); is && note.EntryOffset != 0 {
		return errors.New("a card starts code only at a multiple of 256 bytes; put .p2align 8 before the kernel")
	}
	if used := d.Extensions(); used != nil {
		return fmt.Errorf("SI has no %s", strings.Join(used, ", "))
	}
	if known, err := engine.Encode(d.Packet); err != nil || !slices.Equal(known, d.Words) {
		return errors.New("it has bits that are not as gpuweb writes them")
	}
	switch p := d.Packet.(type) {
	case pm4.Filler, pm4.Nop, pm4.Note, pm4.DMANop:
	case pm4.ContextControl:
		return require(p.Load == 0 && p.Shadow == 0, "it loads or shadows registers in memory")
	case pm4.SetShReg:
		return v.set(d.Writes())
	case pm4.DispatchDirect:
		err := v.dispatch(p)
		v.running, v.stale, v.computeIdle = true, true, false
		return err
	case pm4.EventWrite:
		if p == pixelFlush() {
			v.pixelsIdle = true
			return nil
		}
		v.running, v.computeIdle = false, true
		return require(p == pm4.PartialFlush(), "only CS_PARTIAL_FLUSH and PS_PARTIAL_FLUSH are sent")
	case pm4.SurfaceSync:
		v.stale = v.stale && (v.running || p != pm4.SyncAll())
	case pm4.EventWriteEOP:
		if p != (pm4.EventWriteEOP{Event: pm4.BottomOfPipe, Index: eopIndex, Address: p.Address &^ 7, Write: pm4.StampClock}) {
			return errors.New("it is sent only to write the clock, at a multiple of 8")
		}
		return v.reach(p.Address, 8, true)
	case pm4.DMACopy:
		return v.copy(p)
	default:
		return errors.New("no launch or copy needs this packet")
	}
	return nil
}

func require(ok bool, format string, args ...any) error {
	if ok {
		return nil
	}
	return fmt.Errorf(format, args...)
}

func (v *validator) reach(address, size uint64, write bool) error {
	for _, e := range v.mapped {
		if e.address <= address && address+size <= e.end() {
			return require(e.writable || !write, "it writes to %s, which is read-only", e.name)
		}
	}
	return fmt.Errorf("the %d bytes at %#x are not in one buffer", size, address)
}

func (v *validator) copy(p pm4.DMACopy) error {
	unit := uint64(4)
	if p.Bytes {
		unit = 1
	}
	size := uint64(p.Count) * unit
	if size == 0 || (p.Src|p.Dst)%unit != 0 {
		return errors.New("it is empty, or copies dwords that are not aligned")
	}
	return errors.Join(v.reach(p.Src, size, false), v.reach(p.Dst, size, true))
}

// launchRegisters lists those that a dispatch reads, besides the user data.
func launchRegisters() []pm4.Register {
	return []pm4.Register{
		pm4.StartX, pm4.StartX + 4, pm4.StartX + 8, pm4.NumThreadX, pm4.NumThreadX + 4, pm4.NumThreadX + 8,
		pm4.MaxWaveID, pm4.PgmLo, pm4.PgmLo + 4, pm4.PgmRsrc1, pm4.PgmRsrc2,
		pm4.ResourceLimits, pm4.StaticThreadMgmt, pm4.StaticThreadMgmt + 4, pm4.TmpRingSize,
	}
}

func (v *validator) set(writes []pm4.Write) error {
	for _, w := range writes {
		isUserData := w.Register >= pm4.UserData0 && w.Register < pm4.UserData0+4*maxUserSGPRs
		if !isUserData && !slices.Contains(launchRegisters(), w.Register) {
			return fmt.Errorf("no launch needs %v", w.Register)
		}
		v.registers[w.Register] = w.Value
	}
	return nil
}
