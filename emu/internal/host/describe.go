package host

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
	"github.com/gpuweb/gpuweb/emu/internal/host/picture"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// Describe is the inverse of [Bind] for a launch that [Module.Bind] made, but for the program, which it leaves to the
// caller. Each buffer has its address, and the name of a file that [Launch.Contents] has.
func (l *Launch) Describe() (*api.Launch, error) {
	g := l.Arguments.Grid
	d := &api.Launch{Kernel: l.Kernel.Name, Global: g.Global[:g.Dims], Local: g.Local[:g.Dims]}
	if g.Offset != [3]uint64{} {
		for _, offset := range g.Offset[:g.Dims] {
			d.Offset = append(d.Offset, api.Number(array.U64.Format(offset)))
		}
	}
	for i, value := range l.Arguments.Args {
		d.Args = append(d.Args, l.describeArgument(i, value))
	}
	for _, b := range l.Buffers {
		if b.size() != uint64(len(b.Region.Data)) {
			return nil, fmt.Errorf("a launch file cannot describe the image %s, which shares only a part of its memory with another argument", b.Name)
		}
	}
	return d, nil
}

// Contents returns a copy of what each buffer holds now, by the name of its file in a description.
func (l *Launch) Contents() launch.Files {
	files := launch.Files{}
	for _, b := range l.Buffers {
		files[b.file()] = bytes.Clone(b.Elements())
	}
	return files
}

func (l *Launch) describeArgument(position int, value abi.Value) api.Arg {
	if at := slices.IndexFunc(l.Buffers, func(b *Buffer) bool { return b.position == position }); at >= 0 {
		return l.Buffers[at].describe()
	}
	arg := api.Arg{Name: l.nameFor(position, nil)}
	switch v := value.(type) {
	case abi.Local:
		arg.LocalBytes = uint32(v)
	case abi.Sampler:
		arg.Sampler = picture.DescribeSampler(v)
	case abi.Bytes:
		describeValue(&arg, v.Data, l.parameter(position).BaseType())
	case abi.Image:
		if v.Type == abi.Image1DBuffer {
			arg.Image = picture.Of(v).Description()
		}
		l.describeAlias(&arg, v.Address)
	case abi.Range:
		l.describeAlias(&arg, v.Address)
	case abi.Address:
		l.describeAlias(&arg, uint64(v))
	}
	return arg
}

func (l *Launch) describeAlias(arg *api.Arg, address uint64) {
	for _, b := range l.Buffers {
		if address-b.Region.Base < uint64(len(b.Region.Data)) {
			arg.SameAs, arg.ByteOffset = b.Name, address-b.Region.Base
		}
	}
	arg.Null = arg.SameAs == ""
}

func (b *Buffer) describe() api.Arg {
	arg := api.Arg{Name: b.Name, File: b.file(), Address: api.Number(fmt.Sprintf("%#x", b.Region.Base))}
	if b.Picture != nil {
		arg.Image = b.Picture.Description()
	} else {
		arg.Type, arg.Count = string(b.Type), b.Count
	}
	return arg
}

// describeValue writes numbers where they give back exactly these bytes, and otherwise the bytes.
func describeValue(arg *api.Arg, data []byte, typeName string) {
	if t, lanes := array.OfC(typeName); lanes > 0 && len(data)%t.Size() == 0 {
		var numbers []api.Number
		for i := range len(data) / t.Size() {
			text := t.Format(t.Load(data, i))
			if t.IsFloat() && !strings.ContainsAny(text, ".en") {
				text += ".0" // or a negative zero would lose its sign
			}
			numbers = append(numbers, api.Number(text))
		}
		if again := make([]byte, len(data)); array.StoreAll(t, again, numbers) == nil && bytes.Equal(again, data) {
			arg.Type, arg.Value = string(t), numbers
			return
		}
	}
	arg.Bytes = hex.EncodeToString(data)
}
