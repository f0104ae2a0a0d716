package figure

import (
	"context"
	"image/color"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
)

func drawLastStep(ctx context.Context, r Request) (chart.Drawing, error) {
	step, err := surface.LastStep(ctx, &r.Scene, r.Run())
	if err != nil {
		return chart.Drawing{}, err
	}
	picture, err := step.Picture(ctx, r.Each, surface.Thorough)
	if err != nil {
		return chart.Drawing{}, err
	}
	drawn := step.Drawing(picture, numeric.Printed)
	for axis := range step.Positions {
		picture.Names[axis] = words.New("surface.step.changeIn", "axis", picture.Names[axis])
	}
	var legend []chart.Entry
	for _, part := range drawn.Parts {
		legend = append(legend, chart.Entry{Label: part.Label.In(r.Lang), Pen: r.stepPen(part.StepPen)})
	}
	var facts []string
	for _, fact := range drawn.Facts {
		facts = append(facts, fact.In(r.Lang))
	}
	notes := []string{dotted(facts...)}
	if step.Slice {
		notes = append(notes, r.Say("surface.step.projected", "count", len(step.Sketch.From)))
	}
	g := r.shade(picture, surface.Style{})
	d := g.drawing(r.RunName(r.Run()), legend, notes)
	d.Body = func(s *chart.Region) { r.drawStep(g.draw(s), drawn) }
	return d, nil
}

// stepPen has the colours of the page's light theme.
func (r Request) stepPen(from surface.StepPen) chart.Pen {
	pen := chart.Pen{Width: from.Width, Color: map[string]color.Color{
		"run": r.Pen(r.Run()).Color, "muted": chart.Muted,
		"gradient": color.RGBA{0x0b, 0x5c, 0xad, 0xff}, "memory": color.RGBA{0xa3, 0x26, 0x6f, 0xff}, "other": color.RGBA{0x7a, 0x5c, 0, 0xff},
	}[from.Ink]}
	if r.Grey && from.Ink != "run" {
		pen.Color = chart.Ink
	}
	for _, length := range from.Dash {
		pen.Dash = append(pen.Dash, length/from.Width)
	}
	return pen
}

func (r Request) drawStep(c *chart.Chart, drawn surface.StepDrawing) {
	for _, part := range drawn.Parts {
		if !part.Arrow {
			strokeAll(c, part.Lines, r.stepPen(part.StepPen))
		}
	}
	for _, part := range drawn.Parts {
		for _, line := range part.Lines {
			if from, to := c.At(line[0][0], line[0][1]), c.At(line[1][0], line[1][1]); part.Arrow && apart(from, to) > 2*c.Unit() {
				c.Arrow(from, to, r.stepPen(part.StepPen))
			}
		}
	}
	run := r.Pen(r.Run())
	pens := map[string]chart.Pen{
		"origin":   {Color: run.Color, Marker: run.Marker, Radius: 2.5},
		"trial":    {Color: chart.Ink, Radius: 3, Hollow: true},
		"rejected": {Color: chart.Ink, Marker: chart.Cross, Radius: 4},
		"centre":   {Color: r.stepPen(surface.StepPen{Ink: "memory"}).Color, Marker: palette.Plus, Radius: 3},
	}
	for _, spot := range drawn.Spots {
		if spot.Symbol != "" {
			c.Dot(spot.At[0], spot.At[1], pens[spot.Symbol])
		}
	}
	for _, spot := range drawn.Spots {
		if spot.Label != "" {
			c.Label(spot.At[0], spot.At[1], spot.Label, chart.Type{Size: 0.92})
		}
	}
}
