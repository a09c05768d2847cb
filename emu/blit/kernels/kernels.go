// Package kernels holds the blit kernels, which package blit runs and the examples show. It is not
// promised to users.
package kernels

import "embed"

// Files has each kernel's source and a launch file, and under listings/ the assembly that clang made of it.
//
//go:embed *.cl *.toml listings
var Files embed.FS
