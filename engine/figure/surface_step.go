package figure

import (
	"context"
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

// takesSteps reports whether some run follows the slope of two or more weights.
func takesSteps(plan *experiment.Plan) bool {
	return slices.ContainsFunc(plan.Runs, func(run *experiment.RunPlan) bool {
		return run.Algorithm.Needs.Gradient && len(run.Trained) > 1
	})
}

// stepPicture is the close-up of one run's last step.
type stepPicture struct {
	ground
	step *surface.Step
	run  int
}

func drawLastStep(ctx context.Context, r Request) (chart.Drawing, error) {
	step, err := surface.LastStep(ctx, &r.Scene, r.Run())
	if err != nil {
		return chart.Drawing{}, err
	}
	for axis := range step.Positions {
		step.Names[axis] = words.New("surface.step.changeIn", "axis", step.Names[axis])
	}
	g, err := r.survey(ctx, step.Surface)
	if err != nil {
		return chart.Drawing{}, err
	}
	p := stepPicture{g, step, r.Run()}
	outcome := "surface.step.taken"
	if slices.Equal(step.Sketch.From, step.Sketch.To) {
		outcome = "surface.step.stayed"
	}
	legend := []chart.Entry{{Label: r.Say(outcome, "epoch", r.Scene.Runs[p.run].Epoch), Pen: p.pen("step")}}
	for _, part := range step.Parts() {
		legend = append(legend, chart.Entry{Label: r.Say("surface.step." + part), Pen: p.pen(part)})
	}
	return chart.Drawing{
		Subtitle: r.RunName(p.run), Legend: legend, Notes: p.notes(), Aspect: 0.86, Beside: true,
		Body: func(s *chart.Sheet) { p.drawSketch(p.draw(s)) },
	}, nil
}

func (p stepPicture) notes() []string {
	k := p.step.Sketch
	change := func(name string, from, to float64) string {
		return fmt.Sprint(name, " ", chart.Digits(from, 5), " → ", chart.Digits(to, 5))
	}
	facts := change(p.quantity, p.sign*k.FromError, p.sign*k.ToError)
	for _, names := range [][3]string{{"η", "rate", "newRate"}, {"μ", "mu", "newMu"}, {"λ", "lambda", "newLambda"}} {
		if to, ok := k.Numbers[names[2]]; ok {
			facts += " · " + change(names[0], k.Numbers[names[1]], to)
		}
	}
	notes := []string{facts}
	if len(k.From) > 2 {
		notes = append(notes, p.Say("surface.step.projected", "count", len(k.From)))
	}
	return notes
}

// pen has the page's colour and dash for each part.
func (p stepPicture) pen(part string) chart.Pen {
	blue, purple, olive := color.RGBA{0x0b, 0x5c, 0xad, 0xff}, color.RGBA{0xa3, 0x26, 0x6f, 0xff}, color.RGBA{0x7a, 0x5c, 0, 0xff}
	pen := chart.Pen{Color: olive, Width: 1.6, Dash: []float64{1.5, 1.5}}
	switch part {
	case "step":
		return chart.Pen{Color: p.Pen(p.run).Color, Width: 3}
	case "gradient", "updates":
		pen.Color, pen.Dash = blue, nil
	case "downhill":
		pen.Color = blue
	case "momentum", "previous", "model", "saddleModel":
		pen.Color, pen.Dash = purple, []float64{3.5, 1.5}
	case "sizes":
		pen.Color, pen.Dash = purple, nil
	case "sizesBefore":
		pen.Color, pen.Dash = chart.Muted, []float64{3.5, 1.5}
	case "search":
		pen.Color, pen.Dash, pen.Width = chart.Muted, nil, 1
	case "turn":
		pen.Dash = nil
	}
	if p.Grey {
		pen.Color = chart.Ink
	}
	return pen
}

// partLines gives the course of a part that is not an arrow.
func (p stepPicture) partLines(part string) (lines [][]surface.Point) {
	s, k := p.step, p.step.Sketch
	ray := func(direction []float64, sign float64) [][]surface.Point {
		v := s.Vector(direction)
		reach := sign * 2 * s.Window.X.Span() / math.Hypot(v[0], v[1])
		return [][]surface.Point{{{}, {reach * v[0], reach * v[1]}}}
	}
	box := func(sizes []float64) [][]surface.Point {
		corner := s.Vector(sizes)
		x, y := corner[0], corner[1]
		return [][]surface.Point{{{x, y}, {-x, y}, {-x, -y}, {x, -y}, {x, y}}}
	}
	switch part {
	case "downhill":
		return ray(k.Gradient, -1)
	case "search":
		return ray(k.Direction, 1)
	case "sizes":
		return box(k.StepSizes)
	case "sizesBefore":
		return box(k.StepSizesBefore)
	case "model", "saddleModel":
		model, _ := s.Model()
		grid := model.Grid(s.Window, 97)
		for _, level := range model.Levels() {
			lines = append(lines, grid.Contour(level)...)
		}
	case "turn":
		lines = make([][]surface.Point, 1)
		for _, trial := range k.Curve {
			lines[0] = append(lines[0], s.At(trial.Weights))
		}
	case "updates":
		lines = [][]surface.Point{{{}}}
		for _, update := range k.Updates {
			lines[0] = append(lines[0], s.At(update.Weights))
		}
	}
	return lines
}

func (p stepPicture) drawSketch(c *chart.Chart) {
	s, k := p.step, p.step.Sketch
	arrow := func(from, to surface.Point, part string) {
		if a, b := c.At(from[0], from[1]), c.At(to[0], to[1]); apart(a, b) > 2*c.Unit() {
			c.Arrow(a, b, p.pen(part))
		}
	}
	for _, part := range s.Parts() {
		if !p.isCurve() {
			strokeAll(c, p.partLines(part), p.pen(part))
		}
	}
	arrow(p.place(surface.Point{}), p.place(s.At(k.To)), "step")
	var head surface.Point
	for _, term := range k.Arrows {
		tail, move := head, s.Vector(term.Vector)
		if head = (surface.Point{tail[0] + move[0], tail[1] + move[1]}); term.Kind != "step" {
			arrow(p.place(tail), p.place(head), term.Kind)
		}
	}
	for _, trial := range k.Trials {
		p.markTrial(c, trial)
	}
}

// markTrial rings a line search's trial, and crosses one that another method rejected.
func (p stepPicture) markTrial(c *chart.Chart, trial train.Trial) {
	switch at := p.place(p.step.At(trial.Weights)); {
	case p.step.Sketch.Direction != nil:
		c.Dot(at[0], at[1], chart.Pen{Color: chart.Ink, Radius: 3, Hollow: true})
	case !trial.Accepted:
		c.Dot(at[0], at[1], chart.Pen{Color: chart.Ink, Marker: chart.Cross, Radius: 4})
		c.Label(at[0], at[1], p.Say("surface.step.rejectedTrial"), chart.Type{Size: 0.92})
	}
}
