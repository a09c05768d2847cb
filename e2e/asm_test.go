package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAssembleAndDisassemble(t *testing.T) {
	folder := writeFiles(t, map[string]string{
		"src/k.s":     ".include \"end.inc\"\ntop: s_movk_i32 s0, N\ns_cbranch_scc0 top\nfinish\n",
		"src/end.inc": ".macro finish\ns_endpgm\n.endm\n",
	})
	const code = "\x10\x00\x00\xb0\xfe\xff\x84\xbf\x00\x00\x81\xbf" // from llvm-mc
	expect(t, command(folder, "asm src/k.s -o k.bin --raw -D N=16"), 0)
	expect(t, command(folder, "asm src/k.s -o k.o -D N=16"), 0)
	expect(t, command(folder, "disasm k.o"), 0, "s_cbranch_scc0 top", "src/k.s:3")
	expect(t, shell(folder, `"$0" disasm k.bin --raw >again.s && "$0" asm again.s -o again.bin --raw`), 0)
	for _, name := range []string{"k.bin", "again.bin"} {
		if got := readFile(t, folder, name); got != code {
			t.Errorf("%s holds %x", name, got)
		}
	}
}

func TestBadAssemblyWritesNothing(t *testing.T) {
	const source = "s_nop 0\n  v_ad_f32 v0, v1, v2\ns_branch nowhere\n"
	folder := writeFiles(t, map[string]string{"k.s": source})
	expect(t, command(folder, "asm k.s -o k.o"), 2, "k.s:2:3", "v_add_f32", "k.s:3:10")
	expect(t, command(folder, "asm k.s -o ./k.s"), 2, "is the source")
	expect(t, command(folder, "disasm missing.o"), 2, "missing.o")
	if _, err := os.Stat(filepath.Join(folder, "k.o")); err == nil || readFile(t, folder, "k.s") != source {
		t.Error("a failed command changed a file")
	}
}
