package view

import (
	"log/slog"
	"runtime"
	"testing"

	"github.com/bplab/bplab/engine/analysis/study"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
)

func openingScene(t testing.TB) *replay.Scene {
	t.Helper()
	return experimenttest.Scene(t, preset.All()[0].Experiment, 0)
}

// firstPicture watches a study until there is something to show.
func firstPicture(t testing.TB, renderer *Renderer, scene *replay.Scene, choice string) *Watch {
	t.Helper()
	woken, moment := make(chan struct{}, 1), &Moment{Scene: scene}
	w, err := renderer.Watch(Viewer{Account: pool.New(runtime.GOMAXPROCS(0)).NewAccount(), Budget: budget.New(1 << 30)}, "study", []byte(choice), func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	for drawn, _ := w.Poll(moment); drawn == nil; drawn, _ = w.Poll(moment) {
		<-woken
	}
	return w
}

func TestACancelledStudyEndsItsWorkAndKeepsItsCells(t *testing.T) {
	renderer, scene := NewRenderer(slog.Default(), All()), openingScene(t)
	firstPicture(t, renderer, scene, `{"kind": "basins", "size": 300}`).Close()
	renderer.Wait()
	s, err := study.Choice{Kind: study.Basins, Size: 300}.Study(scene.Plan)
	if err != nil {
		t.Fatal(err)
	}
	renderer.Canvas().Recall(s)
	if r := s.Report(); r.Done == 0 || r.Done > r.Total/2 {
		t.Errorf("%d cells of %d were done when the work ended", r.Done, r.Total)
	}
}

func BenchmarkFirstBasinPicture(b *testing.B) {
	scene := openingScene(b)
	for b.Loop() {
		renderer := NewRenderer(slog.Default(), All())
		w := firstPicture(b, renderer, scene, `{"kind": "basins"}`)
		b.StopTimer()
		w.Close()
		renderer.Wait()
		b.StartTimer()
	}
}
