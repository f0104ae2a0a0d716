package worker

import (
	"bytes"
	"io"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/bplab/bplab/server/live"
)

// maxUntaken is how many batches may be on their way, so that a slow page skips frames instead of falling behind.
const maxUntaken = 2

// SocketMessage is what a websocket would carry as one message.
type SocketMessage struct {
	Binary bool
	Data   []byte
}

// socket is the [live.Transport] of the page.
type socket struct {
	id   int
	post func(Out)
	// batch waits for Flush.
	batch []SocketMessage

	mu      sync.Mutex
	changed sync.Cond
	unread  []string
	untaken int
	closed  bool
}

func (w *Worker) open(m In) {
	s := &socket{id: m.ID, post: w.Post}
	s.changed.L = &s.mu
	w.sockets[m.ID] = s
	query, _ := url.ParseQuery(m.Query) // what can be read of it, as over HTTP
	go func() {
		w.hub.Serve(s, live.Peer{Visitor: w.visitor, Pass: "own", Query: query})
		w.mu.Lock()
		delete(w.sockets, m.ID)
		w.mu.Unlock()
		w.Post(Out{Type: "closed", ID: m.ID})
	}()
}

// hear takes a message that names this socket.
func (s *socket) hear(m In) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch m.Type {
	case "send":
		s.unread = append(s.unread, m.Text)
	case "taken":
		s.untaken--
	case "close":
		s.closed = true
	}
	s.changed.Broadcast()
}

func (s *socket) Receive() (io.Reader, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.unread) == 0 && !s.closed {
		s.changed.Wait()
	}
	if s.closed {
		return nil, io.EOF
	}
	text := s.unread[0]
	s.unread[0], s.unread = "", s.unread[1:]
	return strings.NewReader(text), nil
}

// Lag is nothing, since Flush waits for a page that is behind.
func (*socket) Lag() time.Duration { return 0 }

func (s *socket) SendText(text []byte) {
	s.batch = append(s.batch, SocketMessage{Data: bytes.Clone(text)})
}

func (s *socket) SendBinary(pieces ...[]byte) {
	s.batch = append(s.batch, SocketMessage{Binary: true, Data: bytes.Join(pieces, nil)})
}

// Ping does nothing, since the worker ends with its page.
func (*socket) Ping() {}

// SendEnd does nothing: the page hears "closed".
func (*socket) SendEnd(bool) {}

// Flush waits for the page after sending, not before, so that the next frame is made from the newest state.
func (s *socket) Flush() (size int, err error) {
	batch := s.batch
	s.batch = nil
	for _, message := range batch {
		size += len(message.Data)
	}
	if batch != nil {
		s.post(Out{Type: "messages", ID: s.id, Messages: batch})
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if batch != nil {
		s.untaken++
	}
	for s.untaken >= maxUntaken && !s.closed {
		s.changed.Wait()
	}
	if s.closed {
		return size, io.ErrClosedPipe
	}
	return size, nil
}

func (s *socket) Close() error {
	s.hear(In{Type: "close"})
	return nil
}
