package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(radialView(), stageView()) }

type radialOptions struct {
	Run    int
	Zoom   float64
	Window *surface.Window
}

// radialView is a run's gaussian units, and how its hidden units behave at the picture's ends.
func radialView() View {
	return Define(Spec[radialOptions, any]{
		Name: "radial", Class: pool.Picture,
		Key: func(in Input[radialOptions]) string { return networkKey(in.Scene, in.Options.Run) },
		Draw: func(_ context.Context, _ *Canvas, in Input[radialOptions]) (Result[any], error) {
			o := in.Options
			model, err := modelOf(in.Scene, o.Run)
			if err != nil {
				return Result[any]{}, err
			}
			units := []map[string]Numbers{}
			for _, unit := range output.RadialUnits(model) {
				units = append(units, map[string]Numbers{"centre": unit.Centre, "width": unit.Width})
			}
			far := output.FarAway(model, output.Pinned(model.Coding.Data, o.Zoom, o.Window))
			return Result[any]{Data: map[string]any{"units": units, "far": far}}, nil
		},
	})
}

type stageOptions struct{ Run, Target int }

// stageView is the part of the data that a run is training on, and where its rows are drawn.
func stageView() View {
	partOf := func(in Input[stageOptions]) int {
		if _, err := modelOf(in.Scene, in.Options.Run); err != nil {
			return -1
		}
		run := in.Scene.Runs[in.Options.Run]
		return output.PartAt(run.Plan, run.AnswerEpoch)
	}
	return Define(Spec[stageOptions, any]{
		Name: "stage", Class: pool.Picture,
		Key: func(in Input[stageOptions]) string {
			if run := in.Options.Run; run >= 0 && run < len(in.Scene.Runs) {
				return Key(in.Scene.Runs[run].Plan.ModelKey, partOf(in))
			}
			return ""
		},
		Draw: func(_ context.Context, _ *Canvas, in Input[stageOptions]) (Result[any], error) {
			model, err := modelOf(in.Scene, in.Options.Run)
			if err != nil {
				return Result[any]{}, err
			}
			part, places := partOf(in), []Numbers{}
			for _, at := range model.PartPlaces(part, min(max(in.Options.Target, 0), len(model.Coding.Data.TargetNames)-1)) {
				places = append(places, at[:])
			}
			return Result[any]{Data: map[string]any{"part": part, "places": places}}, nil
		},
	})
}
