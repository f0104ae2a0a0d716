package pool

import (
	"container/heap"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

// turn is the context of one goroutine's work on the pool.
type turn struct {
	context.Context
	account *Account
	class   Class
	granted chan struct{}
	// yieldAt is when the slice ends, counted from origin; 0 while the turn is not at work.
	yieldAt atomic.Int64
	origin  time.Time

	// Under the pool's lock.
	place           time.Duration
	queued, started time.Time
	lent            bool
	arrival         uint64
	index           int // in the queue, or -1
}

type turnKey struct{}

func (t *turn) Value(key any) any {
	if key == (turnKey{}) {
		return t
	}
	return t.Context.Value(key)
}

// Err is where the core changes hands.
func (t *turn) Err() error {
	if err := t.Context.Err(); err != nil {
		return err
	}
	if at := t.yieldAt.Load(); at != 0 && int64(time.Since(t.origin)) > at && t.yieldAt.CompareAndSwap(at, 0) {
		t.acquire()
	}
	return t.Context.Err()
}

// acquire gives up any core that t holds and waits for its next one, or for cancellation.
func (t *turn) acquire() {
	p := t.account.pool
	p.mu.Lock()
	t.pay()
	p.enqueue(t)
	p.mu.Unlock()
	select {
	case <-t.granted:
		if p.Pause != nil {
			p.Pause()
		}
		t.yieldAt.Store(int64(time.Since(t.origin) + slice))
	case <-t.Done():
		p.mu.Lock()
		defer p.mu.Unlock()
		if t.index >= 0 {
			heap.Remove(&p.waiting, t.index)
		} else {
			<-t.granted
		}
	}
}

func (t *turn) release() {
	t.yieldAt.Store(0)
	p := t.account.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	t.pay()
	p.dispatch()
}

func (t *turn) pay() {
	if t.lent {
		t.lent = false
		t.charge()
	}
	t.account.pool.settle(t)
}

// Panic is the error of work that panicked.
type Panic struct {
	Value any
	Stack []byte
}

func (p *Panic) Error() string { return fmt.Sprintf("panic: %v", p.Value) }

// LogPanic logs err with these attributes if it is a [*Panic], and reports whether it was.
func LogPanic(log *slog.Logger, err error, attributes ...any) bool {
	fault, ok := errors.AsType[*Panic](err)
	if ok {
		log.With(attributes...).Error("panic", "value", fault.Value, "stack", string(fault.Stack))
	}
	return ok
}

// Guard runs work and returns a panic in it as a [*Panic].
func Guard(work func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			if err, _ = value.(error); errors.As(err, new(*Panic)) {
				return // raised again, and its first stack is the one to keep
			}
			err = &Panic{value, debug.Stack()}
		}
	}()
	return work()
}

// Do waits for a core and runs work on it, under [Guard].
func (a *Account) Do(ctx context.Context, class Class, work func(ctx context.Context) error) (err error) {
	Aside(ctx, func() {
		t := &turn{Context: withoutTurn(ctx), account: a, class: class, granted: make(chan struct{}, 1), origin: time.Now()}
		t.acquire()
		defer t.release()
		if err = t.Context.Err(); err == nil {
			err = Guard(func() error { return work(t) })
		}
	})
	return err
}

func withoutTurn(ctx context.Context) context.Context {
	if t, ok := ctx.(*turn); ok {
		return t.Context
	}
	return ctx
}

// Aside runs wait, which may block, with the caller's core (if it has one) left to others.
func Aside(ctx context.Context, wait func()) {
	if t, ok := ctx.Value(turnKey{}).(*turn); ok && t.yieldAt.Swap(0) != 0 {
		t.release()
		defer t.acquire()
	}
	wait()
}

// Workers is the most pieces that [Each] runs at once for this context.
func Workers(ctx context.Context) int {
	if t, ok := ctx.Value(turnKey{}).(*turn); ok {
		return t.account.pool.cores
	}
	return runtime.GOMAXPROCS(0)
}

// Each runs piece(ctx, i) for every i below count, starting them in order, on all the cores that
// the caller's account can get (outside a pool, on all there are). Pieces run concurrently. The
// first error or panic stops the rest.
func Each(ctx context.Context, count int, piece func(ctx context.Context, i int) error) error {
	run := func(ctx context.Context, work func(context.Context) error) error {
		return Guard(func() error { return work(ctx) })
	}
	if t, ok := ctx.Value(turnKey{}).(*turn); ok {
		run = func(ctx context.Context, work func(context.Context) error) error {
			return t.account.Do(ctx, t.class, work)
		}
	}
	shared, stop := context.WithCancelCause(withoutTurn(ctx))
	defer stop(nil)
	var next atomic.Int64
	work := func(ctx context.Context) error {
		for ctx.Err() == nil {
			i := int(next.Add(1)) - 1
			if i >= count {
				break
			}
			if err := piece(ctx, i); err != nil {
				return err
			}
		}
		return nil
	}
	Aside(ctx, func() {
		var group sync.WaitGroup
		for range min(Workers(ctx), count) {
			group.Go(func() {
				if err := run(shared, work); err != nil {
					stop(err)
				}
			})
		}
		group.Wait()
	})
	return context.Cause(shared)
}

// Every is [Each] for callers that report partial results: when ctx ends, the pieces not yet begun
// are still called, with that ended context. A piece's panic is raised again in the caller.
func Every(ctx context.Context, count int, piece func(ctx context.Context, i int)) {
	begun := make([]bool, count)
	err := Each(ctx, count, func(ctx context.Context, i int) error {
		begun[i] = true
		piece(ctx, i)
		return nil
	})
	if fault, ok := errors.AsType[*Panic](err); ok {
		panic(fault)
	}
	for i := range count {
		if !begun[i] {
			piece(ctx, i)
		}
	}
}
