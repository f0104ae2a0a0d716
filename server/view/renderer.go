package view

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/cache"
	"github.com/bplab/bplab/server/pool"
)

const (
	cacheBytes = 48 << 20
	// passingBytes holds quick drawings of moving scenes, which would soon push all else out.
	passingBytes = 4 << 20
	quickDrawing = 20 * time.Millisecond
	// MaxOptions is the longest JSON of a watch's options.
	MaxOptions = 16 << 10
)

// Renderer draws views for the whole process: each distinct one once.
type Renderer struct {
	views          map[string]View
	log            *slog.Logger
	cache, passing *cache.Cache[any]
	working        sync.WaitGroup
	// idle hands a drawing to a goroutine that has just finished one.
	idle chan func()

	mu       sync.Mutex
	drawings map[string]*drawing
}

// NewRenderer makes a renderer that knows these views.
func NewRenderer(log *slog.Logger, views []View) *Renderer {
	s := &Renderer{views: map[string]View{}, log: log, cache: cache.New[any](cacheBytes), passing: cache.New[any](passingBytes), drawings: map[string]*drawing{}, idle: make(chan func())}
	for _, v := range views {
		s.views[v.Name] = v
	}
	return s
}

// LimitCache has the renderer keep less than a server's does. Call it before anything is drawn.
func (s *Renderer) LimitCache(bytes int) { s.cache = cache.New[any](bytes) }

// Wait returns when every drawing has ended, which they do once their watches are closed.
func (s *Renderer) Wait() { s.working.Wait() }

// Forget empties the caches.
func (s *Renderer) Forget() {
	s.cache.Clear()
	s.passing.Clear()
}

// drawing is one result in the making.
type drawing struct {
	key    string
	latest atomic.Pointer[Drawn]
	cancel context.CancelFunc
	// memory is held until it has ended and every watch has collected it or left.
	memory *budget.Reservation

	// Under the renderer's lock.
	watches map[*Watch]struct{}
	ended   bool
}

func (s *Renderer) open(name string, options []byte) (*request, error) {
	v, ok := s.views[name]
	if !ok {
		return nil, words.New("live.unknownView", "view", name[:min(len(name), 40)])
	}
	if len(options) > MaxOptions {
		return nil, words.New("live.longOptions", "limit", MaxOptions>>10)
	}
	return v.open(options)
}

// join gives w the drawing with that key: a finished one, one under way, or a new one.
func (s *Renderer) join(w *Watch, key string, m *Moment) *drawing {
	s.mu.Lock()
	defer s.mu.Unlock()
	d, ok := s.drawings[key]
	if !ok {
		d = &drawing{key: key}
		for _, c := range []*cache.Cache[any]{s.passing, s.cache} {
			if kept, ok := c.Get(key); ok {
				d.latest.Store(kept.(*Drawn))
				return d
			}
		}
		// A study may hold its memory for minutes, and so gets no more room than a request.
		d.memory = w.viewer.Budget.OpenPassing(w.viewer.Teacher, w.request.class != pool.Study)
		ctx, cancel := context.WithCancel(d.memory.Attach(context.Background()))
		d.cancel, d.watches = cancel, map[*Watch]struct{}{}
		s.drawings[key] = d
		s.start(func() { s.draw(ctx, d, w, m) })
	}
	d.watches[w] = struct{}{}
	return d
}

// start runs a drawing in the background. A new goroutine would take as long to grow its stack as a small picture takes to draw.
func (s *Renderer) start(draw func()) {
	const idleTime = 100 * time.Millisecond
	select {
	case s.idle <- draw:
	default:
		s.working.Go(func() {
			for idle := time.NewTimer(idleTime); ; {
				draw()
				draw = nil // it holds a scene
				idle.Reset(idleTime)
				select {
				case draw = <-s.idle:
				case <-idle.C:
					return
				}
			}
		})
	}
}

// leave cancels a drawing when its last watch has gone.
func (s *Renderer) leave(w *Watch, d *drawing) {
	if d.cancel == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(d.watches, w)
	if len(d.watches) == 0 && s.drawings[d.key] == d {
		delete(s.drawings, d.key)
		d.cancel()
	}
	d.releaseIfDone()
}

func (d *drawing) releaseIfDone() {
	if d.ended && len(d.watches) == 0 {
		d.memory.Release()
	}
}

func (s *Renderer) draw(ctx context.Context, d *drawing, w *Watch, m *Moment) {
	defer func() {
		d.cancel()
		s.mu.Lock()
		defer s.mu.Unlock()
		d.ended = true
		d.releaseIfDone()
	}()
	canvas := &Canvas{s, func(r Result[any]) {
		if rough, err := encode(r, false); err == nil {
			s.deliver(d, rough)
		}
	}}
	var drawn *Drawn
	keep := s.cache
	work := func(ctx context.Context) error {
		began := time.Now()
		if err := budget.Reserve(ctx, w.request.bytes(sizesOf(m, pool.Workers(ctx)))); err != nil {
			return err
		}
		result, err := w.request.draw(ctx, canvas, m)
		if err == nil {
			drawn, err = encode(result, true)
		}
		if m.Moving && time.Since(began) < quickDrawing {
			keep = s.passing
		}
		return err
	}
	// While it waits for a core, a drawing holds nothing but its scene.
	err := budget.Reserve(ctx, m.Scene.Bytes())
	if err == nil {
		err = w.viewer.Account.Do(ctx, w.request.class, work)
	}
	if ctx.Err() != nil {
		return // whatever it returned may be half done
	}
	if err != nil {
		drawn = s.failure(w.name, err)
	} else {
		keep.Keep(d.key, drawn, drawn.Size())
	}
	d.memory.Record(drawn.Size())
	s.deliver(d, drawn)
}

func (s *Renderer) failure(name string, err error) *Drawn {
	if pool.LogPanic(s.log, err, "view", name) {
		err = words.New("live.fault")
	}
	return Failure(err)
}

func (s *Renderer) deliver(d *drawing, drawn *Drawn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	d.latest.Store(drawn)
	if drawn.final && s.drawings[d.key] == d {
		delete(s.drawings, d.key)
	}
	for w := range d.watches {
		w.wake()
	}
}

// Canvas gives code outside a view the use of [Shared]. Its previews go nowhere.
func (s *Renderer) Canvas() *Canvas { return &Canvas{s, func(Result[any]) {}} }
