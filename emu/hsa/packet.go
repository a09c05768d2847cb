package hsa

import (
	"fmt"
	"slices"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/internal/text/bitfield"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

// PacketBytes is the size of every AQL packet.
const PacketBytes = 64

// PacketType is the first byte of a packet.
type PacketType uint8

// The types. A zeroed slot is not an empty one.
const (
	TypeVendor PacketType = iota
	TypeInvalid
	TypeKernelDispatch
	TypeBarrierAnd
	TypeAgentDispatch
	TypeBarrierOr
)

func (t PacketType) String() string {
	if t > TypeBarrierOr {
		return "undefined"
	}
	return [...]string{"vendor-specific", "invalid", "kernel dispatch", "barrier-and", "agent dispatch", "barrier-or"}[t]
}

// Scope is how far a memory fence reaches.
type Scope uint8

// The scopes.
const (
	ScopeNone Scope = iota
	ScopeAgent
	ScopeSystem
)

func (s Scope) String() string { return [...]string{"none", "agent", "system", "undefined"}[min(s, 3)] }

// Header starts every packet. The tags are as in package pm4.
type Header struct {
	Type    PacketType `bits:"type 0[7:0]"`
	Barrier bool       `bits:"barrier 0[8]" help:"Wait for all earlier packets of the queue to complete."`
	Acquire Scope      `bits:"acquire_fence_scope 0[10:9]" help:"Whose writes the packet sees."`
	Release Scope      `bits:"release_fence_scope 0[12:11]" help:"Who sees the packet's writes."`
}

// Packet is a [KernelDispatch] or a [Barrier], by value.
type Packet interface {
	// Fields lists the packet field by field.
	Fields() []pm4.Field
	parts() (header Header, completion uint64)
}

// KernelDispatch launches a kernel. Its type is TypeKernelDispatch.
type KernelDispatch struct {
	Header       Header    `bits:"header 0"`
	Dimensions   uint8     `bits:"dimensions 0[17:16]"`
	GroupSize    [3]uint16 `bits:"workgroup_size 1[15:0]" help:"In work-items; 1 on an unused axis."`
	Grid         [3]uint32 `bits:"grid_size 3" help:"In work-items; 1 on an unused axis."`
	PrivateBytes uint32    `bits:"private_segment_size 6" help:"Bytes of scratch for each work-item."`
	LDSBytes     uint32    `bits:"group_segment_size 7" help:"Bytes of LDS for each work-group."`
	KernelObject uint64    `bits:"kernel_object 8[63:0] hex" help:"The address of the kernel's descriptor."`
	Kernarg      uint64    `bits:"kernarg_address 10[63:0] hex" help:"The address of the arguments."`
	Completion   uint64    `bits:"completion_signal 14[63:0] hex" help:"The signal that falls by 1 at the end, or 0."`
}

// Barrier holds its queue until signals have been seen at 0: all of them if its type is
// TypeBarrierAnd, and any if it is TypeBarrierOr.
type Barrier struct {
	Header     Header    `bits:"header 0"`
	Signals    [5]uint64 `bits:"dep_signal 2[63:0] hex" help:"A signal to wait for, or 0."`
	Completion uint64    `bits:"completion_signal 14[63:0] hex" help:"The signal that falls by 1 at the end, or 0."`
}

// Fields implements [Packet].
func (p KernelDispatch) Fields() []pm4.Field { return bitfield.Describe(p) }

// Fields implements [Packet].
func (p Barrier) Fields() []pm4.Field { return bitfield.Describe(p) }

func (p KernelDispatch) parts() (Header, uint64) { return p.Header, p.Completion }
func (p Barrier) parts() (Header, uint64)        { return p.Header, p.Completion }

// Dispatch returns the packet that launches a call, with the barrier bit and fences of system scope.
// The signal may be nil.
func Dispatch(call *emu.Call, completion *Signal) KernelDispatch {
	p := KernelDispatch{
		Header:     Header{TypeKernelDispatch, true, ScopeSystem, ScopeSystem},
		Dimensions: uint8(call.Grid.Dims), Grid: call.Grid.Global,
		PrivateBytes: call.PrivateBytes, LDSBytes: call.LDSBytes, KernelObject: call.KernelObject, Kernarg: call.Kernarg,
	}
	for axis, size := range call.Grid.Local {
		p.GroupSize[axis] = uint16(size)
	}
	if completion != nil {
		p.Completion = completion.handle
	}
	return p
}

// Encode returns a packet's bytes.
func Encode(p Packet) ([]byte, error) {
	switch p.(type) {
	case KernelDispatch, Barrier:
	default:
		return nil, InvalidArgument.errorf("a packet is a KernelDispatch or a Barrier, not %T", p)
	}
	words, err := bitfield.Pack(p)
	if err != nil {
		return nil, InvalidPacketFormat.errorf("%w", err)
	}
	return bitfield.Bytes(words...), nil
}

// Decode reads a packet. One that breaks the specification's format gives [InvalidPacketFormat].
func Decode(data []byte) (Packet, error) {
	if len(data) != PacketBytes {
		return nil, InvalidPacketFormat.errorf("a packet has %d bytes, not %d", PacketBytes, len(data))
	}
	var p Packet
	words := bitfield.Dwords(data)
	switch kind := PacketType(data[0]); kind {
	case TypeKernelDispatch:
		p = bitfield.Unpack(KernelDispatch{}, words)
	case TypeBarrierAnd, TypeBarrierOr:
		p = bitfield.Unpack(Barrier{}, words)
	default:
		return nil, InvalidPacketFormat.errorf("a kernel agent takes no packet of type %d (%v)", kind, kind)
	}
	if err := checkFormat(p, words); err != nil {
		return nil, InvalidPacketFormat.errorf("%w", err)
	}
	return p, nil
}

func checkFormat(p Packet, words []uint32) error {
	known, _ := bitfield.Pack(p) // what was unpacked fits
	for i, word := range words {
		if word != known[i] {
			return fmt.Errorf("reserved bits %#x of dword %d are set", word^known[i], i)
		}
	}
	if header, _ := p.parts(); max(header.Acquire, header.Release) > ScopeSystem {
		return fmt.Errorf("fence scope %d is undefined", ScopeSystem+1)
	}
	if d, ok := p.(KernelDispatch); ok {
		return d.checkFormat()
	}
	return nil
}

func (p KernelDispatch) checkFormat() error {
	switch {
	case p.Dimensions == 0:
		return fmt.Errorf("a grid has 1 to 3 dimensions, not %d", p.Dimensions)
	case slices.Contains(p.GroupSize[:], 0) || slices.Contains(p.Grid[:], 0):
		return fmt.Errorf("a grid of %v in groups of %v has a size of 0", p.Grid, p.GroupSize)
	case p.Kernarg%16 != 0:
		return fmt.Errorf("the arguments at %#x are not aligned to 16 bytes", p.Kernarg)
	}
	for axis, size := range p.Grid {
		switch {
		case size < uint32(p.GroupSize[axis]):
			return fmt.Errorf("a grid of %v is smaller than its groups of %v", p.Grid, p.GroupSize)
		case axis >= int(p.Dimensions) && size != 1:
			return fmt.Errorf("a grid of %d dimensions has a size of 1 on the other axes, not %v", p.Dimensions, p.Grid)
		}
	}
	return nil
}
