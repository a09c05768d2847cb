package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"time"

	"github.com/gpuweb/gpuweb/hwbridge"
	"github.com/gpuweb/gpuweb/static/examples"
	"github.com/gpuweb/gpuweb/web"
)

const bridgePort = 8065

type bridgeCmd struct {
	listenFlags
	MaxInstructions uint64        `placeholder:"N" help:"Refuse a kernel that has not ended in the emulator after N instructions (default: 2 billion)."`
	Timeout         time.Duration `placeholder:"TIME" default:"1m" help:"Stop the emulator, or a driver, that takes longer than this (default: ${default})."`
	Unconfined      bool          `help:"Build other machines' OpenCL C even where this system cannot confine the compilers."`
	riskFlag
}

func (*bridgeCmd) Help() string {
	return `The first line of output holds the bridge's URL, with its token. Give it to "gpuweb compare --device", or
to the Compare view of any gpuweb page. Whoever has it can run kernels on this machine's devices.

Examples:

  gpuweb bridge
  gpuweb bridge --listen :8065 --tls-cert cert.pem --tls-key key.pem    for other machines`
}

func (c *bridgeCmd) Run(ctx context.Context) error {
	if c.Timeout <= 0 {
		return errBadTimeout
	}
	at, err := c.listen(ctx, bridgePort, true)
	if err != nil {
		return err
	}
	defer at.close()
	bridge := hwbridge.NewBridge(hwbridge.BridgeOptions{
		MaxInstructions: c.MaxInstructions, Timeout: c.Timeout, RiskHang: c.RiskHang, Listing: examples.Listing, Log: os.Stderr,
		Trusted: func(r *http.Request) bool { return c.Unconfined || web.FromLoopback(r) },
	})
	defer bridge.Close()
	fmt.Println("The bridge is at", at.url())
	if found, err := hwbridge.Devices(ctx, ""); err == nil {
		_ = printDevices(os.Stderr, found) // It is only news.
	}
	at.access.AnyOrigin = true
	return at.serve(ctx, at.access.Guard(bridge))
}

var errBadTimeout = errors.New("--timeout takes a time such as 30s or 5m")

// offerDevices lets a page use this machine's devices, if it is for one person or always is set.
func offerDevices(options *web.Options, always bool) (stop func()) {
	if !options.Access.Personal && !always {
		return func() {}
	}
	bridge := hwbridge.NewBridge(hwbridge.BridgeOptions{Listing: examples.Listing, Trusted: web.FromLoopback})
	options.Devices = bridge
	return bridge.Close
}
