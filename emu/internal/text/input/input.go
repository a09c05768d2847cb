// Package input opens the files that users name, within the limits on their size.
package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on a file's size, in bytes.
const (
	MaxSource = 16 << 20 // a source or launch file
	MaxBinary = 64 << 20
)

// Open opens a file that is not a folder, and gives its size. A pipe's size is 0.
func Open(files fs.FS, name string) (fs.File, int64, error) {
	if files == nil {
		return nil, 0, cannotRead(name, fs.ErrNotExist)
	}
	file, err := files.Open(name)
	if err != nil {
		return nil, 0, cannotRead(name, err)
	}
	info, err := file.Stat()
	if err == nil && info.IsDir() {
		err = errors.New("it is a folder")
	}
	if err != nil {
		file.Close()
		return nil, 0, cannotRead(name, err)
	}
	return file, info.Size(), nil
}

// Read reads a whole file of at most limit bytes.
func Read(files fs.FS, name string, limit int64) ([]byte, error) {
	file, size, err := Open(files, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data []byte
	if size <= limit {
		if data, err = io.ReadAll(io.LimitReader(file, limit+1)); err != nil {
			return nil, cannotRead(name, err)
		}
	}
	if err := CheckSize(max(size, int64(len(data))), limit); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return data, nil
}

// CheckSize refuses a file's size if it is past limit, which is MaxSource or MaxBinary.
func CheckSize(size, limit int64) error {
	switch {
	case size <= limit:
		return nil
	case limit == MaxSource:
		return fmt.Errorf("the file is larger than the limit of %d MiB for a source or launch file", limit>>20)
	}
	return fmt.Errorf("the file is larger than the limit of %d MiB for a binary", limit>>20)
}

// Text turns a text file into UTF-8 with no byte order mark, whose lines end in \n.
func Text(data []byte) ([]byte, error) { return decode(data, unicode.UTF8.NewDecoder()) }

// Source is Text for a program, whose literals may hold any bytes. Those that are not UTF-8 stay as they are.
func Source(data []byte) ([]byte, error) { return decode(data, transform.Nop) }

func decode(data []byte, unmarked transform.Transformer) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked), data)
	if !bytes.Contains(text, []byte("\r")) {
		return text, err
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n")), err
}

func cannotRead(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		name, err = pathErr.Path, pathErr.Err
	}
	return fmt.Errorf("cannot read %s: %w", name, err)
}

// HasExt reports whether name ends in one of the lower-case extensions, in any letter case.
func HasExt(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}
