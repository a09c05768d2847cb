package radeon

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gpuweb/gpuweb/emu/pm4"
)

// What one compute unit has. A group that does not fit never starts, and hangs the card.
const (
	lanes, simds               = 64, 4
	vgprsPerSIMD, sgprsPerSIMD = 256, 512
	maxGroupSize, maxUserSGPRs = 1024, 16
	maxLDSGranules             = 32 << 10 / 256
)

// dispatch checks a launch against the registers, which hold another program's values until they are set.
func (v *validator) dispatch(p pm4.DispatchDirect) error {
	rsrc1, rsrc2 := pm4.Unpack[pm4.Rsrc1](v.registers[pm4.PgmRsrc1]), pm4.Unpack[pm4.Rsrc2](v.registers[pm4.PgmRsrc2])
	needed := launchRegisters()
	for i := range pm4.Register(rsrc2.UserSGPRs) {
		needed = append(needed, pm4.UserData0+4*i)
	}
	for _, r := range needed {
		if _, set := v.registers[r]; !set {
			return fmt.Errorf("%v has not been set", r)
		}
	}
	waves, err := v.wavesPerGroup(p)
	if err != nil {
		return err
	}
	perSIMD, vgprs, sgprs := (waves+simds-1)/simds, 4*(int(rsrc1.VGPRs)+1), 8*(int(rsrc1.SGPRs)+1)
	return cmp.Or(
		require(p.Initiator == pm4.Initiator{Enable: true, PartialGroups: p.Initiator.PartialGroups}, "its initiator is not that of a plain launch"),
		require(!rsrc1.Priv && !rsrc1.Debug && !rsrc2.Trap && rsrc2.Exceptions == 0,
			"the kernel asks for privilege, debug mode, exceptions or a trap handler, and there is no handler"),
		require(v.registers[pm4.ResourceLimits] == 0 && v.registers[pm4.StaticThreadMgmt]&v.registers[pm4.StaticThreadMgmt+4] == math.MaxUint32,
			"it limits the compute units, which could leave none for a group"),
		require(rsrc2.LDS <= maxLDSGranules, "a group has at most 32 KiB of LDS"),
		require(perSIMD*vgprs <= vgprsPerSIMD && perSIMD*sgprs <= sgprsPerSIMD,
			"a group of %d wavefronts with %d VGPRs and %d SGPRs each does not fit in a compute unit; "+
				"use smaller groups, or a kernel directive that asks for fewer registers", waves, vgprs, sgprs),
		v.reach(uint64(v.registers[pm4.PgmLo])<<8+uint64(min(v.registers[pm4.PgmLo+4], 1))<<40, 4, false),
		v.scratch(rsrc2, waves),
		require(waves <= mostWavesBesideOtherWork || v.pixelsIdle && v.computeIdle, "a group above 256 work-items needs both partial flushes first"),
	)
}

func (v *validator) wavesPerGroup(p pm4.DispatchDirect) (int, error) {
	items := 1
	for axis, end := range p.Dim {
		threads := pm4.Unpack[pm4.NumThread](v.registers[pm4.NumThreadX+4*pm4.Register(axis)])
		items *= int(threads.Full)
		if err := cmp.Or(
			require(v.registers[pm4.StartX+4*pm4.Register(axis)] < end, "axis %d has no groups", axis),
			require(items > 0 && items <= maxGroupSize, "a group has from 1 to %d work-items", maxGroupSize),
			require(!p.Initiator.PartialGroups || threads.Partial > 0 && threads.Partial <= threads.Full,
				"the last group of axis %d has %d work-items of %d", axis, threads.Partial, threads.Full),
		); err != nil {
			return 0, err
		}
	}
	return (items + lanes - 1) / lanes, nil
}

// scratch cannot tell which buffer is the kernel's scratch, since its address may be in the code.
func (v *validator) scratch(rsrc2 pm4.Rsrc2, waves int) error {
	ring := pm4.Unpack[pm4.TmpRing](v.registers[pm4.TmpRingSize])
	size := uint64(ring.Waves) * uint64(ring.WaveKiB) << 10
	if !rsrc2.Scratch || ring.WaveKiB == 0 {
		return nil
	}
	return cmp.Or(
		require(ring.Waves > 0 && int(ring.Waves) == v.card.scratchSlots(int(ring.Waves), waves),
			"scratch is for %d wavefronts, and must be for whole groups of %d on each of %d shader engines, and at most 32 on each of %d compute units",
			ring.Waves, waves, v.card.engines, v.card.units),
		require(slices.ContainsFunc(v.mapped, func(e extent) bool { return e.writable && e.size >= size }),
			"no buffer holds its %d bytes of scratch", size),
	)
}
