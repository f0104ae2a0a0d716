package chart

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/numeric"
)

// Axis is one direction of a chart. Any range is safe: empty, a single value, or reaching zero on a log scale.
type Axis struct {
	Name     string
	Min, Max float64
	Log      bool
	// Whole keeps ticks on whole numbers.
	Whole bool
	// Grid rules a faint line at each tick.
	Grid bool
	// Ticks replaces the computed ticks. Make it empty, not nil, for none.
	Ticks []plot.Tick
	// names are those of Categories.
	names []string
}

// Fit returns the axis with the range that holds every value it can show, and a margin at each end
// as a share of that range.
func (a Axis) Fit(margin float64, series ...[]float64) Axis {
	a.Min, a.Max = math.Inf(1), math.Inf(-1)
	for _, values := range series {
		for _, v := range values {
			if numeric.Finite(v) && (v > 0 || !a.Log) {
				a.Min, a.Max = min(a.Min, v), max(a.Max, v)
			}
		}
	}
	a = a.safe()
	if margin > 0 {
		a.Min, a.Max = a.Value(-margin), a.Value(1+margin)
	}
	return a.safe()
}

// Categories returns an axis with a cell for each name: cell i runs from i-½ to i+½.
func Categories(name string, names []string) Axis {
	return Axis{Name: name, Min: -0.5, Max: float64(len(names)) - 0.5, Ticks: []plot.Tick{}, names: names}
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

// ticks returns round values, about count of them at most.
func (a Axis) ticks(count int) []plot.Tick {
	if a.Ticks != nil {
		return a.Ticks
	}
	count = max(count, 2)
	// Even steps suit a log axis only where it is too short to hold two round values.
	for more := 0; a.Log && more <= 8; more++ {
		if ticks := a.logTicks(count + more); len(ticks) >= 2 {
			return ticks
		}
	}
	for ; ; count++ {
		step := roundStep((a.Max - a.Min) / float64(count))
		if a.Whole {
			step = max(step, 1)
		}
		var ticks []plot.Tick
		for i := math.Ceil(a.Min/step - 1e-9); i <= a.Max/step+1e-9; i++ {
			ticks = append(ticks, plot.Tick{Value: i * step, Label: Digits(i*step, 12)})
		}
		if len(ticks) >= 2 || count > 8 {
			return ticks
		}
	}
}

// spaced returns the ticks in range, thinned until their labels stand apart on an axis of some length.
// room gives the length that a label needs.
func (a Axis) spaced(count int, length vg.Length, room func(label string) vg.Length) []plot.Tick {
	all := slices.DeleteFunc(slices.Clone(a.ticks(count)), func(tick plot.Tick) bool { return !(math.Abs(a.Share(tick.Value)-0.5) < 0.5+1e-6) })
	for stride := 1; ; stride++ {
		var kept []plot.Tick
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

// logTicks marks powers of ten, or 1, 2 and 5 times them where few lie in range.
func (a Axis) logTicks(count int) (ticks []plot.Tick) {
	low, high := math.Log10(a.Min), math.Log10(a.Max)
	stride, multiples := max(1, int(roundStep((high-low)/float64(count)))), []float64{1}
	if high-low < 2 {
		stride, multiples = 1, []float64{1, 2, 5}
	}
	for power := int(math.Floor(low)); power <= int(math.Ceil(high)); power++ {
		for _, m := range multiples {
			v := m * math.Pow10(power)
			if share := a.Share(v); power%stride != 0 || v == 0 || share < -1e-9 || share > 1+1e-9 {
				continue
			}
			label := Number(v)
			if len(multiples) == 1 && power != 0 && power != 1 {
				label = "10" + numeric.Superscript(power)
			}
			ticks = append(ticks, plot.Tick{Value: v, Label: label})
		}
	}
	return ticks
}

// roundStep returns the least of 1, 2 or 5 times a power of ten that is not below rough.
func roundStep(rough float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(rough))))
	for _, m := range []float64{1, 2, 5} {
		if m*power >= rough*(1-1e-9) {
			return m * power
		}
	}
	return 10 * power
}

// Number writes a value to three significant digits, as a book would: 0.164, −3, 1.5×10⁻⁶.
func Number(v float64) string {
	if size := math.Abs(v); size >= 1000 && size < 1e6 {
		return Digits(math.Round(v), 6)
	}
	return Digits(v, 3)
}

// Digits is Number with another count of significant digits.
func Digits(v float64, count int) string {
	switch {
	case math.IsNaN(v):
		return "–"
	case math.IsInf(v, 0):
		return map[bool]string{true: "∞", false: "−∞"}[v > 0]
	case v == 0:
		return "0"
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(v, 'e', count-1, 64), "e")
	power, _ := strconv.Atoi(exponent)
	if power >= -3 && power <= 6 {
		return strings.Replace(strconv.FormatFloat(numeric.Round(v, count), 'f', -1, 64), "-", "−", 1)
	}
	mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
	if mantissa == "1" {
		return "10" + numeric.Superscript(power)
	}
	return strings.Replace(mantissa, "-", "−", 1) + "×10" + numeric.Superscript(power)
}
