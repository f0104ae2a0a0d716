package figure

import (
	"math"
	"slices"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
)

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
	for _, at := range m.PartPlaces(o.stagePart(run), o.options.Target) {
		c.Dot(at[0], at[1], chart.Pen{Color: o.Pen(run).Color, Marker: palette.Circle, Hollow: true, Radius: 4})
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

// notesOnLayers explains whatever layers draws.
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
