package server

import (
	"net"
	"net/http"
	"sync/atomic"

	"github.com/bplab/bplab/server/budget"
)

const (
	// connectionBytes is a connection's goroutines and buffers, and a request with ordinary headers.
	connectionBytes = 24 << 10
	usualHeaders    = 2 << 10
	// headerBytes is what a further byte of headers may take once parsed.
	headerBytes = 24
)

// countedListener keeps connections within the budget from the start, before any handler has seen them.
type countedListener struct {
	net.Listener
	budget *budget.Budget
}

// Accept closes the connections that there is no memory for. Since one may be a teacher's, they can
// use room that is closed to labs.
func (l countedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		tcp, ok := conn.(*net.TCPConn)
		if !ok {
			return conn, err
		}
		c := &countedConn{TCPConn: tcp, memory: l.budget.OpenConnection()}
		if c.memory.ResizeIfFree(connectionBytes) {
			return c, nil
		}
		_ = c.Close()
	}
}

type countedConn struct {
	*net.TCPConn
	memory *budget.Reservation
	// headers counts the bytes of a request that have been read, until it is handled.
	headers  atomic.Int64
	handling atomic.Bool
}

func (c *countedConn) Read(p []byte) (int, error) {
	n, err := c.TCPConn.Read(p)
	if c.handling.Load() {
		return n, err
	}
	if extra := int(c.headers.Add(int64(n))) - usualHeaders; extra > 0 && !c.memory.ResizeIfFree(connectionBytes+headerBytes*extra) {
		return 0, net.ErrClosed
	}
	return n, err
}

func (c *countedConn) Close() error {
	c.memory.Release()
	return c.TCPConn.Close()
}

// followConnection is the [http.Server.ConnState] for a countedListener.
func followConnection(conn net.Conn, state http.ConnState) {
	c, ok := conn.(*countedConn)
	if !ok {
		return
	}
	if c.handling.Store(state == http.StateActive || state == http.StateHijacked); state == http.StateIdle {
		c.headers.Store(0)
		c.memory.Record(connectionBytes)
	}
}
