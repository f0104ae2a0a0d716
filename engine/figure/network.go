package figure

import (
	"context"
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/palette"
	"github.com/bplab/bplab/engine/readout"
)

const (
	// mostUnits bounds the units drawn in a column.
	mostUnits = 12
	// Past these, numbers would cover the picture.
	mostLabelledLinks, mostLabelledUnits = 12, 8
)

// diagram is one run's network, ready to draw.
type diagram struct {
	Request
	shape   network.Shape
	weights []float64
	units   *readout.Units
	// heaviest is the size of weight that gets the widest line.
	heaviest float64
	tallest  int
	// states holds, by layer and unit, those that pass little back.
	states map[[2]int]string
}

func drawNetwork(ctx context.Context, r Request) (chart.Drawing, error) {
	run, data := r.Scene.Runs[r.Run()], r.Scene.Plan.Data
	n := diagram{Request: r, shape: run.Plan.Shape, weights: run.Weights, heaviest: 1}
	side := map[int]int{0: 16, 1: 60, 2: 48}[readout.Dimensions(data)]
	var err error
	if n.units, err = readout.NewModel(data, n.shape, n.weights).Units(ctx, readout.Window(data, 1), side, mostUnits); err != nil {
		return chart.Drawing{}, err
	}
	if n.states, err = r.unitStates(ctx); err != nil {
		return chart.Drawing{}, err
	}
	scaled := n.weights
	if r.Whole != nil {
		scaled = r.Whole.Runs[r.Run()].Weights
	}
	for position, w := range scaled {
		if !n.shape.IsBias(position) {
			n.heaviest = max(n.heaviest, math.Abs(w))
		}
	}
	d := chart.Drawing{
		Title:    r.Say("figure.network") + " " + n.shape.String(),
		Subtitle: r.RunName(r.Run()) + " · " + r.Say("figure.atEpoch", "epoch", run.Epoch),
		Legend: []chart.Entry{
			{Label: r.Say("figure.positive"), Pen: n.linkPen(n.heaviest / 3)},
			{Label: r.Say("figure.negative"), Pen: n.linkPen(-n.heaviest / 3)},
		},
		Notes: []string{r.Say("figure.boxes." + map[int]string{0: "histogram", 1: "curve", 2: "map"}[n.units.Dimensions])},
	}
	if n.units.Dimensions == 2 && r.Grey {
		d.Notes[0] = r.Say("figure.boxes.greyMap")
	}
	partial := false
	for column, units := range n.units.Columns {
		n.tallest, partial = max(n.tallest, len(units)), partial || len(units) < n.count(column)
	}
	if n.shape.Layers[0].Activation == network.Gaussian {
		d.Notes = append(d.Notes, r.Say("figure.centres"))
	}
	if partial {
		d.Notes = append(d.Notes, r.Say("figure.firstUnits", "limit", mostUnits))
	}
	d.Aspect, d.Body = min(0.15+0.17*float64(n.tallest), 1.3), n.draw
	return d, nil
}

// unitStates finds the chosen run's saturated, dead and identical units, as the page flags them.
func (r Request) unitStates(ctx context.Context) (map[[2]int]string, error) {
	states := map[[2]int]string{}
	if r.Whole != nil { // a diagnosis for each frame would take longer than the film
		return states, nil
	}
	verdicts, err := r.verdicts(ctx)
	if err != nil || verdicts[r.Run()].Evidence.Units == nil {
		return states, err
	}
	for _, u := range verdicts[r.Run()].Evidence.Units.List {
		states[[2]int{u.Layer, u.Unit}] = u.State
	}
	return states, nil
}

// count is the number of units in a column, the inputs being column 0.
func (n diagram) count(column int) int {
	if column == 0 {
		return n.shape.Inputs
	}
	return n.shape.Layers[column-1].Units
}

func (n diagram) linkPen(weight float64) chart.Pen {
	share := min(math.Abs(weight)/n.heaviest, 1)
	pen := chart.Pen{Color: palette.Sign(weight), Width: 0.5 + share*min(6, 24/float64(max(n.tallest, 1)))}
	if weight < 0 {
		pen.Dash = []float64{3, 1}
	}
	if n.Grey {
		pen.Color = chart.Muted
	}
	pen.Color = chart.Fade(pen.Color, 0.35+0.4*share)
	return pen
}

func (n diagram) draw(s *chart.Sheet) {
	inputs, outputs := n.names()
	captions := s.CutBottom(1.8 * s.Em)
	inputRoom, outputRoom := roomFor(s, inputs), roomFor(s, outputs)
	s.CutLeft(inputRoom)
	s.CutRight(outputRoom)
	columns := vg.Length(len(n.units.Columns))
	pitch := min(s.Height()/vg.Length(n.tallest), 12*s.Em)
	side := min(0.8*pitch, 5.5*s.Em, 0.4*s.Width()/columns)
	labelled := n.tallest <= mostLabelledUnits && s.Width()/columns > 5*s.Em
	if labelled {
		side = min(side, pitch-1.25*s.Em)
	}
	centre := func(column, unit int) vg.Point {
		return vg.Point{
			X: s.Min.X + side/2 + (s.Width()-side)*vg.Length(column)/(columns-1),
			Y: s.Center().Y + pitch*(vg.Length(len(n.units.Columns[column])-1)/2-vg.Length(unit)),
		}
	}
	n.links(s, centre, side)
	small, name := chart.Type{Size: 0.82, Halo: true}, chart.Type{Size: 0.92}
	for column, units := range n.units.Columns {
		for i, unit := range units {
			at, half := centre(column, i), vg.Point{X: side / 2, Y: side / 2}
			n.picture(s.Part(vg.Rectangle{Min: at.Sub(half), Max: at.Add(half)}), unit)
			if column == 0 {
				name.Align, name.Within = chart.Right, inputRoom-0.4*s.Em
				s.Text(at.Sub(vg.Point{X: half.X + 0.3*s.Em}), inputs[i], name)
				continue
			}
			if state := n.states[[2]int{column - 1, i}]; state != "" {
				s.StrokePath(vg.Rectangle{Min: at.Sub(half), Max: at.Add(half)}.Path(), chart.Pen{Color: chart.Ink, Width: 2})
				s.Text(at.Add(vg.Point{X: half.X + 0.2*s.Em, Y: half.Y - 0.2*s.Em}), n.Say("diagnosis.unit."+state), chart.Type{Size: 0.82, Align: chart.Left, Bold: true, Halo: true})
			}
			if column == len(n.shape.Layers) {
				name.Align, name.Within = chart.Left, outputRoom-0.4*s.Em
				s.Text(at.Add(vg.Point{X: half.X + 0.3*s.Em}), outputs[i], name)
			}
			if symbol := "b"; labelled {
				if n.shape.Layers[column-1].Activation == network.Gaussian {
					symbol = "σ"
				}
				s.Text(at.Sub(vg.Point{Y: half.Y + 0.6*s.Em}), symbol+" = "+chart.Number(n.weights[n.shape.Position(column-1, i, -1)]), small)
			}
		}
		caption := n.Say("figure.inputs")
		if column > 0 {
			caption = n.Say("activation." + string(n.shape.Layers[column-1].Activation))
		}
		style := chart.Type{Size: 0.88, Color: chart.Muted, Within: (s.Width() - side) / (columns - 1)}
		reach := min(s.TextWidth(caption, style), style.Within) / 2
		x := min(max(centre(column, 0).X, captions.Min.X+reach), captions.Max.X-reach)
		s.Text(vg.Point{X: x, Y: captions.Min.Y + 0.6*s.Em}, caption, style)
	}
}

// names labels the inputs and outputs that are drawn.
func (n diagram) names() (inputs, outputs []string) {
	data := n.Scene.Plan.Data
	say := func(names []string, column int) (said []string) {
		for _, name := range names[:len(n.units.Columns[column])] {
			said = append(said, data.Say(name).In(n.Lang))
		}
		return said
	}
	targets := data.TargetNames
	if len(data.ClassNames()) == n.shape.Outputs() {
		targets = data.ClassNames()
	}
	return say(data.InputNames(), 0), say(targets, len(n.shape.Layers))
}

func roomFor(s *chart.Sheet, names []string) vg.Length {
	room := s.Em
	for _, name := range names {
		room = max(room, s.TextWidth(name, chart.Type{Size: 0.92}))
	}
	return min(room, 0.2*s.Width()) + 0.5*s.Em
}

func (n diagram) links(s *chart.Sheet, centre func(column, unit int) vg.Point, side vg.Length) {
	for layer, units := range n.units.Columns[1:] {
		sources := len(n.units.Columns[layer])
		each := func(draw func(from, to vg.Point, weight float64, input int)) {
			for unit := range units {
				for input := range sources {
					from, to := centre(layer, input).Add(vg.Point{X: side / 2}), centre(layer+1, unit).Sub(vg.Point{X: side / 2})
					draw(from, to, n.weights[n.shape.Position(layer, unit, input)], input)
				}
			}
		}
		each(func(from, to vg.Point, weight float64, _ int) {
			path, middle := chart.Through(from), (from.X+to.X)/2
			path.CubeTo(vg.Point{X: middle, Y: from.Y}, vg.Point{X: middle, Y: to.Y}, to)
			s.StrokePath(path, n.linkPen(weight))
		})
		gap := centre(layer+1, 0).X - centre(layer, 0).X - side
		if sources*len(units) > mostLabelledLinks || gap < vg.Length(2.6*float64(min(sources, len(units))))*s.Em {
			continue
		}
		each(func(from, to vg.Point, weight float64, input int) {
			// Links that cross do so halfway, so each source's numbers get a place of their own along them.
			t := vg.Length(0.5)
			if sources > 1 && len(units) > 1 {
				t = 0.68 - 0.36*vg.Length(input%2)
			}
			across, down := t*t*t+1.5*t*(1-t), t*t*(3-2*t)
			at := vg.Point{X: from.X + across*(to.X-from.X), Y: from.Y + down*(to.Y-from.Y)}
			number, style := chart.Number(weight), chart.Type{Size: 0.85}
			half := vg.Point{X: s.TextWidth(number, style)/2 + 0.2*s.Em, Y: 0.5 * s.Em}
			s.FillPath(vg.Rectangle{Min: at.Sub(half), Max: at.Add(half)}.Path(), chart.Fade(chart.Paper, 0.92))
			s.Text(at, number, style)
		})
	}
}

// picture draws what a unit puts out.
func (n diagram) picture(s *chart.Sheet, unit readout.Unit) {
	s.FillPath(s.Path(), chart.Paper)
	size, inside := n.units.Size, s.Inset(s.Width()/8)
	switch n.units.Dimensions {
	case 2:
		ramp := shades(n.Grey)
		s.Bare(chart.Axis{}, chart.Axis{}).Cells(size, size, func(column, row int) color.Color {
			return ramp.At(unit.Range.Share(unit.Values[row*size+column]))
		})
	case 1:
		xs := make([]float64, size)
		for i := range xs {
			xs[i] = float64(i)
		}
		c := inside.Bare(chart.Axis{}.Fit(0, xs), chart.Axis{}.Fit(0.02, unit.Range[:]))
		c.Line(xs, unit.Values, chart.Pen{Color: palette.Class(0), Width: 1.6})
	default:
		c := inside.Bare(chart.Axis{Max: float64(size)}, chart.Axis{Max: 1})
		for i, height := range unit.Values {
			c.Box(float64(i), 0, float64(i+1), height, palette.Class(0))
		}
	}
	s.StrokePath(s.Path(), chart.Pen{Color: chart.Faint, Width: 0.9})
}
