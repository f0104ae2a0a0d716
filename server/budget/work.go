package budget

import (
	"context"
	"time"

	"github.com/bplab/bplab/server/pool"
)

// patience is the longest that passing work waits for other passing work to end.
const patience = 20 * time.Second

type workKey struct{}

// Begin returns the context of a piece of passing work. What it reserves comes back at end. Call it
// outside the pool, since a context derived from the pool's own does not share the core.
func (b *Budget) Begin(ctx context.Context, teacher bool) (_ context.Context, end func()) {
	r := &Reservation{budget: b, teacher: teacher, passing: true}
	return context.WithValue(ctx, workKey{}, r), r.Release
}

// ForTeacher reports whether the work is a teacher's.
func ForTeacher(ctx context.Context) bool {
	r, ok := ctx.Value(workKey{}).(*Reservation)
	return ok && r.teacher
}

// Reserve adds bytes to what the work holds until it ends; a negative number gives some back early.
// Where other passing work is in the way it waits, without its core. Outside such work it does nothing.
func Reserve(ctx context.Context, bytes int) error {
	r, ok := ctx.Value(workKey{}).(*Reservation)
	if !ok {
		return nil
	}
	return r.await(ctx, r, bytes)
}

// Keep reserves bytes that outlast the work, until they are released. It waits as Reserve does.
func (b *Budget) Keep(ctx context.Context, bytes int) (*Reservation, error) {
	kept := b.Open(ForTeacher(ctx))
	if work, ok := ctx.Value(workKey{}).(*Reservation); ok {
		return kept, work.await(ctx, kept, bytes)
	}
	return kept, kept.grow(bytes)
}

// await grows target on behalf of the work r. It waits only while the work that is not itself
// waiting holds enough, so two never wait for each other.
func (r *Reservation) await(ctx context.Context, target *Reservation, bytes int) (err error) {
	if target.growAtOnce(bytes) {
		return nil
	}
	pool.Aside(ctx, func() {
		if err = target.grow(bytes); !Short(err) {
			return
		}
		r.setWaiting(1)
		defer r.setWaiting(-1)
		timeout := time.After(patience)
		for {
			changed, fits := target.outlook(bytes)
			if fits {
				if err = target.grow(bytes); !Short(err) {
					return
				}
				continue
			} else if changed == nil {
				return
			}
			select {
			case <-changed:
			case <-timeout:
				return
			case <-ctx.Done():
				err = context.Cause(ctx)
				return
			}
		}
	})
	return err
}

// growAtOnce is grow where that needs no collection.
func (r *Reservation) growAtOnce(bytes int) bool {
	b := r.budget
	b.mu.Lock()
	defer b.mu.Unlock()
	if r.lacks(bytes) > 0 || b.worthCollecting(bytes, 0) {
		return false
	}
	r.add(bytes)
	return true
}

// outlook says whether the reservation could grow now, or else gives what to wait for, if waiting can help.
func (r *Reservation) outlook(bytes int) (changed <-chan struct{}, fits bool) {
	b := r.budget
	b.mu.Lock()
	defer b.mu.Unlock()
	if lacks := r.lacks(bytes); lacks <= 0 || lacks > b.passing {
		return nil, lacks <= 0
	}
	if b.changed == nil {
		b.changed = make(chan struct{})
	}
	return b.changed, false
}

func (r *Reservation) setWaiting(change int) {
	b := r.budget
	b.mu.Lock()
	defer b.mu.Unlock()
	if r.waiters == 0 {
		b.passing -= r.size
	}
	if r.waiters += change; r.waiters == 0 {
		b.passing += r.size
	}
}
