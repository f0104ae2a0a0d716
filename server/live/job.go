package live

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/view"
)

// wakeup tells a goroutine that it may have work. It holds one signal, so sending never blocks.
type wakeup chan struct{}

func (w wakeup) send() {
	select {
	case w <- struct{}{}:
	default:
	}
}

// Job is one experiment being played to any number of clients. Its methods may be called from any
// goroutine.
type Job struct {
	hub      *Hub
	account  *pool.Account
	teacher  bool
	memory   labMemory
	lifetime context.Context
	end      context.CancelFunc
	commands chan Command
	wakeup   wakeup
	state    atomic.Pointer[State]
	keepers  atomic.Int32

	mu      sync.Mutex
	clients map[*Client]bool // whether each is visible
	held    bool
	vet     func(*experiment.Plan) error
	// abandon cancels the present round, which began at roundBegan.
	abandon    context.CancelFunc
	roundBegan time.Time
}

// NewTeacherJob starts a job with no experiment, which is charged to account and may use the teachers'
// reserve of labs and memory. It lasts until it or the hub is closed.
func (h *Hub) NewTeacherJob(account *pool.Account) *Job { return h.newJob(account, true) }

func (h *Hub) newJob(account *pool.Account, teacher bool) *Job {
	j := &Job{hub: h, account: account, teacher: teacher, commands: make(chan Command, 8), wakeup: make(wakeup, 1), clients: map[*Client]bool{}}
	j.memory = labMemory{runs: h.config.Budget.Open(teacher), rest: h.config.Budget.Open(teacher)}
	j.lifetime, j.end = context.WithCancel(context.Background())
	if teacher {
		account.Favour()
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		j.end()
		return j
	}
	h.jobs[j] = struct{}{}
	h.running.Go(func() {
		newPlayer(j).run()
		j.memory.release()
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.jobs, j)
	})
	return j
}

func (j *Job) pace() pace { return j.hub.pace(j.teacher) }

// Close ends the job. Clients still attached keep its last state.
func (j *Job) Close() { j.end() }

// Keep lets a connection's job outlive it, until release is called.
func (j *Job) Keep() (release func()) {
	j.keepers.Add(1)
	return sync.OnceFunc(func() {
		if j.keepers.Add(-1) == 0 {
			j.Close()
		}
	})
}

// State returns what the job last published, or nil if it has had no experiment.
func (j *Job) State() *State { return j.state.Load() }

// Order queues a command. It waits while the queue is full, which slows a client that floods.
func (j *Job) Order(ctx context.Context, command Command) {
	select {
	case j.commands <- command:
	case <-ctx.Done():
	case <-j.lifetime.Done():
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.abandon != nil {
		time.AfterFunc(view.FinishTime-time.Since(j.roundBegan), j.abandon)
		j.abandon = nil
	}
	j.wakeup.send()
}

// Hold rests the playhead and refuses clients' commands, until it is called with false. The job
// still takes a first experiment, so that a client that reconnects has something to show.
func (j *Job) Hold(held bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.held = held
	j.wakeup.send()
}

// Vet has each later experiment from a client checked, and refused if check fails. Nil allows all.
func (j *Job) Vet(check func(*experiment.Plan) error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.vet = check
}

func (j *Job) enter(c *Client, visible bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if visible && !j.seen() {
		j.wakeup.send()
	}
	j.clients[c] = visible
}

func (j *Job) leave(c *Client) {
	j.mu.Lock()
	defer j.mu.Unlock()
	delete(j.clients, c)
}

func (j *Job) seen() bool {
	for _, visible := range j.clients {
		if visible {
			return true
		}
	}
	return false
}

// rules are what others have decided for the job.
type rules struct {
	held, seen bool
	vet        func(*experiment.Plan) error
}

func (j *Job) rules() rules {
	j.mu.Lock()
	defer j.mu.Unlock()
	return rules{j.held, j.seen(), j.vet}
}

// round runs work on the pool, to be cancelled, with the epoch in training, if it keeps a command waiting too long.
// One epoch may take minutes, and a page sends no further edit until the last is answered.
func (j *Job) round(work func(ctx context.Context) error) error {
	ctx, cancel := context.WithCancel(j.lifetime)
	defer cancel()
	err := j.account.Do(ctx, pool.Lab, func(ctx context.Context) error {
		j.mu.Lock()
		j.abandon, j.roundBegan = cancel, time.Now()
		if len(j.commands) > 0 {
			time.AfterFunc(view.FinishTime, cancel)
		}
		j.mu.Unlock()
		return work(ctx)
	})
	j.mu.Lock()
	defer j.mu.Unlock()
	j.abandon = nil
	return err
}

func (j *Job) publish(state *State) {
	j.state.Store(state)
	j.mu.Lock()
	for c := range j.clients {
		c.wakeup.send()
	}
	j.mu.Unlock()
}
