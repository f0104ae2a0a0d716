package output

import (
	"math"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/dataset"
)

// Window is the part of the inputs that is shown: the data with a margin, widened by zoom where that is over 1.
// With one input, Y is left zero.
func Window(d *dataset.Data, zoom float64) surface.Window {
	zoom = min(max(zoom, 1), 100)
	if len(d.Columns) == 1 {
		return surface.Window{X: widen(d.Ranges[0], 1.04*zoom)}
	}
	margin := 1.16
	if len(d.Inputs) <= 16 {
		margin = 1.6 // the corners of a truth table need room around them
	}
	return surface.Window{X: widen(d.Ranges[0], margin*zoom), Y: widen(d.Ranges[1], margin*zoom)}
}

// Pinned is the window that the user has fixed, where there is a usable one, and otherwise Window.
// With one input, a pinned Y is the range of the answers.
func Pinned(d *dataset.Data, zoom float64, pinned *surface.Window) surface.Window {
	usable := func(r surface.Range) bool { return r.Span() > 0 && r.Span() < 1e300 }
	if pinned != nil && usable(pinned.X) && usable(pinned.Y) {
		return *pinned
	}
	return Window(d, zoom)
}

// TargetRange is the axis on which a target and the answers to it are shown.
func TargetRange(d *dataset.Data, target int) surface.Range {
	return widen(d.TargetRanges[target], 1.16)
}

func widen(r [2]float64, factor float64) surface.Range {
	middle, half := r[0]/2+r[1]/2, r[1]/2-r[0]/2
	if half <= 1e-12*math.Abs(middle) {
		half = max(math.Abs(middle)/10, 1)
	}
	return surface.Range{middle - half*factor, middle + half*factor}
}
