package figure

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/analysis/study"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
)

var (
	presentPen = chart.Pen{Color: color.Black, Marker: palette.Circle, Hollow: true, Dotted: true, Radius: 6}
	bestPen    = chart.Pen{Color: color.Black, Marker: palette.Star, Rim: true, Radius: 5}
)

// drawSweep maps a measure over two parameters, or draws it along one, for each run.
func drawSweep(r Request, report *study.Report, measure string) chart.Drawing {
	d := chart.Drawing{
		Title:  r.Say("study.figure.sweep", "measure", report.MeasureName(measure).In(r.Lang)),
		Legend: []chart.Entry{{Label: r.Say("study.present"), Pen: presentPen}, {Label: r.Say("study.best"), Pen: bestPen}},
		Aspect: chart.TilesAspect(len(report.Runs), 0.75),
	}
	measures := []string{measure}
	if report.Y.Param == "" && measure != study.ByEpochs && report.Runs[0].Plan.Setup.Validation != nil {
		measures = []string{study.ByError, study.ByValidation}
		for i, name := range measures {
			d.Legend = append(d.Legend, chart.Entry{Label: report.MeasureName(name).In(r.Lang), Pen: sweepPen(i)})
		}
	}
	var values []float64
	for _, s := range report.Runs {
		for _, name := range measures {
			values = append(values, s.Measures(name)...)
		}
	}
	d.Legend = append(d.Legend, sweepFailures(r, report, measure)...)
	extent := study.ExtentOf(values)
	scale := chart.Axis{Name: report.MeasureName(measure).In(r.Lang), Min: extent.Min, Max: extent.Max, Log: extent.Log}
	frames := make([]chart.Frame, len(report.Runs))
	for i, summary := range report.Runs {
		frame := chart.Frame{Title: r.RunName(summary.Run), X: valueCells(r, report.X), Y: scale.Fit(0.08, values)}
		if len(measures) > 1 {
			frame.Y.Name = r.Say("study.errors")
		}
		if report.Y.Param != "" {
			if frame.Y = valueCells(r, report.Y); summary.Best(measure) >= 0 {
				frame.Bar = &chart.ColorBar{Axis: scale, Ramp: study.SweepRamp()}
			}
		}
		frames[i] = frame
	}
	d.Body = func(s *chart.Region) {
		for i, c := range s.Charts(frames, 0.75) {
			summary := report.Runs[i]
			if report.Y.Param == "" {
				drawSweepLines(c, report, summary, measures, measure)
				continue
			}
			c.Picture(report.SweepPicture(summary, measure, extent))
			markSweep(c, report, summary, measure, func(cell int) float64 { return float64(cell / report.Columns) })
			c.Dot(report.X.Present(summary.Plan), report.Y.Present(summary.Plan), presentPen)
		}
	}
	return d
}

func sweepFailures(r Request, report *study.Report, measure string) (legend []chart.Entry) {
	occurs := func(kind diagnosis.Kind) bool {
		return slices.ContainsFunc(report.Runs, func(s study.Summary) bool { return s.Failures[kind] > 0 })
	}
	if measure == study.ByEpochs && slices.ContainsFunc(report.Runs, func(s study.Summary) bool { return s.Solved < s.Done }) {
		legend = append(legend, chart.Entry{Label: r.Say("study.missed"), Patch: study.Missed})
		for _, kind := range []diagnosis.Kind{diagnosis.LocalMinimum, diagnosis.FlatRegion, diagnosis.Oscillating} {
			if occurs(kind) {
				legend = append(legend, chart.Entry{Label: study.Signs()[kind] + " " + report.EndingName(kind).In(r.Lang), Patch: study.Missed})
			}
		}
	}
	if occurs(diagnosis.Diverged) {
		legend = append(legend, chart.Entry{Label: "× " + report.EndingName(diagnosis.Diverged).In(r.Lang), Patch: study.Blown})
	}
	return legend
}

// valueCells is an axis with a cell for each value, and a few of them named.
func valueCells(r Request, axis study.Axis) chart.Axis {
	cells := chart.Axis{Name: axis.Name().In(r.Lang), Min: -0.5, Max: float64(len(axis.Values)) - 0.5}
	for i := 0; i < len(axis.Values); i += max(1, (len(axis.Values)+4)/5) {
		cells.Ticks = append(cells.Ticks, plot.Tick{Value: float64(i), Label: chart.Digits(axis.Values[i], 7)})
	}
	return cells
}

func sweepPen(line int) chart.Pen {
	return chart.Pen{Color: palette.Class(line), Width: 2, Dash: [][]float64{nil, {3, 1.5}}[line], Marker: palette.Run(line).Marker, Radius: 2.5}
}

func drawSweepLines(c *chart.Chart, report *study.Report, s study.Summary, measures []string, chosen string) {
	cells, heights := make([]float64, report.Columns), s.Measures(chosen)
	for cell, height := range heights {
		cells[cell] = float64(cell)
		if fill := study.Missed; math.IsNaN(height) {
			if s.Outcomes[cell].Ending == diagnosis.Diverged {
				fill = study.Blown
			}
			c.Box(cells[cell]-0.5, c.YAxis.Min, cells[cell]+0.5, c.YAxis.Max, fill)
			heights[cell] = c.YAxis.Value(0.5)
		}
	}
	for i, measure := range measures {
		c.Line(cells, s.Measures(measure), sweepPen(i))
		c.Dots(cells, s.Measures(measure), sweepPen(i))
	}
	if present := report.X.Present(s.Plan); !math.IsNaN(present) {
		c.Dot(present, heights[int(math.Round(present))], presentPen)
	}
	markSweep(c, report, s, chosen, func(cell int) float64 { return heights[cell] })
}

// markSweep signs the cells that fail, and stars the best.
func markSweep(c *chart.Chart, report *study.Report, s study.Summary, measure string, heightOf func(cell int) float64) {
	signs := study.Signs()
	style := chart.Type{Size: 0.98 * min(1, float64(c.Height()/c.Em)/float64(report.Rows), float64(c.Width()/c.Em)/float64(report.Columns)), Color: color.Gray{0x60}}
	for cell, o := range s.Outcomes {
		if sign := signs[o.Ending]; sign != "" && math.IsNaN(o.Measure(measure)) && c.Legible(style) {
			c.Text(c.At(float64(cell%report.Columns), heightOf(cell)), sign, style)
		}
	}
	if best := s.Best(measure); best >= 0 {
		c.Dot(float64(best%report.Columns), heightOf(best), bestPen)
	}
}
