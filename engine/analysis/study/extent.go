package study

import (
	"math"
	"slices"

	"github.com/bplab/bplab/engine/numeric"
)

// Extent is the range of a list of values, and whether it is best shown on a log scale.
type Extent struct {
	Min float64 `json:"min"`
	Max float64 `json:"max"`
	Log bool    `json:"log"`
}

// extentOf spans some finite values. A log scale covers eight decades at most.
func extentOf(values []float64) Extent {
	if len(values) == 0 {
		return Extent{0, 1, false}
	}
	e := Extent{Min: slices.Min(values), Max: slices.Max(values)}
	if positive := slices.DeleteFunc(values, func(v float64) bool { return v <= 0 }); e.Min >= 0 && len(positive) > 0 && e.Max > 10*slices.Min(positive) {
		e.Min, e.Log = math.Max(slices.Min(positive), e.Max*1e-8), true
	}
	return e
}

// Share is how far along the extent a value lies.
func (e Extent) Share(value float64) float64 {
	share := (value - e.Min) / (e.Max - e.Min)
	if e.Log {
		share = math.Log(math.Max(value, e.Min)/e.Min) / math.Log(e.Max/e.Min)
	}
	if !numeric.Finite(share) {
		return 0
	}
	return min(max(share, 0), 1)
}

// finite mends ends that a margin has made overflow, since JSON cannot hold them.
func (e Extent) finite() Extent {
	return Extent{max(e.Min, -math.MaxFloat64), min(e.Max, math.MaxFloat64), e.Log}
}
