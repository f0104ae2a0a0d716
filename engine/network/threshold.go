package network

import (
	"math"

	"github.com/bplab/bplab/engine/numeric"
)

// IsThreshold reports whether the output jumps where the net input is 0.
func (a Activation) IsThreshold() bool { return a == Step || a == Sign }

// NetInput is Σwx + bias as decimal arithmetic gives it, so that a sample which lies on a threshold
// on paper lies on it here. Whatever asks on which side a sample falls must add up by this function.
func NetInput(weights, x []float64, bias float64) float64 {
	sum, size := bias, math.Abs(bias)
	for i, w := range weights {
		sum += w * x[i]
		size += math.Abs(w * x[i])
	}
	return numeric.Decimal(sum, size)
}

// handSamples is the most samples that somebody might follow with a pencil.
const handSamples = 8

// settleTies adds a block's net inputs up again by NetInput, where the side of 0 matters. At a
// ReLU's corner only the slope jumps, which shows in a calculation by hand and nowhere else.
func (e *Evaluator) settleTies(l *layerState, w, x []float64, b *block) {
	jumps := l.Activation.IsThreshold()
	if !jumps && (l.Activation != ReLU || b.count > handSamples) {
		return
	}
	matrix, biases := l.split(w)
	e.sample = grown(e.sample, l.fanIn)
	for s := range b.width {
		copyColumn(e.sample, 0, 1, x, s, b.width)
		for unit, bias := range biases {
			if net := &l.net[unit*b.width+s]; jumps || math.Abs(*net) < 1e-9 {
				*net = NetInput(matrix[unit*l.fanIn:][:l.fanIn], e.sample, bias)
			}
		}
	}
}
