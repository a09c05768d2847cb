package host

import (
	"fmt"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax"
)

// FaultError is emu.FaultError.
type FaultError struct {
	Kernel, Message string
	PC              int64
	Instruction     string
	File            string
	Line            int
	Wavefront       uint64
	Lane            int
	WorkItem        []uint64
}

func (f *FaultError) Error() string {
	text := "the kernel"
	if f.Kernel != "" {
		text = "kernel " + f.Kernel
	}
	text += fmt.Sprintf(" faulted: %s; at pc %#x", f.Message, f.PC)
	if f.Instruction != "" {
		text += ": " + f.Instruction
	}
	if f.Line > 0 {
		text += fmt.Sprintf(" (%s:%d)", f.File, f.Line)
	}
	text += fmt.Sprint(", wavefront ", f.Wavefront)
	if f.Lane != engine.NoLane {
		text += fmt.Sprint(", lane ", f.Lane)
	}
	if f.WorkItem != nil {
		text += fmt.Sprint(", work-item ", f.WorkItem)
	}
	return text
}

// Blame turns a fault of the launch into a [*FaultError].
func (l *Launch) Blame(fault *engine.Fault) error {
	site := l.Site(fault.PC)
	f := &FaultError{
		Message: fault.Message, PC: site.PC, File: site.File, Line: site.Line,
		Wavefront: fault.Wave, Lane: fault.Lane, WorkItem: l.WorkItem(fault.Wave, fault.Lane),
	}
	if fault.Inst.Op != nil {
		f.Instruction = syntax.Format(fault.Inst)
	}
	if l.Kernel != nil {
		f.Kernel = l.Kernel.Name
	}
	return f
}
