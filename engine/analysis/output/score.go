package output

import (
	"math"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment/replay"
)

// Measure is what a score counts.
type Measure string

// The measures. TrainingError stands in where an RMSE would say no more.
const (
	Accuracy      Measure = "accuracy"
	RMSE          Measure = "rmse"
	TrainingError Measure = "error"
)

// Score is the number in a picture's caption.
type Score struct {
	Measure Measure
	Set     Set
	Value   float64
}

// Score says how well a run does on the picture's set and target. A picture of several sets is scored on
// the one furthest from training, except for a confusion matrix, whose diagonal the score must match.
func (p Picture) Score(run replay.Snapshot) Score {
	d := run.Plan.Coding.Data
	sets := p.Sets(d)
	last := sets[len(sets)-1]
	switch {
	case run.Accuracy != nil && p.Set == AllRows:
		right := 0.0
		for _, set := range sets {
			right += math.Round(ScoreOn(run.Accuracy, set) * float64(len(Rows(d, set))))
		}
		return Score{Accuracy, AllRows, right / float64(len(Rows(d, AllRows)))}
	case run.Accuracy != nil:
		return Score{Accuracy, last, ScoreOn(run.Accuracy, last)}
	case run.RMSE != nil:
		return Score{RMSE, last, ScoreOn(run.RMSE.OfTarget(p.Target), last)}
	}
	return Score{TrainingError, Training, run.Now.Error}
}

// ScoreOn picks the score of one set, which must have rows.
func ScoreOn(scores *dataset.Scores, set Set) float64 {
	return *map[Set]*float64{Training: &scores.Training, Validation: scores.Validation, Test: scores.Test}[set]
}
