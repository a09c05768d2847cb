package main

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gpuweb/gpuweb/web"
)

const (
	minTokenLength = 16
	// shutdownTime is how long requests that are under way get to finish.
	shutdownTime = time.Second
)

// listenFlags are the flags of each command that serves.
type listenFlags struct {
	Listen  string   `placeholder:"ADDR" help:"The address to listen on, such as :8064 for every network; port 0 picks one. The default is on loopback."`
	Token   string   `placeholder:"TEXT" env:"GPUWEB_TOKEN" help:"The token that users need. One is made if none is given."`
	Host    []string `placeholder:"NAME" help:"A name under which users reach this machine, besides its own and its certificate's."`
	TLSCert string   `name:"tls-cert" placeholder:"FILE" and:"tls" help:"Serve HTTPS with this certificate chain (PEM)."`
	TLSKey  string   `name:"tls-key" placeholder:"FILE" and:"tls" help:"The certificate's private key (PEM)."`
}

// endpoint is an open port, and who may use it.
type endpoint struct {
	listener net.Listener
	tls      *tls.Config // nil for plain HTTP
	access   web.Access
	ticket   atomic.Pointer[ticket] // nil unless a browser is on its way
}

// listen opens --listen, or else loopback at the preferred port or any free one. With
// shared set, its token is to be handed on even if it is on loopback.
func (f listenFlags) listen(ctx context.Context, preferredPort int, shared bool) (*endpoint, error) {
	if f.Token != "" && len(f.Token) < minTokenLength {
		return nil, fmt.Errorf("a token needs at least %d characters; leave it out to have one made", minTokenLength)
	}
	e := &endpoint{access: web.Access{Token: f.Token, Hosts: slices.Clone(f.Host)}}
	err := e.loadCertificate(f.TLSCert, f.TLSKey)
	if err != nil {
		return nil, err
	}
	if e.listener, err = f.open(ctx, preferredPort); err != nil {
		return nil, fmt.Errorf("%w; choose another address with --listen, such as 127.0.0.1:0", err)
	}
	e.admit(f, preferredPort, shared)
	return e, nil
}

// admit settles the names and the token, once the address is known.
func (e *endpoint) admit(f listenFlags, preferredPort int, shared bool) {
	if !e.address().IP.IsLoopback() {
		if name, _, _ := net.SplitHostPort(f.Listen); name != "" && net.ParseIP(name) == nil {
			e.access.Hosts = append(e.access.Hosts, name)
		}
		if name, err := os.Hostname(); err == nil {
			e.access.Hosts = append(e.access.Hosts, name, name+".local")
		}
	}
	// With --host on loopback, a proxy stands in front.
	e.access.Personal = !shared && e.address().IP.IsLoopback() && len(f.Host) == 0
	// A program's debugger on a port that is picked for it never comes back there. Its page would
	// offer a lasting token to whoever takes the port next.
	passing := preferredPort == 0 && (f.Listen == "" || strings.HasSuffix(f.Listen, ":0"))
	switch {
	case f.Token != "":
	case e.access.Personal && !passing:
		e.access.Token = personalToken()
	default:
		e.access.Token = rand.Text()
	}
}

func (f listenFlags) open(ctx context.Context, preferredPort int) (net.Listener, error) {
	var config net.ListenConfig
	if f.Listen != "" {
		return config.Listen(ctx, "tcp", f.Listen)
	}
	if listener, err := config.Listen(ctx, "tcp", fmt.Sprint("127.0.0.1:", preferredPort)); err == nil {
		return listener, nil
	}
	return config.Listen(ctx, "tcp", "127.0.0.1:0")
}

func (e *endpoint) loadCertificate(certFile, keyFile string) error {
	if certFile == "" && keyFile == "" {
		return nil
	}
	certificate, err := tls.LoadX509KeyPair(certFile, keyFile)
	if err != nil {
		return fmt.Errorf("cannot use the certificate %s with the key %s: %w", certFile, keyFile, err)
	}
	e.tls = &tls.Config{Certificates: []tls.Certificate{certificate}}
	for _, name := range certificate.Leaf.DNSNames {
		if !strings.HasPrefix(name, "*") {
			e.access.Hosts = append(e.access.Hosts, name)
		}
	}
	return nil
}

func (e *endpoint) address() *net.TCPAddr { return e.listener.Addr().(*net.TCPAddr) }

// url is an address that works on this machine.
func (e *endpoint) url() string {
	if ip := e.address().IP; !ip.IsUnspecified() {
		return e.urlAt(ip.String())
	}
	return e.urlAt("127.0.0.1")
}

func (e *endpoint) urlAt(host string) string {
	address := url.URL{Scheme: "http", Host: net.JoinHostPort(host, strconv.Itoa(e.address().Port)), Path: "/"}
	if e.tls != nil {
		address.Scheme = "https"
	}
	address.RawQuery = url.Values{"token": {e.access.Token}}.Encode()
	return address.String()
}

// advise says how other machines get in, if they can.
func (e *endpoint) advise() {
	if e.address().IP.IsLoopback() {
		return
	}
	hosts := slices.Clone(e.access.Hosts[:min(len(e.access.Hosts), 1)])
	if e.address().IP.IsUnspecified() {
		addresses, _ := net.InterfaceAddrs() // The name alone will do.
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && network.IP.IsGlobalUnicast() {
				hosts = append(hosts, network.IP.String())
			}
		}
	}
	for _, host := range hosts {
		fmt.Fprintln(os.Stderr, "From another machine:", e.urlAt(host))
	}
	if e.tls == nil {
		fmt.Fprintln(os.Stderr, "The token and all work cross the network unencrypted; --tls-cert and --tls-key turn on HTTPS.")
	}
}

// serve answers requests until ctx ends. The handler must guard itself with e.access.
func (e *endpoint) serve(ctx context.Context, handler http.Handler) error {
	e.advise()
	server := &http.Server{
		Handler: e.redeemTickets(handler), TLSConfig: e.tls, ErrorLog: log.New(os.Stderr, "gpuweb: ", 0),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	failed := make(chan error, 1)
	go func() {
		if e.tls != nil {
			failed <- server.ServeTLS(e.listener, "", "")
		} else {
			failed <- server.Serve(e.listener)
		}
	}()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTime)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func (e *endpoint) close() { e.listener.Close() }
