package main

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// writeFile writes data to path, whole or not at all.
func writeFile(path string, data []byte) error {
	return writeWhole(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// writeWhole gives path what write produces. If anything fails, path stays as it was.
// A device, a pipe or the program's own output cannot be replaced, and is written directly.
func writeWhole(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, _ := stream.Stat(); err == nil && os.SameFile(old, info) {
			return writeBuffered(stream, path, write)
		}
	}
	if err == nil && !old.Mode().IsRegular() {
		return writeTo(path, path, os.O_WRONLY, write)
	}
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	draft := filepath.Join(filepath.Dir(target), ".gpuweb-"+rand.Text())
	defer os.Remove(draft)
	if err := writeTo(draft, path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, write); err != nil {
		return err
	}
	if old != nil {
		if err := os.Chmod(draft, old.Mode().Perm()); err != nil {
			return cannotWrite(path, err)
		}
	}
	return os.Rename(draft, target)
}

// writeTo opens path and runs write on it. Its own errors speak of the name that the user gave.
func writeTo(path, name string, flags int, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, flags, 0o666)
	if err != nil {
		return cannotWrite(name, err)
	}
	defer file.Close()
	if err := writeBuffered(file, name, write); err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return cannotWrite(name, err)
	}
	return nil
}

func writeBuffered(file *os.File, name string, write func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(file, 1<<16)
	writeErr := write(buffered)
	if err := buffered.Flush(); err != nil {
		return cannotWrite(name, err)
	}
	return writeErr
}

func cannotWrite(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}
