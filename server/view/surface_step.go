package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(surfaceStepView()) }

type surfaceStepOptions struct {
	Run  int
	Dark bool
}

// surfaceStep is a run's last step. Every place in it is measured from where the step began.
type surfaceStep struct {
	surfaceGrid
	surface.StepDrawing
	Run    int           `json:"run"`
	Epoch  int           `json:"epoch"`
	Extent words.Message `json:"extent"`
	// From holds the weights at Positions where the step began. Both are missing for a step in a plane of its own.
	Positions []int           `json:"positions,omitempty"`
	From      []float64       `json:"from,omitempty"`
	Search    *surface.Search `json:"search,omitempty"`
}

// surfaceStepView shows how one run made its last step.
func surfaceStepView() View {
	return Define(Spec[surfaceStepOptions, surfaceStep]{
		Name: "surface-step", Class: pool.Picture, Bytes: Sizes.SurfaceStep,
		Key: func(in Input[surfaceStepOptions]) string {
			if i := in.Options.Run; i >= 0 && i < len(in.Scene.Runs) {
				return Key(in.Scene.Runs[i].Plan.Key, in.Scene.Runs[i].Epoch, in.Scene.Plan.Surface.Axes())
			}
			return ""
		},
		Draw: func(ctx context.Context, _ *Canvas, in Input[surfaceStepOptions]) (Result[surfaceStep], error) {
			run := in.Options.Run
			if run < 0 || run >= len(in.Scene.Runs) {
				return Result[surfaceStep]{}, words.New("surface.noRun", "run", run+1)
			}
			step, err := surface.LastStep(ctx, in.Scene, run)
			if err != nil {
				return Result[surfaceStep]{}, err
			}
			p, err := step.Picture(ctx, pool.Each, surface.Glance)
			if err != nil {
				return Result[surfaceStep]{}, err
			}
			grid, images := packPicture(p, surface.Style{Dark: in.Options.Dark})
			search, err := step.Search(ctx)
			return Result[surfaceStep]{Images: images, Data: surfaceStep{
				surfaceGrid: grid, StepDrawing: step.Drawing(p, numeric.Typed), Run: run, Epoch: step.Epoch,
				Extent: step.Extent(numeric.Typed), Positions: step.Positions, From: step.Origin, Search: search,
			}}, err
		},
	})
}
