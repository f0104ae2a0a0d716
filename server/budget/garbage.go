package budget

import (
	"runtime"
	"sync"
	"time"
	"weak"

	"golang.org/x/sync/singleflight"
)

const (
	// bulk is the size from which an allocation can outrun the collector's own pacing.
	bulk = 8 * MB
	// restTimes the length of a collection passes before the next, or a stream of refusals would use up a core.
	restTimes = 4
)

// garbage is what the budget knows of memory that only the collector can free.
type garbage struct {
	waiting singleflight.Group
	running sync.Mutex
	next    time.Time // under running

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

func (g *garbage) untie(r *Reservation) {
	if g.tied[r] != nil {
		delete(g.tied, r)
		g.tiedBytes -= r.size
	}
}

func (g *garbage) note(freed int) {
	if freed >= bulk {
		g.freed += freed
	}
}

// Collect runs the garbage collector, and gives back what was tied to values that have gone.
func (b *Budget) Collect() {
	g := &b.garbage
	_, _, _ = g.waiting.Do("", func() (any, error) {
		g.running.Lock()
		defer g.running.Unlock()
		time.Sleep(time.Until(g.next))
		// Whoever asks from now on may have dropped something too late for this collection.
		g.waiting.Forget("")
		b.mu.Lock()
		g.freed = 0
		b.mu.Unlock()
		began := time.Now()
		runtime.GC()
		g.next = time.Now().Add(min(restTimes*time.Since(began), time.Second))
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
