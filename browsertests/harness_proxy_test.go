//go:build linux

package browsertests

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"strings"
)

// noteFaults does for other browsers what watching the console does for Chromium.
const noteFaults = `
window.faults = [];
console.error = (...parts) => faults.push(parts.join(" "));
addEventListener("error", (event) => faults.push(event.message + " in " + event.filename));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push("the policy blocks " + event.blockedURI));`

// startProxy returns the address of an HTTP proxy that takes lanHost to this server and refuses
// every other host. It adds noteFaults to the page's first script.
func (s *labServer) startProxy() string {
	name, address := strings.TrimPrefix(s.LANURL, "http://"), strings.TrimPrefix(s.URL, "http://")
	isFirstScript := func(r *http.Request) bool { return r.URL.Path == "/static/browser-check.js" }
	forward := &httputil.ReverseProxy{
		Transport: &http.Transport{DisableKeepAlives: true},
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host = "http", address
			if isFirstScript(r.In) {
				r.Out.Header.Del("Accept-Encoding")
			}
		},
		ModifyResponse: func(answer *http.Response) error {
			if isFirstScript(answer.Request) && answer.StatusCode == http.StatusOK {
				answer.Header.Del("Content-Length")
				answer.Body = struct {
					io.Reader
					io.Closer
				}{io.MultiReader(answer.Body, strings.NewReader(noteFaults)), answer.Body}
			}
			return nil
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Host != name:
			s.t.Logf("the proxy refused %s", r.Host)
			w.WriteHeader(http.StatusForbidden)
		case r.Method == http.MethodConnect:
			tunnel(w, address)
		default:
			forward.ServeHTTP(w, r)
		}
	}))
	s.t.Cleanup(proxy.Close)
	return proxy.Listener.Addr().String()
}

// tunnel joins a browser's socket to the server.
func tunnel(w http.ResponseWriter, address string) {
	server, err := net.Dial("tcp", address)
	if err != nil {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	defer func() { _ = server.Close() }()
	browser, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	_, _ = io.WriteString(browser, "HTTP/1.1 200 OK\r\n\r\n")
	go func() {
		_, _ = io.Copy(browser, server)
		_ = browser.Close()
	}()
	_, _ = io.Copy(server, browser)
}
