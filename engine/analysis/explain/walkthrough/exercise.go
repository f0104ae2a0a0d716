package walkthrough

import (
	"cmp"
	"context"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

// Exercise is the walk for one training sample of a run, from the weights at its epoch.
type Exercise struct {
	*Walk
	Input  []float64 `json:"input"`
	Target []float64 `json:"target"`
	// Sample counts from 0 among the training samples.
	Sample  int `json:"sample"`
	Samples int `json:"samples"`
	// Notes say where the walk is not the run's own next epoch, or not in the user's numbers.
	Notes []words.Message `json:"notes,omitempty"`
	// Furthest, if set, is the last step that is not blank.
	Furthest *int `json:"furthest,omitempty"`
}

// Clamp brings the index of a step into range.
func (e *Exercise) Clamp(step int) int { return min(max(step, 0), len(e.Steps)-1) }

// BlankAfter leaves only the flowchart of the later steps, which would give answers away.
func (e *Exercise) BlankAfter(step int) {
	e.Furthest = new(e.Clamp(step))
	for i := *e.Furthest + 1; i < len(e.Steps); i++ {
		e.Steps[i] = Step{Box: e.Steps[i].Box}
	}
}

// Pose makes the exercise. A sample or a number of digits out of range is brought into it.
func Pose(ctx context.Context, run replay.Snapshot, sample, digits int) (*Exercise, error) {
	plan := run.Plan
	if plan.Coding == nil {
		return nil, words.New("output.noNetwork")
	}
	if err := Fits(plan.Shape); err != nil {
		return nil, err
	}
	params, staged := plan.Run.Params, plan.Run.Part != ""
	for _, change := range plan.Run.Changes {
		if change.Epoch <= run.Epoch {
			params, staged = params.With(change.Params), staged || change.Part != ""
		}
	}
	net := plan.Net(ctx)
	e := &Exercise{
		Input: make([]float64, plan.Shape.Inputs), Target: make([]float64, plan.Shape.Outputs()),
		Sample: min(max(sample, 0), net.Samples.Len()-1), Samples: net.Samples.Len(),
	}
	rate := 0.5
	if _, given := params["rate"]; given {
		rate = params.Number("rate")
	}
	// Online, the weights move after each sample, so this one starts where those before it left off.
	online := params.Whole("batch") == 1 && e.Samples > 1
	if !plan.Algorithm.Plain || staged || !isPlain(params, e.Samples) {
		e.Notes = append(e.Notes, words.New("walkthrough.inexact", "rate", rate))
	}
	if online && e.Sample > 0 {
		e.Notes = append(e.Notes, words.New("walkthrough.online"))
	}
	if plan.Coding.Data.Scale != dataset.Unscaled {
		e.Notes = append(e.Notes, words.New("walkthrough.scaled"))
	}
	net.Samples.Row(e.Sample, e.Input, e.Target)

	problem := Problem{
		Shape: plan.Shape, Loss: plan.Loss, Weights: run.Weights, Input: e.Input, Target: e.Target, Rate: rate,
		Trained: plan.Trained, Ties: net.Ties, Batch: net.Samples, Digits: min(max(cmp.Or(digits, 6), 3), 12),
	}
	if online {
		w, g := plan.Reduce(run.Weights), make([]float64, len(plan.Trained))
		for row := 0; row < e.Sample && ctx.Err() == nil; row++ {
			net.BatchGradient(w, []int{row}, g)
			floats.AddScaled(w, -rate, g)
		}
		problem.Weights, problem.Batch = net.Expand(w), nil
	}
	var err error
	e.Walk, err = Solve(problem)
	return e, cmp.Or(ctx.Err(), err)
}

// isPlain reports whether descent takes the samples all at once or one by one in order, with no penalty.
func isPlain(params train.Params, samples int) bool {
	batch := params.Whole("batch")
	whole := batch == 0 || batch >= samples
	return (whole || batch == 1 && !params.Switch("shuffle")) && params.Number("l1") == 0 && params.Number("l2") == 0
}
