package server

import (
	"strconv"
	"sync"
	"time"
)

const (
	// probeEvery is how often a socket that keeps up is timed.
	probeEvery = time.Second
	// ordinaryLag is what a lost packet or a busy access point adds to a round trip now and then.
	ordinaryLag = 150 * time.Millisecond
)

// lagMeter times pings, to find how long a socket's messages wait on their way. The buffers between server and
// browser hold many seconds of frames, and a write blocks only once all are full.
type lagMeter struct {
	mu sync.Mutex
	// probes counts the timed pings.
	probes int
	// sent is when the last of them was; waiting is true until its pong.
	sent    time.Time
	waiting bool
	// latest and shortest are round trips. They are 0 for a client that has never answered, which is not slowed.
	latest, shortest time.Duration
}

// probe reports whether to send a ping now.
func (m *lagMeter) probe(now time.Time) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.waiting || m.latest-m.shortest <= ordinaryLag && now.Sub(m.sent) < probeEvery {
		return false
	}
	m.probes++
	m.sent, m.waiting = now, true
	return true
}

// payload is what every ping carries until the next probe, since a client may answer only the last of several.
func (m *lagMeter) payload() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return strconv.Itoa(m.probes)
}

func (m *lagMeter) answered(payload string, now time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.waiting && payload == strconv.Itoa(m.probes) {
		m.waiting, m.latest = false, max(now.Sub(m.sent), 1)
		if m.shortest == 0 || m.latest < m.shortest {
			m.shortest = m.latest
		}
	}
}

// lag is how much longer than is ordinary a message now takes.
func (m *lagMeter) lag(now time.Time) time.Duration {
	m.mu.Lock()
	defer m.mu.Unlock()
	trip := m.latest
	if m.waiting && m.shortest > 0 {
		trip = max(trip, now.Sub(m.sent))
	}
	return max(0, trip-m.shortest-ordinaryLag)
}
