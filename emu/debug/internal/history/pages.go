package history

import (
	"encoding/binary"
	"maps"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/mem"
)

const (
	pagesAhead = 16
	// pageCost is what a saved page takes, with its entry in a map.
	pageCost = mem.PageSize + 96
)

// pages holds saved pages by their addresses.
type pages map[uint64]*savedPage

// savedPage is a page's content, of which trailing zeros may be left off. A checkpoint's is at first
// only lent: it is the player's own memory, until the player is about to change that. So what a kernel
// writes just once is not copied for checkpoints at all.
type savedPage struct{ content []byte }

func pageAt(memory *mem.Memory, address uint64) []byte {
	r := memory.Find(address)
	return r.Page(int((address - r.Base) >> mem.PageShift))
}

func (s *savedPage) copyTo(page []byte) { clear(page[copy(page, s.content):]) }

// lend saves a page that the player has written since its base.
func (p *Player) lend(address uint64) *savedPage {
	p.reclaim(address)
	saved := &savedPage{pageAt(p.Env.Memory, address)}
	p.lent[address] = saved
	return saved
}

// reclaim must precede each change to a page.
func (p *Player) reclaim(address uint64) {
	if saved := p.lent[address]; saved != nil {
		saved.content = slices.Clone(saved.content)
		delete(p.lent, address)
	}
}

// firstWrite is called before a player first writes a page after its base.
func (p *Player) firstWrite(r *mem.Region, page int) {
	address := r.Base + uint64(page)<<mem.PageShift
	p.dirty[address] = struct{}{}
	p.reclaim(address)
	if p.onWrite != nil {
		p.onWrite(address)
	}
	// Each first write leaves generated code, so a kernel that streams through a buffer has some done for it.
	if written := r.WrittenPages(); page%pagesAhead == 0 && page > 1 && written[page-1] && written[page-2] {
		start := uint64(page) << mem.PageShift
		defer p.Env.Memory.BeforeWrite(r, start, min(pagesAhead*mem.PageSize, uint64(len(r.Data))-start))
	}
	if _, seen := p.history.originals[address]; seen {
		return
	}
	original := &savedPage{}
	if content := r.Page(page); !isZero(content) {
		original.content = slices.Clone(content)
	}
	p.history.originals[address] = original
}

// isZero goes by words, since WebAssembly's Go compares and counts bytes one at a time.
func isZero(page []byte) bool {
	for ; len(page) >= 8; page = page[8:] {
		if binary.LittleEndian.Uint64(page) != 0 {
			return false
		}
	}
	return !slices.ContainsFunc(page, func(b byte) bool { return b != 0 })
}

// copyPages restores the wanted pages that saved has, and strikes them off.
func (p *Player) copyPages(saved pages, wanted map[uint64]struct{}) {
	candidates := maps.Keys(wanted)
	if len(saved) < len(wanted) {
		candidates = maps.Keys(saved)
	}
	for address := range candidates {
		page, have := saved[address]
		if _, want := wanted[address]; have && want {
			p.reclaim(address)
			page.copyTo(pageAt(p.Env.Memory, address))
			delete(wanted, address)
		}
	}
}
