package study

import (
	"cmp"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/numeric"
)

// Band is the spread of the trials' errors at a list of epochs.
type Band struct {
	Epochs               []int
	Lower, Median, Upper []float64
}

// Band counts every trial at every epoch: one that has stopped, at its last error.
func (s Summary) Band() Band {
	b := Band{Epochs: checkpoints(s.Plan.Setup.Epochs)}
	for i := range b.Epochs {
		q := s.quartiles(func(o *Outcome) float64 { return s.Plan.Shown(o.curve[i]) })
		b.Lower, b.Median, b.Upper = append(b.Lower, q[0]), append(b.Median, q[1]), append(b.Upper, q[2])
	}
	return b
}

// Bands is the chart of all runs' bands.
type Bands struct {
	Runs           []Band
	Epochs, Errors Extent
}

// Bands gives each run's band, and axes for them. Diverging trials leave by the edge rather than flatten the others.
func (r *Report) Bands() Bands {
	b, log := Bands{Epochs: Extent{1, 10, true}}, r.Plan.Data != nil
	low, high, start := math.Inf(1), math.Inf(-1), 0.0
	for _, s := range r.Runs {
		band := s.Band()
		b.Runs, b.Epochs.Max = append(b.Runs, band), max(b.Epochs.Max, float64(s.Plan.Setup.Epochs))
		for _, v := range slices.Concat(band.Lower, band.Upper) {
			if numeric.Finite(v) && (v > 0 || !log) {
				low, high = min(low, v), max(high, v)
			}
		}
		if numeric.Finite(band.Upper[0]) {
			start = max(start, math.Abs(band.Upper[0]))
		}
	}
	reach := 100 * cmp.Or(start, math.Abs(high))
	switch top, bottom := min(high, reach), max(low, -reach); {
	case low > high:
		b.Errors = Extent{0.01, 1, log}
	case log:
		b.Errors = Extent{max(low, top*1e-12) / 1.3, top * 1.3, true}.finite()
	default:
		b.Errors = Extent{Min: bottom - 0.05*(top-bottom), Max: top + 0.05*cmp.Or(top-bottom, 1)}.finite()
	}
	return b
}
