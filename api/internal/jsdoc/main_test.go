package main

import (
	"strings"
	"testing"
)

func TestTypesFollowTheirJSON(t *testing.T) {
	text, err := generate("../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"export const ProtocolVersion = 1;",
		"@typedef {string} Hex\n",
		`@typedef {"error" | "warning" | "note"} Severity`,
		"@property {Step} [step] Step is answered",
		"@property {string} vgprs",
		"@property {number[][]} [changed]",
		"@property {Record<string, string>} help",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s", want)
		}
	}
}
