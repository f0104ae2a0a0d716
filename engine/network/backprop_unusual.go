package network

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// Gaussian units, softmax and cross-entropy have formulas of their own. These functions put their
// numbers in the place of those that Backprop has just worked out, and leave any other network's alone.

func (trace *Trace) unusualForward(shape Shape, l int, w, x []float64) {
	net, y := trace.Net[l], trace.Output[l]
	switch shape.Layers[l].Activation {
	case Gaussian:
		for j := range net {
			// netⱼ = |x − cⱼ| / σⱼ
			net[j] = floats.Distance(x, shape.Incoming(w, l, j), 2) / math.Abs(w[shape.Position(l, j, Bias)])
			y[j] = Gaussian.Value(net[j])
		}
	case Softmax:
		for k := range net {
			// yₖ = exp(netₖ) / Σⱼ exp(netⱼ)
			y[k] = math.Exp(net[k] - floats.LogSumExp(net))
		}
	}
}

func (trace *Trace) unusualOutputs(f Activation, loss Loss, t []float64) {
	last := len(trace.Net) - 1
	net, y, delta := trace.Net[last], trace.Output[last], trace.Delta[last]
	switch {
	case loss == CrossEntropy && f == Softmax:
		trace.Error = 0
		for k := range t {
			// E = −Σₖ tₖ·ln yₖ, and δₖ = tₖ − yₖ·Σt
			trace.Error += t[k] * (floats.LogSumExp(net) - net[k])
			delta[k] = t[k] - y[k]*floats.Sum(t)
		}
	case loss == CrossEntropy:
		trace.Error = 0
		for k := range t {
			// E = −Σₖ tₖ·ln yₖ + (1 − tₖ)·ln(1 − yₖ), taken from netₖ since yₖ may round to 0 or 1. δₖ = tₖ − yₖ
			trace.Error += max(net[k], 0) - t[k]*net[k] + math.Log1p(math.Exp(-math.Abs(net[k])))
			delta[k] = t[k] - y[k]
		}
	case f == Softmax:
		mean := floats.Dot(y, t) - floats.Dot(y, y)
		for k := range t {
			// δₖ = 2c·yₖ·(tₖ − yₖ − Σⱼ yⱼ(tⱼ − yⱼ))
			delta[k] = 2 / loss.divisor(1, len(t)) * y[k] * (t[k] - y[k] - mean)
		}
	}
}

func (trace *Trace) unusualSlopes(shape Shape, w, x []float64) {
	if shape.Layers[0].Activation != Gaussian {
		return
	}
	for j, y := range trace.Output[0] {
		// Not by way of δⱼ, which would divide by a distance that can be 0.
		sum, width := 0.0, w[shape.Position(0, j, Bias)]
		for k, delta := range trace.Delta[1] {
			sum += delta * w[shape.Position(1, k, j)]
		}
		for i, centre := range shape.Incoming(w, 0, j) {
			// ∂E/∂cⱼᵢ = −Σₖ δₖ·wₖⱼ · yⱼ·(xᵢ − cⱼᵢ) / σⱼ²
			trace.Gradient[shape.Position(0, j, i)] = -sum * y * (x[i] - centre) / (width * width)
		}
		// ∂E/∂σⱼ = δⱼ·netⱼ / σⱼ
		trace.Gradient[shape.Position(0, j, Bias)] = trace.Delta[0][j] * trace.Net[0][j] / width
	}
}
