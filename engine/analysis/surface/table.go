package surface

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/parallel"
)

// Table is the surface over the experiment's axes at the experiment's own size, as people see it, in
// rows from the lowest y up. A cell is NaN where the error is not finite, or time ran out.
func Table(ctx context.Context, plan *experiment.Plan, every parallel.Every) [][]float64 {
	size, rows := plan.Surface.Size, plan.Surface.Size
	if plan.Surface.Y == experiment.NoAxis {
		rows = 1
	}
	g := NewGrid(axesWindow(plan), size, rows)
	every(ctx, rows, func(ctx context.Context, row int) {
		if ctx.Err() == nil {
			_ = g.fillRow(ctx, plan.Slice(ctx), row, math.Inf(1)) // an unfinished row keeps its NaNs
		}
	})
	floats.Scale(plan.Model.Shown(1), g.Values)
	return slices.Collect(slices.Chunk(g.Values, size))
}
