package pm4

import "cmp"

// Place is where [WriteData] and [CopyData] read or write.
type Place uint8

// The places. The last three can only be read; as a destination, 5 is memory too.
const (
	InRegister   Place = 0
	InMemory     Place = 1
	InL2         Place = 2 // memory, through the cache
	InGDS        Place = 3
	Immediate    Place = 5
	AtomicResult Place = 6 // what memory held before the last AtomicMem that returns it
	Clock        Place = 9
)

func (p Place) String() string {
	return nameOf(p, "register", "memory", "L2", "GDS", "", "immediate source, or memory", "atomic result", "", "", "clock")
}

// CPDMAEnd is an end of a [CPDMA].
type CPDMAEnd uint8

// The ends.
const (
	EndAddress CPDMAEnd = iota
	EndGDS
	EndFill // only as the source
)

func (e CPDMAEnd) String() string { return nameOf(e, "address", "GDS", "fill") }

// Comparison is the test of a [WaitRegMem], of the value against the reference, unsigned.
type Comparison uint8

// The comparisons.
const (
	Always Comparison = iota
	Less
	LessEqual
	Equal
	NotEqual
	GreaterEqual
	Greater
)

func (c Comparison) String() string { return nameOf(c, "always", "<", "<=", "==", "!=", ">=", ">") }

// Stamp is what an [EventWriteEOP] writes.
type Stamp uint8

// The stamps.
const (
	StampNone Stamp = iota
	Stamp32
	Stamp64
	StampClock
)

func (s Stamp) String() string { return nameOf(s, "nothing", "32 bits", "64 bits", "the clock") }

// Event is something that travels down the pipeline.
type Event uint8

// The events that compute work uses.
const (
	CSPartialFlush  Event = 0x07
	PSPartialFlush  Event = 0x10
	CacheFlushStamp Event = 0x14
	BottomOfPipe    Event = 0x28
)

func (e Event) String() string {
	return cmp.Or(map[Event]string{
		CSPartialFlush: "CS_PARTIAL_FLUSH", PSPartialFlush: "PS_PARTIAL_FLUSH",
		CacheFlushStamp: "CACHE_FLUSH_AND_INV_TS", BottomOfPipe: "BOTTOM_OF_PIPE_TS",
	}[e], "not for compute")
}

// AtomicOp is the operation of an [AtomicMem], by SI's numbers. From AtomicSMin on, those of later
// chips are one lower.
type AtomicOp uint8

// The operations on 32 bits that return the old value, and two flags that any of them can have.
const (
	AtomicSwap        AtomicOp = 0x07
	AtomicCompareSwap AtomicOp = 0x08
	AtomicAdd         AtomicOp = 0x0F
	AtomicSub         AtomicOp = 0x10
	AtomicSMin        AtomicOp = 0x12
	AtomicUMin        AtomicOp = 0x13
	AtomicSMax        AtomicOp = 0x14
	AtomicUMax        AtomicOp = 0x15
	AtomicAnd         AtomicOp = 0x16
	AtomicOr          AtomicOp = 0x17
	AtomicXor         AtomicOp = 0x18
	AtomicInc         AtomicOp = 0x19
	AtomicDec         AtomicOp = 0x1A

	Atomic64       AtomicOp = 0x20
	AtomicNoReturn AtomicOp = 0x40
)

func (op AtomicOp) String() string {
	base := op &^ (Atomic64 | AtomicNoReturn)
	name, ok := map[AtomicOp]string{
		AtomicSwap: "swap", AtomicCompareSwap: "cmpswap", AtomicAdd: "add", AtomicSub: "sub",
		AtomicSMin: "smin", AtomicUMin: "umin", AtomicSMax: "smax", AtomicUMax: "umax",
		AtomicAnd: "and", AtomicOr: "or", AtomicXor: "xor", AtomicInc: "inc", AtomicDec: "dec",
	}[base]
	if !ok {
		return "undefined"
	}
	if op&Atomic64 != 0 {
		name += ", 64 bits"
	}
	if op&AtomicNoReturn != 0 {
		name += ", no return"
	}
	return name
}
