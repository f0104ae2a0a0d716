package figure

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/diagnosis"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/study"
)

// drawTrials sets a table of how the trials ended above their median errors and quartile bands.
func drawTrials(r Request, report *study.Report) chart.Drawing {
	d := chart.Drawing{
		Title:    r.Say("study.figure.trials", "count", report.Size()),
		Subtitle: r.Say("study.seedRange", "from", report.Seed(0), "to", report.Seed(report.Size()-1)),
		Notes:    []string{r.Say("study.figure.trialsNote")}, Aspect: 0.62 + 0.055*float64(len(report.Runs)+1),
	}
	x := chart.Axis{Name: r.Say("study.epochLog"), Min: 1, Max: 10, Log: true, Grid: true}
	y := chart.Axis{Name: r.Say("study.medianError"), Log: true, Grid: true}
	if !hasNetwork(report.Plan) {
		y.Name, y.Log = r.Say("study.medianValue"), false
	}
	bands, start := make([]study.Band, len(report.Runs)), 0.0
	var values []float64
	for i, s := range report.Runs {
		bands[i] = s.Band()
		values = slices.Concat(values, bands[i].Lower, bands[i].Upper)
		x.Max, start = math.Max(x.Max, float64(s.Plan.Setup.Epochs)), math.Max(start, math.Abs(bands[i].Upper[0]))
	}
	// Diverging trials leave by the edge rather than flatten the others.
	y = y.Fit(0.03, slices.DeleteFunc(values, func(v float64) bool { return math.Abs(v) > 100*start || y.Log && v < 1e-12*start }))
	d.Body = func(s *chart.Sheet) {
		s.Table(trialsTable(r, report, s.Size))
		s.CutTop(s.Em)
		c := s.Chart(chart.Frame{X: x, Y: y})
		for i, band := range bands {
			red, green, blue, _ := r.Pen(report.Runs[i].Run).Color.RGBA()
			tint := color.NRGBA{uint8(red >> 8), uint8(green >> 8), uint8(blue >> 8), 36}
			c.Band(bandEpochs(band), withinAxis(band.Lower[1:], y), withinAxis(band.Upper[1:], y), tint)
		}
		for i, band := range bands {
			c.Line(bandEpochs(band), withinAxis(band.Median[1:], y), r.Pen(report.Runs[i].Run))
		}
	}
	return d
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

func trialsTable(r Request, report *study.Report, size chart.Size) chart.Table {
	spread := func(q study.Quartiles) string {
		return strings.ReplaceAll(fmt.Sprintf("%.0f (%.0f–%.0f)", q[1], q[0], q[2]), "+Inf", "∞")
	}
	columns := []string{"run", "solved", "epochs", "passes", "failures"}
	if size == chart.Column {
		columns = columns[:3]
	}
	t := chart.Table{Align: []chart.Align{chart.Left}}
	for _, name := range columns {
		t.Head = append(t.Head, r.Say("study.column."+name))
	}
	for _, s := range report.Runs {
		var failures []string
		for _, kind := range diagnosis.Kinds() {
			if count := s.Failures[kind]; count > 0 {
				failures = append(failures, fmt.Sprint(r.endingName(kind), " ", count))
			}
		}
		interval := s.Interval()
		solved := fmt.Sprintf("%.4g%% (%.0f–%.0f)", 100*float64(s.Solved)/float64(s.Done), math.Floor(100*interval[0]), math.Ceil(100*interval[1]))
		row := []string{r.RunName(s.Run), solved, spread(s.Epochs()), spread(s.Cost()), strings.Join(failures, r.Say("figure.comma"))}
		t.Rows, t.Keys = append(t.Rows, row[:len(columns)]), append(t.Keys, r.Pen(s.Run))
	}
	return t
}
