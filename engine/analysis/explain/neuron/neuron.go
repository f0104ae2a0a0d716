// Package neuron opens up a single unit: its net input, and what each activation makes of that.
package neuron

import (
	"math"
	"slices"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/words"
)

// MaxInputs bounds a neuron whose every number has a slider.
const MaxInputs = 4

// Fits reports whether a network is one neuron.
func Fits(shape network.Shape) bool {
	return len(shape.Layers) == 1 && shape.Outputs() == 1 && shape.Inputs <= MaxInputs
}

// Activations lists those that a unit can have by itself.
func Activations() []network.Activation {
	return []network.Activation{network.Step, network.Sign, network.Logistic, network.Tanh, network.Linear, network.ReLU, network.Gaussian}
}

// Neuron is a unit with its present inputs. The threshold θ is the bias negated: net = Σwx - θ.
type Neuron struct {
	Inputs, Weights []float64
	Threshold, Net  float64
}

// New takes a one-neuron network's weight list. Inputs that are not given are 1.
func New(shape network.Shape, weights, inputs []float64) (Neuron, error) {
	if !Fits(shape) {
		return Neuron{}, words.New("neuron.notOne", "inputs", MaxInputs)
	}
	n := Neuron{Inputs: slices.Repeat([]float64{1}, shape.Inputs), Weights: weights[:shape.Inputs], Threshold: 0 - weights[shape.Inputs]}
	copy(n.Inputs, inputs)
	n.Net = network.NetInput(n.Weights, n.Inputs, -n.Threshold)
	if !(math.Abs(n.Net) < 1e100) {
		return Neuron{}, words.New("walkthrough.overflow")
	}
	return n, nil
}

// Reach is half the width of a chart that holds the net input. It grows in jumps, so that the axis mostly holds still.
func (n Neuron) Reach() float64 {
	const least = 5
	return least * math.Exp2(max(0, math.Ceil(math.Log2(math.Abs(n.Net)/least))))
}

// Slope is an activation's derivative, or NaN at a jump or a corner, where it has none.
func Slope(a network.Activation, net float64) float64 {
	if net == 0 && (a.IsThreshold() || a == network.ReLU) {
		return math.NaN()
	}
	return a.Slope(net)
}

// Nets are the points at which to draw activations within ±reach: closest around 0, where they bend or jump.
func Nets(reach float64) []float64 {
	const side = 40
	nets := []float64{-1e-9, 0, 1e-9}
	for i := 1.0; i <= side; i++ {
		net := reach * (i / side) * (i / side)
		nets = append(nets, -net, net)
	}
	slices.Sort(nets)
	return nets
}

// Graph is an activation and its slope at each of the nets.
func Graph(a network.Activation, nets []float64) (values, slopes []float64) {
	for _, net := range nets {
		values, slopes = append(values, a.Value(net)), append(slopes, Slope(a, net))
	}
	return values, slopes
}
