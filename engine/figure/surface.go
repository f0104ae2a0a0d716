package figure

import (
	"context"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/analysis/explain/genetic"
	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
)

func init() {
	tab := func(name, title, needs string, draw func(context.Context, Request) (chart.Drawing, error)) Figure {
		offered := func(plan *experiment.Plan) bool { return slices.Contains(plan.DescribeSurface().Tabs, name) }
		return Figure{Panel: "surface", Tab: name, Title: title, Applies: offered, Needs: needs, Draw: draw}
	}
	steps := func(plan *experiment.Plan) bool { return len(plan.DescribeSurface().Stepping) > 0 }
	add(
		Figure{Panel: "surface", Title: "surface.title", Draw: drawSurface, Animated: true, Reported: true},
		tab("3d", "surface.3d.title", "surface.needsTwo", drawSurface3D),
		tab("steepness", "surface.steepnessTitle", "surface.needsTwo", drawSteepness),
		tab("plane", "surface.planeTitle", "surface.needsMany", drawPrincipalPlane),
		tab("line", "surface.lineTitle", "surface.needsTwo", drawStraightLine),
		Figure{Panel: "surface", Tab: "step", Title: "surface.step.title", Applies: steps, Needs: "surface.needsSteps", Draw: drawLastStep},
	)
}

// surfaceAspect suits a picture over two axes, with its colour bar.
const surfaceAspect = 0.86

var surfaceLabel = chart.Type{Size: 0.92, Bold: true}

// shadedSurface is a picture ready to draw: a contour map over two coordinates, or a curve over one.
type shadedSurface struct {
	Request
	*surface.Picture
	shading surface.Shading
	// equal gives both axes one scale.
	equal bool
}

func (r Request) shade(p *surface.Picture, style surface.Style) shadedSurface {
	style.Grey = r.Grey
	// Unasked, a square window is drawn square, since a figure has no panel to fill.
	square := math.Abs(p.Grid.X.Span()/p.Grid.Y.Span()-1) < 0.01
	return shadedSurface{r, p, p.Shade(style), p.Equal || square}
}

func (r Request) shadeAxes(ctx context.Context, style surface.Style) (shadedSurface, error) {
	g, err := Once(r, fmt.Sprint("surface", style), func() (shadedSurface, error) {
		p, err := surface.OverAxes(r.Scene.Plan).Picture(ctx, r.Each, surface.Thorough, nil)
		if err != nil {
			return shadedSurface{}, err
		}
		return r.shade(p, style), nil
	})
	g.Request, g.equal = r, Option(r, "surface.equal", g.equal)
	return g, err
}

func drawSurface(ctx context.Context, r Request) (chart.Drawing, error) {
	d, err := drawContour(ctx, r, surface.Style{})
	if d.Title = r.Say(r.Scene.Plan.DescribeSurface().Title); !hasNetwork(r.Scene.Plan) {
		d.Subtitle = dotted(r.Scene.Plan.Document.Function.Formula, d.Subtitle)
	}
	return d, err
}

func drawSteepness(ctx context.Context, r Request) (chart.Drawing, error) {
	d, err := drawContour(ctx, r, surface.Style{Steepness: true})
	d.Notes = slices.Insert(d.Notes, 0, r.Say("surface.steepnessLines"))
	return d, err
}

// drawContour draws the runs on the surface from above, or on its curve.
func drawContour(ctx context.Context, r Request, style surface.Style) (chart.Drawing, error) {
	g, err := r.shadeAxes(ctx, style)
	if err != nil {
		return chart.Drawing{}, err
	}
	populations, err := r.populations(ctx)
	if err != nil {
		return chart.Drawing{}, err
	}
	trails, start := surface.Trails(&r.Scene), surface.Start(r.Scene.Plan)
	d := g.drawing(r.AtEpoch(), r.trailLegend(trails), r.surfaceNotes(true))
	if slices.ContainsFunc(trails, g.endsOutside) {
		d.Notes = append(d.Notes, r.Say("figure.endsOutside"))
	}
	if len(slices.Concat(populations...)) > 0 {
		d.Notes = append(d.Notes, r.Say("genetic.cloud-key"))
	}
	d.Body = func(s *chart.Region) {
		c := g.draw(s)
		if r.Whole != nil {
			c.Rehearse(func(c *chart.Chart) {
				g.drawTrails(c, surface.Trails(r.Whole), start)
				g.drawMarks(c, g.Marks, start, g.place)
			})
		}
		g.drawPopulations(c, populations)
		g.drawTrails(c, trails, start)
		g.drawMarks(c, g.Marks, start, g.place)
	}
	return d, nil
}

// drawing has the shape that suits the picture, and no body yet.
func (g shadedSurface) drawing(subtitle string, legend []chart.Entry, notes []string) chart.Drawing {
	d := chart.Drawing{Subtitle: subtitle, Legend: legend, Notes: notes}
	if !g.IsCurve() {
		d.Aspect, d.Beside = surfaceAspect, true
	}
	return d
}

// surfaceNotes says which runs are left off or have diverged and, over the surface axes, that paths are shadows.
func (r Request) surfaceNotes(overAxes bool) (notes []string) {
	described := r.Scene.Plan.DescribeSurface()
	if overAxes && described.Shadows {
		notes = append(notes, r.Say("surface.shadows"))
	}
	var numbers []string
	for _, run := range described.LeftOff {
		numbers = append(numbers, strconv.Itoa(run+1))
	}
	if numbers != nil {
		notes = append(notes, r.Say("surface.leftOff", "runs", strings.Join(numbers, ", ")))
	}
	return append(notes, r.DivergedNotes()...)
}

// draw makes the chart, with the shading and the contour lines in it.
func (g shadedSurface) draw(s *chart.Region) *chart.Chart {
	x := axisOver(g.Names[0].In(g.Lang), g.Grid.X)
	if g.IsCurve() {
		return g.drawCurve(s, x)
	}
	frame := chart.Frame{X: x, Y: axisOver(g.Names[1].In(g.Lang), g.Grid.Y), Bar: g.bar()}
	if g.equal {
		frame.Aspect = g.Grid.Y.Span() / g.Grid.X.Span()
	}
	c := s.Chart(frame)
	shares := g.shading.Scale.Shares(g.shading.Values, g.Grid.Columns)
	// The grid's points lie on the window's edges, so the picture's cells are blended from the four about each.
	const side = 384
	c.Cells(side, side, func(column, row int) color.Color {
		share := shares.Between((float64(column)+0.5)/side, (float64(row)+0.5)/side)
		if math.IsNaN(share) {
			return chart.Paper
		}
		return g.shading.Ramp.At(share)
	})
	strokeAll(c, g.shading.Lines, chart.Pen{Color: chart.Fade(color.RGBA{0x3c, 0x5a, 0x78, 0xff}, 0.3), Width: 0.7})
	return c
}

// bar keeps the larger numbers at the top, also where a maximum is sought.
func (g shadedSurface) bar() *chart.ColorBar {
	bar := &chart.ColorBar{Axis: chart.Axis{Name: g.shading.Quantity.In(g.Lang), Max: 1, Ticks: []chart.Tick{}}, Ramp: slices.Clone(g.shading.Ramp)}
	if g.shading.Sign < 0 {
		slices.Reverse(bar.Ramp)
	}
	digits := 7 // or more, around a step that hardly changes the error
	for i, tick := range g.shading.Ticks {
		for i > 0 && digits < 15 && chart.Digits(tick.Height, digits) == chart.Digits(g.shading.Ticks[i-1].Height, digits) {
			digits++
		}
	}
	for _, tick := range g.shading.Ticks {
		bar.Axis.Ticks = append(bar.Axis.Ticks, chart.Tick{Value: 0.5 + g.shading.Sign*(tick.Share-0.5), Label: chart.Digits(tick.Height, digits)})
	}
	return bar
}

func (g shadedSurface) drawCurve(s *chart.Region, x chart.Axis) *chart.Chart {
	xs, ys := g.Curve()
	y := axisOver(g.Quantity.In(g.Lang), g.CurveRange())
	y.Grid = true
	c := s.Chart(chart.Frame{X: x, Y: y})
	tops := slices.Clone(ys)
	for i := range ys {
		if math.IsNaN(ys[i]) {
			tops[i] = y.Min
		}
	}
	c.Band(xs, slices.Repeat([]float64{y.Min}, len(xs)), tops, chart.Fade(g.shading.Ramp.At(0.4), 0.45))
	c.Line(xs, ys, chart.Pen{Color: g.shading.Ramp.At(0), Width: 2})
	return c
}

// place says where a point of the surface is drawn: on a curve, at the curve's height.
func (g shadedSurface) place(p surface.Point) surface.Point {
	if !g.IsCurve() {
		return p
	}
	along := min(max(g.Grid.X.Share(p[0]), 0), 1) * float64(g.Grid.Columns-1)
	if math.IsNaN(along) {
		return p
	}
	before, after := g.Grid.At(int(along), 0), g.Grid.At(int(math.Ceil(along)), 0)
	return surface.Point{p[0], g.Sign * (before + (after-before)*(along-math.Floor(along)))}
}

// drawMarks marks and names the minima, saddles and flat regions, each where place puts it.
func (g shadedSurface) drawMarks(c *chart.Chart, marks []surface.Mark, start *surface.Point, place func(surface.Point) surface.Point) {
	pens := map[string]chart.Pen{
		"ring":  {Color: chart.Ink, Radius: 2.6, Hollow: true},
		"peak":  {Color: chart.Ink, Radius: 2.6, Hollow: true, Marker: palette.Triangle},
		"dip":   {Color: chart.Ink, Radius: 2.6, Hollow: true, Marker: palette.TriangleDown},
		"cross": {Color: chart.Ink, Radius: 3.6, Marker: chart.Cross},
	}
	for _, mark := range marks {
		// A run that has come to rest here marks the place already.
		if at := place(mark.At); mark.Symbol != "" && !c.Marked(at[0], at[1]) {
			c.Dot(at[0], at[1], pens[mark.Symbol])
		}
	}
	for _, mark := range marks {
		switch at := place(mark.At); {
		case !mark.IsNamed(start):
		case mark.Kind == surface.Flat && !g.IsCurve():
			c.LabelOver(at[0], at[1], g.Say(mark.Label), surfaceLabel)
		default:
			c.Label(at[0], at[1], g.Say(mark.Label), surfaceLabel)
		}
	}
}

// trailPen dashes only a shadow. The markers along a path tell the runs apart.
func (r Request) trailPen(trail surface.Trail) chart.Pen {
	pen := r.Pen(trail.Run)
	if pen.Dash = nil; trail.Shadow {
		pen.Dash = []float64{3, 1.5}
	}
	return pen
}

func (r Request) trailLegend(trails []surface.Trail) (legend []chart.Entry) {
	for _, trail := range trails {
		legend = append(legend, chart.Entry{Label: r.RunName(trail.Run), Pen: r.trailPen(trail)})
	}
	return legend
}

func (g shadedSurface) endsOutside(trail surface.Trail) bool {
	return !g.Grid.Holds(trail.Points[len(trail.Points)-1])
}

func apart(a, b vg.Point) vg.Length { return vg.Length(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))) }

// drawTrails draws the runs' paths, the first on top, from the start to where they are now.
func (g shadedSurface) drawTrails(c *chart.Chart, trails []surface.Trail, start *surface.Point) {
	paths := make([][]surface.Point, len(trails))
	for i, trail := range trails {
		for _, p := range trail.Points {
			paths[i] = append(paths[i], g.place(p))
		}
	}
	strokeAll(c, paths, chart.Pen{Color: chart.Fade(chart.Paper, 0.75), Width: 3.6})
	for i, path := range slices.Backward(paths) {
		pen := g.trailPen(trails[i])
		pen.Width, pen.Radius, pen.Rim = 1.5, 2.3, false
		strokeAll(c, paths[i:i+1], pen)
		last, left := c.At(path[0][0], path[0][1]), 150
		for _, p := range path {
			if at := c.At(p[0], p[1]); apart(at, last) >= 7*c.Unit() && c.Contains(at) && left > 0 {
				c.Mark(at, pen)
				last, left = at, left-1
			}
		}
	}
	if start == nil {
		g.drawEnds(c, trails)
		return
	}
	at := g.place(*start)
	c.Dot(at[0], at[1], startPen(6.5))
	g.drawEnds(c, trails)
	c.Label(at[0], at[1], g.Say("surface.start"), surfaceLabel)
}

func startPen(radius float64) chart.Pen {
	return chart.Pen{Color: chart.Ink, Marker: palette.Circle, Radius: radius, Hollow: true, Dotted: true}
}

// drawEnds nests the markers of runs at one place, so that all show. A run outside the window is marked faintly where it left.
func (g shadedSurface) drawEnds(c *chart.Chart, trails []surface.Trail) {
	ends := make([]surface.Point, len(trails))
	for i, trail := range trails {
		ends[i] = g.place(trail.LastSeen(g.Grid.Window))
	}
	for i, end := range slices.Backward(ends) {
		covered := 0.0
		for _, other := range ends[:i] {
			if apart(c.At(end[0], end[1]), c.At(other[0], other[1])) < 4*c.Unit() {
				covered++
			}
		}
		pen := g.Pen(trails[i].Run)
		pen.Radius = 4.4 + 2.2*min(covered, 3)
		if g.endsOutside(trails[i]) {
			pen.Color = chart.Fade(pen.Color, 0.45)
		}
		c.Dot(end[0], end[1], pen)
	}
}

// populations holds each run's individuals on the surface, if it has any.
func (r Request) populations(ctx context.Context) ([][]genetic.Spot, error) {
	spots := make([][]genetic.Spot, len(r.Scene.Runs))
	return spots, r.Each(ctx, len(spots), func(ctx context.Context, run int) (err error) {
		spots[run], err = genetic.Cloud(ctx, &r.Scene, run)
		return err
	})
}

func (g shadedSurface) drawPopulations(c *chart.Chart, populations [][]genetic.Spot) {
	for run, spots := range populations {
		for _, spot := range spots {
			pen, at := g.Pen(run), g.place(spot.At)
			pen.Color, pen.Radius = chart.Fade(pen.Color, 0.55), 2.8*spot.Size()
			c.Dot(at[0], at[1], pen)
		}
	}
}
