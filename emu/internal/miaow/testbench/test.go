// Package testbench reads, runs and writes the unit tests of MIAOW, an open-source GPU whose RTL is
// checked against an emulator's traces. Package miaow is its public face.
package testbench

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/text/input"
)

// The three files of a test.
const (
	ConfigFile = "unit_test_config.txt"
	CodeFile   = "unit_test_instr.mem"
	DataFile   = "unit_test_data.mem"
)

// What the testbench reads of a test. Only a test's first launch has a number here.
const (
	kernelFolder = "kernel_0"
	kernelConfig = "config_0.txt"
	kernelCode   = "instr_0.mem"
	kernelData   = "data_0.mem"
)

// Test is one launch: every wavefront's first state, the code and global memory.
type Test struct {
	// Inputs names the files that it was read from: the configuration, the code and the data.
	Inputs [3]string

	config
	code, data []byte
}

// Read finds a test's files in a folder: the three inputs, or else what was made of them for the testbench.
func Read(files fs.FS) (*Test, error) {
	t := &Test{Inputs: findInputs(files)}
	var texts [3]string
	for i, name := range t.Inputs {
		var err error
		if texts[i], err = ReadText(files, name); err != nil {
			return nil, err
		}
	}
	var err error
	if t.config, err = parseConfig(t.Inputs[0], texts[0]); err != nil {
		return nil, err
	}
	if t.code, err = parseMemory(t.Inputs[1], texts[1]); err != nil {
		return nil, err
	}
	if len(t.code) == 0 {
		return nil, &Error{t.Inputs[1], 1, "there is no code; give one byte a line, in hex"}
	}
	if t.data, err = parseMemory(t.Inputs[2], texts[2]); err != nil {
		return nil, err
	}
	return t, nil
}

func findInputs(files fs.FS) [3]string {
	choices := [][3]string{
		{ConfigFile, CodeFile, DataFile},
		{kernelFolder + "/" + kernelConfig, kernelFolder + "/" + kernelCode, kernelFolder + "/" + kernelData},
		{kernelConfig, kernelCode, kernelData},
	}
	for _, names := range choices {
		if slices.ContainsFunc(names[:], func(name string) bool { _, err := fs.Stat(files, name); return err == nil }) {
			return names
		}
	}
	return choices[0]
}

// ReadText reads one of a test's files, or a trace.
func ReadText(files fs.FS, name string) (string, error) {
	data, err := input.Read(files, name, input.MaxBinary)
	if err != nil {
		return "", err
	}
	if data, err = input.Text(data); err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return string(data), nil
}

// InputFiles returns the test as the three files that Read takes.
func (t *Test) InputFiles() map[string][]byte {
	return map[string][]byte{
		ConfigFile: t.format(true),
		CodeFile:   formatMemory("@0", t.code, upperHex),
		DataFile:   formatMemory("@0", t.data, upperHex),
	}
}

// Registers counts those that the test declares or sets, whichever is more.
func (t *Test) Registers() (sgprs, vgprs int) {
	reach := func(count int, list []assignment) int {
		for _, a := range list {
			count = max(count, int(a.register)+1)
		}
		return count
	}
	for _, w := range t.waves {
		sgprs, vgprs = reach(max(sgprs, w.sgprs), w.scalars), max(vgprs, w.vgprs)
		for _, list := range w.lanes {
			vgprs = reach(vgprs, list)
		}
	}
	return min(sgprs, isa.SGPRCount), vgprs
}

// groups lists the wavefronts of each work-group, both by rising id.
func (c *config) groups() (groups [][]*wavefront) {
	sorted := slices.SortedFunc(slices.Values(c.waves), func(a, b *wavefront) int {
		return cmp.Or(cmp.Compare(a.group, b.group), cmp.Compare(a.index, b.index))
	})
	for i, w := range sorted {
		if i == 0 || w.group != sorted[i-1].group {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], w)
	}
	return groups
}

// Error is a mistake in a file.
type Error struct {
	File    string
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message) }
