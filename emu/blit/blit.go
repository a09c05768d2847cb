// Package blit moves and fills buffers, rectangles and images on an emulated device: the 13
// transfers of OpenCL, by either of two routes that give the same bytes.
//
// A buffer is a device address. Origins and sizes are OpenCL's: a buffer's x counts bytes and an
// image's texels, unused axes have origin 0 and size 1, and the layer of a 1-D array is its y. Each
// call checks all its bounds before it changes anything, and returns when it is done.
package blit

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/internal/device"
	"github.com/gpuweb/gpuweb/emu/internal/host"
)

// Route is how copies and fills are done. Reads and writes are the host's work on both.
type Route uint8

// The routes.
const (
	// HostDMA copies with the DMA engine, and fills with it too if the pattern is a dword. The host does the rest.
	HostDMA Route = iota
	// Kernels launches one of ten kernels on the compute ring, in the widest form that alignment allows.
	Kernels
)

// The causes of a refusal, which errors wrap.
var (
	ErrBounds  = errors.New("out of bounds")
	ErrOverlap = errors.New("the source and the destination overlap")
)

// Manager does blits on one device. Goroutines may share it.
type Manager struct {
	device *emu.Device
	route  Route

	mutex   sync.Mutex
	modules map[string]*emu.Module
}

// New returns a manager. It loads each kernel when it first needs it.
func New(device *emu.Device, route Route) *Manager {
	return &Manager{device: device, route: route, modules: map[string]*emu.Module{}}
}

// Close frees the kernels. No blit may be running.
func (m *Manager) Close() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, module := range m.modules {
		module.Free()
	}
	clear(m.modules)
}

func (m *Manager) core() *device.Device { return (*host.Device)(m.device).Core() }

// Rect places a box of bytes in a buffer or in the host's slice. A pitch of 0 means packed.
type Rect struct {
	Origin               [3]uint64
	RowPitch, SlicePitch uint64
}

// ReadBuffer fills dst from the device.
func (m *Manager) ReadBuffer(ctx context.Context, dst []byte, src uint64) error {
	return m.ReadBufferRect(ctx, dst, Rect{}, src, Rect{}, line(uint64(len(dst))))
}

// WriteBuffer copies src to the device.
func (m *Manager) WriteBuffer(ctx context.Context, dst uint64, src []byte) error {
	return m.WriteBufferRect(ctx, dst, Rect{}, src, Rect{}, line(uint64(len(src))))
}

// CopyBuffer copies size bytes within the device.
func (m *Manager) CopyBuffer(ctx context.Context, dst, src, size uint64) error {
	return m.copy(ctx, dst, Rect{}, src, Rect{}, line(size), m.copyBufferKernel)
}

// ReadBufferRect copies a box from the device to the host.
func (m *Manager) ReadBufferRect(ctx context.Context, dst []byte, dstRect Rect, src uint64, srcRect Rect, size [3]uint64) error {
	device, err := srcRect.box(src, size)
	if err != nil {
		return err
	}
	return m.transfer(ctx, device, dst, dstRect, toHost)
}

// WriteBufferRect copies a box from the host to the device.
func (m *Manager) WriteBufferRect(ctx context.Context, dst uint64, dstRect Rect, src []byte, srcRect Rect, size [3]uint64) error {
	device, err := dstRect.box(dst, size)
	if err != nil {
		return err
	}
	return m.transfer(ctx, device, src, srcRect, toDevice)
}

// CopyBufferRect copies a box within the device.
func (m *Manager) CopyBufferRect(ctx context.Context, dst uint64, dstRect Rect, src uint64, srcRect Rect, size [3]uint64) error {
	return m.copy(ctx, dst, dstRect, src, srcRect, size, m.copyRectKernel)
}

func (m *Manager) copy(ctx context.Context, dst uint64, dstRect Rect, src uint64, srcRect Rect, size [3]uint64, kernel copyKernel) error {
	to, err := dstRect.box(dst, size)
	if err != nil {
		return err
	}
	from, err := srcRect.box(src, size)
	if err != nil {
		return err
	}
	return m.copyBoxes(ctx, to, from, kernel)
}

// copyKernel copies between two boxes that have been checked.
type copyKernel func(ctx context.Context, to, from box) error

func (m *Manager) copyBoxes(ctx context.Context, to, from box, kernel copyKernel) error {
	switch err := m.checkMapped(to, from); {
	case err != nil || to.empty():
		return err
	case to.overlaps(from):
		return ErrOverlap
	case m.route == Kernels:
		return kernel(ctx, to, from)
	}
	return m.copyDMA(ctx, to, from)
}

// FillBuffer repeats a pattern over size bytes, a multiple of its length.
func (m *Manager) FillBuffer(ctx context.Context, dst uint64, pattern []byte, size uint64) error {
	if len(pattern) == 0 || size%uint64(len(pattern)) != 0 {
		return fmt.Errorf("%d bytes are not a whole number of patterns of %d", size, len(pattern))
	}
	to, err := Rect{}.box(dst, line(size))
	if err != nil {
		return err
	}
	if err := m.checkMapped(to); err != nil || to.empty() {
		return err
	}
	if m.route == Kernels {
		return m.fillBufferKernel(ctx, to, pattern)
	}
	return m.fillHostDMA(ctx, to, pattern)
}

func line(bytes uint64) [3]uint64 { return [3]uint64{bytes, 1, 1} }
