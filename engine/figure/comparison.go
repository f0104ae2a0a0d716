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
	sets, over := o.shownSets(), readout.TargetRange(o.data, o.target)
	truth, predicted, outside := make([][]float64, len(sets)), make([][]float64, len(sets)), 0
	for i, set := range sets {
		rows := readout.Thin(readout.Rows(o.data, set), mostDots)
		var err error
		if predicted[i], err = m.Predict(ctx, rows, o.target); err != nil {
			return nil, err
		}
		for k, row := range rows {
			if truth[i] = append(truth[i], o.data.Targets[row][o.target]); !over.Holds(predicted[i][k]) {
				outside++
			}
		}
	}
	name := o.name(o.data.TargetNames[o.target])
	return func(s *chart.Sheet, frame chart.Frame) {
		frame.X, frame.Y = axisOver(o.Say("figure.trueOf", "name", name), over), axisOver(o.Say("figure.predictedOf", "name", name), over)
		frame.Square, frame.Aside = true, o.rmseOn(sets[len(sets)-1], run)
		if outside > 0 {
			frame.Aside = o.Say("figure.outside", "count", outside)
		}
		c := s.Chart(frame)
		c.Line(over[:], over[:], chart.Pen{Color: chart.Faint, Width: 1, Dash: []float64{4, 3}})
		pen := o.Pen(run)
		pen.Color, pen.Radius, pen.Rim = chart.Fade(pen.Color, 0.7), 2.2, false
		for i, set := range sets {
			if len(sets) > 1 {
				pen = inSet(pen, set)
			}
			c.Dots(truth[i], predicted[i], pen)
		}
	}, nil
}

// shownSets lists the sets whose rows a confusion matrix or a scatter plot holds.
func (o outputs) shownSets() []readout.Set {
	if o.set == readout.AllRows {
		return readout.Sets(o.data)
	}
	return []readout.Set{o.set}
}

// rmseOn gives a run's RMSE on one set, if its data are scaled.
func (o outputs) rmseOn(set readout.Set, run int) string {
	scores := o.Scene.Runs[run].RMSE
	if scores == nil {
		return ""
	}
	score := map[readout.Set]*float64{readout.Training: &scores.Training, readout.Validation: scores.Validation, readout.Test: scores.Test}[set]
	return "RMSE " + chart.Number(*score)
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }
