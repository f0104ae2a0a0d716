package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/analysis/gauges"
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

// gaugesData holds the length of a run's gradient at some epochs, layer by layer.
type gaugesData struct {
	Epochs []int        `json:"epochs"`
	Layers []gaugeLayer `json:"layers"`
	// Adapted names the number in the frames' gauge column, where the algorithm adapts one.
	Adapted *words.Message `json:"adapted,omitempty"`
}

type gaugeLayer struct {
	Name    words.Message `json:"name"`
	Lengths Numbers       `json:"lengths" ts:"(number | null)[]"`
}

func gradientsView() View {
	return Define(Spec[diagnosedRun, gaugesData]{
		Name: "gradients", Class: pool.Occasional,
		Key: func(in Input[diagnosedRun]) string {
			run, err := in.Options.in(in.Scene)
			if err != nil {
				return ""
			}
			return Key(run.Plan.Key, run.Epoch)
		},
		Draw: func(ctx context.Context, _ *Canvas, in Input[diagnosedRun]) (Result[gaugesData], error) {
			run, err := in.Options.in(in.Scene)
			if err != nil {
				return Result[gaugesData]{}, err
			}
			gradients, err := diagnosis.GradientsOf(ctx, run)
			data := gaugesData{Epochs: gradients.Epochs, Adapted: gauges.AdaptedName(run.Plan.Algorithm)}
			for _, layer := range gradients.Layers {
				data.Layers = append(data.Layers, gaugeLayer{gauges.LayerName(layer), layer.Lengths})
			}
			return Result[gaugesData]{Data: data}, err
		},
	})
}
