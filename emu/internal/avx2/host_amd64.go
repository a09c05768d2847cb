//go:build unix || windows

package avx2

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/gpuweb/gpuweb/emu/internal/jit"
)

const waveRows = jit.WaveRows //nolint:unused // call_amd64.s reads it

// Every CPU with these also has F16C and LZCNT.
func hostSupported() bool {
	return cpu.X86.HasAVX2 && cpu.X86.HasFMA && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
}

// call runs generated code, and returns the budget that is left and the exit that was taken.
//
//go:noescape
func call(entry uintptr, wave, frame unsafe.Pointer, budget int) (left int, why jit.Exit)
