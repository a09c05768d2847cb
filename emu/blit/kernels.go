package blit

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/blit/kernels"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/text/bitfield"
	"github.com/gpuweb/gpuweb/emu/object"
)

// module loads a kernel from its listing. The source beside it says what the arguments mean.
func (m *Manager) module(name string) (*emu.Module, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if module := m.modules[name]; module != nil {
		return module, nil
	}
	source, err := kernels.Files.ReadFile("listings/" + name + ".cl.s")
	if err != nil {
		return nil, err
	}
	assembled, err := asm.Assemble(name+".s", source, asm.Options{})
	if err != nil {
		return nil, err
	}
	program, err := object.Parse(assembled.ELF)
	if err != nil {
		return nil, err
	}
	module, err := m.device.Load(program)
	if err == nil {
		m.modules[name] = module
	}
	return module, err
}

// launch runs a kernel on at least so many work-items. Each kernel checks its own bounds.
func (m *Manager) launch(ctx context.Context, name string, items [3]uint64, args ...emu.Arg) error {
	grid := emu.Grid{Dims: 3, Local: [3]uint32{256, 1, 1}}
	if items[2] > 1 {
		grid.Local = [3]uint32{8, 8, 4}
	} else if items[1] > 1 {
		grid.Local = [3]uint32{16, 16, 1}
	}
	for axis, size := range grid.Local {
		whole := (items[axis] + uint64(size) - 1) / uint64(size) * uint64(size)
		if whole > math.MaxUint32 {
			return fmt.Errorf("%s would need %v work-items, over the limit of %d an axis; use the DMA route", name, items, uint32(math.MaxUint32))
		}
		grid.Global[axis] = uint32(whole)
	}
	module, err := m.module(name)
	if err != nil {
		return err
	}
	call, err := module.Prepare(name, grid, args...)
	if err != nil {
		return err
	}
	defer call.Free()
	return call.Launch(ctx).Wait()
}

// uints passes a uint, or with four values a uint4 or int4.
func uints(values ...uint64) emu.Arg {
	var data []byte
	for _, v := range values {
		data = binary.LittleEndian.AppendUint32(data, uint32(v))
	}
	return emu.Bytes{Data: data}
}

func ulongs(values ...uint64) emu.Arg {
	var data []byte
	for _, v := range values {
		data = binary.LittleEndian.AppendUint64(data, v)
	}
	return emu.Bytes{Data: data}
}

func int4(xyz [3]uint64, w uint64) emu.Arg { return uints(xyz[0], xyz[1], xyz[2], w) }

// widestUnit is the first of 16, 4 and 1 that divides all the numbers in an OR of them. SI drops the
// low bits of a dword's address, so a wider one would copy the wrong bytes.
func widestUnit(numbers uint64) uint64 {
	switch {
	case numbers%16 == 0:
		return 16
	case numbers%4 == 0:
		return 4
	}
	return 1
}

func (m *Manager) copyBufferKernel(ctx context.Context, to, from box) error {
	src, dst, size := emu.Address(from.start), emu.Address(to.start), to.size[0]
	if unit := widestUnit(to.start | from.start | size); unit > 1 {
		return m.launch(ctx, "copy_buffer_aligned", line(size/unit), src, dst, ulongs(size/unit), uints(unit))
	}
	unit := min(widestUnit(to.start|from.start), 4)
	return m.launch(ctx, "copy_buffer", line((size+unit-1)/unit), src, dst, ulongs(size), uints(unit))
}

func (m *Manager) copyRectKernel(ctx context.Context, to, from box) error {
	unit := widestUnit(to.start | to.rowPitch | to.slicePitch | from.start | from.rowPitch | from.slicePitch | to.size[0])
	name, items := "copy_rect", to.size
	if items[0] /= unit; unit > 1 {
		name = "copy_rect_aligned"
	}
	return m.launch(ctx, name, items, emu.Address(from.start), emu.Address(to.start),
		ulongs(from.rowPitch/unit, from.slicePitch/unit), ulongs(to.rowPitch/unit, to.slicePitch/unit), ulongs(items[0], items[1], items[2], unit))
}

func (m *Manager) fillBufferKernel(ctx context.Context, to box, pattern []byte) error {
	length := uint64(len(pattern))
	if dword, ok := asDword(pattern); ok && (to.start|to.size[0])%4 == 0 {
		pattern, length = bitfield.Bytes(dword), 4
	}
	stored, err := m.device.Alloc("the fill pattern", emu.GTT, length)
	if err != nil {
		return err
	}
	defer stored.Free()
	copy(stored.Bytes(), pattern)
	unit, repeats := min(widestUnit(to.start|length), 4), to.size[0]/length
	return m.launch(ctx, "fill_buffer", line(repeats), emu.Address(to.start), emu.Address(stored.Address), uints(length/unit), uints(unit), ulongs(repeats))
}

// addressable reports whether image instructions can reach the window; an image in a buffer has no T#.
func (w window) addressable() bool { return w.image.Type != abi.Image1DBuffer }

// asArray views the image as a 2-D array, the one type that the kernels take.
func (w window) asArray() emu.Image {
	view := w.image
	layout, _ := view.Layout() // newWindow has checked it
	view.Type, view.Height, view.Depth = abi.Image2DArray, uint32(layout.SliceBytes/layout.RowBytes), uint32(layout.Bytes/layout.SliceBytes)
	return view
}

// asRaw also views the texels as unsigned integers, so that nothing is converted.
func (w window) asRaw() emu.Image {
	view := w.asArray()
	view.Order = [...]abi.ChannelOrder{abi.OrderR, abi.OrderRG, abi.OrderRGBA}[w.texelBytes/8]
	view.Channel = [...]abi.ChannelType{abi.UnsignedInt8, abi.UnsignedInt16, abi.UnsignedInt32}[min(w.texelBytes, 4)/2]
	return view
}

func (m *Manager) copyImageKernel(ctx context.Context, to, from window, size [3]uint64) error {
	name := "copy_image"
	origin := func(w window) emu.Arg {
		if w.image.Type != abi.Image1DArray {
			return int4(w.given, 0)
		}
		name = "copy_image_1d_array"
		return int4(w.given, 1)
	}
	args := []emu.Arg{from.asRaw(), to.asRaw(), origin(from), origin(to), int4(size, 0)}
	return m.launch(ctx, name, size, args...)
}

func (m *Manager) imageBufferKernel(ctx context.Context, name string, w window, buffer box) error {
	return m.launch(ctx, name, w.texels, w.asRaw(), emu.Address(buffer.start), int4(w.origin, 0), int4(w.texels, w.texelBytes),
		ulongs(buffer.rowPitch, buffer.slicePitch))
}

func (m *Manager) fillImageKernel(ctx context.Context, to window, colour [4]uint32) error {
	return m.launch(ctx, "fill_image", to.texels, to.asArray(), emu.Bytes{Data: bitfield.Bytes(colour[:]...)}, int4(to.origin, 0), int4(to.texels, 0))
}
