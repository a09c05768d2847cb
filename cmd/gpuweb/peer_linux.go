package main

import (
	"encoding/binary"
	"encoding/hex"
	"net/netip"
	"os"
	"strconv"
	"strings"
)

// mayBeOwnConnection reports whether this user made a connection, or root did, as it does for a forwarded port.
func mayBeOwnConnection(from, to netip.AddrPort) bool {
	for _, name := range []string{"/proc/net/tcp", "/proc/net/tcp6"} {
		table, _ := os.ReadFile(name) // A system without IPv6 lacks the second.
		if user, found := userOfConnection(string(table), from, to); found {
			return user == os.Getuid() || user == 0
		}
	}
	return false
}

// userOfConnection finds an established connection in one of Linux's tables of sockets. One that is closing
// may be listed as root's, whoever made it.
func userOfConnection(table string, from, to netip.AddrPort) (user int, found bool) {
	const local, remote, state, uid, established = 1, 2, 3, 7, "01"
	for line := range strings.Lines(table) {
		row := strings.Fields(line)
		if len(row) > uid && row[state] == established && socketAddress(row[local]) == from && socketAddress(row[remote]) == to {
			user, err := strconv.Atoi(row[uid])
			return user, err == nil
		}
	}
	return 0, false
}

// socketAddress reads ADDRESS:PORT in hex. Each four bytes of the address were printed as a number of the host's.
func socketAddress(text string) netip.AddrPort {
	digits, portDigits, _ := strings.Cut(text, ":")
	words, err := hex.DecodeString(digits)
	port, portErr := strconv.ParseUint(portDigits, 16, 16)
	if err != nil || portErr != nil {
		return netip.AddrPort{}
	}
	for i := 0; i+4 <= len(words); i += 4 {
		binary.NativeEndian.PutUint32(words[i:], binary.BigEndian.Uint32(words[i:]))
	}
	address, _ := netip.AddrFromSlice(words) // It is otherwise zero, and equals no peer's.
	return netip.AddrPortFrom(address.Unmap(), uint16(port))
}
