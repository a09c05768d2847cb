package e2e

import (
	"bufio"
	"image/color"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gpuweb/gpuweb/e2e/internal/product"
)

// double is bare code that doubles each element of y, in 11 instructions a wavefront.
const double = `s_load_dwordx2 s[8:9], s[0:1], 0
s_mov_b32 s10, 0
s_mov_b32 s11, 0xf000
v_mad_u32_u24 v0, s2, 64, v0
v_lshlrev_b32 v0, 2, v0
s_waitcnt lgkmcnt(0)
buffer_load_dword v2, v[0:1], s[8:11], 0 addr64
s_waitcnt vmcnt(0)
v_lshlrev_b32 v2, 1, v2
buffer_store_dword v2, v[0:1], s[8:11], 0 addr64
s_endpgm
`

// spin leaves the first wavefront of a group in a loop, and the others at a barrier.
const spin = `v_readfirstlane_b32 s5, v0
s_cmp_eq_u32 s5, 0
loop: s_cbranch_scc1 loop
s_barrier
s_endpgm
`

// launchOf launches a program on a buffer y of 100 counting numbers.
func launchOf(program, grid string) string {
	return "program = '" + program + "'\n" + grid + "\n[[arg]]\nname = 'y'\ntype = 'u32'\ncount = 100\nfill = 'iota'\n"
}

// kernel makes a folder with a program and its launch file, k.toml.
func kernel(t *testing.T, name, source, grid string) string {
	t.Helper()
	return writeFiles(t, map[string]string{name: source, "k.toml": launchOf(name, grid)})
}

const (
	exactGrid = "global = [100]\nlocal = [64]"
	spinGrid  = "global = [192]\nlocal = [192]"
)

func needClang(t *testing.T) {
	t.Helper()
	outcome, _ := product.Finish(command(kernel(t, "k.cl", "kernel void k(global uint *y) {}", exactGrid), "run k.toml"))
	if strings.Contains(outcome.Stderr, "needs clang") {
		t.Skip(outcome.Stderr)
	}
}

func checkDoubled(t *testing.T, path ...string) {
	t.Helper()
	y := readNPY[uint32](t, path...)
	if len(y) != 100 || y[1] != 2 || y[63] != 126 || y[99] != 198 {
		t.Errorf("y is %v", y)
	}
}

func TestSummaryAndSave(t *testing.T) {
	folder := kernel(t, "k.s", double, exactGrid)
	outcome := expect(t, withNoClang(t, command(folder, "run k.toml --save out/new")), 0,
		"ok; 22 instructions", "y  u32[100]  [0 2 4 6 8 ... 196 198]")
	if outcome.Stderr != "" {
		t.Errorf("standard error has %q", outcome.Stderr)
	}
	checkDoubled(t, folder, "out/new/y.npy")
	if left, _ := os.ReadDir(filepath.Join(folder, "out/new")); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestJSON(t *testing.T) {
	folder := kernel(t, "k.s", double, exactGrid)
	for flags, want := range map[string]string{
		"":                                `{"status": "ok", "instructions": 22, "findings": [], "fault": null, "approximate": []}`,
		"--engine reference --threads 3":  `{"engine": "reference", "threads": 3}`,
		"--threads 3 --schedule lockstep": `{"threads": 1}`,
		"--threads 3 --trace t.jsonl":     `{"threads": 1}`,
		"--max-instructions 22":           `{"status": "ok"}`,
	} {
		result := decodeJSON(t, expect(t, command(folder, "run k.toml --json "+flags), 0).Stdout)
		checkFields(t, result, want)
		if seconds, _ := result["seconds"].(float64); seconds <= 0 {
			t.Errorf("seconds is %v", result["seconds"])
		}
	}
}

func TestProgramsAndDataAreFoundBesideTheLaunchFile(t *testing.T) {
	first := kernel(t, "k.s", "s_endpgm", exactGrid)
	expect(t, command(first, "run k.toml --save ."), 0)
	folder := writeFiles(t, map[string]string{
		"code/K.S": "\ufeff.include \"body.inc\"\r\n", "code/body.inc": double, "data/y.npy": readFile(t, first, "y.npy"),
		"launches/k.toml": "\ufeffprogram = '../code/K.S'\r\n" + exactGrid + "\r\n[[arg]]\r\nname = 'y'\r\nfile = '../data/y.npy'\r\n",
	})
	expect(t, command(folder, "run launches/k.toml --save out"), 0)
	checkDoubled(t, folder, "out/y.npy")
}

func TestBinaries(t *testing.T) {
	for name, flags := range map[string]string{"k.o": "", "k.bin": " --raw"} {
		folder := writeFiles(t, map[string]string{"k.s": double, "k.toml": launchOf(name, exactGrid)})
		expect(t, command(folder, "asm k.s -o "+name+flags), 0)
		expect(t, command(folder, "run k.toml --save ."), 0)
		checkDoubled(t, folder, "y.npy")
	}
}

func TestAWildAddressSaysWhere(t *testing.T) {
	folder := kernel(t, "k.s", strings.Replace(double, "0 addr64\ns_endpgm", "0 addr64 offset:8\ns_endpgm", 1), exactGrid)
	for _, engine := range []string{"auto", "reference"} {
		outcome := expect(t, command(folder, "run k.toml --json --engine "+engine), 1,
			"past the end of y", "pc 0x30: buffer_store_dword", "k.s:10", "wavefront 1, lane 34", "work-item (98, 0, 0)")
		result := decodeJSON(t, outcome.Stdout)
		checkFields(t, result, `{"status": "fault", "findings": []}`)
		checkFields(t, result["fault"], `{"kind": "out-of-bounds", "pc": 48, "file": "k.s", "line": 10, "wavefront": 1, "lane": 34, "related": []}`)
	}
}

func TestFindingsFailTheRunButKeepItsResults(t *testing.T) {
	expect(t, command(kernel(t, "k.s", double, exactGrid), "run k.toml --check"), 0)

	folder := kernel(t, "k.s", strings.Replace(double, "s_waitcnt vmcnt(0)", "s_nop 0", 1), exactGrid)
	result := decodeJSON(t, expect(t, command(folder, "run k.toml --check --json --threads 2 --save ."), 1).Stdout)
	checkFields(t, result, `{"status": "findings", "threads": 1}`)
	findings, _ := result["findings"].([]any)
	if len(findings) != 1 {
		t.Fatalf("the findings are %v", findings)
	}
	checkFields(t, findings[0], `{"kind": "missing-wait", "pc": 44, "file": "k.s", "line": 9, "wavefront": 0}`)
	checkDoubled(t, folder, "y.npy")
}

func TestBadCodeFaults(t *testing.T) {
	for source, phrase := range map[string]string{
		"s_nop 0\n.long 0xffffffff": "pc 0x4",
		"s_nop 0":                   "s_endpgm",
		"s_setpc_b64 s[8:9]":        "outside the code",
	} {
		outcome := expect(t, command(kernel(t, "k.s", source, exactGrid), "run k.toml --json --threads 1"), 1, phrase, "wavefront 0")
		checkFields(t, decodeJSON(t, outcome.Stdout)["fault"], `{"kind": "bad-instruction", "lane": -1}`)
	}
}

func TestMaxInstructionsSaysWhereTheWavefrontsAre(t *testing.T) {
	folder := kernel(t, "k.s", spin, spinGrid)
	for _, flags := range []string{"--threads 2", "--schedule lockstep", "--engine reference"} {
		outcome := expect(t, command(folder, "run k.toml --json --max-instructions 200001 "+flags), 1,
			"after 200,001 instructions", "wavefront 0 at pc 0x8: s_cbranch_scc1", "(k.s:3)",
			"wavefront 1 and 1 other waiting at pc 0xc: s_barrier (k.s:4)")
		checkFields(t, decodeJSON(t, outcome.Stdout), `{"status": "limit", "instructions": 200001}`)
	}
}

func TestALongRunShowsProgressAndStopsAtCtrlC(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Go cannot send Ctrl-C on Windows")
	}
	folder := kernel(t, "k.s", spin, spinGrid)
	c := command(folder, "run k.toml --json --save out")
	var stdout strings.Builder
	c.Stdout = &stdout
	pipe, err := c.StderrPipe()
	if err == nil {
		err = c.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(time.Minute, func() { _ = c.Process.Kill() }).Stop()
	stderr := bufio.NewReader(pipe)
	progress, _ := stderr.ReadString('\n')
	if err := c.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	rest, _ := io.ReadAll(stderr)
	_ = c.Wait() // the status is checked below

	checkOutcome(t, product.Outcome{Status: c.ProcessState.ExitCode(), Stderr: progress + string(rest)}, 1,
		"0% of 1 work-group", "interrupted after", "wavefront 0 at pc 0x8", "waiting at pc 0xc")
	checkFields(t, decodeJSON(t, stdout.String()), `{"status": "limit", "interrupted": true}`)
	if saved, _ := os.ReadDir(filepath.Join(folder, "out")); len(saved) > 0 {
		t.Errorf("an interrupted run saved %v", saved)
	}
}

func TestAFailedRunKeepsTheOldTrace(t *testing.T) {
	folder := kernel(t, "k.s", double, exactGrid)
	expect(t, command(folder, "run k.toml --trace t.jsonl"), 0)
	old := readFile(t, folder, "t.jsonl")
	expect(t, command(folder, "run k.toml --trace t.jsonl --schedule sideways"), 2)
	if files, _ := os.ReadDir(folder); len(files) != 3 || strings.Count(old, "\n") != 23 || readFile(t, folder, "t.jsonl") != old {
		t.Errorf("the folder holds %v, and the trace was %.200s", files, old)
	}
}

func TestSummaryNamesOnlyTheApproximationsExecuted(t *testing.T) {
	folder := kernel(t, "k.s", "v_rcp_f32 v1, v0\nv_rcp_f32_e64 v1, v0\ns_branch end\nv_sin_f32 v1, v0\nend: s_endpgm", exactGrid)
	for _, engine := range []string{"auto", "reference"} {
		summary := expect(t, command(folder, "run k.toml --engine "+engine), 0, "Approximate", "ulp").Stdout
		if strings.Count(summary, "v_rcp_f32") != 1 || strings.Contains(summary, "v_sin_f32") {
			t.Error(summary)
		}
	}
}

func TestMistakesInAssembly(t *testing.T) {
	expect(t, command(kernel(t, "k.s", "s_nop 0\n  s_endpmg", exactGrid), "run k.toml --json"), 2, "k.s:2:3", "s_endpgm")
	expect(t, command(kernel(t, "k.s", double, exactGrid+"\nlds_byte = 4"), "run k.toml"), 2, "k.toml:4", `"lds_byte"`)
}

func TestPrintf(t *testing.T) {
	needClang(t)
	folder := kernel(t, "k.cl", `kernel void k(global uint *y) { if (get_global_id(0) == 70) printf("y is %u\n", y[70]); }`, exactGrid)
	if out := expect(t, command(folder, "run k.toml"), 0).Stdout; !strings.HasPrefix(out, "y is 70\nk: ok") {
		t.Error(out)
	}
	checkFields(t, decodeJSON(t, expect(t, command(folder, "run k.toml --json"), 0).Stdout), `{"printf": "y is 70\n"}`)
}

func TestLargeGroupsOffsetsAndOptions(t *testing.T) {
	needClang(t)
	folder := kernel(t, "k.cl", `kernel void k(global uint *y) { if (get_local_id(0) >= 998) y[get_local_id(0) - 998] = N * get_global_id(0); }`,
		"global = [1000]\nlocal = [1000]\noffset = [5]\noptions = '-DN=2'")
	expect(t, command(folder, "run k.toml --save ."), 0)
	if y := readNPY[uint32](t, folder, "y.npy")[:3]; !slices.Equal(y, []uint32{2006, 2008, 2}) {
		t.Errorf("y starts with %v", y)
	}
}

func TestTheLaunchIsCheckedAgainstTheKernel(t *testing.T) {
	needClang(t)
	const (
		head   = "program = 'k.cl'\nkernel = 'scale'\nglobal = [1]\nlocal = [1]\n"
		buffer = "[[arg]]\ntype = 'f32'\ncount = 1\n"
		vector = "[[arg]]\ntype = 'f32'\nvalue = [1, 2, 4]\n"
	)
	run := func(launch string, status int, phrases ...string) product.Outcome {
		t.Helper()
		return expect(t, command(writeFiles(t, map[string]string{
			"k.cl":   "kernel void scale(global float *y, float3 a) { *y = a.x + a.z; }\nkernel void other() {}",
			"k.toml": launch,
		}), "run k.toml"), status, phrases...)
	}
	run(head+buffer+vector, 0, "y  f32[1]  [5]")
	run(head+buffer, 2, "k.toml:5", "takes 2 arguments")
	run(head+buffer+buffer, 2, "k.toml:8: arg[1]", "float3 a")
	run(head+buffer+strings.Replace(vector, "f32", "u32", 1), 2, "k.toml:8: arg[1]", `write type = "f32"`)
	run(head+buffer+strings.Replace(vector, ", 4", "", 1), 2, "k.toml:8: arg[1]", "16 bytes")
	run(strings.Replace(head, "scale", "scael", 1), 2, "k.toml:2: kernel", "scale")
	run(strings.Replace(head, "kernel = 'scale'", "", 1), 2, "scale", "other")
	run(head+"options = '-Dy=+'\n", 2, "k.cl:1:", "error")

	warnings := run(head+strings.Replace(buffer, "f32", "i32", 1)+"name = 'a'\n"+vector, 0).Stderr
	if !strings.Contains(warnings, "k.toml:6: arg[0].type: the buffer holds i32") || !strings.Contains(warnings, "k.toml:8: arg[0].name") {
		t.Error(warnings)
	}
}

func TestImagesGoInAndOutAsPNG(t *testing.T) {
	needClang(t)
	const head = "program = 'k.cl'\nglobal = [3, 2]\nlocal = [3, 2]\n"
	const out = "[[arg]]\nname = 'out'\nimage = { size = [3, 2] }\n"
	folder := writeFiles(t, map[string]string{
		"k.cl": `kernel void mirror(write_only image2d_t out, read_only image2d_t in, sampler_t s) {
			int2 at = (int2)(get_global_id(0), get_global_id(1));
			write_imagef(out, at, read_imagef(in, s, (int2)(3 - at.x, at.y)));
		}`,
		"first.toml":  head + out + "[[arg]]\nimage = { size = [3, 2] }\nfill = 'iota'\n[[arg]]\nsampler = {}",
		"second.toml": head + out + "[[arg]]\nimage = {}\nfile = 'first/out.png'\n[[arg]]\nsampler = { address = 'clamp' }",
	})
	// Each run mirrors about x = 1.5, so column 0 comes from outside: the edge, then the border.
	for launch, want := range [][3]color.NRGBA{
		{{20, 21, 22, 23}, {20, 21, 22, 23}, {16, 17, 18, 19}},
		{{}, {16, 17, 18, 19}, {20, 21, 22, 23}},
	} {
		name := []string{"first", "second"}[launch]
		expect(t, command(folder, "run "+name+".toml --save "+name), 0)
		picture, err := png.Decode(strings.NewReader(readFile(t, folder, name, "out.png")))
		if err != nil {
			t.Fatal(err)
		}
		for x := range want {
			if got := picture.At(x, 1); got != want[x] {
				t.Errorf("run %d: pixel (%d, 1) is %v, want %v", launch, x, got, want[x])
			}
		}
	}
}

func TestOutputToStdoutAddsToALog(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this needs Linux's /dev/stdout")
	}
	folder := kernel(t, "k.s", double, exactGrid)
	expect(t, shell(folder, `echo first > log; "$0" run k.toml --trace /dev/stdout >> log`), 0)
	if log := readFile(t, folder, "log"); !strings.HasPrefix(log, "first\n{") || !strings.Contains(log, "ok; 22 instructions") {
		t.Errorf("the log is %.200s", log)
	}
	expect(t, command(folder, "run k.toml --trace /dev/full"), 2, "cannot write /dev/full")
}

func TestBuffersTooLargeForTheHostAreRefused(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this needs Linux's ulimit -d")
	}
	small := launchOf("k.s", exactGrid)
	folder := writeFiles(t, map[string]string{
		"k.s": double, "small.toml": small, "large.toml": strings.Replace(small, "count = 100", "count = 500_000_000", 1),
	})
	expect(t, shell(folder, `ulimit -d 1048576; "$0" run small.toml`), 0)
	expect(t, shell(folder, `ulimit -d 1048576; "$0" run large.toml`), 2, "large.toml:4", "1907 MiB", "limit")
}
