// Package suggest chooses the settings that a user has left to the lab: a run's rate, and the range of a
// search for its start. The page writes them into the experiment, so training itself never depends on this.
package suggest

import (
	"context"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train"
)

// Question names a run, and which of its settings are left to the lab.
type Question struct {
	Run int `json:"run"`
	// Rate is the one to begin from, as it suits Loss. It is 0 where the user has set the rate.
	Rate float64      `json:"rate,omitempty"`
	Loss network.Loss `json:"loss,omitempty"`
	// Range asks for the range of the run's search.
	Range bool `json:"range,omitempty"`
}

// Answer holds a run's settings. One that is 0 stays as it is.
type Answer struct {
	Run   int     `json:"run"`
	Rate  float64 `json:"rate,omitempty"`
	Range float64 `json:"range,omitempty"`
}

// shares of a rate are tried in turn.
var shares = []float64{1, 0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 5e-3, 2e-3, 1e-3, 3e-4, 1e-4, 1e-5, 1e-6, 1e-7, 1e-8}

// Settings answers for each run of the plan that is asked about. A rate is lowered until the run trains steadily.
// Rates of one kind are lowered alike, so that the race stays fair.
func Settings(ctx context.Context, plan *experiment.Plan, questions []Question) ([]Answer, error) {
	answers, kinds := []Answer{}, []train.RateKind{}
	lowered := map[train.RateKind]int{}
	for i, run := range plan.Runs {
		asked := slices.IndexFunc(questions, func(q Question) bool { return q.Run == i })
		if asked < 0 {
			continue
		}
		question, answer, kind := questions[asked], Answer{Run: i}, rateKind(run)
		if question.Range {
			answer.Range = searchRange(plan, run)
		}
		if kind != "" && question.Rate > 0 {
			rate := question.Rate * lossRatio(run, question.Loss)
			setup := trialOf(run, answer.Range)
			steady := func(share float64) bool { return setup == nil || trainsSteadily(ctx, *setup, scaled(rate, share)) }
			// Where no rate helps, the trouble is another, and the run's verdict will name it.
			if further := slices.IndexFunc(shares[lowered[kind]:], steady); further >= 0 {
				lowered[kind] += further
			}
			answer.Rate = rate
		}
		answers, kinds = append(answers, answer), append(kinds, kind)
	}
	for i, kind := range kinds {
		answers[i].Rate = scaled(answers[i].Rate, shares[lowered[kind]])
	}
	return answers, ctx.Err()
}

// Bytes is the most memory that Settings takes.
func Bytes(plan *experiment.Plan) (most int) {
	for _, run := range plan.Runs {
		most = max(most, run.Setup.Memory().Training())
	}
	return most
}

func scaled(rate, share float64) float64 { return numeric.Round(rate*share, 2) }

// rateKind is empty for a run that has no rate, or one that does not decide whether it is stable.
func rateKind(run *experiment.RunPlan) train.RateKind {
	if _, has := run.Algorithm.Param("rate"); has && run.Algorithm.Written {
		return "written"
	}
	return run.Algorithm.Suggested.Kind
}

// lossRatio turns a rate for one loss into that for the run's: a sum over 41 samples is 41 times as steep as their mean.
func lossRatio(run *experiment.RunPlan, from network.Loss) float64 {
	if run.Coding == nil || from == "" || run.Algorithm.Suggested.Kind == train.PerStep {
		return 1
	}
	return run.Loss.Divisor(run.Coding.Training) / from.Divisor(run.Coding.Training)
}

// searchRange bounds each weight in a search for the start. On a drawn surface it covers the picture. Elsewhere, beyond
// about 1/√inputs nearly every candidate saturates its units, and the best of them is a worse start than a random one.
func searchRange(plan *experiment.Plan, run *experiment.RunPlan) float64 {
	switch w := plan.Surface; {
	case run.Setup.Search == nil || run.Coding == nil:
		return 0
	case run.Exact:
		return min(1e6, math.Ceil(max(-w.XRange[0], w.XRange[1], -w.YRange[0], w.YRange[1])))
	}
	layers, widest := run.Shape.Layers, 1
	for _, layer := range layers[:len(layers)-1] {
		widest = max(widest, layer.Units)
	}
	reach := min(1/math.Sqrt(float64(run.Shape.Inputs)), 3/math.Sqrt(float64(widest)))
	if layers[0].Activation == network.Logistic { // the same curve as tanh, twice as wide
		reach *= 2
	}
	return numeric.Round(reach, 1)
}
