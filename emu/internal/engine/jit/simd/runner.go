package simd

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
)

// runner is the function that Go calls. It does what jit.Call describes.
func runner(frame code) *function {
	f := &function{}
	wave, next, other, found := f.local(i32), f.local(i32), f.local(i32), f.local(i32)
	field := func(offset int) code { return load.at(offset, frame) }
	wide := func(offset int) code { return load64.at(offset, frame) }
	finish := opReturn.of(zero)
	stateIs := func(state engine.State) code {
		return equal.of(load8.at(jit.WaveState, other.get()), const32(int(state)))
	}
	// eachOther goes once round the group, from the next wavefront to this one, until stop holds.
	eachOther := func(stop code, body ...code) code {
		return seq(other.set(wave.get()), repeat(and.of(notEqual.of(other.get(), wave.get()), isZero.of(stop)),
			other.set(add.of(other.get(), const32(jit.WaveBytes))),
			other.set(pick(equal.of(other.get(), field(jit.CallEnd)), field(jit.CallFirst), other.get())),
			seq(body...)))
	}
	offset := sub.wide().of(load64.at(jit.WavePC, wave.get()), wide(jit.CallCodeBase))

	f.do(wave.set(field(jit.CallWave)), next.set(field(jit.CallEntry)), store64.at(jit.CallTurn, frame, wide(jit.CallBudget)))
	before := f.local(i64)
	f.do(repeat(const32(1),
		before.set(wide(jit.CallBudget)),
		repeat(above.of(next.get(), const32(runBlocks)),
			next.set(callAt(next.get(), wave.get(), load.at(jit.WaveRows, wave.get()), zero, zero, const64(0)))),
		store.at(jit.CallExit, frame, next.get()),
		store64.at(jit.WaveExecuted, wave.get(),
			add.wide().of(load64.at(jit.WaveExecuted, wave.get()), sub.wide().of(before.get(), wide(jit.CallBudget)))),
		when(or.of(notEqual.of(next.get(), const32(int(jit.Stopped))),
			or.of(isZero.of(field(jit.CallBudget)), equal.of(field(jit.CallFirst), field(jit.CallEnd)))), finish),

		found.set(zero),
		eachOther(found.get(), when(stateIs(engine.Running), found.set(other.get()))),
		when(isZero.of(found.get()), eachOther(zero, when(stateIs(engine.AtBarrier),
			store8.at(jit.WaveState, other.get(), const32(int(engine.Running))),
			found.set(pick(found.get(), found.get(), other.get()))))),
		when(isZero.of(found.get()), finish),

		when(notEqual.of(load8.at(jit.WaveState, wave.get()), const32(int(engine.Running))),
			wave.set(found.get()), store.at(jit.CallWave, frame, wave.get()), store64.at(jit.CallTurn, frame, wide(jit.CallBudget))),
		when(or.of(notEqual.of(load.at(jit.WaveMode, wave.get()), field(jit.CallMode)), isOutside(offset, wide(jit.CallCodeBytes))), finish),
		next.set(load.at(0, add.of(field(jit.CallEntries), shl.of(wrap.of(offset), const32(1))))),
		when(isZero.of(next.get()), finish)),
		zero)
	return f
}

// isOutside reports whether no instruction can start at an offset into code of so many bytes.
func isOutside(offset, bytes code) code {
	return or.of(notBelow.wide().of(offset, bytes), and.of(wrap.of(offset), const32(3)))
}
