package avx2

import (
	"errors"
	"os"

	"github.com/gpuweb/gpuweb/emu/internal/jit"
)

const arenaBytes = 32 << 20

var errArenaFull = errors.New("no room for more generated code")

// arena holds one thread's generated code. Its pages are writable or executable, never both.
type arena struct {
	pages []byte
	used  int
}

func newArena() (*arena, error) {
	pages, err := mapPages(arenaBytes)
	return &arena{pages: pages}, err
}

func (a *arena) release() { unmapPages(a.pages) }

// next is the address that the next code will have.
func (a *arena) next() uintptr { return jit.AddressOf(a.pages) + uintptr(a.used) }

func (a *arena) install(code []byte) error {
	const cacheLine = 64
	end, page := (a.used+len(code)+cacheLine-1)/cacheLine*cacheLine, os.Getpagesize()
	if end > len(a.pages) {
		return errArenaFull
	}
	touched := a.pages[a.used/page*page : (end+page-1)/page*page]
	err := protectPages(touched, false)
	if err == nil {
		copy(a.pages[a.used:], code)
		err = protectPages(touched, true)
	}
	a.used = end
	return err
}
