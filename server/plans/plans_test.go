package plans

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/server/budget"
)

// oneHot is a table of 40 KB that takes 16 MB once coded.
func oneHot(string) ([]byte, error) {
	categories, rows := strings.Repeat(`"a",`, 499)+`"b"`, strings.Repeat("[1],", 3999)+"[2]"
	return fmt.Appendf(nil, `{"columns":[{"name":"x","categories":[%s]}],"inputs":[%s],"targets":[%s]}`, categories, rows, rows), nil
}

func onTable(output string, seed int, rate float64) []byte {
	return fmt.Appendf(nil, `{"version":1,"data":{"stored":"t","seed":%d},"network":{"hidden":[],"output":%q},
		"runs":[{"algorithm":"gd","params":{"rate":%g}}]}`, seed, output, rate)
}

func TestAClassSharesOneCopyFromTheStartAndItGoesWithTheLastPlan(t *testing.T) {
	memory := budget.New(40 * budget.MB) // room for one copy
	maker := New(memory, oneHot)
	prepare := func(text []byte) (*experiment.Plan, error) {
		ctx, end := memory.Begin(t.Context(), false)
		defer end()
		return maker.Prepare(ctx, text)
	}
	plans, errs := make([]*experiment.Plan, 12), make([]error, 12)
	var class sync.WaitGroup
	for i := range plans {
		class.Go(func() { plans[i], errs[i] = prepare(onTable("linear", 1, float64(i))) })
	}
	if class.Wait(); errors.Join(errs...) != nil {
		t.Fatal(errs)
	}
	for _, plan := range plans {
		if plan.Model.Coding != plans[0].Model.Coding || plan.Data != plans[0].Data {
			t.Fatal("a student has a copy of their own")
		}
	}
	for _, other := range [][]byte{onTable("linear", 2, 1), onTable("tanh", 1, 1)} {
		if _, err := prepare(other); !budget.Short(err) {
			t.Errorf("a second copy: %v", err)
		}
	}
	data := plans[0].Data
	clear(plans)
	if plan, err := prepare(onTable("tanh", 1, 1)); err != nil || plan.Data != data {
		t.Errorf("another coding of the same data, once the first is not in use: %v", err)
	}
	if memory.Collect(); memory.Used() != 0 {
		t.Errorf("%d bytes are still reserved", memory.Used())
	}
}

func TestThoseWhoWaitGetTheBuildersRefusalButNotItsLeaving(t *testing.T) {
	refusal := errors.New("refused")
	for first, want := range map[error]error{refusal: refusal, context.Canceled: nil} {
		synctest.Test(t, func(t *testing.T) {
			var values shared[[64]byte]
			var builds atomic.Int32
			leaving, leave := context.WithCancel(t.Context())
			go func() {
				_, _ = values.get(leaving, "key", func() (*[64]byte, error) { <-leaving.Done(); return nil, first })
			}()
			synctest.Wait()
			value := new([64]byte)
			for range 3 {
				go func() {
					if _, err := values.get(t.Context(), "key", func() (*[64]byte, error) { builds.Add(1); return value, nil }); !errors.Is(err, want) {
						t.Errorf("after %v: %v", first, err)
					}
				}()
			}
			synctest.Wait()
			leave()
			if synctest.Wait(); (builds.Load() == 1) != (want == nil) || builds.Load() > 1 {
				t.Errorf("after %v: built %d times", first, builds.Load())
			}
			runtime.KeepAlive(value)
		})
	}
}

func TestALabCanChangeTheSplitOfTheLargestTable(t *testing.T) {
	memory := budget.New(budget.Default)
	// The codings of 50 million cells, their rows, and a class of sockets.
	for _, bytes := range []int{30 * budget.MB, 8 * dataset.MaxCells, 30 * budget.MB, 8 * dataset.MaxCells} {
		if _, err := memory.Keep(t.Context(), bytes); err != nil {
			t.Fatal(err)
		}
	}
}
