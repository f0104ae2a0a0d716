package room

import (
	"context"
	"crypto/subtle"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/visitor"
)

const (
	// The whole server answers wrongBurst wrong codes at once, and then wrongPerSecond.
	wrongBurst     = 100
	wrongPerSecond = 2
	longestWait    = 15 * time.Second
)

var (
	typedCodes = visitor.Quota{Name: "codes", Amount: 10, Period: time.Minute}
	// ErrGuessing is the answer to a typed code while too many are being tried.
	ErrGuessing = words.New("room.guessing")
)

// joinLimiter slows the guessing of codes. It counts no addresses, since a class may share one, and it
// cannot rely on cookies, which a guesser drops.
type joinLimiter struct {
	mu    sync.Mutex
	wrong *rate.Limiter
}

func newJoinLimiter() *joinLimiter {
	return &joinLimiter{wrong: rate.NewLimiter(wrongPerSecond, wrongBurst)}
}

// wait says how long a typed code must wait for its answer. Right codes are free until wrong ones
// have used up the allowance; then all queue alike, or the speed of an answer would give it away.
func (l *joinLimiter) wait(right bool, now time.Time) (time.Duration, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if right && l.wrong.TokensAt(now) >= 1 {
		return 0, nil
	}
	turn := l.wrong.ReserveN(now, 1)
	if delay := turn.DelayFrom(now); delay <= longestWait {
		return delay, nil
	}
	turn.CancelAt(now)
	return 0, ErrGuessing
}

// Knock finds a room for a student. Its members, and those with its invitation, are never slowed.
func (s *Rooms) Knock(ctx context.Context, browser *visitor.Visitor, code, invitation string) (*Room, error) {
	r, missing := s.Room(code)
	if missing == nil && r.expects(browser, invitation) {
		return r, nil
	}
	if !browser.Spend(typedCodes, 1) {
		return nil, ErrGuessing
	}
	delay, err := s.joins.wait(missing == nil, time.Now())
	if err != nil {
		return nil, err
	}
	select {
	case <-time.After(delay):
		return r, missing
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (r *Room) expects(browser *visitor.Visitor, invitation string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.byBrowser[browser.ID] != nil || subtle.ConstantTimeCompare([]byte(invitation), []byte(r.saved.Invitation)) == 1
}
