package live

import (
	"sync"
	"sync/atomic"
	"time"
)

const (
	// fewSockets is as many as one person opens.
	fewSockets = 4
	// crowdPerCore is the number of labs past which moving pictures are drawn more roughly.
	crowdPerCore = 12
	// settleTime is how long a lab in a crowd must be still before it is drawn finely.
	settleTime = 300 * time.Millisecond
	// classWeights is how many of a run's weights a frame carries on average, where a class shares the network.
	classWeights = 128
)

// pace is how often a playing job publishes a frame, and offers its scene to each class of view.
type pace struct {
	frame, picture, occasional time.Duration
	// edits is the least time between two of a client's edits.
	edits   time.Duration
	crowded bool
	// weights, unless it is 0, thins those of a larger network to that many a frame.
	weights int
}

const ms = time.Millisecond

var alonePace = pace{frame: 33 * ms, picture: 66 * ms, occasional: 500 * ms}

// classPaces are those of a class, from one that the processor keeps up with to one twice its limit.
// Verdicts give way first, then frames and pictures together, then a slider that is moved again and again.
var classPaces = [...]pace{
	{frame: 61 * ms, picture: 183 * ms, occasional: 1500 * ms},
	{frame: 65 * ms, picture: 195 * ms, occasional: 5000 * ms},
	{frame: 92 * ms, picture: 400 * ms, occasional: 8000 * ms},
	{frame: 95 * ms, picture: 430 * ms, occasional: 12000 * ms, edits: 5000 * ms},
	{frame: 100 * ms, picture: 480 * ms, occasional: 20000 * ms, edits: 5000 * ms},
	{frame: 250 * ms, picture: 1000 * ms, occasional: 20000 * ms, edits: 5000 * ms},
}

// pace is slower with many clients, who also share a wireless network, and slower again while pictures wait for a core.
// A teacher's lab is never slowed or drawn roughly for the sake of the others.
func (h *Hub) pace(teacher bool) pace {
	class := h.sockets.Load() > fewSockets
	if !class && h.config.Pool.Delay() < 20*ms {
		return alonePace
	}
	p := classPaces[0]
	if !teacher && h.labs.Load() > crowdPerCore*int64(h.config.Pool.Cores()) {
		p = h.strain.pace(time.Now(), h.config.Pool.Backlog)
		p.crowded = true
	}
	if class {
		p.weights = classWeights
	}
	return p
}

// strain is a place among the classPaces.
type strain struct {
	// level counts thousandths of the way from one pace to the next.
	level atomic.Int64

	mu       sync.Mutex
	adjusted time.Time
	// waited is how long pictures waited then.
	waited time.Duration
}

const levelsPerPace = 1000

// pace moves the level by the time that pictures wait, against the time between them. It rises the faster the longer
// they wait, but not once the queue is shrinking, or it would overshoot.
func (s *strain) pace(now time.Time, delay func() time.Duration) pace {
	const interval, up, mostUp, down = 100 * ms, 40, 200, 30
	if s.mu.TryLock() {
		if intervals := int64(now.Sub(s.adjusted) / interval); intervals > 0 {
			level, waited := s.level.Load(), delay()
			if tooLong := paceAt(level).picture / 2; waited > tooLong && waited >= s.waited {
				step := min(int64(up*waited/tooLong), mostUp)
				if level >= levelsPerPace*int64(len(classPaces)-2) {
					step = up / 2 // the slowest pace is for a lasting load, and not for the seconds in which a hall joins
				}
				level += step
			} else if waited < tooLong/2 {
				level -= down * min(intervals, levelsPerPace)
			}
			s.adjusted, s.waited = now, waited
			s.level.Store(min(max(level, 0), levelsPerPace*int64(len(classPaces)-1)-1))
		}
		s.mu.Unlock()
	}
	return paceAt(s.level.Load())
}

func paceAt(level int64) pace {
	from, to := classPaces[level/levelsPerPace], classPaces[level/levelsPerPace+1]
	between := func(a, b time.Duration) time.Duration {
		return a + (b-a)*time.Duration(level%levelsPerPace)/levelsPerPace
	}
	return pace{
		frame: between(from.frame, to.frame), picture: between(from.picture, to.picture),
		occasional: between(from.occasional, to.occasional), edits: between(from.edits, to.edits),
	}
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
