package hwbridge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode"

	"github.com/gorilla/websocket"

	"github.com/gpuweb/gpuweb/api"
)

// remote is a machine behind a bridge.
type remote struct {
	// address has no token, so that it can be shown.
	address, token string
}

// parseBridge also returns the ID that follows the URL, if one does.
func parseBridge(text string) (r remote, id string, err error) {
	u, err := url.Parse(text)
	if err == nil {
		u.Scheme = map[string]string{"http": "ws", "ws": "ws", "https": "wss", "wss": "wss"}[u.Scheme]
	}
	if err != nil || u.Scheme == "" || u.Host == "" {
		return r, "", errors.New(`give a bridge's URL as "gpuweb bridge" prints it: http://HOST:PORT/?token=TOKEN`)
	}
	address := url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}
	return remote{address.String(), u.Query().Get("token")}, u.Fragment, nil
}

func (r remote) devices(ctx context.Context, _ string) (*api.Devices, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*listTimeout)
	defer cancel()
	reply, err := r.ask(ctx, api.BridgeRequest{Devices: &api.Empty{}})
	return reply.Devices, err
}

func (r remote) run(ctx context.Context, _ *Trial, request api.DeviceRun, _ RunOptions) (*api.DeviceResult, error) {
	reply, err := r.ask(ctx, api.BridgeRequest{Run: &request})
	return reply.Result, err
}

// ask makes one request on a connection of its own.
func (r remote) ask(ctx context.Context, request api.BridgeRequest) (reply api.BridgeReply, err error) {
	request.ID = 1
	message, err := json.Marshal(request)
	if err != nil {
		return reply, err
	}
	if len(message) > api.MaxMessageBytes {
		return reply, fmt.Errorf("the launch and its files are past a bridge's limit of %d MiB", maxCarriedBytes>>20)
	}
	conn, err := r.dial(ctx)
	if err != nil {
		return reply, err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	if err = conn.WriteMessage(websocket.TextMessage, message); err == nil {
		err = expectPings(conn).ReadJSON(&reply)
	}
	switch {
	case errors.Is(ctx.Err(), context.Canceled):
		return reply, ctx.Err()
	case err != nil:
		return reply, failure(api.ErrorDevice, "the bridge at %s gave no answer: %v", r.address, err)
	case reply.Error != nil:
		return reply, failure(reply.Error.Code, "%s", printable(reply.Error.Message))
	case request.Run != nil && reply.Result == nil, request.Devices != nil && reply.Devices == nil:
		return reply, fmt.Errorf("%s does not answer as a bridge does", r.address)
	}
	return reply, nil
}

// printable keeps another machine's words from steering a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

func (r remote) dial(ctx context.Context) (*websocket.Conn, error) {
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, r.address, http.Header{"Authorization": {"Bearer " + r.token}})
	if response != nil {
		defer response.Body.Close()
	}
	switch {
	case err == nil:
		conn.SetReadLimit(api.MaxMessageBytes)
		return conn, nil
	case response == nil:
		return nil, fmt.Errorf("cannot reach the bridge at %s: %w", r.address, err)
	case response.StatusCode == http.StatusServiceUnavailable:
		return nil, failure(api.ErrorDevice, "the bridge at %s is at its limit of connections; try again later", r.address)
	case response.StatusCode == http.StatusUnauthorized:
		return nil, fmt.Errorf("the bridge at %s refused the token; give its whole URL, as it printed it", r.address)
	}
	return nil, fmt.Errorf("%s is not a bridge that will answer: it says %s", r.address, response.Status)
}

const (
	// maxCarriedBytes is what fits in a message as base64, with room for the rest.
	maxCarriedBytes = api.MaxMessageBytes/4*3 - 1<<20
	// pingInterval is how often a bridge shows that it is still at work.
	pingInterval = 10 * time.Second
	// patience is how long either end waits for a silent or stalled other.
	patience = 5 * time.Minute
)

// expectPings makes reads fail once a bridge has fallen silent.
func expectPings(conn *websocket.Conn) *websocket.Conn {
	extend := func(string) error { return conn.SetReadDeadline(time.Now().Add(patience)) }
	conn.SetPingHandler(extend)
	_ = extend("") // The read will fail too.
	return conn
}
