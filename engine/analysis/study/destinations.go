package study

import (
	"cmp"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/numeric"
)

// MaxPlaces is the most destinations of one kind that are told apart by place. The rest go by their kind alone.
const MaxPlaces = 6

// Destination is where some of a basin study's runs end.
type Destination struct {
	// Kind is LocalMinimum where the verdict is, and also where some run of the study ended clearly lower.
	Kind diagnosis.Kind `json:"kind"`
	// At is the place on the surface's axes, where only they train.
	At []float64 `json:"at,omitempty"`
	// Error is that of a particular minimum.
	Error *float64 `json:"error,omitempty"`
	// Counts holds the number of cells that end here, for each series.
	Counts []int `json:"counts"`

	// near is how close two ends must be, as a share of the window, to be the same place.
	near float64
}

func (d *Destination) particular() bool { return d.At != nil || d.Error != nil }

// findDestinations groups the ends of all series. Cells are taken coarse first, so the groups keep
// their order, and with it their colours, as the map fills in.
func (r *Report) findDestinations() {
	lowest := math.Inf(1)
	for i := range r.Runs {
		r.Runs[i].Leads = slices.Repeat([]int{-1}, r.Size())
		for _, o := range r.Runs[i].Outcomes {
			if o != nil && o.Ending != diagnosis.Diverged && r.comparable(r.Runs[i].Plan, o) {
				lowest = math.Min(lowest, r.Plan.Model.Shown(o.floor))
			}
		}
	}
	var found []*Destination
	places := map[diagnosis.Kind]int{}
	for _, cell := range r.order {
		for i, summary := range r.Runs {
			o := summary.Outcomes[cell]
			if o == nil {
				continue
			}
			d := r.destinationOf(summary.Plan, o, lowest)
			same := func(other *Destination) bool { return r.same(&d, other) }
			index := slices.IndexFunc(found, same)
			if index < 0 && d.particular() && places[d.Kind] == MaxPlaces {
				d.At, d.Error = nil, nil
				index = slices.IndexFunc(found, same)
			}
			if index < 0 {
				if d.particular() {
					places[d.Kind]++
				}
				d.Counts = make([]int, len(r.Runs))
				index, found = len(found), append(found, new(d))
			}
			found[index].Counts[i]++
			summary.Leads[cell] = index
		}
	}
	r.listByKind(found)
}

func (r *Report) listByKind(found []*Destination) {
	rank := func(d *Destination) int {
		return slices.Index([]diagnosis.Kind{
			diagnosis.Solved, diagnosis.Minimum, diagnosis.LocalMinimum, diagnosis.Saddle,
			diagnosis.FlatRegion, StoppedEarly, diagnosis.Descending, diagnosis.Oscillating, diagnosis.Diverged,
		}, d.Kind)
	}
	sorted := slices.SortedStableFunc(slices.Values(found), func(a, b *Destination) int { return cmp.Compare(rank(a), rank(b)) })
	for _, d := range sorted {
		r.Destinations = append(r.Destinations, *d)
	}
	for _, summary := range r.Runs {
		for cell, index := range summary.Leads {
			if index >= 0 {
				summary.Leads[cell] = slices.Index(sorted, found[index])
			}
		}
	}
}

// comparable reports whether an outcome's error is one on the drawn surface's own terms.
func (r *Report) comparable(plan *experiment.RunPlan, o *Outcome) bool {
	if plan.Formula != nil {
		for i, limits := range plan.Formula.Ranges {
			if o.end[i] < limits[0] || o.end[i] > limits[1] {
				return false
			}
		}
	}
	return plan.OnSurface && numeric.Finite(o.floor)
}

func (r *Report) destinationOf(plan *experiment.RunPlan, o *Outcome, lowest float64) Destination {
	d := Destination{Kind: o.Ending}
	switch o.Ending {
	case diagnosis.Solved:
		d.near = 0.15 // a run stops at the goal, some way short of the bottom
	case diagnosis.Minimum, diagnosis.LocalMinimum:
		d.near, d.Error = 0.005, &o.floor
		// An error that is all but zero is not made a local minimum by one that is nearer still.
		if e := plan.Shown(o.floor); plan.OnSurface && e-lowest > 1e-3*math.Abs(e) && e-lowest > 1e-9*math.Abs(o.start) {
			d.Kind = diagnosis.LocalMinimum
		}
	default:
		return d
	}
	if axes := r.Plan.Surface.Axes(); len(plan.Trained) == len(axes) && !slices.ContainsFunc(axes, func(p int) bool { return !slices.Contains(plan.Trained, p) }) {
		d.At = slices.Clone(o.end[:len(axes)])
	}
	return d
}

func (r *Report) same(a, b *Destination) bool {
	if a.Kind != b.Kind || len(a.At) != len(b.At) || (a.Error == nil) != (b.Error == nil) {
		return false
	}
	for axis, limits := range [][2]float64{r.Plan.Surface.XRange, r.Plan.Surface.YRange}[:len(a.At)] {
		if math.Abs(a.At[axis]-b.At[axis]) > a.near*(limits[1]-limits[0]) {
			return false
		}
	}
	// With more weights than the map shows, minima are told apart by their depth.
	return a.At != nil || a.Error == nil || a.Kind == diagnosis.Minimum || math.Abs(*a.Error-*b.Error) <= 1e-3*math.Abs(*a.Error)
}
