// Package jit is what the engines that generate code share: when to generate a block, how blocks find
// each other, and when the reference engine takes over. That is whenever an instruction is rare, cold
// or about to fault.
package jit

import (
	"github.com/gpuweb/gpuweb/emu/internal/block"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
	"github.com/gpuweb/gpuweb/emu/internal/reference"
)

// Exit says why generated code returned. It has set the wavefront's PC.
type Exit int

// The exits.
const (
	Leave       Exit = iota // the wavefront stopped, or there is no code for its PC
	Unusual                 // the next instruction needs the reference engine
	OutOfBudget             // the next block is longer than the budget
)

// Backend generates and runs code for one kind of host. An entry is whatever it needs to reach a block.
type Backend interface {
	// Supports reports whether there is code for a primitive.
	Supports(*prim.Node) bool
	// Reset drops all code, and returns the entry that stands for none: it takes the Leave exit.
	Reset(*Engine) (none uintptr, err error)
	// Compile fails if there is no room for more code.
	Compile(*block.Block) (entry uintptr, err error)
	// Call runs blocks, from entry on, and returns the budget that is left.
	Call(entry uintptr, w *engine.Wave, budget int) (left int, why Exit)
}

const (
	// The visit count of an address where no block can start.
	never = 255
	// A kernel that goes through more values of MODE runs the rest on the reference.
	maxModes = 16
)

// Engine runs a Backend's code where there is some, and the reference engine elsewhere.
type Engine struct {
	Env    *engine.Env
	Frame  *Frame
	Counts Counts

	backend   Backend
	reference *reference.Engine
	hotVisits uint8
	broken    bool // the host has refused to run generated code

	none    uintptr
	tables  map[uint32]*table
	recent  *table
	regions []region
	sites   int

	memoryVersion, breakpointVersion uint64
}

// Counts shows how much of the work generated code did; the results alone cannot.
type Counts struct {
	Generated int   // instructions executed
	Refusal   error // why the last block that failed to compile did
}

// table holds the blocks for one value of MODE, by slot.
type table struct {
	mode    uint32
	entries []uintptr
	visits  []uint8
}

// New returns an engine for one thread, or nil if the backend does not work here. It generates code for
// an instruction that it has interpreted hotVisits times; with 0, at first sight.
func New(env *engine.Env, backend Backend, hotVisits uint8) *Engine {
	e := &Engine{Env: env, Frame: new(Frame), backend: backend, reference: reference.New(env), hotVisits: hotVisits}
	if e.forgetCode(); e.broken {
		return nil
	}
	e.describeMemory()
	return e
}

// Run implements engine.Engine.
func (e *Engine) Run(w *engine.Wave, budget int) (executed int, fault *engine.Fault) {
	if e.Env.Observer != nil || budget == 1 && e.hotVisits > 0 {
		return e.reference.Run(w, budget)
	}
	e.refresh()
	for executed < budget && w.State == engine.Running {
		n, byReference := 0, 1
		if entry, ok := e.entry(w); ok {
			n, byReference = e.enter(entry, w, budget-executed)
		}
		if byReference > 0 { // no block holds a breakpoint, so the wavefront has not just arrived at one
			var more int
			more, fault = e.reference.Run(w, byReference)
			n += more
		}
		if executed += n; fault != nil || e.Env.IsBreakpoint(w.PC) {
			break
		}
	}
	return executed, fault
}

// enter runs generated code, and says how many instructions the reference must run before it goes on.
func (e *Engine) enter(entry uintptr, w *engine.Wave, budget int) (executed, byReference int) {
	left, why := e.backend.Call(entry, w, budget)
	w.Executed += uint64(budget - left)
	e.Counts.Generated += budget - left
	return budget - left, [...]int{Leave: 0, Unusual: 1, OutOfBudget: left}[why]
}

// refresh catches up with what has changed since the last run.
func (e *Engine) refresh() {
	if e.Env.Memory.Version() != e.memoryVersion {
		e.describeMemory()
	}
	if e.Env.BreakpointVersion() != e.breakpointVersion {
		e.forgetCode()
	}
}

func (e *Engine) forgetCode() {
	var err error
	e.tables, e.recent, e.breakpointVersion = map[uint32]*table{}, nil, e.Env.BreakpointVersion()
	e.none, err = e.backend.Reset(e)
	e.broken = err != nil
}

// Entries is the address of the entries, by slot, for a value of MODE. A block ends by going through
// them, so no code ever needs patching. It is 0 if the block must leave instead.
func (e *Engine) Entries(b *block.Block) uintptr {
	if !b.UnknownMode && b.State == engine.Running {
		if t := e.table(b.Mode); t != nil {
			return AddressOf(t.entries)
		}
	}
	return 0
}

// table returns nil past maxModes.
func (e *Engine) table(mode uint32) *table {
	t := e.tables[mode]
	if t == nil && len(e.tables) < maxModes {
		slots := e.Env.Code.Slots()
		t = &table{mode: mode, entries: make([]uintptr, slots), visits: make([]uint8, slots)}
		for slot := range t.entries {
			t.entries[slot] = e.none
		}
		e.tables[mode] = t
	}
	return t
}

// entry returns the code for the wavefront's next instruction, if there is any.
func (e *Engine) entry(w *engine.Wave) (entry uintptr, ok bool) {
	if e.recent == nil || e.recent.mode != w.S[isa.Mode] {
		e.recent = e.table(w.S[isa.Mode])
	}
	t := e.recent
	slot, inCode := e.Env.Code.Slot(w.PC)
	switch {
	case !inCode || t == nil || e.broken || t.visits[slot] == never:
		return 0, false
	case t.entries[slot] != e.none:
		return t.entries[slot], true
	case t.visits[slot] < e.hotVisits:
		t.visits[slot]++
		return 0, false
	}
	return e.generate(t, slot, w)
}

func (e *Engine) generate(t *table, slot int, w *engine.Wave) (entry uintptr, ok bool) {
	// Blocks hold only what has run, so that the list of instructions used stays exact.
	b := block.Plan(e.Env.Code, w, block.Rules{Supports: e.backend.Supports, Admits: func(pc uint64) bool {
		return !e.Env.IsBreakpoint(pc) && (e.hotVisits == 0 || e.reference.HasRun(pc))
	}})
	if b == nil {
		t.visits[slot] = never
		return 0, false
	}
	entry, err := e.backend.Compile(b)
	if err != nil {
		e.Counts.Refusal = err
		e.forgetCode()
		return 0, false
	}
	for _, in := range b.Instructions {
		covered, _ := e.Env.Code.Slot(in.Context.PC)
		t.visits[covered] = 0
		e.Env.Code.NoteUse(in.Inst.Op)
	}
	t.entries[slot] = entry
	return entry, true
}
