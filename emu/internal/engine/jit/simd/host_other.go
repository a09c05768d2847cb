//go:build !js

package simd

func newHost() host { return nil }
