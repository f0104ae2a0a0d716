package diagnosis

import (
	"context"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/objective"
	"github.com/bplab/bplab/engine/train"
)

// OfRun diagnoses a run as it stands, finished or not, and only reads it.
// Others are the runs beside it, which may know of a lower point; the run itself may be among them.
func OfRun(ctx context.Context, run *train.Run, others ...*train.Run) (Verdict, error) {
	c := CaseOf(ctx, run)
	for _, other := range others {
		if other != run {
			c.Compare(other.Objective(), other.AllWeights())
		}
	}
	return Of(ctx, c)
}

// CaseOf gathers what a run knows of itself.
func CaseOf(ctx context.Context, run *train.Run) Case {
	c := Case{
		Objective: run.Stage(), Weights: slices.Clone(run.Weights), Start: run.Setup.Start, Epoch: run.Epoch, Stop: run.Stop,
		Learner: Learner{Algorithm: run.Setup.Algorithm.Name, Params: run.Params},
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
	c.Ahead = func(epochs int) ([][]float64, []float64) {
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

// Compare adds another run's place, given as its full list of weights, to the points that may
// prove lower. It is left out unless this run could get there by its trained weights alone.
func (c *Case) Compare(theirs objective.Objective, weights []float64) {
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
