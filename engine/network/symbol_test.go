package network

import (
	"slices"
	"strings"
	"testing"
)

var symbolShape = Shape{Inputs: 11, Layers: []Layer{{10, Gaussian}, {2, Tanh}, {1, Linear}}}

func TestSymbols(t *testing.T) {
	plain, shared := Notation{Shape: symbolShape}, Notation{symbolShape, true, true}
	for place, want := range map[Place][2]string{
		{0, 1, 0}: {"c₂₁", "c₂₁⁽¹⁾"}, {0, 9, 1}: {"c₁₀,₂", "c₁₀,₂⁽¹⁾"}, {0, 0, 10}: {"c₁,₁₁", "c₁,₁₁⁽¹⁾"}, {0, 9, 9}: {"c₁₀,₁₀", "c₁₀,₁₀⁽¹⁾"},
		{0, 2, Bias}: {"σ₃", "σ⁽¹⁾"}, {1, 1, 8}: {"w₂₉⁽²⁾", "w₂₉⁽²⁾"}, {1, 1, Bias}: {"b₂⁽²⁾", "b⁽²⁾"}, {2, 0, Bias}: {"b₁⁽³⁾", "b₁⁽³⁾"},
	} {
		position := symbolShape.Position(place.Layer, place.Unit, place.Input)
		if got := [2]string{plain.Symbol(position), shared.Symbol(position)}; got != want {
			t.Errorf("%v is %q, want %q", place, got, want)
		}
	}
}

func TestLayersHoldEverySymbolOnce(t *testing.T) {
	n := Notation{Shape: symbolShape}
	var all []string
	for _, layer := range n.Layers() {
		for _, head := range layer.Heads {
			for _, tail := range layer.Tails {
				all = append(all, strings.Replace(head+tail, ",,", ",", 1))
			}
		}
		all = append(all, layer.Biases...)
	}
	for position := range symbolShape.WeightCount() {
		if symbol := n.Symbol(position); slices.Index(all, symbol) != position {
			t.Errorf("%s is at %d, want %d", symbol, slices.Index(all, symbol), position)
		}
	}
}
