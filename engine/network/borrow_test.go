package network

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBorrowedScratchSpaceGivesTheSameBits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	samples := NewSamples(2, 1, 130, func(_ int, x, target []float64) { x[0], x[1], target[0] = random.Float64(), random.Float64(), 1 })
	for _, units := range []int{19, 3, 20, 7} { // 20 and the output unit are too many to borrow for
		shape := Shape{Inputs: 2, Layers: []Layer{{Units: units, Activation: Tanh}, {Units: 1, Activation: Logistic}}}
		w := make([]float64, shape.WeightCount())
		for i := range w {
			w[i] = random.NormFloat64()
		}
		want, got := make([]float64, len(w)), make([]float64, len(w))
		loss := NewEvaluator(shape, MSE).Gradient(w, samples, want)
		e := NewEvaluator(shape, MSE)
		for _, before := range []func(){e.Borrow, e.Return, e.Borrow, e.Return} {
			if before(); e.Gradient(w, samples, got) != loss || !slices.Equal(got, want) {
				t.Errorf("%d units: %v, want %v", units, got, want)
			}
		}
	}
}
