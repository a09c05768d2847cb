package web

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/launch"
	"github.com/gpuweb/gpuweb/static/examples"
)

// maxProjectBytes is what fits in one request, in which bytes travel as base64.
const maxProjectBytes = api.MaxMessageBytes / 4 * 3

// project is a launch and its files, as static/js/projects/originals.js reads them.
type project struct {
	LaunchText string        `json:"launchText"`
	Files      []api.File    `json:"files"`
	Lesson     *lesson       `json:"lesson,omitempty"`
	Compiled   *api.Compiled `json:"compiled,omitempty"`
	// Saved is the state that the page opens in place of the launch.
	Saved string `json:"saved,omitempty"`
}

type lesson struct {
	Title string   `json:"title"`
	Text  []string `json:"text"`
	Try   string   `json:"try"`
	// Next is the name of the lesson after it.
	Next string `json:"next,omitempty"`
}

// menuTitle has a lesson's number, which starts its name.
func menuTitle(e examples.Example) string {
	if !e.Lesson {
		return e.Title
	}
	number, _, _ := strings.Cut(e.Name, "-")
	return strings.TrimLeft(number, "0") + ". " + e.Title
}

func exampleProject(e examples.Example, later []examples.Example) (*project, error) {
	p, err := readProject(context.Background(), e.Files, e.LaunchFile)
	if err == nil && e.Lesson {
		p.Lesson = &lesson{Title: menuTitle(e), Text: append([]string{e.Description}, e.Text...), Try: e.Try}
		if len(later) > 0 && later[0].Lesson {
			p.Lesson.Next = later[0].Name
		}
	}
	return p, err
}

// readProject reads a launch file and each file that it needs, since a debugger reads none itself.
func readProject(ctx context.Context, folder fs.FS, name string) (*project, error) {
	parsed, err := launch.Read(folder, name)
	if err != nil {
		return nil, err
	}
	r := projectReader{folder: folder, room: maxProjectBytes}
	text, err := r.read(name)
	if err != nil {
		return nil, err
	}
	text, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), text)
	if err != nil {
		return nil, err
	}
	p := &project{LaunchText: strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))}
	if p.Files, err = (emu.Loader{Files: folder}).Sources(ctx, &parsed.Launch); err != nil {
		return nil, parsed.Locate(err)
	}
	for _, file := range p.Files {
		r.room -= int64(len(file.Text) + len(file.Data))
	}
	for i, arg := range parsed.Args {
		if arg.File == "" || slices.ContainsFunc(p.Files, func(f api.File) bool { return f.Name == arg.File }) {
			continue
		}
		data, err := r.read(arg.File)
		if err != nil {
			return nil, parsed.Locate(&launch.Error{Key: fmt.Sprintf("arg[%d].file", i), Err: err})
		}
		p.Files = append(p.Files, api.File{Name: arg.File, Data: data})
	}
	return p, nil
}

// projectReader reads files for as long as they fit in a request together.
type projectReader struct {
	folder fs.FS
	room   int64
}

func (r *projectReader) read(name string) ([]byte, error) {
	file, err := r.folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, r.room+1))
	if r.room -= int64(len(data)); r.room < 0 {
		return nil, fmt.Errorf("%s: the debugger takes at most %d MiB of files; use a fill or a smaller file",
			name, maxProjectBytes>>20)
	}
	return data, err
}
