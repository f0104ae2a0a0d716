package surface

import (
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/words"
)

// AxisName names a position of a model's weights, such as "bias b₂ of hidden unit 2", or a formula's variable.
func AxisName(m *experiment.Model, position int) words.Message {
	if m.Formula != nil {
		return words.New("plain", "text", m.Symbol(position))
	}
	place, layers := m.Shape.Locate(position), m.Shape.Layers
	owner := "surface.hiddenUnit"
	switch {
	case place.Layer == len(layers)-1:
		owner = "surface.outputUnit"
	case len(layers) > 2:
		owner = "surface.unitOfLayer"
	}
	role := "surface.weightOf"
	switch radial, bias := layers[place.Layer].Activation == network.Gaussian, place.Input < 0; {
	case radial && bias:
		role = "surface.widthOf"
	case bias:
		role = "surface.biasOf"
	case radial:
		role = "surface.centreOf"
	}
	return words.New(role, "symbol", m.Symbol(position), "unit", words.New(owner, "unit", place.Unit+1, "layer", place.Layer+1))
}
