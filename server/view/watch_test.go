package view

import (
	"context"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/train/objective"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
)

// easel is a renderer with one view, which takes a second to show its scene's epoch.
type easel struct {
	*Renderer
	t               *testing.T
	memory          *budget.Budget
	begun, finished atomic.Int64
}

func withEasel(t *testing.T, test func(t *testing.T, e *easel)) {
	type options struct{ Preview, Refuse, Panic bool }
	synctest.Test(t, func(t *testing.T) {
		e := &easel{t: t, memory: budget.New(100 * budget.MB)}
		e.Renderer = NewRenderer(slog.New(slog.DiscardHandler), []View{Define(Spec[options, any]{
			Name: "epoch", Class: pool.Picture,
			Key: func(in Input[options]) string { return Key(in.Scene.Epoch) },
			Draw: func(ctx context.Context, c *Canvas, in Input[options]) (Result[any], error) {
				e.begun.Add(1)
				switch {
				case in.Options.Refuse:
					return Result[any]{}, words.New("live.held")
				case in.Options.Panic:
					panic("broken")
				case in.Options.Preview:
					c.Preview(Result[any]{Data: "rough"})
				}
				for i := 0; i < 1000 && ctx.Err() == nil; i++ {
					time.Sleep(time.Millisecond)
				}
				if ctx.Err() == nil {
					e.finished.Add(1)
				}
				return Result[any]{Data: in.Scene.Epoch}, nil
			},
		})})
		test(t, e)
		e.Wait()
	})
}

func (e *easel) watch(options string) *Watch {
	w, err := e.Watch(Viewer{Account: pool.New(1).NewAccount(), Budget: e.memory}, "epoch", []byte(options), func() {})
	if err != nil {
		e.t.Fatal(err)
	}
	return w
}

// expect polls after a while, and checks the end of what comes.
func (e *easel) expect(w *Watch, m *Moment, after time.Duration, want string) {
	e.t.Helper()
	time.Sleep(after)
	synctest.Wait()
	got := ""
	if drawn, _ := w.Poll(m); drawn != nil {
		got = string(drawn.Text)
	}
	if !strings.Contains(got, want) || want == "" && got != "" {
		e.t.Errorf("got %q, want %q", got, want)
	}
}

func momentAt(epoch, revision int) *Moment {
	return &Moment{Scene: &replay.Scene{Plan: &experiment.Plan{Model: &experiment.Model{Formula: &objective.Formula{}}}, Epoch: epoch}, Revision: revision}
}

func TestEqualPicturesAreDrawnOnceAndSentOnce(t *testing.T) {
	withEasel(t, func(t *testing.T, e *easel) {
		first, second := e.watch(""), e.watch("")
		first.Poll(momentAt(7, 0))
		second.Poll(momentAt(7, 3))
		first.Close()
		e.expect(second, momentAt(7, 3), 2*time.Second, `"final":true,"data":7`)
		e.expect(second, momentAt(7, 4), 0, "")
		e.expect(e.watch(""), momentAt(7, 0), 0, `"data":7`)
		if e.begun.Load() != 1 {
			t.Errorf("drawn %d times", e.begun.Load())
		}
	})
}

func TestASlowPictureIsFinishedDuringPlay(t *testing.T) {
	withEasel(t, func(_ *testing.T, e *easel) {
		w := e.watch("")
		for epoch := range 9 {
			e.expect(w, momentAt(epoch, 0), 100*time.Millisecond, "")
		}
		e.expect(w, momentAt(9, 0), 300*time.Millisecond, `"data":0`)
		e.expect(w, momentAt(9, 0), 2*time.Second, `"data":9`)
	})
}

func TestADrawingIsCancelledWhenItsSliderHasMovedOn(t *testing.T) {
	withEasel(t, func(t *testing.T, e *easel) {
		w, moved := e.watch(""), momentAt(2, 1)
		w.Poll(momentAt(1, 0))
		e.expect(w, moved, FinishTime/2, "")
		if e.begun.Load() != 1 {
			t.Error("a drawing was given no time to finish")
		}
		e.expect(w, moved, FinishTime, "")
		e.expect(w, moved, 2*time.Second, `"data":2`)
		if e.finished.Load() != 1 {
			t.Error("the stale drawing ran to its end")
		}
		e.expect(w, momentAt(1, 2), 0, "") // what was cancelled is not in the cache
		w.Close()
	})
}

func TestPreviewsAndErrorsReachTheWatch(t *testing.T) {
	withEasel(t, func(_ *testing.T, e *easel) {
		for options, want := range map[string]string{
			`{"preview":true}`: `"final":false,"data":"rough"`, `{"refuse":true}`: "live.held", `{"panic":true}`: "live.fault",
		} {
			w, m := e.watch(options), momentAt(1, 0)
			w.follow(m)
			e.expect(w, m, time.Millisecond, want)
			w.Close()
		}
	})
}

func TestBadWatchesAreNamed(t *testing.T) {
	withEasel(t, func(t *testing.T, e *easel) {
		for _, bad := range [][3]string{{"nothing", "{}", `"nothing"`}, {"epoch", `{"colour":1}`, "colour"}, {"epoch", strings.Repeat(" ", MaxOptions+1), "16 KB"}} {
			if _, err := e.Watch(Viewer{}, bad[0], []byte(bad[1]), nil); err == nil || !strings.Contains(err.Error(), bad[2]) {
				t.Errorf("got %v, want %s", err, bad[2])
			}
		}
	})
}

func TestKeysKeepTheirPartsApart(t *testing.T) {
	if Key("ab", "c") == Key("a", "bc") || Key([]float64{1}, []float64{2}) == Key([]float64{1, 2}, []float64{}) {
		t.Error("different parts have one key")
	}
}

func TestEveryViewHasANameOfItsOwn(t *testing.T) {
	if all := All(); len(NewRenderer(nil, all).views) != len(all) {
		t.Error("two views share a name")
	}
}

func TestOnlyASecondaryViewGivesWayToACrowd(t *testing.T) {
	for _, c := range []struct{ secondary, crowded bool }{{true, true}, {true, false}, {false, true}} {
		offered := Moments{pool.Picture: {Crowded: c.crowded}, pool.Occasional: {}}
		w := Watch{request: &request{class: pool.Picture, secondary: c.secondary}}
		if gaveWay := w.Choose(&offered) == offered[pool.Occasional]; gaveWay != (c.secondary && c.crowded) {
			t.Errorf("%+v: gave way %v", c, gaveWay)
		}
	}
}

func TestADrawingThatLacksMemoryIsTriedAgainUntilThereIsSome(t *testing.T) {
	withEasel(t, func(t *testing.T, e *easel) {
		others := e.memory.Open(false)
		others.Record(100 * budget.MB)
		w, m := e.watch(""), momentAt(7, 0)
		defer w.Close()
		var told []string
		for range 60 {
			if drawn, _ := w.Poll(m); drawn != nil {
				told = append(told, string(drawn.Text))
			}
			time.Sleep(retryTime / 2)
			synctest.Wait()
		}
		if len(told) != 1 || !strings.Contains(told[0], "memory.short") || e.begun.Load() != 0 {
			t.Errorf("told %q, and began %d", told, e.begun.Load())
		}
		others.Release()
		for range 4 {
			e.expect(w, m, retryTime/2, "")
		}
		e.expect(w, m, time.Second, `"data":7`)
		if used := e.memory.Used(); used != 0 {
			t.Errorf("%d bytes are still reserved", used)
		}
	})
}

// Draw gives a view's final result in the caller's goroutine, sharing only the values kept by
// [Shared].
func (s *Renderer) Draw(ctx context.Context, name string, scene *replay.Scene, options string) (Result[any], error) {
	r, err := s.open(name, []byte(options))
	if err != nil {
		return Result[any]{}, err
	}
	return r.draw(ctx, s.Canvas(), &Moment{Scene: scene})
}
