package figure

import (
	"context"
	"image/color"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
)

func (o outputs) confusion(ctx context.Context, m output.Model, _ int) (tile, error) {
	counts, err := m.Confusion(ctx, o.set)
	if err != nil {
		return tile{}, err
	}
	totals, right, all, most := make([]int, len(counts)), 0, 0, 0
	for class, row := range counts {
		for _, count := range row {
			totals[class], most = totals[class]+count, max(most, count)
		}
		right, all = right+row[class], all+totals[class]
	}
	frame := chart.Frame{Square: true, Aside: o.Say("figure.accuracyOn", "percent", percent(float64(right)/float64(max(all, 1))), "set", o.setName(o.set))}
	return tile{frame, func(c *chart.Chart) {
		last := len(counts) - 1
		c.Cells(len(counts), len(counts), func(chosen, row int) color.Color {
			class, hue := last-row, palette.Class(1)
			if class == chosen {
				hue = palette.Class(0)
			}
			if counts[class][chosen] == 0 {
				return palette.Mix(chart.Paper, chart.Rule, 0.3)
			}
			return palette.Mix(chart.Paper, hue, 0.15+0.4*float64(counts[class][chosen])/float64(totals[class]))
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

// classAxes labels the sides of so many confusion matrices in a sheet. Where the names do not fit under
// the columns, numbers stand for them; where they do not fit beside the rows either, they go in a key.
func (o outputs) classAxes(s *chart.Sheet, count int) (x, y chart.Axis, key []chart.Entry) {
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
	d.More = func(s *chart.Sheet) vg.Length {
		_, _, key := o.classAxes(s, len(tiles))
		return s.LegendHeight(key)
	}
	d.Body = func(s *chart.Sheet) {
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

func (o outputs) scatter(ctx context.Context, m output.Model, run int) (tile, error) {
	sets, over := o.shownSets(), output.TargetRange(o.data, o.target)
	truth, predicted, outside := make([][]float64, len(sets)), make([][]float64, len(sets)), 0
	for i, set := range sets {
		for rows := range slices.Chunk(o.drawnRows(set), rowsAtOnce) {
			answers, err := m.Predict(ctx, rows, o.target)
			if err != nil {
				return tile{}, err
			}
			for k, row := range rows {
				truth[i], predicted[i] = append(truth[i], o.data.Targets[row][o.target]), append(predicted[i], answers[k])
				if !over.Holds(answers[k]) {
					outside++
				}
			}
		}
	}
	name, scored := o.targetName(o.target), sets[len(sets)-1]
	frame := chart.Frame{X: axisOver(o.Say("figure.trueOf", "name", name), over), Y: axisOver(o.Say("figure.predictedOf", "name", name), over), Square: true}
	if scores := o.Scene.Runs[run].RMSE.OfTarget(o.target); scores != nil {
		frame.Aside = o.Say("figure.rmseOn", "value", chart.Number(scoreOn(scores, scored)), "set", o.setName(scored))
	}
	return tile{frame, func(c *chart.Chart) {
		c.Line(over[:], over[:], chart.Pen{Color: chart.Faint, Width: 1, Dash: []float64{4, 3}})
		pen := o.Pen(run)
		pen.Color, pen.Radius, pen.Rim = chart.Fade(pen.Color, 0.7), 2.2, false
		for i, set := range sets {
			if len(sets) > 1 {
				pen = inSet(pen, set)
			}
			c.Dots(truth[i], predicted[i], pen)
		}
		if outside > 0 {
			c.LabelOver(c.XAxis.Value(0.01), c.YAxis.Value(0.99), o.Say("figure.outside", "count", outside), chart.Type{Size: 0.82})
		}
	}}, nil
}

// rowsAtOnce bounds the rows that are coded for the network at one time, since a row may be very wide.
const rowsAtOnce = 64

// shownSets lists the sets whose rows a confusion matrix or a scatter plot holds.
func (o outputs) shownSets() []output.Set {
	if o.set == output.AllRows {
		return output.Sets(o.data)
	}
	return []output.Set{o.set}
}
