package main

import (
	"net/netip"
	"testing"
)

// sockets has rows as a little-endian Linux prints them.
const sockets = `  sl  local_address rem_address   st tx_queue rx_queue tr tm->when retrnsmt   uid  timeout inode
   0: 0100007F:1F80 0100007F:9C40 01 00000000:00000000 00:00000000 00000000  1000        0 11
   1: 0100007F:9C40 0100007F:1F80 01 00000000:00000000 00:00000000 00000000  1001        0 12
   2: 0100007F:9C41 0100007F:1F80 05 00000000:00000000 03:00000E00 00000000     0        0 0
   3: 0000000000000000FFFF00000100007F:9C42 0000000000000000FFFF00000100007F:1F80 01 00000000:00000000 00:00000000 00000000  1002 0 13
`

func TestAConnectionIsItsClients(t *testing.T) {
	server := netip.MustParseAddrPort("127.0.0.1:8064")
	for port, want := range map[uint16]int{40000: 1001, 40001: -1, 40002: 1002, 40003: -1} {
		user, found := userOfConnection(sockets, netip.AddrPortFrom(server.Addr(), port), server)
		if found != (want >= 0) || found && user != want {
			t.Errorf("port %d: user %d, %v; want %d", port, user, found, want)
		}
	}
}

func FuzzUserOfConnection(f *testing.F) {
	f.Add(sockets)
	server := netip.MustParseAddrPort("127.0.0.1:8064")
	f.Fuzz(func(_ *testing.T, table string) { userOfConnection(table, server, server) })
}
