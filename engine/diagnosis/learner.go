package diagnosis

import (
	"context"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/objective"
)

func (l Learner) is(names ...string) bool { return slices.Contains(names, l.Algorithm) }

// tunesItself reports whether the size of the steps adapts to overshooting.
func (l Learner) tunesItself() bool { return l.is("adaptive", "adaptive-momentum", "rprop") }

// hasFixedRate reports whether the step is a fixed rate times the gradient, or a sum of such.
func (l Learner) hasFixedRate() bool { return l.is("gd", "momentum", "heavy-ball", "nesterov") }

// inBatches reports whether each step sees only some of the samples.
func (x *exam) inBatches() bool {
	size := x.Learner.Params.Whole("batch")
	return x.network != nil && size > 0 && size < x.network.Samples.Len()
}

// neverClimbs reports whether every step that the method takes lowers the error.
func (l Learner) neverClimbs() bool {
	return l.is("cg-fletcher-reeves", "cg-polak-ribiere", "cg-powell-beale", "scg", "bfgs", "oss", "lm", "genetic")
}

// leaps reports whether successive weights are not steps along the surface at all.
func (l Learner) leaps() bool { return l.is("genetic", "rbf-fit") }

func (x *exam) differentiable() bool {
	return x.network == nil || !x.uses(network.Step, network.Sign)
}

func (x *exam) uses(activations ...network.Activation) bool {
	return x.network != nil && slices.ContainsFunc(x.network.Shape.Layers, func(l network.Layer) bool {
		return slices.Contains(activations, l.Activation)
	})
}

// convex reports whether the error is a single bowl in the trained weights, so that any
// stationary point is a global minimum: only the output layer trains, under its matching loss.
func (x *exam) convex() bool {
	n := x.network
	if n == nil {
		return false
	}
	last := len(n.Shape.Layers) - 1
	matching := n.Loss == network.CrossEntropy || n.Shape.Layers[last].Activation == network.Linear
	return matching && len(n.Trained) > 0 && slices.Min(n.Trained) >= n.Shape.Offset(last)
}

// narrow replaces the plain error by what the learner really minimises.
func (x *exam) narrow() {
	n := x.network
	if n == nil {
		return
	}
	if x.Learner.is("rbf-fit") {
		outputs := n.Shape.Offset(len(n.Shape.Layers) - 1)
		x.keep(func(i int) bool { return n.Trained[i] >= outputs })
		x.note("outputWeights")
	}
	l1, l2 := x.Learner.Params.Number("l1"), x.Learner.Params.Number("l2")
	if l1 == 0 && l2 == 0 {
		return
	}
	x.note("penalty")
	if l1 > 0 {
		// A weight that the penalty holds at zero trembles on the corner of |w|, where no
		// gradient vanishes. It is as good as frozen.
		g := make([]float64, len(x.w))
		x.o.Gradient(x.w, g)
		w, tremble := x.w, math.Max(1e-3, 4*x.Learner.Params.Number("rate")*l1)
		x.keep(func(i int) bool {
			return n.Shape.IsBias(n.Trained[i]) || math.Abs(w[i]) > tremble || math.Abs(g[i]) > l1
		})
	}
	x.o = &penalised{x.network, l1, l2}
}

// keep freezes the trained weights that are not wanted, unless that would leave none.
func (x *exam) keep(wanted func(i int) bool) {
	var positions []int
	for i, position := range x.network.Trained {
		if wanted(i) {
			positions = append(positions, position)
		}
	}
	if len(positions) == 0 || len(positions) == len(x.w) {
		return
	}
	full := slices.Clone(x.network.Expand(x.w))
	x.o = x.network.Over(full, positions).Fork(x.ctx)
	x.network, _ = x.o.(*objective.Network)
	x.w = x.network.Reduce(full)
	x.Others, x.Window, x.Start = nil, nil, nil
}

// penalised is E + l1·Σ|w| + ½·l2·Σw², biases excepted.
type penalised struct {
	*objective.Network
	l1, l2 float64
}

func (p *penalised) Error(w []float64) float64 { return p.Network.Error(w) + p.penalty(w, nil) }

func (p *penalised) Gradient(w, g []float64) float64 {
	e := p.Network.Gradient(w, g)
	return e + p.penalty(w, g)
}

func (p *penalised) Fork(ctx context.Context) objective.Objective {
	n, _ := p.Network.Fork(ctx).(*objective.Network)
	return &penalised{n, p.l1, p.l2}
}

// penalty returns the penalty, and adds its gradient to g unless g is nil.
func (p *penalised) penalty(w, g []float64) (sum float64) {
	for i, v := range w {
		if v == 0 || p.Shape.IsBias(p.Trained[i]) {
			continue
		}
		sum += p.l1*math.Abs(v) + p.l2*v*v/2
		if g != nil {
			g[i] += math.Copysign(p.l1, v) + p.l2*v
		}
	}
	return sum
}

// withoutGradient judges a network of threshold units, whose error is a staircase.
func (x *exam) withoutGradient() *finding {
	if x.e <= 0 {
		return found(Minimum, "exact")
	}
	improving := len(x.Errors) <= shortHistory || setsRecord(x.Errors, x.scale)
	switch {
	case x.Learner.is("perceptron"):
		if period := x.cycle(); period > 0 && x.trainsWholeOutput() {
			// The convergence theorem allows only finitely many corrections on a separable set.
			return found(Oscillating, "cycle", "count", period)
		}
		if !improving {
			return found(Oscillating, "correcting", "count", len(x.Errors)/2)
		}
		return found(Descending, "correcting")
	case x.Learner.is("hebb") && x.Epoch > 1 && x.Errors[len(x.Errors)-1] >= x.Errors[max(0, len(x.Errors)-2)]:
		return found(FlatRegion, "hebb")
	case x.Learner.is("hebb"):
		return found(Descending, "hebb")
	case improving:
		return found(Descending, "search")
	}
	return found(FlatRegion, "staircase")
}

// trainsWholeOutput reports whether a perceptron is free to draw any boundary.
func (x *exam) trainsWholeOutput() bool {
	shape := x.network.Shape
	return len(x.network.Trained) >= shape.WeightCount()-shape.Offset(len(shape.Layers)-1)
}

// cycle returns after how many epochs the weights come back to what they are now, or 0.
func (x *exam) cycle() int {
	if x.Ahead == nil || x.Learner.Params.Number("rate") == 0 {
		return 0
	}
	trail, _ := x.lookAhead()
	for epochs := 1; epochs < len(trail); epochs++ {
		if slices.Equal(trail[epochs], x.Weights) {
			return epochs
		}
	}
	return 0
}
