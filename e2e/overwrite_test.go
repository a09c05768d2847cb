package e2e

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

func needShell(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("this needs a Unix shell, links and signals")
	}
}

// contentsOf has each plain file under a folder.
func contentsOf(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			files[path] = readFile(t, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func projectFolder(t *testing.T) string {
	t.Helper()
	return writeFiles(t, map[string]string{
		"k.s": `.include "body.inc"`, "body.inc": double, "k.toml": launchOf("k.s", exactGrid), "notes.txt": "mine",
		"other.toml": strings.Replace(launchOf("k.s", exactGrid), `iota`, `random`, 1),
		"again.toml": "program = 'k.s'\n" + exactGrid + "\n[[arg]]\nname = 'y'\nfile = 'out/y.npy'",
		"blob.s":     "s_endpgm\n.incbin \"out/y.npy\"", "blob.toml": launchOf("blob.s", exactGrid),
	})
}

func TestNoCommandReplacesAUsersFileOrItsOwnInput(t *testing.T) {
	needShell(t)
	const saved, exported = `"$0" run k.toml --save out`, `"$0" miaow export k.toml --out t`
	for _, c := range []struct{ before, args, named string }{
		{"", "run k.toml --trace k.s", "k.s: it is an input"},
		{"", "run k.toml --trace body.inc", "body.inc: it is an input"},
		{"mkdir d", "run k.toml --report d/../k.toml", "k.toml: it is an input"},
		{"ln -s k.s link", "run k.toml --trace link", "link: it is an input"},
		{"ln k.s link", "run k.toml --report link", "link: it is an input"},
		{"ln -s gone link", "run k.toml --report link", "link: it is a link"},
		{"", "run k.toml --trace notes.txt", "notes.txt: it exists"},
		{"ln -s . here", "run k.toml --trace new --report here/new", "new: another result"},
		{"", "run k.toml --trace new/y.npy --save new", "y.npy: another result"},
		{saved, "run again.toml --save out", "y.npy: it is an input"},
		{saved, "run blob.toml --save out", "y.npy: it is an input"},
		{saved, "run k.toml --trace out/y.npy", "y.npy: it exists"},
		{saved + " && cp out/y.npy .", "run other.toml --save .", "y.npy: it exists"},
		{saved + " && echo mine > out/y.npy", "run k.toml --save out", "y.npy: it exists"},
		{saved + " && cp -r out copy", "run other.toml --save copy", "y.npy: it exists"},
		{saved + " && chmod a-w out/y.npy", "run other.toml --save out", "y.npy: it is read-only"},
		{"", "asm k.s -o k.s", "k.s is the source"},
		{"", "asm k.s -o body.inc", "body.inc: it is an input"},
		{"", "asm k.s -o k.toml", "k.toml: it exists"},
		{"", "asm k.s -o notes.txt --raw", "notes.txt: it exists"},
		{"", "miaow export k.toml --out t --report k.s", "k.s: it is an input"},
		{exported + " && echo // mine >> t/unit_test_config.txt", "miaow export k.toml --out t", "unit_test_config.txt: it exists"},
		{exported, "miaow run t --out u --report t/unit_test_data.mem", "unit_test_data.mem: it is an input"},
		{exported + " && rm t/unit* && echo // mine >> t/kernel_0/config_0.txt", "miaow run t --out t", "config_0.txt: it is an input"},
		{exported + " && echo mine > t/kernel_0/t_trace_0_9_0", "miaow run t --out t", "t_trace_0_9_0: it exists"},
	} {
		t.Run(c.args, func(t *testing.T) {
			folder := projectFolder(t)
			expect(t, shell(folder, c.before), 0)
			before := contentsOf(t, folder)
			outcome := expect(t, command(folder, c.args), 2, c.named)
			if !maps.Equal(before, contentsOf(t, folder)) {
				t.Error("a file has changed")
			}
			if outcome.Stdout != "" && !strings.HasSuffix(c.args, "copy") {
				t.Errorf("it ran first:\n%s", outcome.Stdout)
			}
		})
	}
}

func TestAHeaderIsAnInputToo(t *testing.T) {
	needClang(t)
	folder := writeFiles(t, map[string]string{"k.cl": "#include \"empty.h\"\nkernel void k(global uint *y) {}", "empty.h": "", "k.toml": launchOf("k.cl", exactGrid)})
	for _, args := range []string{"run k.toml", "miaow export k.toml --out t"} {
		expect(t, command(folder, args+" --report empty.h"), 2, "empty.h: it is an input")
	}
}

func TestResultsAreReplacedByLaterOnes(t *testing.T) {
	needShell(t)
	folder := projectFolder(t)
	// A copy has no marks, just as the results of an earlier release have none.
	expect(t, shell(folder, `set -e; : > t.jsonl
		for launch in other k; do
			"$0" run $launch.toml --save . --trace t.jsonl --report r.ini
			"$0" run $launch.toml --save out
			"$0" miaow export $launch.toml --out t
		done
		mv out moved; "$0" run other.toml --save moved
		cp -r moved copy; "$0" run other.toml --save copy
		cp t.jsonl t2; cp r.ini r2; "$0" run other.toml --trace t2 --report r2
		echo s_endpgm > end.s
		"$0" asm end.s -o a.bin --raw; "$0" asm k.s -o a.bin --raw; cp a.bin b.bin; "$0" asm k.s -o b.bin --raw
		"$0" asm end.s -o a.o; cp a.o b.o; "$0" asm k.s -o b.o; ! cmp a.o b.o || exit 1
		"$0" miaow export other.toml --out t2.d --name u; cp -r t u; cp t2.d/unit* u; cp t/t_trace u/u_trace
		"$0" miaow run u --out u; cmp u/u_trace t2.d/u_trace; cmp u/kernel_0/data_0.mem t2.d/kernel_0/data_0.mem`), 0)
	checkDoubled(t, folder, "y.npy")
	if readFile(t, folder, "moved/y.npy") == readFile(t, folder, "y.npy") || readFile(t, folder, "t2") == readFile(t, folder, "t.jsonl") {
		t.Error("an earlier result has stayed")
	}
}

func TestExportKeepsAnEditedPage(t *testing.T) {
	needShell(t)
	folder := t.TempDir()
	if err := command(folder, "export site").Run(); err != nil {
		t.Skip("this needs the browser's engine, which make build adds")
	}
	expect(t, command(folder, "export site"), 0)
	expect(t, shell(folder, `echo mine >> site/index.html; "$0" export site`), 2, "index.html: it exists")
	holds(t, readFile(t, folder, "site/index.html"), "mine\n")
	expect(t, shell(folder, `cp -R site copy; "$0" export copy`), 2, "index.html: it exists")
	holds(t, readFile(t, folder, "copy/index.html"), "mine\n")
	expect(t, shell(folder, `rm copy/index.html; "$0" export copy`), 0)
}

func TestAHangUpLeavesNoDraft(t *testing.T) {
	needShell(t)
	folder := kernel(t, "k.s", spin, spinGrid)
	run := command(folder, "run k.toml --report r.ini")
	if err := run.Start(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(time.Minute, func() { _ = run.Process.Kill() }).Stop()
	drafts := func() []string {
		found, _ := fs.Glob(os.DirFS(folder), ".gpuweb-*")
		return found
	}
	for end := time.Now().Add(time.Minute); len(drafts()) == 0 && time.Now().Before(end); {
		time.Sleep(5 * time.Millisecond)
	}
	for range 2 { // from the terminal, and from the shell
		_ = run.Process.Signal(syscall.SIGHUP) // It may have ended.
	}
	if err := run.Wait(); err == nil || len(drafts()) > 0 {
		t.Errorf("it ended with %v, and left %v", err, drafts())
	}
	holds(t, readFile(t, folder, "r.ini"), "NDRange")
}
