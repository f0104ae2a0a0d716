package figure

import (
	"math"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/analysis/study"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
)

// mostTableRuns is the most runs whose table leaves room for the charts. More get a legend, and the table is a figure of its own.
const mostTableRuns = 8

// drawTrials sets a table of how the trials ended above their median errors and quartile bands.
func drawTrials(r Request, report *study.Report) chart.Drawing {
	d := trialsHeading(r, report)
	d.Notes = append(d.Notes, r.Say("study.figure.bands"))
	withTable := len(report.Runs) <= mostTableRuns
	if !withTable {
		d.Notes = d.Notes[1:]
		for _, s := range report.Runs {
			entry := chart.Entry{Label: r.RunName(s.Run), Pen: r.Pen(s.Run)}
			if report.HasGoal() {
				entry.Label = dotted(entry.Label, r.solvedShare(s))
			}
			d.Legend = append(d.Legend, entry)
		}
	}
	if limit := dotsEach(len(report.Runs)); report.Size() > limit {
		d.Notes = append(d.Notes, r.Say("figure.firstTrials", "limit", limit))
	}
	dotsHeight := func(s *chart.Region) vg.Length { return s.Em * vg.Length(3.5+1.5*float64(len(report.Runs))) }
	d.More = func(s *chart.Region) vg.Length {
		if withTable {
			return dotsHeight(s) + s.TableHeight(trialsTable(r, report, s.Size)) + s.Em
		}
		return dotsHeight(s)
	}
	bands := report.Bands()
	x, y := extentAxis(r.Say("study.epochLog"), bands.Epochs), extentAxis(r.Say("study.medianError"), bands.Errors)
	if !hasNetwork(report.Plan) {
		y.Name = r.Say("study.medianValue")
	}
	d.Body = func(s *chart.Region) {
		if table := trialsTable(r, report, s.Size); withTable {
			s.CutTop(min(s.TableHeight(table), s.Height()/2)).Table(table)
			s.CutTop(s.Em / 2)
		}
		if s.Size == chart.Slide {
			drawDots(r, report, s.CutLeft(0.45*s.Width()), x)
			s.CutLeft(s.Em)
		} else {
			drawDots(r, report, s.CutTop(min(dotsHeight(s), 0.65*s.Height())), x)
		}
		c := s.Chart(chart.Frame{X: x, Y: y})
		for i, band := range bands.Runs {
			tint := chart.Fade(r.Pen(report.Runs[i].Run).Color, 0.14)
			c.Band(bandEpochs(band), withinAxis(band.Lower[1:], y), withinAxis(band.Upper[1:], y), tint)
		}
		for i, band := range bands.Runs {
			c.Line(bandEpochs(band), withinAxis(band.Median[1:], y), r.Pen(report.Runs[i].Run))
		}
	}
	return d
}

// drawDots has a row for each run and a dot for each trial: at the epoch where it reached the goal, or
// without a goal, at its score. A bar marks the median.
func drawDots(r Request, report *study.Report, s *chart.Region, epochs chart.Axis) {
	measure, x, rows := report.DotMeasure(), epochs, len(report.Runs)
	if !report.HasGoal() {
		x = extentAxis("", report.DotExtent())
	}
	x.Name = report.MeasureName(measure).In(r.Lang)
	s.CutLeft(s.Em)
	c := s.Chart(chart.Frame{X: x, Y: chart.Categories("", make([]string, rows))})
	for i, run := range report.Runs {
		level, pen := float64(rows-1-i), r.Pen(run.Run)
		c.Mark(vg.Point{X: s.Min.X - 0.3*s.Em, Y: c.At(x.Min, level).Y}, pen)
		for cell, value := range run.Measures(measure)[:min(report.Size(), dotsEach(rows))] {
			scatter := math.Mod(0.5698*float64(cell), 1) - 0.5 // an irrational stride spreads the dots evenly
			c.Dot(value, level+0.6*scatter, chart.Pen{Color: chart.Fade(pen.Color, 0.6), Marker: palette.Circle, Radius: 1.8})
		}
		median := run.Spread(measure)[1]
		c.Line([]float64{median, median}, []float64{level - 0.42, level + 0.42}, chart.Pen{Color: chart.Ink, Width: 1.6})
	}
}

func extentAxis(name string, extent study.Extent) chart.Axis {
	return chart.Axis{Name: name, Min: extent.Min, Max: extent.Max, Log: extent.Log, Grid: true}
}

// bandEpochs leaves out epoch 0, which a log axis cannot show.
func bandEpochs(band study.Band) []float64 {
	epochs := make([]float64, len(band.Epochs)-1)
	for i := range epochs {
		epochs[i] = float64(band.Epochs[i+1])
	}
	return epochs
}

func withinAxis(values []float64, axis chart.Axis) []float64 {
	kept := make([]float64, len(values))
	for i, value := range values {
		kept[i] = min(max(value, axis.Min), axis.Value(1.05))
	}
	return kept
}
