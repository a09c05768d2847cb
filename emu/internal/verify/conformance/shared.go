package conformance

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// A DS case copies its memory into LDS or GDS, and back afterwards. M0 keeps the end of it out of
// reach and, for GDS, moves the start.
const (
	sharedBytes = 2048
	sharedLimit = 1400
	gdsStart    = 64
)

type sharedWave struct {
	*wave
	start int
}

func newSharedWave(code string, gds bool) sharedWave {
	flag := choose(gds, " gds", "")
	copyAll := func(statements string) (text string) {
		for at := 0; at < sharedBytes; at += 16 * prim.Lanes {
			text += strings.NewReplacer("AT", fmt.Sprint(at), " GDS", flag).Replace(statements)
		}
		return "s_mov_b64 exec, -1; s_mov_b32 m0, 0xffff; v_lshlrev_b32 v50, 4, v0; " + text
	}
	const rows = "v[52:55], v50, s[80:83], 0 offen; "
	text := "s_mov_b64 s[84:85], exec; s_mov_b32 s86, m0; " +
		copyAll("v_or_b32 v50, AT, v50; buffer_load_dwordx4 "+rows+"s_waitcnt 0; ds_write2_b64 v50, v[52:53], v[54:55] offset1:1 GDS; s_waitcnt 0; ") +
		"s_mov_b64 exec, s[84:85]; s_mov_b32 m0, s86; " + code + flag + "; s_waitcnt 0; " +
		copyAll("v_or_b32 v50, AT, v50; ds_read2_b64 v[52:55], v50 offset1:1 GDS; s_waitcnt 0; buffer_store_dwordx4 "+rows+"s_waitcnt 0; ")
	start := choose(gds, gdsStart, 0)
	w := newWave(newCase(code+flag, text).givenWords(80, buffer{records: sharedBytes}.words()...).given("m0", exactly(start<<16|sharedLimit)))
	return sharedWave{w.holding(randomBytes(w.random, sharedBytes)), start}
}

// addresses gives each lane an element of its own, and low bits that must be dropped.
func (w sharedWave) addresses(step, size int) []uint64 {
	return w.fill(addressVGPR, 4, func(lane int) uint64 { return uint64(step*w.order[lane] + w.random.IntN(size)) })
}

func (w sharedWave) spot(address uint64, offset, size int) spot {
	at := (int(address) + offset) / size * size
	return spot{w.start + at, at < sharedLimit}
}

func sharedCases() (cases []*Case) {
	for _, gds := range []bool{false, true} {
		for _, size := range []int{1, 2, 4, 8} {
			cases = append(cases, sharedMoves(size, gds)...)
		}
		for _, size := range []int{4, 8} {
			cases = slices.Concat(cases, sharedPairs(size, gds), sharedAtomics(size, gds))
		}
	}
	return slices.Concat(cases, swizzleCases(), counterCases(), globalSyncCases())
}

func sharedMoves(size int, gds bool) (cases []*Case) {
	const offset = 264
	for _, kind := range choose(size < 4, []string{"u", "i"}, []string{"b"}) {
		w := newSharedWave(fmt.Sprintf("ds_read_%s%d %s, v1 offset:%d", kind, 8*size, vgprRange(loadedVGPR, size), offset), gds)
		addresses := w.addresses(16+size, size)
		w.watch(loadedVGPR, 3)
		for lane := range prim.EachLane(w.exec) {
			bits := w.load(w.spot(addresses[lane], offset, size), size)
			w.set(loadedVGPR, size, lane, choose(kind == "i", uint64(extend(bits, 8*size)), bits))
		}
		cases = append(cases, w.Case)
	}
	w := newSharedWave(fmt.Sprintf("ds_write_b%d v1, %s offset:%d", 8*size, vgprRange(dataVGPR, size), offset), gds)
	addresses, data := w.addresses(16+size, size), w.fill(dataVGPR, size, w.noise)
	for lane := range prim.EachLane(w.exec) {
		w.store(w.spot(addresses[lane], offset, size), size, data[lane])
	}
	return append(cases, w.Case)
}

func sharedPairs(size int, gds bool) (cases []*Case) {
	into, data := vgprRange(loadedVGPR, 2*size), vgprRange(dataVGPR, size)+", "+vgprRange(dataVGPR+2, size)
	for _, layout := range []struct {
		name        string
		unit, step  int
		first, next int
	}{{"2", size, 2 * size, 130, 3}, {"2st64", 64 * size, size, 2, 1}} {
		for _, operation := range []string{"read%s_b%d " + into + ", v1", "write%s_b%d v1, " + data, "wrxchg%s_rtn_b%d " + into + ", v1, " + data} {
			w := newSharedWave(fmt.Sprintf("ds_"+operation+" offset0:%d offset1:%d", layout.name, 8*size, layout.first, layout.next), gds)
			addresses, stored := w.addresses(layout.step, size), [][]uint64{w.fill(dataVGPR, size, w.noise), w.fill(dataVGPR+2, size, w.noise)}
			w.watch(loadedVGPR, 5)
			for lane := range prim.EachLane(w.exec) {
				for i, offset := range []int{layout.first, layout.next} {
					s := w.spot(addresses[lane], offset*layout.unit, size)
					if strings.Contains(operation, into) {
						w.set(loadedVGPR+i*size/4, size, lane, w.load(s, size))
					}
					if strings.Contains(operation, data) {
						w.store(s, size, stored[i][lane])
					}
				}
			}
			cases = append(cases, w.Case)
		}
	}
	return cases
}

func sharedAtomics(size int, gds bool) (cases []*Case) {
	const offset = 480
	for _, op := range atomics(size) {
		name := func(variant string) string {
			return fmt.Sprint("ds_", strings.Replace(op.shared, "*", variant, 1), 8*size, " ")
		}
		operands := "v1, " + vgprRange(dataVGPR, size) + choose(op.operands == 2, ", "+vgprRange(dataVGPR+size/4, size), "")
		update := func(code string, result int) {
			w := newSharedWave(fmt.Sprint(code, operands, " offset:", offset), gds)
			addresses := w.holding(op.memory(w.random, size, sharedBytes)).fill(addressVGPR, 4, func(lane int) uint64 { return uint64(16*w.order[lane] + lane%size) })
			cases = append(cases, w.update(op, size, result, func(lane int) spot { return w.spot(addresses[lane], offset, size) }))
		}
		into := vgprRange(loadedVGPR, size) + ", "
		switch {
		case op.global == "swap":
			update(fmt.Sprint("ds_wrxchg_rtn_b", 8*size, " ", into), loadedVGPR)
			cases = append(cases, fromSecondAddress(fmt.Sprint("ds_write_src2_b", 8*size, " "), op, size, gds))
		case op.shared != "":
			update(name(""), 0)
			update(name("_rtn")+into, loadedVGPR)
			if op.operands == 1 {
				cases = append(cases, fromSecondAddress(name("_src2"), op, size, gds))
			}
		}
	}
	return cases
}

// fromSecondAddress gives the distance in the offset for LDS, and in the address's top bits for GDS.
func fromSecondAddress(name string, op atomic, size int, gds bool) *Case {
	const dwords, first = -128, 640
	w := newSharedWave(fmt.Sprint(name, "v1 offset:", choose(gds, 0x8000, dwords&0x7fff)), gds)
	w.holding(op.memory(w.random, size, sharedBytes))
	w.fill(addressVGPR, 4, func(lane int) uint64 { return uint64(first + 8*w.order[lane] + choose(gds, dwords<<17, 0)) })
	for lane := range prim.EachLane(w.exec) {
		to, from := w.spot(first, 8*w.order[lane], size), w.spot(first, 8*w.order[lane]+4*dwords, size)
		w.store(to, size, op.apply(w.load(to, size), w.load(from, size), 0))
	}
	return w.Case
}

func swizzleCases() (cases []*Case) {
	for _, swizzle := range []struct {
		pattern string
		from    func(lane int) int
	}{
		{"QUAD_PERM, 3, 3, 0, 1", func(lane int) int { return lane&^3 + []int{3, 3, 0, 1}[lane%4] }},
		{"SWAP, 16", func(lane int) int { return lane ^ 16 }},
		{"REVERSE, 8", func(lane int) int { return lane&^7 + 7 - lane%8 }},
		{"BROADCAST, 32, 5", func(lane int) int { return lane&32 + 5 }},
	} {
		w := newWave(one("ds_swizzle_b32 v1, v1 offset:swizzle("+swizzle.pattern+")", "", ""))
		values := w.fill(addressVGPR, 4, w.noise)
		w.watch(addressVGPR, 1)
		for lane := range prim.EachLane(w.exec) {
			from := swizzle.from(lane)
			w.set(addressVGPR, 4, lane, values[from]*(w.exec>>from&1))
		}
		cases = append(cases, w.Case)
	}
	return cases
}

func counterCases() (cases []*Case) {
	// The counter is the dword at 24, and starts at 100. LLVM passes its LDS address in M0.
	for _, place := range []struct{ m0, operands, flag string }{{"16", " offset:8", ""}, {"-1", " offset:24", ""}, {"0x100020", " offset:8", " gds"}} {
		for _, op := range [][2]string{{"ds_append", "132"}, {"ds_consume", "68"}} {
			cases = append(cases, example(op[0]+place.flag,
				"ds_write_b32 v1, v2"+place.flag+"; s_mov_b32 m0, "+place.m0+"; "+op[0]+" v3"+place.operands+place.flag+"; s_mov_b32 m0, 0xffff; ds_read_b32 v4, v1"+place.flag,
				"m0=0xffff v1=24 v2=100 exec=0xaaaaaaaaaaaaaaaa", "v3=0,100 v4=0,"+op[1]))
		}
	}
	return append(cases,
		example("ds_add_u32 from all lanes to one address", "ds_add_u32 v1, v0; ds_read_b32 v2, v1", "m0=-1", "v2=2016"),
		example("ds_write2_b32 with equal offsets stores its first value", "ds_write2_b32 v1, v2, v3 offset0:1 offset1:1; ds_read_b32 v4, v1 offset:4",
			"m0=-1 v2=5 v3=6", "v4=5"),
		example("ds_add_rtn_u32: each group has its own LDS", "ds_add_rtn_u32 v3, v1, v2", "m0=-1 v2=5 v3=9 exec=1", "").inGroups(3, 1).
			wanting("v3", perLane(func(lane int) int { return choose(lane == 0, 0, 9) })...),
		example("ds_ordered_count adds, then swaps",
			"ds_ordered_count v3, v2 offset:0x108 gds; ds_ordered_count v4, v1 offset:0x1108 gds; ds_ordered_count v5, v1 offset:0x308 gds",
			"m0=0x100000 v1=3 v2=0,5 exec=0xaaaaaaaaaaaaaaaa", "v3=0 v4=0,5 v5=0,3"),
	)
}

// globalSyncCases pass values between groups through GDS. The counters start at 0.
func globalSyncCases() []*Case {
	const (
		signal = "s_cmp_eq_u32 s0, 2; s_cbranch_scc0 wait; ds_write_b32 v1, v2 gds; s_waitcnt 0; %s; s_branch go; wait: ds_gws_sema_p offset:3 gds; go: ds_read_b32 v3, v1 gds"
		round  = "ds_add_u32 v1, v2 gds; s_waitcnt 0; ds_gws_barrier v5 offset:1 gds; ds_read_b32 v%d, v1 gds; s_waitcnt 0; ds_gws_barrier v5 offset:1 gds; "
		// The first group sets the barrier up, then lets the others through a semaphore.
		setUp = "s_cmp_eq_u32 s0, 0; s_cbranch_scc0 wait; ds_gws_init v5 offset:1 gds; ds_gws_sema_br v5 gds; s_branch go; wait: ds_gws_sema_p gds; go: "
	)
	return []*Case{
		example("ds_gws_sema_v ds_gws_sema_p: the first groups wait for the last",
			fmt.Sprintf(signal, "ds_gws_sema_v offset:3 gds; ds_gws_sema_v offset:3 gds"), "m0=0x100 v2=42", "v3=42").inGroups(3, 1),
		example("ds_gws_sema_br", fmt.Sprintf(signal, "ds_gws_sema_br v4 offset:3 gds"), "m0=0x100 v2=42 v4=2", "v3=42").inGroups(3, 1),
		example("ds_gws_init ds_gws_barrier: four times over", setUp+fmt.Sprintf(round, 3)+fmt.Sprintf(round, 4),
			"m0=0x100 v2=1 v5=3", "v3=256 v4=512").inGroups(4, 1),
	}
}
