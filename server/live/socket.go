package live

import (
	"bufio"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/bplab/bplab/engine/words"
)

const (
	// MaxMessage is the longest message that a client may send.
	MaxMessage = 1 << 20
	writeTime  = 20 * time.Second
	pongTime   = 60 * time.Second
	beatTime   = 15 * time.Second
	// farewellTime is how long a connection that is being closed gets to read why.
	farewellTime = time.Second
	// sendBuffer is kept small, so that a slow client skips frames instead of falling behind.
	sendBuffer = 128 << 10
)

var upgrader = websocket.Upgrader{
	ReadBufferSize: 1024, WriteBufferSize: 8192, WriteBufferPool: &sync.Pool{},
	CheckOrigin: func(*http.Request) bool { return true },
}

// socket is a WebSocket whose messages go out in batches. With a large class, most of the server's
// time would otherwise be spent in one system call for each frame and picture.
type socket struct {
	*websocket.Conn
	link *batchConn
}

func upgrade(w http.ResponseWriter, r *http.Request) (socket, error) {
	link := &batchConn{}
	conn, err := upgrader.Upgrade(hijacker{w, link}, r, nil)
	return socket{conn, link}, err
}

// send adds a message, made of these pieces, to the batch.
func (s socket) send(kind int, pieces ...[]byte) error {
	s.link.begin()
	w, err := s.NextWriter(kind)
	if err != nil {
		return err
	}
	for _, piece := range pieces {
		if _, err := w.Write(piece); err != nil {
			return err
		}
	}
	return w.Close()
}

// sayGoodbye sends "closing" and a close frame.
func (s socket) sayGoodbye(why words.Message) {
	retry, code := 5, websocket.CloseTryAgainLater
	if why.ID == errStopping.ID {
		retry, code = 1, websocket.CloseServiceRestart
	}
	closing, _ := json.Marshal(Closing{"closing", why, why.Error(), retry})
	_ = s.send(websocket.TextMessage, closing)
	_ = s.send(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
	_, _ = s.link.flush()
}

// turnAway ends a connection that was never let in.
func (s socket) turnAway(why words.Message) {
	s.sayGoodbye(why)
	s.drain()
	_ = s.Close()
}

// drain reads to the client's close. Closing with input unread would reset the connection, and
// the client might lose the goodbye.
func (s socket) drain() {
	_ = s.SetReadDeadline(time.Now().Add(farewellTime))
	for {
		_, message, err := s.NextReader()
		if err != nil {
			return
		}
		_, _ = io.Copy(io.Discard, message)
	}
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
