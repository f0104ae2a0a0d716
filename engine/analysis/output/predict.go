package output

import (
	"context"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/engine/words/check"
)

// blockRows is how many rows are predicted at once.
const blockRows = 256

// Prediction is a network's answer for one row.
type Prediction struct {
	// Values are the outputs; for a regression, in the user's units.
	Values []float64
	// Class indexes the data's ClassNames. It is -1 for a regression, or when an output is no number.
	Class int
	// Probability is that of Class; NaN unless the output is logistic or softmax.
	Probability float64
}

// Predict predicts for rows of inputs, coded as the data's are: categories by index, NaN where missing.
func Predict(ctx context.Context, model *experiment.Model, weights []float64, rows dataset.Matrix) ([]Prediction, error) {
	coding := model.Coding
	if coding == nil {
		return nil, words.New("data.no-network")
	}
	if err := check.Count("weights", len(weights), model.Shape.WeightCount()); err != nil {
		return nil, err
	}
	for _, row := range rows {
		if err := check.Count("inputs", len(row), len(coding.Data.Columns)); err != nil {
			return nil, err
		}
	}
	evaluator := network.NewEvaluator(model.Shape, model.Loss)
	predictions := make([]Prediction, 0, len(rows))
	for block := range slices.Chunk(rows, blockRows) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		samples := network.NewSamples(coding.Inputs, 0, len(block), func(i int, x, _ []float64) { coding.Encode(block[i], x) })
		outputs := make([]float64, len(block)*coding.Outputs)
		evaluator.Outputs(weights, samples, outputs)
		for y := range slices.Chunk(outputs, coding.Outputs) {
			predictions = append(predictions, interpret(model, y))
		}
	}
	return predictions, nil
}

func interpret(model *experiment.Model, y []float64) Prediction {
	p := Prediction{Values: y, Class: -1, Probability: math.NaN()}
	if model.Coding.Data.ClassNames() == nil || slices.ContainsFunc(y, math.IsNaN) {
		model.Coding.Decode(y)
		return p
	}
	p.Class = model.Coding.Class(y)
	switch {
	case !givesProbability(model):
	case model.Network.Output == network.Softmax:
		p.Probability = y[p.Class]
	default:
		p.Probability = [2]float64{1 - y[0], y[0]}[p.Class]
	}
	return p
}

// givesProbability is false for several logistic outputs, which do not add up to 1.
func givesProbability(model *experiment.Model) bool {
	output := model.Network.Output
	return model.Coding.Data.ClassNames() != nil && (output == network.Softmax || output == network.Logistic && model.Coding.Outputs == 1)
}
