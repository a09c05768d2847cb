package emu

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/host/job"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// ErrMemoryLimit is wrapped by the error for buffers that do not fit in [Loader.Memory].
var ErrMemoryLimit = job.ErrMemoryLimit

// Job is a launch that is ready to run: its program is loaded and its buffers are filled.
type Job struct {
	Program *Program
	// Kernel is the name of the kernel to be run. Bare code may have none.
	Kernel string
	// Buffers lists the buffers and images, in the arguments' order.
	Buffers []*Buffer
	// Warnings are about arguments that can be passed, but look like mistakes. Each is a [*launch.Error].
	Warnings []error

	job     *job.Job
	started bool
	pack    func() (*api.Work, error)
}

// Load builds a launch's program and makes its arguments. A mistake in the launch gives a
// [*launch.Error], which [launch.File.Locate] can give a line.
func (l Loader) Load(ctx context.Context, description *api.Launch) (*Job, error) {
	if err := launch.Check(description); err != nil {
		return nil, err
	}
	built, err := l.builder().Load(ctx, description)
	if err != nil {
		return nil, err
	}
	ready, err := job.New(description, built.Program, l.Files, cmp.Or(l.Memory, mem.DefaultLimit))
	if err != nil {
		return nil, err
	}
	j := &Job{Program: programOf(built), Kernel: ready.Kernel.Name, Warnings: ready.Warnings, job: ready}
	j.pack = func() (*api.Work, error) { return l.builder().Pack(*description, ready.Kernel.Name, built.Object) }
	for _, b := range ready.Buffers {
		j.Buffers = append(j.Buffers, &Buffer{Name: b.Name, Type: string(b.Type), Len: int(b.Count), buffer: b})
	}
	return j, nil
}

// Stream returns the PM4 packets that launch the job; see package pm4.
func (j *Job) Stream() []uint32 { return slices.Clone(j.job.Prepared.Stream) }

// Work packs the job's launch, program and data files, for a run on hardware; see package hwbridge.
func (j *Job) Work() (*api.Work, error) { return j.pack() }

// Segment is a piece of a job's device memory: code, arguments, a buffer, scratch and so on.
type Segment struct {
	Name    string
	Address uint64
	// Data is the memory itself, not a copy.
	Data     []byte
	ReadOnly bool
}

// Segments lists the job's device memory by rising address. With [Job.Stream] it is all that
// another device needs to run the job.
func (j *Job) Segments() []Segment {
	var segments []Segment
	for _, r := range j.job.Memory.Regions() {
		segments = append(segments, Segment{Name: r.Name, Address: r.Base, Data: r.Data, ReadOnly: r.ReadOnly})
	}
	return segments
}

// Buffer is a buffer or an image in device memory. Use it before or after a run, not during one.
type Buffer struct {
	Name string
	// Type is that of the elements, as in a launch file, and Len is their number.
	Type string
	Len  int

	buffer *job.Buffer
}

// Bytes returns the elements, little-endian. A buffer's bytes are its device memory, so changing
// them before a run changes its input. An image's are a copy, row after row.
func (b *Buffer) Bytes() []byte { return b.buffer.Elements() }

// Image returns the address, shape and format of an image, and false for a plain buffer.
func (b *Buffer) Image() (Image, bool) {
	if b.buffer.Picture == nil {
		return Image{}, false
	}
	image := b.buffer.Picture.Image
	image.Address = b.buffer.Region.Base
	return image, true
}

// WriteNPY writes the elements as a NumPy file.
func (b *Buffer) WriteNPY(w io.Writer) error { return b.buffer.WriteNPY(w) }

// HasPNG reports whether b is an image of a format that WritePNG can write.
func (b *Buffer) HasPNG() bool { return b.buffer.HasPNG() }

// WritePNG writes an image as a PNG file.
func (b *Buffer) WritePNG(w io.Writer) error { return b.buffer.WritePNG(w) }

// String shows the first and last few elements.
func (b *Buffer) String() string { return b.buffer.Type.Preview(b.Bytes()) }
