package simd

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// A routine's parameters.
const (
	hostParameter    local = iota // the address that indices count from
	indexParameter                // their row
	dataParameter                 // the row to load or store; for an index scan, of upper halves; else the pages' flags
	patternParameter              // the indices' pattern
	maskParameter                 // the active lanes; for findRegion, an address
)

// routine generates code that all blocks share.
type routine struct {
	function
	*backend
	block.Form
}

// call calls a routine, which goes into this module if no earlier one has it.
func (b *backend) call(name jit.Routine, host, index, data, pattern, mask code) code {
	at, ok := b.routines[name]
	if !ok {
		at = b.add(b.routine(name))
		b.routines[name] = at
	}
	return callAt(const32(at), host, index, data, pattern, mask)
}

func (b *backend) routine(name jit.Routine) *function {
	r := &routine{backend: b, Form: name.Form}
	switch name.Job {
	case jit.LocateAndMove:
		return b.locateAndMove(name.Form)
	case jit.ScanIndices:
		r.scanIndices()
	case jit.FindRegion:
		r.findRegion()
	case jit.FindCleanPage:
		r.findCleanPage()
	case jit.LoadLanes:
		r.loadLanes()
	case jit.StoreLanes:
		r.storeLanes(int(name.Part))
	}
	r.do(zero)
	return &r.function
}

// eachLane runs the body with the byte offset in a row of each lane of a mask, which must have one.
func (f *function) eachLane(mask code, body func(at code)) {
	left := f.local(i64)
	f.do(left.set(mask), repeat(notEqual.wide().of(left.get(), const64(0)), f.nested(func() {
		body(f.let(i32, shl.of(wrap.of(trailingZeros.wide().of(left.get())), const32(2))))
		f.do(left.set(and.wide().of(left.get(), sub.wide().of(left.get(), const64(1)))))
	})))
}

func patternField(offset int) place { return place{patternParameter.get(), offset} }

// findRegion searches for the last region that starts at or below an address.
func (r *routine) findRegion() {
	region, count, half := r.local(i32), r.local(i32), r.local(i32)
	middle := add.of(region.get(), shl.of(half.get(), const32(jit.RegionShift)))
	r.do(region.set(load.at(jit.FrameRegions, r.frame())), count.set(load.at(jit.FrameCount, r.frame())),
		repeat(above.of(count.get(), const32(1)),
			half.set(shr.of(count.get(), const32(1))), count.set(sub.of(count.get(), half.get())),
			region.set(pick(notBelow.wide().of(maskParameter.get(), load64.at(jit.RegionBase, middle)), middle, region.get()))),
		opReturn.of(region.get()))
}

// isClean reports whether the byte at an offset into a region is on a page that has not been written.
func isClean(flags, offset code) code {
	return isZero.of(load8.at(0, add.of(flags, shr.of(offset, const32(mem.PageShift)))))
}

// findCleanPage reports whether a lane touches such a page. Its indices count from an offset into the region.
func (r *routine) findCleanPage() {
	r.eachLane(maskParameter.get(), func(at code) {
		first, flags := r.let(i32, r.element(place{at, 0}).address), dataParameter.get()
		r.do(when(or.of(isClean(flags, first), isClean(flags, add.of(first, const32(int(r.Size)-1)))), opReturn.of(const32(1))))
	})
}

// scanIndices fills a pattern. It reports whether none describes the lanes.
func (r *routine) scanIndices() {
	mask, lows, highs := maskParameter.get(), indexParameter.get(), dataParameter.get()
	firstLane := r.let(i32, shl.of(wrap.of(trailingZeros.wide().of(mask)), const32(2)))
	s := indexScan{routine: r, firstLow: r.let(v128, vLoadSplat.at(0, add.of(lows, firstLane)))}
	s.least, s.greatest, s.anyBits, s.flaws = r.local(v128), r.local(v128), r.local(v128), r.local(v128)
	if r.Wide {
		s.firstHigh = r.let(v128, vLoadSplat.at(0, add.of(highs, firstLane)))
		r.do(patternField(jit.PatternHigh+4).write(store, load.at(0, add.of(highs, firstLane))), patternField(jit.PatternHigh).write(store, zero))
	}
	r.do(s.least.set(s.firstLow), s.greatest.set(s.firstLow), s.anyBits.set(s.firstLow))
	r.do(either(equal.wide().of(mask, const64(1<<64-1)), r.nested(s.full), r.nested(s.sparse)))
	low, high := s.reduce(vMinS, s.least), s.reduce(vMaxS, s.greatest)
	span := r.let(i32, sub.of(high, low))
	r.do(when(above.of(span, const32(jit.MaxSpan)), opReturn.of(const32(1))), s.finish(low, span))
}

type indexScan struct {
	*routine
	firstLow, firstHigh             code
	least, greatest, anyBits, flaws local
}

func gather(op op, into local, v code) code { return into.set(op.of(into.get(), v)) }

func (s *indexScan) steps(first uint32) code {
	return s.dwords(first*s.Step(), (first+1)*s.Step(), (first+2)*s.Step(), (first+3)*s.Step())
}

func (s *indexScan) widenBounds(indices code) {
	if s.do(gather(vMinS, s.least, indices), gather(vMaxS, s.greatest, indices)); s.Misaligned() != 0 {
		s.do(gather(vOr, s.anyBits, indices))
	}
}

func (s *indexScan) reduce(op op, v local) code {
	s.do(gather(op, v, shuffle(v.get(), v.get(), 2, 3, 0, 1)), gather(op, v, shuffle(v.get(), v.get(), 1, 0, 3, 2)))
	return s.let(i32, append(vExtract.of(v.get()), 0))
}

func (s *indexScan) finish(low, span code) code {
	return seq(patternField(jit.PatternLow).write(store64, extendSigned.of(low)), patternField(jit.PatternSpan).write(store64, extend.of(span)),
		opReturn.of(vAny.of(vOr.of(s.flaws.get(), vAnd.of(s.anyBits.get(), s.splat32(s.Misaligned()))))))
}

func setShape(shape code) code { return patternField(jit.PatternShape).write(store, shape) }

func (s *indexScan) full() {
	lows, notRuns, notSplats := indexParameter.get(), s.local(v128), s.local(v128)
	for at := 0; at < jit.RowBytes && s.Wide; at += vectorBytes {
		s.do(gather(vOr, s.flaws, vXor.of(s.firstHigh, vLoad.at(at, dataParameter.get()))))
	}
	if s.Step() != 0 {
		s.oneRun()
	}
	steps := s.let(v128, s.steps(0))
	for at := 0; at < jit.RowBytes; at += vectorBytes {
		indices := s.let(v128, vLoad.at(at, lows))
		if s.widenBounds(indices); s.Size <= 4 {
			difference := s.let(v128, vSub.of(indices, vLoadSplat.at(at, lows)))
			s.do(gather(vOr, notSplats, difference), gather(vOr, notRuns, vXor.of(difference, steps)))
		}
	}
	dense := const32(jit.ShapeDense)
	if s.Size > 4 {
		s.do(setShape(dense))
		return
	}
	s.do(setShape(pick(vAny.of(notSplats.get()), pick(vAny.of(notRuns.get()), dense, const32(jit.ShapeRuns)), const32(jit.ShapeSplats))))
}

// oneRun settles the commonest case, all 64 lanes adjacent, without looking for bounds.
func (s *indexScan) oneRun() {
	lows, span := indexParameter.get(), (prim.Lanes-1)*s.Step()
	low, wrong := s.let(i32, load.at(0, lows)), s.local(v128)
	ends := sub.wide().of(extendSigned.of(load.at(jit.RowBytes-4, lows)), extendSigned.of(low))
	s.do(when(equal.wide().of(ends, const64(uint64(span))), s.nested(func() {
		for lane := uint32(0); lane < prim.Lanes; lane += vectorLanes {
			s.do(gather(vOr, wrong, vXor.of(vAdd.of(s.firstLow, s.steps(lane)), vLoad.at(4*int(lane), lows))))
		}
		s.do(when(isZero.of(vAny.of(wrong.get())), setShape(const32(jit.ShapeOneRun)), s.finish(low, const32(span))))
	})))
}

// sparse lets the idle lanes pass for the first active one.
func (s *indexScan) sparse() {
	lane, runs := s.local(i32), s.local(i64)
	s.eachVector(maskParameter.get(), lane, func(bits code) {
		at, active := s.let(i32, shl.of(lane.get(), const32(2))), s.let(v128, s.laneMask(bits))
		lows := add.of(indexParameter.get(), at)
		indices := s.let(v128, s.blend(active, vLoad.at(0, lows), s.firstLow))
		if s.widenBounds(indices); s.Wide {
			s.do(gather(vOr, s.flaws, vAnd.of(active, vXor.of(s.firstHigh, vLoad.at(0, add.of(dataParameter.get(), at))))))
		}
		if s.Step() != 0 {
			adjacent := vAllTrue.of(vAnd.of(active, vEqual.of(indices, vAdd.of(vLoadSplat.at(0, lows), s.steps(0)))))
			s.do(gather(or.wide(), runs, shl.wide().of(extend.of(adjacent), extend.of(lane.get()))))
		}
	})
	s.do(patternField(jit.PatternRuns).write(store64, runs.get()), setShape(const32(jit.ShapeSparse)))
}

// eachVector runs the body for each four lanes of which some are in a mask, with their bits of it.
func (f *function) eachVector(mask code, lane local, body func(bits code)) {
	left := f.local(i64)
	bits := and.of(wrap.of(left.get()), const32(allFour))
	f.do(left.set(mask), lane.set(zero), repeat(notEqual.wide().of(left.get(), const64(0)),
		when(bits, f.nested(func() { body(bits) })),
		gather(add, lane, const32(vectorLanes)), gather(shr.wide(), left, const64(vectorLanes))))
}
