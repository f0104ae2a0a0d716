package figure

import (
	"math"
	"slices"

	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/study"
)

// drawTrials sets a table of how the trials ended above their median errors and quartile bands.
func drawTrials(r Request, report *study.Report) chart.Drawing {
	d := trialsHeading(r, report)
	d.Notes = append(d.Notes, r.Say("study.figure.bands"))
	d.Aspect = 0.62 + 0.055*float64(len(report.Runs)+1)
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
			tint := chart.Fade(r.Pen(report.Runs[i].Run).Color, 0.14)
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
