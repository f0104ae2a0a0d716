package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(gradientsView()) }

// diagnosedRun is the options of a view about one run.
type diagnosedRun struct {
	Run int `json:"run"`
}

func (o diagnosedRun) in(scene *replay.Scene) (replay.Snapshot, error) {
	if o.Run < 0 || o.Run >= len(scene.Runs) {
		return replay.Snapshot{}, words.New("diagnosis.noSuchRun", "run", o.Run+1)
	}
	return scene.Runs[o.Run], nil
}

// gradientsView follows the length of a run's gradient, layer by layer.
func gradientsView() View {
	type layer struct {
		Layer   int     `json:"layer"`
		Output  bool    `json:"output"`
		Lengths Numbers `json:"lengths"`
	}
	return Define(Spec[diagnosedRun, any]{
		Name: "gradients", Class: pool.Occasional,
		Key: func(in Input[diagnosedRun]) string {
			run, err := in.Options.in(in.Scene)
			if err != nil {
				return ""
			}
			return Key(run.Plan.Key, run.Epoch)
		},
		Draw: func(ctx context.Context, _ *Canvas, in Input[diagnosedRun]) (Result[any], error) {
			run, err := in.Options.in(in.Scene)
			if err != nil {
				return Result[any]{}, err
			}
			gradients, err := diagnosis.GradientsOf(ctx, run)
			var layers []layer
			for _, l := range gradients.Layers {
				layers = append(layers, layer{l.Layer, l.Output, l.Lengths})
			}
			return Result[any]{Data: map[string]any{"epochs": gradients.Epochs, "layers": layers}}, err
		},
	})
}
