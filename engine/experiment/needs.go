package experiment

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

// fitTo returns the model as an algorithm trains it. If the algorithm cannot, the refusal gives
// the reason, and as "able" those that can.
func (m *Model) fitTo(field string, algorithm *train.Algorithm) (*Model, error) {
	if id, pairs := m.unmet(algorithm.Needs); id != "" {
		return nil, words.New(id, append(pairs, "field", field, "algorithm", algorithm.Name, "able", strings.Join(m.algorithms(), " "))...)
	}
	if !algorithm.Needs.ThresholdOutput || m.firstOutputWeight() == 0 {
		return m, nil
	}
	outputOnly, first := *m, m.firstOutputWeight()
	outputOnly.Trained, outputOnly.ModelKey, outputOnly.whole = m.Trained[first:], KeyOf(m.ModelKey, first), m
	return &outputOnly, nil
}

// algorithms names those that a run with this network or function may use.
func (m *Model) algorithms() (names []string) {
	for _, a := range train.Algorithms() {
		if id, _ := cmp.Or(m.whole, m).unmet(a.Needs); id == "" {
			names = append(names, a.Name)
		}
	}
	return names
}

// unmet gives the message for the first need that the model does not meet, if there is one.
func (m *Model) unmet(needs train.Needs) (id string, pairs []any) {
	if m.Formula != nil {
		if needs.Network || needs.SquaredLoss {
			return "needs.network", nil
		}
		return "", nil
	}
	layers := m.Shape.Layers
	output := layers[len(layers)-1].Activation
	behind := layers[m.Shape.Locate(m.Trained[0]).Layer:]
	blocking := slices.IndexFunc(behind, func(l network.Layer) bool { return l.Activation.IsThreshold() })
	switch {
	case needs.Gradient && blocking >= 0:
		return "needs.gradient", []any{"activation", string(behind[blocking].Activation)}
	case needs.SquaredLoss && m.Loss == network.CrossEntropy:
		return "needs.squaredLoss", nil
	case m.ties != nil && (needs.SquaredLoss || needs.ThresholdOutput):
		return "needs.ownBiases", nil
	case needs.Matrix && len(m.Trained) > MaxMatrixWeights:
		return "needs.fewerWeights", []any{"value", len(m.Trained), "limit", MaxMatrixWeights}
	case needs.Radial && (len(layers) != 2 || layers[0].Activation != network.Gaussian || output != network.Linear):
		return "needs.radial", nil
	case needs.Radial && len(m.Trained) < len(m.Start):
		return "needs.allWeights", nil
	case needs.ThresholdOutput && !output.IsThreshold():
		return "needs.threshold", []any{"activation", string(output)}
	case needs.ThresholdOutput && m.firstOutputWeight() == len(m.Trained):
		return "needs.outputWeights", nil
	}
	return "", nil
}

// firstOutputWeight is where the output layer begins among the trained weights.
func (m *Model) firstOutputWeight() int {
	first, _ := slices.BinarySearch(m.Trained, m.Shape.Offset(len(m.Shape.Layers)-1))
	return first
}
