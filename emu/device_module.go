package emu

import (
	"context"

	"github.com/gpuweb/gpuweb/emu/internal/device"
	"github.com/gpuweb/gpuweb/emu/internal/host"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	parsed "github.com/gpuweb/gpuweb/emu/internal/program/object"
	"github.com/gpuweb/gpuweb/emu/object"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

// Module is a program in device memory.
type Module host.Module

// Load puts a program's code and data in device memory.
func (d *Device) Load(program *object.Program) (*Module, error) {
	m, err := (*host.Device)(d).Load((*parsed.Handle)(program).Program())
	return (*Module)(m), err
}

func (m *Module) core() *host.Module { return (*host.Module)(m) }

// Code is the address of the program's pc 0.
func (m *Module) Code() uint64 { return m.core().Loaded().CodeAddress }

// Free unmaps the program.
func (m *Module) Free() { m.core().Free() }

// Grid is the shape of a launch: Dims, from 1 to 3, and for so many axes the Global and Local
// sizes in work-items, and the global Offset.
type Grid = abi.Grid

// The arguments of kernels.
type (
	// Arg is one of the six types that follow.
	Arg = abi.Value
	// Bytes is passed by value: its Data, little-endian. Align, which may be 0, places it if the
	// program does not describe its arguments.
	Bytes = abi.Bytes
	// Address is a __global or __constant pointer; 0 is null.
	Address = abi.Address
	// Range is a pointer with the Size of what it points at. A [Job] takes an Address to reach the end of its allocation.
	Range = abi.Range
	// Local is a __local pointer to that many bytes.
	Local = abi.Local
	// Image is an image at an Address that is a multiple of 256, with a Width, Height and Depth
	// (or number of layers). Its Type, Order and Channel have the values of OpenCL's cl_mem_object_type,
	// cl_channel_order and cl_channel_type. Its method Layout says how many Bytes it takes, and gives
	// the TexelBytes, RowBytes and SliceBytes that place a texel.
	Image = abi.Image
	// Sampler has Normalized coordinates or not, Linear filtering or not, and an Addressing: from 0,
	// none, clamp to edge, clamp, repeat and mirrored repeat.
	Sampler = abi.Sampler
)

// Call is a kernel with a grid, and its arguments in device memory. It can be launched many times,
// here or through an HSA queue. Its fields are for reading.
type Call struct {
	// KernelObject and Kernarg are the addresses of the kernel's descriptor and of its arguments.
	KernelObject, Kernarg uint64
	// Grid has sizes of 1 on its unused axes.
	Grid Grid
	// LDSBytes is the LDS of a group, with its __local arguments, and PrivateBytes the scratch of a work-item.
	LDSBytes, PrivateBytes uint32

	module    *host.Module
	arguments abi.Arguments
}

// Prepare checks a grid and arguments against the named kernel, and writes them to device memory as
// its calling convention says, hidden arguments included. An empty name picks the only kernel.
func (m *Module) Prepare(kernel string, grid Grid, args ...Arg) (*Call, error) {
	arguments, err := m.core().Pack(kernel, grid, args)
	if err != nil {
		return nil, err
	}
	return &Call{
		KernelObject: m.core().Loaded().KernelObject(arguments.Kernel), Kernarg: arguments.Kernarg, Grid: arguments.Grid,
		LDSBytes: arguments.GroupBytes, PrivateBytes: arguments.Kernel.ScratchBytes, module: m.core(), arguments: arguments,
	}, nil
}

// Launch queues the call on the compute ring.
func (c *Call) Launch(ctx context.Context) *Fence {
	queued := abi.Queued{Kernel: c.arguments.Kernel, Grid: c.Grid, LDSBytes: c.LDSBytes, Kernarg: c.Kernarg}
	return (*Fence)(c.module.Device().Enqueue(ctx, pm4.CP, func() (device.Work, error) { return c.module.Work(queued, pm4.Launch.Stream) }))
}

// Printf returns what the call's launches have printed so far. A last line says so if output was lost.
func (c *Call) Printf() (text string) {
	c.module.Device().View(func(m *mem.Memory) { text, _ = c.arguments.Printf(m) })
	return text
}

// Free unmaps the arguments. Call it once the launches have ended.
func (c *Call) Free() { c.module.Device().Change(func(*mem.Memory) { c.arguments.Free() }) }
