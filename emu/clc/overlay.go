package clc

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// runInOverlay compiles a source that may see no file but its headers, clang's own and libclc.
func (b *build) runInOverlay(ctx context.Context, input string, outputFlags []string) ([]byte, string, error) {
	temp, err := os.MkdirTemp("", "gpuweb-clc-")
	if err != nil {
		return nil, "", err
	}
	defer func() { _ = os.RemoveAll(temp) }()
	dir, overlay, err := b.writeOverlay(ctx, temp)
	if err != nil {
		return nil, "", err
	}
	run := func(flags ...string) ([]byte, string, error) {
		return b.clang(ctx, dir, input, slices.Concat([]string{"-ivfsoverlay", overlay}, flags)...)
	}
	if b.isConfined() || b.Dir != "" {
		return run(outputFlags...)
	}
	// The assembler reads files past the overlay, so inline assembly is looked at before it is let through.
	output, log, err := run(slices.Concat(outputFlags, []string{"-fno-gnu-inline-asm"})...)
	if failure := (*Error)(nil); !errors.As(err, &failure) || !strings.Contains(failure.Log, "inline assembly is disabled") {
		return output, log, err
	}
	ir, _, err := run("-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes")
	if err != nil {
		return nil, "", err
	}
	if directiveInAssembly.Match(ir) {
		return nil, "", newError("", Diagnostic{
			File: b.Name, Severity: "error",
			Message: "inline assembly may hold directives, operand modifiers or any dot outside a number only in a source that is compiled from a file",
		})
	}
	return run(outputFlags...)
}

// In LLVM's text a string holds no bare quote. An operand's modifier could print a symbol that spells a directive.
var directiveInAssembly = regexp.MustCompile(`\basm(?: [a-z]+)* "[^"]*(?:\.[^0-9]|\$\{)`)

// writeOverlay writes the headers under temp, and a description of the only files that clang will find.
func (b *build) writeOverlay(ctx context.Context, temp string) (dir, overlay string, err error) {
	if temp, err = filepath.EvalSymlinks(temp); err != nil {
		return "", "", err
	}
	dir, overlay = filepath.Join(temp, "source"), filepath.Join(temp, "overlay.json")
	if err := os.Mkdir(dir, 0o700); err != nil {
		return "", "", err
	}
	headers, err := b.ownHeaders(ctx)
	if err != nil {
		return "", "", err
	}
	roots, err := b.mapHeaders(dir, temp)
	if err != nil {
		return "", "", err
	}
	description, err := json.Marshal(map[string]any{
		"version": 0, "fallthrough": false, "use-external-names": false,
		"roots": append([]overlayEntry{{"file", b.Libclc, b.Libclc}, {"directory-remap", headers, headers}}, roots...),
	})
	if err != nil {
		return "", "", err
	}
	return dir, overlay, os.WriteFile(overlay, description, 0o600)
}

// ownHeaders returns the folder of the headers that come with clang.
func (c *Compiler) ownHeaders(ctx context.Context) (string, error) {
	if c.isConfined() {
		return c.toolchain.headers, nil
	}
	printed, err := exec.CommandContext(ctx, c.Clang, "-print-resource-dir").Output()
	if err != nil {
		return "", fmt.Errorf("running %s: %w", c.Clang, errors.Join(context.Cause(ctx), err))
	}
	return filepath.Join(strings.TrimSpace(string(printed)), "include"), nil
}

// overlayEntry lets clang find a file or folder under another path.
type overlayEntry struct {
	Kind string `json:"type"`
	Path string `json:"name"`
	Real string `json:"external-contents"`
}

// mapHeaders writes the headers into a folder, under numbers. Their paths may lead anywhere from dir, since only the overlay has them.
func (b *build) mapHeaders(dir, folder string) (entries []overlayEntry, err error) {
	headers := map[string]string{".empty": ""} // An overlay has no folder without a file.
	maps.Copy(headers, b.Headers)
	for i, name := range slices.Sorted(maps.Keys(headers)) {
		file := filepath.Join(folder, fmt.Sprint("header", i))
		if err := os.WriteFile(file, []byte(headers[name]), 0o600); err != nil {
			return nil, err
		}
		if !filepath.IsAbs(name) {
			name = filepath.Join(dir, name)
		}
		entries = append(entries, overlayEntry{"file", name, file})
	}
	return entries, nil
}

// writeHeaders makes a folder of the headers that lie beside or below the source, for the assembler, which knows no overlay.
func (b *build) writeHeaders(dir string) error {
	if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	for name, text := range b.Headers {
		if path := filepath.Join(dir, name); filepath.IsLocal(name) {
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
				return fmt.Errorf("header %q: %w", name, err)
			}
		}
	}
	return nil
}

func (b *build) checkHeaders() error {
	size := 0
	for name, text := range b.Headers {
		size += len(name) + len(text)
	}
	if len(b.Headers) > maxHeaders || size > maxHeaderBytes {
		return fmt.Errorf("the headers of %s are above the limit of %d files and %d MiB", b.Name, maxHeaders, maxHeaderBytes>>20)
	}
	return nil
}
