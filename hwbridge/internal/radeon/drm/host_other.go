//go:build !linux || !(amd64 || arm64)

package drm

import "errors"

// Host is this machine.
type Host struct{}

var errNoDRM = errors.New("the radeon and amdgpu drivers are reached only on Linux, on amd64 or arm64")

// Nodes says that there are none.
func (Host) Nodes() ([]string, error) { return nil, errNoDRM }

// Open fails.
func (Host) Open(string) (Node, error) { return nil, errNoDRM }

// Parameter knows none.
func (Host) Parameter(_, _ string) string { return "" }
