package view

import (
	"slices"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/analysis/study"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
)

type studySweep struct {
	studyGrid
	X sweepAxis  `json:"x"`
	Y *sweepAxis `json:"y,omitempty"`
	// Params are those that can be swept.
	Params  []string `json:"params"`
	Measure string   `json:"measure"`
	// Quantity and Extent are those of the colour bar, or without Y, of the upright axis.
	Quantity words.Message `json:"quantity"`
	Extent   study.Extent  `json:"extent"`
	Ramp     []string      `json:"ramp"`
	// Lines are the curves of a sweep without Y.
	Lines []sweepLine `json:"lines"`
	// Signs and Fills have an entry for each of the grid's endings.
	Signs    []string       `json:"signs"`
	Fills    []string       `json:"fills"`
	Failures []sweepFailure `json:"failures"`
	// Diverged is the index of that ending.
	Diverged int         `json:"diverged"`
	Runs     [1]sweepRun `json:"runs"`
}

type sweepAxis struct {
	Param  string        `json:"param"`
	Name   words.Message `json:"name"`
	Values []float64     `json:"values"`
	Labels []string      `json:"labels"`
	// Present is where the run's own setting lies, in cells.
	Present Number `json:"present" ts:"number | null"`
}

type sweepLine struct {
	studyMeasure
	Values Numbers `json:"values" ts:"(number | null)[]"`
}

type sweepFailure struct {
	Name words.Message `json:"name"`
	Sign string        `json:"sign"`
	Fill string        `json:"fill"`
}

type sweepRun struct {
	studyRun
	studyCells
	// Best is a cell, or -1.
	Best       int     `json:"best"`
	Error      Numbers `json:"error" ts:"(number | null)[]"`
	Validation Numbers `json:"validation,omitempty" ts:"(number | null)[]"`
}

func showSweep(grid studyGrid, r *study.Report, measure string) (*studySweep, [][]byte) {
	s := r.Runs[0]
	axis := func(a study.Axis) sweepAxis {
		return sweepAxis{a.Param, a.Name(), a.Values, a.Labels(numeric.Typed), Number(a.Present(s.Plan))}
	}
	sweep := &studySweep{studyGrid: grid, X: axis(r.X), Params: study.Sweepable(s.Plan), Measure: measure, Lines: []sweepLine{}, Failures: []sweepFailure{}}
	if sweep.Quantity, sweep.Extent = r.SweepScale(measure); r.Y.Param != "" {
		sweep.Y = new(axis(r.Y))
	}
	for _, stop := range study.SweepRamp() {
		sweep.Ramp = append(sweep.Ramp, palette.Hex(stop))
	}
	for _, line := range r.SweepLines(measure) {
		sweep.Lines = append(sweep.Lines, sweepLine{studyMeasure{line, r.MeasureName(line)}, s.Measures(line)})
	}
	for _, kind := range study.Endings() {
		sweep.Signs, sweep.Fills = append(sweep.Signs, study.Signs(measure)[kind]), append(sweep.Fills, palette.Hex(study.Fill(kind)))
	}
	for _, f := range r.SweepFailures(measure) {
		sweep.Failures = append(sweep.Failures, sweepFailure{f.Name, f.Sign, palette.Hex(f.Fill)})
	}
	sweep.Diverged = slices.Index(study.Endings(), diagnosis.Diverged)
	sweep.Runs[0] = sweepRun{studyRun: studyRunOf(s), studyCells: studyCellsOf(s), Best: s.Best(measure), Error: s.Measures(study.ByError)}
	if s.Plan.Setup.Validation != nil {
		sweep.Runs[0].Validation = s.Measures(study.ByValidation)
	}
	return sweep, [][]byte{PNG(r.SweepPicture(s, measure, sweep.Extent))}
}
