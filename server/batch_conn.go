package server

import (
	"bufio"
	"net"
	"net/http"
	"sync"
	"time"
)

// hijacker slips a batchConn under gorilla's connection.
type hijacker struct {
	http.ResponseWriter
	batcher *batchConn
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if tcp, ok := conn.(interface{ SetWriteBuffer(int) error }); ok {
		_ = tcp.SetWriteBuffer(sendBuffer)
	}
	h.batcher.Conn = conn
	return h.batcher, buffers, err
}

var batchBuffers = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 32<<10) }}

// batchConn holds back what is written between begin and flush.
type batchConn struct {
	net.Conn
	mu    sync.Mutex // the reading goroutine writes too, to answer pings
	batch *bufio.Writer
	size  int
}

func (c *batchConn) begin() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.batch == nil {
		c.batch = batchBuffers.Get().(*bufio.Writer)
		c.batch.Reset(timedWriter{c.Conn})
	}
}

func (c *batchConn) begun() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.batch != nil
}

func (c *batchConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.batch == nil {
		return timedWriter{c.Conn}.Write(p)
	}
	c.size += len(p)
	return c.batch.Write(p)
}

// flush sends the batch and returns its size.
func (c *batchConn) flush() (size int, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.batch != nil {
		size, err = c.size, c.batch.Flush()
		c.batch.Reset(nil)
		batchBuffers.Put(c.batch)
		c.batch, c.size = nil, 0
	}
	return size, err
}

// SetWriteDeadline does nothing, since timedWriter sets one for each real write.
func (c *batchConn) SetWriteDeadline(time.Time) error { return nil }

type timedWriter struct{ conn net.Conn }

func (w timedWriter) Write(p []byte) (int, error) {
	_ = w.conn.SetWriteDeadline(time.Now().Add(writeTime))
	return w.conn.Write(p)
}
