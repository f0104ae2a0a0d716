package dataset

import (
	"math"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/objective"
)

// Scores is one measure on each set of rows. A set that does not exist has none.
type Scores struct {
	Training   float64  `json:"training"`
	Validation *float64 `json:"validation,omitempty"`
	Test       *float64 `json:"test,omitempty"`
}

// Accuracy is the share of rows put in the right class, or nil for a regression.
func (c *Coding) Accuracy(net *objective.Network, weights []float64) *Scores {
	if c.Data.ClassNames() == nil {
		return nil
	}
	return c.score(net, weights, func(mean float64) float64 { return mean }, func(row int, y []float64) float64 {
		if c.Class(y) == c.Data.ClassOf(row) {
			return 1
		}
		return 0
	})
}

// RMSE is the root mean square error in the user's units, or nil for classes.
func (c *Coding) RMSE(net *objective.Network, weights []float64) *Scores {
	if c.Data.ClassNames() != nil {
		return nil
	}
	return c.score(net, weights, math.Sqrt, func(row int, y []float64) (mean float64) {
		c.Decode(y)
		for j, t := range c.Data.Targets[row] {
			mean += (t - y[j]) * (t - y[j]) / float64(len(y))
		}
		return mean
	})
}

// score is finish applied to the mean of measure over each set's rows.
func (c *Coding) score(net *objective.Network, weights []float64, finish func(float64) float64, measure func(row int, y []float64) float64) *Scores {
	y := make([]float64, c.Outputs)
	last := len(net.Shape.Layers) - 1
	over := func(samples *network.Samples, rows []int) *float64 {
		if samples == nil {
			return nil
		}
		sum := 0.0
		net.Evaluator().Visit(weights, samples, func(b network.Block) {
			for i := range b.Count {
				for unit := range y {
					y[unit] = b.Output(last, unit)[i]
				}
				sum += measure(rows[b.First+i], y)
			}
		})
		if !numeric.Finite(sum) {
			return new(math.MaxFloat64)
		}
		return new(finish(sum / float64(len(rows))))
	}
	return &Scores{*over(c.Training, c.Data.Training), over(c.Validation, c.Data.Validation), over(c.Test, c.Data.Test)}
}
