package icd

import (
	"debug/elf"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestShimCompilesFromTheEmbeddedSource(t *testing.T) {
	if _, err := exec.LookPath("cc"); err != nil || runtime.GOOS != "linux" {
		t.Skip("it needs Linux and a C compiler")
	}
	path := filepath.Join(t.TempDir(), "shim.so")
	if err := compile(t.Context(), path); err != nil {
		t.Fatal(err)
	}
	library, err := elf.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer library.Close()
	symbols, _ := library.DynamicSymbols()
	for _, symbol := range symbols {
		if symbol.Name == "clGetExtensionFunctionAddress" && symbol.Section != elf.SHN_UNDEF {
			return
		}
	}
	t.Error("the shim does not export what a loader looks for")
}

func TestNoCompilerSaysWhatToInstall(t *testing.T) {
	t.Setenv("CC", "no-such-compiler")
	if err := compile(t.Context(), filepath.Join(t.TempDir(), "shim.so")); err == nil || !strings.Contains(err.Error(), "Install a C compiler") {
		t.Errorf("got %v", err)
	}
}
