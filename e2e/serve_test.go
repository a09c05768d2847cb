package e2e

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/api/client"
	"github.com/gpuweb/gpuweb/e2e/internal/class"
	"github.com/gpuweb/gpuweb/e2e/internal/product"
)

// serve starts a server, and checks at the test's end that it shuts down cleanly.
func serve(t *testing.T, server *exec.Cmd) (url string) {
	t.Helper()
	url, stop, err := product.Serve(server)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if stop(); !server.ProcessState.Success() {
			t.Errorf("the server ended with %v", server.ProcessState)
		}
	})
	return url
}

func statusOf(t *testing.T, browser *http.Client, url, host string) int {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	request.Host = host
	response, err := browser.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	return response.StatusCode
}

// certificateFolder holds cert.pem and key.pem for 127.0.0.1 and example.com, which the pool trusts.
func certificateFolder(t *testing.T) (string, *x509.CertPool) {
	t.Helper()
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	pool := x509.NewCertPool()
	pool.AddCert(lender.Certificate())
	return writeFiles(t, map[string]string{
		"cert.pem": string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})),
		"key.pem":  string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
	}), pool
}

func TestServeForAClassNeedsItsToken(t *testing.T) {
	folder, pool := certificateFolder(t)
	url := serve(t, command(folder, "serve --listen 127.0.0.1:0 --host lab.example --tls-cert cert.pem --tls-key key.pem"))
	bare, token, _ := strings.Cut(url, "?token=")
	if !strings.HasPrefix(bare, "https://127.0.0.1:") || len(token) < 16 {
		t.Fatalf("the address is %s", url)
	}
	jar, _ := cookiejar.New(nil)
	browser := &http.Client{Jar: jar, Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: pool}}}
	for _, c := range []struct {
		url, host string
		want      int
	}{
		{bare, "", 401}, {bare + "socket", "", 401}, {url + "x", "", 401},
		{url, "", 200}, {bare + "js/main.js", "", 200}, // by the cookie
		{url, "lab.example", 200}, {url, "example.com", 200}, {url, "other.example", 403},
	} {
		if got := statusOf(t, browser, c.url, c.host); got != c.want {
			t.Errorf("%s as %q: status %d, want %d", c.url, c.host, got, c.want)
		}
	}

	expect(t, command(folder, "serve --token short"), 2, "at least 16 characters")
	expect(t, command(folder, "serve --tls-cert cert.pem"), 2, "--tls-key")
	expect(t, command(folder, "serve --tls-cert key.pem --tls-key key.pem"), 2, "cannot use the certificate key.pem")
}

func TestServeShutsDownWhileAKernelRuns(t *testing.T) {
	server := command("", "serve --listen 127.0.0.1:0")
	server.Env = append(os.Environ(), "GPUWEB_TOKEN=a-token-for-the-term")
	url := serve(t, server)
	holds(t, url, "?token=a-token-for-the-term")
	debugger, err := client.Dial(t.Context(), url)
	if err == nil {
		_, err = debugger.Load(t.Context(), api.Load{LaunchText: launchOf("k.s", spinGrid), Files: []api.File{{Name: "k.s", Text: spin}}})
	}
	if err == nil {
		_, err = debugger.Do(t.Context(), api.Request{Continue: &api.Continue{}})
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestAClassKeepsItsStates(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this reads the server's memory from /proc")
	}
	r, err := class.Teach(t.Context(), class.Settings{
		Students: 64, Length: 2 * time.Second, Pace: 50 * time.Millisecond, Spell: 300 * time.Millisecond, Budget: 1 << 30,
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(r.Steps) < 64 || r.Runs < 8 || r.Stalls < 8 || r.Drops < 8 {
		t.Errorf("only %d steps, %d runs, %d stalls and %d drops", len(r.Steps), r.Runs, r.Stalls, r.Drops)
	}
}

func TestAPersonalServerNeedsItsToken(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this stands in for Linux's xdg-open")
	}
	folder := kernel(t, "k.s", double, exactGrid)
	expect(t, shell(folder, `printf '#!/bin/sh\necho "$1" > opening; /bin/mv opening opened' > xdg-open; chmod +x xdg-open`), 0)
	start := func(flags string) string {
		server := command(folder, "serve k.toml --listen 127.0.0.1:0 "+flags)
		server.Env = []string{"HOME=" + folder, "PATH=" + folder}
		return serve(t, server)
	}
	url := start("--open")
	bare, token, _ := strings.Cut(url, "?token=")
	holds(t, start(""), "?token="+token)
	holds(t, readFile(t, folder, ".config/gpuweb/token"), token)

	expect(t, shell(folder, `for i in $(seq 3000); do [ -e opened ] && break; sleep 0.01; done`), 0)
	opened := strings.TrimSpace(readFile(t, folder, "opened"))
	if strings.Contains(opened, token) {
		t.Errorf("the browser's command line has the token: %s", opened)
	}
	jar, _ := cookiejar.New(nil)
	browser, stranger := &http.Client{Jar: jar}, &http.Client{}
	for _, c := range []struct {
		who  *http.Client
		url  string
		want int
	}{
		{browser, bare, 401}, {browser, opened, 200}, {stranger, opened, 401}, {browser, bare, 200},
		{browser, bare + "launch.json", 401}, {browser, bare + "socket", 401}, {browser, bare + "devices", 401}, // with the cookie
		{stranger, bare + "launch.json", 401}, {stranger, bare + "launch.json?token=" + token, 200},
	} {
		if got := statusOf(t, c.who, c.url, ""); got != c.want {
			t.Errorf("%s: status %d, want %d", c.url, got, c.want)
		}
	}
}
