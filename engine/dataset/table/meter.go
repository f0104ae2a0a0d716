package table

import (
	"errors"
	"io"
)

// What a reading holds at its peak, in bytes. TestReservedMemoryCoversWhatIsUsed measures them.
const (
	rowBytes   = 400 // a record in lists that grow, its place in the matrices, and a label being counted
	cellBytes  = 20
	valueBytes = 17  // in its column, and in the matrix
	faultBytes = 160 // a row of new inputs, and why it cannot be predicted
	pieceBytes = 100 // for each byte of a row or tag in a parser's hands
)

// maxPiece is the longest row of text, XML tag or cell, since a parser holds each whole.
const maxPiece = 1 << 20

var errLongPiece = errors.New("a row or tag is too long")

// meter is how a reading asks its caller for memory, and whether to go on. The first refusal stands.
type meter struct {
	options Options
	spare   int // reserved, and not yet used
	longest int // piece so far
	err     error
}

func (m *meter) check() error {
	if m.err == nil && m.options.Interrupt != nil {
		m.err = m.options.Interrupt()
	}
	return m.err
}

// use is called before bytes are allocated. It reserves in steps of a few milliseconds' work.
func (m *meter) use(bytes int) error {
	if m.spare -= bytes; m.spare < 0 {
		step := 128<<10 - m.spare
		if m.spare += step; m.check() == nil && m.options.Reserve != nil {
			m.err = m.options.Reserve(step)
		}
	}
	return m.err
}

// parse is called before a piece of the given size is taken apart.
func (m *meter) parse(size int) error {
	if size > maxPiece {
		return errLongPiece
	}
	more := max(0, size-m.longest)
	m.longest += more
	return m.use(more * pieceBytes)
}

// pieceReader feeds a parser. Whoever takes a piece from the parser sets size to 0.
type pieceReader struct {
	source io.Reader
	meter  *meter
	size   int
}

func (r *pieceReader) Read(buffer []byte) (int, error) {
	n, err := r.source.Read(buffer)
	r.size += n
	if err := r.meter.check(); err != nil {
		return 0, err
	}
	if err := r.meter.parse(r.size); err != nil {
		return 0, err
	}
	return n, err
}
