// Package translated is the cuda:N back end: the emulator's PTX engine on NVIDIA's driver.
package translated

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/hwbridge/internal/backend"
	"github.com/gpuweb/gpuweb/hwbridge/internal/cuda"
)

// underWatchdog is half of the 2 seconds that Windows allows. An X server allows more.
const underWatchdog = time.Second

// Backend implements [backend.Backend].
type Backend struct{}

// Devices implements [backend.Backend].
func (Backend) Devices() ([]backend.Device, error) {
	infos, err := cuda.Devices()
	var devices []backend.Device
	for _, info := range infos {
		device := backend.Device{Name: info.Name, Driver: "CUDA " + info.Driver}
		if info.Watchdog {
			device.Note = fmt.Sprintf("It has a display's watchdog, so a kernel runs in parts of at most %v.", underWatchdog)
		}
		devices = append(devices, device)
	}
	return devices, err
}

// Run implements [backend.Backend].
func (Backend) Run(ctx context.Context, number int, work *backend.Work) (outcome *backend.Outcome, err error) {
	device, err := cuda.Open(number)
	if err != nil {
		return nil, err
	}
	defer func() { err = cmp.Or(err, device.Close()) }()

	// A GPU that runs one wavefront at a time still takes under a microsecond for each instruction.
	options := emu.PTXOptions{DeviceMath: work.DeviceMath, WarmUp: true, Budget: 2*time.Second + time.Duration(work.Instructions)*time.Microsecond}
	if device.Watchdog {
		options.Watchdog = underWatchdog
	}
	outcome = &backend.Outcome{}
	if work.Locate {
		outcome.Divergence, err = work.Job.LocatePTX(ctx, device, options)
	} else {
		outcome.Time, err = work.Job.RunPTX(ctx, device, options)
	}
	if _, faulted := errors.AsType[*emu.FaultError](err); faulted {
		err = fmt.Errorf("%w: %w", backend.ErrFailed, err)
	}
	return outcome, err
}
