// Package install installs the product in each of its three ways, and uses it away from the checkout.
package install

import (
	"flag"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/mod/zip"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/api/client"
	"github.com/gpuweb/gpuweb/e2e/internal/product"
)

var whole = flag.Bool("whole", false, "also run go install, which compiles everything again, and step each page in Chromium")

func run(t *testing.T, folder string, environment []string, args ...string) string {
	t.Helper()
	command := exec.Command(args[0], args[1:]...)
	command.Dir, command.Env = folder, environment
	outcome, err := product.Finish(command)
	if err != nil || outcome.Status != 0 {
		t.Fatalf("%v: %v\n%s%s", args, err, outcome.Stdout, outcome.Stderr)
	}
	return strings.TrimSpace(outcome.Stdout)
}

// runMake leaves the built files as they are, since other tests are using them.
func runMake(t *testing.T, args ...string) {
	t.Helper()
	if _, err := os.Stat(filepath.Join(product.Root(), "static", "built", "wasm_exec.js")); err != nil {
		t.Skip(`needs "make build"`)
	}
	if _, err := product.Binary(); err != nil {
		t.Fatal(err)
	}
	run(t, product.Root(), nil, append([]string{"make", "-o", "build", "-o", "assets"}, args...)...)
}

func TestMakeInstall(t *testing.T) {
	home := t.TempDir()
	runMake(t, "install", "HOME="+home, "PREFIX=~/my programs")
	use(t, filepath.Join(home, "my programs", "bin", "gpuweb"), true)
}

func TestArchive(t *testing.T) {
	folder, name := t.TempDir(), "gpuweb-"+runtime.GOOS+"-"+runtime.GOARCH
	runMake(t, "dist", "DIST="+folder, "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
	run(t, folder, nil, "tar", "-xzf", name+".tar.gz")
	run(t, folder, nil, "ls", "SHA256SUMS", name+"/LICENSE", name+"/README.md", name+"/docs/commands.md")
	use(t, filepath.Join(folder, name, "gpuweb"), true)
}

func TestGoInstall(t *testing.T) {
	root := product.Root()
	files, err := zip.CheckDir(committed(t))
	if err != nil || strings.Contains(run(t, root, nil, "go", "mod", "edit", "-print"), "=>") {
		t.Fatalf("go install would refuse the module, for a replace directive or its files: %v %v", err, files.Invalid)
	}
	if !*whole {
		t.Skip(`the module can be packed; "make test-install" installs it, which takes minutes`)
	}
	module, commit, home := run(t, root, nil, "go", "list", "-m"), run(t, root, nil, "git", "rev-parse", "HEAD"), t.TempDir()
	run(t, home, nil, "git", "clone", "--quiet", "--bare", root, "repository")
	run(t, home, append(os.Environ(),
		"GOBIN="+home, "GOPRIVATE="+module, "GOMODCACHE="+filepath.Join(home, "modules"), "GOFLAGS=-modcacherw -trimpath",
		"GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=url.file://"+filepath.Join(home, "repository")+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+module,
	), "go", "install", module+"/cmd/gpuweb@"+commit)
	if version := run(t, home, nil, "./gpuweb", "--version"); !strings.Contains(version, commit[:12]) {
		t.Errorf("%q does not name the commit %s", version, commit)
	}
	use(t, filepath.Join(home, "gpuweb"), false)
}

// committed returns a folder with the files of the last commit.
func committed(t *testing.T) string {
	if _, err := os.Stat(filepath.Join(product.Root(), ".git")); err != nil {
		t.Skip("needs a git checkout")
	}
	folder := t.TempDir()
	run(t, product.Root(), nil, "git", "archive", "--output", filepath.Join(folder, "all.tar"), "HEAD")
	run(t, folder, nil, "tar", "-xf", "all.tar")
	return folder
}

// use runs an example and steps it, with no other program in reach.
func use(t *testing.T, gpuweb string, hasAssets bool) {
	home := t.TempDir()
	bare := []string{"HOME=" + home, "PATH=" + home}
	run(t, home, bare, gpuweb, "examples", "saxpy", "--save", ".")
	if summary := run(t, home, bare, gpuweb, "run", "saxpy.toml", "--json"); !strings.Contains(summary, `"ok"`) {
		t.Errorf("the example gave %s", summary)
	}
	if report := run(t, home, bare, gpuweb, "doctor"); strings.Contains(report, "ok       browser engine") != hasAssets {
		t.Errorf("doctor says:\n%s", report)
	}
	server := exec.Command(gpuweb, "serve", "saxpy.toml", "--listen", "127.0.0.1:0")
	server.Dir, server.Env = home, bare
	url, stop, err := product.Serve(server)
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	if page := get(t, url); !strings.Contains(page, "Step back") {
		t.Errorf("the page is:\n%.1000s", page)
	}
	step(t, url, home)
	if *whole {
		t.Log(run(t, "", nil, "node", "step.js", url))
		if hasAssets {
			t.Log(run(t, "", nil, "node", "step.js", url+"&engine=browser"))
		}
	}
}

func get(t *testing.T, url string) string {
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(body)
}

func step(t *testing.T, url, folder string) {
	debugger, err := client.Dial(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer debugger.Close()
	launch, _ := os.ReadFile(filepath.Join(folder, "saxpy.toml"))
	source, _ := os.ReadFile(filepath.Join(folder, "saxpy.cl"))
	if _, err := debugger.Load(t.Context(), api.Load{LaunchText: string(launch), Files: []api.File{{Name: "saxpy.cl", Text: string(source)}}}); err != nil {
		t.Fatal(err)
	}
	if effects, state, err := debugger.Step(t.Context(), 3); err != nil || len(effects) != 3 || state.Time != 3 {
		t.Errorf("three steps gave %v, %v", effects, err)
	}
}
