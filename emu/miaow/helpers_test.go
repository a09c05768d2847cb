package miaow_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
	"github.com/gpuweb/gpuweb/emu/launch"
	"github.com/gpuweb/gpuweb/emu/miaow"
)

const configFile, codeFile, dataFile = "unit_test_config.txt", "unit_test_instr.mem", "unit_test_data.mem"

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func memoryFile(data []byte) []byte {
	text := []byte("@0\n")
	for _, b := range data {
		text = fmt.Appendf(text, "%02X\n", b)
	}
	return text
}

// folder makes a test whose memory holds the bytes 0 to 255.
func folder(t testing.TB, config, source string) launch.Files {
	t.Helper()
	assembled := must(asm.Assemble("test.s", []byte(source+"\ns_endpgm\n"), asm.Options{}))(t)
	data := make([]byte, 256)
	for i := range data {
		data[i] = byte(i)
	}
	return launch.Files{configFile: []byte(config), codeFile: memoryFile(must(object.Parse(assembled.ELF))(t).Code), dataFile: memoryFile(data)}
}

// waveLine gives each lane its number in the group in v0, and puts the group's id in s0.
func waveLine(group, index, inGroup, lanes int) string {
	line := fmt.Sprintf("%d;%d;%d;%d;4;8;1024;", group, index, inGroup, lanes)
	for lane := range lanes {
		line += fmt.Sprintf("V%d:0=%d;", lane, 64*index+lane)
	}
	return line + fmt.Sprintf("S:0=%d;0\n", group)
}

func oneWave(lanes int) string { return fmt.Sprintf("1;%d;\n", lanes) + waveLine(0, 0, 1, lanes) }

// run returns the files of a test named t.
func run(t testing.TB, files launch.Files, compat miaow.Compat) map[string][]byte {
	t.Helper()
	return must(must(miaow.Read(files))(t).Run(t.Context(), compat))(t).Files("t")
}

func contains(t testing.TB, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("no %q in:\n%.4000s", phrase, text)
		}
	}
}
