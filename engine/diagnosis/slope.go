package diagnosis

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train"
)

// flatBelow is the |g|/E under which the surface is flat: a step of length 1 gains under 1%.
const flatBelow = 0.01

// flat finds a flat region and names its cause.
func (x *exam) flat() *finding {
	slope := floats.Norm(x.g, 2)
	if slope > flatBelow*x.scale || x.farUpABowl(slope) {
		return nil
	}
	if x.network != nil {
		u := x.units()
		x.evidence.Units = u
		switch {
		case u.Dead > 0 && u.Dead >= u.Saturated:
			return found(FlatRegion, "dead", "count", u.Dead, "total", u.Total)
		case u.Saturated > 0:
			return found(FlatRegion, "saturated", "count", u.Saturated, "total", u.Total)
		case u.Identical > 0:
			return found(FlatRegion, "identical", "count", u.Identical)
		}
	}
	if c := x.evidence.Curvature; x.evidence.Stationary != nil && c != nil && c.Positive > 0 && c.Level > 0 && c.Negative == 0 {
		return found(FlatRegion, "floor", "count", c.Level)
	}
	if x.convex() && x.network.Loss != network.CrossEntropy {
		return nil // a quadratic bowl has no plateau: the slope is slight only beside the error that must remain
	}
	return found(FlatRegion, "plain")
}

// farUpABowl reports whether the slope is small only beside a huge error. Far from the bottom of
// any bowl |g|/E is tiny, yet the error falls by a good share just as the slope foretells.
func (x *exam) farUpABowl(slope float64) bool {
	const share = 0.05
	if slope == 0 || x.network != nil && !x.unbounded() {
		return false
	}
	for _, part := range []float64{share / 4, share} {
		foretold := part * x.scale
		fall := x.e - x.o.Error(along(x.w, -foretold/slope/slope, x.g))
		if !(math.Abs(fall-foretold) < foretold/5) {
			return false
		}
	}
	return true
}

// descending says what there is to say of a run that is still on a slope.
func (x *exam) descending() *finding {
	last := len(x.Errors) - 1
	switch {
	case x.Stop == train.StopStalled && x.uses(network.ReLU):
		return found(Descending, "kink")
	case x.Stop == train.StopStalled:
		return found(Descending, "stalled")
	case x.Learner.is("genetic") && x.network == nil && !x.inWindow(along(x.w, -x.reach()/floats.Norm(x.g, 2), x.g)):
		return found(Descending, "edge")
	case x.Learner.is("genetic"):
		return found(Descending, "genetic")
	case x.Epoch == 0 && x.network != nil:
		return found(Descending, "start")
	case last < 1:
		return found(Descending, "slope")
	case x.Errors[last] > x.Errors[last-1] && x.network != nil && x.o != x.network:
		return found(Descending, "penalty")
	case x.Errors[last]-x.Errors[last-1] > noticeable*x.scale && !x.inBatches():
		return found(Descending, "uphill")
	}
	if f := x.slowness(); f != nil {
		return f
	}
	if x.zigzags() {
		return found(Descending, "zigzag")
	}
	return found(Descending, "slope")
}

// zigzags reports whether plain descent turns back at every step, though it gains.
func (x *exam) zigzags() bool {
	const steps = 4
	if !x.Learner.is("gd") || x.inBatches() || x.Ahead == nil || !x.budget.spendPasses(steps) {
		return false
	}
	trail, _ := x.Ahead(x.ctx, steps)
	return turns(trail) == steps-1
}

// slowness names what holds back a run that gains under 1% an epoch.
func (x *exam) slowness() *finding {
	const span, narrow = 10, 25
	recent := x.Errors[max(0, len(x.Errors)-1-span):]
	gain := (recent[0] - recent[len(recent)-1]) / float64(len(recent)-1)
	if gain > 0.01*x.scale {
		return nil
	}
	if x.inBatches() && len(recent) > span && math.Abs(gain) < 1e-9*x.scale {
		return found(Descending, "batch-cycle")
	}
	if x.local == nil || x.local.highest() <= x.local.noise || !x.Learner.hasFixedRate() || x.inBatches() {
		return nil
	}
	// Steps overshoot the steepest wall once rate × curvature passes 2.
	steepest := x.local.highest()
	if x.effectiveRate()*steepest < 0.05 {
		return found(Descending, "tiny-rate")
	}
	// The rate is about all that the walls allow, yet the way ahead bends far less than they do.
	step, _ := x.local.newtonStep(x.g)
	ahead := math.Abs(floats.Dot(step, x.g)) / floats.Dot(step, step)
	if ratio := steepest / ahead; ratio > narrow && numeric.Finite(ratio) && x.effectiveRate()*steepest > 0.5 {
		return found(Descending, "valley", "ratio", rounded(ratio))
	}
	return nil
}

// effectiveRate is the step for each unit of gradient on a long even slope.
func (x *exam) effectiveRate() float64 {
	rate := x.Learner.Params.Number("rate")
	if x.Learner.is("heavy-ball", "nesterov") {
		return rate / (1 - x.Learner.Params.Number("momentum"))
	}
	return rate
}

// rounded keeps as many digits as a sentence needs.
func rounded(v float64) float64 { return numeric.Round(v, 2) }
