package study

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/numeric"
)

var (
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
	// Missed is the colour of a sweep's cell that never arrives.
	Missed = color.RGBA{0xdc, 0xdf, 0xe4, 0xff}
	// Blown is that of one that diverges.
	Blown = color.RGBA{0xf2, 0xb8, 0xb1, 0xff}
)

// SweepRamp runs from the lowest value of a measure to the highest. It is in order of lightness,
// and darker than Missed throughout.
func SweepRamp() palette.Ramp {
	return palette.Ramp{{0x0b, 0x3c, 0x5d, 0xff}, {0x13, 0x6f, 0x8a, 0xff}, {0x35, 0xa2, 0x96, 0xff}, {0xa9, 0xd6, 0x8e, 0xff}}
}

// Extent is the range of a list of values, and whether it is best shown on a log scale.
type Extent struct {
	Min float64 `json:"min"`
	Max float64 `json:"max"`
	Log bool    `json:"log"`
}

// ExtentOf spans the finite values. A log scale covers eight decades at most.
func ExtentOf(values []float64) Extent {
	values = slices.DeleteFunc(slices.Clone(values), func(v float64) bool { return !numeric.Finite(v) })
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

// picture has a pixel for each cell, the highest row first. Cells still to come are transparent.
func (r *Report) picture(s Summary, colour func(cell int) color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, r.Columns, r.Rows))
	for cell := range s.Outcomes {
		if shown := r.StandIn(s, cell); shown >= 0 {
			picture.SetRGBA(cell%r.Columns, r.Rows-1-cell/r.Columns, colour(shown))
		}
	}
	return picture
}

// SweepPicture colours a sweep by a measure.
func (r *Report) SweepPicture(s Summary, measure string, extent Extent) *image.RGBA {
	ramp := SweepRamp()
	return r.picture(s, func(cell int) color.RGBA {
		switch value := s.Outcomes[cell].Measure(measure); {
		case numeric.Finite(value):
			return ramp.At(extent.Share(value))
		case s.Outcomes[cell].Ending == diagnosis.Diverged:
			return Blown
		}
		return Missed
	})
}

// Colours gives each destination its own. A kind of ending always has the same one, and further
// places of a kind take spares.
func (r *Report) Colours() []color.RGBA {
	own := map[diagnosis.Kind]color.RGBA{
		diagnosis.Solved: palette.Class(0), diagnosis.LocalMinimum: palette.Class(1), diagnosis.Minimum: palette.Class(4),
		diagnosis.Saddle: palette.Class(6), diagnosis.FlatRegion: {0x98, 0xa1, 0xad, 0xff}, diagnosis.Descending: palette.Class(2),
		diagnosis.Oscillating: palette.Class(3), diagnosis.Diverged: {0x9b, 0x1c, 0x1c, 0xff}, StoppedEarly: {0x8c, 0x6d, 0x31, 0xff},
	}
	spares := []color.RGBA{palette.Class(5), palette.Class(7), palette.Class(8), {0x1b, 0x9a, 0xaa, 0xff}, {0x5b, 0x6e, 0xe1, 0xff}, {0x77, 0xb0, 0x2a, 0xff}}
	colours := make([]color.RGBA, len(r.Destinations))
	for i, d := range r.Destinations {
		if colours[i] = own[d.Kind]; i > 0 && r.Destinations[i-1].Kind == d.Kind {
			colours[i], spares = spares[0], append(spares[1:], spares[0])
		}
	}
	return colours
}

// Arrives reports whether a destination is a place to come to, so that the time taken means something.
func (d Destination) Arrives() bool {
	return slices.Contains([]diagnosis.Kind{diagnosis.Solved, diagnosis.Minimum, diagnosis.LocalMinimum, diagnosis.Saddle}, d.Kind)
}

// Shades are a destination's colour for the quickest arrival and for the slowest.
func (d Destination) Shades(colour color.RGBA) [2]color.RGBA {
	if d.Arrives() {
		return [2]color.RGBA{shade(colour, 0), shade(colour, 1)}
	}
	return [2]color.RGBA{shade(colour, 1), shade(colour, 1)}
}

// Slowest is the longest time to arrive in any series: the pale end of the shading.
func (r *Report) Slowest() int {
	slowest := 1
	for _, s := range r.Runs {
		for cell, o := range s.Outcomes {
			if o != nil && r.Destinations[s.Leads[cell]].Arrives() {
				slowest = max(slowest, o.Settled)
			}
		}
	}
	return slowest
}

// shade pales a destination's colour by a share of the slowest time.
func shade(colour color.RGBA, share float64) color.RGBA {
	return palette.Mix(colour, white, 0.05+0.7*math.Sqrt(share))
}

// BasinPicture colours each start by where it leads, paler the longer that takes. Runs that never
// arrive are all of the palest shade.
func (r *Report) BasinPicture(s Summary) *image.RGBA {
	colours, slowest := r.Colours(), float64(r.Slowest())
	return r.picture(s, func(cell int) color.RGBA {
		if o := s.Outcomes[cell]; r.Destinations[s.Leads[cell]].Arrives() {
			return shade(colours[s.Leads[cell]], float64(o.Settled)/slowest)
		}
		return shade(colours[s.Leads[cell]], 1)
	})
}

// Hearts finds, for each destination, the cell deepest inside its basin, where its letter can stand.
// It is -1 where the basin is absent or too thin.
func (r *Report) Hearts(s Summary) []int {
	// depth is the side of the largest square of one basin that ends at a cell.
	depth, deepest := make([]int, r.Size()), make([]int, len(r.Destinations))
	hearts := slices.Repeat([]int{-1}, len(r.Destinations))
	for cell, lead := range s.Leads {
		if lead < 0 {
			continue
		}
		behind := []int{cell - 1, cell - r.Columns, cell - r.Columns - 1}
		if r.Rows == 1 {
			behind = behind[:1]
		}
		least := r.Columns
		for _, other := range behind {
			if cell%r.Columns == 0 || other < 0 || s.Leads[other] != lead {
				least = 0
			} else {
				least = min(least, depth[other])
			}
		}
		if depth[cell] = least + 1; depth[cell] > deepest[lead] && depth[cell] > r.Columns/24 {
			deepest[lead], hearts[lead] = depth[cell], cell-least/2*(cell-behind[len(behind)-1])
		}
	}
	return hearts
}

// Signs mark, besides their colour, the cells of a sweep that miss the goal.
func Signs() map[diagnosis.Kind]string {
	return map[diagnosis.Kind]string{diagnosis.Diverged: "×", diagnosis.Oscillating: "~", diagnosis.LocalMinimum: "o", diagnosis.FlatRegion: "·"}
}

// Letter names a destination on the map and in its legend.
func Letter(destination int) string { return string(rune('A' + destination)) }
