// Package genetic reads a genetic search for showing: where its individuals are, and how one
// generation came from the last.
package genetic

import (
	"context"
	"math"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/train"
)

// IsGenetic reports whether a run's epochs are generations.
func IsGenetic(run *experiment.RunPlan) bool { return run.Algorithm.Population }

// Population is a genetic run's present individuals, or the last ones of the search that chose
// a GA-BP run's start. It is nil for any other run.
func Population(ctx context.Context, run replay.Snapshot) []train.Individual {
	search := run.Plan.Setup.Search
	if search == nil {
		return run.RunAt(ctx, run.Epoch).Population()
	}
	// The search draws the same random numbers as a genetic run from the same seed.
	setup := *run.Plan.Setup
	setup.Algorithm, setup.Params, setup.Epochs = &train.Genetic, search.Params, search.Generations
	setup.Search, setup.Changes, setup.Goal, setup.Patience = nil, nil, math.Inf(-1), 0
	again := train.Begin(ctx, &setup)
	again.Finish(nil)
	return again.Population()
}

// Spot is a place on the surface's axes, with the number of individuals there.
type Spot struct {
	At    surface.Point
	Count int
}

// Cloud sets a run's Population on the surface. It is empty for a run that is left off the surface.
func Cloud(ctx context.Context, scene *replay.Scene, index int) ([]Spot, error) {
	run := scene.Runs[index]
	if !run.Plan.OnSurface {
		return nil, nil
	}
	var spots []Spot
	known := map[surface.Point]int{}
	for _, individual := range Population(ctx, run) {
		var at surface.Point
		for axis, position := range scene.Plan.Surface.Axes() {
			at[axis] = run.Weights[position]
			if column, trained := run.Plan.Column(position); trained {
				at[axis] = individual.Point[column]
			}
		}
		if _, seen := known[at]; !seen {
			known[at], spots = len(spots), append(spots, Spot{At: at})
		}
		spots[known[at]].Count++
	}
	return spots, ctx.Err()
}
