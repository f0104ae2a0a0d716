package figure

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/words"
)

func init() {
	twoAxes := func(plan *experiment.Plan) bool { return plan.Surface.Y != experiment.NoAxis }
	manyWeights := func(plan *experiment.Plan) bool { return len(plan.Model.Trained) > 2 }
	add([]Figure{
		{Panel: "surface", Tab: "3d", Title: "surface.reliefTitle", Applies: twoAxes, Needs: "surface.needsTwo", Draw: drawRelief},
		{Panel: "surface", Tab: "steepness", Title: "surface.steepnessTitle", Applies: twoAxes, Needs: "surface.needsTwo", Draw: drawSteepness},
		{Panel: "surface", Tab: "plane", Title: "surface.planeTitle", Applies: manyWeights, Needs: "surface.needsMany", Draw: drawPrincipalPlane},
		{Panel: "surface", Tab: "line", Title: "surface.lineTitle", Applies: twoAxes, Needs: "surface.needsTwo", Draw: drawStraightLine},
		{Panel: "surface", Tab: "step", Title: "surface.step.title", Applies: takesSteps, Needs: "surface.needsSteps", Draw: drawLastStep},
	}...)
}

func (r Request) surveyAxes(ctx context.Context) (ground, error) {
	return Once(r, "surface", func() (ground, error) { return r.survey(ctx, surface.OverAxes(r.Scene.Plan)) })
}

// surfaceNotes puts the notices about the runs after a figure's own first note.
func (r Request) surfaceNotes(first string, notices []words.Message) []string {
	notes := []string{first}
	for _, notice := range notices {
		notes = append(notes, notice.In(r.Lang))
	}
	return append(notes, r.DivergedNotes()...)
}

func drawSteepness(ctx context.Context, r Request) (chart.Drawing, error) {
	g, err := r.surveyAxes(ctx)
	if err != nil {
		return chart.Drawing{}, err
	}
	g.grid, g.quantity, g.sign = g.grid.Steepness(), r.Say("surface.slope"), 1
	if g.scale = surface.SteepnessScale(g.grid); !r.Grey {
		g.ramp = palette.Steepness()
	}
	trails := surface.Trails(&r.Scene)
	return chart.Drawing{
		Subtitle: r.AtEpoch(), Legend: r.trailLegend(trails), Aspect: 0.86, Beside: true,
		Notes: r.surfaceNotes(r.Say("surface.steepnessLines"), surface.Notices(r.Scene.Plan)),
		Body: func(s *chart.Sheet) {
			c := g.draw(s)
			g.drawTrails(c, trails)
			g.drawMarks(c)
		},
	}, nil
}

func drawPrincipalPlane(ctx context.Context, r Request) (chart.Drawing, error) {
	p, err := surface.OverPaths(ctx, &r.Scene, Option[[]int](r, "surface.without", nil))
	if err != nil {
		return chart.Drawing{}, err
	}
	g, err := r.survey(ctx, p.Surface)
	if err != nil {
		return chart.Drawing{}, err
	}
	legend := r.trailLegend(p.Trails)
	for i := range legend {
		legend[i].Label = r.Say("surface.bothErrors", "run", legend[i].Label, "true", chart.Digits(p.True[i], 3), "under", chart.Digits(p.Under[i], 3))
	}
	note := r.Say("surface.variance", "percent", p.Percent()) + " " + r.Say("surface.bothErrorsKey")
	for _, run := range p.Without {
		if run >= 0 && run < len(r.Scene.Runs) {
			note += " " + r.Say("surface.notInPlane", "run", r.RunName(run))
		}
	}
	return chart.Drawing{
		Subtitle: r.AtEpoch(), Legend: legend, Aspect: 0.86, Beside: true, Notes: r.surfaceNotes(note, surface.LeftOff(r.Scene.Plan)),
		Body: func(s *chart.Sheet) { g.drawTrails(g.draw(s), p.Trails) },
	}, nil
}

func drawStraightLine(ctx context.Context, r Request) (chart.Drawing, error) {
	ends := surface.LineEnds(r.Scene.Plan, Option[[]int](r, "surface.ends", nil))
	line, err := surface.Between(ctx, &r.Scene, ends)
	if err != nil {
		return chart.Drawing{}, err
	}
	g, err := r.survey(ctx, line.Surface)
	if err != nil {
		return chart.Drawing{}, err
	}
	var legend []chart.Entry
	for _, end := range ends {
		entry := chart.Entry{Label: r.Say("surface.start"), Pen: chart.Pen{Color: chart.Ink, Marker: palette.Circle, Hollow: true, Dotted: true}}
		if end != surface.TheStart {
			entry = chart.Entry{Label: r.RunName(end), Pen: r.Pen(end)}
		}
		entry.Pen.Radius, entry.Pen.Width = 5, 0
		legend = append(legend, entry)
	}
	return chart.Drawing{
		Subtitle: r.AtEpoch(), Legend: legend, Notes: r.surfaceNotes(line.Verdict(g.grid).In(r.Lang), nil),
		Body: func(s *chart.Sheet) {
			c := g.draw(s)
			for i, end := range legend {
				c.Dot(float64(i), line.Ends[i], end.Pen)
				c.Label(float64(i), line.Ends[i], chart.Digits(line.Ends[i], 3), chart.Type{Size: 0.92, Bold: true})
			}
		},
	}, nil
}
