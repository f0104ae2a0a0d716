package room

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/plans"
)

// previewTime is how long a challenge is trained to tell the teacher how it ends.
const previewTime = 2 * time.Second

// PreviewRequest is a task to try out. With Suggest, a challenge's goal and epochs are chosen first.
type PreviewRequest struct {
	Task
	Suggest bool
}

// Preview is what a teacher is told of a task before handing it out.
type Preview struct {
	// Stop holds a challenge's goal and epochs, where they were to be suggested.
	Stop *experiment.Stop `json:"stop,omitempty"`
	// Untouched is the score of a student who changes nothing, unless that takes long to find.
	Untouched *Score         `json:"untouched,omitempty"`
	Refusal   *words.Message `json:"refusal,omitempty"`
}

// Preview tries a task out.
func (r *Room) Preview(ctx context.Context, asked PreviewRequest) (preview Preview, err error) {
	if asked.Challenge && asked.Suggest {
		preview, err = r.previewSuggested(ctx, asked.Task)
	} else {
		preview.Untouched, err = r.tryTask(ctx, asked.Task, previewTime)
	}
	if why, refused := errors.AsType[words.Message](err); refused {
		preview.Refusal, err = &why, nil
	}
	return preview, err
}

func (r *Room) previewSuggested(ctx context.Context, task Task) (preview Preview, err error) {
	document, err := plans.Parse(ctx, task.Experiment)
	if err != nil {
		return preview, err
	}
	plan, err := experiment.Prepare(document, r.rooms.config.Plans.Sources(ctx))
	if err != nil {
		return preview, err
	}
	goal, err := suggestGoal(ctx, plan)
	if err != nil {
		return preview, err
	}
	stop := plan.Runs[0].Stop
	hadGoal := stop.Goal != nil
	stop.Goal, document.Runs[0].Stop, preview.Stop = &goal, &stop, &stop
	if task.Experiment, err = json.Marshal(document); err != nil {
		return preview, err
	}
	preview.Untouched, err = r.tryTask(ctx, task, previewTime)
	// A search that had no goal may pass ours early, so the limit asks for better than it does unchanged.
	if score := preview.Untouched; !hadGoal && score != nil && score.Solved && score.Epochs > 1 {
		*score = Score{Epochs: score.Epochs - 1}
		stop.Epochs = &score.Epochs
	}
	return preview, err
}

// suggestGoal keeps the experiment's own goal if it can be reached and is not met at the start.
// Otherwise it is a small error, or a value near a formula's best.
func suggestGoal(ctx context.Context, plan *experiment.Plan) (float64, error) {
	const usualError = 0.001
	begun, err := trainFor(ctx, plan, 0)
	if err != nil {
		return 0, err
	}
	own, start := plan.Runs[0].Stop.Goal, begun.Now.Error
	switch {
	case own != nil && begun.Stop != train.StopGoal && (*own > 0 || plan.Data == nil):
		return *own, nil
	case plan.Data == nil:
		return nearBest(ctx, plan.Model, start)
	case start > 0 && start <= 10*usualError:
		return numeric.Round(start/100, 1), nil
	}
	return usualError, nil
}

// nearBest is a round value that lies nearly all the way from start to a formula's best in its ranges.
func nearBest(ctx context.Context, model *experiment.Model, start float64) (float64, error) {
	const shareLeft = 0.02
	ranges := model.Formula.Ranges
	window, columns, rows := surface.Window{X: ranges[0]}, 4097, 1
	if len(ranges) > 1 {
		window.Y, columns, rows = ranges[1], 257, 257
	}
	grid, err := surface.Sample(ctx, model.Formula, window, columns, rows)
	if err != nil {
		return 0, err
	}
	// Heights are the lower the better, and Shown turns them into values and back.
	from := model.Shown(start)
	best := slices.Min(append(slices.DeleteFunc(grid.Values, math.IsNaN), from))
	slack := shareLeft * (from - best)
	goal := best + slack
	for digits := 1; digits < 16; digits++ {
		if round := numeric.Round(goal, digits); math.Abs(round-goal) <= slack/2 {
			return model.Shown(round), nil
		}
	}
	return model.Shown(goal), nil
}
