//go:build amd64 || arm64

package drm

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Host is this machine.
type Host struct{}

// Nodes lists the render nodes, which need no display server's leave.
func (Host) Nodes() ([]string, error) {
	const pattern = "/dev/dri/renderD*"
	paths, err := filepath.Glob(pattern)
	if err == nil && len(paths) == 0 {
		err = errors.New("there is no " + pattern)
	}
	return paths, err
}

// Open opens a render node.
func (Host) Open(path string) (Node, error) {
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, os.NewSyscallError("open", err)
	}
	return descriptor(fd), nil
}

// Parameter reads sysfs.
func (Host) Parameter(driver, name string) string {
	value, _ := os.ReadFile(filepath.Join("/sys/module", driver, "parameters", name)) // It is then empty.
	return strings.TrimSpace(string(value))
}

type descriptor int

func (fd descriptor) Ioctl(request uint32, args unsafe.Pointer) error {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), uintptr(request), uintptr(args)); errno != 0 {
		return errno
	}
	return nil
}

func (fd descriptor) Mmap(offset, size uint64) ([]byte, error) {
	return unix.Mmap(int(fd), int64(offset), int(size), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
}

func (descriptor) Munmap(data []byte) error { return unix.Munmap(data) }

func (descriptor) Now() (time.Duration, error) {
	var now unix.Timespec
	err := unix.ClockGettime(unix.CLOCK_MONOTONIC, &now)
	return time.Duration(now.Nano()), err
}

func (fd descriptor) Close() error { return unix.Close(int(fd)) }
