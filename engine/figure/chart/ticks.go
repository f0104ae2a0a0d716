package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/numeric"
)

// RoundTicks returns about count round values on the axis. The page's chart/ticks.js has the same rule, and a table
// of cases holds the two together. gonum/plot's tickers cannot be told how many ticks there is room for.
func (a Axis) RoundTicks(count float64, notation numeric.Notation) (ticks []Tick) {
	const digits, slack = 12, 1e-9
	add := func(v float64) { ticks = append(ticks, Tick{Value: v, Label: notation.Format(v, digits)}) }
	powers := a.Log && a.Max/a.Min >= 100
	if a.Log && !powers && a.Max/a.Min >= 5 {
		multiples := []float64{1, 2, 5, 10, 20, 50, 100, 200, 500}
		if count < 5 {
			multiples = []float64{1, 3, 10, 30, 100, 300}
		}
		for _, m := range multiples {
			if v := m * decade(a.Min); v >= a.Min*(1-slack) && v <= a.Max*(1+slack) {
				add(v)
			}
		}
		return ticks
	}
	low, high := a.Min, a.Max
	if powers {
		low, high = math.Log10(low), math.Log10(high)
	}
	step := roundStep((high-low)/max(count, 2), powers)
	if powers || a.Whole {
		step = max(step, 1)
	}
	for i := math.Ceil(low/step - slack); i <= high/step+slack; i++ {
		switch power := int(i * step); {
		case !powers:
			add(i * step)
		case power == 0 || power == 1:
			add(math.Pow10(power))
		default:
			ticks = append(ticks, Tick{Value: math.Pow10(power), Label: "10" + numeric.Superscript(power)})
		}
	}
	return ticks
}

// decade is the power of ten at or below a value.
func decade(v float64) float64 { return math.Pow10(int(math.Floor(math.Log10(v)))) }

// roundStep returns the least round step that is not much below rough. Powers of ten may also go in threes and fours.
func roundStep(rough float64, powers bool) float64 {
	multiples := []float64{1, 2, 5}
	if powers && rough < 5 {
		multiples = []float64{1, 2, 3, 4, 5}
	}
	for _, m := range multiples {
		if m*decade(rough) >= 0.9*rough {
			return m * decade(rough)
		}
	}
	return 10 * decade(rough)
}

// ticks returns the axis's own ticks, or about count round ones: more, if that is what it takes to have two.
func (a Axis) ticks(count int) []Tick {
	ticks := a.Ticks
	for more := 0; a.Ticks == nil && len(ticks) < 2 && more <= 8; more++ {
		ticks = a.RoundTicks(float64(count+more), numeric.Printed)
	}
	for i := 0; a.Percent && a.Ticks == nil && i < len(ticks); i++ {
		ticks[i].Label = numeric.PercentTo(ticks[i].Value, 4)
	}
	return ticks
}

// spaced returns the ticks in range, thinned until their labels stand apart on an axis of some length.
// room gives the length that a label needs.
func (a Axis) spaced(count int, length vg.Length, room func(label string) vg.Length) []Tick {
	all := slices.DeleteFunc(slices.Clone(a.ticks(count)), func(tick Tick) bool { return !(math.Abs(a.Share(tick.Value)-0.5) < 0.5+1e-6) })
	for stride := 1; ; stride++ {
		var kept []Tick
		crowded := false
		for i := 0; i < len(all); i += stride {
			if i > 0 {
				apart := vg.Length(math.Abs(a.Share(all[i].Value)-a.Share(all[i-stride].Value))) * length
				crowded = crowded || 2*apart < room(all[i].Label)+room(all[i-stride].Label)
			}
			kept = append(kept, all[i])
		}
		if !crowded {
			return kept
		}
	}
}
