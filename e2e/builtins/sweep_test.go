// Package builtins_test sweeps OpenCL C's operators and built-ins over the edges of their types, through the built command.
package builtins_test

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/e2e/internal/product"
	"github.com/gpuweb/gpuweb/emu/clc"
)

var (
	full   = flag.Bool("full", false, "try more operands, and every expression in every vector size at each level")
	levels = flag.String("levels", "-O0,-O2", "the build options to try, with commas between the sets")
	sizes  = flag.String("sizes", "1,2,3,4,8,16", "the vector sizes to try")
)

// check is an expression, and what it should give for each row of its operands.
type check struct {
	// expression uses the operands a, b and c. In it, # stands for the size of the vectors.
	expression string
	result     scalar
	operands   *table
	want       func(row []uint64, vector bool) answer
	// Some expressions have no form for vectors, or none for scalars.
	scalarOnly, vectorOnly bool
}

// table holds operands: every combination of the values of its columns.
type table struct {
	types []scalar
	rows  [][]uint64
}

type column struct {
	scalar
	values []uint64
}

func newTable(columns ...column) *table {
	t := &table{rows: [][]uint64{nil}}
	for _, c := range columns {
		var rows [][]uint64
		for _, row := range t.rows {
			for _, value := range c.values {
				rows = append(rows, append(slices.Clip(row), value))
			}
		}
		t.types, t.rows = append(t.types, c.scalar), rows
	}
	return t
}

// answer describes the results that OpenCL allows.
type answer struct {
	bits uint64
	// ulps is how many floats a result may lie from bits.
	ulps uint64
	// eitherZero lets a zero have either sign.
	eitherZero bool
	undefined  bool
}

var undefined = answer{undefined: true}

func (a answer) allows(t scalar, got uint64) bool {
	if a.undefined || got == a.bits {
		return true
	}
	if !t.isFloat() {
		return false
	}
	gotSize, wantSize := got&^t.signBit(), a.bits&^t.signBit()
	switch {
	case gotSize > t.infinity() || wantSize > t.infinity():
		return gotSize > t.infinity() && wantSize > t.infinity()
	case gotSize == 0 && (t == floatType && t.isDenormal(a.bits) || wantSize == 0 && a.eitherZero):
		return true
	}
	return (got^a.bits)&t.signBit() == 0 && max(gotSize, wantSize)-min(gotSize, wantSize) <= a.ulps
}

// trial is a check in one vector size.
type trial struct {
	*check
	lanes int
}

// isDue says whether to make the trial of the check at an index. Without -full, each is made on optimised scalars, and
// a share of them at -O0 or on small vectors.
func (tr trial) isDue(index int, level string) bool {
	switch {
	case tr.lanes == 1 && tr.vectorOnly, tr.lanes > 1 && tr.scalarOnly, !slices.Contains(strings.Split(*sizes, ","), fmt.Sprint(tr.lanes)):
		return false
	case *full:
		return true
	case level == "-O0":
		return tr.lanes == 1 && index%3 == 0
	}
	return tr.lanes == 1 || tr.lanes <= 4 && index%11 == tr.lanes
}

// sweep tries the checks, so many in a program.
func sweep(t *testing.T, checks []check, perProgram int) {
	t.Helper()
	if _, err := clc.Find(); err != nil {
		t.Skip(err)
	}
	for level := range strings.SplitSeq(*levels, ",") {
		var trials []trial
		for i := range checks {
			for _, lanes := range []int{1, 2, 3, 4, 8, 16} {
				if tr := (trial{&checks[i], lanes}); tr.isDue(i, level) {
					trials = append(trials, tr)
				}
			}
		}
		t.Logf("%s: %d expressions", level, len(trials))
		for part := range slices.Chunk(trials, perProgram) {
			t.Run(level, func(t *testing.T) {
				t.Parallel()
				try(t, level, part)
			})
		}
	}
}

// layout places a vector for each work-item in a buffer. Rows go round again to fill the last vector.
type layout struct {
	scalar
	lanes, items int
	offset       int
}

func (l layout) typeName() string {
	if l.lanes == 1 {
		return l.name
	}
	return fmt.Sprint(l.name, l.lanes)
}

// place returns the offset of a row's element. A vector of three takes the room of four.
func (l layout) place(row int) int {
	room := l.lanes + l.lanes/3*(l.lanes%2)
	return l.offset + (row/l.lanes*room+row%l.lanes)*l.bits/8
}

// end returns where the next layout may start, aligned for any type.
func (l layout) end() int { return (l.place(l.items*l.lanes) + 127) &^ 127 }

// element is the work-item's vector in a buffer. It is volatile so that no expression shares work with another.
func (l layout) element(buffer string) string {
	return fmt.Sprintf("((volatile global %s *)(%s + %d))[id]", l.typeName(), buffer, l.offset)
}

// inputs is the buffer of operands, which holds each table once for each vector size.
type inputs struct {
	data   []byte
	placed map[placement][]layout
}

type placement struct {
	*table
	lanes int
}

func (in *inputs) add(operands *table, lanes int) []layout {
	key := placement{operands, lanes}
	if in.placed[key] != nil {
		return in.placed[key]
	}
	for i, t := range operands.types {
		l := layout{t, lanes, (len(operands.rows) + lanes - 1) / lanes, len(in.data)}
		in.data = append(in.data, make([]byte, l.end()-l.offset)...)
		for row := range l.items * lanes {
			copy(in.data[l.place(row):], binary.LittleEndian.AppendUint64(nil, operands.rows[row%len(operands.rows)][i])[:t.bits/8])
		}
		in.placed[key] = append(in.placed[key], l)
	}
	return in.placed[key]
}

func (tr trial) text() string {
	size := ""
	if tr.lanes > 1 {
		size = fmt.Sprint(tr.lanes)
	}
	return strings.ReplaceAll(tr.expression, "#", size)
}

const header = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n#pragma OPENCL FP_CONTRACT OFF\n"

// try runs one program. Each trial is a function, since clang takes far longer over one huge kernel.
func try(t *testing.T, level string, trials []trial) {
	in := inputs{placed: map[placement][]layout{}}
	var functions, calls strings.Builder
	var results []layout
	outputBytes, items := 0, 0
	for i, tr := range trials {
		operands := in.add(tr.operands, tr.lanes)
		result := layout{tr.result, tr.lanes, operands[0].items, outputBytes}
		results, outputBytes, items = append(results, result), result.end(), max(items, result.items)
		fmt.Fprintf(&functions, "__attribute__((noinline)) void f%d(global char *in, global char *out, uint id) {\n", i)
		for n, operand := range operands {
			fmt.Fprintf(&functions, "  %s %c = %s;\n", operand.typeName(), 'a'+n, operand.element("in"))
		}
		fmt.Fprintf(&functions, "  %s = %s;\n}\n", result.element("out"), tr.text())
		fmt.Fprintf(&calls, "  if (id < %d) f%d(in, out, id);\n", result.items, i)
	}
	source := fmt.Sprintf("%s%skernel void k(global char *in, global char *out) {\n  uint id = get_global_id(0);\n%s}\n", header, &functions, &calls)
	output := run(t, source, in.data, fmt.Sprintf("options = '%s -w'\nglobal = [%d]\nlocal = [64]\n"+
		"arg = [{type = 'u8', file = 'in.bin'}, {name = 'out', type = 'u8', count = %d}]", level, (items+63)&^63, outputBytes))
	for i, tr := range trials {
		tr.judge(t, results[i], output)
	}
}

func (tr trial) judge(t *testing.T, result layout, output []byte) {
	t.Helper()
	var wrong []string
	defined := 0
	for i, row := range tr.operands.rows {
		var word [8]byte
		copy(word[:tr.result.bits/8], output[result.place(i):])
		got, want := binary.LittleEndian.Uint64(word[:]), tr.want(row, tr.lanes > 1)
		if !want.undefined {
			defined++
		}
		if !want.allows(tr.result, got) {
			var operands []string
			for n, value := range row {
				operands = append(operands, tr.operands.types[n].show(value))
			}
			wrong = append(wrong, fmt.Sprintf("%s gives %s, not %s", strings.Join(operands, ", "), tr.result.show(got), tr.result.show(want.bits)))
		}
	}
	if wrong != nil || defined == 0 {
		t.Errorf("%s on %s x %d is wrong in %d of %d rows:\n%s", tr.text(), tr.operands.types[0].name, tr.lanes, len(wrong), defined,
			strings.Join(wrong[:min(len(wrong), 4)], "\n"))
	}
}

func (t scalar) show(bits uint64) string {
	if t.isFloat() {
		return fmt.Sprint(t.float(bits))
	}
	return t.integer(bits).String()
}

// run launches a source with in.bin beside it, and returns the buffer named out.
func run(t *testing.T, source string, input []byte, launch string) []byte {
	t.Helper()
	dir := t.TempDir()
	for name, data := range map[string][]byte{"k.cl": []byte(source), "in.bin": input, "k.toml": []byte("program = 'k.cl'\n" + launch)} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	saved := filepath.Join(dir, "saved")
	if _, err := product.Run(filepath.Join(dir, "k.toml"), "--save", saved); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(filepath.Join(saved, "out.npy"))
	if err != nil {
		t.Fatal(err)
	}
	_, data, _ := bytes.Cut(file[10:], []byte("\n")) // the header ends with the first newline after its length
	return data
}
