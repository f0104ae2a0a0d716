package live

import "time"

// crowdPerCore is the number of labs past which moving pictures are drawn more roughly.
const crowdPerCore = 12

// pace is how often a playing job publishes a frame, and offers its scene to each class of view.
type pace struct {
	frame, picture, occasional time.Duration
	crowded                    bool
}

// pace is slower with many clients, who also share a wireless network. Under load there are fewer
// pictures still, as a watch skips the scenes that pass while its drawing waits for a core.
func (h *Hub) pace() pace {
	const ms = time.Millisecond
	if h.sockets.Load() <= 4 && h.config.Pool.Delay() < 20*ms {
		return pace{frame: 33 * ms, picture: 66 * ms, occasional: 500 * ms}
	}
	return pace{frame: 61 * ms, picture: 183 * ms, occasional: 1500 * ms, crowded: h.labs.Load() > crowdPerCore*int64(h.config.Pool.Cores())}
}

// schedule keeps a steady rate: one late tick does not put off those after it.
type schedule struct{ next time.Time }

// tick reports whether a tick is due, and if so moves on to the next.
func (m *schedule) tick(now time.Time, interval time.Duration) bool {
	if now.Before(m.next) {
		return false
	}
	if m.next = m.next.Add(interval); m.next.Before(now) {
		m.next = now.Add(interval)
	}
	return true
}
