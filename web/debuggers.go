package web

import (
	"context"
	"crypto/rand"
	"fmt"
	runtimedebug "runtime/debug"
	"sync"
	"time"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/debug"
)

const (
	// lingerTime is how long a debugger waits for a client whose connection has dropped.
	lingerTime = 5 * time.Minute
	// tidyTime is how long after a debugger's end its memory goes back to the system.
	tidyTime = time.Second
)

var (
	errShutdown  = &api.Error{Code: api.ErrorLimit, Message: "gpuweb has been stopped. Start it again and reload; your draft is kept."}
	errEnded     = &api.Error{Code: api.ErrorCancelled, Message: "The program has ended."}
	errTakenOver = &api.Error{Code: api.ErrorRequest, Message: "Another connection has taken this debugger over."}
)

// debugger is a session, which can outlive a connection.
type debugger struct {
	session *debug.Session
	hello   api.Hello
	// user is held by the connection that is using the session.
	user sync.Mutex

	// The rest is guarded by the lock of debuggers.

	// latest is the connection that uses the session or waits to. It is nil while there is none.
	latest  *lease
	dropped time.Time
	expiry  *time.Timer
}

// lease is one connection's use of a debugger. It is over when ctx ends; if that is with an
// [*api.Error], the client is told.
type lease struct {
	*debugger
	resumed bool
	ctx     context.Context
	end     context.CancelCauseFunc
}

// debuggers holds all that a server has open, by their keys.
type debuggers struct {
	limit  int
	linger time.Duration
	// farewell is what clients are told when the server closes.
	farewell *api.Error
	// alive counts the sessions that have not been closed.
	alive sync.WaitGroup

	mu     sync.Mutex
	byKey  map[string]*debugger
	closed bool
	tidy   *time.Timer // nil unless it is running
}

// attach gives a connection the debugger with that key, or else a new one. It must be followed by detach.
func (d *debuggers) attach(key string, options debug.Options) (*lease, *api.Error) {
	l, refusal := d.claim(key, options)
	if refusal == nil {
		l.user.Lock()
	}
	return l, refusal
}

func (d *debuggers) claim(key string, options debug.Options) (*lease, *api.Error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closed {
		return nil, d.farewell
	}
	l := &lease{}
	if l.debugger, l.resumed = d.byKey[key]; !l.resumed {
		if len(d.byKey) >= d.limit && !d.evict() {
			return nil, &api.Error{Code: api.ErrorLimit, Message: fmt.Sprintf(
				"this server's limit of %d open debuggers is reached; close one, or add &engine=browser to the address", d.limit)}
		}
		l.debugger = newDebugger(options)
		d.byKey[l.hello.Key] = l.debugger
		d.alive.Add(1)
	} else if l.latest != nil {
		// A client often knows before the server that its connection is dead.
		l.latest.end(errTakenOver)
	} else {
		l.expiry.Stop()
	}
	l.ctx, l.end = context.WithCancelCause(context.Background())
	l.latest = l
	return l, nil
}

func newDebugger(options debug.Options) *debugger {
	d := &debugger{session: debug.New(options)}
	first, _ := d.session.Next(context.Background()) // It is hello, and is waiting already.
	d.hello = *first.Hello
	d.hello.Key = rand.Text()
	return d
}

// detach ends a lease. The debugger waits for the client to come back if keep is set.
func (d *debuggers) detach(l *lease, keep bool) {
	l.user.Unlock()
	d.mu.Lock()
	defer d.mu.Unlock()
	if l.latest != l {
		return
	}
	l.latest, l.dropped = nil, time.Now()
	if !keep || d.closed {
		d.free(l.debugger)
		return
	}
	l.expiry = time.AfterFunc(d.linger, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		if l.latest == nil && time.Since(l.dropped) >= d.linger {
			d.free(l.debugger)
		}
	})
}

// evict frees the debugger that has been without a connection for longest, if there is one.
func (d *debuggers) evict() bool {
	var oldest *debugger
	for _, candidate := range d.byKey {
		if candidate.latest == nil && (oldest == nil || candidate.dropped.Before(oldest.dropped)) {
			oldest = candidate
		}
	}
	if oldest != nil {
		d.free(oldest)
	}
	return oldest != nil
}

// free ends a debugger that has no connection. It does not wait, since the session may be in the midst of a load.
func (d *debuggers) free(old *debugger) {
	if d.byKey[old.hello.Key] != old {
		return
	}
	delete(d.byKey, old.hello.Key)
	if old.expiry != nil {
		old.expiry.Stop()
	}
	go func() {
		defer d.alive.Done()
		old.session.Close()
		d.tidySoon()
	}()
}

// tidySoon returns memory to the system, which Go's collector would take minutes to do in a quiet server.
func (d *debuggers) tidySoon() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.tidy != nil || d.closed {
		return
	}
	d.tidy = time.AfterFunc(tidyTime, func() {
		d.mu.Lock()
		d.tidy = nil
		d.mu.Unlock()
		runtimedebug.FreeOSMemory()
	})
}

// close ends all debuggers, and waits for them.
func (d *debuggers) close() {
	d.mu.Lock()
	d.closed = true
	for _, open := range d.byKey {
		if open.latest != nil {
			open.latest.end(d.farewell)
		} else {
			d.free(open)
		}
	}
	d.mu.Unlock()
	d.alive.Wait()
}
