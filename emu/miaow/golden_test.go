package miaow_test

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/gpuweb/gpuweb/emu/miaow"
)

var goldenTests = flag.String("miaow", "../../../shared/miaow-tests", "a folder of MIAOW's unit tests")

// The testbench compares less than this: only the lines with an encoding or an effect.
func TestGoldenFilesMatchByteForByte(t *testing.T) {
	folders, _ := filepath.Glob(filepath.Join(*goldenTests, "test_*"))
	if len(folders) == 0 {
		t.Skipf("MIAOW's tests are not in %s", *goldenTests)
	}
	for _, folder := range folders {
		name := filepath.Base(folder)
		t.Run(name, func(t *testing.T) {
			test := must(miaow.Read(os.DirFS(folder)))(t)
			files := must(test.Run(t.Context(), miaow.Multi2Sim))(t).Files(name)
			if len(files) != 5 {
				t.Errorf("%d files, want 5", len(files))
			}
			for path, got := range files {
				if want := must(os.ReadFile(filepath.Join(folder, path)))(t); !bytes.Equal(got, want) {
					t.Errorf("%s:\n%.3000s\nwant:\n%.3000s", path, got, want)
				}
			}
			result := must(test.Compare(t.Context(), miaow.Multi2Sim, os.DirFS(folder), []string{name + "_trace"}))(t)
			if result.Difference != nil || result.Instructions == 0 || test.Warnings() != nil {
				t.Errorf("against its own golden trace: %+v, %+v, %q", result, result.Difference, test.Warnings())
			}
		})
	}
	t.Log(len(folders), "tests")
}
