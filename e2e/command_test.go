// Package e2e tests the built command from outside, as its users and their scripts see it.
package e2e

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/e2e/internal/product"
	"github.com/gpuweb/gpuweb/emu/clc"
)

// writeFiles makes a folder, with a space in its name, that holds the files.
func writeFiles(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "my kernels")
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// readNPY returns the elements of a saved buffer.
func readNPY[T any](t *testing.T, path ...string) []T {
	t.Helper()
	_, data, _ := bytes.Cut([]byte(readFile(t, path...)), []byte("\n"))
	elements := make([]T, len(data)/binary.Size(*new(T)))
	if _, err := binary.Decode(data, binary.LittleEndian, elements); err != nil {
		t.Fatal(err)
	}
	return elements
}

func command(folder, args string) *exec.Cmd {
	c := product.Command(strings.Fields(args)...)
	c.Dir = folder
	return c
}

// shell runs a script in which $0 is gpuweb.
func shell(folder, script string) *exec.Cmd {
	c := command(folder, "")
	c.Path, c.Args = "/bin/sh", []string{"sh", "-c", script, c.Path}
	return c
}

func withNoClang(t *testing.T, c *exec.Cmd) *exec.Cmd {
	t.Helper()
	c.Env = []string{"PATH=" + t.TempDir(), "HOME=" + t.TempDir()}
	return c
}

// expect runs a command and checks its exit status and that it says each phrase: on standard
// output if it succeeds, and otherwise on standard error.
func expect(t *testing.T, c *exec.Cmd, status int, phrases ...string) product.Outcome {
	t.Helper()
	outcome, err := product.Finish(c)
	if err != nil {
		t.Fatal(err)
	}
	checkOutcome(t, outcome, status, phrases...)
	return outcome
}

func checkOutcome(t *testing.T, outcome product.Outcome, status int, phrases ...string) {
	t.Helper()
	// A Go program that panics exits with 2 as well.
	if outcome.Status != status || strings.Contains(outcome.Stderr, "goroutine ") {
		t.Fatalf("exit status %d, want %d\n%s%s", outcome.Status, status, outcome.Stdout, outcome.Stderr)
	}
	said := outcome.Stderr
	if status == 0 {
		said = outcome.Stdout
	}
	for _, phrase := range phrases {
		if !strings.Contains(said, phrase) {
			t.Errorf("no %q in:\n%s", phrase, said)
		}
	}
}

// decodeJSON fails unless text is exactly one object.
func decodeJSON(t *testing.T, text string) map[string]any {
	t.Helper()
	var object map[string]any
	if err := json.Unmarshal([]byte(text), &object); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return object
}

// checkFields compares some of an object's fields with those of another in JSON.
func checkFields(t *testing.T, got any, want string) {
	t.Helper()
	object, _ := got.(map[string]any)
	for key, value := range decodeJSON(t, want) {
		gotJSON, _ := json.Marshal(object[key])
		if wantJSON, _ := json.Marshal(value); !bytes.Equal(gotJSON, wantJSON) {
			t.Errorf("%s is %s, want %s", key, gotJSON, wantJSON)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	expect(t, command("", "--help"), 0, "run", "serve", "asm", "disasm", "Examples:")
	expect(t, command("", "run --help"), 0, "--max-instructions", "gpuweb run ")
	expect(t, command("", "--version"), 0, "gpuweb ")
	expect(t, command("", "examples"), 0, product.Kernels...)
}

func TestDoctor(t *testing.T) {
	expect(t, command("", "help doctor"), 0, "gpuweb doctor")
	report := expect(t, withNoClang(t, command("", "doctor")), 0, "fast engine", "browser engine", "radeon:", "apt-get install clang").Stdout
	if !strings.Contains(report, "missing  OpenCL C        would add") {
		t.Errorf("with no clang it says:\n%s", report)
	}
	if _, err := clc.Find(); err == nil {
		expect(t, command("", "doctor"), 0, "ok       OpenCL C")
	}
}

func TestBadUsage(t *testing.T) {
	for args, phrase := range map[string]string{
		"":                                     "--help",
		"rnu":                                  `"run"`,
		"run":                                  "<launch>",
		"run example:saxpi":                    "gpuweb examples",
		"run missing.toml":                     "cannot read missing.toml",
		"run .":                                "it is a folder",
		"run saxpy.cl":                         "needs a launch file",
		"run example:hash --fast":              "--fast",
		"run example:hash --engine fast":       "reference",
		"run example:hash --threads=-1":        "--threads",
		"run example:hash --schedule fair":     "lockstep",
		"run example:hash --schedule random:x": "random:SEED",
		"run example:hash --max-instructions many": "--max-instructions",
		"run example:hash --memory lots":           "--memory",
		"run example:saxpy --memory 20MiB":         "limit of device memory",
		"run example:hash --trace no/such/t.jsonl": "cannot write no/such/t.jsonl",
	} {
		t.Run(args, func(t *testing.T) {
			if outcome := expect(t, command(t.TempDir(), args), 2, phrase); outcome.Stdout != "" {
				t.Errorf("standard output has %q", outcome.Stdout)
			}
		})
	}
}
