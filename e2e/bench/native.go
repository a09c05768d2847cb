package main

import (
	"fmt"
	"slices"

	"github.com/gpuweb/gpuweb/e2e/internal/pocl"
	"github.com/gpuweb/gpuweb/e2e/internal/product"
)

// native times one thread beside PoCL on one, and two threads beside one. PoCL's own gain from a second
// thread shows how much of a core the machine has to spare.
func (b *bench) native() error {
	peer, err := pocl.Start(1)
	if err != nil {
		return err
	}
	defer peer.Close()
	wider, err := pocl.Start(2)
	if err != nil {
		return err
	}
	defer wider.Close()

	for table, kernels := range b.tables {
		heading("Kernel", "Instructions", "PoCL, ms", "gpuweb, ms", "gpuweb / PoCL", "M ins/s", "Two threads", "PoCL's two threads")
		var slowdowns, speedups, peerSpeedups []float64
		var c contest
		for _, kernel := range kernels {
			c = contest{peer: peer, launch: product.Launch(kernel), folder: b.folder}
			// PoCL's first run compiles and warms the caches, and is not counted.
			t, err := inTurns(b.runs, c.theirs(2), c.ours("--engine", b.engine, "--threads", "1"), c.ours("--engine", b.engine, "--threads", "2"),
				(&contest{peer: wider, launch: c.launch}).theirs(2))
			if err != nil {
				return fmt.Errorf("%s: %w", kernel, err)
			}
			slowdowns, speedups, peerSpeedups = append(slowdowns, t[1]/t[0]), append(speedups, t[1]/t[2]), append(peerSpeedups, t[0]/t[3])
			row(kernel, fmt.Sprint(c.last.Instructions), milliseconds(t[0]), milliseconds(t[1]), times(t[1]/t[0]),
				fmt.Sprintf("%.0f", float64(c.last.Instructions)/t[1]/1e6), times(t[1]/t[2]), times(t[0]/t[3]))
		}
		mean, worst, speedup := geometricMean(slowdowns), slices.Max(slowdowns), geometricMean(speedups)
		row("Geometric mean", "", "", "", times(mean), "", times(speedup), times(geometricMean(peerSpeedups)))
		fmt.Printf("\nEngine %s; %s. Every run's buffers agree with PoCL's.\n\n", c.last.Engine, peer.Version)
		b.result(b.label(table, "Time over PoCL's, one thread each"), times(mean), "at most 0.7x", mean <= 0.7)
		b.result(b.label(table, "The same for the worst kernel"), times(worst), "at most 3x", worst <= 3)
		b.result(b.label(table, "Speed on two threads over one"), times(speedup), "at least 1.7x", speedup >= 1.7)
	}
	return nil
}

// contest runs one launch on a peer and on gpuweb, whose buffers must then agree with the peer's.
type contest struct {
	peer           *pocl.Peer
	launch, folder string
	want           *pocl.Result
	last           product.Summary
}

// theirs times the last of some runs.
func (c *contest) theirs(runs int) func() (float64, error) {
	return func() (seconds float64, err error) {
		if c.want, err = c.peer.Run(c.launch, runs); err != nil {
			return 0, err
		}
		return c.want.Seconds[runs-1], nil
	}
}

func (c *contest) ours(flags ...string) func() (float64, error) {
	return func() (seconds float64, err error) {
		if c.last, err = product.Run(c.launch, append([]string{"--save", c.folder}, flags...)...); err != nil {
			return 0, err
		}
		return c.last.Seconds, c.want.Compare(c.folder, product.Tolerance)
	}
}
