//go:build ignore

// This program writes the assembly of each OpenCL C example to listings/ beside its source.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"github.com/gpuweb/gpuweb/emu/blit/kernels"
	"github.com/gpuweb/gpuweb/emu/clc"
	"github.com/gpuweb/gpuweb/static/examples"
)

func main() {
	compiler, err := clc.Find()
	if err != nil {
		log.Fatal(err)
	}
	// The distribution and patch level would make the files differ from one machine to the next.
	producer := regexp.MustCompile(`"[^"\n]*(clang version \d+)[^"\n]*"`)
	for _, example := range examples.All() {
		if filepath.Ext(example.SourceFile) != ".cl" {
			continue
		}
		text, err := compiler.Assembly(context.Background(), clc.Source{Name: example.SourceFile, Text: example.Source})
		if err != nil {
			log.Fatal(err)
		}
		listing := fmt.Appendf(nil, "; Code generated from %s by \"go generate ./static/examples\". DO NOT EDIT.\n%s",
			example.SourceFile, producer.ReplaceAll(text, []byte(`"$1"`)))
		folder := "."
		if example.Files == kernels.Files {
			folder = "../../emu/blit/kernels"
		}
		if err := os.WriteFile(filepath.Join(folder, "listings", example.SourceFile+".s"), listing, 0o666); err != nil {
			log.Fatal(err)
		}
	}
}
