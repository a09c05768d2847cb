// Package simd is the engine that generates WebAssembly with 128-bit vectors. Blocks go into small
// modules that share Go's memory, and one table of functions.
package simd

import (
	"errors"
	"unsafe"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// The host's compiler is slow to start on a module, so code must be hotter than for a native engine.
const hotVisits = 8

// The table's first indices are the exits, which a block returns in place of the next block's index.
const (
	runBlocks = int(jit.Stopped) + 1
	tableSize = 8192
)

// host runs modules in the process's own WebAssembly engine.
type host interface {
	instantiate(module []byte) error
	// run calls the function at index runBlocks.
	run()
	// fuses reports whether the host has relaxed vector instructions, with a multiply-add that rounds once.
	fuses() bool
}

type backend struct {
	*jit.Engine
	host     host
	next     int // the first free index of the table
	pending  []*function
	routines map[jit.Routine]int
	loops    map[string]int // by shape
	shape    block.Shape
	refusal  error // once the host has refused a module, as one without vectors does, no more are tried

	// Hosts build a vector constant anew at each use, which costs several times a load.
	constants map[[2]uint64]int
	pool      [1024][2]uint64
}

// Supported reports whether this host can run the engine.
func Supported() bool { return newHost() != nil }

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
	return n.Op == prim.FRound || n.Mode().Rounding() == prim.Nearest && (n.Op != prim.FMA || n.Type == prim.U32 || b.host.fuses())
}

func (b *backend) frame() code { return const32(int(uintptr(unsafe.Pointer(b.Frame)))) }

func (b *backend) Reset(e *jit.Engine) (none uintptr, err error) {
	b.Engine, b.next, b.routines, b.constants = e, runBlocks, map[jit.Routine]int{}, map[[2]uint64]int{}
	b.pending, b.loops = nil, map[string]int{}
	return uintptr(jit.Leave), b.refusal
}

func (b *backend) Compile(plan *block.Block) (entry uintptr, err error) {
	if b.next == runBlocks {
		b.add(runner(b.frame()))
	}
	index := b.add(b.compile(plan))
	if b.next > tableSize {
		return 0, errors.New("no room for more generated code")
	}
	return uintptr(index), nil
}

func (b *backend) Install() error {
	if len(b.pending) > 0 {
		b.refusal, b.pending = b.host.instantiate(module(b.next-len(b.pending), b.pending...)), nil
	}
	return b.refusal
}

// add puts a function in the module being made, and returns its index in the table.
func (b *backend) add(f *function) int {
	b.pending = append(b.pending, f)
	b.next++
	return b.next - 1
}

func (b *backend) Call() { b.host.run() }

func (b *backend) vectorOf(low, high uint64) code {
	v := [2]uint64{low, high}
	at, ok := b.constants[v]
	if !ok {
		if at = len(b.constants); at == len(b.pool) || low|high == 0 {
			return vectorOf(low, high)
		}
		b.constants[v], b.pool[at] = at, v
	}
	return vLoad.at(int(uintptr(unsafe.Pointer(&b.pool[at]))), zero)
}

func (b *backend) dwords(w, x, y, z uint32) code {
	return b.vectorOf(uint64(x)<<32|uint64(w), uint64(z)<<32|uint64(y))
}

func (b *backend) splat(t prim.Type, bits uint64) code {
	if t != prim.U64 {
		bits = bits<<32 | bits&prim.U32.Ones()
	}
	return b.vectorOf(bits, bits)
}

func (b *backend) splat32(bits uint32) code { return b.splat(prim.U32, uint64(bits)) }

// laneMask sets all of each dword whose bit is set.
func (b *backend) laneMask(bits code) code {
	return vEqual.of(vAnd.of(vSplat.of(bits), b.dwords(1, 2, 4, 8)), b.dwords(1, 2, 4, 8))
}

// blend takes a mask whose dwords are 0 or -1.
func (b *backend) blend(mask, yes, no code) code {
	if b.host.fuses() {
		return vLaneSelect.of(yes, no, mask)
	}
	return vBitSelect.of(yes, no, mask)
}
