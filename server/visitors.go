package server

import (
	"crypto/rand"
	"net"
	"net/http"

	"github.com/bplab/bplab/server/visitor"
)

// visitors finds the browser behind a request.
type visitors struct{ *visitor.Registry }

// Of counts requests without a cookie (scripts, and embeds in other sites) as one anonymous browser for each address.
func (v visitors) Of(r *http.Request) *visitor.Visitor {
	if secret := secretOf(r); secret != "" {
		return v.BySecret("cookie "+secret, false)
	}
	address, _, _ := net.SplitHostPort(r.RemoteAddr)
	return v.BySecret("address "+address, true)
}

// OfSocket is Of, except that each socket without a cookie counts as a browser of its own: a class
// that opens an embedded lab must not run into one browser's limits.
func (v visitors) OfSocket(r *http.Request) *visitor.Visitor {
	if secretOf(r) == "" {
		return v.NewAnonymous()
	}
	return v.Of(r)
}

func secretOf(r *http.Request) string {
	if cookie, err := r.Cookie(visitor.CookieName); err == nil {
		return cookie.Value
	}
	return ""
}

// giveCookie gives the browser its secret, if it has none.
func giveCookie(w http.ResponseWriter, r *http.Request, secure bool) {
	if secretOf(r) == "" {
		http.SetCookie(w, &http.Cookie{
			Name: visitor.CookieName, Value: rand.Text(), Path: "/", MaxAge: 365 * 24 * 60 * 60,
			HttpOnly: true, Secure: secure, SameSite: http.SameSiteLaxMode,
		})
	}
}
