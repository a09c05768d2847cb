package job

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// Pack gathers all that a launch needs elsewhere. The launch has been loaded, and gave that kernel and binary.
func (b *Builder) Pack(l api.Launch, kernel string, binary []byte) (*api.Work, error) {
	l.Kernel = kernel
	work := &api.Work{LaunchText: string(launch.Format(&l)), Code: binary}
	if LanguageOf(l.Program) == OpenCL {
		var err error
		if work.Source, err = expandIncludes(b.Files, l.Program, l.Options); err != nil {
			return nil, err
		}
	}
	for _, arg := range l.Args {
		if arg.File == "" || slices.ContainsFunc(work.Files, func(f api.File) bool { return f.Name == arg.File }) {
			continue
		}
		data, err := fs.ReadFile(b.Files, arg.File)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s again: %w", arg.File, err)
		}
		work.Files = append(work.Files, api.File{Name: arg.File, Data: data})
	}
	return work, nil
}
