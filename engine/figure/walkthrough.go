package figure

import (
	"context"
	"fmt"
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/palette"
	"github.com/bplab/bplab/engine/sheet"
	"github.com/bplab/bplab/engine/walkthrough"
)

// workedStep is the step on screen of a walk, ready to draw.
type workedStep struct {
	Request
	*walkthrough.Exercise
	shape network.Shape
	// done holds the steps so far, the present one last.
	done []walkthrough.Step
	step walkthrough.Step
}

func poseExercise(ctx context.Context, r Request) (*walkthrough.Exercise, error) {
	return walkthrough.Pose(ctx, r.Scene.Runs[r.Run()], Option(r, "walkthrough.sample", 0), Option(r, "walkthrough.digits", 6))
}

func drawWalkthrough(ctx context.Context, r Request) (chart.Drawing, error) {
	exercise, err := poseExercise(ctx, r)
	if err != nil {
		return chart.Drawing{}, err
	}
	at := min(max(Option(r, "walkthrough.step", 0), 0), len(exercise.Steps)-1)
	w := workedStep{r, exercise, r.Scene.Runs[r.Run()].Plan.Shape, exercise.Steps[:at+1], exercise.Steps[at]}
	d := chart.Drawing{
		Subtitle: w.shape.String() + " · " + r.AtEpoch() + " · " + r.Say("walkthrough.count", "step", at+1, "all", len(exercise.Steps)),
		Aspect:   1.05, Body: w.draw,
	}
	if !exercise.Exact {
		d.Notes = []string{r.Say("walkthrough.inexact", "rate", exercise.Rate)}
	}
	return d, nil
}

func (w workedStep) draw(s *chart.Sheet) {
	w.flowchart(s.CutTop(3.9 * s.Em))
	style := chart.Type{Align: chart.Left}
	var lines []string
	for _, line := range []string{w.step.Symbol + " = " + w.step.Formula, "= " + w.step.Numbers, "= " + w.step.Text} {
		lines = append(lines, s.Wrap(line, style, s.Width())...)
	}
	board := s.CutBottom(1.45 * s.Em * vg.Length(len(lines)))
	for i, line := range lines {
		style.Bold = i == len(lines)-1
		board.CutTop(1.45*s.Em).Write(line, style)
	}
	w.diagram(s)
}

// litBox draws a box, which stands out when it is lit.
func litBox(s *chart.Sheet, box vg.Rectangle, lit bool) {
	path := chart.Through(box.Min, vg.Point{X: box.Max.X, Y: box.Min.Y}, box.Max, vg.Point{X: box.Min.X, Y: box.Max.Y})
	path.Close()
	s.FillPath(path, map[bool]color.Color{false: chart.Paper, true: color.RGBA{0xfd, 0xef, 0xcf, 0xff}}[lit])
	s.StrokePath(path, litPen(lit))
}

func litPen(lit bool) chart.Pen {
	if lit {
		return chart.Pen{Color: palette.Run(1).Color, Width: 2.6}
	}
	return chart.Pen{Color: chart.Faint, Width: 0.9}
}

func (w workedStep) flowchart(s *chart.Sheet) {
	var stages []walkthrough.Stage
	for _, step := range w.Steps {
		stages = append(stages, step.Stage)
	}
	stages = slices.Compact(stages)
	gap, line := 0.05*s.Width()/2, chart.Pen{Color: chart.Muted, Width: 0.8}
	width := (s.Width()+gap)/vg.Length(len(stages)) - gap
	top, bottom := s.Max.Y-0.2*s.Em, s.Max.Y-2.4*s.Em
	for i, stage := range stages {
		left, middle := s.Min.X+vg.Length(i)*(width+gap), (top+bottom)/2
		litBox(s, vg.Rectangle{Min: vg.Point{X: left, Y: bottom}, Max: vg.Point{X: left + width, Y: top}}, stage == w.step.Stage)
		style := chart.Type{Size: min(0.82, float64(width/s.Em)/4.6), Bold: stage == w.step.Stage}
		lines := s.Wrap(w.Say("walkthrough.stage."+string(stage)), style, width)
		for k, text := range lines {
			s.Text(vg.Point{X: left + width/2, Y: middle + vg.Length(style.Size*(float64(len(lines)-1)/2-float64(k)))*1.1*s.Em}, text, style)
		}
		if i > 0 {
			s.Arrow(vg.Point{X: left - gap, Y: middle}, vg.Point{X: left, Y: middle}, line)
		}
	}
	first, last, below := s.Min.X+width/2, s.Max.X-width/2, bottom-0.9*s.Em
	s.StrokePath(chart.Through(vg.Point{X: last, Y: bottom}, vg.Point{X: last, Y: below}, vg.Point{X: first, Y: below}), line)
	s.Arrow(vg.Point{X: first, Y: below}, vg.Point{X: first, Y: bottom}, line)
	s.Text(vg.Point{X: s.Center().X, Y: below - 0.55*s.Em}, w.Say("walkthrough.again"), chart.Type{Size: 0.78, Color: chart.Muted})
}

// found is the latest value of one of the kinds that the steps so far gave a unit, or "".
func (w workedStep) found(layer, unit int, kinds ...string) string {
	for _, step := range slices.Backward(w.done) {
		if slices.Contains(kinds, step.Kind) && step.Units[0] == [2]int{layer, unit} {
			return walkthrough.Write(step.Value, 4)
		}
	}
	return ""
}

func (w workedStep) isLit(position int) bool {
	return slices.Contains(w.step.Links, position) || slices.Contains(w.step.Uses, position)
}

// weight writes a weight, the new one once its step has been taken.
func (w workedStep) weight(s *chart.Sheet, at vg.Point, prefix string, position int) {
	value := w.Before[position]
	if slices.ContainsFunc(w.done, func(step walkthrough.Step) bool {
		return step.Kind == "weight" && slices.Contains(step.Links, position)
	}) {
		value = w.After[position]
	}
	style := chart.Type{Size: 0.82, Halo: true, Color: chart.Muted}
	if w.isLit(position) {
		style.Color, style.Bold = chart.Ink, true
	}
	s.Text(at, prefix+walkthrough.Write(value, 4), style)
}

func (w workedStep) diagram(s *chart.Sheet) {
	sizes := []int{w.shape.Inputs}
	for _, layer := range w.shape.Layers {
		sizes = append(sizes, layer.Units)
	}
	pitch := s.Height() / vg.Length(slices.Max(sizes))
	half := vg.Point{X: min(1.9*s.Em, s.Width()/vg.Length(3*len(sizes))), Y: min(0.8*s.Em, 0.42*pitch)}
	margin := max(half.X, 2.9*s.Em)
	centre := func(column, unit int) vg.Point {
		return vg.Point{
			X: s.Min.X + margin + (s.Width()-2*margin)*vg.Length(column)/vg.Length(len(sizes)-1),
			Y: s.Center().Y + pitch*(vg.Length(sizes[column]-1)/2-vg.Length(unit)),
		}
	}
	eachLink := func(draw func(from, to vg.Point, position int, few bool)) {
		for position := range w.Before {
			if p := w.shape.Locate(position); p.Input != network.Bias {
				from, to := centre(p.Layer, p.Input).Add(vg.Point{X: half.X}), centre(p.Layer+1, p.Unit).Sub(vg.Point{X: half.X})
				draw(from, to, position, sizes[p.Layer]*sizes[p.Layer+1] <= 4)
			}
		}
	}
	eachLink(func(from, to vg.Point, position int, _ bool) {
		s.StrokePath(chart.Through(from, to), litPen(w.isLit(position)))
	})
	eachLink(func(from, to vg.Point, position int, few bool) {
		if from.Y == to.Y && (few || w.isLit(position)) {
			w.weight(s, from.Add(to).Scale(0.5).Add(vg.Point{Y: 0.65 * s.Em}), "", position)
		} else if few || w.isLit(position) {
			w.weight(s, from.Add(to.Sub(from).Scale(0.7)), "", position)
		}
	})
	for column, size := range sizes {
		for unit := range size {
			at, layer := centre(column, unit), column-1
			litBox(s, vg.Rectangle{Min: at.Sub(half), Max: at.Add(half)}, slices.Contains(w.step.Units, [2]int{layer, unit}))
			inside, beside := chart.Type{Size: min(0.88, float64(1.6*half.Y/s.Em))}, vg.Point{Y: half.Y + 0.65*s.Em}
			roomy := pitch > 4*s.Em
			if column == 0 {
				if s.Text(at, walkthrough.Write(w.Input[unit], 4), inside); roomy {
					s.Text(at.Add(beside), fmt.Sprintf("x%c", '₁'+rune(unit)), chart.Type{Size: 0.82, Color: chart.Muted})
				}
				continue
			}
			s.Text(at, w.found(layer, unit, "output", "newOutput"), inside)
			if !roomy {
				continue
			}
			prefix := map[bool]string{false: "b = ", true: "σ = "}[w.shape.Layers[layer].Activation == network.Gaussian]
			w.weight(s, at.Add(beside), prefix, w.shape.Position(layer, unit, network.Bias))
			if delta := w.found(layer, unit, "delta"); delta != "" {
				s.Text(at.Sub(beside), "δ = "+delta, chart.Type{Size: 0.82, Halo: true, Color: chart.Muted})
			}
		}
	}
}

// walkthroughTable is the whole walk, a row a step.
func walkthroughTable(ctx context.Context, r Request, w *sheet.Writer) error {
	exercise, err := poseExercise(ctx, r)
	if err != nil {
		return err
	}
	w.Row(r.Say("walkthrough.column.stage"), r.Say("walkthrough.column.symbol"), r.Say("walkthrough.column.formula"), r.Say("walkthrough.column.numbers"), r.Say("walkthrough.column.value"))
	for _, step := range exercise.Steps {
		w.Row(r.Say("walkthrough.stage."+string(step.Stage)), step.Symbol, step.Formula, step.Numbers, step.Value)
	}
	return nil
}
