package figure

import (
	"context"
	"image/color"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
)

// mapSide is the most points a side at which each of so many maps is computed.
func mapSide(maps int, animated bool) int {
	switch {
	case animated:
		return 128
	case maps > 6:
		return 160
	}
	return 320
}

func (o outputs) pictureSide(m output.Model) int {
	budget := 5e8
	if o.Whole != nil {
		budget = 2e7
	}
	return output.Affordable(m.Shape, mapSide(len(o.pictured()), o.Whole != nil), budget)
}

func (o outputs) secondInput(row int) float64 { return o.data.Inputs[row][1] }

func (o outputs) boundary(ctx context.Context, m output.Model, p output.Picture, run int) (tile, error) {
	field, err := m.Field(ctx, p.Window, o.pictureSide(m), surface.Invisible)
	return tile{chart.Frame{X: o.inputAxis(p, 0), Y: o.inputAxis(p, 1), Square: true}, func(c *chart.Chart) {
		if o.Grey {
			// Without hue, a deeper tint could be another class or a surer answer; so each class gets one grey.
			c.Cells(field.Size, field.Size, func(column, row int) color.Color {
				class := int(field.Class[row*field.Size+column])
				if class < 0 {
					return chart.Paper
				}
				return classGrey(class, field.Classes)
			})
		} else {
			c.Picture(field.Image(24))
		}
		strokeAll(c, field.Borders, chart.Pen{Color: chart.Ink, Width: 1})
		o.samples(c, o.secondInput, o.rowPens)
		o.drawLayers(c, m, run)
	}}, err
}

func classGrey(class, classes int) color.Color {
	return palette.SurfaceGrey().At(0.15 + 0.75*float64(class)/float64(max(classes-1, 1)))
}

func strokeAll(c *chart.Chart, lines [][]surface.Point, pen chart.Pen) {
	for _, line := range lines {
		xs, ys := coordinates(line)
		c.Line(xs, ys, pen)
	}
}

func coordinates(points []surface.Point) (xs, ys []float64) {
	for _, p := range points {
		xs, ys = append(xs, p[0]), append(ys, p[1])
	}
	return xs, ys
}

// shades is the scale for a unit's output. In grey it runs one way, since blue and orange would look alike.
func shades(grey bool) palette.Ramp {
	if grey {
		return palette.Ramp{{0x60, 0x60, 0x60, 0xff}, chart.Paper}
	}
	onPaper := func(share float64) color.RGBA {
		c := output.Shade(share)
		return palette.Mix(chart.Paper, color.RGBA{c.R, c.G, c.B, 0xff}, float64(c.A)/0xff)
	}
	return palette.Ramp{onPaper(0), onPaper(0.5), onPaper(1)}
}

// valuePens draw a sample in the colour of its true value. Where the network is right that is the colour
// around it too, so it needs a dark edge. One kept from training has a white middle, and so is hollow.
func valuePens(fill color.Color, set output.Set) []chart.Pen {
	pens := []chart.Pen{{Color: chart.Ink, Fill: fill, Marker: palette.Circle, Radius: 2.8, Hollow: true}}
	if set != output.Training {
		pens[0].Radius = 3.4
		pens = append(pens, inSet(chart.Pen{Color: chart.Muted, Marker: palette.Circle, Radius: 1.6}, set))
	}
	return pens
}

func (o outputs) heat(ctx context.Context, m output.Model, p output.Picture, run int) (tile, error) {
	grid, err := m.Heat(ctx, p.Window, o.pictureSide(m), p.Target)
	over, ramp := output.TargetRange(o.data, p.Target), shades(o.Grey)
	bar := &chart.ColorBar{Axis: axisOver(o.targetName(p.Target), over), Ramp: ramp}
	return tile{chart.Frame{X: o.inputAxis(p, 0), Y: o.inputAxis(p, 1), Square: true, Bar: bar}, func(c *chart.Chart) {
		c.Cells(grid.Columns, grid.Rows, func(column, row int) color.Color { return ramp.At(over.Share(grid.At(column, row))) })
		o.samples(c, o.secondInput, func(row int, set output.Set) []chart.Pen {
			return valuePens(ramp.At(over.Share(o.data.Targets[row][p.Target])), set)
		})
		o.drawLayers(c, m, run)
	}}, err
}

func (o outputs) radialUnits(m output.Model) []output.RadialUnit {
	if !Option(o.Request, "rbf.units", true) {
		return nil
	}
	return m.RadialUnits()
}

func (o outputs) stagePart(run int) int {
	return output.PartAt(o.Scene.Runs[run].Plan, o.Scene.Runs[run].AnswerEpoch)
}

// drawLayers draws over a run's picture its gaussian units, and rings the samples of its present stage.
func (o outputs) drawLayers(c *chart.Chart, m output.Model, run int) {
	ring := chart.Pen{ // clear, so that the sample's class shows inside it
		Color: chart.Fade(o.Pen(run).Color, 0.7), Marker: palette.Circle, Hollow: true, Fill: chart.Fade(chart.Paper, 0),
		Radius: min(max(float64(min(c.Width(), c.Height())/c.Unit())/30, 3.5), 6),
	}
	for _, at := range m.PartPlaces(o.stagePart(run), o.options.Target) {
		c.Dot(at[0], at[1], ring)
	}
	const points = 61
	xs, ys := make([]float64, points), make([]float64, points)
	for _, unit := range o.radialUnits(m) {
		pen, centre := chart.Pen{Color: chart.Ink, Marker: chart.Cross, Radius: 2.6}, unit.Centre
		if len(centre) == 1 {
			pen, centre = chart.Pen{Color: o.Pen(run).Color, Radius: 1.6}, []float64{centre[0], c.YAxis.Value(bellShare)}
		}
		for i := range points {
			share := float64(i) / (points - 1)
			if z := 7*share - 3.5; len(unit.Centre) == 1 {
				xs[i], ys[i] = centre[0]+z*unit.Width[0], c.YAxis.Value(bellShare*math.Exp(-z*z/2))
			} else {
				xs[i], ys[i] = centre[0]+unit.Width[0]*math.Cos(2*math.Pi*share), centre[1]+unit.Width[1]*math.Sin(2*math.Pi*share)
			}
		}
		c.Line(xs, ys, chart.Pen{Color: chart.Fade(pen.Color, 0.55), Width: 0.7})
		c.Dot(centre[0], centre[1], pen)
	}
}

// bellShare is the share of a chart's height that a gaussian unit's own output takes.
const bellShare = 0.16

// notesOnLayers explains whatever drawLayers draws.
func (o outputs) notesOnLayers() (notes []string) {
	for run := range o.Scene.Runs {
		if units := o.radialUnits(o.network(run)); units != nil {
			notes = append(notes, o.Say([]string{"rbf.bells", "rbf.rings"}[len(units[0].Centre)-1]))
		}
		if o.stagePart(run) >= 0 {
			notes = append(notes, o.Say("stages.rings"))
		}
	}
	slices.Sort(notes)
	return slices.Compact(notes)
}
