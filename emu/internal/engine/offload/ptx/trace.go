package ptx

import (
	"encoding/binary"
	"math"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// trace is what the emulator wrote to registers, for the GPU to check as it goes: a hash for each
// instruction of each wavefront. A wavefront that disagrees leaves a record of what it wrote instead.
type trace struct {
	waves         []tracedWave
	wavesPerGroup int

	// The offsets on the device of the wavefronts' headers, their entries, and the ring of records.
	headers, entries, records uint64
}

type tracedWave struct {
	scratch uint32 // its offset in the emulator, which registers show
	entries []traceEntry
}

type traceEntry struct{ hash, time uint32 }

const (
	noDivergence = math.MaxUint64

	headerBytes, entryBytes = 16, 8
	// A record has room for the 16 dwords of the widest scalar load, or the 5 rows of a vector load.
	recordDwords = 5 * prim.Lanes
	// More than the wavefronts that a GPU runs at once, so the first divergence is not overwritten.
	ringRecords = 1 << 15
)

// written is one register that an instruction writes: a row, or one dword of a scalar.
type written struct {
	node *prim.Node
	word int
}

func (w written) dwords() int {
	if w.node.Op == prim.SetV {
		return prim.Lanes
	}
	return 1
}

func writes(program prim.Program) (all []written) {
	for id := range program {
		if n := &program[id]; n.Op == prim.SetS || n.Op == prim.SetV {
			for word := range words(n.From) {
				all = append(all, written{n, word})
			}
		}
	}
	return all
}

// A thread's hash starts as its number. Each step of mix is one to one, so one wrong dword always shows.
const mixFactor, mixShift = 0x9e3779b1, 15

func mix(hash, dword uint32) uint32 {
	hash = (hash ^ dword) * mixFactor
	return hash ^ hash>>mixShift
}

func (w *writer) mix(hash, dword string) string {
	hash = w.op(u32, "mul.lo.u32", w.op(u32, "xor.b32", hash, dword), uint32(mixFactor))
	return w.op(u32, "xor.b32", hash, w.op(u32, "shr.u32", hash, mixShift))
}

func (t *trace) place(l *layout) {
	var entries uint64
	for _, w := range t.waves {
		entries += uint64(len(w.entries))
	}
	t.headers, t.entries = l.reserve(uint64(len(t.waves)+1)*headerBytes), l.reserve(entries*entryBytes)
	t.records = l.reserve(t.ring() * recordDwords * 4)
}

func (t *trace) ring() uint64 { return uint64(min(len(t.waves), ringRecords)) }

func (t *trace) upload(device Device) error {
	le := binary.LittleEndian
	var headers, entries []byte
	for _, w := range t.waves {
		headers = le.AppendUint32(le.AppendUint32(le.AppendUint64(headers, t.entries+uint64(len(entries))), uint32(len(w.entries))), w.scratch)
		for _, e := range w.entries {
			entries = le.AppendUint32(le.AppendUint32(entries, e.hash), e.time)
		}
	}
	if err := device.Write(t.headers, append(headers, make([]byte, headerBytes)...)); err != nil {
		return err
	}
	return device.Write(t.entries, entries)
}

// groupsWithOwnScratch counts the groups from first on that had different scratch in the emulator.
func (t *trace) groupsWithOwnScratch(first uint64, most int) int {
	taken := map[uint32]bool{}
	for wave := int(first) * t.wavesPerGroup; len(taken) < most && wave < len(t.waves) && !taken[t.waves[wave].scratch]; wave += t.wavesPerGroup {
		taken[t.waves[wave].scratch] = true
	}
	return max(len(taken), 1)
}

// startTrace finds the wavefront's entries, and returns its scratch offset.
func (k *kernel) startTrace() (scratch string) {
	header := k.op(u64, "mad.lo.u64", k.op(u64, "min.u64", "%wave", len(k.trace.waves)), headerBytes, k.op(u64, "add.u64", "%memory", k.trace.headers))
	k.do(yes, "add.u64", "%trace", "%memory", k.op(u64, "ld.global.u64", at(header, 0)))
	k.do(yes, "ld.global.u32", "%traceLeft", at(header, 8))
	return k.op(u32, "ld.global.u32", at(header, 12))
}

// writtenDwords is what this thread holds of a write. Lanes that are off count as 0.
func (in *instruction) writtenDwords(w written) (dwords []string) {
	if w.node.Op == prim.SetS {
		return []string{in.dword(w.node.Args[0], w.word)}
	}
	for half := range halves {
		dwords = append(dwords, in.choose(u32, in.bit(w.node.Args[1], half), in.value(w.node.Args[0], half), 0))
	}
	return dwords
}

func (in *instruction) compareWithTrace() {
	all := writes(in.program)
	if len(all) == 0 {
		return
	}
	var rows [][]string
	hash := "%thread"
	for _, w := range all {
		rows = append(rows, in.writtenDwords(w))
		for _, dword := range rows[len(rows)-1] {
			hash = in.mix(hash, dword)
		}
	}
	for distance := 1; distance < warp; distance *= 2 {
		hash = in.op(u32, "add.u32", hash, in.op(u32, "shfl.sync.bfly.b32", hash, distance, warp-1, -1))
	}
	want, traced := in.copy(u32, hash), in.test("gt.s32", "%traceLeft", 0)
	in.do(traced, "ld.global.u32", want, at("%trace", 0))
	in.when(in.test("ne.u32", hash, want), func() { in.leaveRecord(all, rows) })
	in.do(traced, "add.u64", "%trace", "%trace", entryBytes)
	in.do(traced, "sub.u32", "%traceLeft", "%traceLeft", 1)
}

// leaveRecord notes a divergence, unless an earlier one is known. The wavefront runs on, unchecked.
func (in *instruction) leaveRecord(all []written, rows [][]string) {
	in.set(u32, "%traceLeft", 0)
	time := in.op(u32, "ld.global.u32", at("%trace", 4))
	earliest := in.op(u32, "ld.volatile.global.u32", at("%memory", divergenceOffset+4))
	in.when(in.anyThread(in.test("lt.u32", time, earliest)), func() {
		number := in.op(u32, "rem.u32", in.counted(recordsOffset), in.trace.ring())
		in.do(yes, "red.global.min.u64", at("%memory", divergenceOffset), in.pair(number, time))
		record := in.op(u64, "add.u64", in.op(u64, "add.u64", "%memory", in.trace.records), in.op(u64, "mul.wide.u32", number, 4*recordDwords))
		own, done := in.op(u64, "add.u64", record, in.op(u64, "mul.wide.u32", "%thread", 4)), 0
		for i, w := range all {
			for half, dword := range rows[i] {
				in.do([...]string{1: "%leader", 2: yes}[len(rows[i])], "st.global.u32", at(own, uint64(4*(done+warp*half))), dword)
			}
			done += w.dwords()
		}
	})
}
