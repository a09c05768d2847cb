//go:build !amd64 || !(unix || windows)

package avx2

import (
	"errors"
	"unsafe"

	"github.com/gpuweb/gpuweb/emu/internal/jit"
)

// New returns nil on these hosts, so nothing else here is called.

func hostSupported() bool { return false }

func call(uintptr, unsafe.Pointer, unsafe.Pointer, int) (int, jit.Exit) { return 0, jit.Leave }

func mapPages(int) ([]byte, error)    { return nil, errors.ErrUnsupported }
func protectPages([]byte, bool) error { return errors.ErrUnsupported }
func unmapPages([]byte)               {}
