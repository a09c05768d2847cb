//go:build ignore

// This program compiles the blit kernels to the assembly in kernels/.
package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gpuweb/gpuweb/emu/clc"
)

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	compiler, err := clc.Find()
	if err != nil {
		return err
	}
	sources, err := filepath.Glob("../../static/examples/blits/*.cl")
	if err != nil {
		return err
	}
	// Debug information, comments and the compiler's version. The examples' listings keep those.
	unwanted := regexp.MustCompile(`(?ms)^\t\.section\t\.debug_.*?\n(\t\.(?:ident|type|section\t[^.]))|^(?:\t\.(?:loc|file|ident|cfi_)|\.Ltmp|[ \t]*;)[^\n]*\n`)
	for _, path := range sources {
		source, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		name := filepath.Base(path)
		text, err := compiler.Assembly(context.Background(), clc.Source{Name: name, Text: string(source)})
		if err != nil {
			return err
		}
		listing := fmt.Appendf(nil, "; Code generated from %s by \"go generate ./emu/blit\". DO NOT EDIT.\n; Its SHA-256 is %x.\n%s",
			name, sha256.Sum256(source), unwanted.ReplaceAll(unwanted.ReplaceAll(text, []byte("$1")), nil))
		if err := os.WriteFile(filepath.Join("kernels", strings.TrimSuffix(name, ".cl")+".s"), listing, 0o666); err != nil {
			return err
		}
	}
	return nil
}
