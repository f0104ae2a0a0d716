package diagnosis

import (
	"context"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/train"
)

// The line through the training samples is y = 10x, and the held-out one lies on y = 5x, which
// descent from zero passes on its way.
func TestGoingPastTheBestValidationErrorIsSaid(t *testing.T) {
	linear := layers{layer(1, "linear")}
	for want, patience := range map[string]int{"descending overfitting": 0, "descending early-stop": 5} {
		setup := *begin(fit(linear, at(-1, -10), at(1, 10)), at(0, 0), "gd", rate(0.01), 70).Setup
		setup.Validation, setup.Patience = fit(linear, at(2, 10)).Samples, patience
		run := train.Begin(context.Background(), &setup)
		if run.Advance(30, nil); judge(t, run).Evidence.Validation != nil {
			t.Error("said while the validation error was still falling")
		}
		run.Finish(nil)
		// 0.98^k comes nearest to 1/2 at k = 34.
		if v := judge(t, run); v.brief() != want || v.Evidence.Validation.LowestEpoch != 34 || v.Remedy != nil {
			t.Errorf("%s with %+v, want %s", v.brief(), v.Evidence.Validation, want)
		}
	}
}

func TestTheScoredEpochIsSaidHoweverARunWithPatienceStops(t *testing.T) {
	linear := layers{layer(1, "linear")}
	for stop, change := range map[train.Stop]func(*train.Setup){
		train.StopValidation: func(s *train.Setup) { s.Patience = 5 },
		train.StopEpochs:     func(*train.Setup) {},
		train.StopGoal:       func(s *train.Setup) { s.Goal = 10 },
		train.StopDiverged:   func(s *train.Setup) { s.Changes = []train.Change{{Epoch: 40, Params: rate(1e9)}} },
	} {
		setup := *begin(fit(linear, at(-1, -10), at(1, 10)), at(0, 0), "gd", rate(0.01), 70).Setup
		setup.Validation, setup.Patience = fit(linear, at(2, 10)).Samples, 100
		change(&setup)
		run := train.Begin(context.Background(), &setup)
		if run.Advance(38, nil); strings.Contains(judge(t, run).Sentence.Error(), "Scores") {
			t.Errorf("%s: said before the run had stopped", stop)
		}
		run.Finish(nil)
		if v := judge(t, run); run.Stop != stop || !strings.Contains(v.Sentence.Error(), "Scores are those of epoch 34,") || v.StoppedEarly != (stop == train.StopValidation) {
			t.Errorf("%s, wanted %s: %v", run.Stop, stop, v.Sentence)
		}
	}
}

func TestForgettingAPartIsNotCalledOverfitting(t *testing.T) {
	p, _ := preset.Find("stages")
	p.Experiment.Data.Split = &dataset.Split{Validation: 0.25}
	scene := experimenttest.Scene(t, p.Experiment, 600)
	run := scene.Runs[0].RunAt(context.Background(), 600)
	if run.ValidationError < 1.25*run.Best.ValidationError || run.Error < 1.25*run.LowestError {
		t.Fatalf("nothing was forgotten: errors of %v and %v, at their lowest %v and %v", run.Error, run.ValidationError, run.LowestError, run.Best.ValidationError)
	}
	verdicts, err := OfScene(context.Background(), scene)
	if err != nil || verdicts[0].Cause == "overfitting" || verdicts[0].Evidence.Validation != nil {
		t.Errorf("%+v, %v", verdicts[0], err)
	}
}
