package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gpuweb/gpuweb/emu"
)

// bufferFile is a file that --save writes.
type bufferFile struct {
	path   string
	buffer *emu.Buffer
	write  func(io.Writer) error
}

func bufferFiles(folder string, buffers []*emu.Buffer) (files []bufferFile) {
	for _, buffer := range buffers {
		path := filepath.Join(folder, buffer.Name)
		files = append(files, bufferFile{path + ".npy", buffer, buffer.WriteNPY})
		if buffer.HasPNG() {
			files = append(files, bufferFile{path + ".png", buffer, buffer.WritePNG})
		}
	}
	return files
}

// claimBuffers makes the folder and checks it before the run, so that a long one is not lost to a bad path.
func claimBuffers(guard *fileGuard, folder string, buffers []*emu.Buffer) error {
	files := bufferFiles(folder, buffers)
	unmarkedResults := sync.OnceValue(func() bool { return holdsOnly(folder, files) })
	for _, file := range files {
		if err := guard.claim(file.path, savedBuffer); err != nil && (!errors.Is(err, errNotOurs) || !unmarkedResults()) {
			return err
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return cannotWrite(folder, err)
	}
	return nil
}

// holdsOnly reports whether a folder has these files and no others, with the right types and shapes. Results
// look so when a copy has lost their marks. The run may then start, since it may give the same bytes again.
func holdsOnly(folder string, files []bufferFile) bool {
	entries, _ := os.ReadDir(folder) // There are then too few.
	return len(entries) == len(files) && !slices.ContainsFunc(files, func(file bufferFile) bool {
		var header npyHeader
		_ = file.buffer.WriteNPY(&header) // It is cut short on purpose.
		return !bytes.HasPrefix(firstBytes(filepath.Join(folder, file.buffer.Name+".npy")), header)
	})
}

// npyHeader keeps the first write, and refuses the rest.
type npyHeader []byte

func (h *npyHeader) Write(data []byte) (int, error) {
	*h = slices.Clone(data)
	return len(data), io.ErrShortWrite
}

func saveBuffers(guard *fileGuard, folder string, buffers []*emu.Buffer) error {
	var changed []bufferFile
	for _, file := range bufferFiles(folder, buffers) {
		if err := guard.check(file.path, savedBuffer); err == nil {
			changed = append(changed, file)
		} else if !holds(file.path, file.write) {
			return err
		}
	}
	var saved []os.FileInfo
	for _, file := range changed {
		if old, err := os.Lstat(file.path); err == nil &&
			slices.ContainsFunc(saved, func(other os.FileInfo) bool { return os.SameFile(old, other) }) {
			return fmt.Errorf("cannot write %s: this folder ignores letter case, and another buffer has that name; rename one", file.path)
		}
		if err := guard.write(file.path, savedBuffer, file.write); err != nil {
			return err
		}
		if info, err := os.Lstat(file.path); err == nil {
			saved = append(saved, info)
		}
	}
	return nil
}
