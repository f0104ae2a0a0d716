package figure

import (
	"context"
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/palette"
	"github.com/bplab/bplab/engine/readout"
)

func (o outputs) confusion(ctx context.Context, m readout.Model, _ int) (tile, error) {
	counts, err := m.Confusion(ctx, o.set)
	if err != nil {
		return nil, err
	}
	var names []string
	totals, right, all := make([]int, len(counts)), 0, 0
	for class, row := range counts {
		names = append(names, o.name(o.data.ClassNames()[class]))
		for _, count := range row {
			totals[class] += count
		}
		right, all = right+row[class], all+totals[class]
	}
	last := len(names) - 1
	return func(s *chart.Sheet, frame chart.Frame) {
		across, downward := slices.Clone(names), slices.Clone(names)
		// Where the names do not fit under their columns, numbers stand for them.
		cell := min(0.55*s.Width(), 0.65*s.Height()) / vg.Length(len(names))
		if slices.ContainsFunc(names, func(name string) bool { return s.TextWidth(name, chart.Type{}) > max(cell, 1.3*s.Em) }) {
			for i, name := range names {
				across[i] = "#" + strconv.Itoa(i+1)
				downward[i] = across[i] + " " + name
			}
		}
		slices.Reverse(downward)
		frame.X, frame.Y = chart.Categories(o.Say("figure.predicted"), across), chart.Categories(o.Say("figure.true"), downward)
		frame.Square, frame.Aside = true, percent(float64(right)/float64(max(all, 1)))
		c := s.Chart(frame)
		c.Cells(len(names), len(names), func(chosen, row int) color.Color {
			class, hue := last-row, palette.Class(1)
			if class == chosen {
				hue = palette.Class(0)
			}
			if counts[class][chosen] == 0 {
				return palette.Mix(chart.Paper, chart.Rule, 0.3)
			}
			return palette.Mix(chart.Paper, hue, 0.15+0.4*float64(counts[class][chosen])/float64(totals[class]))
		})
		room := float64(c.Width()/c.TextWidth(strconv.Itoa(slices.Max(totals))+"0", chart.Type{})) / float64(len(names))
		for class, row := range counts {
			for chosen, count := range row {
				if count > 0 {
					c.Text(c.At(float64(chosen), float64(last-class)), strconv.Itoa(count), chart.Type{Size: min(1, room), Bold: class == chosen})
				}
			}
		}
	}, nil
}

func (o outputs) scatter(ctx context.Context, m readout.Model, run int) (tile, error) {
	rows := readout.Thin(readout.Rows(o.data, o.set), mostDots)
	predicted, err := m.Predict(ctx, rows, o.target)
	truth := make([]float64, len(rows))
	for i, row := range rows {
		truth[i] = o.data.Targets[row][o.target]
	}
	over, name := readout.TargetRange(o.data, o.target), o.name(o.data.TargetNames[o.target])
	return func(s *chart.Sheet, frame chart.Frame) {
		frame.X, frame.Y = axisOver(o.Say("figure.trueOf", "name", name), over), axisOver(o.Say("figure.predictedOf", "name", name), over)
		frame.Square = true
		outside := 0
		for _, y := range predicted {
			if !over.Holds(y) {
				outside++
			}
		}
		if outside > 0 {
			frame.Aside = o.Say("figure.outside", "count", outside)
		}
		c := s.Chart(frame)
		c.Line(over[:], over[:], chart.Pen{Color: chart.Faint, Width: 1, Dash: []float64{4, 3}})
		pen := o.Pen(run)
		pen.Color, pen.Radius, pen.Rim = chart.Fade(pen.Color, 0.7), 2.2, false
		c.Dots(truth, predicted, pen)
	}, err
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }
