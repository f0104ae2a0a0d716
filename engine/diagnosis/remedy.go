package diagnosis

import (
	"math"
	"slices"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/objective"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

// remedy proposes the run that the course would try next. It is a suggestion, not a promise.
func (x *exam) remedy(f *finding) *Remedy {
	if !x.differentiable() || x.Learner.Algorithm == "" || x.Learner.is("rbf-fit") {
		return nil
	}
	switch f.kind {
	case Diverged, Oscillating:
		return x.calmer(f.kind)
	case Saddle:
		return x.offTheSaddle()
	case LocalMinimum:
		return x.outOfTheTrap()
	case FlatRegion:
		return x.offThePlateau(f.cause)
	case Descending:
		return x.faster(f.cause)
	default:
		return nil
	}
}

// calmer lowers the rate, or where there is none to blame, turns to a method that never climbs.
func (x *exam) calmer(kind Kind) *Remedy {
	rate := x.Learner.Params.Number("rate")
	if rate == 0 || x.Learner.is("newton") || x.Learner.tunesItself() {
		return x.switchTo("scg")
	}
	if alpha := x.Learner.Params.Number("momentum"); alpha > 0.95 {
		return x.tuned("momentum", 0.9)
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
	return x.tuned("rate", rounded(rate))
}

func (x *exam) offTheSaddle() *Remedy {
	label := "wayDown"
	if x.maximises() {
		label = "wayUp"
	}
	r := x.startingAt(label, x.evidence.Lower.Weights)
	if x.Learner.is("newton", "genetic") { // the one would walk straight back, the other takes no start
		r.Algorithm, r.Params = "bfgs", nil
	}
	return r
}

func (x *exam) outOfTheTrap() *Remedy {
	if x.Learner.is("gd", "momentum") && x.network != nil {
		r := x.switchTo("heavy-ball")
		r.Params = train.Params{"rate": x.Learner.Params.Number("rate"), "momentum": 0.9}
		if x.arrivesLower(r) {
			return r
		}
	}
	r := x.startingAt("elsewhere"+x.direction(), x.evidence.Lower.Weights)
	if x.Learner.is("genetic") {
		r.Algorithm, r.Params = "bfgs", nil
	}
	return r
}

// arrivesLower tries a remedy out from the run's own start, if that is affordable.
func (x *exam) arrivesLower(r *Remedy) bool {
	const epochs = 300
	if len(x.Start) != len(x.w) || !x.budget.spendPasses(epochs) {
		return false
	}
	algorithm := train.Find(r.Algorithm)
	run := train.Begin(x.ctx, &train.Setup{
		Algorithm: algorithm, Params: algorithm.Defaults().With(r.Params), Objective: x.o, Start: x.Start,
		Goal: math.Inf(-1), Epochs: epochs,
	})
	run.Finish(nil)
	return run.Error < (x.e+x.evidence.Lower.Error)/2
}

func (x *exam) offThePlateau(cause string) *Remedy {
	switch {
	case cause == "floor":
		return nil
	case (cause == "saturated" || cause == "plain") && x.Learner.hasFixedRate() && slices.ContainsFunc(x.g, nonZero):
		return x.switchTo("rprop") // it heeds the sign of the slope, however slight
	case x.network == nil || x.Learner.is("genetic"):
		return nil
	}
	// The error seeds the draw, so that a remedy that sticks in turn is given another start.
	n, _ := x.Objective.(*objective.Network)
	fresh := network.Start(n.Shape, network.Uniform, 1, int64(math.Float64bits(x.e)>>12))
	r := x.same("smallStart")
	r.Start = n.Expand(n.Reduce(fresh))
	return r
}

func nonZero(v float64) bool { return v != 0 }

func (x *exam) faster(cause string) *Remedy {
	switch cause {
	case "tiny-rate":
		// Aim for half the largest stable step, but no further than the curvature here can vouch for.
		factor := math.Min(0.5/(x.effectiveRate()*x.local.highest()), 100)
		return x.tuned("rate", rounded(factor*x.Learner.Params.Number("rate")))
	case "valley":
		return x.switchTo("cg-polak-ribiere")
	case "kink", "stalled":
		return x.switchTo("rprop")
	case "batch-cycle":
		return x.tuned("rate", rounded(x.Learner.Params.Number("rate")/4))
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

func (x *exam) startingAt(label string, w []float64) *Remedy {
	r := x.same(label)
	if r.Start = w; x.network != nil {
		r.Start = x.network.Expand(w)
	}
	return r
}
