package bitfield

// Span is a run of bits in a dword, for a field that is read too often to go through [Unpack].
type Span struct{ Low, Width int }

// Max is the largest value that the field holds.
func (s Span) Max() uint32 { return 1<<s.Width - 1 }

// Get returns the field's value in a dword.
func (s Span) Get(dword uint32) uint32 { return dword >> s.Low & s.Max() }

// Put returns a dword with a value in the field, and 0 elsewhere.
func (s Span) Put(value uint32) uint32 { return (value & s.Max()) << s.Low }

// Mask is the dword with all of the field's bits set.
func (s Span) Mask() uint32 { return s.Put(s.Max()) }
