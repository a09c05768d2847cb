// Package opencl_test runs OpenCL C through the built command, and compares it with PoCL and piglit.
package opencl_test

import (
	"bytes"
	"encoding/binary"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/e2e/internal/product"
	"github.com/gpuweb/gpuweb/emu/clc"
	"github.com/gpuweb/gpuweb/emu/object"
)

var runFlags = flag.String("run-flags", "", `more flags for "gpuweb run", such as "--engine reference" or "--check"`)

// folder is a temporary folder of programs and launch files.
type folder struct {
	t    *testing.T
	path string
}

// newFolder skips the test if there is no clang.
func newFolder(t *testing.T) folder {
	t.Helper()
	if _, err := clc.Find(); err != nil {
		t.Skip(err)
	}
	return folder{t, t.TempDir()}
}

func (f folder) write(name, text string) string {
	f.t.Helper()
	path := filepath.Join(f.path, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		f.t.Fatal(err)
	}
	return path
}

func (f folder) compile(name, options string) *object.Program {
	f.t.Helper()
	text, err := os.ReadFile(filepath.Join(f.path, name))
	if err != nil {
		f.t.Fatal(err)
	}
	result, err := clc.Compile(f.t.Context(), clc.Source{Name: name, Text: string(text), Dir: f.path, Options: options})
	if err != nil {
		f.t.Fatal(err)
	}
	p, err := object.Parse(result.Object)
	if err != nil {
		f.t.Fatal(err)
	}
	return p
}

// outcome is a finished run, whose buffers are in a folder.
type outcome struct {
	product.Outcome
	saved folder
}

// try runs a launch file, which may fail.
func (f folder) try(launch string) outcome {
	f.t.Helper()
	saved := folder{f.t, f.t.TempDir()}
	args := append([]string{"run", launch, "--save", saved.path}, strings.Fields(*runFlags)...)
	result, err := product.Finish(product.Command(args...))
	if err != nil {
		f.t.Fatal(err)
	}
	return outcome{result, saved}
}

// run runs the text of a launch file, which must end well.
func (f folder) run(launch string) outcome {
	f.t.Helper()
	o := f.try(f.write("launch.toml", launch))
	if o.Status != 0 {
		f.t.Fatalf("exit status %d\n%s%s", o.Status, o.Stderr, o.Stdout)
	}
	return o
}

func (o outcome) bytes(name string) []byte {
	o.saved.t.Helper()
	file, err := os.ReadFile(filepath.Join(o.saved.path, name+".npy"))
	if err != nil {
		o.saved.t.Fatal(err)
	}
	_, data, _ := bytes.Cut(file[10:], []byte("\n")) // the header ends with the first newline after its length
	return data
}

func elements[T any](t *testing.T, data []byte) []T {
	t.Helper()
	var zero T
	values := make([]T, len(data)/binary.Size(zero))
	if _, err := binary.Decode(data, binary.LittleEndian, values); err != nil {
		t.Fatal(err)
	}
	return values
}

func testdata(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
