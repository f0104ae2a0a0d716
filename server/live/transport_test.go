package live

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/plans"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/view"
	"github.com/bplab/bplab/server/visitor"
)

// port is a transport in memory, as a worker's port would be.
type port struct {
	in     chan string
	out    chan []byte
	closed chan struct{}
	once   sync.Once
}

func (p *port) Receive() (io.Reader, error) {
	select {
	case text := <-p.in:
		return strings.NewReader(text), nil
	case <-p.closed:
		return nil, io.EOF
	}
}

func (p *port) SendBinary(pieces ...[]byte) {
	select {
	case p.out <- bytes.Join(pieces, nil):
	case <-p.closed:
	}
}

func (*port) Lag() time.Duration { return 0 }

func (p *port) SendText(text []byte) { p.SendBinary(text) }
func (*port) Ping()                  {}
func (p *port) SendEnd(bool)         { _ = p.Close() }
func (*port) Flush() (int, error)    { return 0, nil }

func (p *port) Close() error {
	p.once.Do(func() { close(p.closed) })
	return nil
}

// await returns the JSON of the next message that holds this text.
func (p *port) await(text string) []byte {
	for {
		message := <-p.out
		if message[0] != '{' {
			message = message[4:][:binary.BigEndian.Uint32(message)]
		}
		if bytes.Contains(message, []byte(text)) {
			return message
		}
	}
}

func decodeStrictly[T any](t *testing.T, text []byte) (value T) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		t.Fatalf("%v in %.300s", err, text)
	}
	return value
}

func TestTheProtocolNeedsNoNetwork(t *testing.T) {
	cores, memory, log := pool.New(1), budget.New(budget.Default), slog.New(slog.DiscardHandler)
	hub := NewHub(Config{Pool: cores, Budget: memory, Plans: plans.New(memory, nil), Renderer: view.NewRenderer(log, view.All()), Log: log, MaxClients: 1})
	connect := func() *port {
		p := &port{in: make(chan string, 8), out: make(chan []byte), closed: make(chan struct{})}
		go hub.Serve(p, Peer{Visitor: visitor.NewRegistry(cores).NewAnonymous()})
		return p
	}
	p := connect()
	if hello := decodeStrictly[Hello](t, <-p.out); hello.Type != "hello" || hello.MaxMessage != MaxMessage {
		t.Errorf("began with %+v", hello)
	}
	if closing := decodeStrictly[Closing](t, <-connect().out); closing.Message.ID != errFull.ID {
		t.Errorf("one too many got %+v", closing)
	}

	p.in <- `{"type":"set","seq":1,"epoch":3,"experiment":{"version":1,"data":{"name":"xor"},"network":{"hidden":[{"units":2}]},"runs":[{"algorithm":"gd"}]}}`
	p.await(`"seq":1`)
	p.in <- `{"type":"watch","seq":2,"id":7,"rev":4,"view":"output"}`
	if header := decodeStrictly[ViewHeader](t, p.await(`"final":true`)); header.ID != 7 || header.Rev != 4 || header.Seq != 1 || header.Data == nil {
		t.Errorf("a view's header is %+v", header)
	}
	p.in <- `{"type":"watch","id":8,"view":"none"}`
	if header := decodeStrictly[ViewHeader](t, p.await(`"id":8`)); header.Error.ID != "live.unknownView" {
		t.Errorf("an unknown view's header is %+v", header)
	}
	p.in <- `{"type":"seek","seq":3,"epoch":-1}`
	if refused := decodeStrictly[Refused](t, p.await(`"refused"`)); refused.Seq != 3 {
		t.Errorf("got %+v", refused)
	}

	p.in <- `{"type":"suggest","seq":4,"runs":[{"run":0,"rate":5},{"run":9}],"experiment":{"version":1,"data":{"name":"sine"},"network":{},"runs":[{"algorithm":"gd"}]}}`
	if got := decodeStrictly[Suggestion](t, p.await(`"suggestion"`)); got.Seq != 4 || len(got.Runs) != 1 || got.Runs[0].Rate <= 0 || got.Runs[0].Rate > 1 {
		t.Errorf("suggested %+v, where a linear unit's bias diverges above 1", got)
	}

	var stopping sync.WaitGroup
	stopping.Go(hub.Close)
	if closing := decodeStrictly[Closing](t, p.await(`"closing"`)); closing.Retry != 1 {
		t.Errorf("ended with %+v", closing)
	}
	stopping.Wait()
}

func TestASocketIsReadWhileItsSuggestionIsWorkedOut(t *testing.T) {
	cores, memory := pool.New(1), budget.New(budget.Default)
	released := make(chan struct{})
	cores.Pause = func() { <-released }
	release := sync.OnceFunc(func() { close(released) })
	defer time.AfterFunc(20*time.Second, release).Stop() // so that a reader that waits fails, and does not hang
	hub := NewHub(Config{Pool: cores, Budget: memory, Plans: plans.New(memory, nil), Log: slog.New(slog.DiscardHandler)})
	defer hub.Close()
	p := &port{in: make(chan string, 8), out: make(chan []byte, 8), closed: make(chan struct{})}
	go hub.Serve(p, Peer{Visitor: visitor.NewRegistry(cores).NewAnonymous()})

	p.in <- `{"type":"suggest","seq":1,"runs":[{"run":0,"rate":0.1}],"experiment":{"version":1,"data":{"name":"xor"},"network":{},"runs":[{"algorithm":"gd"}]}}`
	p.in <- `{"type":"seek","seq":2,"epoch":-1}`
	p.in <- `{"type":"suggest","seq":3,"experiment":{"version":1}}`
	for _, want := range []string{`{"type":"refused","seq":2,`, `{"type":"suggestion","seq":1,`, `{"type":"refused","seq":3,`} {
		if got := p.await(`"seq"`); !bytes.HasPrefix(got, []byte(want)) {
			t.Errorf("got %s, want %s", got, want)
		}
		release()
	}
}
