package server

import (
	"bytes"
	"net"
	"net/http"
	"sync/atomic"

	"github.com/bplab/bplab/server/budget"
)

const (
	// connectionBytes is a connection's goroutines and buffers, and ordinary headers.
	connectionBytes, ordinaryHeaders = 28 << 10, 6 << 10
	// headerBytes is what each header takes once parsed, besides twice its text.
	headerBytes = 160
)

// countedListener keeps connections within the budget from the start, before any handler has seen them.
type countedListener struct {
	net.Listener
	budget *budget.Budget
}

// Accept closes the connections that there is no memory for.
func (l countedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		tcp, ok := conn.(*net.TCPConn)
		if !ok {
			return conn, err
		}
		c := &countedConn{TCPConn: tcp}
		if c.memory, c.headers = l.budget.OpenConnection(); c.memory.ResizeIfFree(connectionBytes) {
			return c, nil
		}
		_ = c.Close()
	}
}

type countedConn struct {
	*net.TCPConn
	memory, headers *budget.Reservation
	// parsed is what the request that is being read will take, until it is handled.
	parsed   atomic.Int64
	handling atomic.Bool
}

func (c *countedConn) Read(p []byte) (int, error) {
	n, err := c.TCPConn.Read(p)
	if c.handling.Load() {
		return n, err
	}
	parsed := c.parsed.Add(int64(2*n + headerBytes*bytes.Count(p[:n], []byte("\n"))))
	if parsed > ordinaryHeaders && !c.headers.ResizeIfFree(int(parsed)-ordinaryHeaders) {
		return 0, net.ErrClosed
	}
	return n, err
}

func (c *countedConn) Close() error {
	c.memory.Release()
	c.headers.Release()
	return c.TCPConn.Close()
}

// followConnection is the [http.Server.ConnState] for a countedListener.
func followConnection(conn net.Conn, state http.ConnState) {
	c, ok := conn.(*countedConn)
	if !ok {
		return
	}
	if c.handling.Store(state == http.StateActive || state == http.StateHijacked); state == http.StateIdle {
		c.parsed.Store(0)
		c.headers.Record(0)
	}
}
