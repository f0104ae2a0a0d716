package server

import (
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
)

func TestThePolicyNamesTheSocket(t *testing.T) {
	s := startTestServer(t, Options{PublicURL: &url.URL{Scheme: "https", Host: "Lab.example:443", Path: "/bp/"}})
	for host, want := range map[string]string{
		"192.168.1.20:8080": "ws://192.168.1.20:8080 wss://192.168.1.20:8080 wss://lab.example",
		"[fd00::1]:8080":    "ws://*:8080 wss://*:8080 wss://lab.example",
	} {
		answer := httptest.NewRecorder()
		s.ServeHTTP(answer, httptest.NewRequest("GET", "http://"+host+"/class", nil))
		if policy := answer.Header().Get("Content-Security-Policy"); !strings.Contains(policy, "connect-src 'self' "+want+";") {
			t.Errorf("at %s: %s", host, policy)
		}
	}
}
