// Package budget shares the server's memory. Work reserves an estimate before it allocates, and
// gives it back when it ends.
//
// A request or a drawing is passing work: it has a reservation in its context, which [Reserve] adds
// to. A socket, a lab or a data set lasts, and has a [Reservation] of its own.
package budget

import (
	"errors"
	"os"
	"runtime/debug"
	"sync"

	"github.com/bplab/bplab/engine/words"
)

// MB is a megabyte, as the messages count it.
const MB = 1 << 20

// Budget is safe for concurrent use.
type Budget struct {
	total int

	mu   sync.Mutex
	used int
	// passing is the part of used that will come back by itself: that of passing work that is not waiting.
	passing int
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

// ordinaryText is the most that an ordinary lab sends at once.
const ordinaryText = 32 << 10

// standing decides how full the budget may be for a reservation.
type standing struct {
	teacher bool
	// drawing is set for the pictures and frames of a lab that has been let in.
	drawing bool
	// arriving is set for text that is still being sent, which its sender can leave unfinished at no cost.
	arriving bool
	// kept is set for what outlasts its work, such as data. It may leave less free, so that a lab can change
	// the split of the largest table, and hold the old coding beside the new for a moment.
	kept bool
}

// ceiling is the most that may be in use once a reservation has grown to size. The larger it is, the
// more it must leave free, so when large work is refused there is still room for a class of small labs,
// and when those are refused, for their pictures. The last sixteenth is for teachers.
func (b *Budget) ceiling(size int, s standing) int {
	teachers := b.total / 16
	if s.teacher && size <= teachers {
		return b.total
	}
	if s.arriving && size > ordinaryText {
		size = max(size, b.total/256)
	}
	leave := min(b.total/32+32*size, b.total/4)
	if s.drawing {
		leave = min(16*size, b.total/8)
	} else if s.kept {
		leave = min(leave, b.total/6)
	}
	if s.teacher {
		return b.total - leave
	}
	return b.total - teachers - leave
}

// Holds is how many more lasting reservations of that size, none a teacher's, there would be room for
// if freed bytes came back first. Passing work is taken to have ended. It collects the garbage.
func (b *Budget) Holds(size, freed int) int {
	b.Collect()
	b.mu.Lock()
	defer b.mu.Unlock()
	return max(0, b.ceiling(size, standing{})-b.used+b.passing+freed) / max(size, 1)
}

const shortID, tooLargeID = "memory.short", "memory.tooLarge"

func (b *Budget) refusal(size int, s standing) words.Message {
	need := (size + MB - 1) / MB
	if size > b.ceiling(size, s) {
		return words.New(tooLargeID, "need", need, "limit", b.ceiling(b.total, s)/MB)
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

// The most that the server's process may take, in megabytes of a million bytes.
const (
	DefaultProcess = 1500
	LeastProcess   = 500
)

// outside is what Go's runtime does not count: the program itself, and the store's file as it is read.
const outside = 130 * MB

// Within is the budget of a process of that size. What it leaves is for the views' caches, the
// program's own tables, and the garbage between two collections.
func Within(process int) int { return (process*1e6 - outside - 90*MB) * 10 / 11 }

// Default is the budget of a process of the default size.
var Default = Within(DefaultProcess)

// LimitProcess has the collector work harder as the process nears that size. Otherwise garbage may
// grow to as much as is in use.
func LimitProcess(process int) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(int64(process)*1e6 - outside)
	}
}
