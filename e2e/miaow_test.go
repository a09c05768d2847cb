package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// unitTest makes a folder with test_add in it, whose code is v_add_i32 v1, vcc, s1, v0 and s_endpgm.
func unitTest(t *testing.T, config string) string {
	t.Helper()
	return writeFiles(t, map[string]string{
		"test_add/unit_test_config.txt": config,
		"test_add/unit_test_instr.mem":  "@0\n01\n00\n02\n4A\n00\n00\n81\nBF\n",
		"test_add/unit_test_data.mem":   "@0\nFF\n",
	})
}

const twoLanes = "1;2;\n0;0;1;2;4;8;0;V0:0=10;V1:0=20;S:1=5;0\n"

func holds(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("no %q in:\n%s", phrase, text)
		}
	}
}

func absent(t *testing.T, path ...string) {
	t.Helper()
	if _, err := os.Stat(filepath.Join(path...)); err == nil {
		t.Errorf("%s exists", filepath.Join(path...))
	}
}

func TestMiaowRunAndCompare(t *testing.T) {
	folder := unitTest(t, twoLanes)
	expect(t, command(folder, "miaow run test_add/ --out new/out --report report.ini"), 0, "test_add: 2 instructions in 1 wavefront of 1 group")
	holds(t, readFile(t, folder, "new/out/test_add_trace"), "###0_0_0\n", "t1: V1<=(25) ")
	holds(t, readFile(t, folder, "new/out/kernel_0/config_0.txt"), ";V:0=10;V:0=20;")
	holds(t, readFile(t, folder, "report.ini"), "VectorALUInstructions = 1\n")

	expect(t, command(folder, "miaow compare test_add"), 2, "run the RTL first")
	expect(t, command(folder, "miaow compare test_add new/out/kernel_0/test_add_trace_0_0_0"), 0, "No difference in 2 instructions")
	const rtl = `mkdir test_add/kernel_0 && cd test_add/kernel_0 && touch mine_trace_0_5_0 &&
		sed s/25/26/ ../../new/out/kernel_0/test_add_trace_0_0_0 >tracemon_0_0_0.out && cd .. && "$0" miaow run . --out . --name mine`
	expect(t, shell(folder, rtl), 0)
	absent(t, folder, "test_add/kernel_0/mine_trace_0_5_0")
	holds(t, expect(t, command(folder, "miaow compare test_add"), 1).Stdout,
		"tracemon_0_0_0.out:2: the first difference is at step 0 of wavefront 0 in group 0, pc 0x0", "lane 1\n", "trace:  t1: V1<=(26)")
	difference := decodeJSON(t, expect(t, command(folder, "miaow compare test_add --json"), 1).Stdout)["difference"].(map[string]any)
	if difference["lane"] != 1.0 || difference["ours"] != "t1: V1<=(25)" {
		t.Error(difference)
	}
}

func TestMiaowFailuresWriteNothing(t *testing.T) {
	folder := unitTest(t, strings.Replace(twoLanes, "S:1=5;0", "S:1=5;400", 1))
	expect(t, command(folder, "miaow run test_add --out out --compat rtl"), 1, "pc 0x190, wavefront 0 of group 0")
	expect(t, command(folder, "miaow run test_add --out out --compat vhdl"), 2, "multi2sim")
	expect(t, command(folder, "miaow run test_add --out out --name ../x"), 2, "--name")
	expect(t, command(folder, "miaow run . --out out"), 2, "cannot read unit_test_config.txt")
	absent(t, folder, "out")
	expect(t, shell(folder, `mkdir out && touch out/kernel_0 && "$0" miaow run test_add --out out`), 2, "cannot write")
	absent(t, folder, "out/test_add_trace")
	expect(t, command(unitTest(t, "1;2;\n0;0;1;x"), "miaow run test_add --out out"), 2, "test_add/unit_test_config.txt:2: the number of lanes")
}

func TestMiaowExportRunsAgain(t *testing.T) {
	folder := kernel(t, "k.s", double, exactGrid)
	exported := expect(t, command(folder, "miaow export k.toml --out test_double"), 0, "y: ", "bytes at address")
	if holds(t, exported.Stderr, "warning: MIAOW's RTL reaches memory only by"); strings.Contains(exported.Stderr, "other values") {
		t.Error(exported.Stderr)
	}
	expect(t, withNoClang(t, command(folder, "miaow export example:saxpy --out large")), 2, "saxpy.toml:", "a test has at most 16 MiB")
	expect(t, command(folder, "miaow run test_double --out again"), 0)
	if readFile(t, folder, "again/test_double_trace") != readFile(t, folder, "test_double/test_double_trace") {
		t.Error("the exported inputs give another trace")
	}
}

func TestRunWritesAnNDRangeReport(t *testing.T) {
	folder := kernel(t, "k.s", "v_mov_b32 v1, 0\ns_endpgm", "global = [130]\nlocal = [128]")
	expect(t, command(folder, "run k.toml --report report.ini"), 0)
	holds(t, readFile(t, folder, "report.ini"), "WorkGroupCount = 2\n", "WaveFrontCount = 3\n", "WorkItemCount = 130\n",
		"Instructions = 6\nScalarALUInstructions = 3\n", "VectorALUInstructions = 3\n")
}

func TestMiaowCompareFailsWithoutEveryWavefrontsTrace(t *testing.T) {
	folder := kernel(t, "k.s", "v_mov_b32 v1, v0\ns_endpgm", "global = [192]\nlocal = [64]")
	expect(t, shell(folder, `"$0" miaow export k.toml --out t && cp t/kernel_0/t_trace_0_0_0 t/kernel_0/tracemon_0_0_0.out`), 0)
	for _, flags := range []string{"", "--json", "t/kernel_0/t_trace_0_1_0"} {
		expect(t, command(folder, "miaow compare t "+flags), 1, "no trace for 2 wavefronts", "--partial")
	}
	expect(t, command(folder, "miaow compare t --partial"), 0, "1 of 3 wavefronts")
	expect(t, command(folder, "miaow compare t t/t_trace"), 0, "3 of 3 wavefronts")
}

// The RTL ignores the offset of an LDS instruction, so there the read finds what was written at 0.
func TestMiaowCompareFollowsTheRulesOfTheTraces(t *testing.T) {
	const code = "00 00 34 D8 00 01 00 00 04 00 D8 D8 00 00 00 02 00 00 81 BF" // ds_write_b32 v0, v1; ds_read_b32 v2, v0 offset:4
	folder := writeFiles(t, map[string]string{
		"t/unit_test_config.txt": "1;2;\n0;0;1;1;4;8;64;V0:0=0,1=7;S:1=5;0\n", "t/unit_test_instr.mem": "@0\n" + code, "t/unit_test_data.mem": "@0\nFF\n",
	})
	expect(t, command(folder, "miaow run t --out out --compat rtl"), 0)
	expect(t, shell(folder, `sed 's|.*//|//|' out/kernel_0/t_trace_0_0_0 >rtl.out && cp out/kernel_0/t_trace_0_0_0 tracemon_0_0_0.out`), 0)
	for _, trace := range []string{"rtl.out", "tracemon_0_0_0.out"} {
		expect(t, command(folder, "miaow compare t "+trace), 0, "The mode is rtl")
		holds(t, expect(t, command(folder, "miaow compare t --compat multi2sim "+trace), 1).Stdout, "V2<=(0)(7)", "mode:   multi2sim")
	}
}
