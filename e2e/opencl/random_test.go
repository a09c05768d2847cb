package opencl_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/gpuweb/gpuweb/e2e/internal/pocl"
)

var (
	randomCount = flag.Int("random", 4, "how many random programs to compare with PoCL")
	randomFirst = flag.Int("random-seed", 1, "the seed of the first random program")
	randomKeep  = flag.String("random-keep", "", "a folder that gets each random program that fails, with its launch file")
)

// randomLaunch gives odd seeds so many wavefronts that code is generated at once, without dead registers.
func randomLaunch(seed int, options string) string {
	items := randomGroup * []int{2, 128}[seed%2]
	return fmt.Sprintf(`program = "random%d.cl"
options = "%s -w -cl-fp32-correctly-rounded-divide-sqrt"
global = [%d]
local = [%d]
arg = [
  {name = "out", type = "u64", count = %d},
  {name = "in", type = "u64", count = %d, fill = "random"},
  {name = "argument", type = "u64", value = %d},
]
`, seed, options, items, randomGroup, items*randomOutputs, items*randomInputs, uint64(seed)*0x9E3779B97F4A7C15>>1)
}

func TestRandomProgramsGivePoCLsResults(t *testing.T) {
	peer := pocl.ForTest(t)
	var peerInUse sync.Mutex
	seeds := []int{228} // It carries a vector of shorts out of a divergent loop, which LLVM 19 needs help with.
	for i := range *randomCount {
		seeds = append(seeds, *randomFirst+i)
	}
	slices.Sort(seeds)
	for _, seed := range slices.Compact(seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.write(fmt.Sprintf("random%d.cl", seed), randomHeader()+randomKernel(seed))
			defer keepIfFailed(f)
			launch := f.write(fmt.Sprintf("random%d.toml", seed), randomLaunch(seed, ""))
			peerInUse.Lock()
			want, err := peer.Run(launch, 1)
			peerInUse.Unlock()
			if err != nil {
				t.Fatal(err)
			}
			for _, level := range []string{"-O0", "-O2"} {
				got := f.try(f.write("launch.toml", randomLaunch(seed, level)))
				if got.Status != 0 {
					t.Errorf("%s: exit status %d\n%s%s", level, got.Status, got.Stderr, got.Stdout)
				} else if err := want.Compare(got.saved.path, 0); err != nil {
					t.Errorf("%s: %v", level, err)
				}
			}
		})
	}
}

func keepIfFailed(f folder) {
	if f.t.Failed() && *randomKeep != "" {
		if err := os.CopyFS(filepath.Join(*randomKeep, filepath.Base(f.t.Name())), os.DirFS(f.path)); err != nil {
			f.t.Error(err)
		}
	}
}
