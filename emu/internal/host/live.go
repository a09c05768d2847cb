package host

import (
	"cmp"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
	"github.com/gpuweb/gpuweb/emu/internal/host/picture"
)

// span is the memory that an argument points at.
type span struct {
	position   int
	start, end uint64
	image      *abi.Image
}

// spanOf is false for an argument that points at nothing.
func (l *Launch) spanOf(position int, value abi.Value) (span, bool) {
	s := span{position: position}
	switch v := value.(type) {
	case abi.Range:
		s.start, s.end = v.Address, v.Address+v.Size
	case abi.Address:
		if r := l.Memory.Find(uint64(v)); r != nil {
			s.start, s.end = uint64(v), r.End()
		}
	case abi.Image:
		layout, _ := v.Layout() // Binding says what is wrong with it.
		s.start, s.end, s.image = v.Address, v.Address+layout.Bytes, &v
	}
	return s, s.end > s.start
}

// findBuffers lists the memory that arguments point at. Those that overlap share one buffer, which is the lowest one's.
func (l *Launch) findBuffers(args []abi.Value) error {
	var spans, joined []span
	for i, value := range args {
		if s, ok := l.spanOf(i, value); ok {
			spans = append(spans, s)
		}
	}
	// An image can be described as lying in a plain buffer, but not the other way round.
	isImage := func(s span) int {
		if s.image != nil {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(spans, func(a, b span) int {
		return cmp.Or(cmp.Compare(a.start, b.start), isImage(a)-isImage(b), cmp.Compare(b.end, a.end))
	})
	for _, s := range spans {
		if last := len(joined) - 1; last >= 0 && s.start < joined[last].end {
			joined[last].end = max(joined[last].end, s.end)
		} else {
			joined = append(joined, s)
		}
	}
	slices.SortFunc(joined, func(a, b span) int { return a.position - b.position })
	for _, s := range joined {
		b, err := l.bufferOf(s)
		if err != nil {
			return &abi.ArgError{Index: s.position, Err: err}
		}
		l.Buffers = append(l.Buffers, b)
	}
	return nil
}

func (l *Launch) bufferOf(s span) (b *Buffer, err error) {
	b = &Buffer{Name: l.nameFor(s.position, nil), Type: array.U8, position: s.position}
	size := s.end - s.start
	if b.Region, err = l.Memory.Window(b.Name, s.start, size); err != nil {
		return nil, err
	}
	if s.image != nil {
		b.Picture = picture.Of(*s.image)
		b.Type, b.Count = b.Picture.Element, b.Picture.Count()
		b.Layout, err = s.image.Layout()
		return b, err
	}
	if t, lanes := array.OfC(l.parameter(s.position).BaseType()); lanes > 0 && size%uint64(t.Size()) == 0 {
		b.Type = t
	}
	b.Count = size / uint64(b.Type.Size())
	return b, nil
}
