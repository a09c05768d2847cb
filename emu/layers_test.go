//go:build !js

package emu_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// layers lists emu's folders from the ground up. A package imports only from its own layer and those before it.
var layers = [][]string{
	{"internal/text", "confine"},
	{"internal/prim", "internal/mem"},
	{"internal/isa"},
	{"internal/grid", "pm4"},
	{"internal/program", "object", "asm", "clc"},
	{"internal/engine"},
	{"internal/device"},
	{"internal/host", "launch"},
	{"internal/observe", "compare"},
	{"internal/miaow"},
	{"", "hsa", "blit", "debug", "miaow"},
	{"internal/verify"},
}

const module = "github.com/gpuweb/gpuweb/"

// layerOf is -1 for a folder that has not been given a layer.
func layerOf(path string) int {
	folder := strings.TrimPrefix(strings.TrimPrefix(path, module+"emu"), "/")
	return slices.IndexFunc(layers, func(layer []string) bool {
		return slices.ContainsFunc(layer, func(name string) bool { return folder == name || strings.HasPrefix(folder, name+"/") })
	})
}

func loadPackages(patterns ...string) []*packages.Package {
	return must(packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedImports | packages.NeedDeps}, patterns...))
}

func TestImportsRunOneWay(t *testing.T) {
	all := loadPackages("./...")
	if len(all) < 40 {
		t.Fatalf("found only %d packages", len(all))
	}
	for _, p := range all {
		if layerOf(p.PkgPath) < 0 {
			t.Errorf("%s is in no layer", p.PkgPath)
		}
		for path := range p.Imports {
			switch {
			case !strings.HasPrefix(path, module) || path == module+"api":
			case !strings.HasPrefix(path, module+"emu"):
				t.Errorf("%s imports %s, from outside the core", p.PkgPath, path)
			case layerOf(path) > layerOf(p.PkgPath):
				t.Errorf("%s imports %s, from a layer above it", p.PkgPath, path)
			}
		}
	}
}

func TestReadingLaunchesAndPacketsNeedsNoEngine(t *testing.T) {
	for p := range packages.Postorder(loadPackages("./launch", "./pm4", "./internal/grid")) {
		if strings.HasPrefix(p.PkgPath, module+"emu/internal/engine") {
			t.Errorf("they depend on %s", p.PkgPath)
		}
	}
}
