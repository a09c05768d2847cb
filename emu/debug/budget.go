package debug

import (
	"math"
	"runtime"
	"sync"

	"github.com/gpuweb/gpuweb/api"
)

// Budget is an amount of memory that several sessions share: their files, device memory and history count.
// They also take turns at long work, so that it does not hold up each other's steps.
type Budget struct {
	mu          sync.Mutex
	total, used int64
	sessions    int64
	// turns and builds each hold a token for every session that is at long work, or is building a program.
	turns, builds chan struct{}
	// handed passes a turn straight to a request that waits for one.
	handed chan struct{}
	// loading is held by the one session that is taking what it found free.
	loading sync.Mutex
}

// Reading a launch can take buildBytes for a moment, and how much is not known before. So a budget allows
// only a few builds at once, besides those that are known to be small.
const (
	buildBytes = 512 << 20
	maxBuilds  = 4
)

// NewBudget returns a budget of that many bytes.
func NewBudget(bytes int64) *Budget {
	return &Budget{
		total:  bytes,
		turns:  make(chan struct{}, max(runtime.GOMAXPROCS(0)-1, 1)),
		handed: make(chan struct{}),
		builds: make(chan struct{}, min(max(bytes/buildBytes, 1), maxBuilds)),
	}
}

// count notes that sessions have started or ended. There may be no budget.
func (b *Budget) count(change int64) {
	if b != nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.sessions += change
	}
}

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

// borrow is resize for memory that only saves time. So that others can still load, each session
// gets an equal part of half the budget, and the last quarter stays free.
func (s *share) borrow(bytes int64) bool {
	if b := s.budget; b != nil {
		b.mu.Lock()
		most := min(b.total/2/max(b.sessions, 1), b.total*3/4-b.used+s.bytes)
		b.mu.Unlock()
		if bytes > most {
			return false
		}
	}
	return s.resize(bytes) == nil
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

// beginBuild waits for a place among the sessions that are reading a large launch, unless it has one.
func (s *Session) beginBuild() error {
	if b := s.options.Budget; b != nil && !s.building {
		select {
		case b.builds <- struct{}{}:
			s.building = true
		case <-s.ctx.Done():
			return s.ctx.Err()
		}
	}
	return nil
}

// endBuild gives the place up, if the session has one. It must come before work that may take long.
func (s *Session) endBuild() {
	if s.building {
		<-s.options.Budget.builds
		s.building = false
	}
}

// unpackLimit is the size of the largest saved state, of which opening makes several copies. There may be no budget.
func (b *Budget) unpackLimit() int64 {
	if b == nil {
		return maxSavedBytes
	}
	return min(maxSavedBytes, max(b.total/8, 1<<20))
}
