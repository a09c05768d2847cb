package jit

import (
	"github.com/gpuweb/gpuweb/emu/internal/engine/jit/block"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// Routine names code that all of an engine's blocks share. Its Form has only what matters to its Job.
type Routine struct {
	block.Form
	Job  Job
	Part uint8 // how much of each element a store writes
}

// Job is what a routine does. Those that work on lanes need one to be active.
type Job uint8

// The jobs.
const (
	ScanIndices Job = iota // fills a pattern
	Locate                 // checks an access, and finds its host address
	FindRegion
	FindCleanPage
	LoadLanes
	StoreLanes
	LocateAndMove // both, for a whole access
)

// ScanFor names the routine that fills an access's pattern.
func ScanFor(a *block.Access) Routine {
	return Routine{Job: ScanIndices, Form: block.Form{Ref: prim.Ref{Size: a.Size, Align: a.Align}, Shift: a.Shift, Wide: a.Wide}}
}

// LoadFor names the routine that loads an access.
func LoadFor(a *block.Access) Routine { return Routine{Job: LoadLanes, Form: formOfMove(a)} }

// StoreFor names the routine that stores size bytes of an access.
func StoreFor(a *block.Access, size uint8) Routine {
	return Routine{Job: StoreLanes, Form: formOfMove(a), Part: size}
}

func formOfMove(a *block.Access) block.Form {
	return block.Form{Ref: prim.Ref{Space: a.Space, Size: a.Size}, Layout: a.Layout, Shift: a.Shift}
}

// Extent is the bytes that an access without an index covers.
func Extent(f block.Form) int {
	if f.Layout == block.Consecutive {
		return RowBytes
	}
	return int(f.Size)
}
