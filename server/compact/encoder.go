package compact

import "encoding/binary"

// MaxHeld is the most that an [Encoder] keeps of the messages that it has sent.
const MaxHeld = 32 << 10

// What a message does to its channel.
const (
	// follows is written against the channel's last message, and replaces it.
	follows = iota
	// begins is written against nothing, and replaces it.
	begins
	// ends has no content: the reader may forget the channel.
	ends
	kinds
)

// Encoder writes one connection's messages. It serves one goroutine.
type Encoder struct {
	// Shared says that other connections are sent the same messages.
	Shared bool

	last map[int]*Message
	held int
}

// Append writes a message, behind numbers that are this connection's own.
func (e *Encoder) Append(b []byte, channel int, m *Message, head ...int64) []byte {
	base, kind := e.forget(channel), follows
	if base == nil {
		base, kind = none, begins
	}
	b = binary.AppendUvarint(b, uint64(channel*kinds+kind))
	for _, n := range head {
		b = binary.AppendVarint(b, n)
	}
	// One large picture must not crowd out the small ones that move.
	if size := m.Size(); size <= MaxHeld/2 && e.held+size <= MaxHeld {
		if e.last == nil {
			e.last = map[int]*Message{}
		}
		e.last[channel], e.held = m, e.held+size
	}
	if e.Shared {
		return m.appendShared(b, base)
	}
	return m.appendSince(b, base)
}

// AppendEnd writes the message that closes a channel.
func (e *Encoder) AppendEnd(b []byte, channel int) []byte {
	e.forget(channel)
	return binary.AppendUvarint(b, uint64(channel*kinds+ends))
}

func (e *Encoder) forget(channel int) *Message {
	m := e.last[channel]
	if m != nil {
		delete(e.last, channel)
		e.held -= m.Size()
	}
	return m
}
