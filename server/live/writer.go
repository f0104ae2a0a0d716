package live

import (
	"context"
	"encoding/binary"
	"errors"
	"strconv"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"github.com/bplab/bplab/engine/replay"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/view"
)

const (
	// outBytesPerSecond bounds what a huge network costs to encode and send.
	outBytesPerSecond = 4 << 20
)

// writer is the one goroutine that writes to a client. It remembers what the client holds.
type writer struct {
	client  *Client
	job     *Job
	sent    *State
	form    form
	watches map[int64]*watch
	header  []byte
}

type watch struct {
	asked *message
	view  *view.Watch // nil if it could not be opened
}

func (w *writer) run() error {
	c := w.client
	w.watches = map[int64]*watch{}
	defer w.syncWatches(nil) //nolint:errcheck // with no watches it sends nothing
	beat := time.NewTicker(beatTime)
	defer beat.Stop()
	pacing := rate.NewLimiter(outBytesPerSecond, outBytesPerSecond)
	for {
		var err error
		select {
		case <-c.stirred:
			err = w.catchUp()
		case <-beat.C:
			err = errors.Join(c.socket.send(websocket.TextMessage, []byte(`{"type":"beat"}`)), c.socket.send(websocket.PingMessage))
		case <-c.ctx.Done():
			if why, ok := errors.AsType[words.Message](context.Cause(c.ctx)); ok {
				_ = w.sendEvents()
				c.socket.sayGoodbye(why)
			}
			return nil
		}
		size, flushErr := c.socket.link.flush()
		if err := errors.Join(err, flushErr); err != nil {
			return err
		}
		if wait := pacing.ReserveN(time.Now(), min(size, outBytesPerSecond)).Delay(); wait > 0 {
			select {
			case <-time.After(wait):
			case <-c.ctx.Done():
			}
		}
	}
}

// catchUp sends whatever the client lacks.
func (w *writer) catchUp() error {
	c := w.client
	if c.riding.Load() {
		c.ride.Stop()
		c.riding.Store(false)
	}
	c.mu.Lock()
	job, hidden, asked := c.job, c.hidden, c.watches
	wanted := form{extras: c.extras, guest: !c.steers, shared: c.job != c.own, follower: c.follower}
	c.mu.Unlock()
	state := job.State()
	if err := errors.Join(w.sendEvents(), w.syncWatches(asked)); err != nil {
		return err
	}
	if job != w.job || wanted != w.form {
		for _, open := range w.watches {
			if open.view != nil && job != w.job {
				open.view.Close()
			}
		}
		w.job, w.form, w.sent = job, wanted, nil
	}
	if state == nil || hidden && wanted.guest && w.sent != nil {
		return nil
	}
	if state != w.sent {
		frame := state.frameSince(w.sent, w.form)
		w.sent = state
		if frame != nil {
			if err := c.socket.send(websocket.TextMessage, frame); err != nil {
				return err
			}
		}
	}
	if hidden {
		return nil
	}
	return w.sendViews(state)
}

func (w *writer) sendEvents() error {
	c := w.client
	c.mu.Lock()
	events := c.events
	c.events = nil
	c.mu.Unlock()
	for _, e := range events {
		if err := c.socket.send(websocket.TextMessage, e.text); err != nil {
			return err
		}
	}
	return nil
}

// syncWatches opens and closes watches to match those asked for.
func (w *writer) syncWatches(asked map[int64]*message) error {
	for id, open := range w.watches {
		if asked[id] != open.asked {
			if open.view != nil {
				open.view.Close()
			}
			delete(w.watches, id)
		}
	}
	if len(asked) == len(w.watches) {
		return nil
	}
	c := w.client
	for id, m := range asked {
		if w.watches[id] != nil {
			continue
		}
		opened, err := c.hub.config.Studio.Watch(c.Visitor.Account, m.View, m.Options, c.pictureReady)
		w.watches[id] = &watch{m, opened}
		if err != nil {
			if err := w.sendResult(id, view.Failure(err), &view.Moment{Scene: &replay.Scene{}}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *writer) sendViews(state *State) error {
	for id, open := range w.watches {
		if open.view == nil || state.plan == nil {
			continue
		}
		if drawn, from := open.view.Poll(open.view.Choose(&state.moments)); drawn != nil {
			if err := w.sendResult(id, drawn, from); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *writer) sendResult(id int64, drawn *view.Drawn, from *view.Moment) error {
	b := append(w.header[:0], "....{\"id\":"...)
	b = strconv.AppendInt(b, id, 10)
	b = strconv.AppendInt(append(b, `,"rev":`...), w.watches[id].asked.Rev, 10)
	if !w.form.guest {
		b = strconv.AppendInt(append(b, `,"seq":`...), from.Seq, 10)
	}
	b = strconv.AppendInt(append(b, `,"epoch":`...), int64(from.Scene.Epoch), 10)
	w.header = append(b, ',')
	binary.BigEndian.PutUint32(w.header, uint32(len(w.header)-4+len(drawn.Members)+1))
	pieces := append(make([][]byte, 0, 16), w.header, drawn.Members, []byte("}"))
	return w.client.socket.send(websocket.BinaryMessage, append(pieces, drawn.Images...)...)
}
