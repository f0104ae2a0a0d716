package diagnosis

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/numeric"
)

// extent sums up a formula's values over its ranges, as a grid sees them.
type extent struct{ low, middle, high float64 }

// depth is the size of a formula's hollows. A steep wall or a pole elsewhere does not change it.
func (e *extent) depth() float64 { return cmp.Or(e.middle-e.low, e.high-e.low) }

func (x *inspection) extent() *extent {
	if x.values != nil {
		return x.values
	}
	var values, lowest []float64
	low := math.Inf(1)
	for _, w := range x.scan() {
		if e := x.o.Error(w); numeric.Finite(e) {
			if values = append(values, e); e < low {
				low, lowest = e, w
			}
		}
	}
	if x.values = (&extent{x.e, x.e, x.e}); values == nil {
		return x.values
	}
	slices.Sort(values)
	if x.poleNear(lowest, 2*x.reach()) != nil {
		low = values[len(values)/20] // the very lowest says only how close the grid came to the pole
	}
	x.values = &extent{low, values[len(values)/2], values[len(values)-1]}
	return x.values
}

// formulaScale stands in for the size of the error. A formula's zero means nothing, so it is the
// height above the formula's lowest value, with a floor for a run that is down there.
func (x *inspection) formulaScale() float64 {
	return math.Max(math.Abs(x.e-x.extent().low), 1e-9*x.extent().depth())
}

// pole finds a run that has gone down to where a formula has no lower bound, as 1/x has at zero.
func (x *inspection) pole() *finding {
	if x.network != nil {
		return nil
	}
	at := x.poleNear(x.w, x.reach()/25)
	if at == nil || floats.Dot(x.g, at) > floats.Dot(x.g, x.w) { // on its other side the slope leads away
		return nil
	}
	return found(Diverged, "pole")
}

// poleNear returns a pole within a radius of w, or nil. Towards a minimum, however sharp, each
// thousandfold approach gains less than the one before; towards a pole it does not.
func (x *inspection) poleNear(w []float64, radius float64) []float64 {
	all := compass(len(w))
	// A line of poles is found across it, and a single one by every direction together.
	for _, directions := range append(slices.Collect(slices.Chunk(all, 2)), all) {
		bottom, _ := x.bottomNear(w, radius, directions)
		if bottom != nil && slices.ContainsFunc(directions, func(direction []float64) bool {
			at := func(share float64) float64 { return x.o.Error(along(bottom, share*x.reach(), direction)) }
			outer, middle, inner := at(1e-3), at(1e-6), at(1e-9)
			return outer-middle > 1e-9*math.Abs(middle) && middle-inner > 0.9*(outer-middle)
		}) {
			return bottom
		}
	}
	return nil
}

// bottomNear steps down from w in ever shorter steps, with no use for slopes. It returns the
// lowest point and its error, or nil if the way down leads out of the radius.
func (x *inspection) bottomNear(w []float64, radius float64, directions [][]float64) (bottom []float64, e float64) {
	const mostRounds = 400
	bottom, e = w, x.o.Error(w)
	step := radius / 2
	for round := 0; round < mostRounds && step > 1e-12*radius; round++ {
		before := e
		for _, direction := range directions {
			there := along(bottom, step, direction)
			if lower := x.o.Error(there); lower < e {
				bottom, e = there, lower
			}
		}
		if floats.Distance(bottom, w, 2) > radius {
			return nil, 0
		}
		if !(e < before) {
			step /= 2
		}
	}
	return bottom, e
}

// compass lists both directions along each of n axes.
func compass(n int) (directions [][]float64) {
	for i := range 2 * n {
		direction := make([]float64, n)
		direction[i/2] = float64(1 - 2*(i%2))
		directions = append(directions, direction)
	}
	return directions
}
