package simd

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
)

// By the bytes of an element.
var (
	loadOfSize  = [...]op{1: load8, 2: load16, 4: load}
	storeOfSize = [...]op{1: store8, 2: store16, 4: store}
)

// In this file a lane is its place in a row that starts at address 0.

func inRow(row local, lane place, dword int) place {
	if lane.address == nil {
		return place{row.get(), lane.offset + dword*jit.RowBytes}
	}
	return place{add.of(row.get(), lane.address), lane.offset + dword*jit.RowBytes}
}

func scaled(index code, shift uint8) code {
	if shift == 0 {
		return index
	}
	return shl.of(index, const32(int(shift)))
}

// element is a lane's place in memory.
func (r *routine) element(lane place) place {
	if r.Layout == block.Consecutive {
		return inRow(hostParameter, lane, 0)
	}
	return place{add.of(hostParameter.get(), scaled(inRow(indexParameter, lane, 0).read(load), r.Shift)), 0}
}

// only generates the part of a routine that serves one case.
func (r *routine) only(condition code, body func()) {
	r.do(when(condition, r.nested(body), opReturn.of(zero)))
}

func hasShape(shape int) code {
	return equal.of(patternField(jit.PatternShape).read(load), const32(shape))
}

func everyVector(body func(lane place)) {
	for at := 0; at < jit.RowBytes; at += vectorBytes {
		body(place{nil, at})
	}
}

func (r *routine) everyLane(body func(lane place)) {
	const unrolled = 8
	at := r.local(i32)
	r.do(at.set(zero), repeat(below.of(at.get(), const32(jit.RowBytes)), r.nested(func() {
		for i := range unrolled {
			body(place{at.get(), 4 * i})
		}
	}), gather(add, at, const32(4*unrolled))))
}

func (r *routine) lanesOf(mask code, body func(lane place)) {
	r.do(when(notEqual.wide().of(mask, const64(0)), r.nested(func() {
		r.eachLane(mask, func(at code) { body(place{at, 0}) })
	})))
}

// byRunsAndLanes moves the vectors whose first lanes are in runs, and then the other active lanes.
func (r *routine) byRunsAndLanes(runs code, run, one func(lane place)) {
	runs = r.let(i64, runs)
	r.lanesOf(runs, run)
	r.lanesOf(r.let(i64, xor.wide().of(maskParameter.get(), mul.wide().of(runs, const64(allFour)))), one)
}

func (r *routine) alongOneRun(move func(inMemory, lane place)) {
	first := r.let(i32, r.element(place{}).address)
	everyVector(func(lane place) { move(place{first, lane.offset / 4 * int(r.Size)}, lane) })
}

func (r *routine) loadRun(from, lane place) {
	v := from.read([...]op{1: vLoadOne, 2: vLoadWiden16, 4: vLoad}[min(r.Size, 4)])
	if r.Size == 1 {
		v = vWiden16.of(vWiden8.of(v))
	}
	r.do(inRow(dataParameter, lane, 0).write(vStore, v))
}

func (r *routine) storeRun(to, lane place) {
	r.do(to.write(vStore, inRow(dataParameter, lane, 0).read(vLoad)))
}

func (r *routine) loadLanes() {
	size := min(int(r.Size), 4)
	run := func(lane place) { r.loadRun(r.element(lane), lane) }
	one := func(lane place) {
		from := r.let(i32, r.element(lane).address)
		for i := range r.Dwords() {
			r.do(inRow(dataParameter, lane, i).write(store, loadOfSize[size].at(4*i, from)))
		}
	}
	if r.Layout == block.Consecutive {
		everyVector(run)
		return
	}
	if r.Step() != 0 {
		r.only(hasShape(jit.ShapeOneRun), func() { r.alongOneRun(r.loadRun) })
		r.only(hasShape(jit.ShapeRuns), func() { everyVector(run) })
	}
	if r.Size == 4 {
		r.only(hasShape(jit.ShapeSplats), func() {
			everyVector(func(lane place) { r.do(inRow(dataParameter, lane, 0).write(vStore, r.element(lane).read(vLoadSplat))) })
		})
	}
	r.only(hasShape(jit.ShapeSparse), func() { r.byRunsAndLanes(patternField(jit.PatternRuns).read(load64), run, one) })
	r.everyLane(one)
}

// storeLanes stores size bytes of each lane's element. It keeps the lanes' order where they may share an
// address, since the last one wins.
func (r *routine) storeLanes(size int) {
	mask := maskParameter.get()
	run := func(lane place) { r.storeRun(r.element(lane), lane) }
	one := func(dword int) func(place) {
		return func(lane place) {
			to := r.element(lane)
			r.do(storeOfSize[min(size, 4)].at(to.offset+4*dword, to.address, inRow(dataParameter, lane, dword).read(load)))
		}
	}
	if r.Layout == block.Consecutive && size == 4 {
		r.storeConsecutive()
		return
	}
	if r.Size == 4 && size == 4 && r.Step() != 0 {
		r.only(hasShape(jit.ShapeOneRun), func() { r.alongOneRun(r.storeRun) })
		r.only(hasShape(jit.ShapeRuns), func() { everyVector(run) })
		runs := patternField(jit.PatternRuns).read(load64)
		r.only(and.of(hasShape(jit.ShapeSparse), equal.wide().of(mul.wide().of(runs, const64(allFour)), mask)), func() { r.lanesOf(runs, run) })
	}
	dwords := (size + 3) / 4
	r.only(equal.wide().of(mask, const64(1<<64-1)), func() {
		for dword := range dwords {
			r.everyLane(one(dword))
		}
	})
	for dword := range dwords {
		r.lanesOf(mask, one(dword))
	}
}

// storeConsecutive writes back what idle lanes held, which needs no branch. There is only one thread.
func (r *routine) storeConsecutive() {
	mask := maskParameter.get()
	r.only(equal.wide().of(mask, const64(1<<64-1)), func() { everyVector(func(lane place) { r.storeRun(r.element(lane), lane) }) })
	halves := [2]code{r.let(v128, vSplat.of(wrap.of(mask))), r.let(v128, vSplat.of(highHalf(mask)))}
	everyVector(func(lane place) {
		first, to := lane.offset/4, r.element(lane)
		bits := r.dwords(1<<(first%32), 2<<(first%32), 4<<(first%32), 8<<(first%32))
		idle := vEqual.of(vAnd.of(halves[first/32], bits), r.splat32(0))
		r.do(to.write(vStore, r.blend(idle, to.read(vLoad), inRow(dataParameter, lane, 0).read(vLoad))))
	})
}
