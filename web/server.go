package web

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/debug"
	"github.com/gpuweb/gpuweb/static"
)

// Options configure a Server. The zero value serves the examples within the default limits.
type Options struct {
	// Launch, if not empty, names a launch file to open first, at the top of Files. It is read again,
	// with the files that it names, whenever a page asks for it.
	Launch string
	Files  fs.FS
	// Host, if not nil, is a running program. The page opens each launch that it waits at.
	Host *debug.Host
	// Devices, if not nil, is a bridge to this machine's hardware, which the Compare view finds at /devices.
	Devices http.Handler
	// Compared, if not nil, gives a device's result for Launch, or nil. The page opens it when it has loaded Launch.
	Compared func() *api.Compare
	// Open, if not nil, is called in place of reading Launch, which is then only a label.
	// If its load has no launch, the page makes one up for the first file.
	Open func() (*api.Load, error)
	// Saved, if not empty, is a saved state to open in place of Launch, which is then only a label.
	Saved string
	// Access says who is served.
	Access Access
	// MaxDebuggers is how many pages may be open at once; 64 if zero.
	MaxDebuggers int
	// MemoryBudget is the bytes that all debuggers may use together; 8 GiB if zero.
	MemoryBudget int64
	// IdleTime is how long a debugger that gets no request is kept; two hours if zero.
	IdleTime time.Duration
}

// Server is the debugger's page and its websocket. Its URLs are relative, so it can be mounted under a prefix.
type Server struct {
	routes    http.Handler
	debuggers *debuggers
}

// NewServer fails if the launch file, or a file that it names, cannot be read.
func NewServer(options Options) (*Server, error) {
	return newServer(options, static.Files)
}

func newServer(options Options, assets fs.FS) (*Server, error) {
	s := newSite(assets)
	s.served, s.personal = true, options.Access.Personal
	e := echo.New()
	e.Use(setHeaders)
	private := echo.WrapMiddleware(options.Access.tokenOnly)
	if options.Launch != "" {
		if _, err := options.project(context.Background()); err != nil {
			return nil, err
		}
		s.launchName = options.Launch
		e.GET("/launch.json", serveLaunch(options), private)
	}
	if s.hasHost = options.Host != nil; s.hasHost {
		s.launchName = "The program's launch"
	}
	s.routeCompare(e, options, private)
	files, err := s.files(assets)
	if err != nil {
		return nil, err
	}
	reads := []string{http.MethodGet, http.MethodHead}
	for name, content := range files {
		e.Match(reads, "/"+name, serveFile(name, content))
	}
	e.Match(reads, "/", serveFile("index.html", files["index.html"]))

	options.MaxDebuggers = cmp.Or(options.MaxDebuggers, 64)
	options.MemoryBudget = cmp.Or(options.MemoryBudget, 8<<30)
	options.IdleTime = cmp.Or(options.IdleTime, 2*time.Hour)
	sockets := newSockets(options)
	e.GET("/socket", sockets.serve, private)
	e.POST("/compile", sockets.compiler.serve, private)
	return &Server{routes: options.Access.Guard(e), debuggers: sockets.debuggers}, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.routes.ServeHTTP(w, r) }

// Close ends every open debugger, which [http.Server.Shutdown] does not do for a websocket.
func (s *Server) Close() { s.debuggers.close() }

func serveFile(name string, content []byte) echo.HandlerFunc {
	tag := sync.OnceValue(func() string { return fmt.Sprintf(`"%x"`, sha256.Sum256(content)) })
	return func(c echo.Context) error {
		c.Response().Header().Set("ETag", tag())
		http.ServeContent(c.Response(), c.Request(), name, time.Time{}, bytes.NewReader(content))
		return nil
	}
}

func (o Options) project(ctx context.Context) (*project, error) {
	if o.Saved != "" {
		return &project{Saved: o.Saved}, nil
	}
	if o.Open == nil {
		return readProject(ctx, o.Files, o.Launch)
	}
	load, err := o.Open()
	if err != nil {
		return nil, err
	}
	return &project{LaunchText: load.LaunchText, Files: load.Files, Compiled: load.Compiled}, nil
}

func serveLaunch(options Options) echo.HandlerFunc {
	return func(c echo.Context) error {
		p, err := options.project(c.Request().Context())
		if err != nil {
			return c.String(http.StatusConflict, err.Error())
		}
		return c.JSON(http.StatusOK, p)
	}
}

func setHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		policy := contentPolicy
		if c.Path() == "/"+bridgeWorker {
			policy = bridgeWorkerPolicy(c.QueryParam("to"))
		}
		header.Set(echo.HeaderContentSecurityPolicy, policy+"; frame-ancestors 'none'")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set(echo.HeaderXContentTypeOptions, "nosniff")
		header.Set(echo.HeaderReferrerPolicy, "no-referrer")
		header.Set(echo.HeaderCacheControl, "no-cache")
		return next(c)
	}
}
