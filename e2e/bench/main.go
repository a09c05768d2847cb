// Command bench times the example kernels on gpuweb and on PoCL, and prints a Markdown table.
// docs/performance.md explains the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"runtime"
	"slices"

	"github.com/gpuweb/gpuweb/e2e/internal/pocl"
	"github.com/gpuweb/gpuweb/e2e/internal/product"
)

// timing is one kernel's median times, in seconds.
type timing struct {
	peer, oneThread, twoThreads float64
	run                         product.Summary
}

func main() {
	runs := flag.Int("runs", 7, "how many times to run each kernel")
	engine := flag.String("engine", "auto", "gpuweb's engine: auto or reference")
	flag.Parse()
	tables := [][]string{product.Kernels, product.Shapes}
	if flag.NArg() > 0 {
		tables = [][]string{flag.Args()}
	}
	log.SetFlags(0)
	for _, kernels := range tables {
		if err := report(kernels, *engine, max(*runs, 1)); err != nil {
			log.Fatal(err)
		}
	}
}

func report(kernels []string, engine string, runs int) error {
	peer, err := pocl.Start()
	if err != nil {
		return err
	}
	defer peer.Close()

	const row = "| %-14s | %12s | %8s | %10s | %13s | %7s | %11s |\n"
	fmt.Printf(row, "Kernel", "Instructions", "PoCL, ms", "gpuweb, ms", "gpuweb / PoCL", "M ins/s", "Two threads")
	fmt.Printf(row, "---", "---:", "---:", "---:", "---:", "---:", "---:")
	var slowdowns, speedups []float64
	var t timing
	for _, kernel := range kernels {
		if t, err = measure(peer, product.Launch(kernel), engine, runs); err != nil {
			return fmt.Errorf("%s: %w", kernel, err)
		}
		slowdown, speedup := t.oneThread/t.peer, t.oneThread/t.twoThreads
		slowdowns, speedups = append(slowdowns, slowdown), append(speedups, speedup)
		fmt.Printf(row, kernel, fmt.Sprint(t.run.Instructions), fmt.Sprintf("%.1f", t.peer*1e3), fmt.Sprintf("%.1f", t.oneThread*1e3),
			times(slowdown), fmt.Sprintf("%.0f", float64(t.run.Instructions)/t.oneThread/1e6), times(speedup))
	}
	fmt.Printf(row, "Geometric mean", "", "", "", times(geometricMean(slowdowns)), "", times(geometricMean(speedups)))
	fmt.Printf("\nMedians of %d runs; engine %s; %s; %s/%s with %d CPUs. Every run's buffers agree with PoCL's.\n\n",
		runs, t.run.Engine, peer.Version, runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	return nil
}

// measure lets the three take turns, so that a change in the machine's load falls on all alike.
func measure(peer *pocl.Peer, launch, engine string, runs int) (timing, error) {
	saved, err := os.MkdirTemp("", "gpuweb-bench")
	if err != nil {
		return timing{}, err
	}
	defer os.RemoveAll(saved)

	var t timing
	var peerTimes []float64
	ourTimes := map[string][]float64{}
	for range runs {
		// PoCL's first run compiles and warms the caches, and is not counted.
		want, err := peer.Run(launch, 2)
		if err != nil {
			return t, err
		}
		peerTimes = append(peerTimes, want.Seconds[1])
		for _, threads := range []string{"1", "2"} {
			if t.run, err = product.Run(launch, "--engine", engine, "--threads", threads, "--save", saved); err != nil {
				return t, err
			}
			if err := want.Compare(saved, product.Tolerance); err != nil {
				return t, err
			}
			ourTimes[threads] = append(ourTimes[threads], t.run.Seconds)
		}
	}
	t.peer, t.oneThread, t.twoThreads = median(peerTimes), median(ourTimes["1"]), median(ourTimes["2"])
	return t, nil
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

func geometricMean(values []float64) float64 {
	var sum float64
	for _, value := range values {
		sum += math.Log(value)
	}
	return math.Exp(sum / float64(len(values)))
}

func times(ratio float64) string { return fmt.Sprintf("%.2fx", ratio) }
