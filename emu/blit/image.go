package blit

import (
	"context"
	"fmt"
	"slices"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
)

// window is a part of an image.
type window struct {
	box
	image      emu.Image
	texelBytes uint64
	// given is the caller's origin. In origin and texels, a layer is always a z.
	given, origin, texels [3]uint64
}

func newWindow(image emu.Image, origin, size [3]uint64) (window, error) {
	w := window{image: image, given: origin, origin: origin, texels: size}
	layout, err := image.Layout()
	if err != nil {
		return w, err
	}
	if _, err := image.Descriptor(); err != nil {
		return w, err
	}
	if image.Type == abi.Image1DArray {
		w.origin[1], w.origin[2], w.texels[1], w.texels[2] = origin[2], origin[1], size[2], size[1]
	}
	whole := [3]uint64{uint64(image.Width), layout.SliceBytes / layout.RowBytes, layout.Bytes / layout.SliceBytes}
	for axis, end := range whole {
		if w.origin[axis] > end || w.texels[axis] > end-w.origin[axis] {
			return w, fmt.Errorf("%v texels at %v are %w of an %v of %v", size, origin, ErrBounds, image.Type, whole)
		}
	}
	w.texelBytes = layout.TexelBytes
	rect, extent := Rect{w.origin, layout.RowBytes, layout.SliceBytes}, w.texels
	rect.Origin[0], extent[0] = rect.Origin[0]*w.texelBytes, extent[0]*w.texelBytes
	w.box, err = rect.box(image.Address, extent)
	return w, err
}

// layersAsRows returns the same bytes with a 1-D array's layers on y, where the caller's size has them.
func (w window) layersAsRows() box {
	b := w.box
	if w.image.Type == abi.Image1DArray && !b.empty() {
		b.size, b.rowPitch, b.slicePitch = [3]uint64{b.size[0], b.size[2], 1}, b.slicePitch, b.slicePitch*b.size[2]
	}
	return b
}

// ReadImage copies texels to the host. As in OpenCL, the layers of a 1-D array lie a slice pitch apart there.
func (m *Manager) ReadImage(ctx context.Context, dst []byte, dstRect Rect, src emu.Image, origin, size [3]uint64) error {
	from, err := newWindow(src, origin, size)
	if err != nil {
		return err
	}
	return m.transfer(ctx, from.box, dst, dstRect, toHost)
}

// WriteImage copies texels from the host, where they lie as for [Manager.ReadImage].
func (m *Manager) WriteImage(ctx context.Context, dst emu.Image, origin [3]uint64, src []byte, srcRect Rect, size [3]uint64) error {
	to, err := newWindow(dst, origin, size)
	if err != nil {
		return err
	}
	return m.transfer(ctx, to.box, src, srcRect, toDevice)
}

// CopyImage copies texels, unconverted, between images whose texels have the same size.
func (m *Manager) CopyImage(ctx context.Context, dst emu.Image, dstOrigin [3]uint64, src emu.Image, srcOrigin, size [3]uint64) error {
	to, err := newWindow(dst, dstOrigin, size)
	if err != nil {
		return err
	}
	from, err := newWindow(src, srcOrigin, size)
	if err != nil {
		return err
	}
	if to.texelBytes != from.texelBytes {
		return fmt.Errorf("texels of %d bytes cannot be copied to texels of %d", from.texelBytes, to.texelBytes)
	}
	kernel := func(ctx context.Context, _, _ box) error { return m.copyImageKernel(ctx, to, from, size) }
	if !to.addressable() || !from.addressable() {
		kernel = m.copyRectKernel
	}
	return m.copyBoxes(ctx, to.layersAsRows(), from.layersAsRows(), kernel)
}

// CopyImageToBuffer copies texels to a buffer, where they lie as for [Manager.ReadImage].
func (m *Manager) CopyImageToBuffer(ctx context.Context, dst uint64, dstRect Rect, src emu.Image, origin, size [3]uint64) error {
	image, buffer, kernel, err := m.imageAndBuffer("copy_image_to_buffer", src, origin, size, dst, dstRect)
	if err != nil {
		return err
	}
	return m.copyBoxes(ctx, buffer, image, kernel)
}

// CopyBufferToImage copies texels from a buffer, where they lie as for [Manager.ReadImage].
func (m *Manager) CopyBufferToImage(ctx context.Context, dst emu.Image, origin [3]uint64, src uint64, srcRect Rect, size [3]uint64) error {
	image, buffer, kernel, err := m.imageAndBuffer("copy_buffer_to_image", dst, origin, size, src, srcRect)
	if err != nil {
		return err
	}
	return m.copyBoxes(ctx, image, buffer, kernel)
}

// imageAndBuffer returns the two sides of a copy, and the named kernel if it can do it.
func (m *Manager) imageAndBuffer(name string, image emu.Image, origin, size [3]uint64, base uint64, rect Rect) (
	texels, buffer box, kernel copyKernel, err error,
) {
	w, err := newWindow(image, origin, size)
	if err != nil {
		return texels, buffer, nil, err
	}
	buffer, err = rect.box(base, w.size)
	kernel = func(ctx context.Context, _, _ box) error { return m.imageBufferKernel(ctx, name, w, buffer) }
	if !w.addressable() || (buffer.start|buffer.rowPitch|buffer.slicePitch)%min(w.texelBytes, 4) != 0 {
		kernel = m.copyRectKernel
	}
	return w.box, buffer, kernel, err
}

// FillImage sets texels to a colour: the bits of red, green, blue and alpha, as int32 or uint32 for
// an image of integers and as float32 for any other. It is converted as a kernel's store would be.
func (m *Manager) FillImage(ctx context.Context, dst emu.Image, colour [4]uint32, origin, size [3]uint64) error {
	to, err := newWindow(dst, origin, size)
	if err != nil {
		return err
	}
	switch err := m.checkMapped(to.box); {
	case err != nil || slices.Contains(size[:], 0):
		return err
	case m.route != Kernels:
		return m.fillHostDMA(ctx, to.box, texelOf(dst, to.texelBytes, colour))
	case !to.addressable():
		return m.fillBufferKernel(ctx, to.box, texelOf(dst, to.texelBytes, colour))
	}
	return m.fillImageKernel(ctx, to, colour)
}
