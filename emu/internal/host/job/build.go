package job

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/clc"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
	"github.com/gpuweb/gpuweb/emu/internal/text/input"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// Language is the form that a program's file has.
type Language int

// The languages.
const (
	Binary Language = iota // ELF or bare code
	Assembly
	OpenCL
)

// LanguageOf tells a program's language from its file's name.
func LanguageOf(name string) Language {
	switch {
	case input.HasExt(name, ".cl", ".ocl", ".clc", ".c"):
		return OpenCL
	case input.HasExt(name, ".s", ".asm", ".gcn"):
		return Assembly
	}
	return Binary
}

func (l Language) sizeLimit() int64 {
	if l == Binary {
		return input.MaxBinary
	}
	return input.MaxSource
}

// Builder makes programs from files of any language.
type Builder struct {
	// Files holds programs and what they include. OpenCL C can include files only from a
	// [launch.Dir] or [launch.Files].
	Files fs.FS
	// Compile is [clc.Compile] if it is nil.
	Compile func(context.Context, clc.Source) (*clc.Result, error)
	// Listing, if not nil, is asked for clang's assembly of a source when there is no clang.
	// It returns nil if it has none.
	Listing func(name string, source []byte) []byte
}

// Source is a program's file and how to build it.
type Source struct {
	Name string
	Data []byte
	// Options and GroupSize are for OpenCL C, as in [clc.Source].
	Options   string
	GroupSize int
}

// Program is a program that has been built.
type Program struct {
	*object.Program
	// Object is the binary that was parsed: [object.Parse] gives the same program again.
	Object   []byte
	Warnings []clc.Diagnostic
}

// Load builds the program that a launch names.
func (b *Builder) Load(ctx context.Context, l *api.Launch) (*Program, error) {
	if l.Options != "" && LanguageOf(l.Program) != OpenCL {
		return nil, errorAt("options", "build options are for OpenCL C, and %s is not a .cl file", l.Program)
	}
	source, err := b.Read(l.Program)
	if err != nil {
		return nil, &launch.Error{Key: "program", Err: err}
	}
	source.Options, source.GroupSize = l.Options, 1
	for _, size := range l.Local {
		source.GroupSize *= int(size)
	}
	return b.Build(ctx, source)
}

// Read reads a program's file from b.Files.
func (b *Builder) Read(name string) (Source, error) {
	data, err := input.Read(b.Files, name, LanguageOf(name).sizeLimit())
	return Source{Name: name, Data: data}, err
}

// Build compiles, assembles or parses a file. A mistake in source text gives a [*clc.Error]
// or an [asm.ErrorList].
func (b *Builder) Build(ctx context.Context, source Source) (*Program, error) {
	language := LanguageOf(source.Name)
	err := input.CheckSize(int64(len(source.Data)), language.sizeLimit())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source.Name, err)
	}
	program := &Program{Object: source.Data}
	switch {
	case bytes.HasPrefix(source.Data, []byte("\x7fELF")):
	case language == OpenCL:
		program, err = b.compile(ctx, source)
	case language == Assembly:
		program, err = b.assemble(source.Name, source.Data)
	case looksLikeText(source.Data):
		err = fmt.Errorf("%s holds text; name it .cl for OpenCL C or .s for assembly", source.Name)
	}
	if err != nil {
		return nil, err
	}
	if program.Program, err = object.Parse(program.Object); err != nil {
		return nil, fmt.Errorf("%s: %w", source.Name, err)
	}
	return program, nil
}

// looksLikeText is never true of a kernel, since s_endpgm has bytes that are not ASCII.
func looksLikeText(data []byte) bool {
	return bytes.ContainsRune(data, '\n') && !bytes.ContainsFunc(data, func(r rune) bool {
		return r == '\ufffd' || r < ' ' && !strings.ContainsRune("\t\r\n", r)
	})
}

func (b *Builder) compile(ctx context.Context, source Source) (*Program, error) {
	text, err := input.Text(source.Data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source.Name, err)
	}
	request := clc.Source{Name: source.Name, Text: string(text), Options: source.Options, GroupSize: source.GroupSize}
	switch files := b.Files.(type) {
	case launch.Dir:
		request.Dir = filepath.Dir(files.Path(source.Name))
	case launch.Files:
		request.Headers = headers(files, source.Name)
	}
	compile := b.Compile
	if compile == nil {
		compile = clc.Compile
	}
	result, err := compile(ctx, request)
	if err == nil {
		return &Program{Object: result.Object, Warnings: result.Diagnostics}, nil
	}
	const clangGroupSize = 256 // the largest group that clang assumes unless told
	if errors.Is(err, clc.ErrNoClang) && b.Listing != nil && source.Options == "" && source.GroupSize <= clangGroupSize {
		if listing := b.Listing(source.Name, text); listing != nil {
			return b.assemble(source.Name+".s", listing)
		}
	}
	return nil, err
}

// headers picks the files that the program might include.
func headers(files launch.Files, program string) map[string]string {
	headers := map[string]string{}
	for name, data := range files {
		if name != program && input.HasExt(name, ".h", ".clh", ".inc", ".cl", ".c") {
			headers[name] = string(data)
		}
	}
	return headers
}

func (b *Builder) assemble(name string, text []byte) (*Program, error) {
	var options asm.Options
	if b.Files != nil {
		options.Files = beside{b.Files, path.Dir(filepath.ToSlash(name))}
	}
	assembled, err := asm.Assemble(name, text, options)
	if err != nil {
		return nil, err
	}
	program := &Program{Object: assembled.ELF}
	for _, w := range assembled.Warnings {
		program.Warnings = append(program.Warnings,
			clc.Diagnostic{File: w.File, Line: w.Line, Column: w.Column, Severity: "warning", Message: w.Message})
	}
	return program, nil
}

// beside is the files as one in folder names them. Unlike fs.Sub, it leaves ".." to the files.
type beside struct {
	files  fs.FS
	folder string
}

func (b beside) Open(name string) (fs.File, error) {
	if filepath.IsAbs(name) {
		return b.files.Open(name)
	}
	return b.files.Open(path.Join(b.folder, name))
}

func errorAt(key, format string, args ...any) error {
	return &launch.Error{Key: key, Err: fmt.Errorf(format, args...)}
}
