package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(radialView(), stageView()) }

type radialOptions struct {
	Run    int
	Zoom   float64
	Window *surface.Window
}

type radialLayer struct {
	Units []radialUnit   `json:"units,omitempty"`
	Far   *words.Message `json:"far"`
}

type radialUnit struct {
	Centre Numbers `json:"centre"`
	Width  Numbers `json:"width"`
}

// radialView is a run's gaussian units, and how its hidden units behave at the picture's ends.
func radialView() View {
	return Define(Spec[radialOptions, radialLayer]{
		Name: "radial", Class: pool.Picture,
		Key: func(in Input[radialOptions]) string { return networkKey(in.Scene, in.Options.Run) },
		Draw: func(_ context.Context, _ *Canvas, in Input[radialOptions]) (Result[radialLayer], error) {
			o := in.Options
			model, err := modelOf(in.Scene, o.Run)
			if err != nil {
				return Result[radialLayer]{}, err
			}
			layer := radialLayer{Far: model.FarAway(output.Pinned(model.Coding.Data, o.Zoom, o.Window))}
			for _, unit := range model.RadialUnits() {
				layer.Units = append(layer.Units, radialUnit{unit.Centre, unit.Width})
			}
			return Result[radialLayer]{Data: layer}, nil
		},
	})
}

type stageOptions struct{ Run, Target int }

type stageLayer struct {
	// Part is -1 for the whole training set.
	Part   int       `json:"part"`
	Places []Numbers `json:"places,omitempty"`
}

// stageView is the part of the data that a run is training on, and where its rows are drawn.
func stageView() View {
	partOf := func(in Input[stageOptions]) int {
		if _, err := modelOf(in.Scene, in.Options.Run); err != nil {
			return -1
		}
		run := in.Scene.Runs[in.Options.Run]
		return output.PartAt(run.Plan, run.AnswerEpoch)
	}
	return Define(Spec[stageOptions, stageLayer]{
		Name: "stage", Class: pool.Picture,
		Key: func(in Input[stageOptions]) string {
			if run := in.Options.Run; run >= 0 && run < len(in.Scene.Runs) {
				return Key(in.Scene.Runs[run].Plan.ModelKey, partOf(in))
			}
			return ""
		},
		Draw: func(_ context.Context, _ *Canvas, in Input[stageOptions]) (Result[stageLayer], error) {
			model, err := modelOf(in.Scene, in.Options.Run)
			if err != nil {
				return Result[stageLayer]{}, err
			}
			layer := stageLayer{Part: partOf(in)}
			for _, at := range model.PartPlaces(layer.Part, output.Target(model.Coding.Data, in.Options.Target)) {
				layer.Places = append(layer.Places, at[:])
			}
			return Result[stageLayer]{Data: layer}, nil
		},
	})
}
