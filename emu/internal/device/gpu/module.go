package gpu

import (
	"errors"
	"maps"

	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

// Module is a program in a device's memory. An *emu.Module converts to a *Module.
type Module struct {
	device *Device
	loaded *abi.Loaded
	freed  bool
	// scratchUser is the task that runs, if the program's launches share their scratch.
	scratchUser *Task
}

// Kernel is what a kernel object stands for.
type Kernel struct {
	*object.Kernel
	Module *Module
}

// Load maps a program.
func (d *Device) Load(program *object.Program) (*Module, error) {
	m := &Module{device: d}
	err := d.Update(func(memory *mem.Memory) (err error) {
		if m.loaded, err = abi.Load(memory, program); err == nil {
			for _, k := range program.Kernels {
				m.register(k)
			}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return m, nil
}

func (m *Module) register(k *object.Kernel) {
	m.device.kernels[m.loaded.KernelObject(k)] = Kernel{k, m}
}

// Kernel finds a kernel by its kernel object. The lock must be held.
func (d *Device) Kernel(address uint64) (Kernel, bool) {
	k, ok := d.kernels[address]
	return k, ok
}

// Device is the device that holds the module.
func (m *Module) Device() *Device { return m.device }

// Loaded tells where the program is.
func (m *Module) Loaded() *abi.Loaded { return m.loaded }

// Free unmaps the program.
func (m *Module) Free() {
	m.device.Change(func(*mem.Memory) {
		maps.DeleteFunc(m.device.kernels, func(_ uint64, k Kernel) bool { return k.Module == m })
		m.loaded.Free()
		m.freed = true
	})
}

var errFreed = errors.New("the module has been freed")

// PrepareArguments puts a launch's arguments in memory, until FreeArguments.
func (m *Module) PrepareArguments(launch abi.Launch) (arguments *abi.Prepared, err error) {
	err = m.device.Update(func(*mem.Memory) error {
		if m.freed {
			return errFreed
		}
		if arguments, err = m.loaded.PrepareArguments(launch); err == nil {
			m.register(launch.Kernel) // any label of bare code can be one
			m.device.arguments[arguments.Kernarg] = arguments
		}
		return err
	})
	return arguments, err
}

// FreeArguments unmaps what PrepareArguments mapped.
func (m *Module) FreeArguments(arguments *abi.Prepared) {
	m.device.Change(func(*mem.Memory) {
		if m.device.arguments[arguments.Kernarg] == arguments {
			delete(m.device.arguments, arguments.Kernarg)
		}
		arguments.Free()
	})
}
