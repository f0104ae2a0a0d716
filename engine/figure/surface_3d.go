package figure

import (
	"context"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
)

// tallness3D is the height of the whole 3-D view, as a share of its width.
const tallness3D = 0.5

// surface3D is a surface seen at a slant. Places on it are shares of the window, and heights shares of the colour bar.
type surface3D struct {
	shadedSurface
	mesh       *surface.Grid
	turn, tilt float64 // radians
	chart      *chart.Chart
}

func drawSurface3D(ctx context.Context, r Request) (chart.Drawing, error) {
	g, err := r.shadeAxes(ctx, surface.Style{Mesh: true})
	if err != nil {
		return chart.Drawing{}, err
	}
	angles := Option(r, "surface.angles", surface.FirstAngles)
	if len(angles) != 2 {
		angles = surface.FirstAngles
	}
	trails := surface.Trails(&r.Scene)
	d := g.drawing(r.AtEpoch(), r.trailLegend(trails), append([]string{r.Say("surface.3d.heights")}, r.surfaceNotes(true)...))
	d.Body = func(s *chart.Region) {
		v := surface3D{shadedSurface: g, mesh: g.shading.Scale.Mesh(g.Grid), turn: angles[0] * math.Pi / 180, tilt: min(max(angles[1], 5), 90) * math.Pi / 180}
		s.ColorBar(v.bar())
		v.frame(s)
		v.drawFloor()
		v.drawCells()
		for _, line := range g.shading.Lines {
			v.drape(line, chart.Pen{Color: chart.Fade(chart.Muted, 0.4), Width: 0.6}, false)
		}
		v.drawRuns(trails)
	}
	return d, nil
}

// frame makes a bare chart of equal scales in which the view fits.
func (v *surface3D) frame(s *chart.Region) {
	margin := 4.5 * float64(s.Em) // for the ticks and names
	reach := math.Abs(math.Sin(v.turn)) + math.Abs(math.Cos(v.turn))
	rise := tallness3D * math.Cos(v.tilt)
	size := min((float64(s.Width())-2*margin)/reach, (float64(s.Height())-0.8*margin)/(reach*math.Sin(v.tilt)+rise))
	wide, high, middle := float64(s.Width())/size/2, float64(s.Height())/size/2, rise/2-0.4*margin/size
	v.chart = s.Bare(chart.Axis{Min: -wide, Max: wide}, chart.Axis{Min: middle - high, Max: middle + high})
}

func (v *surface3D) project(at surface.Point, height float64) (x, y float64) {
	sin, cos := math.Sincos(v.turn)
	across, up := at[0]-0.5, at[1]-0.5
	return across*cos - up*sin, (across*sin+up*cos)*math.Sin(v.tilt) + height*tallness3D*math.Cos(v.tilt)
}

// toward points along the floor to the viewer.
func (v *surface3D) toward() surface.Point {
	return surface.Point{-math.Sin(v.turn), -math.Cos(v.turn)}
}

func (v *surface3D) shares(p surface.Point) surface.Point {
	return surface.Point{v.Grid.X.Share(p[0]), v.Grid.Y.Share(p[1])}
}

// height is NaN outside the window.
func (v *surface3D) height(at surface.Point) float64 {
	return 0.5 + v.Sign*(v.mesh.Between(at[0], at[1])-0.5)
}

func (v *surface3D) hides(at surface.Point) bool {
	toward, base, rise := v.toward(), v.height(at)+0.01, math.Tan(v.tilt)/tallness3D
	for far := 0.02; base+far*rise < 1 && far < math.Sqrt2; far += 0.02 {
		if v.height(surface.Point{at[0] + far*toward[0], at[1] + far*toward[1]}) > base+far*rise {
			return true
		}
	}
	return false
}

// drawFloor puts the ticks and names along the two near edges.
func (v *surface3D) drawFloor() {
	c := v.chart
	on := func(at surface.Point) vg.Point { return c.At(v.project(at, 0)) }
	corners := []vg.Point{on(surface.Point{0, 0}), on(surface.Point{1, 0}), on(surface.Point{1, 1}), on(surface.Point{0, 1})}
	c.StrokePath(chart.Through(append(corners, corners[0])...), chart.Pen{Color: chart.Faint, Width: 0.8})
	var edges []chart.Edge
	for axis, extent := range []surface.Range{v.Grid.X, v.Grid.Y} {
		along := func(share float64) vg.Point {
			var at surface.Point
			at[axis], at[1-axis] = share, 0.5+math.Copysign(0.5, v.toward()[1-axis])
			return on(at)
		}
		edges = append(edges, chart.Edge{Axis: axisOver(v.Names[axis].In(v.Lang), extent), From: along(0), To: along(1)})
	}
	c.Edges(on(surface.Point{0.5, 0.5}), edges...)
}

// drawCells fills the mesh from the farthest cell to the nearest, lit from the viewer's left.
func (v *surface3D) drawCells() {
	cells, toward := v.mesh.Columns-1, v.toward()
	for i := range cells * cells {
		cell := [2]int{i % cells, i / cells}
		for axis := range cell {
			if toward[axis] < 0 {
				cell[axis] = cells - 1 - cell[axis]
			}
		}
		var outline []vg.Point
		var h [4]float64
		for corner, step := range [4][2]int{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
			at := surface.Point{float64(cell[0]+step[0]) / float64(cells), float64(cell[1]+step[1]) / float64(cells)}
			h[corner] = v.height(at)
			outline = append(outline, v.chart.At(v.project(at, h[corner])))
		}
		mean, stretch := (h[0]+h[1]+h[2]+h[3])/4, tallness3D*float64(cells)/2
		if math.IsNaN(mean) {
			continue
		}
		slopeX, slopeY := (h[1]+h[2]-h[0]-h[3])*stretch, (h[2]+h[3]-h[0]-h[1])*stretch
		light := (1 - 0.6*(slopeX*toward[1]-slopeY*toward[0])) / math.Sqrt(1+slopeX*slopeX+slopeY*slopeY)
		shade := palette.Mix(color.RGBA{}, v.shading.Ramp.At(0.5+v.Sign*(mean-0.5)), min(0.78+0.2*light, 1))
		path := chart.Through(append(outline, outline[0])...)
		v.chart.FillPath(path, shade)
		v.chart.StrokePath(path, chart.Pen{Color: shade, Width: 0.6}) // closes the seams
	}
}

// drape lays a line on the mesh. Where the surface hides it, it is drawn faintly or not at all.
func (v *surface3D) drape(line []surface.Point, pen chart.Pen, faintly bool) {
	var all, seen [2][]float64
	from := v.shares(line[0])
	for i, p := range line {
		to := v.shares(p)
		far := math.Hypot(to[0]-from[0], to[1]-from[1])
		if i > 0 && far < 0.002 || math.IsNaN(far) {
			continue
		}
		steps := min(math.Floor(far/0.015)+1, 60)
		for step := 1.0; step <= steps; step++ {
			at := surface.Point{from[0] + (to[0]-from[0])*step/steps, from[1] + (to[1]-from[1])*step/steps}
			x, y := v.project(at, v.height(at))
			all[0], all[1] = append(all[0], x), append(all[1], y)
			if v.hides(at) {
				y = math.NaN()
			}
			seen[0], seen[1] = append(seen[0], x), append(seen[1], y)
		}
		from = to
	}
	if pen.Marker = ""; faintly {
		v.chart.Line(all[0], all[1], chart.Pen{Color: chart.Fade(pen.Color, 0.3), Width: pen.Width})
	}
	v.chart.Line(seen[0], seen[1], pen)
}

func (v *surface3D) drawRuns(trails []surface.Trail) {
	place := func(p surface.Point) surface.Point {
		x, y := v.project(v.shares(p), v.height(v.shares(p)))
		return surface.Point{x, y}
	}
	for _, trail := range slices.Backward(trails) {
		pen := v.trailPen(trail)
		pen.Width = 1.6
		v.drape(trail.Points, pen, true)
	}
	start := surface.Start(v.Scene.Plan)
	if start != nil {
		v.chart.Dot(place(*start)[0], place(*start)[1], startPen(5))
	}
	for i, trail := range slices.Backward(trails) {
		pen, end := v.Pen(trail.Run), trail.Points[len(trail.Points)-1]
		if pen.Radius = 4.4 + 0.8*float64(min(i, 3)); v.hides(v.shares(end)) {
			pen.Color = chart.Fade(pen.Color, 0.35)
		}
		v.chart.Dot(place(end)[0], place(end)[1], pen)
	}
	seen := slices.DeleteFunc(slices.Clone(v.Marks), func(mark surface.Mark) bool { return v.hides(v.shares(mark.At)) })
	v.drawMarks(v.chart, seen, start, place)
	if start != nil {
		v.chart.Label(place(*start)[0], place(*start)[1], v.Say("surface.start"), surfaceLabel)
	}
}
