// Command checks times "gpuweb run --check" and "oclgrind --data-races --uninitialized" on the
// benchmark kernels, and prints a Markdown table. docs/checks.md explains the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/e2e/internal/pocl"
	"github.com/gpuweb/gpuweb/e2e/internal/product"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// size is a launch that Oclgrind finishes in seconds. Its cost grows with the buffers too, so they shrink with the grid.
type size struct {
	global []uint32
	counts []uint64
	n      api.Number // the last argument, if it changes
}

var sizes = map[string]size{
	"saxpy":      {[]uint32{1 << 17}, []uint64{1 << 17, 1 << 17}, "131072"},
	"reduce":     {[]uint32{1 << 15}, []uint64{1 << 7, 1 << 15}, ""},
	"histogram":  {[]uint32{1 << 11}, []uint64{256, 1 << 17}, "131072"},
	"sgemm":      {[]uint32{64, 64}, []uint64{4096, 4096, 4096}, "64"},
	"mandelbrot": {[]uint32{512, 64}, []uint64{512 * 64}, ""},
	"nbody":      {[]uint32{512}, []uint64{2048, 2048}, "256"},
	"hash":       {[]uint32{1024}, []uint64{1024, 1024}, ""},
}

func main() {
	runs := flag.Int("runs", 5, "how many times to run each kernel")
	flag.Parse()
	log.SetFlags(0)
	if err := report(max(*runs, 1)); err != nil {
		log.Fatal(err)
	}
}

func report(runs int) error {
	folder, err := os.MkdirTemp("", "gpuweb-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)

	fmt.Println("| Kernel | Instructions | Oclgrind, ms | gpuweb, ms | Oclgrind / gpuweb |\n| --- | ---: | ---: | ---: | ---: |")
	mean := 1.0
	for _, kernel := range product.Kernels {
		path, err := shrink(kernel, folder)
		if err != nil {
			return err
		}
		theirs, ours, err := measure(path, runs, "--data-races", "--uninitialized")
		if err != nil { // Oclgrind 21.10 crashes on nbody with --uninitialized
			log.Printf("%s: %v", kernel, err)
			kernel += " (Oclgrind with `--data-races` alone)"
			theirs, ours, err = measure(path, runs, "--data-races")
		}
		if err != nil {
			return fmt.Errorf("%s: %w", kernel, err)
		}
		fmt.Printf("| %s | %d | %.0f | %.1f | %.0fx |\n", kernel, ours.Instructions, theirs*1e3, ours.Seconds*1e3, theirs/ours.Seconds)
		mean *= math.Pow(theirs/ours.Seconds, 1/float64(len(product.Kernels)))
	}
	fmt.Printf("| Geometric mean | | | | %.0fx |\n\nMedians of %d runs. Every run's buffers agree.\n", mean, runs)
	return nil
}

// shrink writes a kernel's smaller launch into a folder.
func shrink(kernel, folder string) (path string, err error) {
	example := product.Example(kernel)
	file, err := launch.Read(launch.Dir("."), example)
	if err != nil {
		return "", err
	}
	l, small := &file.Launch, sizes[kernel]
	source, err := os.ReadFile(filepath.Join(filepath.Dir(example), l.Program))
	if err != nil {
		return "", err
	}
	for i, count := range small.counts {
		l.Args[i].Count = count
	}
	if l.Global = small.global; small.n != "" {
		l.Args[len(l.Args)-1].Value = []api.Number{small.n}
	}
	if err := os.WriteFile(filepath.Join(folder, l.Program), source, 0o600); err != nil {
		return "", err
	}
	path = filepath.Join(folder, kernel+".toml")
	return path, os.WriteFile(path, launch.Format(l), 0o600)
}

// measure lets the two take turns, so that a change in the machine's load falls on both.
func measure(path string, runs int, checks ...string) (theirs float64, ours product.Summary, err error) {
	peer, err := pocl.StartOn("Oclgrind", append([]string{"oclgrind", "--num-threads", "1"}, checks...)...)
	if err != nil {
		return 0, ours, fmt.Errorf("this needs oclgrind too: %w", err)
	}
	defer peer.Close()
	var theirTimes, ourTimes []float64
	for range runs {
		want, err := peer.Run(path, 1)
		if err != nil {
			return 0, ours, err
		}
		if ours, err = product.Run(path, "--check", "--save", filepath.Dir(path)); err != nil {
			return 0, ours, err
		}
		if err := want.Compare(filepath.Dir(path), product.Tolerance); err != nil {
			return 0, ours, err
		}
		theirTimes, ourTimes = append(theirTimes, want.Seconds[0]), append(ourTimes, ours.Seconds)
	}
	slices.Sort(theirTimes)
	slices.Sort(ourTimes)
	ours.Seconds = ourTimes[runs/2]
	return theirTimes[runs/2], ours, nil
}
