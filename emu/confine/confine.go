// Package confine runs a program, such as a compiler that is fed text from a network, so that it can
// open only the files that it is given. It needs Linux with Landlock.
//
// It serves gpuweb's own packages, and is not promised to users.
package confine

import (
	"errors"
	"os/exec"
	"time"
)

// ErrUnavailable is wrapped by the error that says why this system cannot confine a program.
var ErrUnavailable = errors.New("this system cannot confine a program")

// Policy is all that a program and its children may use. From Linux 6.7 they can open no TCP
// connection, and from 6.15 (or a 6.12 with Landlock's fixes) they can signal no other process.
type Policy struct {
	// Read lists files and folders that may be read and run. Paths that do not exist are skipped.
	Read []string
	// Write lists files, folders and devices that may be used in any way.
	Write []string
	// Memory bounds the bytes that each process may allocate, and the size of each file that it writes.
	// CPU bounds its processor time. Zero sets no bound.
	Memory uint64
	CPU    time.Duration
}

// Check returns nil if [Policy.Run] can work here.
func Check() error { return check() }

// Run is [exec.Cmd.Run] under the policy. It never runs the command unconfined.
//
// The bounds on memory and time are set just after the program starts: before it gets any of its
// standard input, unless that is a file.
func (p Policy) Run(command *exec.Cmd) error { return p.run(command) }
