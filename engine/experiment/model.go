package experiment

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/train/objective"
)

// Model is what a run trains: a network on the data from one start, or a typed function.
type Model struct {
	// ModelKey is equal for equal models.
	ModelKey string
	// Start is the full weight list at epoch 0, or a function's starting point.
	Start []float64
	// Trained lists, in rising order, the positions in Start that may change.
	Trained []int
	// whole is the document's model, where the algorithm trains only its output layer.
	whole *Model

	// These five are unset for a function.
	Network *Network
	Shape   network.Shape
	Loss    network.Loss
	Coding  *dataset.Coding
	ties    map[int][]int

	// Formula is nil for a network.
	Formula *objective.Formula
}

// Objective is the training error as a function of the trained weights, for one goroutine.
func (m *Model) Objective(ctx context.Context) objective.Objective {
	if m.Formula != nil {
		return m.Formula
	}
	return m.Net(ctx)
}

// Net is Objective for a model that is a network.
func (m *Model) Net(ctx context.Context) *objective.Network {
	net := &objective.Network{Shape: m.Shape, Loss: m.Loss, Samples: m.Coding.Training, Start: m.Start, Trained: m.Trained, Ties: m.ties}
	net.Watch(ctx)
	return net
}

// Shown turns the objective's error into the number that people see: a function's own value,
// which differs in sign when a maximum is sought. It is its own inverse.
func (m *Model) Shown(e float64) float64 {
	if m.Formula != nil {
		return m.Formula.Sign * e
	}
	return e
}

// Reduce picks the trained weights out of a full list.
func (m *Model) Reduce(full []float64) []float64 { return objective.Pick(full, m.Trained) }

// Redraw returns a full start with the trained weights drawn anew from seed, and the frozen ones kept.
func (m *Model) Redraw(seed int64) []float64 {
	var drawn []float64
	if m.Formula != nil {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		for _, r := range m.Formula.Ranges {
			drawn = append(drawn, r[0]+(r[1]-r[0])*random.Float64())
		}
		return drawn
	}
	start, drawn := slices.Clone(m.Start), network.Start(m.Shape, m.Network.Init, *m.Network.Spread, seed)
	for _, position := range m.Trained {
		start[position] = drawn[position]
	}
	m.tie(start)
	return start
}

func (m *Model) tie(weights []float64) {
	for position, others := range m.ties {
		for _, other := range others {
			weights[other] = weights[position]
		}
	}
}

// Column finds a position of the full list among the trained weights; a shared bias, by the one that stands for it.
func (m *Model) Column(position int) (column int, trained bool) {
	for first, others := range m.ties {
		if slices.Contains(others, position) {
			position = first
		}
	}
	return slices.BinarySearch(m.Trained, position)
}
