package live

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/visitor"
)

const (
	// maxEvents is how many messages may wait for a client before it is taken for dead.
	maxEvents = 256
	// From batchSockets connections on, a picture waits to be sent together with the next frame.
	batchSockets = 100
)

// Peer is who is at the other end of a connection.
type Peer struct {
	Visitor *visitor.Visitor
	// Pass is a teacher's pass, which has been checked. Anyone else has none.
	Pass string
	// Query is that of the address which was opened, for extensions.
	Query url.Values
}

// Client is one connection. Its exported methods may be called from any goroutine, and never block.
type Client struct {
	Peer

	hub       *Hub
	transport Transport
	teacher   bool
	// memory covers the socket and its watches.
	memory *budget.Reservation
	ctx    context.Context
	end    context.CancelCauseFunc
	// wakeup tells the writer that there may be something to send.
	wakeup wakeup
	// batchTimer runs while a finished picture waits for the next frame, to share its system call.
	batchTimer *time.Timer
	batching   atomic.Bool
	edits      editSpacer
	// suggesting is the one "suggest" that is being answered.
	suggesting sync.WaitGroup

	mu       sync.Mutex
	own, job *Job
	steers   bool
	follower bool
	hidden   bool
	extras   extras
	watches  map[int64]*Message // replaced whole, as the writer reads it unlocked
	events   []event
}

// event is a message that is neither frame nor view.
type event struct {
	topic string
	text  []byte
}

func newClient(h *Hub, transport Transport, peer Peer) *Client {
	teacher := peer.Pass != ""
	c := &Client{Peer: peer, hub: h, transport: transport, teacher: teacher, memory: h.config.Budget.Open(teacher), wakeup: make(wakeup, 1)}
	c.ctx, c.end = context.WithCancelCause(context.Background())
	c.batchTimer = time.AfterFunc(0, c.wakeup.send)
	return c
}

// Own returns the job that came with the connection, and ends with it unless it is kept.
func (c *Client) Own() *Job {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.own
}

// Job returns the job that the client is shown.
func (c *Client) Job() *Job {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.job
}

// Attach shows the client a job, starting with a frame that resets it. Its watches move too. A
// client that may not steer is sent the job's experiment, and has its commands refused.
func (c *Client) Attach(j *Job, steer bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.job != nil {
		c.job.leave(c)
	}
	c.job, c.steers = j, steer
	if c.ctx.Err() == nil {
		j.enter(c, !c.hidden)
	}
	c.wakeup.send()
}

// Send queues a JSON text that must arrive. It goes out ahead of the next frame.
func (c *Client) Send(text []byte) { c.Post("", text) }

// Post is Send for news that only matters in its latest form: it replaces what still waits under
// the same topic.
func (c *Client) Post(topic string, text []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer c.wakeup.send()
	for i, waiting := range c.events {
		if topic != "" && waiting.topic == topic {
			c.events[i].text = text
			return
		}
	}
	if len(c.events) >= maxEvents {
		c.end(nil)
		return
	}
	c.events = append(c.events, event{topic, text})
}

// Close ends the connection, after a "closing" that says why.
func (c *Client) Close(why words.Message) { c.end(why) }

// pictureReady wakes the writer for a view.
func (c *Client) pictureReady() {
	if c.hub.sockets.Load() < batchSockets {
		c.wakeup.send()
	} else if !c.batching.Swap(true) {
		c.batchTimer.Reset(c.hub.pace(c.teacher).frame)
	}
}

func (c *Client) refuse(seq int64, err error) {
	why := c.hub.explain(err)
	text, _ := json.Marshal(Refused{"refused", seq, why, why.Error()})
	c.Send(text)
}

// explain turns an error into what a client is told. A panic's details are for the log.
func (h *Hub) explain(err error) words.Message {
	if pool.LogPanic(h.config.Log, err) {
		return words.New("live.fault")
	}
	return words.Of(err)
}

// serve reads in the caller's goroutine and writes in another, until either ends.
func (c *Client) serve() {
	hello, _ := json.Marshal(Hello{"hello", 1, c.hub.config.Version, MaxMessage})
	c.Send(hello)
	own := c.hub.newJob(c.Visitor.Account, c.teacher)
	release := own.Keep()
	c.own = own
	c.Attach(own, true)

	var writing sync.WaitGroup
	writing.Go(func() { c.end(pool.Guard((&writer{client: c}).run)) })
	// Closing the transport is the one way to free a read or write that is stuck.
	stuck := make(chan *time.Timer, 1)
	context.AfterFunc(c.ctx, func() { stuck <- time.AfterFunc(closeTime, func() { _ = c.transport.Close() }) })

	c.end(pool.Guard(func() error {
		for _, e := range c.hub.extensions {
			e.Connected(c)
			defer e.Disconnected(c)
		}
		return c.read()
	}))
	c.edits.close()
	c.Job().leave(c)
	release()
	pool.LogPanic(c.hub.config.Log, context.Cause(c.ctx))
	if _, polite := errors.AsType[words.Message](context.Cause(c.ctx)); polite {
		drain(c.transport)
	} else {
		_ = c.transport.Close()
	}
	writing.Wait()
	c.suggesting.Wait()
	(<-stuck).Stop()
	_ = c.transport.Close()
}
