package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"codeberg.org/sbinet/npyio/npy"
	"github.com/dustin/go-humanize"
	"golang.org/x/term"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/cmd/internal/opencl"
	"github.com/gpuweb/gpuweb/emu/launch"
	"github.com/gpuweb/gpuweb/web"
)

// maxDebuggedBytes is what fits in a message of the debugger as base64, with room for the rest.
const maxDebuggedBytes = api.MaxMessageBytes/4*3 - 1<<20

// launchDebugger holds a program at its launches while the page runs them. static/js/host.js is its other half.
type launchDebugger struct {
	at          *endpoint
	open        bool
	detached    atomic.Bool
	visited     atomic.Bool
	page        *web.Server // nil until the first stop
	stopServing func()

	mutex    sync.Mutex
	files    launch.Files // of the last stop, which the page may still reload
	stop     *launchStop  // nil while the program runs
	compared *api.Compare // for the last stop, or nil
}

// stopRequest says why the program is held.
type stopRequest struct {
	number int
	// asked is false if only a difference holds it, which a script may not expect.
	asked    bool
	compared *api.Compare
}

// unattendedTime is how long such a stop waits for a page, when no terminal shows its address.
const unattendedTime = 30 * time.Second

// launchStop is a launch that the program waits for.
type launchStop struct {
	Number int    `json:"number"`
	Kernel string `json:"kernel"`

	sizes    map[string]int
	released chan *opencl.Outcome
}

// launchRelease lets the program go on: with the Buffers of a finished kernel, as .npy files, or else by
// running the kernel itself.
type launchRelease struct {
	Number  int               `json:"number"`
	Buffers map[string][]byte `json:"buffers"`
	Output  string            `json:"output"`
	Detach  bool              `json:"detach"`
}

func newLaunchDebugger(ctx context.Context, address string, open bool) (*launchDebugger, error) {
	at, err := listenFlags{Listen: address}.listen(ctx, 0, false)
	if err != nil {
		return nil, err
	}
	return &launchDebugger{at: at, open: open}, nil
}

func (d *launchDebugger) close() {
	if d.page != nil {
		d.stopServing()
		d.page.Close()
	}
	d.at.close()
}

// stopAt waits for the user, and returns nil if the kernel is still to be run.
func (d *launchDebugger) stopAt(ctx context.Context, l *opencl.Launch, request stopRequest) *opencl.Outcome {
	if d.detached.Load() {
		return nil
	}
	description, files := l.WithSource(ctx)
	files = maps.Clone(files)
	files[api.LaunchFileName] = launch.Format(&description)
	stop := &launchStop{Number: request.number, Kernel: description.Kernel, sizes: l.Sizes(), released: make(chan *opencl.Outcome, 1)}
	if err := d.show(stop, files, request.compared); err != nil {
		fmt.Fprintf(os.Stderr, "gpuweb: kernel %s runs without stopping: %v\n", stop.Kernel, err)
		return nil
	}
	fmt.Fprintf(os.Stderr, "gpuweb: stopped at kernel %s (launch %d). The debugger is at %s\n", stop.Kernel, stop.Number, d.at.url())
	if !request.asked && !term.IsTerminal(int(os.Stderr.Fd())) {
		var giveUp context.CancelFunc
		ctx, giveUp = context.WithCancel(ctx)
		defer giveUp()
		defer time.AfterFunc(unattendedTime, func() {
			if !d.visited.Load() {
				fmt.Fprintf(os.Stderr, "gpuweb: no page was opened in %v, so the program goes on; --no-stop never waits\n", unattendedTime)
				giveUp()
			}
		}).Stop()
	}
	select {
	case outcome := <-stop.released:
		return outcome
	case <-ctx.Done():
		d.mutex.Lock()
		defer d.mutex.Unlock()
		d.stop = nil
		return nil
	}
}

func (d *launchDebugger) lastCompared() *api.Compare {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.compared
}

func (d *launchDebugger) show(stop *launchStop, files launch.Files, compared *api.Compare) (err error) {
	var total uint64
	for _, data := range files {
		total += uint64(len(data))
	}
	if total > maxDebuggedBytes {
		return fmt.Errorf("its data take %s, and the debugger's limit is %s; use a smaller problem, or --check",
			humanize.IBytes(total), humanize.IBytes(maxDebuggedBytes))
	}
	d.mutex.Lock()
	d.stop, d.files, d.compared = stop, files, compared
	d.mutex.Unlock()
	if d.page != nil {
		return nil
	}
	options := web.Options{Launch: api.LaunchFileName, Files: d, Host: d, Compared: d.lastCompared, Access: d.at.access}
	stopDevices := offerDevices(&options, false)
	if d.page, err = web.NewServer(options); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { _ = d.at.serve(ctx, d.page) }) // The page says so if it loses the server.
	d.stopServing = func() { cancel(); serving.Wait(); stopDevices() }
	if d.open {
		go d.at.openBrowser()
	}
	return nil
}

// Open implements [fs.FS].
func (d *launchDebugger) Open(name string) (fs.File, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.files.Open(name)
}

// ServeHTTP answers a GET with the stop or null, and takes a [launchRelease] in a POST.
func (d *launchDebugger) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	d.visited.Store(true)
	if r.Method == http.MethodPost {
		var release launchRelease
		err := json.NewDecoder(http.MaxBytesReader(w, r.Body, api.MaxMessageBytes)).Decode(&release)
		if err == nil {
			err = d.release(release)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusConflict)
		}
		return
	}
	d.mutex.Lock()
	stop := d.stop
	d.mutex.Unlock()
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(stop) // the page will ask again
}

func (d *launchDebugger) release(r launchRelease) (err error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.stop == nil || d.stop.Number != r.Number {
		return fmt.Errorf("the program is no longer at launch %d", r.Number)
	}
	var outcome *opencl.Outcome
	if r.Buffers != nil {
		if outcome, err = d.stop.outcome(r); err != nil {
			return err
		}
	}
	d.detached.Store(r.Detach)
	d.stop.released <- outcome
	d.stop = nil
	return nil
}

func (s *launchStop) outcome(r launchRelease) (*opencl.Outcome, error) {
	outcome := &opencl.Outcome{Buffers: map[string][]byte{}, Printed: r.Output}
	for name, size := range s.sizes {
		file := r.Buffers[name]
		rest := bytes.NewReader(file)
		if _, err := npy.NewReader(rest); err != nil || rest.Len() != size {
			return nil, fmt.Errorf("it needs a buffer %s of %d bytes, so revert the changes to the launch", name, size)
		}
		outcome.Buffers[name] = file[len(file)-size:]
	}
	return outcome, nil
}
