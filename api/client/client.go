// Package client drives the debugger of a running "gpuweb serve" from Go.
package client

import (
	"context"
	"fmt"
	"net/url"
	"strings"

	"github.com/gorilla/websocket"

	"github.com/gpuweb/gpuweb/api"
)

// Client is a connection to a debugger of its own. It serves one goroutine at a time.
// A call whose context ends closes the connection.
type Client struct {
	conn   *websocket.Conn
	lastID int
}

// Dial connects to the server at the URL that it printed, such as "http://127.0.0.1:8080/".
func Dial(ctx context.Context, server string) (*Client, error) {
	address, err := url.Parse(server)
	if err != nil {
		return nil, err
	}
	address = address.JoinPath("socket")
	address.Scheme = strings.Replace(address.Scheme, "http", "ws", 1)
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, address.String(), nil)
	if err != nil {
		return nil, fmt.Errorf("connecting to %s: %w", address, err)
	}
	response.Body.Close()

	c := &Client{conn: conn}
	first, err := c.await(ctx, func(*api.Event) bool { return true })
	if err == nil && (first.Hello == nil || first.Hello.Version != api.ProtocolVersion) {
		err = fmt.Errorf("%s does not speak version %d of the protocol", address, api.ProtocolVersion)
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return c, nil
}

// Close ends the debugger.
func (c *Client) Close() error { return c.conn.Close() }

// Do sends any request and returns its reply. It sets the id. A refusal is an [*api.Error].
func (c *Client) Do(ctx context.Context, request api.Request) (*api.Event, error) {
	c.lastID++
	request.ID = c.lastID
	defer context.AfterFunc(ctx, func() { c.conn.Close() })()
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
	defer context.AfterFunc(ctx, func() { c.conn.Close() })()
	for {
		event := new(api.Event)
		err := c.conn.ReadJSON(event)
		switch {
		case err != nil && ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			return nil, err
		case event.Error != nil:
			return nil, event.Error
		case wanted(event):
			return event, nil
		}
	}
}
