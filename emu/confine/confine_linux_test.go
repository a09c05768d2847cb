package confine

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestProgramUsesOnlyWhatItIsGiven(t *testing.T) {
	if err := Check(); err != nil {
		t.Skip(err)
	}
	top := t.TempDir()
	for _, folder := range []string{"read", "write", "other"} {
		if err := os.Mkdir(filepath.Join(top, folder), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(top, folder, "file"), []byte(folder), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(top, "single"), []byte("single"), 0o600); err != nil {
		t.Fatal(err)
	}
	policy := Policy{
		Read:  []string{"/usr", "/bin", "/lib", "/lib64", filepath.Join(top, "read"), filepath.Join(top, "absent"), filepath.Join(top, "single")},
		Write: []string{filepath.Join(top, "write")}, Memory: 64 << 20, CPU: 7 * time.Second,
	}
	for script, want := range map[string]string{
		"cat read/file":                        "read",
		"echo new >write/new && cat write/new": "new",
		"cat other/file":                       "Permission denied",
		"ls other":                             "Permission denied",
		"echo new >read/file":                  "Permission denied",
		"echo new >other/new":                  "Permission denied",
		"rm other/file":                        "Permission denied",
		"cat single":                           "single",
		"echo new >single":                     "Permission denied",
		"ln other/file write/stolen || echo refused": "refused",
		"ulimit -d": "65536",
		"ulimit -t": "7",
	} {
		var output strings.Builder
		command := exec.Command("sh")
		command.Dir, command.Env = top, []string{"PATH=/usr/bin:/bin"}
		command.Stdin, command.Stdout, command.Stderr = strings.NewReader(script), &output, &output
		if err := policy.Run(command); !strings.HasSuffix(strings.TrimSpace(output.String()), want) {
			t.Errorf("%s gives %q (%v), want %q", script, output.String(), err, want)
		}
		if _, err := os.ReadFile(filepath.Join(top, "other", "file")); err != nil {
			t.Fatalf("after %s, the caller gets: %v", script, err)
		}
	}
}

// Each row holds from a version of Landlock on. The listener and the process that is signalled are the test's own.
func TestWhatLaterKernelsAdd(t *testing.T) {
	version, err := landlockVersion()
	if err != nil {
		t.Skip(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	port := listener.Addr().(*net.TCPAddr).Port
	for _, c := range []struct {
		version int
		script  string
		allowed bool
	}{
		{2, "mkdir a b && touch a/file && ln a/file b/file", true},
		{4, fmt.Sprintf("echo >/dev/tcp/127.0.0.1/%d", port), false},
		{6, fmt.Sprintf("kill -0 %d", os.Getpid()), false},
	} {
		if version < c.version {
			t.Logf("Landlock %d is too old to try %q", version, c.script)
			continue
		}
		plain, confined := exec.Command("bash", "-c", c.script), exec.Command("bash", "-c", c.script)
		plain.Dir, confined.Dir = t.TempDir(), t.TempDir()
		if err := plain.Run(); err != nil {
			t.Fatalf("%s fails unconfined: %v", c.script, err)
		}
		policy := Policy{Read: []string{"/usr", "/bin", "/lib", "/lib64"}, Write: []string{confined.Dir}}
		if err := policy.Run(confined); (err == nil) != c.allowed || confined.ProcessState == nil {
			t.Errorf("%s gives %v", c.script, err)
		}
	}
}
