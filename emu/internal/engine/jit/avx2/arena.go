package avx2

import (
	"errors"
	"os"

	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
)

const arenaBytes = 32 << 20

var errArenaFull = errors.New("no room for more generated code")

// arena holds one thread's generated code. Its pages are writable or executable, never both.
type arena struct {
	pages   []byte
	used    int
	pending []byte
}

func newArena() (*arena, error) {
	pages, err := mapPages(arenaBytes)
	return &arena{pages: pages}, err
}

func (a *arena) release() { unmapPages(a.pages) }

// next is the address that the next code will have.
func (a *arena) next() uintptr { return jit.AddressOf(a.pages) + uintptr(a.used+len(a.pending)) }

func (a *arena) add(code []byte) error {
	const cacheLine = 64
	a.pending = append(a.pending, code...)
	a.pending = append(a.pending, make([]byte, -len(a.pending)&(cacheLine-1))...)
	if a.used+len(a.pending) > len(a.pages) {
		return errArenaFull
	}
	return nil
}

// install puts what has been added in place.
func (a *arena) install() error {
	if len(a.pending) == 0 {
		return nil
	}
	end, page := a.used+len(a.pending), os.Getpagesize()
	touched := a.pages[a.used/page*page : (end+page-1)/page*page]
	err := protectPages(touched, false)
	if err == nil {
		copy(a.pages[a.used:], a.pending)
		err = protectPages(touched, true)
	}
	a.used, a.pending = end, a.pending[:0]
	return err
}
