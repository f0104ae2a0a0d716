package server

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/bplab/bplab/server/live"
)

const (
	writeTime = 20 * time.Second
	pongTime  = 60 * time.Second
	// sendBuffer is kept small, so that a slow client skips frames instead of falling behind.
	sendBuffer = 128 << 10
)

var upgrader = websocket.Upgrader{
	ReadBufferSize: 1024, WriteBufferSize: 8192, WriteBufferPool: &sync.Pool{},
	CheckOrigin: func(*http.Request) bool { return true }, // see ownOrigin
}

func (s *Server) socket(w http.ResponseWriter, r *http.Request) (any, error) {
	if !s.ownOrigin(r) {
		return nil, errOrigin
	}
	link := &batchConn{}
	// An upgrade that fails has answered already.
	if conn, err := upgrader.Upgrade(hijacker{w, link}, r, nil); err == nil {
		transport := webSocket{conn, link, &lagMeter{}}
		conn.SetPongHandler(transport.pong)
		s.hub.Serve(transport, live.Peer{Visitor: s.visitors.OfSocket(r), Pass: s.passOf(r), Query: r.URL.Query()})
	}
	return nil, nil
}

// webSocket is the [live.Transport] of a browser. Its messages go out in batches: with a large class,
// most of the server's time would otherwise be spent in one system call for each frame and picture.
type webSocket struct {
	*websocket.Conn
	link  *batchConn
	meter *lagMeter
}

// probePayload marks the pings that are timed.
const probePayload = "t"

func (s webSocket) pong(payload string) error {
	if payload == probePayload {
		s.meter.answered(time.Now())
	}
	return s.extendDeadline()
}

func (s webSocket) extendDeadline() error { return s.SetReadDeadline(time.Now().Add(pongTime)) }

func (s webSocket) Receive() (io.Reader, error) {
	if err := s.extendDeadline(); err != nil {
		return nil, err
	}
	_, message, err := s.NextReader()
	return message, err
}

func (s webSocket) SendText(text []byte)        { s.send(websocket.TextMessage, text) }
func (s webSocket) SendBinary(pieces ...[]byte) { s.send(websocket.BinaryMessage, pieces...) }
func (s webSocket) Ping()                       { s.send(websocket.PingMessage) }
func (s webSocket) Lag() time.Duration          { return s.meter.lag(time.Now()) }

func (s webSocket) Flush() (int, error) {
	if s.link.begun() && s.meter.probe(time.Now()) {
		s.send(websocket.PingMessage, []byte(probePayload))
	}
	return s.link.flush()
}

func (s webSocket) SendEnd(restarting bool) {
	code := websocket.CloseTryAgainLater
	if restarting {
		code = websocket.CloseServiceRestart
	}
	s.send(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
}

// send adds a message, made of these pieces, to the batch. The batch keeps a failed write for Flush.
func (s webSocket) send(kind int, pieces ...[]byte) {
	s.link.begin()
	w, err := s.NextWriter(kind)
	if err != nil {
		return // the connection has failed or is closing, which its reader finds too
	}
	for _, piece := range pieces {
		_, _ = w.Write(piece)
	}
	_ = w.Close()
}

// hijacker slips a batchConn under gorilla's connection.
type hijacker struct {
	http.ResponseWriter
	link *batchConn
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if tcp, ok := conn.(interface{ SetWriteBuffer(int) error }); ok {
		_ = tcp.SetWriteBuffer(sendBuffer)
	}
	h.link.Conn = conn
	return h.link, buffers, err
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
