// Package budget shares the server's memory. Work reserves an estimate before it allocates, and
// gives it back when it ends.
//
// A request or a drawing is passing work: it has a reservation in its context, which [Reserve] adds
// to. A socket, a lab or a data set lasts, and has a [Reservation] of its own.
package budget

import (
	"errors"
	"sync"

	"github.com/bplab/bplab/engine/words"
)

// MB is a megabyte, as the messages count it.
const MB = 1 << 20

// Default is the budget that keeps the process under 1.5 GB.
const Default = 1100 * MB

// Work must leave free leaveTimes its own size, up to a part of the budget. So when large work is
// refused there is still room for a class of small labs. A further part is for teachers alone.
const (
	leaveTimes   = 32
	smallPart    = 4
	teachersPart = 16
)

// Budget is safe for concurrent use.
type Budget struct {
	total int

	mu   sync.Mutex
	used int
	// passing is the part of used that will come back by itself: that of passing work that is not waiting.
	passing int
	// changed, if anyone waits, is closed when used or passing falls.
	changed chan struct{}
	garbage garbage
}

// New makes a budget of that many bytes.
func New(total int) *Budget {
	return &Budget{total: total, garbage: garbage{tied: map[*Reservation]func() bool{}}}
}

// Used is the sum of all reservations.
func (b *Budget) Used() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.used
}

// ceiling is the most that may be in use once a reservation has grown to size.
func (b *Budget) ceiling(size int, teacher bool) int {
	reserve := b.total / teachersPart
	if teacher && size <= reserve {
		return b.total
	}
	ceiling := b.total - min(leaveTimes*size, b.total/smallPart)
	if teacher {
		return ceiling
	}
	return ceiling - reserve
}

// Holds is how many more reservations of that size, none a teacher's, there would be room for if
// freed bytes came back first. Passing work is taken to have ended.
func (b *Budget) Holds(size, freed int) int {
	b.Collect()
	b.mu.Lock()
	defer b.mu.Unlock()
	return max(0, b.ceiling(size, false)-b.used+b.passing+freed) / max(size, 1)
}

const shortID, tooLargeID = "memory.short", "memory.tooLarge"

func (b *Budget) refusal(size int, teacher bool) words.Message {
	need := (size + MB - 1) / MB
	if most := b.ceiling(size, teacher); size > most {
		return words.New(tooLargeID, "need", need, "limit", most/MB)
	}
	return words.New(shortID, "need", need)
}

// Short reports whether err refuses work for now, because other work holds the memory.
func Short(err error) bool { return is(err, shortID) }

// Refused reports whether err refuses work for its memory, for now or for good.
func Refused(err error) bool { return Short(err) || is(err, tooLargeID) }

func is(err error, id string) bool {
	message, ok := errors.AsType[words.Message](err)
	return ok && message.ID == id
}

// Reservation is the memory set aside for one thing. It is safe for concurrent use.
type Reservation struct {
	budget           *Budget
	teacher, passing bool

	// Under the budget's lock.
	size, waiters int
	released      bool
}

// Open returns an empty reservation for something that lasts.
func (b *Budget) Open(teacher bool) *Reservation { return &Reservation{budget: b, teacher: teacher} }

// Size is what the reservation holds.
func (r *Reservation) Size() int {
	r.budget.mu.Lock()
	defer r.budget.mu.Unlock()
	return r.size
}

// Resize makes the reservation hold that many bytes, or refuses and leaves it as it was. It does
// not wait for other work, and never refuses to shrink.
func (r *Reservation) Resize(bytes int) error { return r.grow(bytes - r.Size()) }

// Release gives everything back, for good. It may be called again.
func (r *Reservation) Release() {
	b := r.budget
	b.mu.Lock()
	defer b.mu.Unlock()
	r.release()
}

func (r *Reservation) release() {
	r.budget.garbage.untie(r, r.size)
	r.add(-r.size)
	r.released = true
}

// grow adds to the reservation. Before it refuses, it looks for memory that is no longer in use.
func (r *Reservation) grow(bytes int) error {
	b := r.budget
	for collected := false; ; collected = true {
		b.mu.Lock()
		size, lacks := r.size+bytes, r.lacks(bytes)
		if lacks <= 0 {
			r.add(bytes)
		}
		collect := !collected && b.worthCollecting(bytes, lacks)
		b.mu.Unlock()
		if collect {
			b.Collect()
		}
		if lacks <= 0 {
			return nil
		} else if !collect {
			return b.refusal(size, r.teacher)
		}
	}
}

// lacks is how much must come back before the reservation can grow by bytes.
func (r *Reservation) lacks(bytes int) int {
	if bytes <= 0 {
		return 0
	}
	return r.budget.used + bytes - r.budget.ceiling(r.size+bytes, r.teacher)
}

func (r *Reservation) add(bytes int) {
	if r.released {
		return
	}
	b := r.budget
	r.size, b.used = r.size+bytes, b.used+bytes
	if r.passing && r.waiters == 0 {
		b.passing += bytes
	}
	if bytes < 0 {
		b.garbage.note(-bytes)
		b.wake()
	}
}

func (b *Budget) wake() {
	if b.changed != nil {
		close(b.changed)
		b.changed = nil
	}
}
