// Package live runs experiments for browsers and streams them over a [Transport], as
// docs/protocol.md describes.
//
// A [Job] trains in its own goroutine and publishes immutable states. A [Client] sends the
// difference between the last state that it sent and the newest, so training never waits for a
// socket, and clients that are in step share one encoding.
package live

import (
	"cmp"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/plans"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/view"
)

const (
	defaultMaxClients  = 5000
	defaultJobsPerCore = 600
	maxTabs            = 24
	// Teachers may have this many sockets, and labs, beyond the limits.
	teachersReserve = 2 * maxTabs
)

// Config is what a hub works with.
type Config struct {
	Pool     *pool.Pool
	Budget   *budget.Budget
	Renderer *view.Renderer
	Plans    *plans.Maker
	Log      *slog.Logger
	Version  string
	// MaxClients bounds the sockets, and MaxJobs the jobs that hold an experiment. 0 is the default.
	MaxClients, MaxJobs int
}

// Extension adds to the protocol. Its methods run in the goroutine that reads the client's socket.
type Extension interface {
	// Connected comes after the hello and before the client's first message.
	Connected(c *Client)
	// Handle gets each message whose type the protocol lacks. An error goes back as "refused".
	Handle(c *Client, messageType string, message []byte) (known bool, err error)
	Disconnected(c *Client)
}

// Hub holds every client and job.
type Hub struct {
	config     Config
	extensions []Extension
	// labs counts the jobs that hold an experiment, and sockets mirrors len(clients).
	labs, sockets atomic.Int64
	strain        strain
	running       sync.WaitGroup

	mu      sync.Mutex
	clients map[*Client]struct{}
	jobs    map[*Job]struct{}
	closed  bool
}

// NewHub makes an empty hub.
func NewHub(config Config) *Hub {
	config.MaxClients = cmp.Or(config.MaxClients, defaultMaxClients)
	config.MaxJobs = cmp.Or(config.MaxJobs, defaultJobsPerCore*config.Pool.Cores())
	return &Hub{config: config, clients: map[*Client]struct{}{}, jobs: map[*Job]struct{}{}}
}

// Extend adds an extension. Call it before the hub serves.
func (h *Hub) Extend(e Extension) { h.extensions = append(h.extensions, e) }

// Count returns the number of sockets, and of jobs that hold an experiment.
func (h *Hub) Count() (clients, jobs int) { return int(h.sockets.Load()), int(h.labs.Load()) }

// Serve speaks the protocol until the connection ends, and closes the transport.
func (h *Hub) Serve(transport Transport, peer Peer) {
	release, ok := peer.Visitor.Hold("sockets", maxTabs)
	if !ok {
		reject(transport, words.New("live.manyTabs", "limit", maxTabs))
		return
	}
	defer release()
	c := newClient(h, transport, peer)
	defer c.memory.Release()
	if c.memory.Resize(c.ctx, socketBytes) != nil {
		reject(transport, errFull)
		return
	}
	if err := h.admit(c); err != nil {
		reject(transport, words.Of(err))
		return
	}
	defer h.remove(c)
	c.serve()
}

var (
	errFull     = words.New("live.full")
	errStopping = words.New("live.stopping")
)

func withReserve(limit int, teacher bool) int {
	if teacher {
		return limit + teachersReserve
	}
	return limit
}

func (h *Hub) admit(c *Client) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return errStopping
	}
	if len(h.clients) >= withReserve(h.config.MaxClients, c.teacher) {
		return errFull
	}
	h.clients[c] = struct{}{}
	h.running.Add(1)
	h.config.Log.Debug("socket opened", "browser", c.Visitor.ID, "sockets", h.sockets.Add(1))
	return nil
}

func (h *Hub) remove(c *Client) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.clients, c)
	h.config.Log.Debug("socket closed", "browser", c.Visitor.ID, "sockets", h.sockets.Add(-1))
	h.running.Done()
}

// admitLab counts in a job that is getting its first experiment, if there is room.
func (h *Hub) admitLab(teacher bool) bool {
	if h.labs.Add(1) > int64(withReserve(h.config.MaxJobs, teacher)) {
		h.labs.Add(-1)
		return false
	}
	return true
}

// Close tells every client that the server is stopping, and returns when all have gone.
func (h *Hub) Close() {
	h.mu.Lock()
	h.closed = true
	for c := range h.clients {
		c.Close(errStopping)
	}
	for j := range h.jobs {
		j.Close()
	}
	h.mu.Unlock()
	h.running.Wait()
}
