package figure

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/numeric"
)

func drawPrincipalPlane(ctx context.Context, r Request) (chart.Drawing, error) {
	p, err := surface.OverPaths(ctx, &r.Scene, Option[[]int](r, "surface.without", nil))
	if err != nil {
		return chart.Drawing{}, err
	}
	picture, err := p.Picture(ctx, r.Each, surface.Thorough, nil)
	if err != nil {
		return chart.Drawing{}, err
	}
	legend := r.trailLegend(p.Trails)
	for i := range legend {
		legend[i].Label = r.Say("surface.bothErrors", "run", legend[i].Label, "true", chart.Digits(p.True[i], 3), "under", chart.Digits(p.Under[i], 3))
	}
	note := r.Say("surface.variance", "percent", p.Percent()) + " " + r.Say("surface.bothErrorsKey")
	leftOut := "surface.notInPlane"
	if p.Dwarfs {
		leftOut = "surface.dwarfs"
	}
	for _, run := range p.Without {
		if run >= 0 && run < len(r.Scene.Runs) {
			note += " " + r.Say(leftOut, "run", r.RunName(run))
		}
	}
	g := r.shade(picture, surface.Style{})
	d := g.drawing(r.AtEpoch(), legend, append([]string{note}, r.surfaceNotes(false)...))
	d.Body = func(s *chart.Region) { g.drawTrails(g.draw(s), p.Trails, p.Start) }
	return d, nil
}

func drawStraightLine(ctx context.Context, r Request) (chart.Drawing, error) {
	line, err := surface.Between(ctx, &r.Scene, Option[[]int](r, "surface.ends", nil))
	if err != nil {
		return chart.Drawing{}, err
	}
	picture, err := line.Picture(ctx, r.Each, surface.Thorough, nil)
	if err != nil {
		return chart.Drawing{}, err
	}
	var legend []chart.Entry
	for _, end := range line.Ends {
		entry := chart.Entry{Label: r.Say("surface.start"), Pen: startPen(5)}
		if end != experiment.TheStart {
			entry = chart.Entry{Label: r.RunName(end), Pen: r.Pen(end)}
		}
		entry.Pen.Radius, entry.Pen.Width = 5, 0
		legend = append(legend, entry)
	}
	g, verdict := r.shade(picture, surface.Style{}), line.Verdict(picture.Grid, numeric.Printed)
	d := g.drawing(r.AtEpoch(), legend, append([]string{verdict.In(r.Lang)}, r.surfaceNotes(false)...))
	d.Body = func(s *chart.Region) {
		c := g.draw(s)
		for i, height := range line.Heights {
			c.Dot(float64(i), height, legend[i].Pen)
			c.Label(float64(i), height, chart.Digits(height, 3), surfaceLabel)
		}
	}
	return d, nil
}
