package replay

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/train"
)

func planOf(t *testing.T, text string, edit func(*experiment.Document)) *experiment.Plan {
	t.Helper()
	doc, err := experiment.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if edit != nil {
		edit(doc)
	}
	plan, err := experiment.Prepare(doc, experiment.Sources{})
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// However a track has been sought, steered, redrawn and interrupted, it shows what a fresh run would.
func TestATrackAlwaysEqualsAFreshRun(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		run := experiment.Run{Algorithm: rapid.SampledFrom([]string{"momentum", "adaptive", "adam", "gd"}).Draw(r, "algorithm")}
		epochs := 120
		prepare := func() *experiment.Plan {
			return planOf(t, `{"version": 1, "data": {"name": "sine", "samples": 9, "split": {"validation": 0.3}}, "network": {"hidden": [{"units": 2}]}}`,
				func(doc *experiment.Document) {
					doc.Runs, doc.Stop = []experiment.Run{run}, &experiment.Stop{Epochs: new(epochs), Patience: 60}
				})
		}
		plan := prepare()
		track := NewTrack(plan.Runs[0])
		track.spacing = 2
		for range 12 {
			epoch, rate := rapid.IntRange(0, 130).Draw(r, "epoch"), train.Params{"rate": rapid.SampledFrom([]float64{0.01, 0.2, 1e6}).Draw(r, "rate")}
			switch rapid.IntRange(0, 5).Draw(r, "action") {
			case 0:
				run.Params = rate
			case 1, 2:
				at := epoch
				if track.Ready() {
					at = track.Epoch()
				}
				earlier := slices.DeleteFunc(slices.Clone(run.Changes), func(c experiment.Change) bool { return c.Epoch >= at })
				run.Changes = append(earlier, experiment.Change{Epoch: at, Params: rate})
			case 3:
				epochs = rapid.IntRange(0, 130).Draw(r, "epochs")
			case 4:
				ctx, cancel := context.WithCancel(t.Context())
				track.Seek(ctx, 130, func() bool { cancel(); return track.Epoch()%5 != 0 })
				cancel()
			}
			plan = prepare()
			track.Retarget(plan.Runs[0])
			track.Seek(t.Context(), epoch, nil)
			fresh, _ := SceneAt(t.Context(), plan, epoch)
			text := func(s Snapshot) string { return fmt.Sprint(s.Epoch, s.Weights, s.Now, s.Rows, s.Path, s.Best) }
			got, want := track.Snapshot(), fresh.Runs[0]
			if got.Epoch < epoch && got.Stop != want.Stop || got.Stop != train.StopDiverged && text(got) != text(want) || got.Epoch != want.Epoch {
				r.Fatalf("got  %s %s\nwant %s %s", got.Stop, text(got), want.Stop, text(want))
			}
			if step, _ := got.LastStep(t.Context()); got.Epoch > 0 && !slices.Equal(step.To, got.Weights) {
				r.Fatalf("the last step ends at %v, the run at %v", step.To, got.Weights)
			}
		}
	})
}

func TestSnapshotsThatShareACopyEachGiveTheirOwnRun(t *testing.T) {
	for _, rate := range []string{"0.1", "30"} { // the second diverges
		plan := planOf(t, `{"version": 1, "data": {"name": "bowl", "split": {"validation": 0.3}}, "network": {"output": "linear"},
			"stop": {"epochs": 150}, "runs": [{"algorithm": "momentum", "params": {"rate": `+rate+`}}]}`, func(*experiment.Document) {})
		track := NewTrack(plan.Runs[0])
		track.few = 20
		var snapshots []Snapshot
		for _, epoch := range []int{0, 3, 20, 21, 10, 12, 140, 149, 150, 149, 150} {
			track.Seek(t.Context(), epoch, nil)
			snapshots = append(snapshots, track.Snapshot())
		}
		if snapshots[1].run != snapshots[2].run {
			t.Error("no copy was shared")
		}
		ended, cancel := context.WithCancel(t.Context())
		cancel()
		for _, s := range snapshots {
			run := s.RunAt(ended, s.Epoch)
			if run.Epoch != s.Epoch || run.Stop != s.Stop || !slices.Equal(run.Weights, s.Weights) || !slices.Equal(run.Best.Weights, s.Best.Weights) {
				t.Errorf("rate %s: a snapshot at epoch %d (%q) gives a run at %d (%q)", rate, s.Epoch, s.Stop, run.Epoch, run.Stop)
			}
		}
	}
}

func TestAMillionEpochsKeepAFewThousandRowsAndTheirZigzag(t *testing.T) {
	// At rate 1 the point jumps between 1 and -1 for ever.
	scene, err := SceneAt(t.Context(), planOf(t, `{"version": 1, "function": {"formula": "x*x", "ranges": [[-2, 2]], "start": [1]},
		"stop": {"epochs": 1000000}, "runs": [{"algorithm": "gd", "params": {"rate": 1}}]}`, nil), 1_000_000)
	if err != nil {
		t.Fatal(err)
	}
	s := scene.Runs[0]
	trail := s.Trail(0)
	if len(s.Rows) > 6200 || len(trail) > 6200 || len(s.checkpoints) > 32 || s.Curve()[len(s.Curve())-1].Epoch != 1_000_000 {
		t.Errorf("%d points, %d on the path, %d checkpoints", len(s.Rows), len(trail), len(s.checkpoints))
	}
	for i := 1; i < len(trail)-1; i++ {
		if trail[i] != -trail[i-1] {
			t.Fatalf("the zigzag is lost at epoch %d", s.Path.Epochs[i])
		}
	}
}

// lapsing is a context that ends after it has been asked so many times.
type lapsing struct {
	context.Context
	left int
}

func (c *lapsing) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestAnEpochCutShortCostsOnlyTheEpochsSinceTheLastSnapshot(t *testing.T) {
	plan := planOf(t, `{"version": 1, "data": {"name": "digits"}, "network": {"hidden": [{"units": 20}]}, "runs": [{"algorithm": "adam"}]}`, nil)
	track := NewTrack(plan.Runs[0])
	track.spacing = 100
	track.Seek(t.Context(), 3, nil)
	track.Snapshot()
	if track.Seek(&lapsing{t.Context(), 2}, 5, nil) || !track.Ready() || track.Epoch() != 3 {
		t.Fatal("the track should stand at epoch 3")
	}
	track.Seek(t.Context(), 5, nil)
	if fresh, _ := SceneAt(t.Context(), plan, 5); !slices.Equal(track.Snapshot().Weights, fresh.Runs[0].Weights) {
		t.Error("it goes on to other weights than a fresh run")
	}
}
