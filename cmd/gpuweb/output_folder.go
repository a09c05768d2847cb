package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// writeFolder puts files, by their paths, in a folder, whose other files stay. All are written aside
// first, so a full disk leaves the folder as it was.
func writeFolder(folder string, files map[string][]byte) error {
	folder = filepath.Clean(folder)
	_, err := os.Stat(folder)
	isNew, beside := errors.Is(err, fs.ErrNotExist), folder
	if isNew {
		beside = filepath.Dir(folder)
	}
	draft, discard := newDraft(beside)
	defer discard()
	for name, data := range files {
		path := filepath.Join(draft, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return cannotWrite(folder, err)
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return cannotWrite(filepath.Join(folder, name), err)
		}
	}
	if isNew {
		return os.Rename(draft, folder)
	}
	return moveFiles(draft, folder, files)
}

func moveFiles(from, to string, files map[string][]byte) error {
	for name := range files {
		path := filepath.Join(to, name)
		if info, err := os.Lstat(path); err == nil && info.IsDir() {
			return cannotWrite(path, errors.New("it is a folder"))
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return cannotWrite(path, err)
		}
	}
	for name := range files {
		if err := os.Rename(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			return err
		}
	}
	return nil
}
