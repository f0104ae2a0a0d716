// Package parallel lets the engine hand out independent pieces of work, and leaves it to the
// caller whether they run side by side.
package parallel

import "context"

// Each calls piece for 0, 1, … count-1, in any order and on any goroutines. The first error stops the rest.
type Each func(ctx context.Context, count int, piece func(ctx context.Context, i int) error) error

// EachInTurn is the [Each] that uses only the calling goroutine.
func EachInTurn(ctx context.Context, count int, piece func(ctx context.Context, i int) error) error {
	for i := range count {
		if err := piece(ctx, i); err != nil {
			return err
		}
	}
	return nil
}

// Every is [Each] for work that reports partial results: every piece is called, with a context that is done if ctx is.
type Every func(ctx context.Context, count int, piece func(ctx context.Context, i int))

// EveryInTurn is the [Every] that uses only the calling goroutine.
func EveryInTurn(ctx context.Context, count int, piece func(ctx context.Context, i int)) {
	for i := range count {
		piece(ctx, i)
	}
}

// WithoutCancel is context.WithoutCancel for work that shares the processor. The caller may pass the
// core to others inside ctx.Err(), so this context still calls it, though it ignores the answer.
func WithoutCancel(ctx context.Context) context.Context {
	return uncancelled{context.WithoutCancel(ctx), ctx}
}

type uncancelled struct {
	context.Context
	parent context.Context
}

func (c uncancelled) Err() error {
	_ = c.parent.Err()
	return nil
}
