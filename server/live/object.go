package live

import (
	"bytes"
	"sync"
)

// object writes a JSON object, a member at a time.
type object struct {
	text []byte
	// columns is room for those of an old table and a new one.
	columns [2][4]column
}

// objects are reused, since a frame's size is not known until it is written.
var objects = sync.Pool{New: func() any { return &object{} }}

// recycle drops a large text, which nobody has reserved memory for any longer.
func (o *object) recycle() {
	if cap(o.text) <= 2*smallFrame {
		objects.Put(o)
	}
}

func (o *object) key(name string) []byte {
	if o.text[len(o.text)-1] != '{' {
		o.text = append(o.text, ',')
	}
	return append(append(append(o.text, '"'), name...), `":`...)
}

// member writes a value that is already JSON; none is null.
func (o *object) member(name string, value []byte) {
	if len(value) == 0 {
		value = []byte("null")
	}
	o.text = append(o.key(name), value...)
}

// patch writes a member if it has changed.
func (o *object) patch(name string, old, now []byte) {
	if !bytes.Equal(old, now) {
		o.member(name, now)
	}
}
