package network

// Trace is every number of one sample's way forward and back. Net, Output and Delta go by layer, then unit.
type Trace struct {
	Net, Output [][]float64
	Delta       [][]float64 // δ = −∂E/∂net
	Gradient    []float64   // ∂E/∂w, in the order of the weights
	Error       float64     // E
}

// Backprop is backpropagation as the course writes it, for one sample x with its targets t. Gradient
// descent then takes w ← w − η·∂E/∂w. The by-hand panel shows these very numbers, and the tests hold
// the faster pass that trains (pass.go) to them.
func Backprop(shape Shape, loss Loss, w, x, t []float64) Trace {
	last := len(shape.Layers) - 1
	net, y, delta := shape.perUnit(), shape.perUnit(), shape.perUnit()
	trace := Trace{Net: net, Output: y, Delta: delta, Gradient: make([]float64, len(w))}
	inputs := append([][]float64{x}, y...) // each layer takes the outputs of the one before

	// Forward, from the inputs to the outputs.
	for l, layer := range shape.Layers {
		for j := range layer.Units {
			// netⱼ = Σᵢ wⱼᵢ·xᵢ + bⱼ
			net[l][j] = NetInput(shape.Incoming(w, l, j), inputs[l], w[shape.Position(l, j, Bias)])
			// yⱼ = f(netⱼ)
			y[l][j] = layer.Activation.Value(net[l][j])
		}
		trace.unusualForward(shape, l, w, inputs[l])
	}

	// The error, and each output's δ. For the textbook's E = ½Σ(t − y)², c is ½.
	c, f := 1/loss.divisor(1, len(t)), shape.Layers[last].Activation
	for k := range t {
		// E = c·Σₖ (tₖ − yₖ)²
		trace.Error += c * (t[k] - y[last][k]) * (t[k] - y[last][k])
		// δₖ = 2c·(tₖ − yₖ)·f′(netₖ)
		delta[last][k] = 2 * c * (t[k] - y[last][k]) * f.Slope(net[last][k])
	}
	trace.unusualOutputs(f, loss, t)

	// Backward: each hidden unit's δ comes from those of the layer that it feeds.
	for l := last - 1; l >= 0; l-- {
		for j := range shape.Layers[l].Units {
			// δⱼ = f′(netⱼ)·Σₖ δₖ·wₖⱼ
			sum := 0.0
			for k := range shape.Layers[l+1].Units {
				sum += delta[l+1][k] * w[shape.Position(l+1, k, j)]
			}
			delta[l][j] = shape.Layers[l].Activation.Slope(net[l][j]) * sum
		}
	}

	// Each weight's slope, from the δ at its end and the input at its start.
	for l, layer := range shape.Layers {
		for j := range layer.Units {
			for i, input := range inputs[l] {
				// ∂E/∂wⱼᵢ = −δⱼ·xᵢ
				trace.Gradient[shape.Position(l, j, i)] -= delta[l][j] * input
			}
			// ∂E/∂bⱼ = −δⱼ
			trace.Gradient[shape.Position(l, j, Bias)] -= delta[l][j]
		}
	}
	trace.unusualSlopes(shape, w, x)
	return trace
}
