package figure

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/analysis/explain/genetic"
	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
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

func (g shadedSurface) endsOutside(trail surface.Trail) bool {
	return !g.Grid.Holds(trail.Points[len(trail.Points)-1])
}

func apart(a, b vg.Point) vg.Length { return vg.Length(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))) }

// drawTrails draws the runs' paths, the first on top, from the start to where they are now.
func (g shadedSurface) drawTrails(c *chart.Chart, trails []surface.Trail, start *surface.Point) {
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
	if start == nil {
		g.drawEnds(c, trails)
		return
	}
	at := g.place(*start)
	c.Dot(at[0], at[1], startPen(6.5))
	g.drawEnds(c, trails)
	c.Label(at[0], at[1], g.Say("surface.start"), surfaceLabel)
}

func startPen(radius float64) chart.Pen {
	return chart.Pen{Color: chart.Ink, Marker: palette.Circle, Radius: radius, Hollow: true, Dotted: true}
}

// drawEnds nests the markers of runs at one place, so that all show. A run outside the window is marked faintly where it left.
func (g shadedSurface) drawEnds(c *chart.Chart, trails []surface.Trail) {
	ends := make([]surface.Point, len(trails))
	for i, trail := range trails {
		ends[i] = g.place(trail.LastSeen(g.Grid.Window))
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

// populations holds each run's individuals on the surface, if it has any.
func (r Request) populations(ctx context.Context) ([][]genetic.Spot, error) {
	spots := make([][]genetic.Spot, len(r.Scene.Runs))
	return spots, r.Each(ctx, len(spots), func(ctx context.Context, run int) (err error) {
		spots[run], err = genetic.Cloud(ctx, &r.Scene, run)
		return err
	})
}

func (g shadedSurface) drawPopulations(c *chart.Chart, populations [][]genetic.Spot) {
	for run, spots := range populations {
		for _, spot := range spots {
			pen, at := g.Pen(run), g.place(spot.At)
			pen.Color, pen.Radius = chart.Fade(pen.Color, 0.55), 2.8*spot.Size()
			c.Dot(at[0], at[1], pen)
		}
	}
}
