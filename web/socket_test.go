package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/api/client"
	"github.com/gpuweb/gpuweb/emu/clc"
)

func listen(t *testing.T, options Options) (*Server, string) {
	t.Helper()
	handler, err := NewServer(options)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	t.Cleanup(handler.Close)
	return handler, server.URL
}

func dial(t *testing.T, url string) *client.Client {
	t.Helper()
	c, err := client.Dial(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { c.Close() })
	return c
}

func oneWavefront(name, source string) api.Load {
	return api.Load{
		Launch: &api.Launch{Program: name, Global: []uint32{64}, Local: []uint32{64}},
		Files:  []api.File{{Name: name, Text: source}},
	}
}

func TestSocketRefusesOtherOrigins(t *testing.T) {
	_, url := listen(t, Options{})
	for origin, want := range map[string]int{url: http.StatusSwitchingProtocols, "http://example.com": http.StatusForbidden} {
		conn, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(url, "http")+"/socket", http.Header{"Origin": {origin}})
		if response == nil {
			t.Fatal(err)
		}
		if response.Body.Close(); err == nil {
			conn.Close()
		}
		if response.StatusCode != want {
			t.Errorf("origin %s gets status %d", origin, response.StatusCode)
		}
	}
}

func TestClosedDebuggerFreesItsPlace(t *testing.T) {
	_, url := listen(t, Options{MaxDebuggers: 1})
	first := dial(t, url)
	_, err := client.Dial(t.Context(), url)
	if refusal, ok := errors.AsType[*api.Error](err); !ok || refusal.Code != api.ErrorLimit {
		t.Fatalf("a second debugger gets %v", err)
	}

	if _, err := first.Load(t.Context(), oneWavefront("k.s", "again: s_branch again")); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := first.Continue(ctx); err == nil {
		t.Fatal("an endless kernel stopped")
	}
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		next, err := client.Dial(t.Context(), url)
		if err == nil {
			next.Close()
			return
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

func TestClosingTheServerEndsItsDebuggers(t *testing.T) {
	server, url := listen(t, Options{})
	c := dial(t, url)
	server.Close()
	if _, err := c.Do(t.Context(), api.Request{Pause: &api.Empty{}}); err == nil {
		t.Error("the debugger still answers")
	}
}

func TestCompileRoute(t *testing.T) {
	if _, err := clc.Find(); err != nil {
		t.Skip(err)
	}
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "own.h"), []byte("#define N 1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, url := listen(t, Options{})
	const text = "#include \"own.h\"\nkernel void k(global int *y) { *y = N; }"
	sent := map[string]string{"own.h": "#define N 2\n"}
	for _, c := range []struct {
		source clc.Source
		site   string
		status int
		answer string
	}{
		{clc.Source{Text: text, Headers: sent}, "same-origin", http.StatusOK, `"Object":"f0VMR`},
		{clc.Source{Text: text, Dir: folder}, "same-origin", http.StatusUnprocessableEntity, "not found"},
		{clc.Source{Text: text, Headers: sent}, "cross-site", http.StatusForbidden, "cross-origin"},
	} {
		body, _ := json.Marshal(c.source)
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, url+"/compile", bytes.NewReader(body))
		request.Header.Set("Sec-Fetch-Site", c.site)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		answer, _ := io.ReadAll(response.Body)
		if response.Body.Close(); response.StatusCode != c.status || !strings.Contains(string(answer), c.answer) {
			t.Errorf("%+v from %s: status %d, %.200s", c.source, c.site, response.StatusCode, answer)
		}
	}
}
