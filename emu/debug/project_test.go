package debug

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/clc"
)

func TestCompiledStandsInOnlyForItsOwnSources(t *testing.T) {
	assembled, err := asm.Assemble("k.s", []byte("s_endpgm"), asm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	withClang := newUser(t, Options{Compile: func(context.Context, clc.Source) (*clc.Result, error) {
		return &clc.Result{Object: assembled.ELF}, nil
	}})
	const text = "program = 'k.cl'\nglobal = 1\nlocal = 1\n"
	load := api.Load{LaunchText: text, Files: []api.File{{Name: "k.cl", Text: "a"}, {Name: "k.h", Text: "b"}}}
	load.Compiled = withClang.do(`"load": %s`, asJSON(load)).Program.Compiled

	without := newUser(t, Options{Compile: noClang})
	without.do(`"load": %s`, asJSON(load))
	load.LaunchText = text + "options = '-O0'"
	without.refused("clang", `"load": %s`, asJSON(load))
	load.LaunchText, load.Files[1].Text = text, "c"
	without.refused("clang", `"load": %s`, asJSON(load))
}

func TestAnOldStateKeepsItsNarrowPNGAsAProject(t *testing.T) {
	text, err := os.ReadFile("testdata/version1-data.gpuweb")
	if err != nil {
		t.Fatal(err)
	}
	read, err := ReadSaved(string(text))
	if err != nil {
		t.Fatal(err)
	}
	u := newUser(t, Options{})
	u.do(`"open": %s`, asJSON(api.Saved{Text: string(text)}))
	equal(t, "the project's launch", u.do(`"project": {}`).Project.LaunchText, read.LaunchText)
	if !strings.Contains(read.LaunchText, `format = "unorm8"`) {
		t.Errorf("the launch is\n%s", read.LaunchText)
	}
}
