package experiment

import (
	"cmp"
	"slices"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

// algorithms names those that a run with this network or function may use.
func (m *Model) algorithms() (names []string) {
	for _, a := range train.Algorithms() {
		if _, err := cmp.Or(m.whole, m).fitTo("", a); err == nil {
			names = append(names, a.Name)
		}
	}
	return names
}

// fitTo refuses an algorithm that cannot work on the model, with the reason. It returns the model
// as that algorithm trains it.
func (m *Model) fitTo(field string, algorithm *train.Algorithm) (*Model, error) {
	needs := algorithm.Needs
	refuse := func(id string, pairs ...any) (*Model, error) {
		return nil, words.New(id, append(pairs, "field", field, "algorithm", algorithm.Name)...)
	}
	if m.Formula != nil {
		if needs.Network || needs.SquaredLoss {
			return refuse("needs.network")
		}
		return m, nil
	}
	layers := m.Shape.Layers
	last := len(layers) - 1
	behind := layers[m.Shape.Locate(m.Trained[0]).Layer:]
	blocking := slices.IndexFunc(behind, func(l network.Layer) bool { return l.Activation.IsThreshold() })
	switch {
	case needs.Gradient && blocking >= 0:
		return refuse("needs.gradient", "activation", string(behind[blocking].Activation))
	case needs.SquaredLoss && m.Loss == network.CrossEntropy:
		return refuse("needs.squaredLoss")
	case m.ties != nil && (needs.SquaredLoss || needs.ThresholdOutput):
		return refuse("needs.ownBiases")
	case needs.Matrix && len(m.Trained) > MaxMatrixWeights:
		return refuse("needs.fewerWeights", "value", len(m.Trained), "limit", MaxMatrixWeights)
	case needs.Radial && (last != 1 || layers[0].Activation != network.Gaussian || layers[1].Activation != network.Linear):
		return refuse("needs.radial")
	case needs.Radial && len(m.Trained) < len(m.Start):
		return refuse("needs.allWeights")
	case !needs.ThresholdOutput:
		return m, nil
	case !layers[last].Activation.IsThreshold():
		return refuse("needs.threshold", "activation", string(layers[last].Activation))
	}
	first, _ := slices.BinarySearch(m.Trained, m.Shape.Offset(last))
	if first == len(m.Trained) {
		return refuse("needs.outputWeights")
	}
	if first == 0 {
		return m, nil
	}
	outputOnly := *m
	outputOnly.Trained, outputOnly.ModelKey, outputOnly.whole = m.Trained[first:], KeyOf(m.ModelKey, first), m
	return &outputOnly, nil
}
