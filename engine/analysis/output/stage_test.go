package output

import (
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
)

func TestAStageShowsFromTheFirstEpochThatItMade(t *testing.T) {
	p, _ := preset.Find("stages")
	plan := experimenttest.Plan(t, p.Experiment)
	run := plan.Runs[1]
	// Of 41 points, 21 are in A. B has the other 20, and replays a quarter of A's.
	for epoch, want := range map[int]int{0: 21, 300: 21, 301: 25} {
		if got := NewModel(plan.Data, run.Shape, run.Start).PartPlaces(PartAt(run, epoch), 0); len(got) != want {
			t.Errorf("epoch %d: %d samples, want %d", epoch, len(got), want)
		}
	}
}
