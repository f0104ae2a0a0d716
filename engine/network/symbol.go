package network

import (
	"strings"

	"github.com/bplab/bplab/engine/numeric"
)

// Notation writes a network's weights as the course does: w₂₁ leads to unit 2 from its input 1, b₂ is that
// unit's bias, and w₁₂⁽²⁾ is in the second layer. A gaussian unit has a centre c and a width σ instead.
type Notation struct {
	Shape Shape
	// SharedBias drops the index of a bias that several units share.
	SharedBias bool
	// MarkFirstLayer writes ⁽¹⁾ too, for formulas in which every quantity names its layer.
	MarkFirstLayer bool
}

// Symbol is that of a position in the weight list.
func (n Notation) Symbol(position int) string {
	place := n.Shape.Locate(position)
	if place.Input == Bias {
		return n.bias(place.Layer, place.Unit)
	}
	return strings.Replace(n.head(place.Layer, place.Unit)+n.tail(place.Layer, place.Input), ",,", ",", 1)
}

// LayerSymbols holds a layer's symbols in far less room than a list of them. That of a weight is its
// unit's head followed by its input's tail, with one comma where both bring one.
type LayerSymbols struct {
	Heads  []string `json:"heads"`
	Tails  []string `json:"tails"`
	Biases []string `json:"biases"`
}

// Layers gives every symbol, layer by layer.
func (n Notation) Layers() []LayerSymbols {
	layers := make([]LayerSymbols, len(n.Shape.Layers))
	for l := range layers {
		s := &layers[l]
		for unit := range n.Shape.Layers[l].Units {
			s.Heads, s.Biases = append(s.Heads, n.head(l, unit)), append(s.Biases, n.bias(l, unit))
		}
		for input := range n.Shape.FanIn(l) {
			s.Tails = append(s.Tails, n.tail(l, input))
		}
	}
	return layers
}

func (n Notation) head(layer, unit int) string {
	weight, _ := n.letters(layer)
	return weight + numeric.Subscript(unit+1) + comma(unit)
}

func (n Notation) tail(layer, input int) string {
	return comma(input) + numeric.Subscript(input+1) + n.layerMark(layer)
}

// comma sets an index of two digits apart from its neighbour.
func comma(index int) string {
	if index < 9 {
		return ""
	}
	return ","
}

func (n Notation) bias(layer, unit int) string {
	_, bias := n.letters(layer)
	if n.SharedBias && n.Shape.Layers[layer].Units > 1 {
		return bias + n.layerMark(layer)
	}
	return bias + numeric.Subscript(unit+1) + n.layerMark(layer)
}

func (n Notation) letters(layer int) (weight, bias string) {
	if n.Shape.Layers[layer].Activation == Gaussian {
		return "c", "σ"
	}
	return "w", "b"
}

func (n Notation) layerMark(layer int) string {
	if layer == 0 && !n.MarkFirstLayer {
		return ""
	}
	return "⁽" + numeric.Superscript(layer+1) + "⁾"
}
