package surface

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/train/objective"
	"github.com/bplab/bplab/engine/words"
)

// Principal is the surface over the plane in which the runs' paths spread most.
type Principal struct {
	*Surface
	// Share is the part of the paths' variance that the plane holds.
	Share  float64
	Trails []Trail
	// True holds each trail's error now, and Under the height under its end.
	True, Under []float64
	// Start is where the first run that has a given start began, if any has.
	Start *Point
	// Without lists the runs that were left out, and Dwarfs is set where that was for the length of a path.
	Without []int
	Dwarfs  bool
}

// OverPaths fits a plane to the paths of the runs that have the experiment's own shape and loss,
// but for those at the indices in without, or if that is nil, for one whose path dwarfs the rest.
// A run that has diverged would stretch it out of use, so it is only projected.
func OverPaths(ctx context.Context, scene *replay.Scene, without []int) (*Principal, error) {
	whole, positions := spanned(ctx, scene)
	unasked := without == nil
	if unasked {
		without = dwarfing(scene)
	}
	var runs []int
	var paths, steady [][][]float64
	for i, run := range scene.Runs {
		if !run.Plan.OnSurface || slices.Contains(without, i) {
			continue
		}
		path := pathOf(run, positions)
		if runs, paths = append(runs, i), append(paths, path); !runaway(run) {
			steady = append(steady, path)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	if len(steady) == 0 {
		return nil, words.New("surface.noPaths")
	}
	plane, err := fitPlane(ctx, steady)
	if err != nil {
		return nil, err
	}

	p := &Principal{Surface: newSurface(scene.Plan, plane.Restrict(whole)), Share: min(plane.Shares[0]+plane.Shares[1], 1)}
	p.Slice, p.Without, p.Dwarfs = len(positions) > 2, without, unasked && len(without) > 0
	for axis, share := range plane.Shares {
		p.Names = append(p.Names, words.New("surface.component", "number", axis+1, "percent", math.Round(1000*share)/10))
	}
	var framed []Point
	for i, path := range paths {
		trail, run := Trail{Run: runs[i], Shadow: p.Slice}, scene.Runs[runs[i]]
		for _, weights := range path {
			trail.Points = append(trail.Points, plane.Project(weights))
		}
		if !runaway(run) {
			framed = append(framed, trail.Points...)
		}
		if p.Start == nil && run.Plan.BeginsAtStart() {
			p.Start = &trail.Points[0]
		}
		under, _ := p.Probe(ctx, trail.Points[len(path)-1])
		p.Trails, p.True, p.Under = append(p.Trails, trail), append(p.True, run.Now.Error), append(p.Under, under)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	box := bounds(framed)
	longer := max(box.X.Span(), box.Y.Span())
	p.Window = Window{X: widen(box.X, box.X.Span()+0.4*longer), Y: widen(box.Y, box.Y.Span()+0.4*longer)}
	return p, nil
}

// Percent is Share to a tenth of a percent, rounded down so that nearly all never reads as all.
func (p *Principal) Percent() float64 { return math.Floor(1000*p.Share+1e-6) / 10 }

// dwarfing finds a run that has gone so far, as Rprop's growing steps often take it, that the
// others, though they have moved too, would shrink to a dot beside it.
func dwarfing(scene *replay.Scene) []int {
	const moved, dwarfs = 1, 10
	farthest, first, second := 0, 0.0, 0.0
	for i, run := range scene.Runs {
		if !run.Plan.OnSurface || runaway(run) {
			continue
		}
		if distance := floats.Distance(run.Weights, run.Plan.Start, 2); distance > first {
			farthest, first, second = i, distance, first
		} else {
			second = max(second, distance)
		}
	}
	if second > moved && first > dwarfs*second {
		return []int{farthest}
	}
	return []int{}
}

// runaway tells whether a run has diverged, or is well on its way.
func runaway(run replay.Snapshot) bool {
	return run.Stop == train.StopDiverged || run.Plan.Formula == nil && run.Now.Error > 1e6*run.Rows[0].Error
}

// spanned returns the experiment's own error as a function of every position in which its runs can differ, and those positions.
func spanned(ctx context.Context, scene *replay.Scene) (objective.Objective, []int) {
	m := scene.Plan.Model
	if m.Formula != nil {
		return m.Formula, m.Trained
	}
	positions := slices.Clone(m.Trained)
	for _, run := range scene.Plan.Runs {
		if !run.OnSurface || run.ModelKey == m.ModelKey {
			continue
		}
		positions = append(positions, run.Trained...)
		for position, weight := range run.Start {
			if _, trained := m.Column(position); !trained && weight != m.Start[position] {
				positions = append(positions, position)
			}
		}
	}
	slices.Sort(positions)
	positions = slices.Compact(positions)
	return m.Net(ctx).Over(m.Start, positions), positions
}

// pathOf returns the weights at some positions along a run's path, thinned, and ending with the present ones.
func pathOf(run replay.Snapshot, positions []int) [][]float64 {
	const points = 100
	now := objective.Pick(run.Weights, positions)
	var rows []int
	for row, epoch := range run.Path.Epochs {
		if epoch < run.Epoch {
			rows = append(rows, row)
		}
	}
	columns := make([]int, len(positions))
	for i, position := range positions {
		column, trained := run.Plan.Column(position)
		if columns[i] = column; !trained {
			columns[i] = -1
		}
	}
	var path [][]float64
	for _, row := range thin(rows, points) {
		weights, recorded := slices.Clone(now), run.Path.Row(row)
		for i, column := range columns {
			if column >= 0 {
				weights[i] = float64(recorded[column])
			}
		}
		path = append(path, weights)
	}
	return append(path, now)
}

// Line is the surface along the straight line from one point of the weights, at x = 0, to another, at x = 1.
type Line struct {
	*Surface
	// Ends index the runs at those two, or are experiment.TheStart. Heights are theirs as people see them.
	Ends    [2]int
	Heights [2]float64
}

// Between is the line between where two runs are now. Unless both that are wanted can be had, it has the plan's own ends.
func Between(ctx context.Context, scene *replay.Scene, wanted []int) (*Line, error) {
	ends := scene.Plan.DescribeSurface().Ends
	usable := func(end int) bool {
		return end == experiment.TheStart || end >= 0 && end < len(scene.Runs) && scene.Runs[end].Plan.OnSurface
	}
	if len(wanted) == 2 && usable(wanted[0]) && usable(wanted[1]) {
		ends = [2]int(wanted)
	}
	whole, positions := spanned(ctx, scene)
	var weights [2][]float64
	for i, end := range ends {
		if weights[i] = objective.Pick(scene.Plan.Model.Start, positions); end != experiment.TheStart {
			weights[i] = objective.Pick(scene.Runs[end].Weights, positions)
		}
	}
	if slices.Equal(weights[0], weights[1]) {
		return nil, words.New("surface.samePlace")
	}
	line := &Line{Surface: newSurface(scene.Plan, lineThrough(weights[0], weights[1]).Restrict(whole)), Ends: ends}
	line.Window.X, line.Names, line.Slice = Range{-0.2, 1.2}, []words.Message{words.New("surface.alongLine")}, true
	for i := range line.Heights {
		line.Heights[i] = line.Sign * whole.Error(weights[i])
	}
	return line, ctx.Err()
}

// Verdict says whether the line's grid rises above both its ends between them.
func (l *Line) Verdict(g *Grid, notation numeric.Notation) words.Message {
	upturned := ""
	if l.Sign < 0 {
		upturned = ".upturned"
	}
	verdict, highest := words.New("surface.noRidge"+upturned), max(l.Sign*l.Heights[0], l.Sign*l.Heights[1])
	highest += 1e-3 * math.Abs(highest) // less would not show in three digits
	for column, height := range g.Values {
		if x := g.XAt(column); x > 0 && x < 1 && height > highest {
			highest, verdict = height, words.New("surface.ridge"+upturned, "height", notation.Format(l.Sign*height, 3))
		}
	}
	return verdict
}
