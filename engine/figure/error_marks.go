package figure

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"sort"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/palette"
	"github.com/bplab/bplab/engine/replay"
	"github.com/bplab/bplab/engine/train"
)

// markAlong puts a run's marker on its curve at intervals, each run's at other places.
func (e errorChart) markAlong(c *chart.Chart, run int, xs, ys []float64) {
	const marks = 6
	pen := e.Pen(run)
	pen.Radius = 3
	for k := range marks {
		place := e.x.Value((float64(k) + (float64(run)+0.5)/float64(len(e.Scene.Runs))) / marks)
		if i := sort.SearchFloat64s(xs, place); i < len(xs) {
			c.Dot(xs[i], ys[i], pen)
		}
	}
}

func ringPen(colour color.Color) chart.Pen {
	return chart.Pen{Color: colour, Marker: palette.Circle, Radius: 4, Hollow: true}
}

// markLowest rings a run's lowest validation error, which is where early stopping would have it end.
func (e errorChart) markLowest(c *chart.Chart, run int) {
	if best := e.Scene.Runs[run].Best; best != nil {
		points := e.Scene.Runs[run].Curve()
		near := points[sort.Search(len(points), func(i int) bool { return points[i].Epoch >= best.Epoch })]
		near.Epoch = best.Epoch
		c.Dot(e.along(near), max(best.ValidationError, e.y.Min), ringPen(e.Pen(run).Color))
	}
}

// markChanges ticks the curve where a run was steered, and names the change when there is room before the next.
func (e errorChart) markChanges(c *chart.Chart, run int) {
	snapshot := e.Scene.Runs[run]
	points, changes := snapshot.Curve(), snapshot.Plan.Run.Changes
	place := func(change experiment.Change) (x, y float64) {
		p := points[sort.Search(len(points), func(i int) bool { return points[i].Epoch > change.Epoch })-1]
		return e.along(p), min(max(p.Error, e.y.Min), e.y.Max)
	}
	changes = changes[:sort.Search(len(changes), func(i int) bool { return changes[i].Epoch > snapshot.Epoch })]
	style, half := chart.Type{Size: 0.85}, vg.Point{Y: 0.5 * c.Em}
	for i, change := range changes {
		x, y := place(change)
		at, room := c.At(x, y), c.Width()
		if i+1 < len(changes) {
			room = c.At(place(changes[i+1])).X - at.X
		}
		c.StrokePath(chart.Through(at.Sub(half), at.Add(half)), chart.Pen{Color: e.Pen(run).Color, Width: 1.5})
		if room < 2*c.Em {
			continue
		}
		if text := e.describeChange(snapshot.Plan.Algorithm, change); c.TextWidth(text, style)+c.Em < room {
			c.Label(x, y, text, style)
		}
	}
}

func (r Request) describeChange(algorithm *train.Algorithm, change experiment.Change) string {
	var parts []string
	if change.Part != "" {
		parts = append(parts, "→ "+r.Scene.Plan.Data.Say(change.Part).In(r.Lang))
	}
	for _, param := range algorithm.Params {
		value, changed := change.Params[param.Name]
		if number, ok := value.(float64); ok {
			value = chart.Number(number)
		}
		if changed {
			parts = append(parts, fmt.Sprint(cmp.Or(param.Symbol, r.Say("param."+param.Name)), " = ", value))
		}
	}
	return strings.Join(parts, ", ")
}

func endType() chart.Type { return chart.Type{Size: 0.88, Align: chart.Left} }

// endText gives a run's present error, with its accuracy or its error in the user's units.
func endText(run replay.Snapshot) string {
	switch text := chart.Number(run.Now.Error); {
	case run.Plan.Formula != nil:
		return chart.Digits(run.Now.Error, 5)
	case run.Accuracy != nil:
		return text + " · " + percent(run.Accuracy.Training)
	case run.RMSE != nil:
		return text + " · " + chart.Number(run.RMSE.Training)
	default:
		return text
	}
}

func (e errorChart) endsWidth(s *chart.Sheet) vg.Length {
	width := vg.Length(0)
	for _, run := range e.Final().Runs {
		width = max(width, s.TextWidth(endText(run), endType()))
	}
	if e.Whole != nil {
		width += s.Em // earlier frames may need more digits
	}
	return width + 1.7*s.Em
}

// markEnds puts each run's marker at the end of its curve, and its figures in the margin, clear of each other.
func (e errorChart) markEnds(c *chart.Chart, margin *chart.Sheet) {
	type end struct {
		run int
		at  vg.Point
	}
	var ends []end
	for run, snapshot := range e.Scene.Runs {
		at := c.At(e.along(snapshot.Now), snapshot.Now.Error)
		if at.Y = max(at.Y, c.Min.Y); !(at.Y <= c.Max.Y) {
			at.Y = c.Max.Y
		}
		ends = append(ends, end{run, at})
	}
	for _, end := range slices.Backward(ends) {
		c.Mark(end.at, e.Pen(end.run))
	}
	slices.SortStableFunc(ends, func(a, b end) int { return cmp.Compare(b.at.Y, a.at.Y) })
	gap, height := min(1.15*c.Em, c.Height()/vg.Length(len(ends))), c.Max.Y
	style := endType()
	style.Size = min(style.Size, float64(gap/c.Em))
	for i, end := range ends {
		height = max(min(end.at.Y, height), c.Min.Y+gap*vg.Length(len(ends)-1-i))
		c.Mark(vg.Point{X: margin.Min.X + 0.9*c.Em, Y: height}, e.Pen(end.run))
		c.Text(vg.Point{X: margin.Min.X + 1.55*c.Em, Y: height}, endText(e.Scene.Runs[end.run]), style)
		height -= gap
	}
}
