package network

import (
	"math"

	"github.com/bplab/bplab/engine/network/kernel"
)

// Loss is the measure of error that training lowers.
type Loss string

// The losses, with e = target - output.
const (
	MSE          Loss = "mse"           // the mean of e² over samples and outputs
	SSE          Loss = "sse"           // Σe²
	HalfSSE      Loss = "half-sse"      // ½Σe²
	CrossEntropy Loss = "cross-entropy" // summed over outputs, mean over samples
)

// Losses lists every loss.
func Losses() []Loss { return []Loss{MSE, SSE, HalfSSE, CrossEntropy} }

// Fits reports whether the loss is defined for an output activation. Where it is not,
// the error is NaN.
func (l Loss) Fits(output Activation) bool {
	return l != CrossEntropy || output == Logistic || output == Softmax
}

// Divisor is what the loss over some samples divides their sum by.
func (l Loss) Divisor(s *Samples) float64 { return l.divisor(s.count, s.outputs) }

// divisor turns a sum over samples and outputs into the loss.
func (l Loss) divisor(samples, outputs int) float64 {
	switch l {
	case MSE:
		return float64(samples * outputs)
	case HalfSSE:
		return 2
	case CrossEntropy:
		return float64(samples)
	default:
		return 1
	}
}

// squaredError returns a block's Σe², and sets d = scale·∂Σe²/∂y.
func squaredError(d, y []float64, b *block, scale float64) float64 {
	b.matchPadding(y)
	return kernel.Residual(d, y, b.targets, 2*scale)
}

// compound returns (1 + a)(1 + b) - 1 without rounding a tiny a or b away. With it a sum of
// many ln(1 + x) takes one logarithm. A block's worth of x below 1,000 cannot overflow.
func compound(a, b float64) float64 { return a*(1+b) + b }

// logisticEntropy returns a block's -Σ t·ln y + (1-t)·ln(1-y), and sets d = scale·(y - t),
// its derivative by the net input. As y rounds to 0 or 1, each term is taken from the net
// input: max(net, 0) - t·net + ln(1 + exp(-|net|)).
func logisticEntropy(d, y, net []float64, b *block, scale float64) float64 {
	kernel.Decay(d, net)
	sum := 0.0
	for row := 0; row < len(net); row += b.width {
		excess := 0.0
		for k := row; k < row+b.count; k++ {
			sum += (net[k]+math.Abs(net[k]))/2 - b.targets[k]*net[k]
			excess = compound(excess, d[k])
		}
		sum += math.Log1p(excess)
	}
	b.matchPadding(y)
	kernel.Residual(d, y, b.targets, scale)
	return sum
}

// softmaxEntropy returns a block's -Σ t·ln y, and sets d = scale·(y·Σt - t), its
// derivative by the net input. Only the largest output is safe from rounding to 0, so
// the other logarithms come from it: ln yₖ = ln y_top - (net_top - netₖ).
func softmaxEntropy(d, y, net []float64, b *block, scale float64) float64 {
	clear(d)
	sum, excess := 0.0, 0.0
	for s := range b.count {
		top, largest, rest, mass := net[s], y[s], 0.0, b.targets[s]
		for k := s + b.width; k < len(net); k += b.width {
			rest += min(largest, y[k])
			top, largest, mass = max(top, net[k]), max(largest, y[k]), mass+b.targets[k]
		}
		for k := s; k < len(net); k += b.width {
			sum += b.targets[k] * (top - net[k])
			d[k] = scale * (y[k]*mass - b.targets[k])
		}
		if odds := rest / largest; mass == 1 && odds < 1000 {
			excess = compound(excess, odds)
		} else {
			sum += mass * math.Log1p(odds)
		}
	}
	return sum + math.Log1p(excess)
}
