package simd

import (
	"math"

	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// transferCode generates a transfer: all of its checks, and only then its moves.
type transferCode struct {
	*compiler
	mask, unusual code
	site          func() place
}

func (c *compiler) transfer(step *block.Transfer) {
	if row, whole := step.WholeRow(); whole {
		c.transferRow(step, row)
		return
	}
	t := transferCode{c, c.let(i64, c.wideScalar(step.Mask)), c.sideExit(step.SideExit), c.newSite}
	body := c.nested(func() {
		hosts := make([]code, len(step.Accesses))
		for i := range step.Accesses {
			hosts[i] = c.let(i32, t.check(&step.Accesses[i]))
		}
		for i := range step.Accesses {
			t.move(&step.Accesses[i], hosts[i])
		}
	})
	c.do(when(notEqual.wide().of(t.mask, const64(0)), body))
}

func (c *compiler) newSite() place { return place{c.frame, c.NewSite()} }

// transferRow takes one call, as spills and private arrays can be most of a kernel.
func (c *compiler) transferRow(step *block.Transfer, row int) {
	a := &step.Accesses[0]
	c.do(c.scalarAt(rowBase).write(store64, c.wideScalar(a.Base)))
	if a.Space == prim.LDS {
		c.do(c.scalarAt(rowLimit).write(store64, c.wideScalar(a.Limit)))
	}
	failed := c.call(jit.Routine{Job: jit.LocateAndMove, Form: a.Form}, waveLocal.get(), c.newSite().pointer(), c.rowAt(row).pointer(), zero, c.wideScalar(step.Mask))
	c.do(when(failed, c.sideExit(step.SideExit)))
}

// The routine for that has its base and limit in the last temporary registers, which the planner never reaches.
const (
	rowBase  = block.FirstTempScalar + block.TempScalars - 4
	rowLimit = rowBase + 2
)

// locateAndMove takes the wavefront, the site and the row, and reports whether the access is unusual.
func (b *backend) locateAndMove(f block.Form) *function {
	c := &compiler{backend: b, frame: b.frame()}
	a := &block.Access{Form: f, Base: block.Scalar{Type: prim.U64, Register: rowBase}, Limit: block.Scalar{Type: prim.U64, Register: rowLimit}}
	t := transferCode{c, maskParameter.get(), opReturn.of(const32(1)), func() place { return place{indexParameter.get(), 0} }}
	move := jit.LoadFor(a)
	if f.Use != prim.Read {
		move = jit.StoreFor(a, f.Size)
	}
	c.do(when(equal.wide().of(t.mask, const64(0)), opReturn.of(zero)))
	c.do(t.callFor(a, move, t.check(a), dataParameter.get()))
	return &c.function
}

func (t transferCode) pattern(a *block.Access, field int) place {
	return place{t.frame, jit.FramePatterns + a.Pattern*jit.PatternBytes + field}
}

// callFor calls a routine with an access's indices.
func (t transferCode) callFor(a *block.Access, name jit.Routine, host, data code) code {
	index := zero
	if a.Layout == block.Indexed {
		index = t.rowAt(a.Index[0]).pointer()
	}
	return t.call(name, host, index, data, t.pattern(a, 0).pointer(), t.mask)
}

// extent is the memory that an access touches.
type extent struct {
	lowest, size code // a device address, and the bytes from there to the last
	origin       code // the distance from where the indices count from to the lowest
}

// check returns the host address that the access's indices count from.
func (t transferCode) check(a *block.Access) (host code) {
	e := extent{lowest: t.wideScalar(a.Base), size: const64(uint64(jit.Extent(a.Form))), origin: zero}
	if a.Layout == block.Indexed {
		e = t.extentOfIndices(a, e)
	}
	e.lowest = t.let(i64, e.lowest)
	if a.Align > 1 {
		t.do(when(and.of(wrap.of(e.lowest), const32(int(a.Align-1))), t.unusual))
	}
	if a.Space != prim.LDS {
		return sub.of(t.checkGlobal(a, e), e.origin)
	}
	end := t.let(i64, add.wide().of(e.lowest, e.size))
	t.do(when(above.wide().of(end, t.wideScalar(a.Limit)), t.unusual),
		when(above.wide().of(end, load64.at(jit.WaveLDSSize, waveLocal.get())), t.unusual))
	return sub.of(add.of(wrap.of(e.lowest), load.at(jit.WaveLDS, waveLocal.get())), e.origin)
}

func (t transferCode) extentOfIndices(a *block.Access, first extent) extent {
	if !a.Known {
		t.do(when(t.callFor(a, jit.ScanFor(a), zero, t.rowAt(a.Index[len(a.Index)-1]).pointer()), t.unusual))
	}
	low, span := t.let(i32, t.pattern(a, jit.PatternLow).read(load)), t.let(i64, t.pattern(a, jit.PatternSpan).read(load64))
	widen, greatest := extend, uint64(math.MaxUint32)
	if a.Signed {
		widen, greatest = extendSigned, math.MaxInt32
	}
	start := t.let(i64, widen.of(add.of(low, wrap.of(t.wideScalar(a.Bias)))))
	if a.Space != prim.LDS { // where a sum that wraps is past the limit anyway
		t.do(when(less.wide().of(const64(greatest), add.wide().of(start, span)), t.unusual))
	}
	if a.Wide {
		start = add.wide().of(start, t.pattern(a, jit.PatternHigh).read(load64))
	}
	shift := const64(uint64(a.Shift))
	return extent{
		lowest: add.wide().of(first.lowest, shl.wide().of(start, shift)),
		size:   t.let(i64, add.wide().of(first.size, shl.wide().of(span, shift))),
		origin: scaled(low, a.Shift),
	}
}

// checkGlobal returns the host address of the lowest. It tries the region that this access touched last.
func (t transferCode) checkGlobal(a *block.Access, e extent) (host code) {
	site, region, limit, none := t.site(), t.local(i32), jit.RegionReadable, zero
	if a.Use != prim.Read {
		limit = jit.RegionWritable
	}
	field := func(offset int) code { return load64.at(offset, region.get()) }
	start := sub.wide().of(e.lowest, field(jit.RegionBase))
	outside := or.of(notBelow.wide().of(start, field(limit)), above.wide().of(add.wide().of(start, e.size), field(limit)))
	t.do(region.set(site.read(load)), when(outside,
		region.set(t.call(jit.Routine{Job: jit.FindRegion}, none, none, none, none, e.lowest)),
		when(outside, t.unusual), site.write(store, region.get())))
	if a.Use != prim.Read {
		flags := t.let(i32, wrap.of(field(jit.RegionWritten)))
		t.do(when(flags, t.nested(func() { t.checkPages(a, e, flags, t.let(i32, wrap.of(start))) })))
	}
	return wrap.of(add.wide().of(e.lowest, field(jit.RegionToHost)))
}

// checkPages leaves the first write to a tracked page to the reference engine, which reports it.
func (t transferCode) checkPages(a *block.Access, e extent, flags, start code) {
	t.do(when(or.of(isClean(flags, start), isClean(flags, add.of(start, sub.of(wrap.of(e.size), const32(1))))), t.unusual))
	if a.Layout == block.Indexed {
		name := jit.LoadFor(a)
		name.Job = jit.FindCleanPage
		t.do(when(above.wide().of(e.size, const64(mem.PageSize)), when(t.callFor(a, name, sub.of(start, e.origin), flags), t.unusual)))
	}
}

func (t transferCode) move(a *block.Access, host code) {
	switch {
	case a.Layout == block.Single:
		for i := range a.Dwords() {
			t.do(t.scalarAt(a.Into+i).write(store, loadOfSize[min(a.Size, 4)].at(4*i, host)))
		}
	case a.Use == prim.Read:
		t.do(opDrop.of(t.callFor(a, jit.LoadFor(a), host, t.rowAt(a.Into).pointer())))
	case a.StoresWhole():
		t.do(opDrop.of(t.callFor(a, jit.StoreFor(a, a.Size), host, t.rowAt(a.Moves[0].Data[0][0]).pointer())))
	default:
		for i := range a.Moves {
			if m := &a.Moves[i]; m.Node.Op == prim.Atomic {
				t.atomic(m, a, host)
			} else {
				t.do(opDrop.of(t.callFor(a, jit.StoreFor(a, m.Node.Ref.Size), add.of(host, const32(int(m.Node.Imm))), t.rowAt(m.Data[0][0]).pointer())))
			}
		}
	}
}

// atomic needs no locks: there is one thread.
func (t transferCode) atomic(m *block.Move, a *block.Access, host code) {
	typ := m.Node.Type
	t.eachLane(t.mask, func(at code) {
		word := place{t.let(i32, add.of(host, scaled(t.rowAt(a.Index[0]).plus(at).read(load), a.Shift))), 0}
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
