package testbench

import (
	"fmt"
	"slices"
)

// The limits of MIAOW's testbench. A test past either of the last two cannot be read here either.
const (
	maxPairs      = 20
	maxBenchWaves = 600
	maxLineLength = 250_000
	maxCodeBytes  = 10_000
	maxDataBytes  = 50_001
	maxGroupWaves = 16
	maxLDSBytes   = 65_536
)

// Warnings says what would keep MIAOW's testbench from running the test as it runs here.
func (t *Test) Warnings() (warnings []string) {
	over := func(n, limit int, format string) {
		if n > limit {
			warnings = append(warnings, fmt.Sprintf(format+", over the testbench's limit of %d", n, limit))
		}
	}
	var pairs, length, index int
	var line []byte
	for _, w := range t.waves {
		line = w.appendTo(line[:0], false)
		pairs, length, index = max(pairs, len(w.scalars)), max(length, len(line)), max(index, w.index)
		for _, list := range w.lanes {
			pairs = max(pairs, len(list))
		}
	}
	over(len(t.waves), maxBenchWaves, "the test has %d wavefronts")
	over(index+1, maxGroupWaves, "a group's ids count %d wavefronts")
	over(pairs, maxPairs, "a list sets %d registers")
	over(length, maxLineLength, "a line of the configuration has %d characters")
	over(len(t.code), maxCodeBytes, "the code has %d bytes")
	over(len(t.data), maxDataBytes, "global memory has %d bytes")
	return append(warnings, t.oddities()...)
}

// oddities names the first wavefront that has each.
func (t *Test) oddities() (warnings []string) {
	sizes := map[int]int{}
	for _, w := range t.waves {
		sizes[w.group]++
	}
	note := func(text string, odd func(*wavefront) bool) {
		if at := slices.IndexFunc(t.waves, odd); at >= 0 {
			warnings = append(warnings, fmt.Sprintf("wavefront %d of group %d %s", t.waves[at].index, t.waves[at].group, text))
		}
	}
	note("sets other registers in some lanes than in its first; the testbench needs the same in all", (*wavefront).isRagged)
	note("has more V: lists than lanes; the rest are left out", func(w *wavefront) bool { return w.surplus > 0 })
	note("miscounts its group's wavefronts, which the RTL's barriers rely on", func(w *wavefront) bool { return w.inGroup != sizes[w.group] })
	return warnings
}

func (w *wavefront) isRagged() bool {
	return slices.ContainsFunc(w.lanes, func(list []assignment) bool {
		return !slices.EqualFunc(list, w.lanes[0], func(a, b assignment) bool { return a.register == b.register })
	})
}
