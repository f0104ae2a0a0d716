package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/explain/genetic"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(populationView(), generationView()) }

type geneticOptions struct{ Run int }

// populationView is a run's individuals on the surface's axes, each as x, y and how many are there.
func populationView() View {
	return Define(Spec[geneticOptions, any]{
		Name: "population", Class: pool.Picture,
		Key: func(in Input[geneticOptions]) string {
			run, plan := in.Options.Run, in.Scene.Plan
			switch {
			case run < 0 || run >= len(plan.Runs):
				return ""
			case plan.Runs[run].Run.Search != nil: // the search is over before epoch 0
				return Key(plan.Runs[run].Key, plan.Runs[run].OnSurface, plan.Surface.Axes())
			}
			return Key(epochKey(in.Scene, run), plan.Runs[run].OnSurface, plan.Surface.Axes())
		},
		Draw: func(ctx context.Context, _ *Canvas, in Input[geneticOptions]) (Result[any], error) {
			if in.Options.Run < 0 || in.Options.Run >= len(in.Scene.Runs) {
				return Result[any]{}, words.New("genetic.not-genetic")
			}
			cloud, err := genetic.Cloud(ctx, in.Scene, in.Options.Run)
			spots := make([]Numbers, len(cloud))
			for i, spot := range cloud {
				spots[i] = Numbers{spot.At[0], spot.At[1], float64(spot.Count)}
			}
			return Result[any]{Data: spots}, err
		},
	})
}

// generationView is one generation opened up.
func generationView() View {
	return Define(Spec[geneticOptions, any]{
		Name: "generation", Class: pool.Picture, Secondary: true,
		Key: func(in Input[geneticOptions]) string { return epochKey(in.Scene, in.Options.Run) },
		Draw: func(ctx context.Context, _ *Canvas, in Input[geneticOptions]) (Result[any], error) {
			if in.Options.Run < 0 || in.Options.Run >= len(in.Scene.Runs) {
				return Result[any]{}, words.New("genetic.not-genetic")
			}
			generation, err := genetic.Open(ctx, in.Scene.Runs[in.Options.Run])
			return Result[any]{Data: generation}, err
		},
	})
}
