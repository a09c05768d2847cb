package hwbridge

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/semaphore"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/clc"
)

const (
	// maxConnections bounds the memory of messages, each of which is held whole.
	maxConnections = 8
	// maxCommas bounds a work's list of files, in which a few bytes decode to a struct.
	maxCommas = 1 << 14
	// idleTime is how long a client has to send its next request.
	idleTime = 2 * time.Minute
)

// BridgeOptions adjusts a [Bridge]. The zero value is ready to use.
type BridgeOptions struct {
	// MaxInstructions bounds the run in the emulator; 0 means [DefaultMaxInstructions].
	MaxInstructions uint64
	// Timeout bounds that run, and then the driver's; 0 means [DefaultTimeout].
	Timeout time.Duration
	// RiskHang is as in [RunOptions].
	RiskHang bool
	// Listing is as in emu.Loader.
	Listing func(name string, source []byte) []byte
	// Trusted, if not nil, picks the clients whose OpenCL C is built even on a system that cannot
	// confine compilers and drivers.
	Trusted func(*http.Request) bool
	// Log, if not nil, gets a line for each run.
	Log io.Writer
}

// Bridge serves this machine's devices over a websocket, in [api.BridgeRequest] and [api.BridgeReply].
// It runs each launch in its own emulator first, and one launch at a time.
//
// It checks neither tokens nor origins: put it behind the Guard of a web.Access.
type Bridge struct {
	options           BridgeOptions
	connections, turn *semaphore.Weighted
	closing           context.Context
	cancel            context.CancelFunc
	// confinedClang is nil until one has worked. Only the request whose turn it is uses it.
	confinedClang *clc.Compiler
}

// NewBridge loads no driver until a client asks.
func NewBridge(options BridgeOptions) *Bridge {
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	b := &Bridge{options: options, connections: semaphore.NewWeighted(maxConnections), turn: semaphore.NewWeighted(1)}
	b.closing, b.cancel = context.WithCancel(context.Background())
	return b
}

// Close ends every connection and run, and waits for them.
func (b *Bridge) Close() {
	b.cancel()
	if b.connections.Acquire(context.Background(), maxConnections) == nil {
		b.connections.Release(maxConnections)
	}
}

func (b *Bridge) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !websocket.IsWebSocketUpgrade(r) {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		fmt.Fprintln(w, `This is a gpuweb bridge. Give its whole address to the debugger's Compare view, or to "gpuweb compare --device".`)
		return
	}
	if !b.connections.TryAcquire(1) {
		http.Error(w, fmt.Sprintf("This bridge is at its limit of %d connections; try again later.", maxConnections), http.StatusServiceUnavailable)
		return
	}
	defer b.connections.Release(1)
	upgrader := websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // The upgrader has answered.
	}
	defer conn.Close()
	b.converse(conn, client{address: r.RemoteAddr, trusted: b.options.Trusted != nil && b.options.Trusted(r)})
}

type client struct {
	address string
	trusted bool
}

// converse reads on while a request is carried out, so that it learns when the client has gone.
func (b *Bridge) converse(conn *websocket.Conn, c client) {
	ctx, cancel := context.WithCancel(b.closing)
	defer cancel()
	context.AfterFunc(ctx, func() { conn.Close() })
	messages := make(chan []byte)
	go func() { defer cancel(); readMessages(ctx, conn, messages) }()
	go ping(ctx, conn)
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(idleTime):
			return
		case message := <-messages:
			reply := b.answer(ctx, c, message)
			if conn.SetWriteDeadline(time.Now().Add(patience)) != nil || conn.WriteJSON(reply) != nil {
				return
			}
		}
	}
}

func readMessages(ctx context.Context, conn *websocket.Conn, messages chan<- []byte) {
	conn.SetReadLimit(api.MaxMessageBytes)
	for {
		_, message, err := conn.ReadMessage()
		if err != nil {
			return
		}
		select {
		case messages <- message:
		case <-ctx.Done():
			return
		}
	}
}

func ping(ctx context.Context, conn *websocket.Conn) {
	for tick := time.Tick(pingInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
			_ = conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(pingInterval)) // A long reply may be in the way.
		}
	}
}

func (b *Bridge) answer(ctx context.Context, c client, message []byte) api.BridgeReply {
	request, err := parseRequest(message)
	reply := api.BridgeReply{ID: request.ID}
	if err == nil && request.Devices != nil {
		reply.Devices, err = local{}.devices(ctx, "")
	} else if err == nil {
		reply.Result, err = b.run(ctx, c, request.Run)
		b.log(c, request.Run.Device, err)
	}
	if known, ok := errors.AsType[*api.Error](err); ok {
		return api.BridgeReply{ID: request.ID, Error: known}
	} else if err != nil {
		return api.BridgeReply{ID: request.ID, Error: failure(api.ErrorProgram, "%v", err)}
	}
	return reply
}

func (b *Bridge) log(c client, device string, err error) {
	outcome := "ran"
	if err != nil {
		outcome = fmt.Sprintf("%.200q", err)
	}
	if b.options.Log != nil {
		fmt.Fprintf(b.options.Log, "%s %s on %.20q: %s\n", time.Now().Format(time.TimeOnly), c.address, device, outcome)
	}
}

func parseRequest(message []byte) (request api.BridgeRequest, err error) {
	var outline struct {
		ID  int
		Run struct{ Work struct{ Files fewFiles } }
	}
	if err = json.Unmarshal(message, &outline); err == nil {
		decoder := json.NewDecoder(bytes.NewReader(message))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(&request)
	}
	switch request.ID = outline.ID; {
	case err != nil:
		return request, failure(api.ErrorRequest, "the message is malformed: %.200v", err)
	case request.ID <= 0 || (request.Devices == nil) == (request.Run == nil):
		return request, failure(api.ErrorRequest, `a request has a positive id and either devices or run, as in {"id": 1, "devices": {}}`)
	}
	return request, nil
}

// fewFiles decodes to nothing, and refuses a list that is too long.
type fewFiles struct{}

func (*fewFiles) UnmarshalJSON(list []byte) error {
	if bytes.Count(list, []byte(",")) > maxCommas {
		return errors.New("it has too many files")
	}
	return nil
}
