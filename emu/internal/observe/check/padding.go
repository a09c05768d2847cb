package check

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/host"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

// padding describes a buffer of scalars or vectors: the bytes of each element from size on are
// padding. The zero padding is that of a buffer which may hold structs.
type padding struct{ start, size, stride uint64 }

// paddingsOf reads the types of the kernel's arguments. Bytes are often cast to something else.
func paddingsOf(l *host.Launch) map[uint64]padding {
	paddings := map[uint64]padding{}
	for _, arg := range l.Kernel.Args {
		pointer, err := l.Memory.Bytes(l.Arguments.Kernarg+uint64(arg.Offset), 8)
		t, lanes := array.OfC(arg.BaseType())
		if arg.Kind != object.Buffer || err != nil || lanes == 0 || lanes*t.Size() == 1 {
			continue
		}
		start := binary.LittleEndian.Uint64(pointer)
		if region := l.Memory.Find(start); region != nil {
			paddings[region.Base] = padding{start, uint64(lanes * t.Size()), uint64(t.Size()) << bits.Len(uint(lanes-1))}
		}
	}
	return paddings
}

// mayCopyPadding reports whether the kernel, or the function that is running, has a variable with padding in it.
// That could be copied into a buffer of any type, through a cast pointer.
func (c *Checker) mayCopyPadding() bool {
	return c.hasPadding(c.launch.Kernel.Entry) || c.hasPadding(uint32(c.step.Wave.PC-c.launch.CodeAddress))
}

func (c *Checker) hasPadding(pc uint32) bool {
	f := c.launch.Program.FunctionAt(pc)
	padded, known := c.flow.padded[f]
	if f != nil && !known {
		seen := map[*object.Type]bool{}
		padded = slices.ContainsFunc(f.Variables, func(v object.Variable) bool { return holdsPaddedStruct(v.Type, seen) })
		c.flow.padded[f] = padded
	}
	return padded
}

// holdsPaddedStruct looks through arrays, pointers and members.
func holdsPaddedStruct(t *object.Type, seen map[*object.Type]bool) bool {
	if t == nil || seen[t] {
		return false
	}
	seen[t] = true
	var end uint32
	for _, field := range t.Fields {
		if field.Type == nil {
			continue
		}
		// In a union, any member that is shorter than the whole leaves padding.
		shortOverlap := field.Offset < end && (field.Type.Size < t.Size || end < t.Size)
		threeOfFour := field.Type.Kind == object.Vector && field.Type.Count == 3
		if field.Offset > end || shortOverlap || threeOfFour || holdsPaddedStruct(field.Type, seen) {
			return true
		}
		end = field.Offset + field.Type.Size
	}
	return t.Kind == object.Struct && end < t.Size || holdsPaddedStruct(t.Elem, seen)
}
