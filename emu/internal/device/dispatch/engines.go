package dispatch

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/avx2"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/simd"
	"github.com/gpuweb/gpuweb/emu/internal/engine/reference"
)

// newEngine returns the fastest engine that runs on this host, or the reference, and its name.
func newEngine(env *engine.Env, options Options) (engine.Engine, string) {
	if !options.Reference {
		if e := avx2.New(env, options.Eager); e != nil {
			return e, "avx2"
		}
		if e := simd.New(env, options.Eager); e != nil {
			return e, "simd128"
		}
	}
	return reference.New(env), "reference"
}
