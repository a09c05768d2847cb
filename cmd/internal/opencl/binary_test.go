package opencl

import (
	"bytes"
	"maps"
	"os"
	"testing"

	"github.com/gpuweb/gpuweb/emu/clc"
)

// version1 is a unit as version 1 stores it.
const version1 = "BC\xc0\xde" + `{"version":1,"type":1}` + "\x16\x00\x00\x00\x00\x00\x00\x00\ngpuweb\n"

func TestBinaryOfVersion1(t *testing.T) {
	c, err := parseBinary(t.Context(), []byte(version1))
	if err != nil || c.Type != binaryUnit || string(c.code) != "BC\xc0\xde" {
		t.Fatalf("got %+v, %v", c, err)
	}
	if _, err := parseBinary(t.Context(), bytes.Replace([]byte(version1), []byte(":1,"), []byte(":3,"), 1)); err == nil {
		t.Error("a later version was accepted")
	}
}

func TestStoredExecutablesKeepTheirSources(t *testing.T) {
	for name, want := range map[string]clc.Source{
		"version1.bin": {Text: "kernel void add(global uint *y) { y[0] += N; }\n", Options: "-DN=3", Headers: map[string]string{}},
		"version2.bin": {
			Text: "#include \"n.h\"\nkernel void add(global uint *y) { y[0] += N; } // caf\xe9\n", Options: "-Iinc",
			Headers: map[string]string{"inc/n.h": "#define N 3\n"},
		},
	} {
		stored, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		c, err := parseBinary(t.Context(), stored)
		if err != nil {
			t.Fatal(err)
		}
		got := c.Source.request()
		if kernel, err := c.program.Kernel("add"); err != nil || len(kernel.Args) != 1 ||
			got.Text != want.Text || got.Options != want.Options || got.Dir != "/project" || !maps.Equal(got.Headers, want.Headers) {
			t.Errorf("%s: got %+v from %+v, %v", name, kernel, got, err)
		}
	}
}

func FuzzParseBinary(f *testing.F) {
	f.Add([]byte(version1))
	f.Add([]byte(version1[20:]))
	f.Add([]byte("\x7fELF" + binaryMark))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := parseBinary(t.Context(), data)
		if err != nil {
			return
		}
		if again, err := parseBinary(t.Context(), c.bytes()); err != nil || !bytes.Equal(again.code, c.code) {
			t.Errorf("what was read cannot be written and read again: %v", err)
		}
	})
}
