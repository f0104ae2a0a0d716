// Package network is the multilayer network: its shape, its starting weights, and the
// forward and backward passes that give its error and gradient. Start with backprop.go.
//
// Weights are one flat list, layer after layer: the layer's matrix, unit by unit, then
// its biases. Layers are counted from 0, the first hidden one; the inputs are no layer.
package network

import (
	"slices"
	"strconv"
	"strings"
)

// Layer is a row of units with one activation.
type Layer struct {
	Units      int        `json:"units"`
	Activation Activation `json:"activation"`
}

// Shape is a network without its weights. The last layer is the output.
type Shape struct {
	Inputs int     `json:"inputs"`
	Layers []Layer `json:"layers"`
}

// Bias is the Input of a Place that holds a bias, or a gaussian unit's width.
const Bias = -1

// Place says which connection a weight belongs to.
type Place struct {
	Layer int `json:"layer"`
	Unit  int `json:"unit"`
	Input int `json:"input"`
}

// Outputs is the number of units in the last layer.
func (s Shape) Outputs() int { return s.Layers[len(s.Layers)-1].Units }

// FanIn is the number of inputs of each unit of a layer.
func (s Shape) FanIn(layer int) int {
	if layer == 0 {
		return s.Inputs
	}
	return s.Layers[layer-1].Units
}

// Offset is the position of a layer's first weight.
func (s Shape) Offset(layer int) int {
	offset := 0
	for l := range layer {
		offset += s.Layers[l].Units * (s.FanIn(l) + 1)
	}
	return offset
}

// WeightCount is the length of the weight list, biases included.
func (s Shape) WeightCount() int { return s.Offset(len(s.Layers)) }

// Position finds a connection in the weight list. The input may be Bias.
func (s Shape) Position(layer, unit, input int) int {
	if input == Bias {
		return s.Offset(layer) + s.Layers[layer].Units*s.FanIn(layer) + unit
	}
	return s.Offset(layer) + unit*s.FanIn(layer) + input
}

// Incoming picks a unit's incoming weights, without its bias, out of the weight list.
func (s Shape) Incoming(w []float64, layer, unit int) []float64 {
	return w[s.Position(layer, unit, 0):][:s.FanIn(layer)]
}

// perUnit makes a list with a number for each unit of each layer.
func (s Shape) perUnit() [][]float64 {
	lists := make([][]float64, len(s.Layers))
	for l, layer := range s.Layers {
		lists[l] = make([]float64, layer.Units)
	}
	return lists
}

// Locate is the inverse of Position. The position must be in the weight list.
func (s Shape) Locate(position int) Place {
	for l, layer := range s.Layers {
		fanIn := s.FanIn(l)
		matrix := layer.Units * fanIn
		if position < matrix {
			return Place{l, position / fanIn, position % fanIn}
		}
		if position < matrix+layer.Units {
			return Place{l, position - matrix, Bias}
		}
		position -= matrix + layer.Units
	}
	panic("network: position past the end of the weight list")
}

// IsBias reports whether a position holds a bias or a gaussian unit's width.
func (s Shape) IsBias(position int) bool { return s.Locate(position).Input == Bias }

// Equal reports whether two shapes have the same sizes and activations.
func (s Shape) Equal(other Shape) bool {
	return s.Inputs == other.Inputs && slices.Equal(s.Layers, other.Layers)
}

// String names the network by its sizes, as in "2-2-1".
func (s Shape) String() string {
	sizes := []string{strconv.Itoa(s.Inputs)}
	for _, layer := range s.Layers {
		sizes = append(sizes, strconv.Itoa(layer.Units))
	}
	return strings.Join(sizes, "-")
}
