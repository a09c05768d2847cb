package dispatch

import (
	"bytes"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
)

// Warm is the engines of a dispatch that has ended, with the code that they decoded and generated.
// A later launch of the same kernel on the same memory can start with them, and with their Env.
type Warm struct {
	env     *engine.Env
	engines []engine.Engine // one for each thread
	name    string
	entry   uint64
	vgprs   int
	code    []byte // a copy, since the host may write over the region
}

// Warm gives up the engines of a dispatch that is done.
func (d *Dispatch) Warm() *Warm {
	w := d.options.Warm
	if w == nil {
		w = &Warm{env: d.Env, name: d.engineName, entry: d.Config.Entry, vgprs: d.Config.VGPRs, code: bytes.Clone(d.Env.Code.Bytes)}
	}
	w.engines = append([]engine.Engine{d.engine}, d.helpers...)
	return w
}

// Suits reports whether the engines can run a launch.
func (w *Warm) Suits(memory *mem.Memory, config *Config) bool {
	if w.env.Memory != memory || w.entry != config.Entry || w.vgprs != config.VGPRs {
		return false
	}
	r := memory.Find(config.Entry)
	return r != nil && r.Base == w.env.Code.Base && bytes.Equal(r.Data, w.code) && bytes.Equal(w.env.Code.Bytes, w.code)
}

func (d *Dispatch) startEngines(memory *mem.Memory) error {
	if w := d.options.Warm; w != nil {
		d.Env, d.engine, d.helpers, d.engineName = w.env, w.engines[0], w.engines[1:], w.name
		return nil
	}
	code, err := engine.NewCode(memory, d.Config.Entry, d.Config.VGPRs)
	if err != nil {
		return err
	}
	if bench := d.Config.Bench; bench != nil {
		code.Lower, d.options.Reference = bench.Lower, true
	}
	d.Env = engine.NewEnv(memory, code)
	d.engine, d.engineName = newEngine(d.Env, d.options)
	return nil
}
