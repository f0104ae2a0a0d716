package surface

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/train"
)

// Search is the change in the error along a line search's direction, as people see it. Lengths are in units of that direction.
type Search struct {
	// Window holds the lengths, to a little past the trials, and the changes that are worth showing.
	Window Window `json:"window"`
	// Curve goes on past the window's edge, and Trials stop at it. Accepted indexes the trial that was taken, or is -1.
	Curve    []Point `json:"curve"`
	Trials   []Point `json:"trials"`
	Accepted int     `json:"accepted"`
}

// Search samples the line search of a step. It is nil for a step made without one.
func (s *Step) Search(ctx context.Context) (*Search, error) {
	k := s.Sketch
	if k.Direction == nil {
		return nil, nil
	}
	taken, farthest := 0.0, 0.0
	for _, trial := range k.Trials {
		if farthest = max(farthest, trial.Length); trial.Accepted {
			taken = trial.Length
		}
	}
	line := Plane{Origin: k.From, U: k.Direction}
	reach := max(1.7*taken, 1.1*min(farthest, 5*taken))
	g, err := Sample(ctx, line.Restrict(s.whole), Window{X: Range{0, min(reach, tallest)}}, 49, 1)
	if err != nil {
		return nil, err
	}
	floats.AddConst(-s.Height, g.Values)
	changes, _ := g.Extent()
	changes[1] = min(changes[1], 2*math.Abs(changes[0])) // the far end may climb a wall, which would flatten the dip
	changes = withRoom(changes)
	shown := func(length, change, most float64) Point {
		if !(change < most) {
			change = changes[1]
		}
		return Point{min(length, tallest), s.Sign * max(change, changes[0])}
	}
	search := &Search{Window: Window{g.X, changes}, Trials: []Point{}, Accepted: slices.IndexFunc(k.Trials, func(t train.Trial) bool { return t.Accepted })}
	if s.Sign < 0 {
		search.Window.Y = Range{-changes[1], -changes[0]}
	}
	for column, change := range g.Values {
		search.Curve = append(search.Curve, shown(g.XAt(column), change, tallest))
	}
	for _, trial := range k.Trials {
		search.Trials = append(search.Trials, shown(trial.Length, trial.Error-s.Height, changes[1]))
	}
	return search, nil
}
