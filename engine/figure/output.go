package figure

import (
	"cmp"
	"context"
	"slices"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
)

func init() {
	add(outputFigure(""))
	add(outputFigure(output.ConfusionKind))
	add(outputFigure(output.ScatterKind))
}

// The most dots that are drawn of one set in one picture, and in a whole figure. More would only hide the picture.
const mostDotsEach, mostDots = 1500, 12000

// dotsEach shares the dots among so many sets.
func dotsEach(sets int) int { return min(mostDotsEach, mostDots/sets/10*10) }

// outputFigure shows what each run learned as one kind of picture; with no kind, as the panel does.
func outputFigure(kind output.Kind) Figure {
	f := Figure{Panel: "output", Title: "figure.output", Needs: "figure.needs.network", Applies: hasNetwork, Animated: true, Reported: true}
	if kind != "" {
		f.Tab, f.Title, f.Needs = string(kind), "figure.output."+string(kind), ""
		f.Applies = func(plan *experiment.Plan) bool {
			return hasNetwork(plan) && slices.Contains(output.Kinds(plan.Data)[1:], kind)
		}
	}
	f.Draw = func(ctx context.Context, r Request) (chart.Drawing, error) {
		return drawOutput(ctx, r, cmp.Or(kind, output.Kinds(r.Scene.Plan.Data)[0]))
	}
	return f
}

// outputs holds what the small multiples of the output figure share.
type outputs struct {
	Request
	data   *dataset.Data
	window surface.Window
	target int
	set    output.Set
	// dots bounds the samples of one set in one picture.
	dots int
}

// tile is one run's picture.
type tile struct {
	frame chart.Frame
	draw  func(c *chart.Chart)
}

func drawTiles(s *chart.Sheet, tiles []tile, aspect float64) {
	frames := make([]chart.Frame, len(tiles))
	for i, t := range tiles {
		frames[i] = t.frame
	}
	for i, c := range s.Charts(frames, aspect) {
		tiles[i].draw(c)
	}
}

func drawOutput(ctx context.Context, r Request, kind output.Kind) (chart.Drawing, error) {
	data, runs := r.Scene.Plan.Data, r.pictured()
	o := outputs{Request: r, data: data, target: r.target(), set: r.judgedSet(kind), dots: dotsEach(len(runs) * len(output.Sets(data)))}
	o.window = output.Pinned(data, Option(r, "output.zoom", 1.0), Option[*surface.Window](r, "output.window", nil))
	prepare := map[output.Kind]func(context.Context, output.Model, int) (tile, error){
		output.CurveKind: o.curve, output.BoundaryKind: o.boundary, output.HeatKind: o.heat,
		output.ConfusionKind: o.confusion, output.ScatterKind: o.scatter,
	}[kind]
	tiles := make([]tile, len(runs))
	err := r.Each(ctx, len(tiles), func(ctx context.Context, i int) (err error) {
		tiles[i], err = prepare(ctx, r.network(runs[i]), runs[i])
		frame := &tiles[i].frame
		frame.Title, frame.Key, frame.Aside = r.RunName(runs[i]), r.Pen(runs[i]), dotted(frame.Aside, r.ownEpoch(runs[i]))
		frame.Key.Width = 0
		return err
	})
	aspect := 1.0
	if kind == output.CurveKind {
		aspect = 0.85
	}
	d := chart.Drawing{Subtitle: r.AtEpoch(), Notes: r.answerNotes(runs...), Aspect: chart.TilesAspect(len(tiles), aspect)}
	o.explain(&d, kind)
	if d.Body = func(s *chart.Sheet) { drawTiles(s, tiles, aspect) }; kind == output.ConfusionKind {
		o.matrices(&d, tiles)
	}
	return d, err
}

// explain adds the legend, and says which rows are shown.
func (o outputs) explain(d *chart.Drawing, kind output.Kind) {
	sets, classes := output.Sets(o.data), o.data.ClassNames()
	if kind == output.ConfusionKind || kind == output.ScatterKind {
		if d.Subtitle, sets = dotted(d.Subtitle, o.setName(o.set)), o.shownSets(); kind == output.ConfusionKind {
			return
		}
	} else {
		d.Notes = append(d.Notes, o.layerNotes()...)
	}
	const mostClasses = 24
	for class, name := range classes[:min(len(classes), mostClasses)] {
		d.Legend = append(d.Legend, chart.Entry{Label: o.name(name), Pen: chart.ClassPen(class, o.Grey)})
	}
	if len(classes) > mostClasses {
		d.Notes = append(d.Notes, o.Say("figure.firstClasses", "limit", mostClasses, "count", len(classes)))
	}
	for _, set := range sets {
		if pen := inSet(samplePen(), set); kind == output.HeatKind {
			d.Legend = append(d.Legend, chart.Entry{Label: o.setName(set), Pen: valuePen(chart.Paper, set)})
		} else if len(sets) > 1 || classes == nil && kind != output.ScatterKind {
			d.Legend = append(d.Legend, chart.Entry{Label: o.setName(set), Pen: pen})
		}
	}
	if kind == output.HeatKind {
		d.Notes = append(d.Notes, o.Say("figure.dotValues"))
	}
	if slices.ContainsFunc(sets, func(set output.Set) bool { return len(output.Rows(o.data, set)) > o.dots }) {
		d.Notes = append(d.Notes, o.Say("figure.thinned", "limit", o.dots))
	}
}

func (o outputs) inputAxis(column int) chart.Axis {
	return axisOver(o.name(o.data.Columns[column].Name), [2]surface.Range{o.window.X, o.window.Y}[column])
}

func axisOver(name string, r surface.Range) chart.Axis {
	return chart.Axis{Name: name, Min: r[0], Max: r[1]}
}

func samplePen() chart.Pen {
	return chart.Pen{Color: palette.Mix(chart.Muted, chart.Faint, 0.6), Marker: palette.Circle, Radius: 2.6}
}

// inSet leaves training samples filled, and makes those kept from training hollow.
func inSet(pen chart.Pen, set output.Set) chart.Pen {
	pen.Hollow, pen.Dotted = set != output.Training, set == output.Test
	return pen
}

func (o outputs) drawnRows(set output.Set) []int {
	return output.Thin(output.Rows(o.data, set), o.dots)
}

// samples draws every set's rows, at the height that y gives each.
func (o outputs) samples(c *chart.Chart, y func(row int) float64, penOf func(row int, set output.Set) chart.Pen) {
	for _, set := range output.Sets(o.data) {
		for _, row := range o.drawnRows(set) {
			pen := penOf(row, set)
			if len(o.data.Inputs) <= 16 {
				pen.Radius *= 1.7
			} else {
				pen.Radius *= min(max(float64(c.Width()/(16*c.Em)), 0.6), 1) // or they hide a small picture
			}
			c.Dot(o.data.Inputs[row][0], y(row), pen)
		}
	}
}

func (o outputs) rowPen(row int, set output.Set) chart.Pen {
	if o.data.ClassNames() == nil {
		return inSet(samplePen(), set)
	}
	return inSet(chart.ClassPen(o.data.ClassOf(row), o.Grey), set)
}

func (o outputs) curve(ctx context.Context, m output.Model, run int) (tile, error) {
	curve, err := m.Curve(ctx, o.window.X, 400)
	frame, classes := chart.Frame{X: o.inputAxis(0), Y: axisOver(o.targetName(o.target), m.CurveRange(o.target))}, o.data.ClassNames() != nil
	if pinned := Option[*surface.Window](o.Request, "output.window", nil); pinned != nil && *pinned == o.window {
		frame.Y.Min, frame.Y.Max = pinned.Y[0], pinned.Y[1]
	}
	if classes {
		frame.Y.Name = o.Say("figure.networkOutput")
	}
	return tile{frame, func(c *chart.Chart) {
		defer o.layers(c, m, run)
		pen := o.Pen(run)
		if pen.Dash = nil; !classes || len(curve.Y) == 1 {
			o.samples(c, func(row int) float64 { return m.Height(row, o.target) }, o.rowPen)
			c.Line(curve.X, curve.Y[o.target], pen)
			return
		}
		o.samples(c, func(int) float64 { return 1 }, o.rowPen)
		for class, scores := range curve.Y {
			pen.Color, pen.Dash = chart.ClassPen(class, o.Grey).Color, palette.Run(class).Dash
			c.Line(curve.X, scores, pen)
		}
	}}, err
}
