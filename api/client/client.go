// Package client drives the debugger of a running "gpuweb serve" from Go.
package client

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"github.com/gpuweb/gpuweb/api"
)

// Client is a connection to a debugger of its own. It serves one goroutine at a time.
// A call whose context ends closes the connection.
type Client struct {
	address url.URL
	conn    *websocket.Conn
	hello   api.Hello
	lastID  int
}

// Dial connects to the server at the URL that it printed, such as "http://127.0.0.1:8064/?token=TOKEN".
func Dial(ctx context.Context, server string) (*Client, error) {
	address, err := url.Parse(server)
	if err != nil {
		return nil, err
	}
	address = address.JoinPath("socket")
	address.Scheme = strings.Replace(address.Scheme, "http", "ws", 1)
	c := &Client{address: *address}
	if err := c.connect(ctx); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Client) connect(ctx context.Context) error {
	address, query := c.address, c.address.Query()
	if c.hello.Key != "" {
		query.Set("resume", c.hello.Key)
	}
	address.RawQuery = query.Encode()
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, address.String(), nil)
	address.RawQuery = "" // It holds secrets.
	if errors.Is(err, websocket.ErrBadHandshake) {
		reason, _ := io.ReadAll(response.Body) // The dialer has kept its start.
		err = fmt.Errorf("%w: %s: %s", err, response.Status, bytes.TrimSpace(reason))
	}
	if err != nil {
		return fmt.Errorf("connecting to %s: %w", &address, err)
	}
	response.Body.Close()

	c.conn = conn
	first, err := c.await(ctx, func(*api.Event) bool { return true })
	if err == nil && (first.Hello == nil || first.Hello.Version != api.ProtocolVersion) {
		err = fmt.Errorf("%s does not speak version %d of the protocol", &address, api.ProtocolVersion)
	}
	if err != nil {
		conn.Close()
		return err
	}
	c.hello = *first.Hello
	return nil
}

// Reconnect drops the connection, if that has not happened already, and makes another. It reports whether
// the debugger is the same one, which a server keeps for some minutes. If not, nothing is loaded.
func (c *Client) Reconnect(ctx context.Context) (resumed bool, err error) {
	c.conn.Close()
	err = c.connect(ctx)
	return err == nil && c.hello.Resumed, err
}

// Close ends the debugger.
func (c *Client) Close() error {
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = c.conn.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second)) // Without it the debugger only ends later.
	return c.conn.Close()
}

// Do sends any request and returns its reply. It sets the id. A refusal is an [*api.Error].
func (c *Client) Do(ctx context.Context, request api.Request) (*api.Event, error) {
	c.lastID++
	request.ID = c.lastID
	defer c.closeAtEnd(ctx)()
	if err := c.conn.WriteJSON(request); err != nil {
		return nil, err
	}
	return c.await(ctx, func(e *api.Event) bool { return e.ID == request.ID })
}

// Load loads a launch, and selects its first wavefront.
func (c *Client) Load(ctx context.Context, load api.Load) (*api.Program, error) {
	reply, err := c.Do(ctx, api.Request{Load: &load})
	if err != nil {
		return nil, err
	}
	return reply.Program, nil
}

// Step runs up to count instructions of the selected wavefront, and returns what each did.
// It returns fewer if the wavefront ends or faults, or meets a breakpoint.
func (c *Client) Step(ctx context.Context, count int) ([]api.Effect, *api.State, error) {
	reply, err := c.Do(ctx, api.Request{Step: &api.Step{Count: count, Effects: true}})
	if err != nil {
		return nil, nil, err
	}
	return reply.Effects, reply.State, nil
}

// Continue runs all wavefronts, and waits until they stop.
func (c *Client) Continue(ctx context.Context) (*api.State, error) {
	reply, err := c.Do(ctx, api.Request{Continue: &api.Continue{}})
	if err == nil && reply.State.Run == api.RunRunning {
		reply, err = c.await(ctx, func(e *api.Event) bool { return e.State != nil && e.State.Run != api.RunRunning })
	}
	if err != nil {
		return nil, err
	}
	return reply.State, nil
}

// await skips events until one is wanted or reports an error.
func (c *Client) await(ctx context.Context, wanted func(*api.Event) bool) (*api.Event, error) {
	defer c.closeAtEnd(ctx)()
	for {
		event := new(api.Event)
		err := c.conn.ReadJSON(event)
		switch {
		case err != nil && ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			return nil, err
		case event.Error != nil && (event.ID == 0 || event.ID == c.lastID): // Others answer calls that were given up.
			return nil, event.Error
		case wanted(event):
			return event, nil
		}
	}
}

func (c *Client) closeAtEnd(ctx context.Context) (stop func() bool) {
	conn := c.conn
	return context.AfterFunc(ctx, func() { conn.Close() })
}
