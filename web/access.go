package web

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// Access says which requests a server answers. The zero value asks for no token: it keeps out other
// sites' pages, but not the machine's other users.
type Access struct {
	// Token, if not empty, must come with each request: as ?token= in its URL, as a bearer token, or
	// in the cookie that a browser gets for the first. A [Server] takes that cookie only for the page's own files.
	Token string
	// Personal says that the Token is one person's, so a link that the page shares leaves it out.
	Personal bool
	// Hosts lists the server's names, besides localhost and IP addresses. A request under another name
	// is refused, or any site could point its own name at the server.
	Hosts []string
	// AnyOrigin lets the pages of any site call the server, if they hold the Token. No cookie is used.
	// It has no effect without a Token.
	AnyOrigin bool
}

// Guard passes on the requests that are allowed, and tells the others why not. A [Server] has its own.
func (a Access) Guard(next http.Handler) http.Handler {
	a.AnyOrigin = a.AnyOrigin && a.Token != ""
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if a.AnyOrigin {
			allowAnyOrigin(w.Header())
		}
		switch name := hostName(r.Host); {
		case !isLocalName(name) && !slices.ContainsFunc(a.Hosts, func(host string) bool { return hostName(host) == name }):
			http.Error(w, "gpuweb does not answer to this name. Use its IP address, or start it with --host and the name.", http.StatusForbidden)
		case a.AnyOrigin && r.Method == http.MethodOptions:
			w.WriteHeader(http.StatusNoContent) // A preflight carries no token.
		case !a.AnyOrigin && isCrossOrigin(r):
			http.Error(w, "gpuweb refuses a cross-origin request.", http.StatusForbidden)
		case !a.admit(w, r):
			askForToken(w)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// tokenOnly guards a route for which the cookie will not do: a browser sends that to every port of a host,
// and so to other users' servers.
func (a Access) tokenOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if a.Token == "" || a.inHeader(r) || a.inURL(r) {
			next.ServeHTTP(w, r)
		} else {
			askForToken(w)
		}
	})
}

func askForToken(w http.ResponseWriter) {
	w.Header().Set("WWW-Authenticate", "Bearer")
	http.Error(w, "This server needs its token. Open the whole address that gpuweb printed, with ?token=...", http.StatusUnauthorized)
}

func (a Access) inHeader(r *http.Request) bool {
	bearer, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	return ok && equalSecrets(bearer, a.Token)
}

func (a Access) inURL(r *http.Request) bool { return equalSecrets(r.URL.Query().Get("token"), a.Token) }

func allowAnyOrigin(header http.Header) {
	header.Set("Access-Control-Allow-Origin", "*")
	header.Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
	header.Set("Access-Control-Allow-Private-Network", "true")
}

// isCrossOrigin reports whether another site's page sent the request. A link from one is not counted.
func isCrossOrigin(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		if from, err := url.Parse(origin); err != nil || !strings.EqualFold(from.Host, r.Host) {
			return true
		}
	}
	return new(http.CrossOriginProtection).Check(r) != nil
}

// admit looks for the token, and gives a browser that has it in its address a cookie.
func (a Access) admit(w http.ResponseWriter, r *http.Request) bool {
	if a.Token == "" || a.inHeader(r) {
		return true
	}
	inURL := a.inURL(r)
	if a.AnyOrigin {
		return inURL
	}
	// A browser shares its cookies between ports, so each server needs a name of its own.
	wanted := &http.Cookie{
		Name:  fmt.Sprintf("gpuweb-%.4x", sha256.Sum256([]byte(r.Host))),
		Value: fmt.Sprintf("%x", sha256.Sum256([]byte(a.Token))),
		Path:  "/", HttpOnly: true, Secure: r.TLS != nil, SameSite: http.SameSiteLaxMode,
	}
	if inURL {
		http.SetCookie(w, wanted)
		return true
	}
	given, err := r.Cookie(wanted.Name)
	return err == nil && equalSecrets(given.Value, wanted.Value)
}

func equalSecrets(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// FromLoopback reports whether a request comes from a user of this machine, and not through a proxy on it.
func FromLoopback(r *http.Request) bool {
	peer, _, _ := net.SplitHostPort(r.RemoteAddr)
	proxied := slices.ContainsFunc([]string{"Forwarded", "X-Forwarded-For", "X-Real-Ip", "Via"}, func(name string) bool { return r.Header.Get(name) != "" })
	name := hostName(r.Host)
	address := net.ParseIP(name)
	return net.ParseIP(peer).IsLoopback() && !proxied && (address.IsLoopback() || address == nil && isLocalName(name))
}

func hostName(host string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: host}).Hostname()), ".")
}

// isLocalName reports whether no stranger can decide where a name leads.
func isLocalName(name string) bool {
	_, err := netip.ParseAddr(name)
	return err == nil || name == "localhost" || strings.HasSuffix(name, ".localhost")
}
