package live

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/view"
	"github.com/bplab/bplab/server/visitor"
)

const (
	messagesPerSecond = 120
	inBytesPerSecond  = 2 << 20
	maxWatches        = 48
	// maxEvents is how many messages may wait for a client before it is taken for dead.
	maxEvents = 256
	// From rideSockets connections on, a picture waits up to rideTime for a frame to go out with.
	rideSockets = 100
	rideTime    = 70 * time.Millisecond
)

// Client is one socket. Its exported methods may be called from any goroutine, and never block.
type Client struct {
	Visitor *visitor.Visitor

	hub    *Hub
	socket socket
	ctx    context.Context
	end    context.CancelCauseFunc
	// stirred tells the writer that there may be something to send.
	stirred chan struct{}
	// ride runs while a finished picture waits for the next frame, to share its system call.
	ride   *time.Timer
	riding atomic.Bool

	mu       sync.Mutex
	own, job *Job
	steers   bool
	follower bool
	hidden   bool
	extras   extras
	watches  map[int64]*message // replaced whole, as the writer reads it unlocked
	events   []event
}

// event is a message that is neither frame nor view.
type event struct {
	topic string
	text  []byte
}

func newClient(h *Hub, s socket, browser *visitor.Visitor) *Client {
	c := &Client{Visitor: browser, hub: h, socket: s, stirred: make(chan struct{}, 1)}
	c.ctx, c.end = context.WithCancelCause(context.Background())
	c.ride = time.AfterFunc(rideTime, c.stir)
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
	c.stir()
}

// Send queues a JSON text that must arrive. It goes out ahead of the next frame.
func (c *Client) Send(text []byte) { c.Post("", text) }

// Post is Send for news that only matters in its latest form: it replaces what still waits under
// the same topic.
func (c *Client) Post(topic string, text []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer c.stir()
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

func (c *Client) stir() {
	select {
	case c.stirred <- struct{}{}:
	default:
	}
}

// pictureReady is stir for a view.
func (c *Client) pictureReady() {
	if c.hub.sockets.Load() < rideSockets {
		c.stir()
	} else if !c.riding.Swap(true) {
		c.ride.Reset(rideTime)
	}
}

func (c *Client) refuse(seq int64, err error) {
	why := c.hub.explain(err)
	text, _ := json.Marshal(map[string]any{"type": "refused", "seq": seq, "message": why, "text": why.Error()})
	c.Send(text)
}

// explain turns an error into what a client is told. A panic's details are for the log.
func (h *Hub) explain(err error) words.Message {
	if h.logPanic(err) {
		return words.New("live.fault")
	}
	return words.Of(err)
}

func (h *Hub) logPanic(err error) bool {
	fault, ok := errors.AsType[*pool.Panic](err)
	if ok {
		h.config.Log.Error("panic", "value", fault.Value, "stack", string(fault.Stack))
	}
	return ok
}

// serve reads in the caller's goroutine and writes in another, until either ends.
func (c *Client) serve(r *http.Request) {
	hello, _ := json.Marshal(map[string]any{"type": "hello", "protocol": 1, "version": c.hub.config.Version, "maxMessage": MaxMessage})
	c.Send(hello)
	own := c.hub.NewJob(c.Visitor.Account)
	release := own.Keep()
	c.own = own
	c.Attach(own, true)

	var writing sync.WaitGroup
	writing.Go(func() { c.end(pool.Guard((&writer{client: c}).run)) })
	// Closing the socket is the one way to free a read or write that is stuck.
	stuck := make(chan *time.Timer, 1)
	context.AfterFunc(c.ctx, func() { stuck <- time.AfterFunc(farewellTime, func() { _ = c.socket.Close() }) })

	c.end(pool.Guard(func() error {
		for _, e := range c.hub.extensions {
			e.Connected(c, r)
			defer e.Disconnected(c)
		}
		return c.read()
	}))
	c.Job().leave(c)
	release()
	c.hub.logPanic(context.Cause(c.ctx))
	if _, polite := errors.AsType[words.Message](context.Cause(c.ctx)); polite {
		c.socket.drain()
	} else {
		_ = c.socket.Close()
	}
	writing.Wait()
	(<-stuck).Stop()
	_ = c.socket.Close()
}

func (c *Client) read() error {
	messages := rate.NewLimiter(messagesPerSecond, 2*messagesPerSecond)
	bytes := rate.NewLimiter(inBytesPerSecond, 2*inBytesPerSecond)
	alive := func(string) error { return c.socket.SetReadDeadline(time.Now().Add(pongTime)) }
	c.socket.SetPongHandler(alive)
	for {
		if err := errors.Join(alive(""), messages.Wait(c.ctx)); err != nil {
			return err
		}
		_, body, err := c.socket.NextReader()
		if err != nil {
			return err
		}
		// Gorilla's own limit would close the socket before the client could be told why.
		text, err := io.ReadAll(io.LimitReader(body, MaxMessage+1))
		if len(text) > MaxMessage {
			return words.New("live.longMessage", "limit", MaxMessage>>20)
		}
		if err := errors.Join(err, bytes.WaitN(c.ctx, len(text))); err != nil {
			return err
		}
		m, own, err := decode(text)
		if err == nil && own {
			err = c.obey(m)
		} else if err == nil {
			err = c.extend(m.Type, text)
		}
		if err != nil {
			c.refuse(m.Seq, err)
		}
	}
}

func (c *Client) extend(messageType string, text []byte) error {
	for _, e := range c.hub.extensions {
		if known, err := e.Handle(c, messageType, text); known || err != nil {
			return err
		}
	}
	return words.New("live.unknownType", "type", clip(messageType))
}

func (c *Client) obey(m message) error {
	switch m.Type {
	case "visibility", "extras", "watch", "unwatch":
		defer c.stir()
		return c.adjust(m)
	}
	c.mu.Lock()
	job, steers := c.job, c.steers
	c.mu.Unlock()
	if !steers {
		return words.New("live.readOnly")
	}
	command := m.command()
	command.from = c
	job.Order(c.ctx, command)
	return nil
}

// adjust changes what the client is sent.
func (c *Client) adjust(m message) (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch m.Type {
	case "visibility":
		c.hidden = !*m.Visible
		c.job.enter(c, *m.Visible)
	case "extras":
		var chosen extras
		if chosen, err = parseExtras(m.Extras); err == nil {
			c.extras = chosen
		}
	default:
		watches := map[int64]*message{}
		for id, other := range c.watches {
			if id != *m.ID {
				watches[id] = other
			}
		}
		if m.Type == "watch" {
			if len(watches) >= maxWatches {
				return words.New("live.manyWatches", "limit", maxWatches)
			}
			if c.follower {
				m.View = view.ForFollower(m.View)
			}
			watches[*m.ID] = &message{View: m.View, Options: m.Options, Rev: m.Rev}
		}
		c.watches = watches
	}
	return err
}
