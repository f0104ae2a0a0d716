package dataset

import (
	"math"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train/objective"
)

// Scores is one measure on each set of rows. A set that does not exist has none.
type Scores struct {
	Training   float64  `json:"training"`
	Validation *float64 `json:"validation,omitempty"`
	Test       *float64 `json:"test,omitempty"`
	// Targets holds each target's own scores, where these are pooled over several.
	Targets []Scores `json:"-"`
}

// OfTarget is the scores of one target. Nil stays nil.
func (s *Scores) OfTarget(target int) *Scores {
	if s == nil || s.Targets == nil {
		return s
	}
	return &s.Targets[target]
}

// Accuracy is the share of rows put in the right class, or nil for a regression.
func (c *Coding) Accuracy(net *objective.Network, weights []float64) *Scores {
	if c.Data.ClassNames() == nil {
		return nil
	}
	return &c.score(net, weights, 1, func(mean float64) float64 { return mean }, func(row int, y, sums []float64) {
		if c.Class(y) == c.Data.ClassOf(row) {
			sums[0]++
		}
	})[0]
}

// RMSE is the root mean square error in the user's units, pooled over the targets, or nil for classes.
func (c *Coding) RMSE(net *objective.Network, weights []float64) *Scores {
	if c.Data.ClassNames() != nil {
		return nil
	}
	scores := c.score(net, weights, 1+c.Outputs, math.Sqrt, func(row int, y, sums []float64) {
		c.Decode(y)
		pooled := 0.0
		for j, t := range c.Data.Targets[row] {
			square := (t - y[j]) * (t - y[j])
			pooled += square / float64(len(y))
			sums[1+j] += square
		}
		sums[0] += pooled
	})
	if c.Outputs > 1 {
		scores[0].Targets = scores[1:]
	}
	return &scores[0]
}

// NeedsRMSE reports whether the training error cannot stand in for it: that is in other units,
// pools several targets, or leaves out some rows.
func (c *Coding) NeedsRMSE() bool {
	return c.Data.Scale != Unscaled || c.Outputs > 1 || c.Validation != nil || c.Test != nil
}

// score takes count measures in one pass. add puts a row's into sums, and finish is applied to their means.
func (c *Coding) score(net *objective.Network, weights []float64, count int, finish func(float64) float64, add func(row int, y, sums []float64)) []Scores {
	y, outputs := make([]float64, c.Outputs), make([][]float64, c.Outputs)
	last := len(net.Shape.Layers) - 1
	over := func(samples *network.Samples, rows []int) []*float64 {
		sums, results := make([]float64, count), make([]*float64, count)
		if samples == nil {
			return results
		}
		net.Evaluator().Visit(weights, samples, func(b network.Block) {
			for unit := range outputs {
				outputs[unit] = b.Output(last, unit)
			}
			for i := range b.Count {
				for unit := range y {
					y[unit] = outputs[unit][i]
				}
				add(rows[b.First+i], y, sums)
			}
		})
		for i, sum := range sums {
			if results[i] = new(math.MaxFloat64); numeric.Finite(sum) {
				*results[i] = finish(sum / float64(len(rows)))
			}
		}
		return results
	}
	training, validation, test := over(c.Training, c.Data.Training), over(c.Validation, c.Data.Validation), over(c.Test, c.Data.Test)
	scores := make([]Scores, count)
	for i := range scores {
		scores[i] = Scores{Training: *training[i], Validation: validation[i], Test: test[i]}
	}
	return scores
}
