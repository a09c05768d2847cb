// Package devicetest has the small kernels that the tests of the device and of its queues share.
package devicetest

import (
	"runtime"
	"testing"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/internal/text/bitfield"
	"github.com/gpuweb/gpuweb/emu/object"
)

// handshake(first, awaited, last) sets *first to 1, spins until *awaited is not 0, and sets *last to 1.
const handshake = `
	s_load_dwordx2 s[4:5], s[0:1], 0
	s_mov_b32 s6, -1
	s_mov_b32 s7, 0xf000
	v_mov_b32 v1, 1
	s_waitcnt lgkmcnt(0)
	buffer_store_dword v1, off, s[4:7], 0 glc
	s_load_dwordx2 s[4:5], s[0:1], 2
	s_waitcnt lgkmcnt(0)
spin:
	buffer_load_dword v2, off, s[4:7], 0 glc
	s_waitcnt vmcnt(0)
	v_cmp_eq_u32 vcc, 0, v2
	s_cbranch_vccnz spin
	s_load_dwordx2 s[4:5], s[0:1], 4
	s_waitcnt lgkmcnt(0)
	buffer_store_dword v1, off, s[4:7], 0 glc
	s_endpgm`

// Must returns a value, and panics at an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Rig is a device with 16 flags, of which flag Set is 1 from the start.
type Rig struct {
	*emu.Device
	Flags *emu.Allocation

	handshake *emu.Module
}

// Flags with a fixed use.
const (
	Set     = 15
	Ignored = 14
	Wild    = 1 << 18 // not mapped
)

// New returns a rig that is closed at the end of the test.
func New(t testing.TB, options emu.DeviceOptions) *Rig {
	r := &Rig{Device: emu.NewDevice(options)}
	t.Cleanup(r.Close)
	r.Flags, r.handshake = Must(r.Alloc("flags", emu.VRAM, 64)), r.Assemble(handshake)
	r.Raise(Set)
	return r
}

// Assemble loads assembly.
func (r *Rig) Assemble(source string) *emu.Module {
	return Must(r.Load(Must(object.Parse(Must(asm.Assemble("test.s", []byte(source), asm.Options{})).ELF))))
}

// At is the address of a flag.
func (r *Rig) At(flag uint64) uint64 { return r.Flags.Address + 4*flag }

// Raise sets a flag to 1.
func (r *Rig) Raise(flag uint64) { Must(0, r.Write(r.At(flag), bitfield.Bytes(1))) }

// Flag reads a flag.
func (r *Rig) Flag(flag uint64) uint32 { return r.Dwords(r.At(flag), 1)[0] }

// Dwords reads device memory.
func (r *Rig) Dwords(address uint64, count int) []uint32 {
	data := make([]byte, 4*count)
	return bitfield.Dwords(Must(data, r.Read(data, address)))
}

// Line is a grid of one axis.
func Line(global, local uint32) emu.Grid {
	return emu.Grid{Dims: 1, Global: [3]uint32{global}, Local: [3]uint32{local}}
}

// Handshake is a work-item that raises one flag, spins until a second is raised, and raises a third.
func (r *Rig) Handshake(first, awaited, last uint64) *emu.Call {
	return Must(r.handshake.Prepare("", Line(1, 1), emu.Address(r.At(first)), emu.Address(r.At(awaited)), emu.Address(r.At(last))))
}

// Await returns once a kernel has raised a flag.
func (r *Rig) Await(flag uint64) {
	for r.Flag(flag) == 0 {
		runtime.Gosched()
	}
}
