package dispatch

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/reference"
)

// newEngine returns the fastest engine that runs on this host, or the reference, and its name.
func newEngine(env *engine.Env, _ bool) (engine.Engine, string) {
	return reference.New(env), "reference"
}
