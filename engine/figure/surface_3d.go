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

// reliefTallness is the height of the whole relief, as a share of its width.
const reliefTallness = 0.5

// relief is a ground seen at a slant. Places on it are shares of the window, and heights shares of the colour bar.
type relief struct {
	ground
	mesh       *surface.Grid
	turn, tilt float64 // radians
	chart      *chart.Chart
}

func drawRelief(ctx context.Context, r Request) (chart.Drawing, error) {
	g, err := r.surveyAxes(ctx)
	if err != nil {
		return chart.Drawing{}, err
	}
	g.scale = surface.Scale3D(g.grid, g.marks)
	angles := Option(r, "surface.angles", [2]float64{14, 56})
	trails := surface.Trails(&r.Scene)
	legend := r.trailLegend(trails)
	for i, trail := range trails {
		legend[i].Pen = r.Pen(trail.Run)
	}
	return chart.Drawing{
		Subtitle: r.AtEpoch(), Legend: legend, Aspect: 0.86, Beside: true,
		Notes: r.surfaceNotes(r.Say("surface.reliefHeights"), surface.Notices(r.Scene.Plan)),
		Body: func(s *chart.Sheet) {
			v := relief{ground: g, mesh: g.scale.Mesh(g.grid), turn: angles[0] * math.Pi / 180, tilt: min(max(angles[1], 5), 90) * math.Pi / 180}
			s.ColorBar(v.bar())
			v.frame(s)
			v.drawFloor()
			v.drawCells()
			for _, line := range g.lines {
				v.drape(line, chart.Pen{Color: chart.Fade(chart.Muted, 0.4), Width: 0.6}, false)
			}
			v.drawRuns(trails)
		},
	}, nil
}

// frame makes a bare chart of equal scales in which the relief fits.
func (v *relief) frame(s *chart.Sheet) {
	margin := 4.5 * float64(s.Em) // for the ticks and names
	reach := math.Abs(math.Sin(v.turn)) + math.Abs(math.Cos(v.turn))
	rise := reliefTallness * math.Cos(v.tilt)
	size := min((float64(s.Width())-2*margin)/reach, (float64(s.Height())-0.8*margin)/(reach*math.Sin(v.tilt)+rise))
	wide, high, middle := float64(s.Width())/size/2, float64(s.Height())/size/2, rise/2-0.4*margin/size
	v.chart = s.Bare(chart.Axis{Min: -wide, Max: wide}, chart.Axis{Min: middle - high, Max: middle + high})
}

func (v *relief) project(at surface.Point, height float64) (x, y float64) {
	sin, cos := math.Sincos(v.turn)
	across, up := at[0]-0.5, at[1]-0.5
	return across*cos - up*sin, (across*sin+up*cos)*math.Sin(v.tilt) + height*reliefTallness*math.Cos(v.tilt)
}

// toward points along the floor to the viewer.
func (v *relief) toward() surface.Point {
	return surface.Point{-math.Sin(v.turn), -math.Cos(v.turn)}
}

func (v *relief) shares(p surface.Point) surface.Point {
	return surface.Point{v.grid.X.Share(p[0]), v.grid.Y.Share(p[1])}
}

// height is NaN outside the window.
func (v *relief) height(at surface.Point) float64 {
	return 0.5 + v.sign*(v.mesh.Between(at[0], at[1])-0.5)
}

func (v *relief) hides(at surface.Point) bool {
	toward, base, rise := v.toward(), v.height(at)+0.01, math.Tan(v.tilt)/reliefTallness
	for far := 0.02; base+far*rise < 1 && far < math.Sqrt2; far += 0.02 {
		if v.height(surface.Point{at[0] + far*toward[0], at[1] + far*toward[1]}) > base+far*rise {
			return true
		}
	}
	return false
}

// drawFloor puts the ticks and names along the two near edges.
func (v *relief) drawFloor() {
	c := v.chart
	on := func(at surface.Point) vg.Point { return c.At(v.project(at, 0)) }
	corners := []vg.Point{on(surface.Point{0, 0}), on(surface.Point{1, 0}), on(surface.Point{1, 1}), on(surface.Point{0, 1})}
	c.StrokePath(chart.Through(append(corners, corners[0])...), chart.Pen{Color: chart.Faint, Width: 0.8})
	var edges []chart.Edge
	for axis, extent := range []surface.Range{v.grid.X, v.grid.Y} {
		along := func(share float64) vg.Point {
			var at surface.Point
			at[axis], at[1-axis] = share, 0.5+math.Copysign(0.5, v.toward()[1-axis])
			return on(at)
		}
		edges = append(edges, chart.Edge{Axis: axisOver(v.terrain.Names[axis].In(v.Lang), extent), From: along(0), To: along(1)})
	}
	c.Edges(on(surface.Point{0.5, 0.5}), edges...)
}

// drawCells fills the mesh from the farthest cell to the nearest, lit from the viewer's left.
func (v *relief) drawCells() {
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
		mean, stretch := (h[0]+h[1]+h[2]+h[3])/4, reliefTallness*float64(cells)/2
		if math.IsNaN(mean) {
			continue
		}
		slopeX, slopeY := (h[1]+h[2]-h[0]-h[3])*stretch, (h[2]+h[3]-h[0]-h[1])*stretch
		light := (1 - 0.6*(slopeX*toward[1]-slopeY*toward[0])) / math.Sqrt(1+slopeX*slopeX+slopeY*slopeY)
		shade := palette.Mix(color.RGBA{}, v.ramp.At(0.5+v.sign*(mean-0.5)), min(0.78+0.2*light, 1))
		path := chart.Through(append(outline, outline[0])...)
		v.chart.FillPath(path, shade)
		v.chart.StrokePath(path, chart.Pen{Color: shade, Width: 0.6}) // closes the seams
	}
}

// drape lays a line on the mesh. Where the ground hides it, it is drawn faintly or not at all.
func (v *relief) drape(line []surface.Point, pen chart.Pen, faintly bool) {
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

func (v *relief) drawRuns(trails []surface.Trail) {
	place := func(p surface.Point) (x, y float64) { return v.project(v.shares(p), v.height(v.shares(p))) }
	for _, trail := range slices.Backward(trails) {
		pen := v.Pen(trail.Run) // with its dash: there are no markers along the way to tell the runs apart
		pen.Width = 1.6
		v.drape(trail.Points, pen, true)
	}
	for i, trail := range slices.Backward(trails) {
		x, y := place(trail.Points[0])
		v.chart.Dot(x, y, chart.Pen{Color: chart.Ink, Radius: 5, Hollow: true, Dotted: true})
		pen := v.Pen(trail.Run)
		pen.Radius = 4.4 + 0.8*float64(min(i, 3))
		x, y = place(trail.Points[len(trail.Points)-1])
		v.chart.Dot(x, y, pen)
	}
	flat := v.ground
	flat.marks = nil
	for _, mark := range v.marks {
		if !v.hides(v.shares(mark.At)) {
			mark.At[0], mark.At[1] = place(mark.At)
			flat.marks = append(flat.marks, mark)
		}
	}
	flat.drawMarks(v.chart)
}
