package figure

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/figure/chart"
)

// trailPen dashes only a shadow. The markers along a path tell the runs apart.
func (r Request) trailPen(trail surface.Trail) chart.Pen {
	pen := r.Pen(trail.Run)
	if pen.Dash = nil; trail.Shadow {
		pen.Dash = []float64{3, 1.5}
	}
	return pen
}

func (r Request) trailLegend(trails []surface.Trail) (legend []chart.Entry) {
	for _, trail := range trails {
		legend = append(legend, chart.Entry{Label: r.RunName(trail.Run), Pen: r.trailPen(trail)})
	}
	return legend
}

func (g ground) endsOutside(trail surface.Trail) bool {
	end := trail.Points[len(trail.Points)-1]
	return !g.grid.X.Holds(end[0]) || !g.isCurve() && !g.grid.Y.Holds(end[1])
}

func apart(a, b vg.Point) vg.Length { return vg.Length(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))) }

// drawTrails draws the runs' paths, the first on top, from their start to where they are now.
func (g ground) drawTrails(c *chart.Chart, trails []surface.Trail) {
	paths := make([][]surface.Point, len(trails))
	for i, trail := range trails {
		for _, p := range trail.Points {
			paths[i] = append(paths[i], g.place(p))
		}
	}
	strokeAll(c, paths, chart.Pen{Color: chart.Fade(chart.Paper, 0.75), Width: 3.6})
	for i, path := range slices.Backward(paths) {
		pen := g.trailPen(trails[i])
		pen.Width, pen.Radius, pen.Rim = 1.5, 2.3, false
		strokeAll(c, paths[i:i+1], pen)
		last, left := c.At(path[0][0], path[0][1]), 150
		for _, p := range path {
			if at := c.At(p[0], p[1]); apart(at, last) >= 7*c.Unit() && c.Contains(at) && left > 0 {
				c.Mark(at, pen)
				last, left = at, left-1
			}
		}
	}
	shared := len(paths) > 0 && !slices.ContainsFunc(paths, func(path []surface.Point) bool { return path[0] != paths[0][0] })
	for _, path := range paths {
		c.Dot(path[0][0], path[0][1], chart.Pen{Color: chart.Ink, Radius: 6.5, Hollow: true, Dotted: true})
	}
	g.drawEnds(c, trails, paths)
	if shared {
		c.Label(paths[0][0][0], paths[0][0][1], g.Say("surface.start"), chart.Type{Size: 0.92, Bold: true})
	}
}

// drawEnds nests the markers of runs at one place, so that all show. A run outside the window is marked faintly on its edge.
func (g ground) drawEnds(c *chart.Chart, trails []surface.Trail, paths [][]surface.Point) {
	ends := make([]surface.Point, len(paths))
	for i, path := range paths {
		end := path[len(path)-1]
		ends[i] = surface.Point{min(max(end[0], c.XAxis.Min), c.XAxis.Max), min(max(end[1], c.YAxis.Min), c.YAxis.Max)}
	}
	for i, end := range slices.Backward(ends) {
		covered := 0.0
		for _, other := range ends[:i] {
			if apart(c.At(end[0], end[1]), c.At(other[0], other[1])) < 4*c.Unit() {
				covered++
			}
		}
		pen := g.Pen(trails[i].Run)
		pen.Radius = 4.4 + 2.2*min(covered, 3)
		if g.endsOutside(trails[i]) {
			pen.Color = chart.Fade(pen.Color, 0.45)
		}
		c.Dot(end[0], end[1], pen)
	}
}
