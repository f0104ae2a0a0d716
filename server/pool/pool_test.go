package pool

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// toil stands for computing until cancelled. On the test's clock, sleeping is work.
func toil(done *atomic.Int64) func(context.Context) error {
	return func(ctx context.Context) error {
		for ctx.Err() == nil {
			time.Sleep(time.Millisecond)
			done.Add(1)
		}
		return nil
	}
}

func TestAccountsShareEquallyHoweverMuchTheyAsk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(1)
		ctx, cancel := context.WithTimeout(t.Context(), 3*time.Second)
		defer cancel()
		var greedy, modest atomic.Int64
		var group sync.WaitGroup
		a, b := p.NewAccount(), p.NewAccount()
		for range 10 {
			group.Go(func() { _ = a.Do(ctx, Lab, toil(&greedy)) })
		}
		group.Go(func() { _ = b.Do(ctx, Lab, toil(&modest)) })
		group.Wait()
		if total := greedy.Load() + modest.Load(); total > 3001 || modest.Load() < 1400 {
			t.Errorf("of 3000 ms on one core, ten requests got %d and one got %d", greedy.Load(), modest.Load())
		}
	})
}

func TestUrgentClassesGetMoreAndNoneStarves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(1)
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		var done [classCount]atomic.Int64
		var group sync.WaitGroup
		for class := range classCount {
			group.Go(func() { _ = p.NewAccount().Do(ctx, class, toil(&done[class])) })
		}
		group.Wait()
		for class := Picture; class < classCount; class++ {
			if got, before := done[class].Load(), done[class-1].Load(); got == 0 || got >= before {
				t.Errorf("class %d got %d ms, the one before it %d", class, got, before)
			}
		}
	})
}

func TestShortWorkDoesNotWaitForHogs(t *testing.T) {
	hogs := map[string]struct {
		work    func(context.Context) error
		longest time.Duration
	}{
		"yielding": {toil(new(atomic.Int64)), 2 * slice},
		"deaf":     {func(ctx context.Context) error { <-ctx.Done(); return nil }, 2 * overdue},
	}
	for name, hog := range hogs {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := New(2)
				ctx, cancel := context.WithCancel(t.Context())
				var group sync.WaitGroup
				for range 20 {
					group.Go(func() { _ = p.NewAccount().Do(ctx, Lab, hog.work) })
				}
				time.Sleep(5 * time.Second)
				asked := time.Now()
				err := p.NewAccount().Do(ctx, Lab, func(context.Context) error { return nil })
				if waited := time.Since(asked); err != nil || waited > hog.longest {
					t.Errorf("waited %v: %v", waited, err)
				}
				cancel()
				group.Wait()
			})
		})
	}
}

func TestEachRunsEveryPieceOnceOnAllCores(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		counts := make([]int, 100)
		began := time.Now()
		err := New(4).NewAccount().Do(t.Context(), Study, func(ctx context.Context) error {
			return Each(ctx, len(counts), func(_ context.Context, i int) error {
				time.Sleep(time.Millisecond)
				counts[i]++
				return nil
			})
		})
		if err != nil || slices.Min(counts) != 1 || slices.Max(counts) != 1 || time.Since(began) != 25*time.Millisecond {
			t.Errorf("%v after %v: %v", err, time.Since(began), counts)
		}
	})
}

func TestAPanicBecomesAnErrorAndFreesTheCore(t *testing.T) {
	account := New(1).NewAccount()
	for range 3 {
		err := account.Do(t.Context(), Picture, func(ctx context.Context) error {
			return Each(ctx, 5, func(context.Context, int) error { panic("broken") })
		})
		if fault, ok := errors.AsType[*Panic](err); !ok || fault.Value != "broken" {
			t.Fatalf("got %v", err)
		}
	}
}

func TestCancelledWorkLeavesTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		account := New(1).NewAccount()
		var group sync.WaitGroup
		group.Go(func() {
			_ = account.Do(t.Context(), Lab, func(context.Context) error { time.Sleep(time.Second); return nil })
		})
		synctest.Wait()
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		err := account.Do(ctx, Study, func(context.Context) error { return errors.New("ran") })
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		group.Wait()
	})
}

func TestARareOverrunIsExcusedAndAHabitIsNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := New(1).NewAccount()
		if a.charge(Lab, 200*time.Millisecond); a.spent[Lab] != 2*slice {
			t.Errorf("one stall cost %v", a.spent[Lab])
		}
		for range 60 {
			time.Sleep(time.Second)
			a.charge(Lab, time.Second)
		}
		if a.spent[Lab] < 57*time.Second {
			t.Errorf("a minute of overruns cost %v", a.spent[Lab])
		}
	})
}

func TestAFavouredAccountGoesFirstOnlyWhileItIsLight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(1)
		ctx, cancel := context.WithTimeout(t.Context(), 8*time.Second)
		defer cancel()
		var group sync.WaitGroup
		for range 100 {
			group.Go(func() { _ = p.NewAccount().Do(ctx, Lab, toil(new(atomic.Int64))) })
		}
		teacher := p.NewAccount()
		teacher.Favour()
		for range 40 {
			time.Sleep(100 * time.Millisecond)
			asked := time.Now()
			_ = teacher.Do(ctx, Picture, func(context.Context) error { time.Sleep(time.Millisecond); return nil })
			if took := time.Since(asked); took > 3*slice {
				t.Errorf("a picture took %v", took)
			}
		}
		var done atomic.Int64
		_ = teacher.Do(ctx, Lab, toil(&done))
		if group.Wait(); done.Load() > 4000/favourSeconds+100 {
			t.Errorf("flat out, it got %d ms of under 4,000", done.Load())
		}
	})
}

func TestTheBacklogShowsPicturesThatAreNotServed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(1)
		var group sync.WaitGroup
		ask := func(count int) time.Duration {
			for range count {
				group.Go(func() { _ = p.NewAccount().Do(t.Context(), Picture, func(context.Context) error { return nil }) })
			}
			time.Sleep(overdue / 3)
			return p.Backlog()
		}
		_ = p.NewAccount().Do(t.Context(), Lab, func(context.Context) error {
			if few, many := ask(3), ask(100); few != 0 || many != overdue/3 {
				t.Errorf("%v with a few waiting, and %v with many", few, many)
			}
			return nil
		})
		group.Wait()
	})
}
