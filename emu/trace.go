package emu

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/observe/effect"
)

const traceVersion = 1

// traceHeader is a trace's first line. It leaves out the engine and the time, so that equal runs
// give equal files.
type traceHeader struct {
	Format      string       `json:"format"`
	Version     int          `json:"version"`
	Kernel      string       `json:"kernel"`
	Schedule    string       `json:"schedule"`
	Global      [3]uint64    `json:"global"`
	Local       [3]uint32    `json:"local"`
	CodeAddress api.Hex      `json:"codeAddress"`
	Buffers     []api.Buffer `json:"buffers"`
}

// tracer writes JSON lines, and cancels the run at the first that cannot be written.
type tracer struct {
	cancel  context.CancelFunc
	encoder *json.Encoder
	err     error
}

func (t *tracer) start(j *Job, schedule dispatch.Schedule, w io.Writer, cancel context.CancelFunc) engine.Observer {
	header := traceHeader{
		Format: "gpuweb-trace", Version: traceVersion, Kernel: j.Kernel, Schedule: schedule.String(),
		Global: j.launch.Config.Grid, Local: j.launch.Config.GroupSize, CodeAddress: api.Hex(j.launch.CodeAddress),
		Buffers: j.launch.DescribeBuffers(),
	}
	t.encoder, t.cancel = json.NewEncoder(w), cancel
	t.encoder.SetEscapeHTML(false)
	t.write(header)
	return &effect.Recorder{Launch: j.launch, Emit: func(e *api.Effect) { t.write(e) }}
}

func (t *tracer) write(line any) {
	if t.err != nil {
		return
	}
	if err := t.encoder.Encode(line); err != nil {
		t.err = fmt.Errorf("writing the trace: %w", err)
		t.cancel()
	}
}
