package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/explain/neuron"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(neuronView(), activationsView()) }

type neuronOptions struct {
	Run        int
	Inputs     []float64
	Activation network.Activation
}

// neuronView is a one-neuron network's answer to some inputs, under each activation.
func neuronView() View {
	return Define(Spec[neuronOptions, *neuron.Neuron]{
		Name: "neuron", Class: pool.Picture,
		Key: func(in Input[neuronOptions]) string { return networkKey(in.Scene, in.Options.Run) },
		Draw: func(_ context.Context, _ *Canvas, in Input[neuronOptions]) (result Result[*neuron.Neuron], err error) {
			model, err := modelOf(in.Scene, in.Options.Run)
			if err != nil {
				return result, err
			}
			result.Data, err = neuron.New(model.Shape, model.Weights, in.Options.Inputs, in.Options.Activation)
			return result, err
		},
	})
}

type activationsOptions struct{ Reach float64 }

// activationsView is the graph of each activation. It does not depend on the scene, so it is not sent again while a run plays.
func activationsView() View {
	return Define(Spec[activationsOptions, []neuron.Graph]{
		Name: "neuron.activations", Class: pool.Picture,
		Key: func(Input[activationsOptions]) string { return "" },
		Draw: func(_ context.Context, _ *Canvas, in Input[activationsOptions]) (Result[[]neuron.Graph], error) {
			return Result[[]neuron.Graph]{Data: neuron.Graphs(in.Options.Reach)}, nil
		},
	})
}
