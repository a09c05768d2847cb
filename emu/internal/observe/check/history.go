package check

import (
	"runtime"
	"unsafe"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

const (
	lineBytes = 64 // so that a mask has a bit for each
	pageLines = 64
	pageBytes = pageLines * lineBytes
)

// record is an access to some bytes of a line, by consecutive lanes at an even stride. So the usual
// access takes one record for 16 lanes, and one comparison with each earlier one.
type record struct {
	bytes uint64 // none in a record that is free
	time  uint64
	wave  uint32
	step  uint32
	slot  uint32
	use   use
	// The first lane, the offset in the line at which it starts, and the distance to the next lane's.
	lane, start int8
	stride      uint8
}

// line holds the accesses that later ones can race with: for each byte and use, three at most.
type line []record

type page [pageLines]line

// history holds the lines of global memory and GDS that have been accessed.
type history struct {
	pages       map[uint64]*page
	order       []uint64 // the pages' numbers, oldest first
	last        *page
	lastNumber  uint64
	size, limit int // in bytes
	forgot      bool
}

func newHistory() history {
	limit := 1 << 30
	if runtime.GOARCH == "wasm" {
		limit = 256 << 20
	}
	return history{pages: map[uint64]*page{}, limit: limit}
}

// lineAt returns the line that holds an address.
func (c *Checker) lineAt(space prim.Space, address uint64) *line {
	number := address / lineBytes
	if space == prim.LDS {
		g := c.wave.group
		if missing := int(number) + 1 - len(g.lines); missing > 0 {
			g.lines = append(g.lines, make([]line, missing)...)
		}
		return &g.lines[number]
	}
	// GDS shares the pages, since no region lies so low.
	return &c.history.page(address / pageBytes)[number%pageLines]
}

func (h *history) page(number uint64) *page {
	if h.last != nil && h.lastNumber == number {
		return h.last
	}
	p := h.pages[number]
	if p == nil {
		for h.size > h.limit && len(h.order) != 0 {
			h.forgetOldest()
		}
		p = new(page)
		h.pages[number], h.order = p, append(h.order, number)
		h.size += int(unsafe.Sizeof(*p))
	}
	h.last, h.lastNumber = p, number
	return p
}

// grew accounts for a line that has room for so many more records.
func (h *history) grew(records int) { h.size += records * int(unsafe.Sizeof(record{})) }

func (h *history) forgetOldest() {
	p := h.pages[h.order[0]]
	for _, l := range p {
		h.grew(-cap(l))
	}
	h.size -= int(unsafe.Sizeof(*p))
	delete(h.pages, h.order[0])
	h.order, h.forgot = h.order[1:], true
}
