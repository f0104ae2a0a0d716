package live

import (
	"context"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/compact"
	"github.com/bplab/bplab/server/view"
)

const (
	// outBytesPerSecond bounds what a huge network costs to encode and send.
	outBytesPerSecond = 4 << 20
	// longestSkip is the longest that a client whose messages are held up goes without a frame.
	longestSkip = time.Second
	// smallFrame is the size of frame that a socket's own reservation covers.
	smallFrame = 16 << 10
)

// writer is the one goroutine that writes to a client. It remembers what the client holds.
type writer struct {
	client *Client
	job    *Job
	sent   *State
	form   form
	out    sender
	// watches are those of asked that could be opened.
	asked   map[int64]*Message
	watches map[int64]*view.Watch
	// shown is true once the client has had a frame of this job, though sent may have been dropped since.
	shown bool
	// memory covers what is being written, which a client that reads slowly keeps from being freed.
	memory *budget.Reservation
}

// result is a view's result on its way out.
type result struct {
	id    int64
	drawn *view.Drawn
	from  *view.Stamp
}

func (w *writer) run() error {
	c := w.client
	w.watches, w.out = map[int64]*view.Watch{}, newSender(c)
	w.memory = c.hub.config.Budget.OpenPassing(c.teacher, true)
	defer w.memory.Release()
	defer w.syncWatches(nil)
	beat := time.NewTicker(beatTime)
	defer beat.Stop()
	pacing := rate.NewLimiter(outBytesPerSecond, outBytesPerSecond)
	for {
		select {
		case <-c.wakeup:
			w.catchUp()
		case <-beat.C:
			c.transport.SendText([]byte(`{"type":"beat"}`))
			c.transport.Ping()
		case <-c.ctx.Done():
			if why, ok := errors.AsType[words.Message](context.Cause(c.ctx)); ok {
				w.sendEvents()
				sendClosing(c.transport, why)
			}
			return nil
		}
		size, err := c.transport.Flush()
		w.memory.Record(0)
		if err != nil {
			return err
		}
		// Waiting skips frames, which lets a slow network catch up.
		wait := max(pacing.ReserveN(time.Now(), min(size, outBytesPerSecond)).Delay(), min(c.transport.Lag()/2, longestSkip))
		if size > 0 && wait > 0 {
			select {
			case <-time.After(wait):
			case <-c.ctx.Done():
			}
		}
	}
}

// catchUp sends whatever the client lacks.
func (w *writer) catchUp() {
	c := w.client
	if c.batching.Load() {
		c.batchTimer.Stop()
		c.batching.Store(false)
	}
	c.mu.Lock()
	job, hidden, asked := c.job, c.hidden, c.watches
	wanted := form{extras: c.extras, readOnly: !c.steers, shared: c.job != c.own, follower: c.follower}
	c.mu.Unlock()
	w.sendEvents()
	w.syncWatches(asked)
	if job != w.job {
		for _, watch := range w.watches {
			watch.Close()
		}
	}
	if job != w.job || wanted != w.form {
		w.job, w.form, w.sent, w.shown = job, wanted, nil, false
	}
	before := w.sent
	frame, results := w.collect(job.State(), hidden)
	if frame != nil {
		w.out.frame(frame, w.form, before == nil || before.plan != w.sent.plan)
	}
	for _, r := range results {
		w.sendResult(r)
	}
}

// collect takes from the state all that is to be sent, so that a write that hangs does not hold the scene.
func (w *writer) collect(state *State, hidden bool) (frame *compact.Message, results []result) {
	c := w.client
	if hidden {
		for _, watch := range w.watches {
			watch.Rest()
		}
	}
	if state == nil {
		return nil, nil
	}
	if state.summary != w.sent {
		if hidden && w.form.readOnly && w.shown {
			w.sent = nil // each sleeping phone would otherwise keep a history of its own
			return nil, nil
		}
		if bytes := state.frameBytes(w.sent); bytes > smallFrame && w.memory.Resize(c.ctx, bytes) != nil {
			c.batchTimer.Reset(retryTime)
			return nil, nil
		}
		frame, w.sent, w.shown = state.frameSince(w.sent, w.form), state.summary, true
	}
	size := 0
	if frame != nil {
		size = frame.Size()
	}
	for id, watch := range w.watches {
		if hidden || state.plan == nil {
			continue
		}
		if drawn, from := watch.Poll(watch.Choose(&state.moments)); drawn != nil {
			results, size = append(results, result{id, drawn, from}), size+drawn.Size()
		}
	}
	w.memory.Record(size)
	return frame, results
}

func (w *writer) sendEvents() {
	c := w.client
	c.mu.Lock()
	events := c.events
	c.events = nil
	c.mu.Unlock()
	for _, e := range events {
		c.transport.SendText(e.text)
	}
}

// syncWatches opens and closes watches to match those asked for.
func (w *writer) syncWatches(asked map[int64]*Message) {
	c, before := w.client, w.asked
	w.asked = asked
	for id, m := range before {
		if asked[id] == m {
			continue
		}
		if watch := w.watches[id]; watch != nil {
			watch.Close()
			delete(w.watches, id)
		}
		if asked[id] == nil && c.ctx.Err() == nil {
			w.out.endView(id)
		}
	}
	viewer := view.Viewer{Account: c.Visitor.Account, Budget: c.hub.config.Budget, Teacher: c.teacher}
	for id, m := range asked {
		if m == before[id] {
			continue
		}
		if watch, err := c.hub.config.Renderer.Watch(viewer, m.View, m.Options, c.pictureReady); err == nil {
			w.watches[id] = watch
		} else {
			w.sendResult(result{id, view.Failure(err), &view.Stamp{}})
		}
	}
}

func (w *writer) sendResult(r result) {
	w.out.view(ViewHeader{ID: r.id, Rev: w.asked[r.id].Rev, Seq: r.from.Seq, Epoch: r.from.Epoch}, r.drawn.Message, w.form)
}
