package block

// Generating code makes many short-lived values, and fresh memory for each would cost more than filling them.

// Zeroed returns n zero values, in the storage of s if that is large enough.
func Zeroed[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, 2*n)
	}
	clear(s[:n])
	return s[:n]
}

// slab hands out zero values that last until it is reset.
type slab[T any] []T

func (s *slab[T]) take(n int) []T {
	used := len(*s)
	if used+n > cap(*s) {
		*s, used = make([]T, 0, 2*(used+n)+6), 0
	}
	*s = (*s)[:used+n]
	clear((*s)[used:])
	return (*s)[used : used+n : used+n]
}

func (s *slab[T]) new(v T) *T {
	p := &s.take(1)[0]
	*p = v
	return p
}

// storage holds the parts of one block.
type storage struct {
	stages    slab[Stage]
	transfers slab[Transfer]
	branches  slab[Branch]
	accesses  slab[Access]
}

func (s *storage) reset() {
	s.stages, s.transfers, s.branches, s.accesses = s.stages[:0], s.transfers[:0], s.branches[:0], s.accesses[:0]
}
