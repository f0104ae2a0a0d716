// Package compact is the socket's compact form, which docs/compact.md describes. A frame or a view's result
// is sent as its differences from the one before it on the same channel, and reads back to the same text and pixels.
//
// Deflate does not serve here. A message is a few hundred bytes, of which only the last digits of each number
// change, and a compressor for each connection would cost more than the training does.
package compact

import (
	"bytes"
	"sync"
	"sync/atomic"
)

// The channels. A watch's is FirstView or more.
const (
	Frames = iota
	// PlanFrames are those that carry a new plan, and so resemble each other more than their neighbours.
	PlanFrames
	FirstView
)

// Message is a JSON text with its pictures. It never changes, and is safe for concurrent use.
type Message struct {
	Text     []byte
	Pictures []*Picture

	serial uint64
	mu     sync.Mutex
	// encoded holds its latest encodings, which clients that are in step share.
	encoded [3]struct {
		base  uint64
		bytes []byte
	}
}

var serials atomic.Uint64

// New makes a message.
func New(text []byte, pictures ...*Picture) *Message {
	return &Message{Text: text, Pictures: pictures, serial: serials.Add(1)}
}

// Size is the memory that its text and pictures take.
func (m *Message) Size() int {
	size := cap(m.Text)
	for _, p := range m.Pictures {
		size += p.size()
	}
	return size
}

// none is the base of a channel's first message.
var none = &Message{}

// appendSince writes the message for a reader that holds base.
func (m *Message) appendSince(b []byte, base *Message) []byte {
	w := writer{bytes: b}
	w.text(base.Text, m.Text)
	w.number(len(m.Pictures))
	for i, p := range m.Pictures {
		before := &Picture{}
		if i < len(base.Pictures) {
			before = base.Pictures[i]
		}
		w.picture(before, p)
	}
	return w.bytes
}

// appendShared is appendSince for a message that a crowd is sent.
func (m *Message) appendShared(b []byte, base *Message) []byte {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, known := range m.encoded {
		if known.bytes != nil && known.base == base.serial {
			return append(b, known.bytes...)
		}
	}
	start := len(b)
	if b = m.appendSince(b, base); len(b)-start <= MaxHeld {
		copy(m.encoded[1:], m.encoded[:])
		m.encoded[0].base, m.encoded[0].bytes = base.serial, bytes.Clone(b[start:])
	}
	return b
}
