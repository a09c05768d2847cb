package abi

import (
	"fmt"
)

// LaunchError is a fault in the shape of a launch.
type LaunchError struct {
	// Key names the setting at fault: "global", "local", "offset", "lds_bytes", "user_data" or "arg" (their number or size).
	Key string
	Err error
}

func (e *LaunchError) Error() string { return e.Err.Error() }
func (e *LaunchError) Unwrap() error { return e.Err }

func launchError(key, format string, args ...any) error {
	return &LaunchError{Key: key, Err: fmt.Errorf(format, args...)}
}

// ArgError is a fault in one argument.
type ArgError struct {
	Index int
	Err   error
}

func (e *ArgError) Error() string { return fmt.Sprintf("argument %d: %v", e.Index, e.Err) }
func (e *ArgError) Unwrap() error { return e.Err }
