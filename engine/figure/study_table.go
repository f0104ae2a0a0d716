package figure

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/analysis/study"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/csv"
	"github.com/bplab/bplab/engine/numeric"
)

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
		t.Head = append(t.Head, heading)
		for i, s := range report.Runs {
			t.Rows[i] = append(t.Rows[i], cell(s))
		}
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
