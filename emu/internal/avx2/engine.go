// Package avx2 is the engine that generates x86-64 code, a block at a time. Whatever is rare, cold or
// about to fault it leaves to the reference engine, an instruction at a time.
package avx2

import (
	"runtime"
	"unsafe"

	"github.com/gpuweb/gpuweb/emu/internal/block"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/reference"
)

const (
	// Generating code for an instruction costs about as much as interpreting it this often.
	hotVisits = 8
	// The visit count of an address where no block can start.
	never = 255
	// A kernel that goes through more values of MODE runs the rest on the reference.
	maxModes = 16
)

// Engine is the AVX2 engine.
type Engine struct {
	env       *engine.Env
	reference *reference.Engine
	eager     bool

	arena    *arena
	frame    *frame
	routines map[routine]uintptr
	exits    exits
	tables   map[uint32]*table
	recent   *table
	regions  []region
	sites    int

	memoryVersion, breakpointVersion uint64
}

// table holds the blocks for one value of MODE. Generated code jumps through entries.
type table struct {
	mode    uint32
	entries []uintptr // by slot; exits.leave where there is no block
	visits  []uint8
}

// New returns an engine for one thread, or nil if this host cannot run one. An eager engine generates
// code at first sight, where it would wait to see the code run often.
func New(env *engine.Env, eager bool) *Engine {
	if !hostSupported() {
		return nil
	}
	a, err := newArena()
	if err != nil {
		return nil
	}
	e := &Engine{env: env, reference: reference.New(env), eager: eager, arena: a, frame: new(frame)}
	runtime.AddCleanup(e, (*arena).release, a)
	if e.forgetCode() != nil {
		return nil
	}
	e.describeMemory()
	return e
}

// Run implements engine.Engine.
func (e *Engine) Run(w *engine.Wave, budget int) (executed int, fault *engine.Fault) {
	if e.env.Observer != nil || budget == 1 && !e.eager || !e.refresh() {
		return e.reference.Run(w, budget)
	}
	for executed < budget && w.State == engine.Running {
		n, byReference := 0, 1
		if entry := e.entry(w); entry != 0 {
			n, byReference = e.enter(entry, w, budget-executed)
		}
		if n == 0 || !e.env.IsBreakpoint(w.PC) {
			var more int
			if byReference > 0 {
				more, fault = e.reference.Run(w, byReference)
			}
			n += more
		}
		if executed += n; fault != nil || e.env.IsBreakpoint(w.PC) {
			break
		}
	}
	return executed, fault
}

// enter runs generated code, and says how many instructions the reference must run before it goes on.
func (e *Engine) enter(entry uintptr, w *engine.Wave, budget int) (executed, byReference int) {
	left, why := call(entry, unsafe.Pointer(w), unsafe.Pointer(e.frame), budget)
	w.Executed += uint64(budget - left)
	return budget - left, [...]int{exitLeave: 0, exitUnusual: 1, exitBudget: left}[why]
}

// refresh catches up with what has changed since the last run, and reports whether code can be run.
func (e *Engine) refresh() bool {
	if e.env.Memory.Version() != e.memoryVersion {
		e.describeMemory()
	}
	if e.env.BreakpointVersion() != e.breakpointVersion {
		_ = e.forgetCode() // a failure marks the arena
	}
	return !e.arena.broken
}

func (e *Engine) forgetCode() error {
	e.arena.used, e.routines, e.tables, e.recent = 0, map[routine]uintptr{}, map[uint32]*table{}, nil
	e.breakpointVersion = e.env.BreakpointVersion()
	return e.generateExits()
}

// table returns nil past maxModes.
func (e *Engine) table(mode uint32) *table {
	t := e.tables[mode]
	if t == nil && len(e.tables) < maxModes {
		slots := e.env.Code.Slots()
		t = &table{mode: mode, entries: make([]uintptr, slots), visits: make([]uint8, slots)}
		for slot := range t.entries {
			t.entries[slot] = e.exits.leave
		}
		e.tables[mode] = t
	}
	return t
}

// entry returns the code for the wavefront's next instruction, or 0.
func (e *Engine) entry(w *engine.Wave) uintptr {
	if e.recent == nil || e.recent.mode != w.S[isa.Mode] {
		e.recent = e.table(w.S[isa.Mode])
	}
	t := e.recent
	slot, ok := e.env.Code.Slot(w.PC)
	switch {
	case !ok || t == nil || e.arena.broken || t.visits[slot] == never:
		return 0
	case t.entries[slot] != e.exits.leave:
		return t.entries[slot]
	case t.visits[slot] < hotVisits && !e.eager:
		t.visits[slot]++
		return 0
	}
	return e.generate(t, slot, w)
}

func (e *Engine) generate(t *table, slot int, w *engine.Wave) uintptr {
	// Blocks hold only what has run, so that the list of instructions used stays exact.
	b := block.Plan(e.env.Code, w, block.Rules{Supports: supports, Admits: func(pc uint64) bool {
		return !e.env.IsBreakpoint(pc) && (e.eager || e.reference.HasRun(pc))
	}})
	if b == nil {
		t.visits[slot] = never
		return 0
	}
	entry, err := e.compile(b)
	if err != nil { // the arena is full, or can no longer be used
		_ = e.forgetCode()
		return 0
	}
	for _, in := range b.Instructions {
		covered, _ := e.env.Code.Slot(in.Context.PC)
		t.visits[covered] = 0
		e.env.Code.NoteUse(in.Inst.Op)
	}
	t.entries[slot] = entry
	return entry
}
