// Package job turns a launch into work for the device: it builds the program, puts the buffers in
// memory and configures the dispatch.
package job

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// Job is a launch that is ready to dispatch.
type Job struct {
	Memory  *mem.Memory
	Program *object.Program
	Kernel  *object.Kernel
	Config  dispatch.Config
	// CodeAddress is where Program.Code starts: an address less this is a pc.
	CodeAddress uint64
	// Buffers lists the buffers and images, in the arguments' order.
	Buffers []*Buffer
	// Warnings are about arguments that can be passed, but look like mistakes. Each is a [*launch.Error].
	Warnings []error
	// Suppress holds the launch's patterns of findings to dismiss.
	Suppress []string
	// Prepared says where the arguments and private memory are.
	Prepared *abi.Prepared
}

// New loads program into a new memory of memoryLimit bytes, and makes the launch's arguments, with
// data from files. The same inputs give the same addresses. A mistake in the launch gives a [*launch.Error].
func New(l *api.Launch, program *object.Program, files fs.FS, memoryLimit uint64) (*Job, error) {
	return NewIn(mem.New(memoryLimit), l, program, files)
}

// NewIn is New with a given empty memory.
func NewIn(memory *mem.Memory, l *api.Launch, program *object.Program, files fs.FS) (*Job, error) {
	if err := launch.Check(l); err != nil {
		return nil, err
	}
	kernel, err := program.Kernel(l.Kernel)
	if err != nil {
		return nil, &launch.Error{Key: "kernel", Err: err}
	}
	j := &Job{Memory: memory, Program: program, Kernel: kernel, Suppress: l.Suppress}
	loaded, err := abi.Load(j.Memory, program)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.Program, err)
	}
	j.CodeAddress = loaded.CodeAddress

	if err := j.allocate(l, files); err != nil {
		return nil, err
	}
	request, err := j.request(l)
	if err != nil {
		return nil, err
	}
	if j.Prepared, err = loaded.Prepare(request); err != nil {
		return nil, blame(err)
	}
	j.Config = j.Prepared.Config

	// Filling takes the longest, so it waits until the rest is known to be right.
	for _, b := range j.Buffers {
		if err := b.fill(&l.Args[b.position], files); err != nil {
			return nil, err
		}
	}
	return j, nil
}

// Printf returns what the kernel has printed so far.
func (j *Job) Printf() string { return j.Prepared.Printf() }

// Buffer returns the buffer or image of that name, or nil.
func (j *Job) Buffer(name string) *Buffer {
	for _, b := range j.Buffers {
		if b.Name == name {
			return b
		}
	}
	return nil
}

func (j *Job) request(l *api.Launch) (abi.Launch, error) {
	request := abi.Launch{
		Kernel: j.Kernel, Grid: abi.Grid{Dims: len(l.Global)},
		LDSBytes: l.LDSBytes, StockLibclc: l.HiddenLayout != "",
	}
	copy(request.Grid.Global[:], l.Global)
	copy(request.Grid.Local[:], l.Local)
	var err error
	for axis, offset := range l.Offset {
		if request.Grid.Offset[axis], err = array.U64.Parse(string(offset)); err != nil {
			return request, &launch.Error{Key: "offset", Err: err}
		}
	}
	if request.UserData, err = j.userData(l.UserData); err != nil {
		return request, &launch.Error{Key: "user_data", Err: err}
	}
	request.Args, err = j.arguments(l.Args)
	return request, err
}

func (j *Job) userData(entries []api.Number) ([]uint32, error) {
	if entries == nil {
		return nil, nil
	}
	dwords := []uint32{}
	for _, entry := range entries {
		if name, ok := strings.CutPrefix(string(entry), "&"); ok {
			address := j.Buffer(name).Region.Base
			dwords = append(dwords, uint32(address), uint32(address>>32))
			continue
		}
		dword, err := array.ParseDword(string(entry))
		if err != nil {
			return nil, err
		}
		dwords = append(dwords, dword)
	}
	return dwords, nil
}

// blame names the launch's key that a complaint of abi is about.
func blame(err error) error {
	if about, ok := errors.AsType[*abi.ArgError](err); ok {
		return argError(about.Index, "", about.Err)
	}
	if about, ok := errors.AsType[*abi.LaunchError](err); ok {
		return &launch.Error{Key: about.Key, Err: about.Err}
	}
	return &launch.Error{Err: err}
}

func argError(position int, key string, err error) error {
	return &launch.Error{Key: strings.TrimSuffix(fmt.Sprintf("arg[%d].%s", position, key), "."), Err: err}
}
