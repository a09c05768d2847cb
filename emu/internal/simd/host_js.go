package simd

import (
	"fmt"
	"syscall/js"
)

// memoryGlobal names the global in which the host has left this program's WebAssembly.Memory. Go
// cannot reach its own.
const memoryGlobal = "gpuwebMemory"

type jsHost struct{ memory, imports, entry js.Value }

func newHost() host {
	if memory := js.Global().Get(memoryGlobal); memory.Truthy() {
		return &jsHost{memory: memory}
	}
	return nil
}

func (h *jsHost) instantiate(module []byte) (err error) {
	defer func() { // a JavaScript exception arrives as a panic
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the host refused generated code: %v", thrown)
		}
	}()
	api := js.Global().Get("WebAssembly")
	if h.imports.IsUndefined() {
		table := api.Get("Table").New(map[string]any{"element": "anyfunc", "initial": tableSize})
		h.imports = js.ValueOf(map[string]any{"host": map[string]any{"memory": h.memory, "table": table}})
	}
	bytes := js.Global().Get("Uint8Array").New(len(module))
	js.CopyBytesToJS(bytes, module)
	api.Get("Instance").New(api.Get("Module").New(bytes), h.imports)
	if h.entry.IsUndefined() {
		h.entry = h.imports.Get("host").Get("table").Call("get", runBlocks).Call("bind", nil, 0, 0, 0, "0") // a string converts to an i64
	}
	return nil
}

func (h *jsHost) run() { h.entry.Invoke() }
