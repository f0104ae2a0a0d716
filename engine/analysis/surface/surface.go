// Package surface decides what the pictures of an experiment's error surface show: which plane,
// under what names, and where each run lies on it. The page and the figures both draw from it.
package surface

import (
	"context"
	"fmt"
	"slices"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/engine/train/objective"
	"github.com/bplab/bplab/engine/words"
)

// Surface is the error over one or two coordinates. It never changes, and is safe for concurrent use.
type Surface struct {
	Window Window
	// Names are those of the one or two axes, and Quantity that of the heights.
	Names    []words.Message
	Quantity words.Message
	// Sign turns a height into the number that people see: -1 where a formula's maximum is sought, else 1.
	Sign float64
	// Slice is set where weights train that are not on the axes, so that a minimum here need not be one of the whole.
	Slice bool

	surface objective.Objective // only ever forked
	work    int                 // of one height
}

// OverAxes is the terrain over the experiment's surface axes, with all other weights at their start.
func OverAxes(plan *experiment.Plan) *Surface {
	axes := plan.Surface.Axes()
	t := newSurface(plan, plan.Slice(context.Background()))
	t.Window = Window{X: plan.Surface.XRange, Y: plan.Surface.YRange}
	onAxes := 0
	for _, position := range axes {
		t.Names = append(t.Names, AxisName(plan.Model, position))
		if _, trained := plan.Model.Column(position); trained {
			onAxes++
		}
	}
	t.Slice = onAxes < len(plan.Model.Trained)
	return t
}

// AxesKey is equal for plans whose OverAxes differ at most in the window. Moving the start along the axes leaves it unchanged.
func AxesKey(plan *experiment.Plan) []any {
	m, axes := plan.Model, plan.Surface.Axes()
	held := slices.Clone(m.Start)
	for _, position := range axes {
		held[position] = 0
	}
	shared := m.Network != nil && m.Network.SharedBias
	return []any{plan.DataKey, fmt.Sprint(m.Shape.Layers, m.Loss, shared, axes, len(m.Trained), m.Trained[:min(len(m.Trained), 2)]), held}
}

func newSurface(plan *experiment.Plan, surface objective.Objective) *Surface {
	t := &Surface{surface: surface, Sign: plan.Model.Shown(1), work: objective.Work(plan.Model.Objective(context.Background()))}
	t.Quantity = words.New("surface.errorAs", "loss", words.New("loss."+string(plan.Model.Loss)))
	if plan.Model.Formula != nil {
		t.Quantity = words.New("surface.value")
	}
	return t
}

// Budgets for Grid, in multiplications: Glance suits a picture that is drawn again and again.
const (
	Glance   = 1e8
	Thorough = 2e10
)

// Grid samples the terrain from coarse to fine, as finely as the budget allows, up to 129 points a
// side or 1,025 on a curve. Before each long pass it gives the grid so far to preview, which may be nil.
func (t *Surface) Grid(ctx context.Context, each parallel.Each, budget float64, preview func(*Grid)) (*Grid, error) {
	const longPass = 3e7
	g, finest := NewGrid(t.Window, 5, 5), 129
	if len(t.Names) == 1 {
		g, finest = NewGrid(t.Window, 9, 1), 1025
	}
	for {
		err := each(ctx, g.Rows, func(ctx context.Context, row int) error { return g.FillRow(ctx, t.surface.Fork(ctx), row) })
		if err != nil {
			return nil, err
		}
		finer := g.Finer()
		work := float64(t.work) * float64(len(finer.Values))
		if g.Columns >= finest || g.Columns >= 9 && work > budget {
			return g, nil
		}
		if preview != nil && work > longPass {
			preview(g)
		}
		g = finer
	}
}

// Mark is a feature of the terrain, with its height as people see it and the catalogue entry that names it.
type Mark struct {
	Feature
	Label string `json:"label"`
}

// Marks finds the minima, saddles and flat regions of the terrain's grid.
func (t *Surface) Marks(ctx context.Context, g *Grid) ([]Mark, error) {
	features, err := Features(ctx, t.surface, g)
	marks := make([]Mark, len(features))
	for i, f := range features {
		f.Height *= t.Sign
		marks[i] = Mark{f, "surface." + string(f.Kind)}
		switch {
		case t.Slice:
			marks[i].Label += ".slice"
		case t.Sign < 0:
			marks[i].Label += ".upturned"
		}
	}
	return marks, err
}

// Scale3D is the scale of a 3-D view. It is even, so that a bowl looks like one, unless there
// are several minima or saddles, which only show when the low ground is stretched.
func Scale3D(g *Grid, marks []Mark) Scale {
	scale := HeightScale(g)
	if len(slices.DeleteFunc(slices.Clone(marks), func(m Mark) bool { return m.Kind == Flat })) < 2 {
		scale.Bend = 1e-6
	}
	return scale
}

// Probe returns the height at a point as people see it, and the gradient's length there.
func (t *Surface) Probe(ctx context.Context, at Point) (height, steepness float64) {
	var gradient Point
	size := len(t.Names)
	height = t.surface.Fork(ctx).Gradient(at[:size], gradient[:size])
	return t.Sign * height, length(gradient)
}
