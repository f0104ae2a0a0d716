package compact

import "encoding/binary"

// ViewHead is how many numbers come before a view's result: its id, rev, seq and epoch.
const ViewHead = 4

// Decoder reads one connection's messages, as the page's compact.js does. It is for the load test and for tests,
// and trusts the server: it panics on anything that an [Encoder] did not write.
type Decoder struct {
	// SkipPictures leaves them unread.
	SkipPictures bool

	channels map[int]*channel
}

// channel holds the last message, and the space of the one before it.
type channel struct {
	last  Message
	spare []byte
}

// Read returns a message, which is good until the next but one on its channel, and the head of a view's.
// It returns nil for one that closes a channel.
func (d *Decoder) Read(b []byte) (m *Message, head []int64) {
	first, size := binary.Uvarint(b)
	number, kind := int(first/kinds), first%kinds
	if kind != follows {
		delete(d.channels, number)
	}
	if kind == ends {
		return nil, nil
	}
	for b = b[size:]; number >= FirstView && len(head) < ViewHead; b = b[size:] {
		var n int64
		n, size = binary.Varint(b)
		head = append(head, n)
	}
	if d.channels == nil {
		d.channels = map[int]*channel{}
	}
	if kind == begins {
		d.channels[number] = &channel{}
	}
	c, r := d.channels[number], reader{bytes: b}
	c.last.Text, c.spare = r.text(c.spare[:0], c.last.Text), c.last.Text
	if d.SkipPictures {
		return &c.last, head
	}
	pictures := make([]*Picture, r.number())
	for i := range pictures {
		var before *Picture
		if i < len(c.last.Pictures) {
			before = c.last.Pictures[i]
		}
		pictures[i] = r.picture(before)
	}
	c.last.Pictures = pictures
	return &c.last, head
}
