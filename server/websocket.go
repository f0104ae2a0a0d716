package server

import (
	"io"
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
	batcher := &batchConn{}
	// An upgrade that fails has answered already.
	if conn, err := upgrader.Upgrade(hijacker{w, batcher}, r, nil); err == nil {
		transport := webSocket{conn, batcher, &lagMeter{}}
		conn.SetPongHandler(transport.pong)
		s.hub.Serve(transport, live.Peer{Visitor: s.visitors.OfSocket(r), Pass: s.passOf(r), Query: r.URL.Query()})
	}
	return nil, nil
}

// webSocket is the [live.Transport] of a browser. Its messages go out in batches: with a large class,
// most of the server's time would otherwise be spent in one system call for each frame and picture.
type webSocket struct {
	*websocket.Conn
	batcher *batchConn
	meter   *lagMeter
}

func (s webSocket) pong(payload string) error {
	s.meter.answered(payload, time.Now())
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
func (s webSocket) Ping()                       { s.send(websocket.PingMessage, []byte(s.meter.payload())) }
func (s webSocket) Lag() time.Duration          { return s.meter.lag(time.Now()) }

func (s webSocket) Flush() (int, error) {
	if s.batcher.begun() && s.meter.probe(time.Now()) {
		s.Ping()
	}
	return s.batcher.flush()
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
	s.batcher.begin()
	w, err := s.NextWriter(kind)
	if err != nil {
		return // the connection has failed or is closing, which its reader finds too
	}
	for _, piece := range pieces {
		_, _ = w.Write(piece)
	}
	_ = w.Close()
}
