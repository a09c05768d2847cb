// Package launch reads, checks and writes launch files: TOML descriptions of one run of a kernel.
//
// The files that a launch names come from an [fs.FS]: [Dir] for a folder, [Files] for bytes in
// memory, or any other.
package launch

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/text/input"
)

// File is a launch that was read from a launch file.
type File struct {
	api.Launch

	name  string
	lines map[string]int // by key, as in Error
}

// Error is a mistake in a launch.
type Error struct {
	// File and Line say where it is, if that is known. Lines count from 1.
	File string
	Line int
	// Key is the key at fault, such as "local" or "arg[2].count", or empty. Arguments count from 0.
	Key string
	// Err says what is wrong.
	Err error
}

func (e *Error) Error() string {
	var parts []string
	if e.Line > 0 {
		parts = append(parts, fmt.Sprintf("%s:%d", e.File, e.Line))
	} else if e.File != "" {
		parts = append(parts, e.File)
	}
	if e.Key != "" {
		parts = append(parts, e.Key)
	}
	return strings.Join(append(parts, e.Err.Error()), ": ")
}

func (e *Error) Unwrap() error { return e.Err }

func errorAt(key, format string, args ...any) *Error {
	return &Error{Key: key, Err: fmt.Errorf(format, args...)}
}

// Read reads and checks the launch file of that name in files.
func Read(files fs.FS, name string) (*File, error) {
	text, err := input.Read(files, name, input.MaxSource)
	if err != nil {
		return nil, err
	}
	return Parse(name, text)
}

// Parse reads and checks the text of a launch file. The name is for messages. Its error is an [*Error].
func Parse(name string, text []byte) (*File, error) {
	f, err := Decode(name, text)
	if err != nil {
		return nil, err
	}
	if err := Check(&f.Launch); err != nil {
		return nil, f.Locate(err)
	}
	return f, nil
}

// Locate gives the file and line to an [*Error] that was found in f's launch later, such as an
// argument that does not suit the kernel. It returns any other error as it is.
func (f *File) Locate(err error) error {
	unplaced, ok := errors.AsType[*Error](err)
	if !ok || unplaced.File != "" {
		return err
	}
	placed := *unplaced
	placed.File = f.name
	// A key that is missing takes the line of its table.
	for key := placed.Key; placed.Line == 0 && key != ""; key = key[:max(0, strings.LastIndexAny(key, ".["))] {
		placed.Line = f.lines[key]
	}
	return &placed
}
