package opencl_test

import (
	"encoding/binary"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var (
	piglitAll     = flag.Bool("piglit", false, "run all of piglit's OpenCL programs, not a sample")
	piglitOptions = flag.String("piglit-options", "", "more build options for piglit's programs, such as -O0")
)

// piglitSkips gives the programs, or single tests of them, that cannot pass, and why.
var piglitSkips = map[string]string{
	"call-clobbers-amdgcn.cl/Conditional_call":                  calleeSaved,
	"call-clobbers-amdgcn.cl/Conditional_call_partial_dispatch": calleeSaved,
	"fdiv-modifiers-f32.cl/fdiv_4.0,_y":                         dividedByZero,
	"fdiv-modifiers-f64.cl/fdiv_4.0,_y":                         dividedByZero,

	"program-tester-check-local-size-test-should-skip.cl": "it is meant to be skipped: its work-group is too large",
}

// piglitOverruns lists the programs that read or write past their buffers. They get whole pages, as from a driver.
var piglitOverruns = []string{"bswap.cl", "clz-optimizations.cl", "constant-load.cl", "pyrit-wpa-psk.cl"}

const (
	calleeSaved   = "it expects a function to preserve v32, and LLVM's calling convention now starts such registers at v40"
	dividedByZero = "it expects 4 / 0 to be NaN, not infinity"
)

// erratum corrects the expected value for one case of a generated program, which tests the same cases at each vector size.
type erratum struct {
	arg, index, cases int
	value             string
}

// piglitErrata gives the C standard's values where piglit's are wrong. Its own runner compares too loosely to notice.
var piglitErrata = map[string][]erratum{
	"copysign": {{0, 5, 9, "4"}},                   // copysign(-4, NaN)
	"fmod":     {{0, 5, 6, "3"}},                   // fmod(3, infinity)
	"lgamma":   {{0, 3, 6, "inf"}},                 // lgamma(0)
	"lgamma_r": {{0, 3, 6, "inf"}, {1, 1, 6, "1"}}, // and the sign of gamma(1.5)
	"pow":      {{0, 5, 6, "0"}},                   // pow(2147483647, -infinity)
	"tgamma":   {{0, 3, 6, "inf"}},                 // tgamma(0)
}

func (a piglitArg) correct(program string) {
	function := strings.TrimSuffix(strings.TrimPrefix(program, "builtin-float-"), "-1.0.generated.cl")
	for _, e := range piglitErrata[function] {
		for i := range a.values {
			if a.index == e.arg && i*e.cases/len(a.values) == e.index {
				a.values[i] = e.value
			}
		}
	}
}

// piglitPrograms lists the execute and generated programs of the installed package.
func piglitPrograms(t *testing.T) []string {
	t.Helper()
	roots, _ := filepath.Glob("/usr/lib/*/piglit")
	if roots == nil {
		t.Skip("piglit is not installed")
	}
	var programs []string
	for _, dir := range []string{"tests/cl/program/execute", "generated_tests/cl"} {
		err := filepath.WalkDir(filepath.Join(roots[0], dir), func(path string, _ fs.DirEntry, err error) error {
			if ext := filepath.Ext(path); ext == ".cl" || ext == ".program_test" {
				programs = append(programs, path)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return programs
}

func TestPiglit(t *testing.T) {
	const sampleStep = 37
	for i, path := range piglitPrograms(t) {
		if name := filepath.Base(path); *piglitAll || i%sampleStep == 0 || strings.HasPrefix(name, "image") || name == "sampler.cl" {
			t.Run(name, func(t *testing.T) { runPiglitProgram(t, path) })
		}
	}
}

func skipIfListed(t *testing.T) {
	t.Helper()
	if reason, ok := piglitSkips[strings.TrimPrefix(t.Name(), "TestPiglit/")]; ok {
		t.Skip(reason)
	}
}

func runPiglitProgram(t *testing.T, path string) {
	skipIfListed(t)
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	config, tests, err := parsePiglit(string(text))
	switch {
	case err != nil:
		t.Fatal(err)
	case number(config.keys["clc_version_min"]) > 12:
		t.Skip("it needs OpenCL C 2.0")
	case len(tests) == 0:
		t.Skip("it has no test")
	}
	if source := config.keys["program_source_file"]; source != "" {
		if text, err = os.ReadFile(filepath.Join(filepath.Dir(path), source)); err != nil {
			t.Fatal(err)
		}
	}
	for _, test := range tests {
		t.Run(test.keys["name"], func(t *testing.T) {
			skipIfListed(t)
			f := newFolder(t)
			f.write("program.cl", string(text))
			result := f.run(test.launch(f))
			for _, arg := range test.args {
				if arg.output {
					arg.correct(filepath.Base(path))
					arg.check(t, result.bytes(fmt.Sprint("arg", arg.index)))
				}
			}
		})
	}
}

func (s piglitSection) options() string { return s.keys["build_options"] + " -w " + *piglitOptions }

// launch returns the launch file of a test, and writes its buffers.
func (s piglitSection) launch(f folder) string {
	dims := number(s.keys["dimensions"])
	sizes := func(key, absent string) string {
		words := strings.Fields(s.keys[key])
		if len(words) == 0 || words[0] == "NULL" {
			words = slices.Repeat([]string{absent}, dims)
		}
		return "[" + strings.Join(words[:dims], ", ") + "]"
	}
	text := fmt.Sprintf("program = 'program.cl'\nkernel = %q\noptions = %q\nglobal = %s\nlocal = %s\noffset = %s\n",
		s.keys["kernel_name"], s.options(),
		sizes("global_size", "1"), sizes("local_size", s.freeGroupSize(dims)), sizes("global_offset", "0"))
	args := map[int]piglitArg{}
	for _, arg := range s.args {
		if _, taken := args[arg.index]; !taken || !arg.output {
			args[arg.index] = arg
		}
	}
	for i := range len(args) {
		text += fmt.Sprintf("[[arg]]\nname = 'arg%d'\n%s\n", i, args[i].launchKeys(f, s))
	}
	return text
}

// freeGroupSize chooses a work-group where the test leaves that to the driver.
func (s piglitSection) freeGroupSize(dims int) string {
	if dims > 1 {
		return "1"
	}
	items := number(strings.Fields(s.keys["global_size"])[0])
	size := min(items, 256)
	for items%size != 0 {
		size--
	}
	return fmt.Sprint(size)
}

func (a piglitArg) launchKeys(f folder, test piglitSection) string {
	if a.form == "sampler" {
		return fmt.Sprintf("sampler = {normalized = %t, address = %q, filter = %q}", a.settings["normalized_coords"] == "1",
			strings.ToLower(a.settings["addressing_mode"]), strings.ToLower(a.settings["filter_mode"]))
	}
	if a.form == "value" {
		return fmt.Sprintf("bytes = '%x'", a.bytes())
	}
	if a.values == nil && !a.output {
		return a.nullKeys(f, test)
	}
	if a.output {
		a.values = nil
	}
	data := a.bytes()
	if slices.Contains(piglitOverruns, strings.Split(f.t.Name(), "/")[1]) {
		data = append(data, make([]byte, -len(data)&4095)...)
	}
	file := fmt.Sprintf("file = %q", f.write(fmt.Sprintf("arg%d.bin", a.index), string(data)))
	if a.form == "buffer" {
		return "type = 'u8'\n" + file
	}
	format := map[string]string{"FLOAT": "f32", "SIGNED_INT8": "i8", "UNSIGNED_INT8": "u8"}[a.settings["image_channel_data_type"]]
	return fmt.Sprintf("image = {size = [%s, %s], format = %q}\n%s", a.settings["image_width"], a.settings["image_height"], format, file)
}

// nullKeys passes a buffer without data: piglit means by it either a __local pointer or a null one.
func (a piglitArg) nullKeys(f folder, test piglitSection) string {
	k, err := f.compile("program.cl", test.options()).Kernel(test.keys["kernel_name"])
	if err != nil {
		f.t.Fatal(err)
	}
	if k.Args[a.index].AddressSpace == "local" {
		return fmt.Sprintf("local_bytes = %d", a.size())
	}
	return "null = true"
}

func (a piglitArg) check(t *testing.T, data []byte) {
	t.Helper()
	var wrong []string
	a.each(func(offset int, want uint64) {
		var wide [8]byte
		copy(wide[:], data[offset:][:a.elementSize()])
		if got := binary.LittleEndian.Uint64(wide[:]); !a.matches(got, want) {
			wrong = append(wrong, fmt.Sprintf("[%d] is %#x, not %#x", offset/a.elementSize(), got, want))
		}
	})
	if wrong != nil {
		t.Errorf("argument %d (%s) has %d wrong elements: %s", a.index, a.base, len(wrong), strings.Join(wrong[:min(len(wrong), 4)], "; "))
	}
}
