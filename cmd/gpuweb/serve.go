package main

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/web"
)

// servePort is preferred to a free one, since a browser keeps projects for each port apart.
const servePort = 8064

type serveCmd struct {
	Launch       string        `arg:"" optional:"" help:"What to open: a launch file, a program, a .zip or .gpuweb file, or the folder of a MIAOW test. Without one, the page opens an example."`
	Open         bool          `help:"Open the page in the default browser."`
	MaxDebuggers int           `default:"64" placeholder:"N" help:"How many pages may be open at once (${default})."`
	Memory       byteSize      `default:"8GiB" placeholder:"SIZE" help:"The memory that all open pages may use together (${default})."`
	Idle         time.Duration `default:"2h" placeholder:"TIME" help:"Free a debugger that has not been used for this long (${default})."`
	Trace        []string      `placeholder:"FILE" sep:"none" help:"A trace to compare a MIAOW test with (default: its kernel_0/tracemon_0_*.out)."`
	Devices      bool          `help:"Let pages run kernels on this machine's hardware even when the server is for others too."`
	listenFlags
	tracesCompatFlag

	compared *api.Compare // what compare --debug has for the launch
}

func (c *serveCmd) Help() string {
	return `Examples:

  gpuweb serve --open
  gpuweb serve saxpy.toml --listen 127.0.0.1:0
  gpuweb serve --listen :8064 --tls-cert cert.pem --tls-key key.pem    for a class`
}

func (c *serveCmd) Run(ctx context.Context) error {
	if c.MaxDebuggers < 1 {
		return errors.New("--max-debuggers must be at least 1")
	}
	if c.Idle <= 0 {
		return errors.New("--idle must be a time such as 30m or 8h")
	}
	options := web.Options{MaxDebuggers: c.MaxDebuggers, MemoryBudget: c.budget(), IdleTime: c.Idle}
	if err := c.offerLaunch(ctx, &options); err != nil {
		return err
	}
	at, err := c.listen(ctx, servePort, false)
	if err != nil {
		return err
	}
	defer at.close()
	options.Access = at.access
	if c.Devices || c.Token == "" { // A token that was chosen may have been handed out.
		defer offerDevices(&options, c.Devices)()
	}
	if c.compared != nil {
		options.Compared = func() *api.Compare { return c.compared }
	}
	handler, err := web.NewServer(options)
	if err != nil {
		return err
	}
	defer handler.Close()
	fmt.Println("The debugger is at", at.url())
	if c.Open {
		go at.openBrowser()
	}
	return at.serve(ctx, handler)
}

// budget is --memory, or as much of it as the system's limit leaves room for. It also has the collector
// keep garbage from growing past it.
func (c *serveCmd) budget() int64 {
	const leastHeap = 256 << 20 // below this it would run all the time
	collectAt := debug.SetMemoryLimit(-1)
	budget := min(int64(c.Memory), collectAt/3*2)
	debug.SetMemoryLimit(min(collectAt, max(budget/10*9, leastHeap)))
	return budget
}
