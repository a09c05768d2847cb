package opencl

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/clc"
	"github.com/gpuweb/gpuweb/hwbridge/internal/backend"
)

var oneItem = grid{dims: 1, global: [3]uintptr{1, 1, 1}, local: [3]uintptr{1, 1, 1}}

func prepareForeign(source, options string) (program, error) {
	return prepare(&backend.Work{Launch: &api.Launch{Program: "k.cl", Options: options}, Source: source, Foreign: true}, oneItem)
}

func TestOptions(t *testing.T) {
	p, err := prepareForeign("", `-D N=4 -D'PAIR(a, b)=a b' -DC='1' -UM -I /etc -Iother -O0 -Wall -cl-mad-enable -include x -load y.so @more`)
	if err != nil || p.options != "-cl-opt-disable -cl-mad-enable" {
		t.Fatalf("got %q, %v", p.options, err)
	}
	for _, line := range []string{"#define N 4\n", "#define PAIR(a, b) a b\n", "#undef M\n", "#define C '1'\n"} {
		if !strings.Contains(p.text, line) {
			t.Errorf("no %q in %s", line, p.text)
		}
	}
}

// Clang is the witness: each source makes it read the file, and none does once it is sealed.
func TestSealedSourcesReadNoFile(t *testing.T) {
	compiler, err := clc.Find()
	if err != nil {
		t.Skip(err)
	}
	file := filepath.Join(t.TempDir(), "private.h")
	if err := os.WriteFile(file, []byte("#error the_secret\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	leaks := func(text string) bool {
		clang := exec.Command(compiler.Clang, "-x", "cl", "-cl-no-stdinc", "-trigraphs", "-target", "x86_64-linux-gnu", "-c", "-o", "-", "-")
		clang.Stdin = strings.NewReader(text)
		output, _ := clang.CombinedOutput()
		return strings.Contains(string(output), "the_secret")
	}
	for _, source := range []string{
		`#include FILE`, "#inc\\\nlude FILE", "#inc\\ \nlude FILE", "#inc??/\nlude FILE", `??=include FILE`, `%:include FILE`,
		"# /* a\nb */ include FILE", "int a;\r#include FILE", `#import FILE`, "#define F FILE\n#include F",
		"#if 0\n#include <a/*b>\n#endif\n#include FILE\n// */", "#error \"\n/**/#/**/include FILE",
		`__asm__(".incbin " STRING);`, "#define GLUE(a, b) a##b\nGLUE(__a, sm)(\".incbin \" STRING);",
	} {
		source = strings.NewReplacer("FILE", `"`+file+`"`, "STRING", `"\"`+file+`\""`).Replace(source)
		p, err := prepareForeign(source, "")
		if err == nil && leaks(p.text) {
			t.Errorf("sealed, %q still reads the file", source)
		} else if !strings.Contains(source, "a/*b") && !leaks(source) {
			t.Errorf("%q proves nothing, since it does not read the file", source)
		}
	}
	if _, err := prepareForeign("X", "-DX=__asm__"); err == nil {
		t.Error("a macro of the options is let through")
	}
}

func TestSealKeepsPlainSourcesAndTheirLines(t *testing.T) {
	p, err := prepareForeign("// no asm, no #include\n#pragma OPENCL FP_CONTRACT OFF\n#define A 1 /* a\nb */ + \\\n 2\n#pragma unroll\nchar *six = \"/*\";", "")
	_, text, _ := strings.Cut(p.text, "\"k.cl\"\n")
	if want := " \n#pragma OPENCL FP_CONTRACT OFF\n#define A 1   +  2\n\n\n#pragma unroll\nchar *six = \"/*\";\n"; err != nil || text != want {
		t.Errorf("got %q, %v", text, err)
	}
}

func FuzzPrepare(f *testing.F) {
	f.Add("#define A /* */ \\\n 'x' // y\n#pragma unroll", "-DA=1 -I x")
	f.Fuzz(func(t *testing.T, source, options string) {
		p, err := prepareForeign(source, options)
		if err != nil {
			return
		}
		for line := range strings.Lines(p.text) {
			if fields := strings.Fields(strings.Replace(line, "#", " # ", 1)); len(fields) > 1 && fields[0] == "#" && fields[1] == "include" {
				t.Errorf("%q is let through", line)
			}
		}
		if strings.Contains(p.options, "/") {
			t.Errorf("the options %q name a path", p.options)
		}
	})
}

func TestPiecesCoverTheGridOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := grid{dims: 3}
		for axis := range 3 {
			g.offset[axis], g.global[axis], g.local[axis] = rapid.UintptrRange(0, 5).Draw(t, "offset"),
				rapid.UintptrRange(1, 9).Draw(t, "global"), rapid.UintptrRange(1, 4).Draw(t, "local")
		}
		seen := map[[3]uintptr]bool{}
		for _, p := range g.pieces() {
			for i := range p.global[0] * p.global[1] * p.global[2] {
				id := [3]uintptr{i % p.global[0], i / p.global[0] % p.global[1], i / p.global[0] / p.global[1]}
				for axis := range id {
					localID := id[axis] % p.local[axis]
					if id[axis] += p.offset[axis] - g.offset[axis]; id[axis] >= g.global[axis] || id[axis]%g.local[axis] != localID {
						t.Fatalf("%+v misplaces a work-item", p)
					}
				}
				if seen[id] || p.partial() {
					t.Fatalf("%+v is partial or overlaps", p)
				}
				seen[id] = true
			}
		}
		if len(seen) != int(g.global[0]*g.global[1]*g.global[2]) {
			t.Fatalf("%d work-items are covered", len(seen))
		}
	})
}
