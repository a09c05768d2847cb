package host

import (
	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

// A card deals scratch slots evenly to its shader engines, and a group runs within one engine. So each
// engine needs whole groups of them. Mesa gives a compute unit at most 32.
const (
	shaderEngines = 2 // Tahiti's, and the most on SI
	slotsPerUnit  = 32
	// spareMargin stays unmapped before whatever follows the scratch buffer.
	spareMargin = 2 << 20
)

// CardScratch is the scratch that a card needs for a launch. The emulator keeps its own count of slots,
// which decides the order of its wavefronts.
type CardScratch struct {
	Ring pm4.TmpRing
	// SpareBytes at SpareAddress continue the emulator's buffer.
	SpareAddress, SpareBytes uint64
}

// CardScratch rounds the slots up if the addresses after them are free, and otherwise down. If that
// would leave none, they stay, and suit only a card with one engine.
func (l *Launch) CardScratch() CardScratch {
	card := CardScratch{Ring: l.Setup.Registers.Scratch}
	have, step := l.Config.ScratchWaves, shaderEngines*l.Config.WavesPerGroup()
	if have == 0 {
		return card
	}
	waves := min((have+step-1)/step, grid.ComputeUnits*slotsPerUnit/step) * step
	waveBytes := uint64(l.Config.ScratchWaveBytes)
	end, wanted := l.Setup.Scratch+uint64(have)*waveBytes, l.Setup.Scratch+uint64(waves)*waveBytes
	for _, r := range l.Memory.Regions() {
		if wanted > end && r.Base >= end && r.Base < wanted+spareMargin {
			waves, wanted = waves-step, end
		}
	}
	if waves > 0 {
		card.Ring.Waves = uint16(waves)
	}
	if wanted > end {
		card.SpareAddress, card.SpareBytes = end, wanted-end
	}
	return card
}

// CardStream is Stream with the slots of [Launch.CardScratch].
func (l *Launch) CardStream() []uint32 {
	registers := l.Setup.Registers
	registers.Scratch = l.CardScratch().Ring
	stream, _ := registers.Stream() // It has been encoded before, and the count fits its field.
	return stream
}
