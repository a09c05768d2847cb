package e2e

import (
	"os"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// waysToSave are what editors do to a text.
var waysToSave = map[string]func(string) string{
	"CRLF and a BOM": func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
	"CR and tabs":    strings.NewReplacer("\n", "\r", " ", "\t").Replace,
	"Windows-1252":   func(s string) string { s, _ = charmap.Windows1252.NewEncoder().String(s); return s },
	"UTF-16": func(s string) string {
		s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(s, "\n", "\r\n"))
		return s
	},
}

// eachWayToSave runs a test in a folder of the files, saved in each way.
func eachWayToSave(t *testing.T, files map[string]string, test func(t *testing.T, folder string)) {
	for way, save := range waysToSave {
		t.Run(way, func(t *testing.T) {
			saved := map[string]string{}
			for name, text := range files {
				saved[name] = save(text)
			}
			test(t, writeFiles(t, saved))
		})
	}
}

func runsAndDoubles(t *testing.T, folder string) {
	expect(t, command(folder, "run K.TOML --save out"), 0)
	checkDoubled(t, folder, "out/y.npy")
}

func TestAssemblySavedAnyWay(t *testing.T) {
	eachWayToSave(t, map[string]string{
		"K.TOML":   "# größer\n" + strings.NewReplacer("u32", "U32", "iota", "IOTA").Replace(launchOf("K.S", exactGrid)),
		"K.S":      "; ×2\n.INCLUDE \"body.inc\" // déjà vu\n",
		"body.inc": "/* µ\n*/\n" + strings.ToUpper(double),
	}, runsAndDoubles)
}

func TestOpenCLSavedAnyWay(t *testing.T) {
	needClang(t)
	eachWayToSave(t, map[string]string{
		"K.TOML": "# größer\n" + launchOf("K.CL", exactGrid),
		"K.CL":   "// ×2\n#define TWICE(x) \\\n (2 * x)\nkernel void k(global uint *y) { y[get_global_id(0)] = TWICE(y[get_global_id(0)]); }",
	}, runsAndDoubles)
}

func TestMiaowFilesSavedAnyWay(t *testing.T) {
	eachWayToSave(t, map[string]string{
		"t/unit_test_config.txt": "// größer\n" + strings.ToLower(twoLanes),
		"t/unit_test_instr.mem":  "@0 // v1 = s1 + v0, déjà vu\n01 00 02 4a\n/* fin\né */ 00 00 81 BF\n",
		"t/unit_test_data.mem":   "@0\nFF",
	}, func(t *testing.T, folder string) {
		expect(t, command(folder, "miaow run t --out out"), 0, "2 instructions")
		holds(t, readFile(t, folder, "out/t_trace"), "t1: V1<=(25) ")
	})
}

func TestAWordProcessorsCharacterIsNamed(t *testing.T) {
	for launch, want := range map[string]string{"\nprogram\u00a0= 'k.s'": "U+00A0", "\nprogram = “k.s”": "U+201C"} {
		expect(t, command(writeFiles(t, map[string]string{"k.toml": launch}), "run k.toml"), 2, "k.toml:2", want)
	}
}

// The old files are empty, since no others of the user's may be replaced.
func TestAFullDiskLeavesNoPartOfAFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("this needs ulimit -f")
	}
	for _, args := range []string{
		"asm k.s -o old", "run k.toml --trace old", "run k.toml --report old", "run k.toml --save .",
		"miaow export k.toml --out new", "examples saxpy --save .", "export new",
	} {
		files := map[string]string{"k.s": double, "k.toml": launchOf("k.s", exactGrid), "old": "", "y.npy": ""}
		folder := writeFiles(t, files)
		outcome := expect(t, shell(folder, `ulimit -f 0; exec "$0" `+args), 2)
		if !strings.Contains(outcome.Stderr, "without the browser's engine") {
			holds(t, outcome.Stderr, "cannot write", "too large")
		}
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if want, ok := files[entry.Name()]; !ok || readFile(t, folder, entry.Name()) != want {
				t.Errorf("%s has left or changed %s", args, entry.Name())
			}
		}
	}
}
