package job

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
	"github.com/gpuweb/gpuweb/emu/internal/host/picture"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
)

// ErrMemoryLimit is wrapped by the error for buffers that do not fit.
var ErrMemoryLimit = errors.New("past the limit of device memory")

// Buffer is an argument with device memory of its own: a buffer or an image.
type Buffer struct {
	// Name is the launch's, or else the kernel's, or else "arg" and the position.
	Name   string
	Type   array.Type
	Count  uint64
	Region *mem.Region
	// Picture is nil unless this is an image, whose rows lie in Region as Layout says.
	Picture *picture.Picture
	Layout  abi.Layout

	position int
}

// Elements returns the Count elements, packed. A buffer's are its device memory, and an image's a copy.
func (b *Buffer) Elements() []byte {
	if b.Picture != nil {
		return b.Picture.Pack(b.Region.Data, b.Layout)
	}
	return b.Region.Data
}

// Offset says where in Region an element lies.
func (b *Buffer) Offset(element uint64) uint64 {
	packed := element * uint64(b.Type.Size())
	if b.Picture != nil {
		return b.Picture.Offset(packed, b.Layout)
	}
	return packed
}

// WriteNPY writes the elements as a NumPy file.
func (b *Buffer) WriteNPY(w io.Writer) error {
	var shape []int
	if b.Picture != nil {
		shape = b.Picture.Shape()
	}
	return b.Type.WriteNPY(w, b.Elements(), shape...)
}

// HasPNG reports whether this is an image in a format that WritePNG can show.
func (b *Buffer) HasPNG() bool { return b.Picture != nil && b.Picture.HasPNG() }

// WritePNG writes an image as a PNG file.
func (b *Buffer) WritePNG(w io.Writer) error {
	if !b.HasPNG() {
		return fmt.Errorf("%s is not an image of a format that a PNG file can hold", b.Name)
	}
	return b.Picture.WritePNG(w, b.Elements())
}

func (b *Buffer) value() abi.Value {
	if b.Picture == nil {
		return abi.Address(b.Region.Base)
	}
	image := b.Picture.Image
	image.Address = b.Region.Base
	return image
}

// size is in bytes, and stops at the largest uint64.
func (b *Buffer) size() uint64 {
	if b.Picture != nil {
		return b.Layout.Bytes
	}
	if b.Count > math.MaxUint64/8 {
		return math.MaxUint64
	}
	return b.Count * uint64(b.Type.Size())
}

// allocate maps the launch's buffers, once it knows that all of them fit.
func (j *Job) allocate(l *api.Launch, files fs.FS) error {
	free := j.Memory.Available()
	for i := range l.Args {
		arg := &l.Args[i]
		if arg.Image == nil && arg.Count == 0 && arg.Values == nil && arg.File == "" {
			continue
		}
		b := &Buffer{Name: j.nameFor(l, i), position: i}
		if err := b.measure(arg, files); err != nil {
			return err
		}
		if b.size() > free {
			return argError(i, "", fmt.Errorf("%d elements of %s are %w, which has %d bytes left for %s",
				b.Count, b.Type, ErrMemoryLimit, free, b.Name))
		}
		free -= b.size()
		j.Buffers = append(j.Buffers, b)
	}
	if err := mem.CheckHost(j.Memory.Available() - free); err != nil {
		return errorAt("arg", "the buffers take %w", err)
	}
	for _, b := range j.Buffers {
		var err error
		if b.Region, err = j.Memory.Alloc(b.Name, b.size()); err != nil {
			return argError(b.position, "", err)
		}
	}
	return nil
}

func (j *Job) nameFor(l *api.Launch, position int) string {
	if name := l.Args[position].Name; name != "" {
		return name
	}
	name := j.parameter(position).Name
	// A binary can call its parameters anything, and a buffer is saved under its name.
	if strings.ContainsFunc(name, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		name = ""
	}
	name = cmp.Or(name, fmt.Sprint("arg", position))
	for j.Buffer(name) != nil || slices.ContainsFunc(l.Args, func(arg api.Arg) bool { return arg.Name == name }) {
		name += "_"
	}
	return name
}

// DescribeBuffers lists the buffers in the protocol's terms.
func (j *Job) DescribeBuffers() []api.Buffer {
	all := make([]api.Buffer, len(j.Buffers))
	for i, b := range j.Buffers {
		all[i] = api.Buffer{
			Name: b.Name, Type: string(b.Type), Count: int64(b.Count), Bytes: int64(len(b.Region.Data)), Address: api.Hex(b.Region.Base),
		}
	}
	return all
}
