package figure

import (
	"context"
	"image/color"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/numeric"
)

// score is a picture's caption. The training error is left to the error figure.
func (o outputs) score(p output.Picture, run int) string {
	switch s := p.Score(o.Scene.Runs[run]); s.Measure {
	case output.Accuracy:
		return o.Say("figure.accuracyOn", "percent", numeric.Percent(s.Value), "set", o.setName(s.Set))
	case output.RMSE:
		return o.Say("figure.rmseOn", "value", chart.Number(s.Value), "set", o.setName(s.Set))
	default:
		return ""
	}
}

func (o outputs) confusion(ctx context.Context, m output.Model, p output.Picture, run int) (tile, error) {
	counts, err := m.Confusion(ctx, p.Set)
	if err != nil {
		return tile{}, err
	}
	// The largest class sizes the counts, since it is the same for every run and epoch.
	depths, most := output.ConfusionDepths(counts), 0
	for _, row := range counts {
		rows := 0
		for _, count := range row {
			rows += count
		}
		most = max(most, rows)
	}
	return tile{chart.Frame{Square: true, Aside: o.score(p, run)}, func(c *chart.Chart) {
		last := len(counts) - 1
		c.Cells(len(counts), len(counts), func(chosen, row int) color.Color {
			class, hue := last-row, palette.Class(1)
			if class == chosen {
				hue = palette.Class(0)
			}
			return palette.Mix(palette.Mix(chart.Paper, chart.Rule, 0.3), hue, float64(depths[class][chosen])/100)
		})
		style := chart.Type{Size: min(1, float64(c.Width()/c.TextWidth(strconv.Itoa(most)+"0", chart.Type{}))/float64(len(counts)))}
		for class, row := range counts {
			for chosen, count := range row {
				if style.Bold = class == chosen; count > 0 && c.Legible(style) {
					c.Text(c.At(float64(chosen), float64(last-class)), strconv.Itoa(count), style)
				}
			}
		}
	}}, nil
}

// classAxes labels the sides of so many confusion matrices in a region. Where the names do not fit under
// the columns, numbers stand for them; where they do not fit beside the rows either, they go in a key.
func (o outputs) classAxes(s *chart.Region, count int) (x, y chart.Axis, key []chart.Entry) {
	var names, numbers, numbered []string
	for class, name := range o.data.ClassNames() {
		names, numbers = append(names, o.name(name)), append(numbers, "#"+strconv.Itoa(class+1))
		numbered = append(numbered, numbers[class]+" "+names[class])
	}
	tile, style := s.Tiles(count, 1)[0], chart.Type{Size: 0.88}
	cell := min(0.5*tile.Width(), tile.Height()-7*tile.Em) / vg.Length(len(names))
	across, down := names, names
	if !tile.Holds(names, style, 0.9*cell, tile.TextHeight(2, style)) || !tile.Holds(names, style, 0.33*tile.Width(), cell/1.15) {
		across, down = numbers, numbered
	}
	if !tile.Holds(down, style, 0.33*tile.Width(), cell/1.15) && !slices.Equal(names, numbers) {
		down = numbers
		for _, label := range numbered {
			key = append(key, chart.Entry{Label: label})
		}
	}
	down = slices.Clone(down)
	slices.Reverse(down)
	return chart.Categories(o.Say("figure.predicted"), across), chart.Categories(o.Say("figure.true"), down), key
}

// matrices makes the body of confusion matrices, with room for a key to their classes.
func (o outputs) matrices(d *chart.Drawing, tiles []tile) {
	d.More = func(s *chart.Region) vg.Length {
		_, _, key := o.classAxes(s, len(tiles))
		return s.LegendHeight(key)
	}
	d.Body = func(s *chart.Region) {
		withoutKey := *s
		if s.Size == chart.Column {
			withoutKey.Min.Y = s.Max.Y - vg.Length(d.Aspect)*s.Width()
		}
		x, y, key := o.classAxes(&withoutKey, len(tiles))
		s.Legend(key, len(tiles) == 1)
		labelled := slices.Clone(tiles)
		for i := range labelled {
			labelled[i].frame.X, labelled[i].frame.Y = x, y
		}
		drawTiles(s, labelled, 1)
	}
}

func (o outputs) scatter(ctx context.Context, m output.Model, p output.Picture, run int) (_ tile, err error) {
	sets, over, name := p.Sets(o.data), p.Window.X, o.targetName(p.Target)
	truth, predicted, outside := make([][]float64, len(sets)), make([][]float64, len(sets)), 0
	for i, set := range sets {
		if truth[i], predicted[i], err = m.Pairs(ctx, o.drawnRows(set), p.Target); err != nil {
			return tile{}, err
		}
		outside += floats.Count(func(value float64) bool { return !over.Holds(value) }, predicted[i])
	}
	frame := chart.Frame{
		X: axisOver(o.Say("figure.trueOf", "name", name), over), Y: axisOver(o.Say("figure.predictedOf", "name", name), over),
		Square: true, Aside: o.score(p, run),
	}
	return tile{frame, func(c *chart.Chart) {
		c.Line(over[:], over[:], chart.Pen{Color: chart.Faint, Width: 1, Dash: []float64{4, 3}})
		pen := chart.Pen{Color: chart.Fade(o.Pen(run).Color, 0.7), Marker: palette.Circle, Radius: 2.2}
		for i, set := range sets {
			c.Dots(truth[i], predicted[i], inSet(pen, set))
		}
		if outside > 0 {
			c.LabelOver(c.XAxis.Value(0.01), c.YAxis.Value(0.99), o.Say("figure.outside", "count", outside), chart.Type{Size: 0.82})
		}
	}}, nil
}
