// Package check finds the bugs that a kernel can have while its results look right.
package check

import (
	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/job"
)

// Options adjusts a Checker.
type Options struct {
	// DisputedHazards adds the hazards on which the hardware's documents disagree.
	DisputedHazards bool
	// Suppress lists findings' keys, or patterns for them.
	Suppress []string
}

// Checker is an [engine.Observer] that must see a dispatch from its first instruction.
type Checker struct {
	job      *job.Job
	options  Options
	findings []api.Finding
}

// New returns a checker for a dispatch of j. It sets env.DropWild, so that the run goes on past a
// wild access; the caller makes it env's observer, or one of them.
func New(j *job.Job, env *engine.Env, options Options) *Checker {
	env.DropWild = true
	return &Checker{job: j, options: options}
}

// Observe implements [engine.Observer].
func (c *Checker) Observe(*engine.Step) {}

// Findings lists what has been found so far, in that order, suppressed ones too.
func (c *Checker) Findings() []api.Finding { return c.findings }
