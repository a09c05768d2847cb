package debug

import (
	"errors"
	"fmt"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/debug/internal/history"
	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
)

func (t *target) edit(e *api.Edit) error {
	p, err := t.resolve(e.Place, maxValueBytes)
	if err != nil {
		return err
	}
	value := uint64(e.Value)
	if value>>p.width() != 0 {
		return fmt.Errorf("%#x does not fit the %d bits of %s", value, p.width(), t.label(p))
	}
	if p.belongsToGroup() {
		if err := t.prepareEdit(p); err != nil {
			return err
		}
	}
	edits, err := t.editsFor(p, value)
	for _, each := range edits {
		if err == nil {
			each.Wave = p.wave
			err = t.Change(each)
		}
	}
	return err
}

// prepareEdit starts a place's group, or says why the place can no longer be changed.
func (t *target) prepareEdit(p *place) error {
	clock := t.WaveClock(p.wave)
	if p.Space == api.SpaceLDS {
		clock = history.GroupClock(t.groupOf(p.wave))
	}
	if clock(t.Main) == dispatch.Over {
		return fmt.Errorf("wavefront %d has ended; step back before changing it", p.wave)
	}
	if t.Main.Pending(t.groupOf(p.wave)) {
		return t.Change(history.Edit{Kind: history.Start, Wave: p.wave})
	}
	return nil
}

func (t *target) editsFor(p *place, value uint64) (edits []history.Edit, err error) {
	switch {
	case p.Space == api.SpaceGDS:
		return nil, errors.New("GDS cannot be edited")
	case p.Space == api.SpaceVGPR:
		return []history.Edit{{Kind: history.Vector, At: uint64(p.register), Mask: p.mask, Value: value}}, nil
	case p.Space == api.SpacePC:
		if _, ok := t.code.rowAt(t.launch.CodeAddress + value); !ok {
			return nil, fmt.Errorf("no instruction starts at pc %#x", value)
		}
		return []history.Edit{{Kind: history.PC, Value: t.launch.CodeAddress + value}}, nil
	case !p.isMemory():
		if p.Lane != nil {
			value <<= *p.Lane
		}
		return []history.Edit{{Kind: history.Scalar, At: uint64(p.register), Mask: p.mask, Value: value}}, nil
	}
	kind := history.Global
	if p.Space == api.SpaceLDS {
		kind = history.LDS
	}
	for _, e := range t.extents(t.Main, p) {
		for i := range e.size {
			edits, value = append(edits, history.Edit{Kind: kind, At: e.address + i, Value: value & 0xff}), value>>8
		}
	}
	return edits, nil
}
