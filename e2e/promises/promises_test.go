// Package promises keeps the record of all that users may rely on, one promise a line, and fails
// when the product departs from it.
package promises

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/gpuweb/gpuweb/e2e/internal/product"
)

var update = flag.Bool("record", false, "bring the record up to date")

// source is the product's packages, less the internal ones.
var source = sync.OnceValues(func() ([]*packages.Package, error) {
	return load(product.Root(), "./api/...", "./cmd/...", "./emu/...", "./hwbridge/...", "./static/...", "./web/...")
})

func load(folder string, patterns ...string) ([]*packages.Package, error) {
	config := &packages.Config{Dir: folder, Mode: packages.NeedName, Env: append(os.Environ(), "CGO_ENABLED=0")}
	all, err := packages.Load(config, patterns...)
	if err != nil {
		return nil, err
	}
	var public []string
	for _, p := range all {
		if !isInternal(p.PkgPath) {
			public = append(public, p.PkgPath)
		}
	}
	config.Mode = packages.LoadSyntax | packages.NeedModule
	loaded, err := packages.Load(config, public...)
	for _, p := range loaded {
		for _, problem := range p.Errors {
			err = errors.Join(err, problem)
		}
	}
	return loaded, err
}

func isInternal(path string) bool { return strings.Contains(path+"/", "/internal/") }

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func TestGoAPI(t *testing.T) {
	exceptions := codeIn(t, "docs/compatibility.md", "Exported, but not promised")
	hold(t, "go", goAPI(must(source())(t), codeIn(t, "docs/go-api.md", ""), exceptions))
}

func TestCommands(t *testing.T) { hold(t, "commands", commands(must(source())(t))) }
func TestRoutes(t *testing.T)   { hold(t, "routes", routes(must(source())(t))) }

func hold(t *testing.T, name string, promises []string) {
	t.Helper()
	if err := check(filepath.Join("record", name+".txt"), promises, codeIn(t, "CHANGELOG.md", "Upgrading"), *update); err != nil {
		t.Error(err)
	}
}

// check compares promises with a record. It updates the record if asked, but takes from it only what the
// changelog announces.
func check(path string, promises, changelog []string, update bool) error {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	promises = slices.Compact(slices.Sorted(slices.Values(promises)))
	gone, added := without(recorded, promises), without(promises, recorded)
	broken := slices.DeleteFunc(slices.Clone(gone), func(line string) bool { return announced(line, changelog, promises) })
	switch {
	case len(broken) > 0:
		return fmt.Errorf("this breaks what users rely on. Bring these lines of %s back, or name each in backquotes under Upgrading in CHANGELOG.md:\n%s%s",
			path, list("- ", broken), list("+ ", added))
	case len(gone)+len(added) == 0:
		return nil
	case !update:
		return fmt.Errorf("%s is out of date. If users need what is new for good, run \"make promises\"; otherwise unexport it:\n%s%s",
			path, list("- ", gone), list("+ ", added))
	}
	return os.WriteFile(path, []byte(list("", promises)), 0o666)
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func list(prefix string, lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(prefix + line + "\n")
	}
	return text.String()
}
