package network

import (
	"math"

	"github.com/bplab/bplab/engine/network/kernel"
)

// Activation turns a unit's net input into its output.
type Activation string

// The activations. Softmax belongs in the output layer and Gaussian in the first layer.
// A gaussian unit's net input is its distance from the centre in widths, |x - c| / σ.
const (
	Logistic Activation = "logistic"
	Tanh     Activation = "tanh"
	Linear   Activation = "linear"
	ReLU     Activation = "relu"
	Step     Activation = "step"
	Sign     Activation = "sign"
	Softmax  Activation = "softmax"
	Gaussian Activation = "gaussian"
)

// Activations lists every activation.
func Activations() []Activation {
	return []Activation{Logistic, Tanh, Linear, ReLU, Step, Sign, Softmax, Gaussian}
}

// Value is the output for a net input. A softmax unit's output depends on the whole
// layer; here it is the unit's share against one rival whose net input is 0.
func (a Activation) Value(net float64) float64 {
	switch a {
	case Logistic, Softmax:
		return 1 / (1 + math.Exp(-net))
	case Tanh:
		return math.Tanh(net)
	case ReLU:
		return max(net, 0)
	case Step:
		return threshold(net, 0)
	case Sign:
		return threshold(net, -1)
	case Gaussian:
		return math.Exp(-net * net / 2)
	default:
		return net
	}
}

// Range bounds the outputs. An end that is open is infinite.
func (a Activation) Range() (low, high float64) {
	switch a {
	case Linear:
		return math.Inf(-1), math.Inf(1)
	case ReLU:
		return 0, math.Inf(1)
	case Tanh, Sign:
		return -1, 1
	default:
		return 0, 1
	}
}

// Slope is the derivative of Value. It is 0 at a jump or a corner.
func (a Activation) Slope(net float64) float64 {
	y := a.Value(net)
	switch a {
	case Logistic, Softmax:
		return y * (1 - y)
	case Tanh:
		return 1 - y*y
	case ReLU:
		if net > 0 {
			return 1
		}
		return 0
	case Step, Sign:
		return 0
	case Gaussian:
		return -net * y
	default:
		return 1
	}
}

// threshold lets NaN through, so that broken weights never pass for an answer.
func threshold(net, low float64) float64 {
	switch {
	case net >= 0:
		return 1
	case net < 0:
		return low
	default:
		return net
	}
}

// apply is Value for a whole layer, a row of n samples for each unit.
func (a Activation) apply(y, net []float64, n int) {
	switch a {
	case Logistic:
		kernel.Logistic(y, net)
	case Tanh:
		kernel.Tanh(y, net)
	case Linear:
		copy(y, net)
	case ReLU:
		kernel.ReLU(y, net)
	case Softmax:
		softmax(y, net, n)
	case Gaussian:
		for i, distance := range net {
			y[i] = distance * distance / 2
		}
		kernel.Decay(y, y)
	default:
		for i := range net {
			y[i] = a.Value(net[i])
		}
	}
}

// chain is the chain rule through a layer's activation: d comes in as ∂E/∂y and leaves
// as ∂E/∂net.
func (a Activation) chain(d, y, net []float64, n int) {
	switch a {
	case Logistic:
		kernel.LogisticSlope(d, y)
	case Tanh:
		kernel.TanhSlope(d, y)
	case ReLU:
		kernel.ReLUSlope(d, y)
	case Softmax:
		softmaxChain(d, y, n)
	case Gaussian:
		for i := range d {
			d[i] *= -net[i] * y[i]
		}
	case Step, Sign:
		clear(d)
	case Linear:
	}
}

// softmax computes yₖ = exp(netₖ) / Σⱼ exp(netⱼ). Taking the largest net input from all
// of them changes nothing, and keeps exp from overflowing.
func softmax(y, net []float64, n int) {
	var space [blockSize]float64
	top := space[:n]
	copy(top, net)
	for row := n; row < len(net); row += n {
		for s, value := range net[row:][:n] {
			top[s] = max(top[s], value)
		}
	}
	for row := 0; row < len(net); row += n {
		below := y[row:][:n]
		for s, value := range net[row:][:n] {
			below[s] = top[s] - value
		}
	}
	kernel.Decay(y, y)
	sum := space[:n]
	clear(sum)
	for row := 0; row < len(y); row += n {
		for s, value := range y[row:][:n] {
			sum[s] += value
		}
	}
	for row := 0; row < len(y); row += n {
		shares := y[row:][:n]
		for s := range shares {
			shares[s] /= sum[s]
		}
	}
}

// softmaxChain computes ∂E/∂netₖ = yₖ(∂E/∂yₖ - Σⱼ yⱼ ∂E/∂yⱼ).
func softmaxChain(d, y []float64, n int) {
	for s := range n {
		mean := 0.0
		for k := s; k < len(d); k += n {
			mean += y[k] * d[k]
		}
		for k := s; k < len(d); k += n {
			d[k] = y[k] * (d[k] - mean)
		}
	}
}
