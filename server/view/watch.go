package view

import (
	"cmp"
	"sync"
	"time"

	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
)

// FinishTime is how long work that is under way, a drawing or an epoch, may keep an edit waiting before it is
// abandoned. Without it a slider that is dragged steadily would cancel every picture.
const FinishTime = 160 * time.Millisecond

// A drawing that there was no memory for is tried again after retryTime. The page is told once that has
// gone on for quietTime.
const retryTime, quietTime = 300 * time.Millisecond, 3 * time.Second

// Moment is a scene as a job offers it to views. All the job's clients share it.
type Moment struct {
	Scene           *replay.Scene
	Moving, Crowded bool
	Seq             int64
	// Revision changes when the scene has jumped (an edit, a seek) and not merely played on.
	Revision int

	mu    sync.Mutex
	keys  map[string]string // by request, so that a thousand followers compute each key once
	stamp *Stamp
	sizes Sizes
}

// Stamp identifies a moment without keeping its scene in memory.
type Stamp struct {
	Seq             int64
	Epoch, revision int
}

func (m *Moment) stamped() *Stamp {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stamp == nil {
		m.stamp = &Stamp{m.Seq, m.Scene.Epoch, m.Revision}
	}
	return m.stamp
}

func (m *Moment) keyOf(r *request) (key string, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if key, ok := m.keys[r.identity]; ok {
		return key, nil
	}
	if err := pool.Guard(func() error { key = r.identity + r.key(m); return nil }); err != nil {
		return "", err
	}
	if m.keys == nil || len(m.keys) >= 256 {
		m.keys = map[string]string{}
	}
	m.keys[r.identity] = key
	return key, nil
}

// Viewer is whom drawings are charged to.
type Viewer struct {
	Account *pool.Account
	Budget  *budget.Budget
	Teacher bool
}

// Watch follows one view for one client. Its methods are for one goroutine.
type Watch struct {
	renderer *Renderer
	viewer   Viewer
	name     string
	request  *request
	wake     func()

	seen  *Stamp // the last moment whose key was dealt with
	from  *Stamp // the moment that the drawing shows
	key   string
	began time.Time
	// drawing is nil once its final result has been collected, and sent is its last rough one.
	drawing *drawing
	sent    *Drawn
	alarm   *time.Timer
	// shortSince is when memory first ran short, and retryAt when to try again; zero while it has not.
	shortSince, retryAt time.Time
	toldShort           bool
}

// Watch opens a watch. The renderer calls wake, which must not block, when [Watch.Poll] has something new to do.
func (s *Renderer) Watch(viewer Viewer, name string, options []byte, wake func()) (*Watch, error) {
	r, err := s.open(name, options)
	if err != nil {
		return nil, err
	}
	return &Watch{renderer: s, viewer: viewer, name: name, request: r, wake: wake}, nil
}

// Moments are the scenes on offer to each class of view. All of a job's clients draw the same ones,
// so that followers share their pictures.
type Moments [pool.Study + 1]*Moment

// Choose picks the moment that the watch should show.
func (w *Watch) Choose(offered *Moments) *Moment {
	m := offered[w.request.class]
	if m.Crowded && w.request.secondary {
		return offered[pool.Occasional]
	}
	return m
}

// Poll brings the watch up to m. It returns a result that it has not returned before, with the
// moment that this shows, or nil.
func (w *Watch) Poll(m *Moment) (*Drawn, *Stamp) {
	drawn, from := w.collect()
	if m.stamped() == w.seen || !w.retryAt.IsZero() && time.Now().Before(w.retryAt) {
		return drawn, from
	}
	w.follow(m)
	if fresh, freshFrom := w.collect(); fresh != nil {
		return fresh, freshFrom
	}
	return drawn, from
}

func (w *Watch) collect() (*Drawn, *Stamp) {
	if w.drawing == nil {
		return nil, nil
	}
	latest, from := w.drawing.latest.Load(), w.from
	if latest == nil || latest == w.sent {
		return nil, nil
	}
	if w.sent = latest; latest.final {
		w.leave()
	}
	if !latest.short {
		w.shortSince, w.toldShort = time.Time{}, false
		return latest, from
	}
	now := time.Now()
	w.Close()
	w.shortSince, w.retryAt, w.alarm = cmp.Or(w.shortSince, now), now.Add(retryTime), time.AfterFunc(retryTime, w.wake)
	if w.toldShort || now.Sub(w.shortSince) < quietTime {
		return nil, nil
	}
	w.toldShort = true
	return latest, from
}

func (w *Watch) follow(m *Moment) {
	key, err := m.keyOf(w.request)
	stamp := m.stamped()
	if w.from != nil && w.key == key {
		w.seen, w.from = stamp, stamp
		return
	}
	if w.drawing != nil {
		if m.Revision == w.from.revision {
			return // play must not keep a slow picture from ever being finished
		}
		if left := FinishTime - time.Since(w.began); left > 0 && w.drawing.latest.Load() == nil {
			if w.alarm == nil {
				w.alarm = time.AfterFunc(left, w.wake)
			}
			return
		}
	}
	w.Close()
	w.seen, w.from, w.key, w.began = stamp, stamp, key, time.Now()
	if err != nil {
		w.drawing = &drawing{}
		w.drawing.latest.Store(w.renderer.failure(w.name, err))
		return
	}
	w.drawing = w.renderer.join(w, key, m)
}

func (w *Watch) leave() {
	if w.drawing != nil {
		w.renderer.leave(w, w.drawing)
	}
	w.drawing, w.sent = nil, nil
}

// Rest is Poll for a client that is not looking. It lets go of a finished result, which the cache may
// still have when the client looks again.
func (w *Watch) Rest() {
	if w.drawing != nil && w.drawing.latest.Load() != nil && w.drawing.latest.Load().final {
		w.Close()
	}
}

// Close gives up the present drawing. A later Poll starts afresh.
func (w *Watch) Close() {
	if w.alarm != nil {
		w.alarm.Stop()
	}
	w.leave()
	w.seen, w.from, w.alarm, w.retryAt = nil, nil, nil, time.Time{}
}
