//go:build !linux

package main

import "net/netip"

// mayBeOwnConnection reports whether a connection comes from this machine. Whose it is cannot be told here.
func mayBeOwnConnection(from, to netip.AddrPort) bool {
	return from.Addr().IsLoopback() || from.Addr() == to.Addr()
}
