package result

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/parallel"
)

// Surface is the error on a grid: rows from the lowest y up, each from the lowest x on.
// Over one weight it has one row. A cell is null where the error is undefined, or time ran out.
type Surface struct {
	experiment.Window
	Error dataset.Matrix `json:"error"`
}

func computeSurface(ctx context.Context, plan *experiment.Plan, each parallel.Every) *Surface {
	w, model := plan.Surface, plan.Model
	xs, ys := floats.Span(make([]float64, w.Size), w.XRange[0], w.XRange[1]), []float64{0}
	if w.Y != experiment.NoAxis {
		ys = floats.Span(make([]float64, w.Size), w.YRange[0], w.YRange[1])
	}
	surface := &Surface{w, make(dataset.Matrix, len(ys))}
	each(ctx, len(ys), func(ctx context.Context, row int) {
		slice := plan.Slice(ctx)
		surface.Error[row] = slices.Repeat([]float64{math.NaN()}, len(xs))
		for i := 0; i < len(xs) && ctx.Err() == nil; i++ {
			surface.Error[row][i] = model.Shown(slice.Error([]float64{xs[i], ys[row]}[:slice.Size()]))
		}
	})
	return surface
}
