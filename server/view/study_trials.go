package view

import (
	"github.com/bplab/bplab/engine/analysis/study"
	"github.com/bplab/bplab/engine/numeric"
)

type studyTrials struct {
	studyGrid
	HasGoal bool `json:"hasGoal"`
	// Measures are the table's columns. Without a goal, each trial's dot is at the last of them, within Scores.
	Measures []studyMeasure `json:"measures"`
	Scores   study.Extent   `json:"scores"`
	// Epochs and Errors are the axes of the bands.
	Epochs study.Extent `json:"epochs"`
	Errors study.Extent `json:"errors"`
	Runs   []trialsRun  `json:"runs"`
}

type trialsRun struct {
	studyRun
	studyCells
	Share study.Estimate `json:"share"`
	// Spreads has an entry for each measure.
	Spreads  []study.Estimate    `json:"spreads"`
	Failures []study.EndingCount `json:"failures"`
	// Median is that of the dots.
	Median Number     `json:"median" ts:"number | null"`
	Scores Numbers    `json:"scores,omitempty" ts:"(number | null)[]"`
	Band   trialsBand `json:"band"`
}

// trialsBand has null where the trials have diverged.
type trialsBand struct {
	Epochs []int   `json:"epochs"`
	Lower  Numbers `json:"lower" ts:"(number | null)[]"`
	Median Numbers `json:"median" ts:"(number | null)[]"`
	Upper  Numbers `json:"upper" ts:"(number | null)[]"`
}

func showTrials(grid studyGrid, r *study.Report) *studyTrials {
	bands := r.Bands()
	trials := &studyTrials{studyGrid: grid, HasGoal: r.HasGoal(), Scores: r.DotExtent(), Epochs: bands.Epochs, Errors: bands.Errors}
	for _, measure := range r.TrialMeasures() {
		trials.Measures = append(trials.Measures, studyMeasure{measure, r.MeasureName(measure)})
	}
	for i, s := range r.Runs {
		band := bands.Runs[i]
		run := trialsRun{
			studyRun: studyRunOf(s), studyCells: studyCellsOf(s), Share: s.Share(), Failures: r.EndingCounts(s),
			Median: Number(s.Spread(r.DotMeasure())[1]), Band: trialsBand{band.Epochs, band.Lower, band.Median, band.Upper},
		}
		for _, m := range trials.Measures {
			run.Spreads = append(run.Spreads, s.Estimate(m.Measure, numeric.Typed))
		}
		if !r.HasGoal() {
			run.Scores = s.Measures(r.DotMeasure())
		}
		trials.Runs = append(trials.Runs, run)
	}
	return trials
}
