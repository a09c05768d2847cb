package main

import (
	"fmt"

	"github.com/gpuweb/gpuweb/web"
)

type exportCmd struct {
	Dir string `arg:"" help:"The folder to write."`
}

func (c *exportCmd) Help() string {
	return `The site runs from any file host and under any path, and asks nothing of other hosts.

Example:

  gpuweb export site && python3 -m http.server --directory site`
}

func (c *exportCmd) Run() error {
	files, err := web.StaticSite(c.Dir)
	if err != nil {
		return err
	}
	if err := new(fileGuard).writeFolder(c.Dir, files, func(string) resultKind { return siteFile }); err != nil {
		return err
	}
	fmt.Printf("Wrote the site to %s. Serve it over HTTP: browsers run no workers from file: URLs.\n", c.Dir)
	return nil
}
