package diagnosis

import (
	"context"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/objective"
	"github.com/bplab/bplab/engine/replay"
	"github.com/bplab/bplab/engine/train"
)

// OfRun diagnoses a run as it stands. See [CaseOf].
func OfRun(ctx context.Context, run *train.Run, others ...*train.Run) (Verdict, error) {
	return Of(ctx, CaseOf(run, others...))
}

// Cases gathers the case of each of an experiment's runs, which it only reads. Each knows where
// the others are, and the window of the surface if it trains on that.
func Cases(plan *experiment.Plan, runs []*train.Run) []Case {
	cases := make([]Case, len(runs))
	for i, run := range runs {
		cases[i] = CaseOf(run, runs...)
		if w, r := plan.Surface, plan.Runs[i]; r.Exact && len(r.Trained) == len(w.Axes()) {
			if cases[i].Window = [][2]float64{w.XRange, w.YRange}[:len(r.Trained)]; r.Trained[0] != w.X {
				slices.Reverse(cases[i].Window)
			}
		}
	}
	return cases
}

// CasesIn gathers the case of each run in a scene.
func CasesIn(ctx context.Context, scene *replay.Scene) []Case {
	runs := make([]*train.Run, len(scene.Runs))
	for i, snapshot := range scene.Runs {
		runs[i] = snapshot.RunAt(ctx, snapshot.Epoch)
	}
	return Cases(scene.Plan, runs)
}

// OfScene diagnoses every run in a scene.
func OfScene(ctx context.Context, scene *replay.Scene) ([]Verdict, error) {
	return OfAll(ctx, CasesIn(ctx, scene))
}

// OfAll gives a verdict on each case.
func OfAll(ctx context.Context, cases []Case) ([]Verdict, error) {
	var verdicts []Verdict
	for _, c := range cases {
		verdict, err := Of(ctx, c)
		if err != nil {
			return nil, err
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts, nil
}

// CaseOf gathers the case of a run as it stands, finished or not. Others are the runs beside it,
// which may know of a lower point; the run itself may be among them.
func CaseOf(run *train.Run, others ...*train.Run) Case {
	c := Case{
		Objective: run.Stage(), Weights: slices.Clone(run.Weights), Start: run.Setup.Start, Epoch: run.Epoch, Stop: run.Stop,
		Learner: Learner{Algorithm: run.Setup.Algorithm.Name, Params: run.Params}, Limit: run.Setup.Epochs, LowestError: run.LowestError,
	}
	if run.Setup.Validation != nil {
		c.Validation = &Validation{run.ValidationError, run.Best.ValidationError, run.Best.Epoch}
	}
	for _, other := range others {
		if other != run {
			c.compare(other.Objective(), other.AllWeights())
		}
	}
	if run.Stage() != run.Objective() {
		return c // its errors are those of the whole set, which is not what it is going down
	}
	// What the run did under other settings says nothing of these.
	made := 0
	c.Errors = run.RecentErrors()
	for _, change := range run.Setup.Changes {
		if change.Epoch < run.Epoch {
			made++
			c.Errors = c.Errors[max(0, len(c.Errors)-1-(run.Epoch-change.Epoch)):]
		}
	}
	c.Ahead = func(ctx context.Context, epochs int) ([][]float64, []float64) {
		onward := *run.Setup
		onward.Changes, onward.Epochs, onward.Patience = onward.Changes[:made], run.Epoch+epochs, 0
		onward.Goal, onward.Validation, onward.Test = math.Inf(-1), nil, nil
		scout := run.Clone(ctx)
		scout.Adopt(&onward)
		weights, errors := [][]float64{c.Weights}, []float64{run.Error}
		scout.Finish(func() { weights, errors = append(weights, slices.Clone(scout.Weights)), append(errors, scout.Error) })
		return weights, errors
	}
	return c
}

// compare adds another run's place, given as its full list of weights, to the points that may
// prove lower. It is left out unless this run could get there by its trained weights alone.
func (c *Case) compare(theirs objective.Objective, weights []float64) {
	mine, ok := c.Objective.(*objective.Network)
	if !ok {
		c.Others = append(c.Others, weights)
		return
	}
	if other, ok := theirs.(*objective.Network); ok && other.Shape.Equal(mine.Shape) {
		if w := mine.Reduce(weights); slices.Equal(mine.Expand(w), weights) {
			c.Others = append(c.Others, w)
		}
	}
}
