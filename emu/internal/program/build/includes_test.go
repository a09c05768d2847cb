package build

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/clc"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// Clang's preprocessor must make the same of the files as of their expansion, which it reads elsewhere.
func TestExpandedIncludesPreprocessAlike(t *testing.T) {
	compiler, err := clc.Find()
	if err != nil {
		t.Skip(err)
	}
	folder := t.TempDir()
	for name, text := range map[string]string{
		"src/k.cl": "\ufeff#include \"once.h\" // twice\r\n  # include\t\"once.h\" /* a\r\nb */\r\n/*\r\n#include \"once.h\"\r\n*/\r\n" +
			"#include <a.h>\r\n#ifdef OTHER\r\n#include \"absent.h\"\r\n#endif\r\n#include \"../twice.inc\"\r\n#include \"../twice.inc\"\r\nend __LINE__ \"/*\"\r\n",
		"src/once.h":     "#pragma once\nonce /* */ __LINE__",
		"my lib/a.h":     "#ifndef A\n#define A\n#include \"sub/b.h\"\na\n#endif\n",
		"my lib/sub/b.h": "#include \"c.h\"\n#include <a.h>\nb\n",
		"my lib/sub/c.h": "near_c",
		"src/c.h":        "far_c",
		"twice.inc":      "twice // it's\n",
	} {
		path := filepath.Join(folder, name)
		if os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, []byte(text), 0o666) != nil {
			t.Fatal("cannot write", path)
		}
	}
	preprocess := func(dir, input string, args ...string) []string {
		clang := exec.Command(compiler.Clang, append([]string{"-x", "cl", "-cl-no-stdinc", "-E", "-P"}, args...)...)
		clang.Dir, clang.Stdin = dir, strings.NewReader(input)
		output, err := clang.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return strings.Fields(string(output))
	}
	expanded, err := ExpandIncludes(launch.Dir(folder), "src/k.cl", `-I "../my lib"`)
	if err != nil {
		t.Fatal(err)
	}
	got, want := preprocess(t.TempDir(), expanded, "-"), preprocess(filepath.Join(folder, "src"), "", "-I../my lib", "k.cl")
	if !slices.Equal(got, want) || !slices.Contains(want, "near_c") {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestExpansionIsBounded(t *testing.T) {
	files := launch.Files{"a": []byte(strings.Repeat("#include \"b\"\n", 100)), "b": []byte(strings.Repeat(" ", 1<<18))}
	if _, err := ExpandIncludes(files, "a", ""); err == nil || !strings.Contains(err.Error(), "limit of 16 MiB") {
		t.Errorf("got %v", err)
	}
}

// A bridge expands what its client has expanded, and both must come to one digest.
func FuzzExpandIncludes(f *testing.F) {
	f.Add("#include \"a.h\"\n#pragma once\n'x' \"y\" // z", "/* */\n#include <a.h>")
	f.Fuzz(func(t *testing.T, source, header string) {
		if strings.Count(source+header, "include") > 12 {
			return
		}
		once, err := ExpandIncludes(launch.Files{"k.cl": []byte(source), "a.h": []byte(header)}, "k.cl", "")
		if err != nil || strings.Contains(source+header, "/*") || strings.Contains(source+header, `\`) || strings.Contains(once, "\ufeff") {
			return // One that is left open runs on past its file's end, and no compiler takes that.
		}
		if twice, err := ExpandIncludes(launch.Files{"k.cl": []byte(once)}, "k.cl", ""); err != nil || twice != once {
			t.Errorf("%q becomes %q, %v", once, twice, err)
		}
	})
}

func TestATestForAHeaderIsAnsweredHere(t *testing.T) {
	files := launch.Files{"k.cl": []byte(`#if __has_include("a.h") && !__has_include(<b.h>) // __has_include("a.h")`), "a.h": nil}
	const want = `#if 1 && !__has_include(<b.h>) // __has_include("a.h")`
	if got, err := ExpandIncludes(files, "k.cl", ""); err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}
}
