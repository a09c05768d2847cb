package main

import (
	"os"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/isa"
)

func TestThePageIsCurrentAndComplete(t *testing.T) {
	saved, err := os.ReadFile("../../../../docs/instructions.md")
	if err != nil {
		t.Fatal(err)
	}
	text := page()
	if strings.ReplaceAll(string(saved), "\r\n", "\n") != strings.ReplaceAll(text, "\r\n", "\n") {
		t.Error("docs/instructions.md is out of date; run go generate ./emu/internal/isa")
	}
	for _, op := range isa.Ops() {
		if !strings.Contains(text, "`"+op.Name+"`") || !strings.HasSuffix(op.Help, ".") {
			t.Errorf("%s is missing from the page, or has no sentence of help", op.Name)
		}
	}
}
