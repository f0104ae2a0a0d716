package network

import (
	"math/rand/v2"
	"testing"
)

// Tenths times tenths are whole hundredths, so integers give the exact answer.
func TestEveryLayerAgreesWithExactArithmeticOnTies(t *testing.T) {
	random, ties := rand.New(rand.NewPCG(1, 0)), 0
	tenths := func(count int) (whole []int, values []float64) {
		for i := range count {
			whole = append(whole, random.IntN(13)-6)
			values = append(values, float64(whole[i])/10)
		}
		return whole, values
	}
	shape := Shape{Inputs: 2, Layers: []Layer{{2, Sign}, {1, Step}}}
	for trial := range 300 {
		count := 1 + trial%20
		w, weights := tenths(shape.WeightCount())
		x, inputs := tenths(2 * count)
		samples := NewSamples(2, 0, count, func(row int, x, _ []float64) { copy(x, inputs[2*row:]) })
		outputs := make([]float64, count)
		NewEvaluator(shape, MSE).Outputs(weights, samples, outputs)
		for row, output := range outputs {
			net := w[8]
			for unit := range 2 {
				if w[2*unit]*x[2*row]+w[2*unit+1]*x[2*row+1]+10*w[4+unit] >= 0 {
					net += w[6+unit]
				} else {
					net -= w[6+unit]
				}
			}
			if net == 0 {
				ties++
			}
			if (output == 1) != (net >= 0) {
				t.Fatalf("weights %v on %v gave %v, and the net input is %d tenths", weights, inputs[2*row:][:2], output, net)
			}
		}
	}
	if ties < 50 {
		t.Errorf("only %d ties", ties)
	}
}

func TestAReLUOnItsCornerPassesNothingBack(t *testing.T) {
	shape := Shape{Inputs: 2, Layers: []Layer{{1, ReLU}, {1, Linear}}}
	trace := Backprop(shape, MSE, []float64{0.1, 0.2, -0.3, 1, 0}, []float64{1, 1}, []float64{1})
	if trace.Net[0][0] != 0 || trace.Delta[0][0] != 0 {
		t.Errorf("net %v, δ %v", trace.Net[0][0], trace.Delta[0][0])
	}
}

func TestANetInputCloseToTheThresholdKeepsItsSide(t *testing.T) {
	for _, size := range []float64{1e-200, 1e-9, 1, 1e9, 1e200} {
		if net := NetInput([]float64{size}, []float64{1 - 1e-12}, -size); net >= 0 {
			t.Errorf("at size %v the net input is %v", size, net)
		}
	}
}
