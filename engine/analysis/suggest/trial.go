package suggest

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/train/objective"
)

// A click waits for the trials, so each is bounded in weights × samples × passes.
const (
	trialWork = 2e7
	// A large problem may take mostWork to fit in its leastEpochs.
	mostWork    = 1e9
	leastEpochs = 10
	mostEpochs  = 2000
)

// trialOf is the beginning of a run, or nil if even a few epochs would take too long.
func trialOf(run *experiment.RunPlan, searchRange float64) *train.Setup {
	setup := *run.Setup
	epoch := setup.Algorithm.EpochWork(len(setup.Start), float64(objective.Work(setup.Objective)), setup.Params)
	if leastEpochs*epoch > mostWork {
		return nil
	}
	setup.Validation, setup.Test, setup.Epochs = nil, nil, 0
	if setup.Work() > trialWork { // the search alone
		setup.Search = nil
	} else if searchRange > 0 {
		setup.Search = new(*setup.Search)
		setup.Search.Params = setup.Search.Params.With(train.Params{"range": searchRange})
	}
	setup.Epochs = max(leastEpochs, min(run.Setup.Epochs, mostEpochs, int(trialWork/epoch)))
	return &setup
}

// trainsSteadily is false for a rate that throws the error up, leaves it above its start, keeps it bouncing, or kills the units.
func trainsSteadily(ctx context.Context, setup train.Setup, rate float64) bool {
	const (
		// A bounce is a rise by this share of the error, straight after a fall.
		bounce = 0.05
		// mostBounces is a share of the epochs.
		mostBounces = 0.1
	)
	setup.Params = setup.Params.With(train.Params{"rate": rate})
	setup.Objective = setup.Objective.Fork(ctx) // the plan's is shared
	run := train.Begin(ctx, &setup)
	start := run.StartError
	ceiling := start + 2*math.Abs(start)
	last, fell, bounces := start, false, 0.0
	run.Advance(setup.Epochs, func() bool {
		if fell && run.Error > last+bounce*math.Abs(last) {
			bounces++
		}
		last, fell = run.Error, run.Error < last
		return last <= ceiling
	})
	// Batches, stages and steps of a set length all raise the error now and then, at any rate.
	smooth := setup.Algorithm.FixedRate && setup.Params.Number("batch") == 0
	return run.Stop != train.StopDiverged && last <= ceiling && (last <= start || setup.Part != nil) && !killsUnits(run) &&
		(!smooth || bounces <= mostBounces*float64(setup.Epochs) && !straddles(run))
}

// killsUnits finds a run that has left most of its weights with no slope at all. Its error may well have fallen.
func killsUnits(run *train.Run) bool {
	sloped := func(weights []float64) int {
		gradient := make([]float64, len(weights))
		run.Setup.Objective.Gradient(weights, gradient)
		return floats.Count(func(slope float64) bool { return slope != 0 }, gradient)
	}
	return run.Stop != train.StopGoal && 2*sloped(run.Weights) < sloped(run.Setup.Start)
}

// straddles finds a run that ends by leaping across a valley. Its error may be level, as both walls are equally high.
func straddles(run *train.Run) bool {
	const settledAfter, lower = 100, 0.03
	if run.Stop == train.StopGoal || run.Epoch < settledAfter {
		return false
	}
	middle := make([]float64, len(run.Weights))
	for i, w := range run.Weights {
		middle[i] = (w + run.Previous[i]) / 2
	}
	// A fall that is rounding beside the start's error is no valley.
	fall := run.Error - run.Setup.Objective.Error(middle)
	return fall > lower*math.Abs(run.Error) && fall > 1e-9*math.Abs(run.StartError)
}
