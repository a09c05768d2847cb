package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/e2e/internal/pocl"
	"github.com/gpuweb/gpuweb/e2e/internal/product"
)

// smaller has, for each kernel, pairs of old and new text that cut its launch down to a size
// that the reference engine runs in a moment. Some leave work-items with nothing to do.
var smaller = map[string][]string{
	"saxpy":      {"value = 4194304", "value = 4001", "4194304", "4096"},
	"reduce":     {"2097152", "4096", "8192", "16"},
	"histogram":  {"16384", "1024", "4194304", "20011"},
	"sgemm":      {"147456", "2304", "384", "48"},
	"mandelbrot": {"512", "48", "262144", "2304", "0.005859375", "0.0625"},
	"nbody":      {"4096", "512", "16384", "2048"},
	"hash":       {"65536", "1024", "value = 256", "value = 37"},
}

// smallCopy returns the path of a smaller launch of an example, beside a copy of its source.
func smallCopy(t *testing.T, kernel string) string {
	t.Helper()
	example := product.Example(kernel)
	return filepath.Join(writeFiles(t, map[string]string{
		"small.toml":   strings.NewReplacer(smaller[kernel]...).Replace(readFile(t, example)),
		kernel + ".cl": readFile(t, strings.TrimSuffix(example, ".toml")+".cl"),
	}), "small.toml")
}

func TestKernelsEqualPoCL(t *testing.T) {
	peer := pocl.ForTest(t)
	for _, kernel := range slices.Concat(product.Kernels, product.Shapes) {
		t.Run(kernel, func(t *testing.T) {
			matchPeer(t, peer, product.Launch(kernel), "--engine auto")
		})
	}
}

func TestEveryEngineAndScheduleEqualsPoCL(t *testing.T) {
	peer := pocl.ForTest(t)
	var ways []string
	for _, engine := range []string{"auto", "reference"} {
		for _, order := range []string{"--threads 1", "--threads 3", "--schedule greedy", "--schedule lockstep", "--schedule random:7"} {
			ways = append(ways, "--engine "+engine+" "+order)
		}
	}
	for _, kernel := range product.Kernels {
		t.Run(kernel, func(t *testing.T) {
			matchPeer(t, peer, smallCopy(t, kernel), ways...)
		})
	}
}

// matchPeer runs a launch with each set of flags. All must give PoCL's buffers, in as many instructions.
func matchPeer(t *testing.T, peer *pocl.Peer, launch string, ways ...string) {
	t.Helper()
	want, err := peer.Run(launch, 1)
	if err != nil {
		t.Fatal(err)
	}
	counts := map[uint64]string{}
	for _, flags := range ways {
		saved := t.TempDir()
		summary, err := product.Run(launch, append(strings.Fields(flags), "--save", saved)...)
		if err == nil {
			err = want.Compare(saved, product.Tolerance)
		}
		if err != nil {
			t.Errorf("%s: %v", flags, err)
		}
		counts[summary.Instructions] = flags
	}
	if len(counts) > 1 {
		t.Errorf("the numbers of instructions differ: %v", counts)
	}
}

func TestExamplesRunWithNoClang(t *testing.T) {
	peer := pocl.ForTest(t)
	for _, kernel := range product.Kernels {
		t.Run(kernel, func(t *testing.T) {
			launch := smallCopy(t, kernel)
			want, err := peer.Run(launch, 1)
			if err != nil {
				t.Fatal(err)
			}
			folder := filepath.Dir(launch)
			expect(t, withNoClang(t, command(folder, "run small.toml --save .")), 0)
			if err := want.Compare(folder, product.Tolerance); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestAChangedExampleNeedsClang(t *testing.T) {
	folder := t.TempDir()
	expect(t, command(folder, "examples reduce --save ."), 0, "reduce.toml", "reduce.cl")
	expect(t, withNoClang(t, command(folder, "run example:reduce")), 0, "reduce: ok")

	source := filepath.Join(folder, "reduce.cl")
	if err := os.WriteFile(source, []byte(strings.Replace(readFile(t, source), "+=", "^=", 1)), 0o666); err != nil {
		t.Fatal(err)
	}
	expect(t, withNoClang(t, command(folder, "run reduce.toml")), 2, "clang", "install")
	expect(t, command(folder, "examples reduce --save ."), 2, "already exists")
}
