package simd

import (
	"fmt"
	"math"
	"sync"
	"syscall/js"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// The globals that a host sets. Go cannot reach its own WebAssembly.Memory, so without the first there is no engine.
const (
	memoryGlobal = "gpuwebMemory"
	// shortcutGlobal is an array of functions, of which the host makes callShortcut call the first.
	shortcutGlobal = "gpuwebShortcut"
)

// callShortcut costs a small part of a call through syscall/js. It borrows an import that Go's own loader
// provides and its runtime never calls, as a new one would keep programs from starting under that loader.
//
//go:wasmimport gojs debug
func callShortcut()

// process is what all engines share. They run on one thread, and each look into JavaScript is slow.
var process struct {
	sync.Once
	memory, shortcut               js.Value
	module, instance, table, bytes js.Value // constructors
	fuses                          bool
	inShortcut                     *jsHost // whose entry the shortcut leads to
}

type jsHost struct{ table, imports, entry js.Value }

func newHost() host {
	p := &process
	p.Do(func() {
		global := js.Global()
		api := global.Get("WebAssembly")
		p.memory, p.shortcut, p.bytes = global.Get(memoryGlobal), global.Get(shortcutGlobal), global.Get("Uint8Array")
		p.module, p.instance, p.table = api.Get("Module"), api.Get("Instance"), api.Get("Table")
		p.fuses = p.memory.Truthy() && new(jsHost).probeFusing()
	})
	if p.memory.Truthy() {
		return &jsHost{}
	}
	return nil
}

func (h *jsHost) instantiate(module []byte) (err error) {
	defer func() { // a JavaScript exception arrives as a panic
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the host refused generated code: %v", thrown)
		}
	}()
	if h.table.IsUndefined() {
		h.table = process.table.New(map[string]any{"element": "anyfunc", "initial": tableSize})
		h.imports = js.ValueOf(map[string]any{"host": map[string]any{"memory": process.memory, "table": h.table}})
	}
	bytes := process.bytes.New(len(module))
	js.CopyBytesToJS(bytes, module)
	process.instance.New(process.module.New(bytes), h.imports)
	return nil
}

// function binds the arguments of one in the table. A string converts to an i64.
func (h *jsHost) function(index int, argument uint32) js.Value {
	return h.table.Call("get", index).Call("bind", nil, argument, 0, 0, 0, "0")
}

func (h *jsHost) run() {
	if process.inShortcut != h {
		if h.entry.IsUndefined() {
			h.entry = h.function(runBlocks, 0)
		}
		if process.shortcut.IsUndefined() {
			h.entry.Invoke()
			return
		}
		process.inShortcut = h
		process.shortcut.SetIndex(0, h.entry)
	}
	callShortcut()
}

func (h *jsHost) fuses() bool { return process.fuses }

// probeFusing squares 1 + 2^-12 and takes away the rounded square, which leaves 2^-24 only if it rounds once.
// The standard lets a host choose, but holds it to its choice.
func (h *jsHost) probeFusing() bool {
	x, f := vSplat.of(hostParameter.get()), &function{}
	square := vSplat.of(const32(math.Float32bits(-(1 + 0x1p-11))))
	f.do(append(vExtract.of(floatOps[prim.FMA][0].of(x, x, square)), 0))
	return h.instantiate(module(0, f)) == nil &&
		h.function(0, math.Float32bits(1+0x1p-12)).Invoke().Int() == int(math.Float32bits(0x1p-24))
}
