package promises

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var sample = map[string]string{
	"go.mod": "module example.com/m\ngo 1.26",
	"internal/in/in.go": `package in
		type Grid struct{ Dims int; Order Order; spare bool }
		type Order uint8
		func (Grid) Size() uint32 { return 0 }
		func (Order) String() string { return "" }`,
	"emu/emu.go": `package emu
		import "example.com/m/internal/in"
		type Grid = in.Grid
		type Engine interface{ Run() }
		type Step struct{ Count int 'json:"count"' }
		func (Step) Valid() bool { return true }
		const Version = 1
		func Load(name string) {}
		type Wall struct{ Door int }
		func Old() {}`,
	"unnamed/unnamed.go": `package unnamed
		func Free() {}`,
	"cmd/main.go": `package main
		type cli struct{ Run struct {
			File string 'arg:"" optional:""'
			MaxSize int
			Engine string 'enum:"auto,reference"'
		} 'cmd:""' }
		type router struct{}
		func (router) GET(string, any) {}
		func main() { router{}.GET("/socket", nil) }`,
}

func samplePromises(t *testing.T, changes ...string) []string {
	files, folder := fstest.MapFS{}, t.TempDir()
	for name, text := range sample {
		files[name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(strings.NewReplacer(changes...).Replace(text), "'", "`"))}
	}
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	loaded := must(load(folder, "./..."))(t)
	return slices.Concat(goAPI(loaded, []string{"emu.Grid"}, []string{"emu.Wall"}), commands(loaded), routes(loaded))
}

func TestEachKindOfBreakFailsAndAdditionsCanBeRecorded(t *testing.T) {
	record := filepath.Join(t.TempDir(), "record.txt")
	if err := check(record, samplePromises(t), nil, true); err != nil {
		t.Fatal(err)
	}
	breaks := []struct{ from, to, line string }{
		{"func Old() {}", "", "emu.Old func()"},
		{"name string)", "name string, size int)", "emu.Load func(string)"},
		{"Version = 1", "Version = 2", "emu.Version const untyped int = 1"},
		{"Dims int", "Dims uint", "emu.Grid.Dims field int"},
		{"Size() uint32", "Size() uint64", "emu.Grid.Size method func() uint32"},
		{"String()", "Name()", "(hidden).Order.String method"},
		{"{ Run() }", "{ Run(); Stop() }", "emu.Engine type interface{Run()}"},
		{"(Step) Valid", "(*Step) Valid", "emu.Step.Valid method"},
		{`json:"count"`, `json:"n"`, `emu.Step.Count field int json:"count"`},
		{"MaxSize int", "Limit int", "gpuweb run --max-size VALUE"},
		{"auto,reference", "auto", "gpuweb run --engine=reference"},
		{` optional:""`, "", "gpuweb run: argument 1 may be left out"},
		{"/socket", "/ws", "cmd: GET /socket"},
	}
	var changes []string
	for _, b := range breaks {
		changes = append(changes, b.from, b.to)
	}
	// Naming a package or a type that is still there announces nothing.
	changed := samplePromises(t, changes...)
	err := check(record, changed, []string{"emu", "emu.Grid"}, true)
	for _, b := range breaks {
		if err == nil || !strings.Contains(err.Error(), "\n- "+b.line) {
			t.Errorf("%q to %q gave %v", b.from, b.to, err)
		}
	}

	grown := samplePromises(t, "name string", "path string", "spare bool", "Extra bool", "Door", "Gate", "Free", "Freed")
	if err := check(record, grown, nil, false); err == nil || !strings.HasSuffix(err.Error(), "otherwise unexport it:\n+ emu.Grid.Extra field bool\n") {
		t.Errorf("an addition gave %v", err)
	}
	for _, add := range []bool{true, false} {
		if err := check(record, grown, nil, add); err != nil {
			t.Error(err)
		}
	}

	changelog := []string{
		"emu.Old", "emu.Load", "emu.Version", "emu.Grid.Dims", "emu.Grid.Size", "emu.Grid.Extra", "Order.String", "emu.Engine", "emu.Step.Valid",
		"emu.Step.Count", "run --max-size N", "--engine", "gpuweb run", "/socket",
	}
	for _, update := range []bool{true, false} {
		if err := check(record, changed, changelog, update); err != nil {
			t.Errorf("with each break announced: %v", err)
		}
	}
}
