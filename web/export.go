package web

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gpuweb/gpuweb/static"
)

// Export writes the debugger to dir as a static site, which runs on the browser's engine from any
// file host and under any path. It overwrites no files but those of an earlier export.
func Export(dir string) error {
	return export(dir, static.Files)
}

func export(dir string, assets fs.FS) error {
	s := newSite(assets)
	if !s.hasWasm {
		return errors.New("this program was built without the browser's engine; build it with `make build` to export the site")
	}
	files, err := s.files(assets)
	if err != nil {
		return err
	}
	if isExport := newSite(os.DirFS(dir)).hasWasm; !isExport {
		if clash := firstExisting(dir, files); clash != "" {
			return fmt.Errorf("%s exists and is not from an earlier export; choose another folder", clash)
		}
	}
	for name, content := range files {
		target := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(target, content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func firstExisting(dir string, files map[string][]byte) string {
	for name := range files {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return filepath.Join(dir, name)
		}
	}
	return ""
}
