package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/launch"
	"github.com/gpuweb/gpuweb/web"
)

// offerLaunch has the page open what the command names, if anything.
func (c *serveCmd) offerLaunch(ctx context.Context, options *web.Options) (err error) {
	info, missing := os.Stat(c.Launch)
	isTest := missing == nil && info.IsDir()
	if !isTest && len(c.Trace) > 0 {
		return errors.New("--trace goes with the folder of a MIAOW test")
	}
	if c.Launch == "" {
		return nil
	}
	options.Launch = filepath.Base(c.Launch)
	switch name, isExample := strings.CutPrefix(c.Launch, examplePrefix); {
	case isTest:
		options.Open = testOpener(c.Launch, c.Compat, c.Trace)
	case isExample:
		options.Launch = name + ".toml"
		_, options.Files, err = openLaunch(c.Launch)
	case isProgram(c.Launch):
		options.Open = func() (*api.Load, error) {
			files, err := emu.Loader{Files: launch.Dir(filepath.Dir(c.Launch))}.Sources(ctx, &api.Launch{Program: filepath.Base(c.Launch)})
			return &api.Load{Files: files}, err
		}
	case hasExtension(c.Launch, stateExtension):
		var saved savedFiles
		if saved, err = readState(c.Launch); c.compared == nil {
			options.Saved = saved.text
		} else { // A comparison is of the launch, and not of a moment.
			options.Open = func() (*api.Load, error) { return saved.load, nil }
		}
	case hasExtension(c.Launch, zipExtension):
		var files launch.Files
		if files, err = readZip(c.Launch); err == nil {
			files[options.Launch], options.Files = files[api.LaunchFileName], files
		}
	default:
		_, options.Files, err = openLaunch(c.Launch)
	}
	return err
}
