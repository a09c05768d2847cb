package prim

// Index finds equal entries of a growing slice. A Go map would do, but hashing and growing one took a
// third of the time of generating code.
type Index[T comparable] struct {
	buckets [128]int32 // the newest entry of each; entry 0 is never added
	older   []int32    // by entry
}

func (x *Index[T]) bucket(hash uint64) *int32 { return &x.buckets[hash*0x9e3779b97f4a7c15>>57] }

// Reset forgets all entries.
func (x *Index[T]) Reset() { x.buckets, x.older = [len(x.buckets)]int32{}, x.older[:0] }

// Find returns the place in entries of one that was added and equals want, or 0.
func (x *Index[T]) Find(entries []T, want *T, hash uint64) int32 {
	at := x.First(hash)
	for at != 0 && entries[at] != *want {
		at = x.Next(at)
	}
	return at
}

// First returns the newest entry that may have a hash, or 0.
func (x *Index[T]) First(hash uint64) int32 { return *x.bucket(hash) }

// Next returns the one before it, or 0.
func (x *Index[T]) Next(at int32) int32 { return x.older[at] }

// Add records an entry, which comes after all added before.
func (x *Index[T]) Add(at int32, hash uint64) {
	for int(at) >= len(x.older) {
		x.older = append(x.older, 0)
	}
	x.older[at], *x.bucket(hash) = *x.bucket(hash), at
}
