package chart_test

import (
	"testing"

	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/numeric"
)

func TestThePageHasTheCasesOfNumbers(t *testing.T) {
	var cases [][]any
	for _, x := range []float64{0, 0.3125, -0.125, 0.285, 2.5, 0.16449, 100, 999.6, -1234.5, 12345.6, 9996000, 9999999.7, 1e7, 0.001, 0.00099996, 9.8e-7, -1.6388e-128, 1.23e120} {
		for _, digits := range []int{1, 3, 5} {
			cases = append(cases, []any{"number", []any{x, digits}, numeric.Typed.Format(x, digits)})
		}
	}
	for _, n := range []int{0, 999, 1000, -123, -123456, 1234567} {
		cases = append(cases, []any{"count", []any{n}, numeric.Count(n)})
	}
	for _, share := range []float64{0, 0.0004, 0.0625, 1.0 / 3, 0.5, 0.9996, 1} {
		cases = append(cases, []any{"percent", []any{share}, numeric.Percent(share)})
	}
	figuretest.SharedCases(t, "numbers", cases)
}

func TestThePageHasTheCasesOfTicks(t *testing.T) {
	var cases [][]any
	for _, a := range []chart.Axis{
		{Min: -14, Max: 14}, {Min: 0.1, Max: 0.3}, {Max: 1.6e-6}, {Min: 1000.0001, Max: 1000.0008}, {Min: -3e9, Max: 1e8},
		{Max: 3, Whole: true}, {Max: 2500, Whole: true},
		{Min: 0.205, Max: 0.245, Log: true}, {Min: 0.03, Max: 0.5, Log: true}, {Min: 1.1, Max: 34, Log: true}, {Min: 9, Max: 800, Log: true},
		{Min: 0.001, Max: 10, Log: true}, {Min: 1e-7, Max: 2, Log: true}, {Min: 3e-17, Max: 0.4, Log: true}, {Min: 0.1, Max: 1e305, Log: true},
	} {
		for _, count := range []float64{0.5, 3.7, 5, 8} {
			labels := []string{}
			for _, tick := range a.RoundTicks(count, numeric.Typed) {
				labels = append(labels, tick.Label)
			}
			cases = append(cases, []any{map[string]any{"min": a.Min, "max": a.Max, "log": a.Log, "whole": a.Whole}, count, labels})
		}
	}
	figuretest.SharedCases(t, "ticks", cases)
}
