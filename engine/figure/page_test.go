package figure

import (
	"math"
	"testing"

	"github.com/bplab/bplab/engine/analysis/gauges"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/numeric"
)

// awkwardCurves converge, diverge, stand still, are zero, are negative, and are no number.
func awkwardCurves() [][][]float64 {
	return [][][]float64{
		{{0.5, 0.1, 1e-9}, {0.7, 0.2}}, {{2, 1e3, 1e200, math.Inf(1)}, {2, 1e-30}}, {{0.25, 0.25}}, {{0}}, {{0, 4}},
		{{-3, -50, -1e9}}, {{math.NaN()}},
	}
}

// asSent has null for what is not finite.
func asSent(curves [][]float64) [][]*float64 {
	sent := make([][]*float64, len(curves))
	for i, curve := range curves {
		for _, v := range curve {
			sent[i] = append(sent[i], map[bool]*float64{true: &v}[numeric.Finite(v)])
		}
	}
	return sent
}

func roundRange(low, high float64) []float64 {
	return []float64{numeric.Round(low, 9), numeric.Round(high, 9)}
}

func TestThePageHasTheCasesOfTheErrorChart(t *testing.T) {
	var ranges [][]any
	for _, curves := range awkwardCurves() {
		for _, s := range []errorScale{
			{true, false, []float64{0}}, {true, false, []float64{1e-3, 5, 1e-3}}, {false, false, []float64{0, 9}},
			{false, true, []float64{}}, {false, true, []float64{-7, 0}}, {true, true, []float64{-7}},
		} {
			ranges = append(ranges, []any{asSent(curves), s, s.goalLines(), roundRange(s.around(curves))})
		}
	}
	figuretest.SharedCases(t, "error-ranges", ranges)
}

func TestThePageHasTheCasesOfTheGauges(t *testing.T) {
	var cases [][]any
	for _, curves := range awkwardCurves() {
		cases = append(cases, []any{asSent(curves), roundRange(gauges.Range(curves))})
	}
	figuretest.SharedCases(t, "gauge-ranges", cases)
}
