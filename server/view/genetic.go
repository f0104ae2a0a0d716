package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/explain/genetic"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(populationView(), generationView()) }

type geneticOptions struct{ Run int }

// population has an entry in each list for each [genetic.Spot].
type population struct {
	X      Numbers `json:"x"`
	Y      Numbers `json:"y"`
	Sizes  Numbers `json:"sizes"`
	Counts []int   `json:"counts"`
}

// populationView is a run's individuals on the surface's axes.
func populationView() View {
	return Define(Spec[geneticOptions, population]{
		Name: "population", Class: pool.Picture, Bytes: Sizes.Step,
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
		Draw: func(ctx context.Context, _ *Canvas, in Input[geneticOptions]) (Result[population], error) {
			if in.Options.Run < 0 || in.Options.Run >= len(in.Scene.Runs) {
				return Result[population]{}, words.New("genetic.not-genetic")
			}
			cloud, err := genetic.Cloud(ctx, in.Scene, in.Options.Run)
			p := population{Counts: []int{}}
			for _, spot := range cloud {
				p.X, p.Y = append(p.X, spot.At[0]), append(p.Y, spot.At[1])
				p.Sizes, p.Counts = append(p.Sizes, spot.Size()), append(p.Counts, spot.Count)
			}
			return Result[population]{Data: p}, err
		},
	})
}

// generationView is one generation written out: the run's if that is genetic, or else the first genetic run's.
func generationView() View {
	return Define(Spec[geneticOptions, *genetic.Generation]{
		Name: "generation", Class: pool.Picture, Secondary: true, Bytes: Sizes.Step,
		Key: func(in Input[geneticOptions]) string {
			run := genetic.RunFor(in.Scene.Plan, in.Options.Run)
			return Key(run, epochKey(in.Scene, run))
		},
		Draw: func(ctx context.Context, _ *Canvas, in Input[geneticOptions]) (Result[*genetic.Generation], error) {
			generation, err := genetic.Open(ctx, in.Scene, in.Options.Run)
			return Result[*genetic.Generation]{Data: generation}, err
		},
	})
}
