package main

import (
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"time"

	"github.com/pkg/browser"
)

// ticketTime allows for a browser that is slow to start, or that warns of the certificate.
const ticketTime = 5 * time.Minute

// ticket stands in for the token on a browser's command line, which every user of the machine can read.
// It is good for one visit, by the user who started the server.
type ticket struct {
	secret, host string
	expires      time.Time
}

// openBrowser opens the page in the default browser.
func (e *endpoint) openBrowser() {
	browser.Stdout = os.Stderr
	if err := browser.OpenURL(e.ticketURL()); err != nil {
		fmt.Fprintln(os.Stderr, "gpuweb: no browser could be started; open the address yourself")
	}
}

func (e *endpoint) ticketURL() string {
	address, _ := url.Parse(e.url()) // It is our own.
	t := &ticket{secret: rand.Text(), host: address.Host, expires: time.Now().Add(ticketTime)}
	e.ticket.Store(t)
	address.RawQuery = url.Values{"token": {t.secret}}.Encode()
	return address.String()
}

// redeemTickets sends the bearer of the ticket on to the address with the token.
func (e *endpoint) redeemTickets(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t := e.ticket.Load()
		if t == nil || !t.admits(r) || !e.ticket.CompareAndSwap(t, nil) {
			next.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		http.Redirect(w, r, e.url(), http.StatusSeeOther)
	})
}

func (t *ticket) admits(r *http.Request) bool {
	if subtle.ConstantTimeCompare([]byte(r.URL.Query().Get("token")), []byte(t.secret)) != 1 ||
		r.Host != t.host || time.Now().After(t.expires) {
		return false
	}
	peer, peerErr := netip.ParseAddrPort(r.RemoteAddr)
	server, serverErr := netip.ParseAddrPort(fmt.Sprint(r.Context().Value(http.LocalAddrContextKey)))
	return peerErr == nil && serverErr == nil && mayBeOwnConnection(peer, server)
}
