package launch

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"
)

// Dir is the user's own files, as a launch file in that folder names them. Unlike [os.DirFS] it
// follows ".." and absolute paths, so it is not for launches from other people.
type Dir string

// Open opens the named file.
func (d Dir) Open(name string) (fs.File, error) {
	file, err := os.Open(d.Path(name))
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Path is the path by which the operating system knows the named file.
func (d Dir) Path(name string) string {
	name = filepath.FromSlash(name)
	if d == "" || d == "." || filepath.IsAbs(name) {
		return name
	}
	// Not Join, which would take ".." the wrong way out of a linked folder.
	return string(d) + string(filepath.Separator) + name
}

// Files is files held in memory, by name.
type Files map[string][]byte

// Open opens the named file.
func (f Files) Open(name string) (fs.File, error) {
	data, ok := f[name]
	if !ok {
		data, ok = f[path.Clean(name)]
	}
	if !ok {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return heldFile{bytes.NewReader(data), path.Base(name)}, nil
}

// heldFile is an open file of Files, and its own fs.FileInfo.
type heldFile struct {
	*bytes.Reader
	name string
}

func (f heldFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f heldFile) Name() string               { return f.name }
func (heldFile) Close() error                 { return nil }
func (heldFile) Mode() fs.FileMode            { return 0o444 }
func (heldFile) ModTime() time.Time           { return time.Time{} }
func (heldFile) IsDir() bool                  { return false }
func (heldFile) Sys() any                     { return nil }
