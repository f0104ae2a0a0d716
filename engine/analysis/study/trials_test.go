package study

import (
	"context"
	"math"
	"slices"
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/replay"
)

func TestTrialsWithoutAGoalAreScoredAsTheLabScoresThem(t *testing.T) {
	for data, measure := range map[string]string{`"iris"`: ByAccuracy, `"sine", "noise": 0.3`: ByRMSE} {
		r := finish(begin(t, prepare(t, `"data": {"name": `+data+`, "scale": "minmax", "split": {"validation": 0.25, "test": 0.25}},
			"network": {"hidden": [{"units": 8}]}, "stop": {"epochs": 2000, "patience": 5}, "runs": [{"algorithm": "rprop"}], "study": {"kind": "trials", "seeds": 5}`)))
		s := r.Runs[0]
		if r.HasGoal() || !slices.Equal(r.TrialMeasures(), []string{ByTrained, ByError, measure}) || s.Failures[StoppedEarly] != 5 {
			t.Fatalf("%s: measures %v, endings %v", data, r.TrialMeasures(), s.Failures)
		}
		var scores []float64
		for cell := range r.Size() {
			doc, err := r.Open(cell)
			if err != nil {
				t.Fatal(err)
			}
			plan := experimenttest.Plan(t, doc)
			scene, _ := replay.SceneAt(context.Background(), plan, math.MaxInt)
			if run := scene.Runs[0]; measure == ByAccuracy {
				scores = append(scores, *run.Accuracy.Test)
			} else {
				scores = append(scores, *run.RMSE.Test)
			}
		}
		if !slices.Equal(s.Measures(measure), scores) {
			t.Errorf("%s: the study has %v, the lab %v", data, s.Measures(measure), scores)
		}
		if slices.Sort(scores); s.Spread(measure) != Quartiles(scores[1:4]) {
			t.Errorf("%s: the quartiles of %v are not %v", data, scores, s.Spread(measure))
		}
	}
}

func TestADivergedTrialHasTheWorstScore(t *testing.T) {
	r := finish(begin(t, prepare(t, `"data": {"name": "sine"}, "network": {"hidden": [{"units": 4}]},
		"runs": [{"algorithm": "gd", "params": {"rate": 50}}], "study": {"kind": "trials", "seeds": 3}`)))
	if got := r.Runs[0].Spread(ByRMSE); !math.IsInf(got[0], 1) || r.DotExtent() != (Extent{Max: 1}) {
		t.Errorf("got %v over %v", got, r.DotExtent())
	}
}

func TestASweepComparesTheValidationErrorsOfTheAnswers(t *testing.T) {
	r := finish(begin(t, prepare(t, `"data": {"name": "sine", "noise": 0.3, "split": {"validation": 0.3}}, "network": {"hidden": [{"units": 8}]},
		"stop": {"epochs": 500, "patience": 20}, "runs": [{"algorithm": "lm"}], "study": {"kind": "sweep", "x": {"param": "hidden", "values": [6, 12]}}`)))
	for cell, got := range r.Runs[0].Measures(ByValidation) {
		doc, _ := r.Open(cell)
		run, lowest := experimenttest.Scene(t, doc, math.MaxInt).Runs[0], math.Inf(1)
		for _, point := range run.Curve() {
			lowest = min(lowest, point.Validation)
		}
		if got != lowest || got == run.Now.Validation {
			t.Errorf("cell %d has %g; the lowest is %g and the last %g", cell, got, lowest, run.Now.Validation)
		}
	}
}
