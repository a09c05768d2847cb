package debug

import (
	"math"
	"sync"

	"github.com/gpuweb/gpuweb/api"
)

// Budget is an amount of memory that several sessions share. Their device memory and history count.
type Budget struct {
	mu          sync.Mutex
	total, used int64
	// loading is held by the one session that is taking what it found free.
	loading sync.Mutex
}

// NewBudget returns a budget of that many bytes.
func NewBudget(bytes int64) *Budget { return &Budget{total: bytes} }

// share is one user's part of a budget. Without a budget it may grow as it likes.
type share struct {
	budget *Budget
	bytes  int64
}

// resize changes the share's size, or leaves it as it is and says why.
func (s *share) resize(bytes int64) error {
	if b := s.budget; b != nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		if free := b.total - b.used + s.bytes; bytes > free {
			return failure(api.ErrorLimit, "this needs %d MiB, but only %d MiB of the memory budget of %d MiB are free",
				(bytes+1<<20-1)>>20, free>>20, b.total>>20)
		}
		b.used += bytes - s.bytes
	}
	s.bytes = bytes
	return nil
}

// take calls allocate with the most that the share could hold, and resizes it to what that returns.
func (s *share) take(allocate func(room int64) (int64, error)) error {
	room := int64(math.MaxInt64)
	if b := s.budget; b != nil {
		b.loading.Lock()
		defer b.loading.Unlock()
		b.mu.Lock()
		room = b.total - b.used + s.bytes
		b.mu.Unlock()
	}
	bytes, err := allocate(room)
	if err != nil {
		return err
	}
	return s.resize(bytes)
}

func (s *share) release() { _ = s.resize(0) } // Shrinking cannot fail.
