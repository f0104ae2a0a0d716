package view

import (
	"sync"
	"time"

	"github.com/bplab/bplab/engine/replay"
	"github.com/bplab/bplab/server/pool"
)

// grace is how long a drawing may go on after its slider has moved. Without it a slider that is
// dragged steadily would cancel every picture.
const grace = 120 * time.Millisecond

// Moment is a scene as a job offers it to views. All the job's clients share it.
type Moment struct {
	Scene           *replay.Scene
	Moving, Crowded bool
	Seq             int64
	// Take changes when the scene has jumped (an edit, a seek) and not merely played on.
	Take int

	mu   sync.Mutex
	keys map[string]string // by request, so that a thousand followers compute each key once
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

// Watch follows one view for one client. Its methods are for one goroutine.
type Watch struct {
	studio  *Studio
	account *pool.Account
	name    string
	request *request
	wake    func()

	seen    *Moment // the last moment whose key was dealt with
	from    *Moment // the moment that the drawing shows
	began   time.Time
	drawing *drawing
	sent    *Drawn
	alarm   *time.Timer
}

// Watch opens a watch whose drawings are charged to account. The studio calls wake, which must
// not block, when [Watch.Poll] has something new to do.
func (s *Studio) Watch(account *pool.Account, name string, options []byte, wake func()) (*Watch, error) {
	r, err := s.open(name, options)
	if err != nil {
		return nil, err
	}
	return &Watch{studio: s, account: account, name: name, request: r, wake: wake}, nil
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
func (w *Watch) Poll(m *Moment) (*Drawn, *Moment) {
	drawn, from := w.collect()
	if m == w.seen {
		return drawn, from
	}
	w.follow(m)
	if fresh, freshFrom := w.collect(); fresh != nil {
		return fresh, freshFrom
	}
	return drawn, from
}

func (w *Watch) collect() (*Drawn, *Moment) {
	if w.drawing == nil {
		return nil, nil
	}
	latest := w.drawing.latest.Load()
	if latest == nil || latest == w.sent {
		return nil, nil
	}
	w.sent = latest
	return latest, w.from
}

func (w *Watch) follow(m *Moment) {
	key, err := m.keyOf(w.request)
	if w.drawing != nil && w.drawing.key == key {
		w.seen, w.from = m, m
		return
	}
	if w.unfinished() {
		if m.Take == w.from.Take {
			return // play must not keep a slow picture from ever being finished
		}
		if left := grace - time.Since(w.began); left > 0 && w.drawing.latest.Load() == nil {
			if w.alarm == nil {
				w.alarm = time.AfterFunc(left, w.wake)
			}
			return
		}
	}
	w.Close()
	w.seen, w.from, w.began = m, m, time.Now()
	if err != nil {
		w.drawing = &drawing{}
		w.drawing.latest.Store(w.studio.failure(w.name, err))
		return
	}
	w.drawing = w.studio.join(w, key, m)
}

// unfinished is true until the drawing's final result has been collected.
func (w *Watch) unfinished() bool {
	return w.drawing != nil && (w.sent == nil || !w.sent.final || w.sent != w.drawing.latest.Load())
}

// Close gives up the present drawing. A later Poll starts afresh.
func (w *Watch) Close() {
	if w.alarm != nil {
		w.alarm.Stop()
	}
	if w.drawing != nil {
		w.studio.leave(w, w.drawing)
	}
	w.seen, w.from, w.drawing, w.alarm = nil, nil, nil, nil
}
