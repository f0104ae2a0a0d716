package figure

import (
	"cmp"
	"context"
	"image/color"
	"slices"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/landscape"
	"github.com/bplab/bplab/engine/palette"
	"github.com/bplab/bplab/engine/readout"
)

// mostDots bounds the samples of one set that are drawn; more would only hide the picture.
const mostDots = 1500

// outputFigure shows what each run learned as one kind of picture; with no kind, as the panel does.
func outputFigure(kind readout.Kind) Figure {
	f := Figure{Panel: "output", Title: "figure.output", Needs: "figure.needs.network", Applies: hasNetwork, Animated: true, Reported: true}
	if kind != "" {
		f.Tab, f.Title, f.Needs = string(kind), "figure.output."+string(kind), ""
		f.Applies = func(plan *experiment.Plan) bool {
			return hasNetwork(plan) && slices.Contains(readout.Kinds(plan.Data)[1:], kind)
		}
	}
	f.Draw = func(ctx context.Context, r Request) (chart.Drawing, error) {
		return drawOutput(ctx, r, cmp.Or(kind, readout.Kinds(r.Scene.Plan.Data)[0]))
	}
	return f
}

// outputs holds what the small multiples of the output figure share.
type outputs struct {
	Request
	data   *dataset.Data
	window landscape.Window
	target int
	set    readout.Set
}

// tile draws one run's picture. Its frame comes with the run's name.
type tile func(s *chart.Sheet, frame chart.Frame)

func drawOutput(ctx context.Context, r Request, kind readout.Kind) (chart.Drawing, error) {
	data := r.Scene.Plan.Data
	o := outputs{Request: r, data: data, window: readout.Pinned(data, Option(r, "output.zoom", 1.0), Option[*landscape.Window](r, "output.window", nil))}
	o.target = min(max(Option(r, "output.target", 0), 0), len(data.TargetNames)-1)
	o.set = r.judgedSet(kind)
	prepare := map[readout.Kind]func(context.Context, readout.Model, int) (tile, error){
		readout.CurveKind: o.curve, readout.BoundaryKind: o.boundary, readout.HeatKind: o.heat,
		readout.ConfusionKind: o.confusion, readout.ScatterKind: o.scatter,
	}[kind]
	runs := r.pictured()
	tiles := make([]tile, len(runs))
	err := r.Each(ctx, len(tiles), func(ctx context.Context, i int) (err error) {
		run := r.Scene.Runs[runs[i]]
		tiles[i], err = prepare(ctx, readout.NewModel(data, run.Plan.Shape, run.Weights), runs[i])
		return err
	})
	aspect := 1.0
	if kind == readout.CurveKind || kind == readout.HeatKind {
		aspect = 0.85
	}
	d := chart.Drawing{Subtitle: r.AtEpoch(), Notes: r.DivergedNotes(), Aspect: chart.TilesAspect(len(tiles), aspect)}
	o.explain(&d, kind)
	d.Body = func(s *chart.Sheet) {
		for i, sheet := range s.Tiles(len(tiles), aspect) {
			key := r.Pen(runs[i])
			key.Width = 0
			tiles[i](sheet, chart.Frame{Title: r.RunName(runs[i]), Key: key})
		}
	}
	return d, err
}

// explain adds the legend, and says which rows are shown.
func (o outputs) explain(d *chart.Drawing, kind readout.Kind) {
	sets := readout.Sets(o.data)
	if kind == readout.ConfusionKind || kind == readout.ScatterKind {
		d.Subtitle += " · " + o.Say("figure.set."+string(o.set))
		if sets = o.shownSets(); kind == readout.ScatterKind && len(sets) > 1 {
			for _, set := range sets {
				d.Legend = append(d.Legend, chart.Entry{Label: o.Say("figure.set." + string(set)), Pen: inSet(samplePen(), set)})
			}
			if o.Scene.Runs[0].RMSE != nil {
				d.Notes = append(d.Notes, o.Say("figure.rmseOn", "set", o.Say("figure.set."+string(sets[len(sets)-1]))))
			}
		}
	} else {
		d.Notes = append(d.Notes, o.layerNotes()...)
		const mostClasses = 12
		for class, name := range o.data.ClassNames() {
			if class < mostClasses {
				d.Legend = append(d.Legend, chart.Entry{Label: o.name(name), Pen: chart.ClassPen(class, o.Grey)})
			}
		}
		for _, set := range sets {
			if len(sets) > 1 || o.data.ClassNames() == nil {
				d.Legend = append(d.Legend, chart.Entry{Label: o.Say("figure.set." + string(set)), Pen: inSet(samplePen(), set)})
			}
		}
	}
	if kind != readout.ConfusionKind && slices.ContainsFunc(sets, func(set readout.Set) bool { return len(readout.Rows(o.data, set)) > mostDots }) {
		d.Notes = append(d.Notes, o.Say("figure.thinned", "limit", mostDots))
	}
}

func (o outputs) name(name string) string { return o.data.Say(name).In(o.Lang) }

func (o outputs) inputAxis(column int) chart.Axis {
	return axisOver(o.name(o.data.Columns[column].Name), [2]landscape.Range{o.window.X, o.window.Y}[column])
}

func axisOver(name string, r landscape.Range) chart.Axis {
	return chart.Axis{Name: name, Min: r[0], Max: r[1]}
}

func samplePen() chart.Pen {
	return chart.Pen{Color: palette.Mix(chart.Muted, chart.Faint, 0.6), Marker: palette.Circle, Radius: 2.6}
}

// inSet leaves training samples filled, and makes those kept from training hollow.
func inSet(pen chart.Pen, set readout.Set) chart.Pen {
	pen.Hollow, pen.Dotted = set != readout.Training, set == readout.Test
	return pen
}

// samples draws every set's rows, at the height that y gives each.
func (o outputs) samples(c *chart.Chart, y func(row int) float64, penOf func(row int) chart.Pen) {
	for _, set := range readout.Sets(o.data) {
		for _, row := range readout.Thin(readout.Rows(o.data, set), mostDots) {
			pen := inSet(penOf(row), set)
			if len(o.data.Inputs) <= 16 {
				pen.Radius *= 1.7
			} else {
				pen.Radius *= min(max(float64(c.Width()/(16*c.Em)), 0.6), 1) // or they hide a small picture
			}
			c.Dot(o.data.Inputs[row][0], y(row), pen)
		}
	}
}

func (o outputs) rowPen(row int) chart.Pen {
	if o.data.ClassNames() == nil {
		return samplePen()
	}
	return chart.ClassPen(o.data.ClassOf(row), o.Grey)
}

func (o outputs) secondInput(row int) float64 { return o.data.Inputs[row][1] }

func (o outputs) curve(ctx context.Context, m readout.Model, run int) (tile, error) {
	curve, err := m.Curve(ctx, o.window.X, 400)
	return func(s *chart.Sheet, frame chart.Frame) {
		pen, classes := o.Pen(run), o.data.ClassNames() != nil
		pen.Dash = nil
		frame.X, frame.Y = o.inputAxis(0), axisOver(o.name(o.data.TargetNames[o.target]), m.CurveRange(o.target))
		if pinned := Option[*landscape.Window](o.Request, "output.window", nil); pinned != nil && *pinned == o.window {
			frame.Y.Min, frame.Y.Max = pinned.Y[0], pinned.Y[1]
		}
		if classes {
			frame.Y.Name = o.Say("figure.networkOutput")
		}
		c := s.Chart(frame)
		defer o.layers(c, m, run)
		if !classes || len(curve.Y) == 1 {
			o.samples(c, func(row int) float64 { return m.Height(row, o.target) }, o.rowPen)
			c.Line(curve.X, curve.Y[o.target], pen)
			return
		}
		o.samples(c, func(int) float64 { return 1 }, o.rowPen)
		for class, scores := range curve.Y {
			pen.Color, pen.Dash = chart.ClassPen(class, o.Grey).Color, palette.Run(class).Dash
			c.Line(curve.X, scores, pen)
		}
	}, err
}

// pictureSide is the number of points a side at which a network's map is computed.
func (o outputs) pictureSide(m readout.Model) int {
	if o.Whole != nil {
		return readout.Affordable(m.Shape, 128, 2e7)
	}
	return readout.Affordable(m.Shape, 320, 5e8)
}

func (o outputs) boundary(ctx context.Context, m readout.Model, run int) (tile, error) {
	field, err := m.Field(ctx, o.window, o.pictureSide(m))
	return func(s *chart.Sheet, frame chart.Frame) {
		frame.X, frame.Y, frame.Square = o.inputAxis(0), o.inputAxis(1), true
		c := s.Chart(frame)
		if o.Grey {
			// Without hue, a deeper tint could be another class or a surer answer; so each class gets one grey.
			c.Cells(field.Size, field.Size, func(column, row int) color.Color {
				class := field.Class[row*field.Size+column]
				if class < 0 {
					return chart.Paper
				}
				return classGrey(class, field.Classes)
			})
		} else {
			c.Picture(field.Image(24))
		}
		strokeAll(c, field.Borders, chart.Pen{Color: chart.Ink, Width: 1})
		o.samples(c, o.secondInput, o.rowPen)
		o.layers(c, m, run)
	}, err
}

func classGrey(class, classes int) color.Color {
	return palette.SurfaceGrey().At(0.15 + 0.75*float64(class)/float64(max(classes-1, 1)))
}

func strokeAll(c *chart.Chart, lines [][]landscape.Point, pen chart.Pen) {
	for _, line := range lines {
		xs, ys := coordinates(line)
		c.Line(xs, ys, pen)
	}
}

func coordinates(points []landscape.Point) (xs, ys []float64) {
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
		c := readout.Shade(share)
		return palette.Mix(chart.Paper, color.RGBA{c.R, c.G, c.B, 0xff}, float64(c.A)/0xff)
	}
	return palette.Ramp{onPaper(0), onPaper(0.5), onPaper(1)}
}

func (o outputs) heat(ctx context.Context, m readout.Model, run int) (tile, error) {
	grid, err := m.Heat(ctx, o.window, o.pictureSide(m), o.target)
	over, ramp := readout.TargetRange(o.data, o.target), shades(o.Grey)
	return func(s *chart.Sheet, frame chart.Frame) {
		frame.X, frame.Y, frame.Square = o.inputAxis(0), o.inputAxis(1), true
		frame.Bar = &chart.ColorBar{Axis: axisOver(o.name(o.data.TargetNames[o.target]), over), Ramp: ramp}
		c := s.Chart(frame)
		c.Cells(grid.Columns, grid.Rows, func(column, row int) color.Color { return ramp.At(over.Share(grid.At(column, row))) })
		o.samples(c, o.secondInput, func(row int) chart.Pen {
			return chart.Pen{Color: ramp.At(over.Share(o.data.Targets[row][o.target])), Radius: 2.2, Rim: true}
		})
		o.layers(c, m, run)
	}, err
}
