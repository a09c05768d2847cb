package e2e

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/gpuweb/gpuweb/e2e/internal/product"
)

func TestCommandsTakeWhatThePageGives(t *testing.T) {
	folder := writeFiles(t, map[string]string{
		"state.gpuweb": readFile(t, product.Root(), "emu/debug/testdata/version1.gpuweb"),
		"Kept.ZIP":     readFile(t, product.Root(), "e2e/page/testdata/download-v1.zip"),
		"cut.zip":      "PK", "cut.gpuweb": "gpuweb1.AAAA", "k.cl": "",
		"k.s": "s_nop 7", "k.toml": "program = 'k.s'\nglobal = 1\nlocal = 1\n",
	})
	expect(t, withNoClang(t, command(folder, "run state.gpuweb --json")), 0, `"status":"ok"`)
	expect(t, withNoClang(t, command(folder, "disasm state.gpuweb")), 0, "buffer_store_dword")
	expect(t, command(folder, "run Kept.ZIP --save out"), 0)
	if got := readNPY[uint32](t, filepath.Join(folder, "out/arg0.npy")); !slices.Equal(got, []uint32{1, 2}) {
		t.Errorf("the zip's data is %v", got)
	}
	expect(t, command(folder, "disasm k.toml"), 0, "s_nop 7")
	expect(t, command(folder, "run Kept.ZIP --trace Kept.ZIP"), 2)
	expect(t, command(folder, "run cut.zip"), 2, "cut.zip: this is not a zip file")
	expect(t, command(folder, "serve cut.gpuweb"), 2, "cut.gpuweb: the saved state is damaged")
	expect(t, command(folder, "run k.cl"), 2, "gpuweb serve k.cl")
}
