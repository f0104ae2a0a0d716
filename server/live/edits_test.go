package live

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestEditsAreSpacedMergedAndKeptInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s editSpacer
		began, sent := time.Now(), make(chan string, 16)
		order := func(after, gap time.Duration, c Command) {
			time.Sleep(after)
			s.order(c, gap, func(c Command) {
				sent <- fmt.Sprintf("%v: %d %s %v", time.Since(began), c.Seq, []byte(c.Experiment), c.Epoch != nil)
			})
		}
		const gap = time.Second
		order(0, gap, Command{Seq: 1, Experiment: []byte("a")})
		order(100*ms, gap, Command{Seq: 2, Experiment: []byte("b"), Epoch: new(0)})
		order(100*ms, gap, Command{Seq: 3, Experiment: []byte("c")})
		order(time.Second, gap, Command{Seq: 4, Experiment: []byte("d")})
		order(100*ms, gap, Command{Seq: 5})
		order(0, 0, Command{Seq: 6, Experiment: []byte("e")})
		order(100*ms, gap, Command{Seq: 7, Experiment: []byte("f")})
		s.close()
		time.Sleep(time.Minute)
		var got []string
		for len(sent) > 0 {
			got = append(got, <-sent)
		}
		if want := []string{"0s: 1 a false", "1s: 3 c true", "1.3s: 4 d false", "1.3s: 5  false", "1.3s: 6 e false", "1.4s: 7 f false"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
