// Package drmtest has fake radeon and amdgpu drivers. They take the real ioctls, enforce the rules of
// Linux 6.1, and give the streams to the emulator's command processor.
//
// They are as unkind as a card may be: new memory is not zero, work runs only when it is waited for,
// and it reaches only the buffers that were listed with it.
package drmtest

import (
	"errors"
	"fmt"
	"strconv"
	"syscall"
	"time"
	"unsafe"

	"github.com/gpuweb/gpuweb/hwbridge/internal/radeon/drm"
)

// Card is a card with its driver.
type Card struct {
	Driver       string
	Major, Minor int32
	DeviceID     uint32
	// Family is amdgpu's number for the generation.
	Family uint32
	// Addresses is the size of an address space, and Memory that of VRAM and GTT together.
	Addresses, Memory uint64
	NoGFX, NoDMA      bool
	// Engines counts the shader engines, and Units all their compute units.
	Engines, Units uint32
	// Recovery and LockupTimeout are the kernel parameters gpu_recovery and lockup_timeout.
	Recovery, LockupTimeout string
	// OpenError is what opening the node gives.
	OpenError error
	// Hang makes the card hang in place of running a dispatch. The driver resets it if its parameters
	// say so; with Silently, no wait tells of that.
	Hang, Silently bool
	// Busy is how many waits for each submission time out.
	Busy int
}

// Radeon returns a Tahiti under the radeon driver.
func Radeon() Card {
	return Card{
		Driver: "radeon", Major: 2, Minor: 50, DeviceID: 0x6798, Addresses: 8 << 30, Memory: 4 << 30,
		Engines: 2, Units: 32, LockupTimeout: "10000",
	}
}

// AMDGPU returns a Pitcairn under the amdgpu driver, with recovery turned on. Linux's default is "-1".
func AMDGPU() Card {
	return Card{
		Driver: "amdgpu", Major: 3, Minor: 49, DeviceID: 0x6818, Family: drm.AMDGPUFamilySI, Addresses: 64 << 30, Memory: 3 << 30,
		Engines: 2, Units: 20, Recovery: "1",
	}
}

// ClockKHz is the rate that the cards give for their clock, which counts packets and instructions.
const ClockKHz = 27000

// System is a machine with cards, for one goroutine.
type System struct {
	Cards []Card
	// Before, if not nil, is called before each system call, and can fail it.
	Before func(call string) error
	// Held counts the open nodes, mappings, buffers and contexts, by those names. Closing a node
	// does not lower the others, so it shows what a process forgot.
	Held map[string]int
	// Submissions counts those of each ring, and Allocations the buffers made in each domain.
	Submissions, Allocations map[uint32]int
	// LastLaunch is the last stream that the graphics ring was given.
	LastLaunch []uint32
	// Faults is what went wrong on a card, as dmesg would have it.
	Faults []error
}

// New returns a machine with the cards.
func New(cards ...Card) *System {
	return &System{Cards: cards, Held: map[string]int{}, Submissions: map[uint32]int{}, Allocations: map[uint32]int{}}
}

const nodePrefix, firstNode = "renderD", 128

// Nodes lists a node for each card.
func (s *System) Nodes() (paths []string, err error) {
	for i := range s.Cards {
		paths = append(paths, nodePrefix+strconv.Itoa(firstNode+i))
	}
	if paths == nil {
		err = errors.New("there is no render node")
	}
	return paths, err
}

// Open opens one of [System.Nodes].
func (s *System) Open(path string) (drm.Node, error) {
	number, err := strconv.Atoi(path[len(nodePrefix):])
	if err != nil {
		return nil, err
	}
	card := s.Cards[number-firstNode]
	if err := errors.Join(s.before("open"), card.OpenError); err != nil {
		return nil, err
	}
	s.Held["nodes"]++
	return &node{System: s, Card: card, objects: map[uint32]*object{}, contexts: map[uint32]bool{}}, nil
}

// Parameter answers for the first card under that driver.
func (s *System) Parameter(driver, name string) string {
	for _, card := range s.Cards {
		if card.Driver == driver {
			return map[string]string{"gpu_recovery": card.Recovery, "lockup_timeout": card.LockupTimeout}[name]
		}
	}
	return ""
}

// recovers reports whether the driver resets the card when it hangs.
func (c Card) recovers() bool {
	if c.Driver == "amdgpu" {
		return c.Recovery == "1" && c.LockupTimeout != "-1"
	}
	return c.LockupTimeout != "0"
}

func (s *System) before(call string) error {
	if s.Before == nil {
		return nil
	}
	return s.Before(call)
}

type node struct {
	*System
	Card
	objects    map[uint32]*object
	contexts   map[uint32]bool
	lastHandle uint32
	queue      []*submission
	resets     uint32
	closed     bool
}

func (n *node) Ioctl(request uint32, args unsafe.Pointer) error {
	if n.closed {
		return syscall.EBADF
	}
	if err := n.before(fmt.Sprintf("ioctl %#x", request)); err != nil {
		return err
	}
	switch {
	case request == drm.IoctlVersion:
		v := (*drm.Version)(args)
		copy(unsafe.Slice(v.Name, v.NameLength), n.Driver)
		v.Major, v.Minor, v.NameLength = n.Major, n.Minor, uint64(len(n.Driver))
		return nil
	case request == drm.IoctlGEMClose:
		return n.free((*drm.GEMClose)(args).Handle)
	case n.Driver == "radeon":
		return n.radeon(request, args)
	case n.Driver == "amdgpu":
		return n.amdgpu(request, args)
	}
	n.Faults = append(n.Faults, fmt.Errorf("%s got ioctl %#x, which means something else to it", n.Driver, request))
	return syscall.EINVAL
}

// uptime is what the clock always reads.
const uptime = time.Hour

func (n *node) Now() (time.Duration, error) { return uptime, n.before("clock_gettime") }

func (n *node) Close() error {
	if n.closed {
		return syscall.EBADF
	}
	n.closed = true
	n.Held["nodes"]--
	return n.before("close") // the descriptor is gone even if this fails
}
