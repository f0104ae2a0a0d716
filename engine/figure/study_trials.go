package figure

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/analysis/study"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/csv"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/numeric"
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
		// Both leave out epoch 0, which a log axis cannot show.
		epochs := func(band study.Band) []float64 { return asNumbers(band.Epochs[1:]) }
		heights := func(errors []float64) []float64 { return clamped(errors[1:], y.Min, y.Value(1.05)) }
		for i, band := range bands.Runs {
			tint := chart.Fade(r.Pen(report.Runs[i].Run).Color, 0.14)
			c.Band(epochs(band), heights(band.Lower), heights(band.Upper), tint)
		}
		for i, band := range bands.Runs {
			c.Line(epochs(band), heights(band.Median), r.Pen(report.Runs[i].Run))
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
		x.Percent = measure == study.ByAccuracy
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

// trialsHeading names a picture of trials, and says how to read their table.
func trialsHeading(r Request, report *study.Report) chart.Drawing {
	note := "study.figure.noGoalNote"
	if report.HasGoal() {
		note = "study.figure.trialsNote"
	}
	d := chart.Drawing{
		Title:    r.Say("study.figure.trials", "count", report.Size()),
		Subtitle: r.Say("study.seedRange", "from", report.Seed(0), "to", report.Seed(report.Size()-1)),
		Notes:    []string{r.Say(note)},
	}
	if slices.Contains(report.TrialMeasures(), study.ByRMSE) && len(report.Plan.Data.TargetNames) > 1 {
		d.Notes = append(d.Notes, r.Say("figure.pooled", "count", len(report.Plan.Data.TargetNames)))
	}
	if slices.ContainsFunc(report.Runs, func(s study.Summary) bool { return s.Plan.Stop.Patience > 0 }) {
		d.Notes = append(d.Notes, r.Say("figure.bestEpochNote"))
	}
	return d
}

func drawTrialsTable(ctx context.Context, r Request) (chart.Drawing, error) {
	report, err := r.study(ctx, panelChoice(r))
	if err != nil {
		return chart.Drawing{}, err
	}
	d := trialsHeading(r, report)
	d.Table = func(size chart.Size) chart.Table { return trialsTable(r, report, size) }
	return d, nil
}

// trialsTable has a row for each run. A paper's column has room for two of its columns besides the name.
func trialsTable(r Request, report *study.Report, size chart.Size) chart.Table {
	t := chart.Table{Align: []chart.Align{chart.Left}, Rows: make([][]string, len(report.Runs))}
	add := func(heading string, cell func(s study.Summary) string) {
		t.Add(heading, func(row int) string { return cell(report.Runs[row]) })
	}
	add(r.Say("study.column.run"), func(s study.Summary) string { return r.RunName(s.Run) })
	if report.HasGoal() {
		add(r.Say("study.column.solved"), func(s study.Summary) string { return estimateText(s.Share()) })
	}
	measures := report.TrialMeasures()
	for i, measure := range measures {
		if size == chart.Slide || i == 0 || i == len(measures)-1 && !report.HasGoal() {
			add(report.MeasureName(measure).In(r.Lang), func(s study.Summary) string { return estimateText(s.Estimate(measure, numeric.Printed)) })
		}
	}
	if size == chart.Slide {
		add(endingsHeading(r, report), func(s study.Summary) string { return endingsText(r, report, s) })
	}
	for _, s := range report.Runs {
		t.Keys = append(t.Keys, r.Pen(s.Run))
	}
	return t
}

func estimateText(e study.Estimate) string { return e.Value + " " + e.Range }

func endingsHeading(r Request, report *study.Report) string {
	if report.HasGoal() {
		return r.Say("study.column.failures")
	}
	return r.Say("study.column.endings")
}

func endingsText(r Request, report *study.Report, s study.Summary) string {
	var endings []string
	for _, ending := range report.EndingCounts(s) {
		endings = append(endings, fmt.Sprint(ending.Name.In(r.Lang), " ", ending.Count))
	}
	return strings.Join(endings, r.Say("figure.comma"))
}

// writeTrialsTable writes the same table with each number in a cell of its own.
func writeTrialsTable(ctx context.Context, r Request, w *csv.Writer) error {
	report, err := r.study(ctx, panelChoice(r))
	if err != nil {
		return err
	}
	head := []string{r.Say("study.column.run"), r.Say("study.starts")}
	if report.HasGoal() {
		head = append(head, r.Say("study.column.share"), r.Say("study.column.low"), r.Say("study.column.high"))
	}
	for _, measure := range report.TrialMeasures() {
		for _, part := range []string{"median", "lower", "upper"} {
			head = append(head, report.MeasureName(measure).In(r.Lang)+" · "+r.Say("study.column."+part))
		}
	}
	w.Row(head, endingsHeading(r, report))
	for _, s := range report.Runs {
		var numbers []float64
		if interval := s.Interval(); report.HasGoal() {
			numbers = append(numbers, float64(s.Solved)/float64(s.Done), interval[0], interval[1])
		}
		for _, measure := range report.TrialMeasures() {
			q := s.Spread(measure)
			numbers = append(numbers, q[1], q[0], q[2])
		}
		w.Row(r.RunName(s.Run), s.Done, numbers, endingsText(r, report, s))
	}
	return nil
}
