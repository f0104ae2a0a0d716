package figure

import (
	"context"
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/analysis/explain/perceptron"
	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/words"
)

func init() {
	add(Figure{
		Panel: "perceptron", Title: "perceptron.title", Needs: "perceptron.figure-needs", Animated: true, Reported: true,
		Draw: perceptronFigure(false),
	})
	add(Figure{
		Panel: "perceptron", Tab: "hidden", Title: "perceptron.hidden-title", Needs: "perceptron.hidden-needs", Animated: true,
		Draw:    perceptronFigure(true),
		Applies: func(plan *experiment.Plan) bool { return perceptron.HasHiddenSpace(chosenRun(plan).Shape) },
	})
}

// sampleSpace is a threshold unit's square or cube, ready to draw.
type sampleSpace struct {
	Request
	perceptron.Space
	moment *perceptron.Moment
	names  []string
	// regions is set for a square in which the boundary is not straight.
	regions *output.Field
}

// projection places a point of the space on the sheet.
type projection func(point []float64) vg.Point

func cutPen() chart.Pen { return chart.Pen{Color: chart.Ink, Width: 2.2} }
func wasPen() chart.Pen { return chart.Pen{Color: chart.Muted, Width: 1.3, Dash: []float64{4, 3}} }
func fencePen() chart.Pen {
	return chart.Pen{Color: chart.Muted, Width: 1, Dash: []float64{8, 3, 2, 3}}
}
func wrongPen() chart.Pen {
	return chart.Pen{Color: color.RGBA{0x9b, 0x1c, 0x1c, 0xff}, Marker: chart.Cross, Radius: 3}
}

func perceptronFigure(hidden bool) func(context.Context, Request) (chart.Drawing, error) {
	return func(ctx context.Context, r Request) (chart.Drawing, error) {
		run, data := r.Scene.Runs[r.Run()], r.Scene.Plan.Data
		at := Option(r, "perceptron.at", [2]int{})
		if at[0] != run.Epoch || r.Whole != nil {
			at[1] = 0
		}
		moment, err := perceptron.At(ctx, run, at[1])
		if err != nil {
			return chart.Drawing{}, err
		}
		verdict, err := moment.Judge(ctx)
		if err != nil {
			return chart.Drawing{}, err
		}
		p := sampleSpace{Request: r, Space: moment.Space(hidden, verdict), moment: moment}
		for axis := range p.Box {
			if p.Hidden {
				p.names = append(p.names, r.Say("perceptron.hidden-axis", "unit", axis+1))
			} else {
				p.names = append(p.names, r.name(data.Columns[axis].Name))
			}
		}
		d := chart.Drawing{Subtitle: r.RunName(r.Run()) + " · " + r.Say("perceptron.before-first"), Legend: p.legend(), Aspect: 0.9, Beside: true, Body: p.cube}
		if run.Epoch > 0 {
			d.Subtitle = r.RunName(r.Run()) + " · " + r.Say("perceptron.where", "epoch", run.Epoch, "shown", moment.Shown, "all", moment.Samples)
		}
		if r.Whole == nil { // in an animation, sentences that come and go would shake the picture
			d.Notes = []string{p.sentences(moment.Explain()), p.sentences(verdict.Sentences)}
		}
		if len(p.Box) == 2 {
			if !p.Flat {
				p.regions, err = output.NewModel(data, run.Plan.Shape, moment.Weights).Field(ctx, surface.Window{X: p.Box[0], Y: p.Box[1]}, output.Affordable(run.Plan.Shape, 400, 1e8))
			}
			d.Body = p.square
		}
		return d, err
	}
}

func (p sampleSpace) sentences(messages []words.Message) string {
	said := make([]string, len(messages))
	for i, message := range messages {
		said[i] = message.In(p.Lang)
	}
	return strings.Join(said, " ")
}

func (p sampleSpace) legend() (entries []chart.Entry) {
	data := p.Scene.Plan.Data
	for class, name := range data.ClassNames() {
		entries = append(entries, chart.Entry{Label: p.Say("output.class", "name", data.Say(name)), Pen: chart.ClassPen(class, p.Grey)})
	}
	entries = append(entries, chart.Entry{Label: p.Say("perceptron.key.wrong"), Pen: wrongPen()})
	if p.Flat {
		return append(entries, chart.Entry{Label: p.Say("perceptron.key.now"), Pen: cutPen()}, chart.Entry{Label: p.Say("perceptron.key.was"), Pen: wasPen()})
	}
	if p.Fences != nil {
		entries = append(entries, chart.Entry{Label: p.Say("perceptron.key.fence"), Pen: fencePen()})
	}
	return entries
}

func (p sampleSpace) tint(class int) color.Color {
	if p.Grey {
		return classGrey(class, 2)
	}
	return palette.Mix(chart.Paper, palette.Class(class), 0.2)
}

func (p sampleSpace) square(s *chart.Sheet) {
	c := s.Chart(chart.Frame{X: axisOver(p.names[0], p.Box[0]), Y: axisOver(p.names[1], p.Box[1]), Square: true})
	project := func(point []float64) vg.Point { return c.At(point[0], point[1]) }
	if field := p.regions; field != nil {
		tints := []color.Color{chart.Paper, p.tint(0), p.tint(1)}
		c.Cells(field.Size, field.Size, func(column, row int) color.Color { return tints[field.Class[row*field.Size+column]+1] })
	} else {
		c.Box(p.Box[0][0], p.Box[1][0], p.Box[0][1], p.Box[1][1], p.tint(0))
		fillCorners(s, project, p.Fired, p.tint(1))
	}
	p.cuts(s, project)
	p.samples(s, project, func(int) bool { return true })
	p.marks(s, project)
}

func (p sampleSpace) cube(s *chart.Sheet) {
	turn := Option(p.Request, "perceptron.turn", [2]float64{-2, 0.35})
	sinYaw, cosYaw := math.Sincos(turn[0])
	sinPitch, cosPitch := math.Sincos(turn[1])
	rotate := func(x, y, z float64) (across, up, near float64) {
		away := x*sinYaw + y*cosYaw
		return x*cosYaw - y*sinYaw, z*cosPitch + away*sinPitch, z*sinPitch - away*cosPitch
	}
	size := (min(s.Width()-3*s.Em, s.Height()) - 3*s.Em) / 1.65
	project := func(point []float64) vg.Point {
		across, up, _ := rotate(p.Box[0].Share(point[0])-0.5, p.Box[1].Share(point[1])-0.5, p.Box[2].Share(point[2])-0.5)
		return s.Center().Add(vg.Point{X: vg.Length(across), Y: vg.Length(up)}.Scale(size))
	}
	corner := func(bits int) vg.Point {
		return project([]float64{p.Box[0][bits&1], p.Box[1][bits>>1&1], p.Box[2][bits>>2&1]})
	}
	var edges []chart.Edge
	for axis, name := range p.names {
		// Each axis is named along its lowest edge, or the upright one along its leftmost.
		from, to := corner(0), corner(1<<axis)
		for bits := range 8 {
			if a, b := corner(bits), corner(bits|1<<axis); bits>>axis&1 == 0 {
				s.StrokePath(chart.Through(a, b), chart.Pen{Color: chart.Faint, Width: 0.8})
				if axis == 2 && a.X < from.X || axis < 2 && a.Y < from.Y {
					from, to = a, b
				}
			}
		}
		edges = append(edges, chart.Edge{Axis: axisOver(name, p.Box[axis]), From: from, To: to})
	}
	s.Edges(s.Center(), edges...)

	// The samples on the far side of the plane are drawn first, so that it veils them.
	firingFaces := false
	if p.Flat {
		_, _, near := rotate(p.Normal[0]*p.Box[0].Span(), p.Normal[1]*p.Box[1].Span(), p.Normal[2]*p.Box[2].Span())
		firingFaces = near > 0
	}
	isNear := func(sample int) bool { return (p.High[sample] != p.moment.Wrong[sample]) == firingFaces }
	p.samples(s, project, func(sample int) bool { return !isNear(sample) })
	fillCorners(s, project, p.Cut, chart.Fade(chart.Muted, 0.3))
	p.cuts(s, project)
	p.samples(s, project, isNear)
	p.marks(s, project)
}

func cornersPath(project projection, corners [][]float64) vg.Path {
	points := make([]vg.Point, len(corners))
	for i, corner := range corners {
		points[i] = project(corner)
	}
	path := chart.Through(points...)
	if len(corners) > 2 {
		path.Close()
	}
	return path
}

func fillCorners(s *chart.Sheet, project projection, corners [][]float64, fill color.Color) {
	if len(corners) > 2 {
		s.FillPath(cornersPath(project, corners), fill)
	}
}

func (p sampleSpace) cuts(s *chart.Sheet, project projection) {
	stroke := func(corners [][]float64, pen chart.Pen) {
		if len(corners) > 1 {
			s.StrokePath(cornersPath(project, corners), pen)
		}
	}
	for _, fence := range p.Fences {
		stroke(fence, fencePen())
	}
	stroke(p.Was, wasPen())
	stroke(p.Cut, cutPen())
	for class, hull := range p.Hulls {
		for i, a := range hull {
			for _, b := range hull[:i] {
				stroke([][]float64{p.Points[a], p.Points[b]}, chart.Pen{Color: chart.ClassPen(class, p.Grey).Color, Width: 1.5, Dash: []float64{1, 2}})
			}
		}
	}
}

func (p sampleSpace) samples(s *chart.Sheet, project projection, wanted func(sample int) bool) {
	for sample, point := range p.Points {
		if !wanted(sample) {
			continue
		}
		pen := chart.ClassPen(map[bool]int{true: 1}[p.High[sample]], p.Grey)
		if len(p.Points) <= 40 {
			pen.Radius *= 1.7
		}
		s.Mark(project(point), pen)
		if offset := vg.Length(pen.Radius+3) * s.Unit(); p.moment.Wrong[sample] {
			s.Mark(project(point).Add(vg.Point{X: offset, Y: offset}), wrongPen())
		}
	}
}

// marks rings the sample whose turn it was, and the point that shows the classes to be inseparable.
func (p sampleSpace) marks(s *chart.Sheet, project projection) {
	ring := func(point []float64, radius vg.Length, id string, width float64) {
		var path vg.Path
		at := project(point)
		path.Move(at.Add(vg.Point{X: radius}))
		path.Arc(at, radius, 0, 2*math.Pi)
		s.StrokePath(path, chart.Pen{Color: chart.Ink, Width: width})
		label := s.OneLine(p.Say(id), chart.Type{Size: 0.88, Halo: true})
		down, across := vg.Point{Y: radius + 0.7*s.Em}, vg.Point{X: radius + 0.3*s.Em + label.Width/2}
		s.SetClear(label, at.Sub(down), at.Add(down), at.Add(across), at.Sub(across))
	}
	if p.Meeting != nil {
		ring(p.Meeting, 0.35*s.Em, "perceptron.meeting", 1.3)
	}
	switch sample := p.moment.Shown - 1; {
	case slices.Contains(p.moment.Corrections, sample):
		ring(p.Points[sample], s.Em, "perceptron.moved-it", 2.2)
	case sample >= 0:
		ring(p.Points[sample], s.Em, "perceptron.this-sample", 1)
	}
}
