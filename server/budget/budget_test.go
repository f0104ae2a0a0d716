package budget

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// fill opens reservations of one size until one is refused, and returns how many there was room for.
func fill(open func() *Reservation, size int) (count int) {
	for open().ResizeIfFree(size) {
		count++
	}
	return count
}

func TestLargeWorkLeavesRoomForLabsTheyForPicturesAndAllForTeachers(t *testing.T) {
	b := New(Default)
	student := func() *Reservation { return b.Open(false) }
	promised := b.Holds(60*MB, 0)
	if large := fill(student, 60*MB); large != promised || large < 10 {
		t.Errorf("%d large labs, after a promise of %d", large, promised)
	}
	if labs := fill(student, MB/2); labs < 400 {
		t.Errorf("only %d ordinary labs after the large ones", labs)
	}
	fill(student, 1<<10)
	if pictures := fill(func() *Reservation { return b.OpenPassing(false, true) }, MB); pictures < 10 {
		t.Errorf("only %d pictures after the labs", pictures)
	}
	if err := b.Open(true).Resize(t.Context(), 64*MB); err != nil || b.Used() > Default {
		t.Errorf("the teacher's lab: %v, with %d MB in use", err, b.Used()/MB)
	}
}

func TestARefusalSaysWhetherToTryAgainAndEndsWithItsCause(t *testing.T) {
	b := New(1024 * MB)
	first, second := b.Open(false), b.Open(false)
	if err := first.Resize(t.Context(), 800*MB); Short(err) || !Refused(err) || !strings.Contains(err.Error(), "800 MB") || !strings.Contains(err.Error(), "704 MB") {
		t.Errorf("past the limit: %v", err)
	}
	if err := first.Resize(t.Context(), 704*MB); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if err := second.Resize(t.Context(), 100*MB); !Short(err) || second.Size() != 0 {
		t.Errorf("beside it: %v", err)
	}
	first.Release()
	if err := second.Resize(t.Context(), 100*MB); err != nil {
		t.Errorf("after it: %v", err)
	}
}

func TestRequestsWaitForThoseAtWorkButNeverForEachOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, began := New(1024*MB), time.Now()
		var requests sync.WaitGroup
		var errs [2]error
		for i := range errs {
			ctx, end := b.Begin(t.Context(), false)
			if err := Reserve(ctx, 300*MB); err != nil {
				t.Fatal(err)
			}
			requests.Go(func() {
				defer end()
				time.Sleep(time.Duration(i)*time.Second + time.Millisecond) // not before both hold their first share
				errs[i] = Reserve(ctx, 300*MB)
			})
		}
		requests.Wait()
		if errs[0] != nil || !Short(errs[1]) || time.Since(began) > 2*time.Second || b.Used() != 0 {
			t.Errorf("%v after %v, with %d bytes left over", errs, time.Since(began), b.Used())
		}

		working, end := b.Begin(t.Context(), false)
		defer end()
		leaving, leave := context.WithCancel(t.Context())
		time.AfterFunc(time.Second, leave)
		waiting, _ := b.Begin(leaving, false)
		if err := errors.Join(Reserve(working, 600*MB), Reserve(waiting, 600*MB)); !errors.Is(err, context.Canceled) {
			t.Errorf("for a client that left: %v", err)
		}
	})
}

func TestWhatIsTiedComesBackAsSoonAsItIsNeeded(t *testing.T) {
	b := New(1024 * MB)
	value := new([64]byte)
	kept, err := b.Keep(t.Context(), 600*MB)
	if err != nil {
		t.Fatal(err)
	}
	Tie(kept, value)
	if _, err := b.Keep(t.Context(), 600*MB); !Short(err) {
		t.Errorf("while it is in use: %v", err)
	}
	runtime.KeepAlive(value)
	if _, err := b.Keep(t.Context(), 600*MB); err != nil || b.Used() != 600*MB {
		t.Errorf("afterwards: %v, with %d MB in use", err, b.Used()/MB)
	}
}

func TestTextIsChargedAsItArrivesAndLeavesRoomForLabs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, text := New(64*MB), strings.Repeat("x", 100_000)
		ctx, end := b.Begin(t.Context(), false)
		if got, err := ReadAll(ctx, strings.NewReader(text), 64*MB); err != nil || string(got) != text || b.Used() != cap(got) {
			t.Errorf("%v: %d bytes reserved for %d", err, b.Used(), cap(got))
		}
		end()
		for range 400 {
			body, sender := io.Pipe()
			defer func() { _ = sender.CloseWithError(io.ErrUnexpectedEOF) }()
			go func() {
				ctx, end := b.Begin(t.Context(), false)
				defer end()
				_, err := ReadAll(ctx, body, MB)
				_ = body.CloseWithError(err)
			}()
			_, _ = io.WriteString(sender, text+text)
		}
		if synctest.Wait(); b.Used() < 32*MB || b.Holds(100<<10, 0) < 30 {
			t.Errorf("unfinished texts hold %d MB, and leave room for %d labs", b.Used()/MB, b.Holds(100<<10, 0))
		}
	})
}

func TestTheSumIsNeverPastTheBudgetAndAllComesBack(t *testing.T) {
	b := New(1 * MB)
	var users sync.WaitGroup
	for seed := range uint64(8) {
		users.Go(func() {
			random := rand.New(rand.NewPCG(seed, 1))
			for range 500 {
				r := b.OpenPassing(random.IntN(4) == 0, random.IntN(2) == 0)
				ctx := r.Attach(t.Context())
				for range 4 {
					giveBack := Mark(ctx)
					if _ = Reserve(ctx, random.IntN(MB/2)-MB/8); b.Used() > MB || r.Size() < 0 {
						t.Errorf("%d bytes in use, %d of them here", b.Used(), r.Size())
					}
					if runtime.Gosched(); random.IntN(2) == 0 {
						giveBack()
					}
				}
				r.Release()
				r.Release()
				_ = Reserve(ctx, 100) // by a piece of the work that has outlived it
			}
		})
	}
	if users.Wait(); b.Used() != 0 || b.passing != 0 {
		t.Errorf("%d bytes are left, %d of them passing", b.Used(), b.passing)
	}
}
