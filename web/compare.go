package web

import (
	"net/http"
	"regexp"

	"github.com/labstack/echo/v4"
)

// bridgeWorker alone may reach another machine: the one that the user names in the Compare view.
const bridgeWorker = "js/bridge-worker.js"

var bridgeOrigin = regexp.MustCompile(`^ws(s?://)([\w.-]+|\[[\da-f:.]+\])(:\d+)?$`)

// bridgeWorkerPolicy allows a websocket to that origin, and the request that learns why one was refused.
func bridgeWorkerPolicy(origin string) string {
	allowed := "'none'"
	if m := bridgeOrigin.FindStringSubmatch(origin); m != nil {
		host := m[2]
		if host[0] == '[' { // A policy cannot name an IPv6 address.
			host = "*"
		}
		allowed = "ws" + m[1] + host + m[3] + " http" + m[1] + host + m[3]
	}
	return "default-src 'none'; script-src 'self'; connect-src " + allowed
}

func (s *site) routeCompare(e *echo.Echo, options Options, private echo.MiddlewareFunc) {
	if s.hasDevices = options.Devices != nil; s.hasDevices {
		e.GET("/devices", echo.WrapHandler(options.Devices), private)
	}
	if s.hasCompared = options.Compared != nil; s.hasCompared {
		e.GET("/compared.json", func(c echo.Context) error { return c.JSON(http.StatusOK, options.Compared()) }, private)
	}
}
