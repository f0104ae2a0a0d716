package chart

import (
	"math"

	"github.com/bplab/bplab/engine/numeric"
)

// Axis is one direction of a chart. Any range is safe: empty, a single value, or reaching zero on a log scale.
type Axis struct {
	Name     string
	Min, Max float64
	Log      bool
	// Whole keeps ticks on whole numbers.
	Whole bool
	// Percent writes shares as percentages.
	Percent bool
	// Grid rules a faint line at each tick.
	Grid bool
	// Ticks replaces the computed ticks. Make it empty, not nil, for none.
	Ticks []Tick
	// names are those of Categories.
	names []string
}

// Fit returns the axis with the range that holds every value it can show, and a margin at each end
// as a share of that range.
func (a Axis) Fit(margin float64, series ...[]float64) Axis {
	a.Min, a.Max = numeric.Range(a.Log, series...)
	if a = a.safe(); margin > 0 {
		a.Min, a.Max = a.Value(-margin), a.Value(1+margin)
	}
	return a.safe()
}

// Categories returns an axis with a cell for each name: cell i runs from i-½ to i+½.
func Categories(name string, names []string) Axis {
	return Axis{Name: name, Min: -0.5, Max: float64(len(names)) - 0.5, Ticks: []Tick{}, names: names}
}

// safe returns the axis with a range that can be drawn.
func (a Axis) safe() Axis {
	const largest, smallest = 1e307, 1e-307
	if !(a.Min <= a.Max) {
		a.Min, a.Max = 0, 1
	}
	a.Min, a.Max = min(max(a.Min, -largest), largest), min(max(a.Max, -largest), largest)
	if a.Log {
		if a.Max <= 0 {
			a.Max = 1
		}
		if a.Min <= 0 {
			a.Min = a.Max / 1e3
		}
		a.Min, a.Max = max(a.Min, smallest), max(a.Max, smallest)
	}
	size := max(math.Abs(a.Min), math.Abs(a.Max))
	switch {
	case a.Max-a.Min > max(1e-9*size, smallest):
	case a.Log:
		a.Min, a.Max = a.Min/3, a.Max*3
	case size <= 1e9*smallest && a.Whole:
		a.Min, a.Max = 0, 1
	case size <= 1e9*smallest:
		a.Min, a.Max = -1, 1
	default:
		a.Min, a.Max = a.Min-size/2, a.Max+size/2
	}
	return a
}

// Share says how far along the axis a value lies. On a log scale, zero and below lie at the low end.
func (a Axis) Share(v float64) float64 {
	if !a.Log {
		return (v - a.Min) / (a.Max - a.Min)
	}
	if v <= 0 {
		return 0
	}
	return (math.Log(v) - math.Log(a.Min)) / (math.Log(a.Max) - math.Log(a.Min))
}

// Value is the inverse of Share.
func (a Axis) Value(share float64) float64 {
	if a.Log {
		return math.Exp(math.Log(a.Min) + share*(math.Log(a.Max)-math.Log(a.Min)))
	}
	return a.Min + share*(a.Max-a.Min)
}

// Number writes a value to three significant digits, as a book would: 0.164, −3, 1.5×10⁻⁶.
func Number(v float64) string { return Digits(v, 3) }

// Digits is Number with another count of significant digits.
func Digits(v float64, count int) string { return numeric.Printed.Format(v, count) }
