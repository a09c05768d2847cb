package simd

import (
	"github.com/gpuweb/gpuweb/emu/internal/jit"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
)

// A routine's parameters. Those that work on lanes need one to be active.
const (
	firstParameter local = iota
	secondParameter
	thirdParameter
	wideParameter
)

// routines returns the functions that all blocks share, in the table's order.
func routines(frame int) []*function {
	all := []*function{runBlocksRoutine(const32(frame)), classifyRoutine(), findRegionRoutine(const32(frame)), findCleanPageRoutine()}
	for _, loads := range []bool{true, false} {
		for size := range 3 {
			all = append(all, moveRoutine(loads, size))
		}
	}
	return all
}

// eachLane runs the body with the byte offset in a row of each lane of a mask.
func (f *function) eachLane(mask code, body func(at code)) {
	left := f.local(i64)
	f.do(left.set(mask), repeat(notEqual.wide().of(left.get(), const64(0)), f.nested(func() {
		body(f.let(i32, shl.of(wrap.of(trailingZeros.wide().of(left.get())), const32(2))))
		f.do(left.set(and.wide().of(left.get(), sub.wide().of(left.get(), const64(1)))))
	})))
}

func runBlocksRoutine(frame code) *function {
	f, next := &function{}, firstParameter
	wave := f.let(i32, load.at(8*frameWave, frame))
	rows := f.let(i32, load.at(jit.WaveRows, wave))
	f.do(next.set(load.at(8*frameEntry, frame)),
		repeat(notBelow.of(next.get(), const32(firstBlock)), next.set(callAt(next.get(), wave, rows, const32(0), const64(0)))),
		store.at(8*frameEntry, frame, next.get()), const32(0))
	return f
}

// findRegionRoutine searches for the last region that starts at or below an address.
func findRegionRoutine(frame code) *function {
	f, region, count, half := &function{}, firstParameter, secondParameter, thirdParameter
	middle := add.of(region.get(), shl.of(half.get(), const32(jit.RegionShift)))
	f.do(region.set(load.at(jit.FrameRegions, frame)), count.set(load.at(jit.FrameCount, frame)),
		repeat(above.of(count.get(), const32(1)),
			half.set(shr.of(count.get(), const32(1))), count.set(sub.of(count.get(), half.get())),
			region.set(pick(notBelow.wide().of(wideParameter.get(), load64.at(jit.RegionBase, middle)), middle, region.get()))),
		region.get())
	return f
}

// findCleanPageRoutine reports whether a lane's byte is on a page that has not been written.
func findCleanPageRoutine() *function {
	f, flags, first, offsets := &function{}, firstParameter.get(), secondParameter.get(), thirdParameter.get()
	f.eachLane(wideParameter.get(), func(at code) {
		page := shr.of(add.of(first, load.at(0, add.of(offsets, at))), const32(mem.PageShift))
		f.do(when(isZero.of(load8.at(0, add.of(flags, page))), opReturn.of(const32(1))))
	})
	f.do(const32(0))
	return f
}

// moveRoutine loads or stores a row, with 2^size bytes for each lane.
func moveRoutine(loads bool, size int) *function {
	f, host, data, done := &function{}, firstParameter.get(), thirdParameter.get(), opReturn.of(const32(0))
	shape, offsets := and.of(secondParameter.get(), const32(3)), f.let(i32, and.of(secondParameter.get(), const32(^3)))
	move := func(read, write op, row place) code {
		inMemory, inRow := place{add.of(host, row.plus(offsets).read(load)), 0}, row.plus(data)
		if loads {
			return inRow.write(write, inMemory.read(read))
		}
		return inMemory.write(write, inRow.read(read))
	}
	byVectors := func(wanted int, read op) {
		var moves []code
		for at := 0; at < jit.RowBytes; at += vectorBytes {
			moves = append(moves, move(read, vStore, place{const32(0), at}))
		}
		f.do(when(equal.of(shape, const32(wanted)), seq(moves...), done))
	}
	read, write := [...]op{load8, load16, load}[size], store
	if !loads {
		read, write = load, [...]op{store8, store16, store}[size]
	}
	if size == 2 {
		byVectors(jit.ShapeRuns, vLoad)
	}
	if size == 2 && loads {
		byVectors(jit.ShapeSplats, vLoadSplat)
	}
	f.eachLane(wideParameter.get(), func(at code) { f.do(move(read, write, place{at, 0})) })
	f.do(done)
	return f
}

// classifyRoutine fills a pattern, in which a run is of dwords, from rows of low halves and, unless
// the address is 0, of high ones. It reports whether the high halves differ.
func classifyRoutine() *function {
	f, lows, highs, pattern, exec := &function{}, firstParameter.get(), secondParameter.get(), thirdParameter.get(), wideParameter.get()
	firstLane, full := f.let(i32, shl.of(wrap.of(trailingZeros.wide().of(exec)), const32(2))), equal.wide().of(exec, const64(1<<64-1))
	lane, offsets := f.local(i32), f.local(v128)
	at := shl.of(lane.get(), const32(2))
	// scan visits each vector of a row, in which the idle lanes pass for the first active one.
	scan := func(row, first code, body ...code) code {
		fetch := vLoad.at(0, add.of(row, at))
		return seq(when(full, eachVector(lane, offsets.set(fetch), seq(body...))),
			when(isZero.of(full), eachVector(lane, offsets.set(vBitSelect.of(fetch, first, laneMask(fourBits(exec, lane.get())))), seq(body...))))
	}
	gather := func(op op, into local, v code) code { return into.set(op.of(into.get(), v)) }

	otherHigh, firstHigh := f.local(v128), vLoadSplat.at(0, add.of(highs, firstLane))
	f.do(store64.at(jit.PatternHigh, pattern, const64(0)), when(highs,
		scan(highs, firstHigh, gather(vOr, otherHigh, vXor.of(offsets.get(), firstHigh))),
		when(vAny.of(otherHigh.get()), opReturn.of(const32(1))),
		store.at(jit.PatternHigh+4, pattern, load.at(0, add.of(highs, firstLane)))))

	firstLow := f.let(v128, vLoadSplat.at(0, add.of(lows, firstLane)))
	least, greatest, anyBits, notRuns, notSplats := f.local(v128), f.local(v128), f.local(v128), f.local(v128), f.local(v128)
	difference := vSub.of(offsets.get(), shuffle(offsets.get(), offsets.get(), 0, 0, 0, 0))
	f.do(least.set(firstLow), scan(lows, firstLow,
		gather(vMinU, least, offsets.get()), gather(vMaxU, greatest, offsets.get()), gather(vOr, anyBits, offsets.get()),
		gather(vOr, notSplats, difference), gather(vOr, notRuns, vXor.of(difference, dwords(0, 4, 8, 12)))))

	reduce := func(op op, v local) code {
		f.do(gather(op, v, shuffle(v.get(), v.get(), 2, 3, 0, 1)), gather(op, v, shuffle(v.get(), v.get(), 1, 0, 3, 2)))
		return f.let(i32, append(vExtract.of(v.get()), 0))
	}
	low, high, bits := reduce(vMinU, least), reduce(vMaxU, greatest), reduce(vOr, anyBits)
	scattered := or.of(vAny.of(notRuns.get()), above.of(high, const32(uint32(jit.NearWrap))))
	shape := pick(vAny.of(notSplats.get()), pick(scattered, const32(jit.ShapeDense), const32(jit.ShapeRuns)), const32(jit.ShapeSplats))
	f.do(store64.at(jit.PatternLow, pattern, extend.of(low)), store64.at(jit.PatternSpan, pattern, extend.of(sub.of(high, low))),
		store.at(jit.PatternAnyBits, pattern, bits), store.at(jit.PatternShape, pattern, pick(full, shape, const32(jit.ShapeSparse))),
		const32(0))
	return f
}
