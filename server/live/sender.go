package live

import (
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/bplab/bplab/server/compact"
)

// sender puts frames and views' results into the form that the client's address asked for.
type sender interface {
	frame(m *compact.Message, f form, newPlan bool)
	// view reads only the members of head that are the connection's own.
	view(head ViewHeader, m *compact.Message, f form)
	endView(id int64)
}

func newSender(c *Client) sender {
	if c.Query.Get("compact") == "1" {
		return &compactSender{transport: c.transport, channels: map[int64]int{}}
	}
	return &plainSender{transport: c.transport}
}

// plainSender sends JSON and PNG files.
type plainSender struct {
	transport Transport
	head      []byte
}

func (s *plainSender) frame(m *compact.Message, _ form, _ bool) { s.transport.SendText(m.Text) }

func (s *plainSender) endView(int64) {}

func (s *plainSender) view(head ViewHeader, m *compact.Message, f form) {
	b := strconv.AppendInt(append(s.head[:0], `....{"id":`...), head.ID, 10)
	b = strconv.AppendInt(append(b, `,"rev":`...), head.Rev, 10)
	if !f.readOnly {
		b = strconv.AppendInt(append(b, `,"seq":`...), head.Seq, 10)
	}
	b = strconv.AppendInt(append(b, `,"epoch":`...), int64(head.Epoch), 10)
	pieces, lead := append(make([][]byte, 0, 8), nil, m.Text[1:]), `,"images":[`
	for _, picture := range m.Pictures {
		pieces = append(pieces, picture.PNG())
		b, lead = strconv.AppendInt(append(b, lead...), int64(len(picture.PNG())), 10), ","
	}
	if len(m.Pictures) > 0 {
		b = append(b, ']')
	}
	s.head = append(b, ',')
	binary.BigEndian.PutUint32(s.head, uint32(len(s.head)-4+len(pieces[1])))
	pieces[0] = s.head
	s.transport.SendBinary(pieces...)
}

// compactSender sends differences.
type compactSender struct {
	transport Transport
	encoder   compact.Encoder
	// channels has that of each watch.
	channels map[int64]int
	scratch  []byte
}

func (s *compactSender) frame(m *compact.Message, f form, newPlan bool) {
	channel := compact.Frames
	if newPlan {
		channel = compact.PlanFrames
	}
	s.encoder.Shared = f.shared
	s.send(s.encoder.Append(s.scratch, channel, m))
}

func (s *compactSender) view(head ViewHeader, m *compact.Message, f form) {
	if f.readOnly {
		head.Seq = 0
	}
	s.encoder.Shared = f.shared
	s.send(s.encoder.Append(s.scratch, s.channelOf(head.ID), m, head.ID, head.Rev, head.Seq, int64(head.Epoch)))
}

func (s *compactSender) endView(id int64) {
	if channel, ok := s.channels[id]; ok {
		delete(s.channels, id)
		s.send(s.encoder.AppendEnd(s.scratch, channel))
	}
}

// channelOf gives a new watch the lowest channel that is free.
func (s *compactSender) channelOf(id int64) int {
	if _, ok := s.channels[id]; !ok {
		taken := make([]bool, maxWatches)
		for _, channel := range s.channels {
			taken[channel-compact.FirstView] = true
		}
		s.channels[id] = compact.FirstView + slices.Index(taken, false)
	}
	return s.channels[id]
}

func (s *compactSender) send(message []byte) {
	const keptScratch = 4 << 10
	if s.transport.SendBinary(message); cap(message) <= keptScratch {
		s.scratch = message[:0]
	}
}
