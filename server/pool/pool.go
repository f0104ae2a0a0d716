// Package pool shares the processor's cores among browsers. Work runs in its caller's goroutine,
// but only while it holds a core, and it offers that core to others whenever it calls ctx.Err().
//
// So work must not block while it holds a core, nor hold a lock across ctx.Err(): wait in [Aside].
// Nor may it use context.WithCancel, WithTimeout or WithoutCancel, whose Err never reaches the pool:
// put deadlines on the context before [Account.Do], and use parallel.WithoutCancel. A test finds such calls.
package pool

import (
	"container/heap"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Class says how urgent work is.
type Class int

// The classes, most urgent first.
const (
	Lab        Class = iota // training that someone is watching
	Picture                 // pictures that follow the training
	Occasional              // diagnoses, exports, reading a table
	Study                   // long work in the background
	classCount
)

// The queue is ordered by virtual time. A second on a core costs a browser `price` virtual
// seconds, and one that has been idle may spend `credit` before it falls in line with the rest.
// Strict priorities would let one flat-out run starve everyone's pictures.
var terms = [classCount]struct{ price, credit time.Duration }{
	Lab:        {1, 100 * time.Millisecond},
	Picture:    {8, 50 * time.Millisecond},
	Occasional: {16, 20 * time.Millisecond},
	Study:      {64, 0},
}

const (
	// slice is how long work keeps a core while others wait.
	slice = 2 * time.Millisecond
	// overdue is when work that never calls Err (a factorisation, say) stops holding others up.
	overdue = 30 * time.Millisecond
	// An account has an allowance of overruns that it is not charged for. It holds maxAllowance, and
	// refills by a second in every refillSeconds.
	maxAllowance  = time.Second
	refillSeconds = 30
	// A favoured account goes to the head of the queue for one second in favourSeconds, and for favourBurst at a stretch.
	favourSeconds = 4
	favourBurst   = 50 * time.Millisecond
)

// Pool hands out a fixed number of cores.
type Pool struct {
	// Pause, if set before any work, is called at the start of each slice, and may block. It is for a
	// host with one thread, in which nothing else is heard while work runs.
	Pause func()

	cores int
	delay atomic.Int64

	mu       sync.Mutex
	now      time.Duration // virtual time: the place in the queue last served
	running  map[*turn]struct{}
	waiting  queue
	arrivals uint64
	watchdog *time.Timer
}

// New makes a pool of that many cores.
func New(cores int) *Pool {
	return &Pool{cores: max(cores, 1), running: map[*turn]struct{}{}}
}

// Cores is how many pieces of work run at once.
func (p *Pool) Cores() int { return p.cores }

// Delay is how long pictures have lately waited for a core: the measure of load.
func (p *Pool) Delay() time.Duration { return time.Duration(p.delay.Load()) }

// Backlog is [Pool.Delay], or how long a typical picture in the queue has waited if that is longer, as it is
// while hardly any are served. It looks through the whole queue.
func (p *Pool) Backlog() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	// The few that are large wait long by their own fault, and must not slow everyone down.
	const few = 16
	now, waits := time.Now(), make([]time.Duration, few)
	for _, t := range p.waiting {
		if t.class == Picture {
			waits = append(waits, now.Sub(t.queued))
		}
	}
	slices.Sort(waits)
	return max(p.Delay(), waits[len(waits)/2])
}

// ahead is the place of favoured work.
const ahead = math.MinInt64

// enqueue puts t in line and hands out whatever cores are free.
func (p *Pool) enqueue(t *turn) {
	spent := &t.account.spent[t.class]
	*spent = max(*spent, p.now-terms[t.class].credit)
	p.arrivals++
	t.place, t.queued, t.arrival = *spent, time.Now(), p.arrivals
	if full := t.account.favourFullAt; !full.IsZero() && t.class != Study && full.Sub(t.queued) < favourBurst*favourSeconds {
		t.place = ahead
	}
	heap.Push(&p.waiting, t)
	p.dispatch()
}

// settle takes t off its core, if it has one, and charges its account.
func (p *Pool) settle(t *turn) {
	if _, ok := p.running[t]; ok {
		delete(p.running, t)
		t.charge()
	}
}

func (p *Pool) dispatch() {
	for len(p.waiting) > 0 && len(p.running) < p.cores {
		p.grantFirst()
	}
	if len(p.waiting) > 0 && p.watchdog == nil {
		p.watchdog = time.AfterFunc(overdue, p.lend)
	}
}

func (p *Pool) grantFirst() {
	t := heap.Pop(&p.waiting).(*turn)
	p.now = max(p.now, t.place)
	p.running[t] = struct{}{}
	t.started = time.Now()
	if t.class == Picture {
		p.delay.Add((int64(t.started.Sub(t.queued)) - p.delay.Load()) / 16)
	}
	t.granted <- struct{}{}
}

// lend stops counting overdue work as holding a core, so that the queue moves again and the
// operating system shares that core. The work rejoins the queue at its next Err, and is charged then.
func (p *Pool) lend() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.watchdog = nil
	for t := range p.running {
		heldUp := func(other *turn) bool { return other.account != t.account || other.class == Lab }
		if time.Since(t.started) >= overdue && slices.ContainsFunc(p.waiting, heldUp) {
			p.settle(t)
			t.started, t.lent = time.Now(), true
		}
	}
	p.dispatch()
}
