package diagnosis

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/train/objective"
	"github.com/bplab/bplab/engine/words"
)

// leastGain is the share of the error that a run must still gain to be called descending.
const leastGain = 1e-4

// Outlook is what a copy of the run did when it was trained on, and found to gain next to nothing.
type Outlook struct {
	Epochs int `json:"epochs"`
	// Gain is the most that the error fell, and Rise the most that it rose, as shares of it.
	Gain float64 `json:"gain"`
	Rise float64 `json:"rise"`
}

// gains reports whether the error would fall by leastGain if the run had three times its epochs.
// A slope alone does not tell: in a narrow valley it is steep to the last, and leads only across.
func (x *inspection) gains() bool {
	const fairChance, fewest = 1000, 10 // epochs
	if x.Stop == train.StopStalled {
		return false
	}
	price := x.epochPrice(x.Learner, x.Params)
	wanted := max(2*x.Epoch, min(3*x.Setup.Epochs-x.Epoch, fairChance))
	if x.Learner.Population && !x.Learner.Breeds {
		wanted = max(wanted, fairChance/5) // a young swarm may fly for long before it beats its best
	}
	epochs := min(wanted, int(x.budget.left/2/price))
	if x.inStage() || x.Stop == train.StopTime || epochs == 0 || epochs < min(wanted, fewest) {
		return true
	}
	// Where only a part of the way is affordable, its pace must tell.
	enough := leastGain * float64(epochs) / float64(wanted)
	scout, outlook := x.ahead(epochs), Outlook{}
	from := x.minimised(scout)
	scout.Advance(math.MaxInt, func() bool {
		fall := (from - x.minimised(scout)) / x.scale
		outlook.Gain, outlook.Rise = math.Max(outlook.Gain, fall), math.Max(outlook.Rise, -fall)
		return outlook.Gain < enough
	})
	outlook.Epochs, outlook.Rise = scout.Epoch-x.Epoch, representable(outlook.Rise)
	x.budget.spend(float64(outlook.Epochs) * price)
	if !(outlook.Gain < enough) {
		return true
	}
	if scout.Stop == train.StopStalled {
		outlook.Epochs = epochs // no more would change anything
	}
	x.evidence.Outlook = &outlook
	return false
}

// minimised is a run's error, with the learner's penalty if it has one.
func (x *inspection) minimised(run *train.Run) float64 {
	p, ok := x.o.(*penalised)
	if !ok {
		return run.Error
	}
	n, _ := run.Objective().(*objective.Network)
	return run.Error + (&penalised{n, p.l1, p.l2, p.biasesToo}).penalty(run.Weights, nil)
}

// atAStandstill says why a run that stands on a slope gains nothing. Its surroundings are as good
// as flat to it, unless only its rate is at fault.
func (x *inspection) atAStandstill() *finding {
	outlook := x.evidence.Outlook
	switch {
	case x.Learner.Population:
		return found(FlatRegion, "genetic")
	case outlook != nil && outlook.Rise > x.leastSwing():
		return x.thrownAbout()
	case outlook != nil && (x.rateIsUnder(smallRate/50) || x.rateIsUnder(smallRate) && x.oneStepGains()):
		return found(Descending, "crawling", "count", outlook.Epochs)
	case outlook != nil && x.Learner.Written && (x.inBatches() || x.oneStepGains()):
		return found(Descending, "crawling", "count", outlook.Epochs)
	case x.inBatches():
		return found(FlatRegion, "batches")
	case x.uses(network.ReLU):
		return found(FlatRegion, "kink")
	case outlook == nil || x.oneStepGains():
		return found(FlatRegion, "stalled")
	}
	return found(FlatRegion, "narrow", "count", outlook.Epochs)
}

// thrownAbout judges a run whose error will rise and never be lower than now.
func (x *inspection) thrownAbout() *finding {
	if trail, _ := x.lookAhead(); turns(trail) < fewestTurns {
		return found(Descending, "climbing")
	}
	return x.swinging()
}

// oneStepGains reports whether a step of some length straight down the slope would lower the error by 1%.
func (x *inspection) oneStepGains() bool {
	const share = 0.01
	slope := floats.Norm(x.g, 2)
	for _, foretold := range []float64{1.5 * share, 3 * share, 10 * share} {
		if x.e-x.o.Error(along(x.w, -foretold*x.scale/slope/slope, x.g)) > share*x.scale {
			return true
		}
	}
	return false
}

// Validation is the error on the held-out samples: now, and at its lowest.
type Validation struct {
	Error       float64 `json:"error"`
	Lowest      float64 `json:"lowest"`
	LowestEpoch int     `json:"lowestEpoch"`
}

// weighValidation adds what the held-out samples say. The kind speaks of the training error alone
// and stays; but a fall that they show to be harmful is not reported as plain progress.
func (x *inspection) weighValidation(f *finding) {
	const clearRise = 1.25
	v := &Validation{x.ValidationError, x.Best.ValidationError, x.Best.Epoch}
	if x.Setup.Validation == nil || !numeric.Finite(v.Error) || !numeric.Finite(v.Lowest) || f.kind == Diverged || f.kind == Oscillating {
		return
	}
	args := []any{"epoch", v.LowestEpoch, "lowest", rounded(v.Lowest), "now", rounded(v.Error)}
	switch {
	case x.stoppedEarly(f):
		if f.kind == Descending {
			f.cause = "early-stop"
		} else {
			x.notes = append(x.notes, words.New("diagnosis.note.lastEpoch", "sentence", x.standing(f)))
		}
	case x.inStage(): // it forgets the other parts, training rows and all, which is no overfitting
		return
	case v.Error > clearRise*v.Lowest && x.Epoch-v.LowestEpoch >= shortHistory && x.e <= clearRise*x.LowestError:
		if f.kind == Descending {
			f.cause, f.args = "overfitting", args
		} else {
			x.note("overfitting", args...)
		}
	default:
		return
	}
	x.evidence.Validation = v
}

// stoppedEarly reports whether the run has done what patience asks. One that was thrown about has a worse trouble.
func (x *inspection) stoppedEarly(f *finding) bool {
	return x.Stop == train.StopValidation && f.kind != Diverged && f.kind != Oscillating
}
