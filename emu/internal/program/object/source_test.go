package object_test

import (
	"encoding/binary"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

func pcOfLine(t *testing.T, p *object.Program, line int) uint32 {
	t.Helper()
	i := slices.IndexFunc(p.Lines, func(l object.Line) bool { return l.Line == line })
	if i < 0 {
		t.Fatalf("line %d has no code", line)
	}
	return p.Lines[i].PC
}

func variablesOnLine(t *testing.T, p *object.Program, line int) map[string]object.Variable {
	t.Helper()
	pc := pcOfLine(t, p, line)
	variables := map[string]object.Variable{}
	for _, v := range p.FunctionAt(pc).VariablesAt(pc) {
		variables[v.Name] = v
	}
	return variables
}

func TestDebugInformation(t *testing.T) {
	for name, flags := range map[string]string{
		"unlinked": hsa + "-c", "linked": hsa, "DWARF 4": hsa + "-c -gdwarf-4", "sections": hsa + "-c -ffunction-sections",
		"compressed": hsa + "-c -gz", "mesa3d": "-target amdgcn-mesa-mesa3d -mcpu=tahiti -c",
	} {
		t.Run(name, func(t *testing.T) {
			p := parse(t, build(t, "testdata/sample.cl", flags+" -O0 -g"))
			pc := pcOfLine(t, p, 9)
			line, _ := p.LineAt(pc + 2)
			symbol, _ := p.SymbolAt(pc)
			f := p.FunctionAt(pc)
			equal(t, "place", []any{filepath.Base(line.File), line.Line, symbol.Name, f.Name, f.Line, f.Start, f.FrameSGPR},
				[]any{"sample.cl", 9, "shadow", "shadow", 5, symbol.PC, 33})

			inner, outer := variablesOnLine(t, p, 9), variablesOnLine(t, p, 11)
			equal(t, "the two y", []string{inner["y"].Type.Name, outer["y"].Type.Name}, []string{"short", "int"})
			shared := outer["shared"]
			equal(t, "shared", []any{shared.Parameter, shared.Location, shared.Type.AddressSpace, shared.Type.Size},
				[]any{true, object.InFrame, "local", uint32(4)})
			table := outer["table"]
			equal(t, "table[1]", []any{table.Location, binary.LittleEndian.Uint32(p.Image(0, 0)[table.Offset+4:])}, []any{object.InImage, uint32(20)})
		})
	}
}

func TestTypes(t *testing.T) {
	node := variablesOnLine(t, parse(t, build(t, "testdata/sample.cl", hsa+"-c -O0 -g")), 18)["node"].Type
	var fields []string
	for _, f := range node.Fields {
		fields = append(fields, fmt.Sprint(f.Offset, " ", f.Name, " ", f.Type.Name, " ", f.Type.Size, " ", f.Type.Count))
	}
	equal(t, "Node", []any{node.Name, node.Kind, node.Size}, []any{"Node", object.Struct, uint32(48)})
	equal(t, "fields", fields, []string{"0 key int 4 0", "16 at float3 16 3", "32 next struct Node* 4 0", "36 tag char[3][2] 6 3"})
	at, next := node.Fields[1].Type, node.Fields[2].Type
	equal(t, "kinds", []any{at.Kind, at.Elem.Kind, next.Kind, len(next.Elem.Fields)}, []any{object.Vector, object.Float, object.Pointer, 4})
}

func TestAbsoluteSourceName(t *testing.T) {
	path, err := filepath.Abs("testdata/sample.cl")
	if err != nil {
		t.Fatal(err)
	}
	p := parse(t, build(t, path, hsa+"-c -g -fdebug-compilation-dir=/elsewhere"))
	equal(t, "file", []string{p.Lines[0].File, p.Functions[0].File}, []string{path, path})
}

func TestLinesOfAssembly(t *testing.T) {
	const text = ".file 1 \"/src/a.cl\"\n.loc 1 7 3\ns_nop 0\n.loc 1 0 0\ns_nop 0\n.loc 1 9 1\ns_endpgm\n"
	equal(t, "with .loc", parse(t, buildText(t, "k.s", text, hsa+"-c")).Lines, []object.Line{
		{PC: 0, End: 4, File: "/src/a.cl", Line: 7, Column: 3, Statement: true}, {PC: 8, End: 12, File: "/src/a.cl", Line: 9, Column: 1, Statement: true},
	})
	line, _ := parse(t, buildText(t, "k.s", "s_nop 0\n\ns_endpgm\n", hsa+"-c -g")).LineAt(4)
	equal(t, "with -g", line.Line, 3)
}
