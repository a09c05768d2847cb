//go:build gpucheck

package hwbridge

import "github.com/gpuweb/gpuweb/hwbridge/internal/cuda"

// OpenCUDA lends the driver to the PTX engine's tests, which need emu's internal packages and so cannot
// import this one's. Only "make gpu-check" builds it.
func OpenCUDA(number int) (*cuda.Device, error) { return cuda.Open(number) }
