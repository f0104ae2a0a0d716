package study

import (
	"math"
	"slices"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
)

// The measures of a cell. Only trials have the last two.
const (
	ByEpochs     = "epochs" // to the goal
	ByCost       = "cost"   // to the goal
	ByTrained    = "trained"
	ByError      = "error"
	ByValidation = "validation"
	ByAccuracy   = "accuracy"
	ByRMSE       = "rmse"
)

// MeasureName is a measure in words.
func (s *Study) MeasureName(measure string) words.Message {
	switch {
	case measure == ByError && s.Plan.Data == nil:
		return words.New("study.by.value")
	case measure == ByAccuracy || measure == ByRMSE:
		return words.New("study.by."+measure, "set", words.New("figure.set."+string(output.Judging(s.Plan.Data, ""))))
	}
	return words.New("study.by." + measure)
}

// ScoreMeasure is what trials' scores are: ByAccuracy or ByRMSE.
func (s *Study) ScoreMeasure() string {
	if s.Plan.Data.ClassNames() != nil {
		return ByAccuracy
	}
	return ByRMSE
}

// Measure reads one number of an outcome. It is NaN where there is none, as for a goal missed.
func (o *Outcome) Measure(measure string) float64 {
	switch {
	case o == nil:
		return math.NaN()
	case measure == ByTrained:
		return float64(o.Epochs)
	case measure == ByValidation:
		return o.Validation
	case measure == ByAccuracy || measure == ByRMSE:
		return o.Score
	case o.Ending == diagnosis.Diverged:
		return math.NaN()
	case measure == ByError:
		return o.Error
	case o.Solved() && measure == ByCost:
		return o.Cost
	case o.Solved():
		return float64(o.Epochs)
	}
	return math.NaN()
}

// Measures lists one measure for every cell.
func (s Summary) Measures(measure string) []float64 {
	values := make([]float64, len(s.Outcomes))
	for cell, o := range s.Outcomes {
		values[cell] = o.Measure(measure)
	}
	return values
}

// Best is the first cell that does best by a measure, or -1 where no cell has that measure.
func (s Summary) Best(measure string) int {
	best, lowest := -1, math.Inf(1)
	for cell, o := range s.Outcomes {
		value := o.Measure(measure)
		if measure == ByError {
			value = s.Plan.Shown(value)
		}
		if value < lowest {
			best, lowest = cell, value
		}
	}
	return best
}

// HasGoal reports whether the cells are judged by reaching a goal, rather than by where they end.
// The default goal of 0 counts only once a run has met it.
func (r *Report) HasGoal() bool {
	return slices.ContainsFunc(r.Runs, func(s Summary) bool {
		goal := s.Plan.Setup.Goal
		return s.Solved > 0 || numeric.Finite(goal) && (goal != 0 || s.Plan.Formula != nil)
	})
}

// Measure is what a sweep is best judged by: the validation error where there is one, and the sweep
// varies the network's size or has no goal; the epochs where the goal is reached; and else the final error.
func (r *Report) Measure(s Summary) string {
	switch {
	case s.Plan.Setup.Validation != nil && (r.X.Param == Hidden || r.Y.Param == Hidden || !r.HasGoal()):
		return ByValidation
	case s.Solved > 0 || s.Done < r.Size() && r.HasGoal():
		return ByEpochs
	}
	return ByError
}
