//go:build gpucheck

package ptx_test

import (
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/engine/offload/ptx"
	"github.com/gpuweb/gpuweb/hwbridge"
)

func init() {
	openGPU = func(t *testing.T) ptx.Device {
		t.Helper()
		device, err := hwbridge.OpenCUDA(*onGPU)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() {
			if err := device.Close(); err != nil {
				t.Error(err)
			}
		})
		return device
	}
}
