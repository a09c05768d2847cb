// Package drm is Linux's interface to the radeon and amdgpu drivers: render nodes, and the numbers
// and structures of their ioctls.
//
// In the files named abi*, each constant's comment and each field's tag gives its name in C, and a
// test holds them to libdrm's headers. The tag "over" names the other members of a union that start there.
package drm

import (
	"errors"
	"syscall"
	"time"
	"unsafe"
)

// PageSize is that of the GPU's page tables.
const PageSize = 4096

// System has render nodes.
type System interface {
	// Nodes lists their paths. With none, the error says what was looked for.
	Nodes() ([]string, error)
	Open(path string) (Node, error)
	// Parameter is the value of a driver's kernel parameter, or empty if it cannot be read.
	Parameter(driver, name string) string
}

// Node is an open render node, which has an address space of its own on the GPU. The driver frees
// all that it holds once it is closed and nothing of it is mapped.
type Node interface {
	Ioctl(request uint32, args unsafe.Pointer) error
	Mmap(offset, size uint64) ([]byte, error)
	Munmap(data []byte) error
	// Now reads the clock that deadlines refer to.
	Now() (time.Duration, error)
	Close() error
}

// Call makes an ioctl and returns its arguments as the kernel left them. An interrupted call starts
// again from a fresh copy, since the kernel writes over them even then.
func Call[T any](node Node, request uint32, args T) (T, error) {
	for {
		reply := args
		if err := node.Ioctl(request, unsafe.Pointer(&reply)); !errors.Is(err, syscall.EINTR) {
			return reply, err
		}
	}
}

// ChunkOf returns a chunk of a submission that holds items.
func ChunkOf[T any](id uint32, items ...T) *Chunk {
	return &Chunk{ID: id, Dwords: uint32(len(items)) * uint32(unsafe.Sizeof(items[0])) / 4, Data: unsafe.Pointer(unsafe.SliceData(items))}
}
