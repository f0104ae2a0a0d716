package view

import (
	"context"
	"math"

	"github.com/bplab/bplab/engine/check"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/predict"
	"github.com/bplab/bplab/server/pool"
)

// dataViews lists the views of the data and its predictions.
func dataViews() []View {
	return []View{
		Define(Spec[predictOptions]{Name: "predict", Class: pool.Picture, Key: everyRunKey[predictOptions], Draw: drawPredictions}),
		Define(Spec[exactWeightsOptions]{Name: "exact-weights", Class: pool.Occasional, Key: everyRunKey[exactWeightsOptions], Draw: drawExactWeights}),
	}
}

func everyRunKey[Options any](in Input[Options]) string {
	var parts []any
	for _, run := range in.Scene.Runs {
		parts = append(parts, run.Plan.ModelKey, run.Epoch, run.Weights)
	}
	return Key(parts...)
}

type predictOptions struct {
	Inputs []float64 `json:"inputs"`
}

type runPrediction struct {
	Epoch       int      `json:"epoch"`
	Values      Numbers  `json:"values"`
	Class       *int     `json:"class,omitempty"`
	Probability *float64 `json:"probability,omitempty"`
}

// drawPredictions gives each run's answer for one row of inputs.
func drawPredictions(ctx context.Context, _ *Canvas, in Input[predictOptions]) (Result, error) {
	answers := make([]runPrediction, len(in.Scene.Runs))
	for i, run := range in.Scene.Runs {
		predictions, err := predict.Rows(ctx, run.Plan.Model, run.Weights, dataset.Matrix{in.Options.Inputs})
		if err != nil {
			return Result{}, err
		}
		p := predictions[0]
		answers[i] = runPrediction{Epoch: run.Epoch, Values: p.Values}
		if p.Class >= 0 {
			answers[i].Class = &p.Class
		}
		if !math.IsNaN(p.Probability) {
			answers[i].Probability = &p.Probability
		}
	}
	return Result{Data: answers}, nil
}

type exactWeightsOptions struct {
	Run int `json:"run"`
}

// drawExactWeights gives one run's weights unrounded, so that a file's predictions need no second training.
func drawExactWeights(_ context.Context, _ *Canvas, in Input[exactWeightsOptions]) (Result, error) {
	index := in.Options.Run
	if err := check.Whole("run", index, 0, len(in.Scene.Runs)-1); err != nil {
		return Result{}, err
	}
	run := in.Scene.Runs[index]
	return Result{Data: map[string]any{"run": index, "epoch": run.Epoch, "weights": run.Weights}}, nil
}
