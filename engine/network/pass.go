package network

import (
	"math"

	"github.com/bplab/bplab/engine/network/kernel"
)

// This is the pass that trains: Backprop for a block of samples at once, in the kernel's loops.

// layerState is a layer with its values for the current block, a row for each unit.
type layerState struct {
	Layer
	fanIn          int
	matrix, biases int       // where they start in the weight list
	net, output    []float64 // from the forward pass
	delta          []float64 // from the backward pass: d = ∂E/∂net, the course's δ negated
}

// split picks the layer's matrix and biases out of a weight list or a gradient.
func (l *layerState) split(w []float64) (matrix, biases []float64) {
	return w[l.matrix:l.biases], w[l.biases : l.biases+l.Units]
}

// inputOf is what feeds a layer: the block's inputs or the outputs of the layer before.
func (e *Evaluator) inputOf(layer int, b *block) []float64 {
	if layer == 0 {
		return b.inputs
	}
	return e.layers[layer-1].output
}

// forward sends a block through the network: net = Wx + b, y = f(net). See resize for keepNets.
func (e *Evaluator) forward(w []float64, b *block, keepNets bool) {
	if b.width != e.width || keepNets != e.keepsNets {
		e.resize(b.width, keepNets)
	}
	x := b.inputs
	for i := range e.layers {
		l := &e.layers[i]
		matrix, biases := l.split(w)
		if l.Activation == Gaussian {
			distances(l.net, x, matrix, biases, b.width)
		} else {
			kernel.Forward(l.net, x, matrix, biases, l.Units, l.fanIn, b.width)
			e.settleTies(l, w, x, b)
		}
		l.Activation.apply(l.output, l.net, b.width)
		x = l.output
	}
}

// compare returns the block's summed loss, and leaves scale times its derivative in the
// output layer's delta.
func (e *Evaluator) compare(b *block, scale float64) float64 {
	l := e.last()
	switch {
	case e.loss != CrossEntropy:
		return squaredError(l.delta, l.output, b, scale)
	case l.Activation == Logistic:
		return logisticEntropy(l.delta, l.output, l.net, b, scale)
	case l.Activation == Softmax:
		return softmaxEntropy(l.delta, l.output, l.net, b, scale)
	default:
		return math.NaN()
	}
}

// backward sends the output layer's delta back, d = f′(net)·Wᵀd_next, and returns with
// every layer's delta set. The output's delta is by its net input already if chained.
// A gaussian layer is left with ∂E/∂y, since its net input has a corner at the centre.
func (e *Evaluator) backward(w []float64, chained bool) {
	for i := len(e.layers) - 1; i >= 0; i-- {
		l := &e.layers[i]
		if !chained && l.Activation != Gaussian {
			l.Activation.chain(l.delta, l.output, l.net, e.width)
		}
		chained = false
		if i > 0 {
			kernel.Backward(e.layers[i-1].delta, l.delta, w[l.matrix:l.biases], l.Units, l.fanIn, e.width)
		}
	}
}

// addGradient adds the block's share of the gradient to g: ∂E/∂W = Σ dxᵀ and ∂E/∂b = Σ d.
func (e *Evaluator) addGradient(w, g []float64, b *block) {
	for i := range e.layers {
		l, x := &e.layers[i], e.inputOf(i, b)
		if l.Activation == Gaussian {
			l.addGaussianGradient(w, g, x, b.width)
			continue
		}
		matrix, biases := l.split(g)
		kernel.AddProducts(matrix, l.fanIn, l.delta, x, l.Units, l.fanIn, b.width)
		kernel.AddRows(biases, l.delta, l.Units, b.width)
	}
}

// measure returns a block's summed loss.
func (e *Evaluator) measure(w []float64, b *block) float64 {
	if e.isTiny(b) {
		return e.tiny.Pass(nil, w, b.inputs, b.targets, b.count, 0)
	}
	e.forward(w, b, false)
	return e.compare(b, 1)
}

// learn is backpropagation for one block. It adds to ∂E/∂w in g, and returns the block's summed loss.
func (e *Evaluator) learn(w, g []float64, b *block, scale float64) float64 {
	if e.isTiny(b) {
		return e.tiny.Pass(g, w, b.inputs, b.targets, b.count, 2*scale)
	}
	e.forward(w, b, false)
	sum := e.compare(b, scale)
	e.backward(w, e.loss == CrossEntropy)
	e.addGradient(w, g, b)
	return sum
}
