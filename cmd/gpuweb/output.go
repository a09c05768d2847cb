package main

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// writerOf is the function that writes data.
func writerOf(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// ownStream returns standard output or standard error if it is that file, and otherwise nil.
func ownStream(file fs.FileInfo) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, _ := stream.Stat(); os.SameFile(file, info) {
			return stream
		}
	}
	return nil
}

// isStream reports whether a file is a device, a pipe or the program's own output.
func isStream(file fs.FileInfo) bool {
	return !file.Mode().IsRegular() && !file.IsDir() || ownStream(file) != nil
}

// newDraft names a hidden file or folder in a folder, to be written and then renamed. Until discard is
// called, no signal that can be caught ends the program, which would leave the draft behind.
func newDraft(folder string) (path string, discard func()) {
	held := make(chan os.Signal, 1)
	signal.Notify(held, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	path = filepath.Join(folder, ".gpuweb-"+rand.Text())
	return path, func() {
		os.RemoveAll(path)
		signal.Stop(held)
	}
}

// writeWhole gives path what write produces. If anything fails, path stays as it was.
// A stream cannot be replaced, and is written directly.
func writeWhole(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err == nil && isStream(old) {
		if stream := ownStream(old); stream != nil {
			return writeBuffered(stream, path, write)
		}
		return writeTo(path, path, os.O_WRONLY, write)
	}
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	draft, discard := newDraft(filepath.Dir(target))
	defer discard()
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
