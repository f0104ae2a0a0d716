package plans

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"weak"

	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
)

// shared holds one value for each key, for as long as anything else refers to it.
type shared[T any] struct {
	mu      sync.Mutex
	entries map[string]*entry[T]
}

type entry[T any] struct {
	// made is closed once value or err is set.
	made  chan struct{}
	value weak.Pointer[T]
	err   error
}

var errAbandoned = errors.New("abandoned")

// get returns the value under key. Of all who lack it at once, one builds it and the others wait.
func (s *shared[T]) get(ctx context.Context, key string, build func() (*T, error)) (*T, error) {
	for {
		e, mine := s.claim(key)
		if mine {
			return s.fill(ctx, key, e, build)
		}
		select {
		case <-e.made:
		default:
			pool.Aside(ctx, func() {
				select {
				case <-e.made:
				case <-ctx.Done():
				}
			})
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
		if value := e.value.Value(); value != nil {
			return value, nil
		}
		// A teacher may be given memory that the builder was not.
		if e.err != nil && !errors.Is(e.err, errAbandoned) && (!budget.Refused(e.err) || !budget.ForTeacher(ctx)) {
			return nil, e.err
		}
		s.forget(key, e)
	}
}

func (s *shared[T]) claim(key string) (e *entry[T], mine bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if e := s.entries[key]; e != nil {
		return e, false
	}
	if s.entries == nil {
		s.entries = map[string]*entry[T]{}
	}
	s.entries[key] = &entry[T]{made: make(chan struct{}), err: errAbandoned}
	return s.entries[key], true
}

func (s *shared[T]) fill(ctx context.Context, key string, e *entry[T], build func() (*T, error)) (value *T, err error) {
	defer func() { // also after a panic
		if value == nil {
			s.forget(key, e)
		}
		close(e.made)
	}()
	if value, err = build(); err == nil {
		e.value, e.err = weak.Make(value), nil
		runtime.AddCleanup(value, func(key string) { s.forget(key, e) }, key)
	} else if !errors.Is(err, context.Cause(ctx)) {
		e.err = err
	}
	return value, err
}

func (s *shared[T]) forget(key string, e *entry[T]) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.entries[key] == e {
		delete(s.entries, key)
	}
}
