package simd

import (
	"math/bits"

	"github.com/gpuweb/gpuweb/emu/internal/block"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/jit"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// transferCode generates a transfer: all of its checks, and only then its moves.
type transferCode struct {
	*compiler
	exec, unusual code
}

func (c *compiler) transfer(step *block.Transfer) {
	t := transferCode{c, c.let(i64, c.scalarAt(int(isa.EXEC)).read(load64)), c.exitBefore(step.At, jit.Unusual)}
	body := c.nested(func() {
		hosts := make([]code, len(step.Accesses))
		for i := range step.Accesses {
			hosts[i] = c.let(i32, t.check(&step.Accesses[i]))
		}
		for _, move := range step.Moves {
			t.move(&move, &step.Accesses[move.Access], hosts[move.Access])
		}
	})
	if !step.Scalar {
		body = when(notEqual.wide().of(t.exec, const64(0)), body)
	}
	c.do(body)
}

func (t transferCode) pattern(a *block.Access, field int) place {
	return place{t.frame, jit.FramePatterns + a.Pattern*jit.PatternBytes + field}
}

// check returns the host address that the access's offsets count from.
func (t transferCode) check(a *block.Access) (host code) {
	base := t.let(i64, t.wideScalar(a.Base))
	anyBits, lowest, size := wrap.of(base), base, const64(uint64(a.Ref.Size))
	if a.Offset != nil {
		t.classify(a)
		anyBits = or.of(anyBits, t.pattern(a, jit.PatternAnyBits).read(load))
		base = t.let(i64, add.wide().of(base, t.pattern(a, jit.PatternHigh).read(load64)))
		lowest = t.let(i64, add.wide().of(base, t.pattern(a, jit.PatternLow).read(load64)))
		size = add.wide().of(size, t.pattern(a, jit.PatternSpan).read(load64))
	}
	t.do(when(and.of(anyBits, const32(int(a.Ref.Align-1))), t.unusual))
	if a.Ref.Space != prim.LDS {
		return t.checkGlobal(a, base, lowest, size)
	}
	limit := extreme(prim.MinU, prim.U64, t.wideScalar(a.Limit), load64.at(jit.WaveLDSSize, waveLocal.get()))
	t.do(when(above.wide().of(add.wide().of(lowest, size), limit), t.unusual))
	return add.of(wrap.of(base), load.at(jit.WaveLDS, waveLocal.get()))
}

func (t transferCode) classify(a *block.Access) {
	if a.Known {
		return
	}
	highs := const32(0)
	if len(a.Offset) == 2 {
		highs = t.rowAt(a.Offset[1]).pointer()
	}
	t.do(when(callAt(const32(classifyOffsets), t.rowAt(a.Offset[0]).pointer(), highs, t.pattern(a, 0).pointer(), t.exec), t.unusual))
}

// checkGlobal tries the region that this access touched last.
func (t transferCode) checkGlobal(a *block.Access, base, lowest, size code) (host code) {
	site, region, limit := place{t.frame, t.backend.NewSite()}, t.local(i32), jit.RegionReadable
	writes := a.Ref.Use&prim.Write != 0
	if writes {
		limit = jit.RegionWritable
	}
	field := func(offset int) code { return load64.at(offset, region.get()) }
	start := sub.wide().of(lowest, field(jit.RegionBase))
	outside := or.of(notBelow.wide().of(start, field(limit)), above.wide().of(add.wide().of(start, size), field(limit)))
	t.do(region.set(site.read(load)), when(outside,
		region.set(callAt(const32(findRegion), const32(0), const32(0), const32(0), lowest)),
		when(outside, t.unusual), site.write(store, region.get())))
	if writes { // the reference engine reports the first write to a tracked page
		flags, first := wrap.of(field(jit.RegionWritten)), wrap.of(sub.wide().of(base, field(jit.RegionBase)))
		cleanAt := func(end int) code {
			return callAt(const32(findCleanPage), flags, add.of(first, const32(end)), t.rowAt(a.Offset[0]).pointer(), t.exec)
		}
		t.do(when(flags, when(or.of(cleanAt(0), cleanAt(int(a.Ref.Size)-1)), t.unusual)))
	}
	return wrap.of(add.wide().of(base, field(jit.RegionToHost)))
}

func (t transferCode) move(m *block.Move, a *block.Access, host code) {
	n := &m.Node
	switch {
	case a.Offset == nil:
		t.do(t.scalarAt(m.Into[0]).write(store, load.at(int(n.Imm), host)))
	case n.Op == prim.Atomic:
		t.atomic(m, a, host)
	default:
		routine, row := loadLanes, m.Into
		if n.Op == prim.Store {
			routine, row = storeLanes, m.Data[0]
		}
		// The rows' addresses leave room for the shape in their low bits.
		offsets := or.of(t.rowAt(a.Offset[0]).pointer(), t.pattern(a, jit.PatternShape).read(load))
		t.do(opDrop.of(callAt(const32(routine+bits.TrailingZeros8(n.Ref.Size)),
			add.of(host, const32(int(n.Imm))), offsets, t.rowAt(row[0]).pointer(), t.exec)))
	}
}

// atomic needs no locks: there is one thread.
func (t transferCode) atomic(m *block.Move, a *block.Access, host code) {
	typ := m.Node.Type
	t.eachLane(t.exec, func(at code) {
		word := place{t.let(i32, add.of(host, t.rowAt(a.Offset[0]).plus(at).read(load))), 0}
		var args [2]code
		for i, rows := range m.Data {
			if args[i] = t.rowAt(rows[0]).plus(at).read(load); typ == prim.U64 {
				args[i] = pair(args[i], t.rowAt(rows[1]).plus(at).read(load))
			}
		}
		old := t.let(kindOf(typ), word.read(byWidth{load, load64}.forType(typ)))
		t.do(word.write(byWidth{store, store64}.forType(typ), updated(prim.AtomicOp(m.Node.Imm), typ, old, args[0], args[1])))
		halves := [2]code{old}
		if typ == prim.U64 {
			halves = [2]code{wrap.of(old), highHalf(old)}
		}
		for i, row := range m.Into {
			t.do(t.rowAt(row).plus(at).write(store, halves[i]))
		}
	})
}

var atomicPrimitives = map[prim.AtomicOp]prim.Op{
	prim.AtomicAdd: prim.Add, prim.AtomicSub: prim.Sub, prim.AtomicAnd: prim.And, prim.AtomicOr: prim.Or, prim.AtomicXor: prim.Xor,
	prim.AtomicMinS: prim.MinS, prim.AtomicMaxS: prim.MaxS, prim.AtomicMinU: prim.MinU, prim.AtomicMaxU: prim.MaxU,
}

func updated(atomic prim.AtomicOp, t prim.Type, old, a, b code) code {
	switch atomic {
	case prim.AtomicSwap:
		return a
	case prim.AtomicReverseSub:
		return sub.forType(t).of(a, old)
	case prim.AtomicInc:
		return pick(below.forType(t).of(old, a), add.forType(t).of(old, constant(t, 1)), constant(t, 0))
	case prim.AtomicDec: // 0 wraps to the largest value, which covers that case too
		return extreme(prim.MinU, t, sub.forType(t).of(old, constant(t, 1)), a)
	case prim.AtomicMaskOr:
		return or.forType(t).of(xor.forType(t).of(or.forType(t).of(old, a), a), b)
	case prim.AtomicCompareSwap:
		return pick(equal.forType(t).of(old, b), a, old)
	}
	return scalar(&prim.Node{Op: atomicPrimitives[atomic], Type: t, From: t}, old, a, nil)
}
