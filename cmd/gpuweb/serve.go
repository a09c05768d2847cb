package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/pkg/browser"

	"github.com/gpuweb/gpuweb/web"
)

type serveCmd struct {
	Launch       string   `arg:"" optional:"" help:"A launch file, or the folder of a MIAOW test, to open. Without one, the page opens an example."`
	Listen       string   `placeholder:"ADDR" help:"The address to listen on; port 0 picks one. The default is 127.0.0.1:8064, or another port if that is taken."`
	Open         bool     `help:"Open the page in the default browser."`
	MaxDebuggers int      `default:"64" placeholder:"N" help:"How many pages may be open at once (${default})."`
	Memory       byteSize `default:"8GiB" placeholder:"SIZE" help:"The memory that all open pages may use together (${default})."`
	Trace        []string `placeholder:"FILE" sep:"none" help:"A trace to compare a MIAOW test with (default: its kernel_0/tracemon_0_*.out)."`
	compatFlag
}

func (c *serveCmd) Help() string {
	return `Examples:

  gpuweb serve --open
  gpuweb serve saxpy.toml --listen 127.0.0.1:0`
}

func (c *serveCmd) Run(ctx context.Context) error {
	if c.MaxDebuggers < 1 {
		return errors.New("--max-debuggers must be at least 1")
	}
	options := web.Options{MaxDebuggers: c.MaxDebuggers, MemoryBudget: int64(c.Memory)}
	if info, err := os.Stat(c.Launch); err == nil && info.IsDir() {
		options.Launch, options.Open = filepath.Base(c.Launch), testOpener(c.Launch, c.Compat, c.Trace)
	} else if len(c.Trace) > 0 {
		return errors.New("--trace goes with the folder of a MIAOW test")
	} else if c.Launch != "" {
		_, files, err := openLaunch(c.Launch)
		if err != nil {
			return err
		}
		options.Files, options.Launch = files, filepath.Base(c.Launch)
		if name, ok := strings.CutPrefix(c.Launch, examplePrefix); ok {
			options.Launch = name + ".toml"
		}
	}
	handler, err := web.NewServer(options)
	if err != nil {
		return err
	}
	defer handler.Close()
	listener, err := c.listen(ctx)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen, such as 127.0.0.1:0", err)
	}
	url := pageURL(listener.Addr().(*net.TCPAddr))
	fmt.Println("The debugger is at", url)
	if c.Open {
		go openBrowser(url)
	}

	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// listen prefers one port, since a browser keeps drafts for each port apart.
func (c *serveCmd) listen(ctx context.Context) (net.Listener, error) {
	var config net.ListenConfig
	if c.Listen != "" {
		return config.Listen(ctx, "tcp", c.Listen)
	}
	if listener, err := config.Listen(ctx, "tcp", "127.0.0.1:8064"); err == nil {
		return listener, nil
	}
	return config.Listen(ctx, "tcp", "127.0.0.1:0")
}

func pageURL(address *net.TCPAddr) string {
	host := address.IP.String()
	if address.IP.IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(address.Port)) + "/"
}

func openBrowser(url string) {
	browser.Stdout = os.Stderr
	if err := browser.OpenURL(url); err != nil {
		fmt.Fprintln(os.Stderr, "gpuweb: no browser could be started; open the address yourself")
	}
}
