package diagnosis

import (
	"math"
	"math/rand/v2"

	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train"
)

const (
	// restarts is the most seeded starts that are tried, each within ±restartSpread.
	restarts, restartSpread = 20, 5
	// restartPasses is the most gradients that one restart may take.
	restartPasses = 300
	// scanSide is the number of points a side at which a window is looked over.
	scanSide = 33
)

// lowerThan looks for a point clearly lower than e, the cheapest sources first.
func (x *exam) lowerThan(e float64) *Point {
	if x.NoSearch {
		return nil
	}
	bar := e - noticeable*x.scale
	if x.network == nil {
		bar = e - 1e-6*x.formulaSpread()
	}
	var best *Point
	consider := func(w []float64, source string) {
		if there := x.o.Error(w); there < bar && numeric.Finite(there) && (x.network != nil || x.inWindow(w)) {
			best, bar = x.point(w, there, source), there
		}
	}
	for _, w := range x.Others {
		consider(w, "run")
	}
	if best != nil {
		return best
	}
	if points := x.scan(); x.budget.spendPasses(len(points) / 2) {
		for _, w := range points {
			consider(w, "surface")
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for best == nil && x.evidence.Restarts < restarts && x.ctx.Err() == nil && x.budget.spendPasses(restartPasses) {
		start := make([]float64, len(x.w))
		for i := range start {
			low, high := float64(-restartSpread), float64(restartSpread)
			if x.network == nil && len(x.Window) == len(start) {
				low, high = x.Window[i][0], x.Window[i][1]
			}
			start[i] = low + (high-low)*random.Float64()
		}
		x.evidence.Restarts++
		consider(x.descend(start), "restart")
	}
	return best
}

// descend returns where BFGS gets to from a start.
func (x *exam) descend(start []float64) []float64 {
	run := train.Begin(x.ctx, &train.Setup{
		Algorithm: train.Find("bfgs"), Objective: x.o, Start: start, Goal: math.Inf(-1), Epochs: restartPasses,
	})
	run.Advance(restartPasses, func() bool { return run.Evaluations().Gradients < restartPasses })
	return run.Weights
}

// scan lays a grid over a window of one or two weights.
func (x *exam) scan() (points [][]float64) {
	at := func(axis, i, side int) float64 {
		return x.Window[axis][0] + (x.Window[axis][1]-x.Window[axis][0])*float64(i)/float64(side-1)
	}
	switch {
	case len(x.Window) != len(x.w):
	case len(x.w) == 1:
		for i := range scanSide * scanSide {
			points = append(points, []float64{at(0, i, scanSide*scanSide)})
		}
	case len(x.w) == 2:
		for i := range scanSide * scanSide {
			points = append(points, []float64{at(0, i%scanSide, scanSide), at(1, i/scanSide, scanSide)})
		}
	}
	return points
}

func (x *exam) inWindow(w []float64) bool {
	if len(x.Window) != len(w) {
		return true
	}
	for i, r := range x.Window {
		if slack := 1e-12 * (r[1] - r[0]); w[i] < r[0]-slack || w[i] > r[1]+slack {
			return false
		}
	}
	return true
}

// formulaExtent is the lowest and highest value of a formula over its ranges, as a grid sees them.
func (x *exam) formulaExtent() (low, high float64) {
	if x.extent == nil {
		low, high = math.Inf(1), math.Inf(-1)
		for _, w := range x.scan() {
			if e := x.o.Error(w); numeric.Finite(e) {
				low, high = math.Min(low, e), math.Max(high, e)
			}
		}
		if low > high {
			low, high = x.e, x.e
		}
		x.extent = &[2]float64{low, high}
	}
	return x.extent[0], x.extent[1]
}

func (x *exam) formulaSpread() float64 {
	low, high := x.formulaExtent()
	return high - low
}

// formulaScale stands in for the size of the error. A formula's zero means nothing, so it is the
// height above the formula's lowest value, with a floor for a run that is down there.
func (x *exam) formulaScale() float64 {
	low, _ := x.formulaExtent()
	return math.Max(math.Abs(x.e-low), 1e-9*x.formulaSpread())
}
