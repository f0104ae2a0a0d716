package figure

import (
	"context"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
)

func init() {
	add(Figure{Panel: "surface", Title: "surface.title", Draw: drawSurface, Animated: true, Reported: true})
}

const contourLevels = 18

// ground is a terrain ready to draw: a contour map over two coordinates, or a curve over one.
type ground struct {
	Request
	terrain *surface.Surface
	grid    *surface.Grid
	scale   surface.Scale
	ramp    palette.Ramp
	// quantity names the colours, and sign turns the grid's heights into the numbers on the bar.
	quantity string
	sign     float64
	lines    [][]surface.Point
	marks    []surface.Mark
}

func (r Request) survey(ctx context.Context, t *surface.Surface) (g ground, err error) {
	g = ground{Request: r, terrain: t, ramp: palette.Surface(), quantity: t.Quantity.In(r.Lang), sign: t.Sign}
	if r.Grey {
		g.ramp = palette.SurfaceGrey()
	}
	if g.grid, err = t.Grid(ctx, r.Each, surface.Thorough, nil); err != nil {
		return g, err
	}
	if g.scale = surface.HeightScale(g.grid); !g.isCurve() {
		for _, level := range g.scale.Levels(g.grid, contourLevels) {
			g.lines = append(g.lines, g.grid.Contour(level)...)
		}
	}
	g.marks, err = t.Marks(ctx, g.grid)
	return g, err
}

func drawSurface(ctx context.Context, r Request) (chart.Drawing, error) {
	plan := r.Scene.Plan
	g, err := r.surveyAxes(ctx)
	if err != nil {
		return chart.Drawing{}, err
	}
	clouds, err := r.clouds(ctx)
	if err != nil {
		return chart.Drawing{}, err
	}
	trails := surface.Trails(&r.Scene)
	d := chart.Drawing{Subtitle: r.AtEpoch(), Legend: r.trailLegend(trails), Aspect: 0.86, Beside: true}
	if g.isCurve() {
		d.Title, d.Aspect, d.Beside = r.Say("surface.curveTitle"), 0, false
	}
	if !hasNetwork(plan) {
		d.Title = r.Say("surface.functionTitle")
		d.Subtitle = plan.Document.Function.Formula + " · " + d.Subtitle
	}
	for _, notice := range surface.Notices(plan) {
		d.Notes = append(d.Notes, notice.In(r.Lang))
	}
	d.Notes = append(d.Notes, r.DivergedNotes()...)
	if slices.ContainsFunc(trails, g.endsOutside) {
		d.Notes = append(d.Notes, r.Say("figure.endsOutside"))
	}
	if clouds != nil {
		d.Notes = append(d.Notes, r.Say("genetic.cloud-key"))
		if g.isCurve() { // a mark on every peak would pass for an individual
			g.marks = slices.DeleteFunc(slices.Clone(g.marks), func(m surface.Mark) bool { return m.Kind != surface.Lowest })
		}
	}
	d.Body = func(s *chart.Sheet) {
		c := g.draw(s)
		if r.Whole != nil {
			c.Rehearse(func(c *chart.Chart) {
				g.drawTrails(c, surface.Trails(r.Whole))
				g.drawMarks(c)
			})
		}
		g.drawClouds(c, clouds)
		g.drawTrails(c, trails)
		g.drawMarks(c)
	}
	return d, nil
}

func (g ground) isCurve() bool { return g.grid.Rows == 1 }

// draw makes the chart, with the terrain's shading and lines in it.
func (g ground) draw(s *chart.Sheet) *chart.Chart {
	x := axisOver(g.terrain.Names[0].In(g.Lang), g.grid.X)
	if g.isCurve() {
		return g.drawCurve(s, x)
	}
	// A square window is drawn square, so that angles are true.
	square := math.Abs(g.grid.X.Span()/g.grid.Y.Span()-1) < 0.01
	c := s.Chart(chart.Frame{X: x, Y: axisOver(g.terrain.Names[1].In(g.Lang), g.grid.Y), Bar: g.bar(), Square: square})
	shares := make([]float64, len(g.grid.Values))
	for i, height := range g.grid.Values {
		shares[i] = g.scale.Share(height)
	}
	// The grid's points lie on the window's edges, so the picture's cells are blended from the four about each.
	const side = 384
	c.Cells(side, side, func(column, row int) color.Color {
		left, across := math.Modf((float64(column) + 0.5) / side * float64(g.grid.Columns-1))
		low, up := math.Modf((float64(row) + 0.5) / side * float64(g.grid.Rows-1))
		below := shares[int(low)*g.grid.Columns+int(left):]
		above := below[g.grid.Columns:]
		share := (1-up)*((1-across)*below[0]+across*below[1]) + up*((1-across)*above[0]+across*above[1])
		if math.IsNaN(share) {
			return chart.Paper
		}
		return g.ramp.At(share)
	})
	strokeAll(c, g.lines, chart.Pen{Color: chart.Fade(color.RGBA{0x3c, 0x5a, 0x78, 0xff}, 0.3), Width: 0.7})
	return c
}

// bar keeps the larger numbers at the top, also where a maximum is sought.
func (g ground) bar() *chart.ColorBar {
	bar := &chart.ColorBar{Axis: chart.Axis{Name: g.quantity, Max: 1, Ticks: []plot.Tick{}}, Ramp: slices.Clone(g.ramp)}
	if g.sign < 0 {
		slices.Reverse(bar.Ramp)
	}
	for _, tick := range g.scale.Ticks() {
		bar.Axis.Ticks = append(bar.Axis.Ticks, plot.Tick{Value: 0.5 + g.sign*(tick.Share-0.5), Label: chart.Digits(g.sign*tick.Height, 7)})
	}
	return bar
}

func (g ground) drawCurve(s *chart.Sheet, x chart.Axis) *chart.Chart {
	xs, ys := make([]float64, g.grid.Columns), make([]float64, g.grid.Columns)
	for i := range xs {
		xs[i], ys[i] = g.grid.XAt(i), g.sign*g.grid.At(i, 0)
	}
	y := chart.Axis{Name: g.quantity, Grid: true}.Fit(0.12, ys)
	c := s.Chart(chart.Frame{X: x, Y: y})
	tops := make([]float64, len(ys))
	for i := range ys {
		if tops[i] = ys[i]; math.IsNaN(ys[i]) {
			tops[i] = y.Min
		}
	}
	c.Band(xs, slices.Repeat([]float64{y.Min}, len(xs)), tops, chart.Fade(g.ramp.At(0.4), 0.45))
	c.Line(xs, ys, chart.Pen{Color: g.ramp.At(0), Width: 2})
	return c
}

// place says where a point of the terrain is drawn: on a curve, at the curve's height.
func (g ground) place(p surface.Point) surface.Point {
	if !g.isCurve() {
		return p
	}
	along := min(max(g.grid.X.Share(p[0]), 0), 1) * float64(g.grid.Columns-1)
	if math.IsNaN(along) {
		return p
	}
	before, after := g.grid.At(int(along), 0), g.grid.At(int(math.Ceil(along)), 0)
	return surface.Point{p[0], g.sign * (before + (after-before)*(along-math.Floor(along)))}
}

// drawMarks names the minima, saddles and flat regions; of a kind that there are many of, only the first.
func (g ground) drawMarks(c *chart.Chart) {
	const mostOfAKind = 4
	counts, named := map[surface.Kind]int{}, map[surface.Kind]bool{}
	for _, mark := range g.marks {
		counts[mark.Kind]++
		at, pen := g.place(mark.At), chart.Pen{Color: chart.Ink, Radius: 2.6, Hollow: true}
		switch mark.Kind {
		case surface.Saddle:
			pen = chart.Pen{Color: chart.Ink, Marker: chart.Cross, Radius: 3.6}
		case surface.Maximum:
			pen.Marker = palette.Triangle
		}
		// A run that has come to rest here marks the place already.
		if mark.Kind != surface.Flat && !c.Marked(at[0], at[1]) {
			c.Dot(at[0], at[1], pen)
		}
	}
	style := chart.Type{Size: 0.92, Bold: true}
	for _, mark := range g.marks {
		switch at := g.place(mark.At); {
		case counts[mark.Kind] > mostOfAKind && named[mark.Kind]:
		case mark.Kind == surface.Flat && !g.isCurve():
			c.LabelOver(at[0], at[1], g.Say(mark.Label), style)
		default:
			c.Label(at[0], at[1], g.Say(mark.Label), style)
		}
		named[mark.Kind] = true
	}
}
