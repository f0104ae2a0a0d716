package surface

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/words"
)

// TheStart stands for the experiment's start where an end of a line is chosen; other ends are runs' indices.
const TheStart = -1

// LineEnds returns the ends wanted where both can be had, and otherwise the first two runs on the
// surface, or the start and the only one. Without such a run both are TheStart.
func LineEnds(plan *experiment.Plan, wanted []int) [2]int {
	var usable []int
	for i, run := range plan.Runs {
		if run.OnSurface {
			usable = append(usable, i)
		}
	}
	known := func(end int) bool { return end == TheStart || slices.Contains(usable, end) }
	if len(wanted) == 2 && known(wanted[0]) && known(wanted[1]) {
		return [2]int(wanted)
	}
	for len(usable) < 2 {
		usable = slices.Insert(usable, 0, TheStart)
	}
	return [2]int(usable)
}

// Line is the terrain along the straight line from one point of the weights, at x = 0, to another, at x = 1.
type Line struct {
	*Surface
	// Ends are the heights at those two, as people see them.
	Ends [2]float64
}

// Between is the line between where two runs are now. The ends come from LineEnds.
func Between(ctx context.Context, scene *replay.Scene, ends [2]int) (*Line, error) {
	whole, positions := spanned(ctx, scene)
	var weights [2][]float64
	for i, end := range ends {
		if weights[i] = pick(scene.Plan.Model.Start, positions); end != TheStart {
			weights[i] = pick(scene.Runs[end].Weights, positions)
		}
	}
	if slices.Equal(weights[0], weights[1]) {
		return nil, words.New("surface.samePlace")
	}
	t := newSurface(scene.Plan, LineThrough(weights[0], weights[1]).Restrict(whole))
	t.Window.X, t.Names, t.Slice = Range{-0.2, 1.2}, []words.Message{words.New("surface.alongLine")}, true
	line := &Line{Surface: t}
	for i := range line.Ends {
		line.Ends[i] = t.Sign * whole.Error(weights[i])
	}
	return line, ctx.Err()
}

// Verdict says whether the line's grid rises above both its ends between them.
func (l *Line) Verdict(g *Grid) words.Message {
	upturned := ""
	if l.Sign < 0 {
		upturned = ".upturned"
	}
	verdict, highest := words.New("surface.noRidge"+upturned), max(l.Sign*l.Ends[0], l.Sign*l.Ends[1])
	highest += 1e-3 * math.Abs(highest) // less would not show in three digits
	for column, height := range g.Values {
		if x := g.XAt(column); x > 0 && x < 1 && height > highest {
			highest, verdict = height, words.New("surface.ridge"+upturned, "height", fmt.Sprintf("%.3g", l.Sign*height))
		}
	}
	return verdict
}
