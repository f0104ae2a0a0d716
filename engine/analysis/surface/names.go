package surface

import (
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
)

// AxisName names a position of a model's weights, such as "bias b₂ of hidden unit 2", or a formula's variable.
func AxisName(m *experiment.Model, position int) words.Message {
	if m.Formula != nil {
		return words.New("plain", "text", "xy"[position:position+1])
	}
	place, layers := m.Shape.Locate(position), m.Shape.Layers
	owner := "surface.hiddenUnit"
	switch {
	case place.Layer == len(layers)-1:
		owner = "surface.outputUnit"
	case len(layers) > 2:
		owner = "surface.unitOfLayer"
	}
	role, letter, index := "surface.weightOf", "w", numeric.Subscript(place.Unit+1)
	switch radial, bias := layers[place.Layer].Activation == network.Gaussian, place.Input < 0; {
	case radial && bias:
		role, letter = "surface.widthOf", "σ"
	case bias:
		role, letter = "surface.biasOf", "b"
	case radial:
		role, letter = "surface.centreOf", "c"
	}
	if place.Input >= 0 {
		if max(place.Unit, place.Input) >= 9 {
			index += ","
		}
		index += numeric.Subscript(place.Input + 1)
	}
	symbol := letter + index
	if place.Layer > 0 {
		symbol += "⁽" + numeric.Superscript(place.Layer+1) + "⁾"
	}
	return words.New(role, "symbol", symbol, "unit", words.New(owner, "unit", place.Unit+1, "layer", place.Layer+1))
}
