package network

import "slices"

// Trace is every number of one sample's forward and backward pass.
type Trace struct {
	Net, Output [][]float64 // by layer, then unit
	Delta       [][]float64 // δ = -∂E/∂net, likewise
	Gradient    []float64   // ∂E/∂w
	Error       float64     // the loss of this sample alone
}

// Trace runs the training pass on the sample (x, t) and copies out what it computed.
func (e *Evaluator) Trace(w, x, t []float64) Trace {
	trace := Trace{Gradient: make([]float64, e.weights)}
	divisor := e.divisor(1)
	trace.Error = e.learn(w, trace.Gradient, &block{count: 1, width: 1, inputs: x, targets: t}, 1/divisor) / divisor
	for _, l := range e.layers {
		delta := slices.Clone(l.blame)
		if l.Activation == Gaussian {
			l.Activation.chain(delta, l.output, l.net, 1)
		}
		for u := range delta {
			delta[u] = 0 - delta[u] // plain negation would show a zero as -0
		}
		trace.Net = append(trace.Net, slices.Clone(l.net))
		trace.Output = append(trace.Output, slices.Clone(l.output))
		trace.Delta = append(trace.Delta, delta)
	}
	return trace
}
