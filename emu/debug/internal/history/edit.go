package history

import (
	"errors"

	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// Change makes an edit at Main's position, which starts a new future.
func (h *History) Change(e Edit) error {
	p := h.Main
	e.Time = p.Time()
	if err := p.apply(e); err != nil {
		return err
	}
	h.cut(e.Time, p.edits)
	h.Edits = append(h.Edits, e)
	p.edits++
	return nil
}

// apply changes nothing if it fails. It trusts nothing, since edits also come from saved states.
func (p *Player) apply(e Edit) error {
	var err error
	switch e.Kind {
	case Start:
		return p.Start(p.GroupOf(e.Wave))
	case Global:
		err = p.editMemory(e)
	default:
		err = p.editWave(e)
	}
	if fault := p.Fault(); err == nil && fault != nil {
		p.Edit(fault.Wave) // The change may have mended it.
	}
	return err
}

func (p *Player) editMemory(e Edit) error {
	if code := p.Env.Code; e.At-code.Base < uint64(len(code.Bytes)) {
		return errors.New("the program cannot be changed as it runs; edit its source")
	}
	return p.Env.Memory.Write(e.At, []byte{byte(e.Value)})
}

func (p *Player) editWave(e Edit) error {
	w := p.Wave(e.Wave)
	switch {
	case w == nil:
		return errors.New("the wavefront has ended; step back first")
	case e.Kind == Scalar && e.At < isa.Mode:
		mask := e.Mask
		if e.At == isa.SCC {
			mask &= 1
		}
		p.Edit(e.Wave).SetPair(isa.Reg(e.At), w.Pair(isa.Reg(e.At))&^mask|e.Value&mask)
	case e.Kind == Vector && e.At < uint64(len(w.V)):
		row := &p.Edit(e.Wave).V[e.At]
		for lane := range prim.EachLane(e.Mask) {
			row[lane] = uint32(e.Value)
		}
	case e.Kind == PC:
		p.Edit(e.Wave).PC = e.Value
	case e.Kind == LDS && e.At < uint64(len(w.LDS)):
		p.Edit(e.Wave).LDS[e.At] = byte(e.Value)
	default:
		return errors.New("the wavefront has no such place")
	}
	return nil
}
