package budget

import (
	"runtime"
	"time"
	"weak"

	"golang.org/x/sync/singleflight"
)

const (
	// bulk is the size from which an allocation can outrun the collector's own pacing.
	bulk = 8 * MB
	// collectEvery keeps a stream of refusals from using up the processor.
	collectEvery = 200 * time.Millisecond
)

// garbage is what the budget knows of memory that only the collector can free.
type garbage struct {
	collecting singleflight.Group
	last       time.Time // set before the next collection may begin

	// Under the budget's lock.
	// tied says, for each reservation that lasts as long as a value, whether the value has gone.
	tied      map[*Reservation]func() bool
	tiedBytes int
	// freed is the bulk that has been given back since the last collection.
	freed int
}

// Tie keeps the reservation, which must not be resized afterwards, until nothing refers to value.
// It is for what many share and none owns.
func Tie[T any](r *Reservation, value *T) {
	b, pointer := r.budget, weak.Make(value)
	b.mu.Lock()
	b.garbage.tied[r] = func() bool { return pointer.Value() == nil }
	b.garbage.tiedBytes += r.size
	b.mu.Unlock()
	runtime.AddCleanup(value, (*Reservation).Release, r)
}

func (g *garbage) untie(r *Reservation, size int) {
	if g.tied[r] != nil {
		delete(g.tied, r)
		g.tiedBytes -= size
	}
}

func (g *garbage) note(freed int) {
	if freed >= bulk {
		g.freed += freed
	}
}

// worthCollecting is true when tied values might make up for what a reservation lacks, or when one
// that was granted would be allocated on top of too much garbage.
func (b *Budget) worthCollecting(bytes, lacks int) bool {
	if lacks > 0 {
		return lacks <= b.garbage.tiedBytes
	}
	return bytes >= bulk && b.used+b.garbage.freed > b.total
}

// Collect runs the garbage collector, and gives back what was tied to values that have gone.
func (b *Budget) Collect() {
	g := &b.garbage
	_, _, _ = g.collecting.Do("", func() (any, error) {
		time.Sleep(collectEvery - time.Since(g.last))
		// Whoever asks from now on may have dropped something too late for this collection.
		g.last = time.Now()
		g.collecting.Forget("")
		b.mu.Lock()
		g.freed = 0
		b.mu.Unlock()
		runtime.GC()
		b.mu.Lock()
		defer b.mu.Unlock()
		for r, gone := range g.tied {
			if gone() {
				r.release()
			}
		}
		return nil, nil
	})
}
