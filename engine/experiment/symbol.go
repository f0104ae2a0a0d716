package experiment

import "github.com/bplab/bplab/engine/network"

// Notation writes the symbols of a network's weights.
func (m *Model) Notation() network.Notation {
	return network.Notation{Shape: m.Shape, SharedBias: m.ties != nil}
}

// Symbol is that of a position in Start: a weight's, such as w₂₁, or a function's x or y.
func (m *Model) Symbol(position int) string {
	if m.Formula != nil {
		return "xy"[position : position+1]
	}
	return m.Notation().Symbol(position)
}
