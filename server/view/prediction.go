package view

import (
	"cmp"
	"context"
	"math"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/words/check"
	"github.com/bplab/bplab/server/pool"
)

func init() {
	add(
		Define(Spec[predictOptions, []runPrediction]{Name: "predict", Class: pool.Picture, Key: everyRunKey[predictOptions], Draw: drawPredictions}),
		Define(Spec[predictRowsOptions, []runPrediction]{Name: "predict-rows", Class: pool.Picture, Key: everyRunKey[predictRowsOptions], Draw: drawRowPredictions}),
		Define(Spec[exactWeightsOptions, exactWeights]{Name: "exact-weights", Class: pool.Occasional, Key: everyRunKey[exactWeightsOptions], Draw: drawExactWeights}),
	)
}

func everyRunKey[Options any](in Input[Options]) string {
	var parts []any
	for _, run := range in.Scene.Runs {
		parts = append(parts, run.Plan.ModelKey, run.Epoch, run.AnswerEpoch, run.Answer)
	}
	return Key(parts...)
}

type predictOptions struct {
	Inputs []float64 `json:"inputs"`
}

type runPrediction struct {
	// Epoch is that of the network that answers. Best is set where early stopping has gone back to it.
	Epoch       int      `json:"epoch"`
	Best        bool     `json:"best,omitempty"`
	Values      Numbers  `json:"values"`
	Class       *int     `json:"class,omitempty"`
	Probability *float64 `json:"probability,omitempty"`
}

func predictionsOf(ctx context.Context, run replay.Snapshot, rows dataset.Matrix) ([]runPrediction, error) {
	predictions, err := output.Predict(ctx, run.Plan.Model, run.Answer, rows)
	answers := make([]runPrediction, len(predictions))
	for i, p := range predictions {
		answers[i] = runPrediction{Epoch: run.AnswerEpoch, Best: run.AnswerEpoch != run.Epoch, Values: p.Values}
		if p.Class >= 0 {
			answers[i].Class = &p.Class
		}
		if !math.IsNaN(p.Probability) {
			answers[i].Probability = &p.Probability
		}
	}
	return answers, err
}

// drawPredictions gives each run's answer for one row of inputs.
func drawPredictions(ctx context.Context, _ *Canvas, in Input[predictOptions]) (Result[[]runPrediction], error) {
	var answers []runPrediction
	for _, run := range in.Scene.Runs {
		predictions, err := predictionsOf(ctx, run, dataset.Matrix{in.Options.Inputs})
		if err != nil {
			return Result[[]runPrediction]{}, err
		}
		answers = append(answers, predictions...)
	}
	return Result[[]runPrediction]{Data: answers}, nil
}

type predictRowsOptions struct {
	Run  int            `json:"run"`
	Rows dataset.Matrix `json:"rows" ts:"(number | null)[][]"`
}

// drawRowPredictions gives one run's answers for a file's first rows, so that they follow the run
// without the file being sent again.
func drawRowPredictions(ctx context.Context, _ *Canvas, in Input[predictRowsOptions]) (Result[[]runPrediction], error) {
	const mostRows = 20
	if err := cmp.Or(check.Whole("run", in.Options.Run, 0, len(in.Scene.Runs)-1), check.Whole("rows", len(in.Options.Rows), 1, mostRows)); err != nil {
		return Result[[]runPrediction]{}, err
	}
	answers, err := predictionsOf(ctx, in.Scene.Runs[in.Options.Run], in.Options.Rows)
	return Result[[]runPrediction]{Data: answers}, err
}

type exactWeights struct {
	Run     int       `json:"run"`
	Epoch   int       `json:"epoch"`
	Weights []float64 `json:"weights"`
}

type exactWeightsOptions struct {
	Run int `json:"run"`
}

// drawExactWeights gives the weights of one run's answer unrounded, so that a file's predictions need no second training.
func drawExactWeights(_ context.Context, _ *Canvas, in Input[exactWeightsOptions]) (Result[exactWeights], error) {
	index := in.Options.Run
	if err := check.Whole("run", index, 0, len(in.Scene.Runs)-1); err != nil {
		return Result[exactWeights]{}, err
	}
	run := in.Scene.Runs[index]
	return Result[exactWeights]{Data: exactWeights{index, run.AnswerEpoch, run.Answer}}, nil
}
