package figure

import (
	"context"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/analysis/explain/genetic"
	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
)

// clouds holds each run's genetic population on the surface; it is nil where no run has one.
func (r Request) clouds(ctx context.Context) ([][]genetic.Spot, error) {
	clouds := make([][]genetic.Spot, len(r.Scene.Runs))
	err := r.Each(ctx, len(clouds), func(ctx context.Context, run int) (err error) {
		clouds[run], err = genetic.Cloud(ctx, &r.Scene, run)
		return err
	})
	if len(slices.Concat(clouds...)) == 0 {
		return nil, err
	}
	return clouds, err
}

func (g ground) drawClouds(c *chart.Chart, clouds [][]genetic.Spot) {
	for run, cloud := range clouds {
		for _, spot := range cloud {
			pen, at := g.Pen(run), g.place(spot.At)
			pen.Color, pen.Radius = chart.Fade(pen.Color, 0.55), 2.8*min(2.6, math.Pow(float64(spot.Count), 0.4))
			c.Dot(at[0], at[1], pen)
		}
	}
}

func (o outputs) units(m output.Model) []output.RadialUnit {
	if !Option(o.Request, "rbf.units", true) {
		return nil
	}
	return output.RadialUnits(m)
}

func (o outputs) part(run int) int {
	return output.PartAt(o.Scene.Runs[run].Plan, o.Scene.Runs[run].AnswerEpoch)
}

// layers draws over a run's picture its gaussian units, and rings the samples of its present stage.
func (o outputs) layers(c *chart.Chart, m output.Model, run int) {
	for _, at := range m.PartPlaces(o.part(run), o.target) {
		c.Dot(at[0], at[1], chart.Pen{Color: o.Pen(run).Color, Marker: palette.Circle, Hollow: true, Radius: 4})
	}
	const points = 61
	xs, ys := make([]float64, points), make([]float64, points)
	for _, unit := range o.units(m) {
		pen, centre := chart.Pen{Color: chart.Ink, Marker: chart.Cross, Radius: 2.6}, unit.Centre
		if len(centre) == 1 {
			pen, centre = chart.Pen{Color: o.Pen(run).Color, Radius: 1.6}, []float64{centre[0], c.YAxis.Value(bellHeight)}
		}
		for i := range points {
			share := float64(i) / (points - 1)
			if z := 7*share - 3.5; len(unit.Centre) == 1 {
				xs[i], ys[i] = centre[0]+z*unit.Width[0], c.YAxis.Value(bellHeight*math.Exp(-z*z/2))
			} else {
				xs[i], ys[i] = centre[0]+unit.Width[0]*math.Cos(2*math.Pi*share), centre[1]+unit.Width[1]*math.Sin(2*math.Pi*share)
			}
		}
		c.Line(xs, ys, chart.Pen{Color: chart.Fade(pen.Color, 0.55), Width: 0.7})
		c.Dot(centre[0], centre[1], pen)
	}
}

// bellHeight is the share of a chart's height that a gaussian unit's own output takes.
const bellHeight = 0.16

// layerNotes explains whatever layers draws.
func (o outputs) layerNotes() (notes []string) {
	for run := range o.Scene.Runs {
		if units := o.units(o.network(run)); units != nil {
			notes = append(notes, o.Say([]string{"rbf.bells", "rbf.rings"}[len(units[0].Centre)-1]))
		}
		if o.part(run) >= 0 {
			notes = append(notes, o.Say("stages.rings"))
		}
	}
	slices.Sort(notes)
	return slices.Compact(notes)
}
