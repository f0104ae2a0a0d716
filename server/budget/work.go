package budget

import (
	"context"
	"errors"
	"io"
)

type workKey struct{}

// Begin returns the context of a request. What it reserves comes back at end.
func (b *Budget) Begin(ctx context.Context, teacher bool) (_ context.Context, end func()) {
	r := b.OpenPassing(teacher, false)
	r.wait = requestWait
	return r.Attach(ctx), r.Release
}

// Attach returns a context in which [Reserve] adds to r.
func (r *Reservation) Attach(ctx context.Context) context.Context {
	return context.WithValue(ctx, workKey{}, r)
}

func workOf(ctx context.Context) (*Reservation, bool) {
	r, ok := ctx.Value(workKey{}).(*Reservation)
	return r, ok
}

// ForTeacher reports whether the work is a teacher's.
func ForTeacher(ctx context.Context) bool {
	r, ok := workOf(ctx)
	return ok && r.teacher
}

// Reserve adds bytes to what the work holds until it ends; a negative number gives some back early.
// Where other passing work is in the way it may wait, without its core. Outside such work it does nothing.
func Reserve(ctx context.Context, bytes int) error {
	if r, ok := workOf(ctx); ok {
		return r.await(ctx, r, bytes)
	}
	return nil
}

// ReserveIfFree is Reserve for what the work can do without. It never waits.
func ReserveIfFree(ctx context.Context, bytes int) bool {
	r, ok := workOf(ctx)
	return !ok || r.grow(bytes).refusal == nil
}

// Mark returns the function that gives back whatever the work has reserved since.
func Mark(ctx context.Context) (giveBack func()) {
	r, ok := workOf(ctx)
	if !ok {
		return func() {}
	}
	size := r.Size()
	return func() { r.Record(min(size, r.Size())) }
}

// Keep reserves bytes that outlast the work, until they are released. It waits as Reserve does.
func (b *Budget) Keep(ctx context.Context, bytes int) (*Reservation, error) {
	kept := b.Open(ForTeacher(ctx))
	kept.kept = true
	if work, ok := workOf(ctx); ok {
		return kept, work.await(ctx, kept, bytes)
	}
	return kept, kept.Resize(ctx, bytes)
}

// SmallText is the size of text that the reservation of a connection covers.
const SmallText = 4 << 10

// ReadAll is io.ReadAll for about limit bytes at most, charged to the work. It reserves as they arrive,
// so a sender that only announces many holds nothing.
func ReadAll(ctx context.Context, r io.Reader, limit int) ([]byte, error) {
	work, ok := workOf(ctx)
	if !ok {
		return io.ReadAll(r)
	}
	arriving := &Reservation{budget: work.budget, standing: standing{teacher: work.teacher, arriving: true}}
	defer arriving.Release()
	for text := make([]byte, 0, 512); ; {
		if len(text) == cap(text) {
			size := max(min(2*len(text), limit), len(text)) + 512
			if size > SmallText {
				if err := work.await(ctx, arriving, size); err != nil {
					return nil, err
				}
			}
			text = append(make([]byte, 0, size), text...)
			arriving.Record(min(size, arriving.Size()))
		}
		n, err := r.Read(text[len(text):cap(text)])
		if text = text[:len(text)+n]; errors.Is(err, io.EOF) {
			work.Record(work.Size() + arriving.Size())
			return text, nil
		} else if err != nil {
			return text, err
		}
	}
}
