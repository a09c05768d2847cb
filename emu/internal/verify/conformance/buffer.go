package conformance

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

const (
	bufferBytes     = 4096
	identitySelects = 0xfac
)

// buffer is a descriptor for a case's memory.
type buffer struct {
	stride, records           uint32
	swizzled, addsLane        bool
	elementBytes, tileIndices uint32
	texelFormat
}

func (b buffer) words() []uint32 {
	last := cmp.Or(b.selects, identitySelects) | b.number<<12 | cmp.Or(b.data, 4)<<15 | uint32(bit(b.addsLane))<<23
	if b.swizzled {
		last |= uint32(bits.Len32(b.elementBytes)-2)<<19 | uint32(bits.Len32(b.tileIndices)-4)<<21
	}
	return []uint32{0, MemoryAddress>>32 | b.stride<<16 | uint32(bit(b.swizzled))<<31, b.records, last}
}

// bufferExample has the descriptor in s[0:3], and memory in which each dword holds 0x100 more than its address.
func bufferExample(code string, b buffer, in, want string) *Case {
	c := one(code, in, want).givenWords(0, b.words()...)
	c.Memory = make([]byte, 1024)
	for at := 0; at < len(c.Memory); at += 4 {
		cells(c.Memory).put(at, 4, uint64(0x100+at))
	}
	return c
}

// addressing is one way to reach memory, in which each lane has 16 bytes to itself or is out of range.
type addressing struct {
	buffer
	indexed, offsetted, absolute bool
	scalar, immediate            uint32
	format                       string // the modifier of a typed access
}

func addressings() []addressing {
	return []addressing{
		{buffer: buffer{records: 872}, offsetted: true, immediate: 16},
		{buffer: buffer{}, absolute: true, scalar: 64, immediate: 2048},
		{buffer: buffer{stride: 24, records: 50}, indexed: true, scalar: 32, immediate: 8},
		{buffer: buffer{stride: 48, records: 60}, indexed: true, offsetted: true},
		{buffer: buffer{stride: 16, records: 55, addsLane: true}, scalar: 16},
		{buffer: buffer{stride: 32, records: 60, swizzled: true, elementBytes: 16, tileIndices: 8}, indexed: true, offsetted: true},
		{buffer: buffer{records: 1<<32 - 1, swizzled: true, addsLane: true, elementBytes: 4, tileIndices: 64}, scalar: 256, immediate: 8}, // scratch
	}
}

// start returns the case for an instruction, and where a lane finds each byte of its element.
func (a addressing) start(instruction, flags string) (*wave, func(lane, extra int) spot) {
	registers := 4 * int(bit(a.indexed)+bit(a.offsetted)+2*bit(a.absolute))
	code := fmt.Sprintf("%s, %s, s[0:3], s4%s%s%s%s offset:%d", instruction, choose(registers == 0, "off", vgprRange(addressVGPR, registers)),
		a.format, choose(a.indexed, " idxen", ""), choose(a.offsetted, " offen", ""), choose(a.absolute, " addr64", ""), a.immediate)
	w := newWave(one(code+flags, "", "").givenWords(0, a.words()...).given("s4", exactly(a.scalar)))
	indices, offsets := make([]uint64, prim.Lanes), make([]uint64, prim.Lanes)
	switch own := func(lane int) uint64 { return uint64(w.order[lane]) }; {
	case a.absolute:
		offsets = w.fill(addressVGPR, 8, func(lane int) uint64 { return 16*own(lane) - 512 })
	case a.indexed:
		indices = w.fill(addressVGPR, 4, own)
		if a.offsetted {
			offsets = w.fill(addressVGPR+1, 4, func(int) uint64 { return 16 * w.random.Uint64N(4) })
		}
	case a.offsetted:
		offsets = w.fill(addressVGPR, 4, func(lane int) uint64 { return 16 * own(lane) })
	}
	return w.holding(randomBytes(w.random, bufferBytes)), func(lane, extra int) spot {
		return a.locate(uint32(indices[lane])+choose(a.addsLane, uint32(lane), 0), uint32(offsets[lane])+a.immediate+uint32(extra))
	}
}

func (a addressing) locate(index, offset uint32) spot {
	position := index*a.stride + offset
	if e, n := a.elementBytes, a.tileIndices; a.swizzled {
		position = offset%e + e*(index%n) + n*(index/n*a.stride+offset/e*e)
	}
	outside := position >= a.records-a.scalar
	if a.stride != 0 {
		outside = index >= a.records || offset >= a.stride && (a.indexed || a.addsLane)
	}
	return spot{int(a.scalar + position), a.absolute || !outside}
}

func bufferCases() (cases []*Case) {
	for i, a := range addressings() {
		for _, load := range []struct {
			name string
			size int
		}{{"ubyte", 1}, {"sbyte", 1}, {"ushort", 2}, {"sshort", 2}, {"dword", 4}, {"dwordx2", 8}, {"dwordx4", 16}} {
			narrow := a
			narrow.immediate += choose(load.size < 4, uint32(4-load.size), 0)
			cases = append(cases, narrow.load(load.name, load.size))
			if load.name[0] != 's' {
				cases = append(cases, narrow.store(choose(load.size < 4, load.name[1:], load.name), load.size))
			}
		}
		for _, size := range []int{4, 8} {
			for n, op := range atomics(size) {
				if op.global != "" && op.global != "rsub" && a.elementBytes != 4 && (i == 0 || i%3 == n%3) {
					cases = append(cases, a.update(op, size, i != 1))
				}
			}
		}
	}
	return slices.Concat(cases, bufferExamples())
}

func (a addressing) load(name string, size int) *Case {
	w, find := a.start("buffer_load_"+name+" "+vgprRange(loadedVGPR, size), "")
	w.watch(loadedVGPR, 5)
	for lane := range prim.EachLane(w.exec) {
		for at := 0; at < size; at += 4 {
			bits := w.load(find(lane, at), min(size, 4))
			w.set(loadedVGPR+at/4, 4, lane, choose(name[0] == 's', uint64(extend(bits, 8*min(size, 4))), bits))
		}
	}
	return w.Case
}

func (a addressing) store(name string, size int) *Case {
	w, find := a.start("buffer_store_"+name+" "+vgprRange(dataVGPR, size), "")
	for at := 0; at < size; at += 4 {
		data := w.fill(dataVGPR+at/4, 4, w.noise)
		for lane := range prim.EachLane(w.exec) {
			w.store(find(lane, at), min(size, 4), data[lane])
		}
	}
	return w.Case
}

func (a addressing) update(op atomic, size int, returns bool) *Case {
	w, find := a.start("buffer_atomic_"+op.global+choose(size == 8, "_x2 ", " ")+vgprRange(dataVGPR, size*op.operands), choose(returns, " glc", ""))
	return w.holding(op.memory(w.random, size, bufferBytes)).update(op, size, choose(returns, dataVGPR, 0), func(lane int) spot { return find(lane, 0) })
}

func bufferExamples() []*Case {
	whole := buffer{records: 1024}
	summed := bufferExample("buffer_atomic_add v0, off, s[0:3], 0 offset:8", whole, "", "").inGroups(3, 1)
	summed.WantMemory = slices.Clone(summed.Memory)
	cells(summed.WantMemory).put(8, 4, 0x108+3*2016)
	return []*Case{
		summed,
		bufferExample("buffer_load_dword v1, v2, s[0:3], 0 offen", whole, "v2=5,6,7,8", "v1=0x104,0x104,0x104,0x108"),
		bufferExample("buffer_load_ushort v1, v2, s[0:3], 0 offen", whole, "v2=4,5", "v1=0x104"),
		bufferExample("buffer_load_dwordx2 v[2:3], v2, s[0:3], 0 offen", whole, "v2=4", "v2=0x104 v3=0x108"),
		bufferExample("buffer_load_dword v1, off, s[0:3], 0 offset:12", buffer{stride: 8, records: 1}, "", "v1=0x10c"),
		bufferExample("s_and_b32 s3, s3, 0xfff; buffer_load_dword v1, off, s[0:3], 0; buffer_store_dword v2, off, s[0:3], 0", whole, "v1=5 v2=6", "v1=0"),
		bufferExample("buffer_load_dword v[1:2], off, s[0:3], 0 tfe", whole, "v2=5", "v1=0x100 v2=0"),
		bufferExample("v_lshlrev_b32 v1, 2, v0; buffer_load_dword v1, s[0:3], 16 offen lds; s_waitcnt 0; s_mov_b32 m0, -1; ds_read_b32 v2, v1 offset:64", whole, "m0=64", "").
			wanting("v2", perLane(func(lane int) int { return 0x110 + 4*lane })...),
	}
}

func scalarMemoryCases() (cases []*Case) {
	for dwords := 1; dwords <= 16; dwords *= 2 {
		name, into := "load_dword"+choose(dwords == 1, "", fmt.Sprint("x", dwords)), "s"+vgprRange(16, 4*dwords)[1:]
		for _, load := range []struct {
			code       string
			b          buffer
			start, end int
		}{
			{"s_" + name + " " + into + ", s[0:1], 0xc1", buffer{}, 0x304, 1024},
			{"s_" + name + " " + into + ", s[0:1], s4", buffer{}, 36, 1024},
			{"s_buffer_" + name + " " + into + ", s[0:3], 0x3", buffer{records: 24}, 12, 24},
			{"s_buffer_" + name + " " + into + ", s[0:3], s4", buffer{records: 1024}, 36, 1024},
		} {
			c := bufferExample(load.code, load.b, "s4=39 exec=0", "")
			for i := range dwords + 1 {
				at := load.start + 4*i
				c.given(fmt.Sprint("s", 16+i), exactly(7)).wanting(fmt.Sprint("s", 16+i), exactly(choose(i == dwords, 7, choose(at < load.end, 0x100+at, 0))))
			}
			cases = append(cases, c)
		}
	}
	return append(cases, bufferExample("s_load_dwordx2 s[0:1], s[0:1], 0x1", buffer{}, "", "s0=0x104 s1=0x108"))
}
