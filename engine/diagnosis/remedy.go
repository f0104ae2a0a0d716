package diagnosis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/objective"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

// mostTrialEpochs bounds the trial of a remedy.
const mostTrialEpochs = 2000

// remedy proposes the run that the course would try next: the first candidate that helps when
// tried, or none. One that is too dear to try is offered as it is.
func (x *exam) remedy(f *finding) *Remedy {
	if !x.differentiable() || x.Learner.Algorithm == "" || x.Learner.is("rbf-fit") || x.evidence.Validation != nil {
		return nil
	}
	candidates, bar := x.candidates(f)
	for i, r := range candidates {
		helps, tried := x.tryOut(r, f.kind, bar)
		// Momentum seldom leaves a trap, so untried it gives way to a lower start.
		if helps || !tried && (f.kind != LocalMinimum || i == len(candidates)-1) {
			return r
		}
	}
	return nil
}

// candidates lists what might help, the likeliest first, and the error to get under.
func (x *exam) candidates(f *finding) (list []*Remedy, bar float64) {
	clearly := x.Errors[len(x.Errors)-1] - x.scale/10
	switch f.kind {
	case Diverged:
		return x.calmer(f.kind), x.startError()
	case Oscillating:
		return x.calmer(f.kind), stat.Mean(x.Errors[len(x.Errors)/2:], nil) - noticeable*x.scale
	case Saddle:
		return []*Remedy{x.startingAt("wayDown"+x.direction(), x.evidence.Lower.Weights)}, x.e - noticeable*x.scale
	case LocalMinimum:
		return x.outOfTheTrap(), (x.e + x.evidence.Lower.Error) / 2
	case FlatRegion:
		return x.offThePlateau(f.cause), clearly
	case Descending:
		return x.faster(f.cause), clearly
	default:
		return nil, 0
	}
}

// tryOut trains a remedy, if that is affordable, and reports whether it gets under the bar.
func (x *exam) tryOut(r *Remedy, kind Kind, bar float64) (helps, tried bool) {
	algorithm := train.Find(r.Algorithm)
	setup := &train.Setup{
		Algorithm: algorithm, Params: algorithm.Defaults().With(r.Params), Objective: x.Objective,
		Start: x.Start, Goal: math.Inf(-1), Epochs: min(x.Limit, mostTrialEpochs),
	}
	if r.Start != nil {
		setup.Start = r.Start
		if n, ok := x.Objective.(*objective.Network); ok {
			setup.Start = n.Reduce(r.Start)
		}
	}
	switch kind {
	case Descending: // it must be ahead of this run at the same epoch
		setup.Epochs = min(x.Epoch, setup.Epochs)
	case FlatRegion: // a plateau may take long, but nine tenths of the way down is proof enough
		setup.Goal = x.e - 0.9*x.scale
	default:
		setup.Epochs = min(setup.Epochs, mostTrialEpochs/4)
	}
	if len(setup.Start) == 0 || setup.Epochs == 0 || !x.budget.spend(float64(setup.Epochs)*x.epochPrice(Learner{r.Algorithm, setup.Params})) {
		return false, false
	}
	run := train.Begin(x.ctx, setup)
	run.Finish(nil)
	return run.Error <= bar && run.Stop != train.StopDiverged, true
}

// calmer lowers the rate, or where there is none to blame, turns to a method that never climbs.
func (x *exam) calmer(kind Kind) (list []*Remedy) {
	rate := x.Learner.Params.Number("rate")
	if rate == 0 || x.Learner.is("newton") || x.Learner.tunesItself() {
		return []*Remedy{x.switchTo("scg")}
	}
	if x.Learner.Params.Number("momentum") > 0.95 {
		list = append(list, x.tuned("momentum", 0.9))
	}
	if rate /= 2; kind == Diverged || x.inBatches() {
		rate /= 2
	}
	// Steps overshoot once rate × curvature passes 2, and 1 lands on the floor of the valley.
	if x.Learner.hasFixedRate() && len(x.Start) == len(x.w) {
		if s := x.lanczos(x.Start, anyDirection(len(x.w))); s != nil && s.highest() > 0 {
			rate = math.Min(rate, 1/s.highest())
		}
	}
	return append(list, x.tuned("rate", rounded(rate)), x.tuned("rate", rounded(rate/10)), x.switchTo("scg"))
}

func (x *exam) outOfTheTrap() (list []*Remedy) {
	if x.Learner.is("gd", "momentum") && x.network != nil {
		r := x.switchTo("heavy-ball")
		r.Params = train.Params{"rate": x.Learner.Params.Number("rate"), "momentum": 0.9}
		list = append(list, r)
	}
	return append(list, x.startingAt("elsewhere"+x.direction(), x.evidence.Lower.Weights))
}

func (x *exam) offThePlateau(cause string) (list []*Remedy) {
	const draws = 3
	if cause == "floor" {
		return nil
	}
	if (cause == "saturated" || cause == "plain") && x.Learner.hasFixedRate() && floats.Norm(x.g, 2) > 0 {
		list = append(list, x.switchTo("rprop")) // it heeds the sign of the slope, however slight
	}
	n, ok := x.Objective.(*objective.Network)
	if !ok || x.Learner.is("genetic") {
		return list
	}
	for draw := range int64(draws) {
		r := x.same("smallStart")
		if fresh := n.Reduce(network.Start(n.Shape, network.Uniform, 1, draw+1)); !slices.Equal(fresh, x.Start) {
			r.Start = slices.Clone(n.Expand(fresh))
			list = append(list, r)
		}
	}
	return list
}

func (x *exam) faster(cause string) []*Remedy {
	rate := x.Learner.Params.Number("rate")
	switch cause {
	case "tiny-rate":
		// Aim for half the largest stable step, but no further than the curvature here can vouch for.
		factor := math.Min(0.5/(x.effectiveRate()*x.local.highest()), 100)
		return []*Remedy{x.tuned("rate", rounded(factor*rate)), x.switchTo("rprop")}
	case "valley":
		return []*Remedy{x.switchTo("cg-polak-ribiere")}
	case "kink", "stalled":
		return []*Remedy{x.switchTo("rprop")}
	case "batch-cycle":
		return []*Remedy{x.tuned("rate", rounded(rate/4))}
	default:
		return nil
	}
}

// same is this run again.
func (x *exam) same(label string, args ...any) *Remedy {
	return &Remedy{Label: words.New("diagnosis.remedy."+label, args...), Algorithm: x.Learner.Algorithm, Params: x.Learner.Params}
}

func (x *exam) tuned(param string, value float64) *Remedy {
	r := x.same(param, param, value)
	r.Params = r.Params.With(train.Params{param: value})
	return r
}

func (x *exam) switchTo(algorithm string) *Remedy {
	return &Remedy{Label: words.New("diagnosis.remedy.algorithm", "algorithm", words.New("algorithm."+algorithm)), Algorithm: algorithm}
}

// startingAt is this run from other weights.
func (x *exam) startingAt(label string, w []float64) *Remedy {
	r := x.same(label)
	if r.Start = w; x.network != nil {
		r.Start = slices.Clone(x.network.Expand(w))
	}
	if x.Learner.is("newton", "genetic") { // the one would walk straight back, the other takes no start
		r.Algorithm, r.Params = "bfgs", nil
	}
	return r
}
