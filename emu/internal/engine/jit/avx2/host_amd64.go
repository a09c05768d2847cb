//go:build unix || windows

package avx2

import (
	"golang.org/x/sys/cpu"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit"
)

// What call_amd64.s needs to know.
//
//nolint:unused // it reads them
const (
	waveBytes     = jit.WaveBytes
	waveRows      = jit.WaveRows
	waveState     = jit.WaveState
	wavePC        = jit.WavePC
	waveMode      = jit.WaveMode
	waveExecuted  = jit.WaveExecuted
	callEntry     = jit.CallEntry
	callWave      = jit.CallWave
	callBudget    = jit.CallBudget
	callTurn      = jit.CallTurn
	callExit      = jit.CallExit
	callFirst     = jit.CallFirst
	callEnd       = jit.CallEnd
	callEntries   = jit.CallEntries
	callMode      = jit.CallMode
	callCodeBase  = jit.CallCodeBase
	callCodeBytes = jit.CallCodeBytes
	stopped       = jit.Stopped
	running       = engine.Running
	atBarrier     = engine.AtBarrier
)

// Every CPU with these also has F16C and LZCNT.
func hostSupported() bool {
	return cpu.X86.HasAVX2 && cpu.X86.HasFMA && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
}

//go:noescape
func call(frame *jit.Frame)
