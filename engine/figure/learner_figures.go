package figure

import (
	"context"
	"slices"

	"github.com/bplab/bplab/engine/analysis/explain/genetic"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/csv"
)

// learnerFigures lists the figures of the genetic search and the applications.
func learnerFigures() []Figure {
	return []Figure{
		{
			Panel: "genetic", Title: "genetic.title", Needs: "genetic.needs", Reported: true, Draw: drawGeneration, Table: generationTable,
			Applies: func(plan *experiment.Plan) bool { return slices.ContainsFunc(plan.Runs, genetic.IsGenetic) },
		},
		{
			Panel: "application", Title: "application.title", Needs: "application.needs", Animated: true, Reported: true,
			Applies: func(plan *experiment.Plan) bool { return hasNetwork(plan) && applications[plan.Data.Name].draw != nil },
			Draw: func(ctx context.Context, r Request) (chart.Drawing, error) {
				d, err := applications[r.Scene.Plan.Data.Name].draw(ctx, r)
				d.Title = r.Say("application.title." + r.Scene.Plan.Data.Name)
				return d, err
			},
			Table: func(ctx context.Context, r Request, w *csv.Writer) error {
				return applications[r.Scene.Plan.Data.Name].table(ctx, r, w)
			},
		},
	}
}

var applications = map[string]struct {
	draw  func(context.Context, Request) (chart.Drawing, error)
	table func(context.Context, Request, *csv.Writer) error
}{
	dataset.Plant:        {drawTracking, trackingTable},
	dataset.PlantInverse: {drawTracking, trackingTable},
	dataset.Faults:       {drawMotor, motorTable},
	dataset.Edges:        {drawEdges, edgesTable},
}
