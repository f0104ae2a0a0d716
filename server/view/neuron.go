package view

import (
	"context"
	"encoding/json"

	"github.com/bplab/bplab/engine/analysis/explain/neuron"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/wire"
)

func init() { add(neuronView(), activationsView()) }

type neuronOptions struct {
	Run    int
	Inputs []float64
}

// neuronState holds exact numbers: a student checks their last digit, which rounding twice could change.
type neuronState struct {
	Inputs    []float64 `json:"inputs"`
	Weights   []float64 `json:"weights"`
	Threshold float64   `json:"threshold"`
	Net       float64   `json:"net"`
	Reach     float64   `json:"reach"`
	// Answers holds each activation's output and slope at the net input.
	Answers map[network.Activation]json.RawMessage `json:"answers"`
}

// neuronView is a one-neuron network's answer to some inputs, under each activation.
func neuronView() View {
	return Define(Spec[neuronOptions, any]{
		Name: "neuron", Class: pool.Picture,
		Key: func(in Input[neuronOptions]) string { return networkKey(in.Scene, in.Options.Run) },
		Draw: func(_ context.Context, _ *Canvas, in Input[neuronOptions]) (Result[any], error) {
			model, err := modelOf(in.Scene, in.Options.Run)
			if err != nil {
				return Result[any]{}, err
			}
			n, err := neuron.New(model.Shape, model.Weights, in.Options.Inputs)
			state := neuronState{n.Inputs, n.Weights, n.Threshold, n.Net, n.Reach(), map[network.Activation]json.RawMessage{}}
			for _, a := range neuron.Activations() {
				state.Answers[a] = wire.AppendList(nil, []float64{a.Value(n.Net), neuron.Slope(a, n.Net)}, wire.AppendExact)
			}
			return Result[any]{Data: state}, err
		},
	})
}

type activationsOptions struct{ Reach float64 }

type activationGraph struct {
	Name   network.Activation `json:"name"`
	Values Numbers            `json:"values"`
	Slopes Numbers            `json:"slopes"`
}

// activationsView is the graph of each activation and of its slope.
func activationsView() View {
	return Define(Spec[activationsOptions, any]{
		Name: "neuron.activations", Class: pool.Picture,
		Key: func(Input[activationsOptions]) string { return "" },
		Draw: func(_ context.Context, _ *Canvas, in Input[activationsOptions]) (Result[any], error) {
			nets := neuron.Nets(max(in.Options.Reach, 1))
			var graphs []activationGraph
			for _, a := range neuron.Activations() {
				values, slopes := neuron.Graph(a, nets)
				graphs = append(graphs, activationGraph{a, values, slopes})
			}
			return Result[any]{Data: map[string]any{"nets": Numbers(nets), "graphs": graphs}}, nil
		},
	})
}
