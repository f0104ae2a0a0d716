package server

import (
	"context"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"

	"github.com/bplab/bplab/server/budget"
)

func TestHeadersAreCountedBeforeAnyHandlerSeesThem(t *testing.T) {
	s, err := New(Options{DataDir: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- s.Serve(ctx, listener) }()
	defer func() {
		stop()
		if err := <-served; err != nil {
			t.Error(err)
		}
	}()

	conn, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	_, _ = fmt.Fprint(conn, "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"+strings.Repeat("a:\r\n", 9000))
	poll(t, "the headers are counted", func() bool { return s.Reserved() > budget.MB })
	_, _ = fmt.Fprint(conn, "\r\n")
	if answer, _ := io.ReadAll(conn); !strings.Contains(string(answer), `"ok"`) {
		t.Errorf("answered %q", answer)
	}
	poll(t, "all is given back", func() bool { return s.Reserved() == 0 })
}
