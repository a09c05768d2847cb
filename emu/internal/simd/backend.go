// Package simd is the engine that generates WebAssembly with 128-bit vectors. Each block is a small
// module that shares Go's memory, and one table of functions.
package simd

import (
	"errors"
	"unsafe"

	"github.com/gpuweb/gpuweb/emu/internal/block"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/jit"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// The host's compiler is slow to start on a module, so code must be hotter than for a native engine.
const hotVisits = 24

// The table's first indices are the exits, which a block returns in place of the next block's index.
// The routines follow, and then the blocks.
const (
	runBlocks = int(jit.OutOfBudget) + 1 + iota
	classifyOffsets
	findRegion
	findCleanPage
	loadLanes // for 1, 2 and 4 bytes
	_
	_
	storeLanes // likewise
	_
	_
	firstBlock

	tableSize = 8192
)

// The words of Frame.Backend. Passing these through memory makes a call from Go cheaper.
const (
	frameEntry = iota // then the exit
	frameWave
	frameBudget
)

// host runs modules in the process's own WebAssembly engine.
type host interface {
	instantiate(module []byte) error
	// run calls the function at index runBlocks.
	run()
}

type backend struct {
	*jit.Engine
	host    host
	next    int // the first free index of the table
	started bool
	refusal error // once the host has refused a module, as one without vectors does, no more are tried
}

// New returns an engine, or nil if this is not WebAssembly in a host that can add code to it. An eager
// engine generates code at first sight.
func New(env *engine.Env, eager bool) *jit.Engine {
	h := newHost()
	switch {
	case h == nil:
		return nil
	case eager:
		return jit.New(env, &backend{host: h}, 0)
	}
	return jit.New(env, &backend{host: h}, hotVisits)
}

// Supports leaves out what WebAssembly has no instruction for, or any short way around.
func (b *backend) Supports(n *prim.Node) bool {
	switch n.Op {
	case prim.FromHalf, prim.ToHalf:
		return false
	case prim.FRound:
		return true
	}
	return !n.Op.IsFloat() || n.Mode().Rounding() == prim.Nearest && (n.Op != prim.FMA || n.Type == prim.U32)
}

func (b *backend) frame() int { return int(uintptr(unsafe.Pointer(b.Frame))) }

func (b *backend) Reset(e *jit.Engine) (none uintptr, err error) {
	b.Engine, b.next = e, firstBlock
	return uintptr(jit.Leave), b.refusal
}

func (b *backend) Compile(plan *block.Block) (entry uintptr, err error) {
	if b.next == tableSize {
		return 0, errors.New("no room for more generated code")
	}
	if !b.started { // many dispatches never need code
		b.started, b.refusal = true, b.host.instantiate(module(runBlocks, routines(b.frame())...))
	}
	if b.refusal == nil {
		b.refusal = b.host.instantiate(module(b.next, b.compile(plan)))
	}
	b.next++
	return uintptr(b.next - 1), b.refusal
}

func (b *backend) Call(entry uintptr, w *engine.Wave, budget int) (left int, why jit.Exit) {
	words := &b.Frame.Backend
	words[frameEntry], words[frameWave], words[frameBudget] = uint64(entry), uint64(uintptr(unsafe.Pointer(w))), uint64(budget)
	b.host.run()
	return int(words[frameBudget]), jit.Exit(words[frameEntry])
}
