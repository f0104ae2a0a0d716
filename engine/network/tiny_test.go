package network

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/network/kernel"
)

func TestTinyPassGivesTheBitsOfTheGeneralOne(t *testing.T) {
	if NewEvaluator(xor, MSE).newTiny() == nil {
		t.Skip("no assembly on this processor")
	}
	rapid.Check(t, func(t *rapid.T) {
		shape := Shape{Inputs: rapid.IntRange(1, 4).Draw(t, "inputs")}
		for range rapid.IntRange(1, 3).Draw(t, "depth") {
			activation := rapid.SampledFrom([]Activation{Linear, Tanh, Logistic}).Draw(t, "activation")
			shape.Layers = append(shape.Layers, Layer{rapid.IntRange(1, 4).Draw(t, "units"), activation})
		}
		seed, loss := rapid.Int64Range(0, 1000).Draw(t, "seed"), rapid.SampledFrom([]Loss{MSE, SSE, HalfSSE}).Draw(t, "loss")
		w := Start(shape, Uniform, rapid.SampledFrom([]float64{0, 1, 100}).Draw(t, "spread"), seed)
		samples := randomSamples(shape, rapid.SampledFrom([]int{2, 3, kernel.Lanes, blockSize + 3}).Draw(t, "samples"), uint64(seed))
		tiny, general := NewEvaluator(shape, loss), NewEvaluator(shape, loss)
		general.triedTiny = true
		results := func(e *Evaluator) []float64 {
			g := make([]float64, len(w))
			return append([]float64{e.Error(w, samples), e.Gradient(w, samples, g)}, g...)
		}
		expectClose(t, "errors and gradient", results(tiny), results(general), 0)
		if w[0] = math.NaN(); tiny.tiny == nil || !math.IsNaN(tiny.Error(w, samples)) {
			t.Fatal("the tiny pass was not taken, or lost a NaN")
		}
	})
}
