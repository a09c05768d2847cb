package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/cmd/internal/opencl"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// captures is the folder of exec --capture.
type captures struct {
	folder string
	// before is added to a launch's number, so that it follows the captures of other runs.
	before int
	// err is why the folder cannot be written, after which nothing more is tried.
	err error
}

func openCaptures(folder string) (c captures, err error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return c, err
	}
	c.folder = folder
	c.before, err = c.last()
	return c, err
}

// last is the highest number in the folder.
func (c *captures) last() (last int, err error) {
	entries, err := os.ReadDir(c.folder)
	for _, entry := range entries {
		digits, _, _ := strings.Cut(entry.Name(), "-")
		if number, err := strconv.Atoi(digits); err == nil {
			last = max(last, number)
		}
	}
	return last, err
}

// add fails only for a launch that no file can describe.
func (c *captures) add(ctx context.Context, l *opencl.Launch) error {
	description, files, err := export(l, l.MovableProgram(ctx))
	if err != nil {
		return err
	}
	files[api.LaunchFileName] = launch.Format(description)
	if err := c.write(l, files); err != nil {
		c.err = cannotWrite(c.folder, err)
	}
	return nil
}

// write takes the launch's number by making its folder, since another gpuweb may be capturing here too.
func (c *captures) write(l *opencl.Launch, files launch.Files) error {
	for {
		folder := filepath.Join(c.folder, fmt.Sprintf("%04d-%.100s", c.before+l.Number, filepath.Base(l.Job.Kernel)))
		err := os.Mkdir(folder, 0o777)
		if err == nil {
			defer os.Remove(folder) // unless it is full by then
			return writeFolder(folder, files)
		}
		if !errors.Is(err, fs.ErrExist) {
			return err
		}
		last, err := c.last()
		if err != nil {
			return err
		}
		c.before = last + 1 - l.Number
	}
}

// export copies a launch, with its program, as it is about to start.
func export(l *opencl.Launch, program opencl.Program) (*api.Launch, launch.Files, error) {
	description, files, err := l.Job.Export()
	if err != nil {
		return nil, nil, err
	}
	description.Program, description.Options = program.Name, program.Options
	maps.Copy(files, program.Files)
	return description, files, nil
}
