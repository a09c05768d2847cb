package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// resultKind is a kind of file that a command writes, and that the same command may replace.
type resultKind struct {
	name string
	// start matches the first bytes of such a file, if they tell it from anything that a person makes.
	start *regexp.Regexp
}

var (
	savedBuffer  = resultKind{name: "saved buffer"}
	traceFile    = resultKind{"trace", regexp.MustCompile(`^\{"format":"gpuweb-trace"`)}
	reportFile   = resultKind{"report", regexp.MustCompile(`^\[ NDRange\[0\] \]\n`)}
	deviceResult = resultKind{"device's result", regexp.MustCompile(`^\{"format":"gpuweb-result"`)}
	bareCode     = resultKind{name: "file of bare code"}
	// An ELF file of 64 bits, little-endian, for the machine EM_AMDGPU. A byte that is not UTF-8 counts as U+FFFD.
	codeObject = resultKind{"code object", regexp.MustCompile(`(?s)^\x7fELF\x02\x01.{12}\x{FFFD}\x00`)}
	miaowFile  = resultKind{name: "MIAOW file"}
	miaowTrace = resultKind{"MIAOW trace", regexp.MustCompile(`^(local_size = \d| \w+ .*// [0-9A-F]{8}: )`)}
	siteFile   = resultKind{name: "exported file"}
)

// orAnyFile is the kind for a file whose place shows that a program made it.
func (k resultKind) orAnyFile() resultKind { return resultKind{k.name, regexp.MustCompile(``)} }

// A .npy file or bare code has no room to say who wrote it, and a list of our files would be left behind
// when they move. So the mark is the part of a file's modification time below a millisecond: any other
// program's write wipes it out. Windows keeps times in units of 100 ns.
func (k resultKind) markFor(path string, size int64) time.Duration {
	const unit, marks = 100 * time.Nanosecond, 9999
	sum := crc32.ChecksumIEEE(fmt.Append(nil, k.name, strings.ToLower(filepath.Base(path)), size))
	return time.Duration(1+sum%marks) * unit
}

// mark records that gpuweb wrote the file. Where that fails, the file only counts as the user's.
func (k resultKind) mark(path string) {
	if info, err := os.Stat(path); err == nil && !isStream(info) {
		_ = os.Chtimes(path, time.Time{}, info.ModTime().Truncate(time.Millisecond).Add(k.markFor(path, info.Size())))
	}
}

// isAt reports whether path holds an earlier result of this kind.
func (k resultKind) isAt(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	return time.Duration(info.ModTime().Nanosecond())%time.Millisecond == k.markFor(path, info.Size()) ||
		k.start != nil && k.start.Match(firstBytes(path))
}

func firstBytes(path string) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 256)) // What cannot be read matches nothing.
	return start
}

// errNotOurs is wrapped by the refusal to replace a file that may be the user's.
var errNotOurs = errors.New("move it away, or write somewhere else")

// fileGuard keeps a command from replacing what it reads, what the user wrote, or its own other results.
type fileGuard struct {
	inputs  []fs.FileInfo
	outputs map[string]bool // by resolved path
}

// reads notes files that the command reads.
func (g *fileGuard) reads(paths ...string) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			g.inputs = append(g.inputs, info)
		}
	}
}

// watch returns files that note each one that is opened.
func (g *fileGuard) watch(files fs.FS) fs.FS { return watchedFiles{files, g} }

type watchedFiles struct {
	files fs.FS
	guard *fileGuard
}

func (w watchedFiles) Open(name string) (fs.File, error) {
	file, err := w.files.Open(name)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err == nil {
		w.guard.inputs = append(w.guard.inputs, info)
	}
	return file, nil
}

// claim is check for a result that is still to be made. An empty path is one that was not asked for.
func (g *fileGuard) claim(path string, kind resultKind) error {
	if info, err := os.Stat(path); path == "" || err == nil && isStream(info) {
		return nil
	}
	place := resolve(path)
	if g.outputs[place] {
		return cannotWrite(path, errors.New("another result of this command goes there too"))
	}
	if g.outputs == nil {
		g.outputs = map[string]bool{}
	}
	g.outputs[place] = true
	return g.check(path, kind)
}

// resolve gives one spelling of a path, whose end need not exist yet.
func resolve(path string) string {
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		if whole, err := filepath.Abs(linked); err == nil {
			return whole
		}
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(resolve(parent), filepath.Base(path))
	}
	return path
}

// check fails unless a result of that kind can go to path with nothing lost but an earlier one.
func (g *fileGuard) check(path string, kind resultKind) error {
	old, err := os.Stat(path)
	if err != nil {
		if _, err := os.Lstat(path); err == nil {
			return cannotWrite(path, errors.New("it is a link that leads nowhere"))
		}
		return nil
	}
	switch {
	case old.IsDir():
		return cannotWrite(path, errors.New("it is a folder"))
	case isStream(old):
		return nil
	case g.isInput(old):
		return cannotWrite(path, errors.New("it is an input of this command; write somewhere else"))
	case old.Mode().Perm()&0o222 == 0:
		return cannotWrite(path, errors.New("it is read-only"))
	case old.Size() > 0 && !kind.isAt(path):
		return cannotWrite(path, fmt.Errorf("it exists, and is no %s as gpuweb left it; %w", kind.name, errNotOurs))
	}
	return nil
}

func (g *fileGuard) isInput(file fs.FileInfo) bool {
	return slices.ContainsFunc(g.inputs, func(input fs.FileInfo) bool { return os.SameFile(file, input) })
}

// write is writeWhole for a result that has been claimed. With an empty path, write gets nil.
func (g *fileGuard) write(path string, kind resultKind, write func(io.Writer) error) error {
	if path == "" {
		return write(nil)
	}
	err := writeWhole(path, func(w io.Writer) error {
		if err := write(w); err != nil {
			return err
		}
		return g.check(path, kind) // A file may have come there during a long run.
	})
	if err == nil {
		kind.mark(path)
	}
	return err
}

// writeFolder writes results into a folder, unless one would replace what it must not. A file that
// already has the right bytes stays as it is, whoever wrote it.
func (g *fileGuard) writeFolder(folder string, files map[string][]byte, kindOf func(name string) resultKind) error {
	changed := map[string][]byte{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, name)
		if err := g.claim(path, kindOf(name)); err == nil {
			changed[name] = files[name]
		} else if !holds(path, writerOf(files[name])) {
			return err
		}
	}
	if err := writeFolder(folder, changed); err != nil {
		return err
	}
	for name := range changed {
		kindOf(name).mark(filepath.Join(folder, name))
	}
	return nil
}

// holds reports whether the file at path has just the bytes that write produces.
func holds(path string, write func(io.Writer) error) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	have, want := sha256.New(), sha256.New()
	_, err = io.Copy(have, file)
	return err == nil && write(want) == nil && bytes.Equal(have.Sum(nil), want.Sum(nil))
}
