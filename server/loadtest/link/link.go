// Package link simulates the network that a class shares: one queue of limited speed for both
// directions, with delay and loss, and TCP's way of coping with them. It is a proxy on loopback,
// so it needs no privileges. docs/performance.md says what it leaves out.
package link

import (
	"context"
	"math/rand/v2"
	"net"
	"sync"
	"time"
)

const (
	segmentBytes = 1448
	// overheadBytes is the Ethernet, IP and TCP headers of a segment, and of its acknowledgement.
	overheadBytes = 2 * 66
	// windowSegments may be unacknowledged. TCP starts with ten, and at a loss of 1% stays near that.
	windowSegments = 10
	// timeOut is how much longer than a round trip Linux waits for an acknowledgement.
	timeOut = 200 * time.Millisecond
)

// Settings describe a link.
type Settings struct {
	// Megabits is its speed, a second.
	Megabits  float64
	RoundTrip time.Duration
	// LossPercent of the segments are lost, each by its own chance.
	LossPercent float64
}

// queue is what all connections share.
type queue struct {
	Settings
	mu   sync.Mutex
	lose func() bool
	// empty is when all that has been sent will have left.
	empty time.Time
	bytes int
}

func newQueue(settings Settings) *queue {
	random := rand.New(rand.NewPCG(1, 1))
	return &queue{Settings: settings, lose: func() bool { return 100*random.Float64() < settings.LossPercent }}
}

type segment struct {
	content []byte
	// due is when it arrives, or would if it were not lost.
	due  time.Time
	lost bool
}

// send gives content the next turn. A segment that is lost has used its turn too.
func (q *queue) send(content []byte) segment {
	q.mu.Lock()
	defer q.mu.Unlock()
	if now := time.Now(); q.empty.Before(now) {
		q.empty = now
	}
	size := len(content) + overheadBytes
	q.bytes += size
	q.empty = q.empty.Add(time.Duration(float64(size) * 8 / q.Megabits * float64(time.Microsecond)))
	return segment{content, q.empty.Add(q.RoundTrip / 2), q.lose()}
}

// Carried counts the bytes sent so far, with headers, acknowledgements and retransmissions.
func (q *queue) Carried() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.bytes
}

// join carries what each end writes to the other, and closes both when either has closed or ctx is done.
func (q *queue) join(ctx context.Context, a, b net.Conn) {
	ctx, end := context.WithCancel(ctx)
	defer end()
	var all sync.WaitGroup
	for from, to := range map[net.Conn]net.Conn{a: b, b: a} {
		s := newStream(q)
		all.Go(func() { s.read(ctx, from) })
		all.Go(func() {
			defer end()
			s.deliver(ctx, to)
		})
	}
	<-ctx.Done()
	_, _ = a.Close(), b.Close()
	all.Wait()
}

// stream is one direction of a connection.
type stream struct {
	*queue
	// window holds, for each segment that may be sent, the time from which it may.
	window chan time.Time
	sent   chan segment
	// behind was taken from sent while an earlier segment was missing.
	behind []segment
}

func newStream(q *queue) *stream {
	s := &stream{queue: q, window: make(chan time.Time, windowSegments), sent: make(chan segment, windowSegments)}
	for range windowSegments {
		s.window <- time.Time{}
	}
	return s
}

// read takes no more than the window allows, so a slow link holds up the writer.
func (s *stream) read(ctx context.Context, from net.Conn) {
	defer close(s.sent)
	for {
		select {
		case acknowledged := <-s.window:
			sleepUntil(ctx, acknowledged)
		case <-ctx.Done():
			return
		}
		content := make([]byte, segmentBytes)
		n, err := from.Read(content)
		if err != nil {
			return
		}
		s.sent <- s.send(content[:n])
	}
}

// deliver writes the segments in order, so one that is lost holds up all behind it.
func (s *stream) deliver(ctx context.Context, to net.Conn) {
	for first := range s.sent {
		for s.behind = append(s.behind, first); len(s.behind) > 0; {
			next := s.behind[0]
			s.behind = s.behind[1:]
			for patience := timeOut; next.lost && ctx.Err() == nil; patience *= 2 {
				sleepUntil(ctx, s.noticed(next, patience))
				next = s.send(next.content)
			}
			sleepUntil(ctx, next.due)
			if _, err := to.Write(next.content); err != nil {
				return
			}
			s.window <- time.Now().Add(s.RoundTrip / 2)
		}
	}
}

// noticed returns when the sender learns of a loss: from the acknowledgement of a later segment,
// or else when its patience ends.
func (s *stream) noticed(lost segment, patience time.Duration) time.Time {
	latest := lost.due.Add(patience)
	expired := time.After(time.Until(latest))
	for i := 0; i < len(s.behind) || s.awaitAnother(expired); i++ {
		if later := s.behind[i]; !later.lost && later.due.After(lost.due) && later.due.Before(latest) {
			return later.due.Add(s.RoundTrip / 2)
		}
	}
	return latest.Add(s.RoundTrip / 2)
}

func (s *stream) awaitAnother(expired <-chan time.Time) bool {
	select {
	case another, ok := <-s.sent:
		if ok {
			s.behind = append(s.behind, another)
		}
		return ok
	case <-expired:
		return false
	}
}

func sleepUntil(ctx context.Context, t time.Time) {
	if wait := time.Until(t); wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}
