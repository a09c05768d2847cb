package main

import (
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// listenerAt only has an address.
type listenerAt struct {
	net.Listener
	ip string
}

func (l listenerAt) Addr() net.Addr { return &net.TCPAddr{IP: net.ParseIP(l.ip), Port: 8064} }

func TestEveryServerHasATokenAndOnlyAPersonalOneKeepsIt(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	for _, c := range []struct {
		ip, host       string
		flags          listenFlags
		port           int
		personal, kept bool
	}{
		{ip: "127.0.0.1", host: "127.0.0.1", port: servePort, personal: true, kept: true},
		{ip: "::1", host: "[::1]", port: servePort, personal: true, kept: true},
		{ip: "127.0.0.1", host: "127.0.0.1", port: servePort, flags: listenFlags{Host: []string{"lab"}}},
		{ip: "127.0.0.1", host: "127.0.0.1", port: bridgePort},
		{ip: "127.0.0.1", host: "127.0.0.1", flags: listenFlags{Listen: "127.0.0.1:0"}, personal: true},
		{ip: "127.0.0.1", host: "127.0.0.1", flags: listenFlags{Listen: "127.0.0.1:8064"}, personal: true, kept: true},
		{ip: "::", host: "127.0.0.1", port: servePort},
		{ip: "0.0.0.0", host: "127.0.0.1", port: servePort},
		{ip: "192.0.2.7", host: "192.0.2.7", port: servePort},
	} {
		e := &endpoint{listener: listenerAt{ip: c.ip}}
		e.admit(c.flags, c.port, c.port == bridgePort)
		if token := e.access.Token; e.url() != "http://"+c.host+":8064/?token="+token || len(token) < minTokenLength ||
			e.access.Personal != c.personal || (token == personalToken()) != c.kept {
			t.Errorf("%+v gives %s and %+v", c, e.url(), e.access)
		}
	}
}

func TestATokenThatOthersCanReadIsNotUsed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("this needs Unix's permissions")
	}
	path := filepath.Join(t.TempDir(), "gpuweb", "token")
	if _, err := keptToken(path); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 || os.Chmod(path, 0o640) != nil {
		t.Fatal(info, err)
	}
	if token, err := keptToken(path); err == nil || !strings.Contains(err.Error(), "other users") {
		t.Error(token, err)
	}
}
