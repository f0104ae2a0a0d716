package server

import (
	"bytes"
	"crypto/rand"
	"net/http"
	"strings"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/visitor"
)

// pageData is what the page's template is given.
type pageData struct {
	Lang                 words.Language
	Page, Version, Nonce string
}

// shell serves the one HTML page, whose script shows the part named.
func (s *Server) shell(page string) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		data := pageData{languageOf(r), page, s.options.Version, rand.Text()}
		var html bytes.Buffer
		if err := s.page.ExecuteTemplate(&html, "index.html", data); err != nil {
			return err
		}
		policy := "default-src 'self'; script-src 'self' 'nonce-" + data.Nonce + "'; style-src 'self' 'unsafe-inline'; " +
			"img-src 'self' blob: data:; connect-src 'self' blob: data:; object-src 'none'; base-uri 'self'; form-action 'self'"
		if page != "embed" {
			policy += "; frame-ancestors 'none'"
			visitor.Greet(w, r, "/", s.secure(r))
		}
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Cache-Control", "no-store")
		_, _ = html.WriteTo(w)
		return nil
	}
}

// secure reports whether the request came by the public address, and that is https.
func (s *Server) secure(r *http.Request) bool {
	public := s.options.PublicURL
	if public == nil || public.Scheme != "https" {
		return false
	}
	// A proxy may replace Host with the server's own address, but leaves a POST's Origin alone.
	return strings.EqualFold(r.Host, public.Host) || strings.EqualFold(r.Header.Get("Origin"), s.publicOrigin())
}
