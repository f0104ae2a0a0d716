package view

import (
	"context"
	"slices"

	"github.com/bplab/bplab/engine/analysis/application"
	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(trackingView(), motorView(), edgesView()) }

// appliedModel is a run's network, where it was trained on one of the named problems.
func appliedModel(scene *replay.Scene, run int, problems ...string) (output.Model, error) {
	model, err := modelOf(scene, run)
	if err == nil && !slices.Contains(problems, model.Coding.Data.Name) {
		err = words.New("application.other-problem")
	}
	return model, err
}

type trackingOptions struct {
	Signal application.Signal
	Free   bool
}

// trackingView is every run's model beside the plant, or the plant under every run's control.
func trackingView() View {
	return Define(Spec[trackingOptions, any]{
		Name: "application.tracking", Class: pool.Picture,
		Key: func(in Input[trackingOptions]) string {
			var keys []any
			for run := range in.Scene.Runs {
				keys = append(keys, networkKey(in.Scene, run))
			}
			return Key(keys...)
		},
		Draw: func(ctx context.Context, _ *Canvas, in Input[trackingOptions]) (Result[any], error) {
			var wanted Numbers
			var runs []map[string]any
			for run := range in.Scene.Runs {
				model, err := appliedModel(in.Scene, run, dataset.Plant, dataset.PlantInverse)
				if err != nil {
					return Result[any]{}, err
				}
				t, err := application.Track(ctx, model, in.Options.Signal, in.Options.Free)
				if err != nil {
					return Result[any]{}, err
				}
				wanted, runs = t.Wanted, append(runs, map[string]any{"got": Numbers(t.Got), "input": Numbers(t.Input), "rmse": Number(t.RMSE())})
			}
			return Result[any]{Data: map[string]any{"problem": in.Scene.Plan.Data.Name, "wanted": wanted, "runs": runs}}, nil
		},
	})
}

type motorOptions struct {
	Run int
	application.Motor
}

// motorView is a run's diagnosis of the simulated motor.
func motorView() View {
	return Define(Spec[motorOptions, any]{
		Name: "application.motor", Class: pool.Picture,
		Key: func(in Input[motorOptions]) string { return networkKey(in.Scene, in.Options.Run) },
		Draw: func(ctx context.Context, _ *Canvas, in Input[motorOptions]) (Result[any], error) {
			model, err := appliedModel(in.Scene, in.Options.Run, dataset.Faults)
			if err != nil {
				return Result[any]{}, err
			}
			d, err := application.Diagnose(ctx, model, in.Options.Motor)
			if err != nil {
				return Result[any]{}, err
			}
			return Result[any]{Data: map[string]any{
				"readings": Numbers(d.Readings), "healthy": Numbers(d.Healthy), "scores": Numbers(d.Outputs),
				"class": d.Class, "verdict": d.Verdict,
			}}, nil
		},
	})
}

type edgesOptions struct {
	Run     int
	Picture application.Picture
}

// edgesView is the edges that a run finds in a picture.
func edgesView() View {
	return Define(Spec[edgesOptions, any]{
		Name: "application.edges", Class: pool.Picture,
		Key: func(in Input[edgesOptions]) string { return networkKey(in.Scene, in.Options.Run) },
		Draw: func(ctx context.Context, _ *Canvas, in Input[edgesOptions]) (Result[any], error) {
			model, err := appliedModel(in.Scene, in.Options.Run, dataset.Edges)
			if err != nil {
				return Result[any]{}, err
			}
			edges, err := application.FindEdges(ctx, model, in.Options.Picture)
			return Result[any]{Data: edges}, err
		},
	})
}
