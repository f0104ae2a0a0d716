package view

import (
	"log/slog"
	"math"
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
)

func TestPredictionsFollowTheRunAndEndAtItsBestEpoch(t *testing.T) {
	// The weight is 4(1 − 0.9ⁿ), and the validation rows want 2: the run is best at 7, and stops at 12.
	document := experimenttest.Parse(t, `{"version": 1, "stop": {"patience": 5}, "runs": [{"algorithm": "gd", "params": {"rate": 0.05}}],
		"data": {"inputs": [[1], [-1], [1], [-1]], "targets": [[4], [-4], [2], [-2]], "split": {"validation": 0.5, "shuffle": false}},
		"network": {"hidden": [], "weights": [0, 0]}}`)
	renderer := NewRenderer(slog.Default(), All())
	for shown, epoch := range map[int]int{3: 3, 10: 10, 100: 7} {
		draw := func(name, options string) any {
			result, err := renderer.Draw(t.Context(), name, experimenttest.Scene(t, document, shown), options)
			if err != nil {
				t.Fatal(err)
			}
			return result.Data
		}
		weight := 4 * (1 - math.Pow(0.9, float64(epoch)))
		typed, rows := draw("predict", `{"inputs": [2]}`).([]runPrediction), draw("predict-rows", `{"rows": [[null], [2]]}`).([]runPrediction)
		for _, p := range []runPrediction{typed[0], rows[1]} {
			if p.Epoch != epoch || p.Best != (epoch != shown) || math.Abs(p.Values[0]-2*weight) > 1e-9 {
				t.Errorf("at epoch %d: got %+v, want %g from epoch %d", shown, p, 2*weight, epoch)
			}
		}
		if exact := draw("exact-weights", `{}`).(exactWeights); exact.Epoch != epoch || math.Abs(exact.Weights[0]-weight) > 1e-9 {
			t.Errorf("at epoch %d: got %+v", shown, exact)
		}
	}
}
