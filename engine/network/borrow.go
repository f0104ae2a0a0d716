package network

import "sync"

// spareRows has room for the layers' rows of a network of up to 20 units.
type spareRows [3 * 20 * blockSize]float64

var spares = sync.Pool{New: func() any { return new(spareRows) }}

// Borrow gives a small network's evaluator scratch space that another has just used, until [Evaluator.Return].
// Where hundreds take turns at a few passes each, space of their own would have left the processor's cache every time.
func (e *Evaluator) Borrow() {
	if 3*e.units*blockSize <= len(spareRows{}) {
		e.borrowed = spares.Get().(*spareRows)
		e.rows, e.width = e.borrowed[:], 0
	}
}

// Return gives back what Borrow took.
func (e *Evaluator) Return() {
	if e.borrowed != nil {
		spares.Put(e.borrowed)
		e.borrowed, e.rows = nil, nil
		e.resize(0, false)
	}
}
