package view

import (
	"slices"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/analysis/study"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/compact"
)

// studyData holds the member for the study's kind. Lists have an entry for each cell, row by row.
type studyData struct {
	Trials *studyTrials `json:"trials,omitempty"`
	Basins *studyBasins `json:"basins,omitempty"`
	Sweep  *studySweep  `json:"sweep,omitempty"`
	Units  *studyUnits  `json:"units,omitempty"`
}

// studyGrid is what every kind of study has.
type studyGrid struct {
	Done    int `json:"done"`
	Total   int `json:"total"`
	Columns int `json:"columns"`
	Rows    int `json:"rows"`
	// Endings names each way for a cell to end, "solved" first.
	Endings []words.Message `json:"endings"`
}

// studyRun is what every kind of study has for each run.
type studyRun struct {
	Run    int `json:"run"`
	Style  int `json:"style"`
	Done   int `json:"done"`
	Solved int `json:"solved"`
}

// studyCells says how each cell ended, as an index into the grid's endings or -1 while it is to come, and after how many epochs.
type studyCells struct {
	Endings []int `json:"endings"`
	Epochs  []int `json:"epochs"`
}

func showStudy(r *study.Report, choice study.Choice) (result Result[studyData]) {
	grid := studyGrid{Done: r.Done, Total: r.Total, Columns: r.Columns, Rows: r.Rows}
	for _, kind := range study.Endings() {
		grid.Endings = append(grid.Endings, r.EndingName(kind))
	}
	switch {
	case choice.Kind == study.Units:
		result.Data.Units = showUnits(grid, r)
	case r.Kind == study.Trials:
		result.Data.Trials = showTrials(grid, r)
	case r.Kind == study.Basins:
		result.Data.Basins, result.Images = showBasins(grid, r)
	default:
		result.Data.Sweep, result.Images = showSweep(grid, r, choice.MeasureOf(r, r.Runs[0]))
	}
	return result
}

func studyRunOf(s study.Summary) studyRun { return studyRun{s.Run, s.Plan.Style, s.Done, s.Solved} }

func studyCellsOf(s study.Summary) studyCells {
	kinds, cells := study.Endings(), studyCells{slices.Repeat([]int{-1}, len(s.Outcomes)), make([]int, len(s.Outcomes))}
	for cell, o := range s.Outcomes {
		if o != nil {
			cells.Endings[cell], cells.Epochs[cell] = slices.Index(kinds, o.Ending), o.Epochs
		}
	}
	return cells
}

type studyMeasure struct {
	Measure string        `json:"measure"`
	Name    words.Message `json:"name"`
}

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

type studyBasins struct {
	studyGrid
	Window       experiment.Window  `json:"window"`
	Destinations []basinDestination `json:"destinations"`
	// Slowest is the number of epochs at the palest shade.
	Slowest int         `json:"slowest"`
	Runs    []basinsRun `json:"runs"`
}

type basinDestination struct {
	study.Destination
	Letter string        `json:"letter"`
	Name   words.Message `json:"name"`
	// Arrives says that the time taken to get there means something.
	Arrives bool `json:"arrives"`
	// Shades are its colour for the quickest arrival and for the slowest.
	Shades [2]string `json:"shades"`
}

// basinsRun has its lists only once the study is whole: they are long, and a rough picture has no use for them.
type basinsRun struct {
	studyRun
	// Leads and Epochs give each cell's destination, and its time to get there.
	Leads  []int `json:"leads,omitempty"`
	Epochs []int `json:"epochs,omitempty"`
	// Hearts gives each destination the cell for its letter, or -1.
	Hearts []int `json:"hearts,omitempty"`
}

func showBasins(grid studyGrid, r *study.Report) (basins *studyBasins, images []*compact.Picture) {
	basins = &studyBasins{studyGrid: grid, Window: r.Plan.Surface, Slowest: r.Slowest(), Destinations: []basinDestination{}}
	for i, colour := range r.Colours() {
		d := r.Destinations[i]
		shades := d.Shades(colour)
		basins.Destinations = append(basins.Destinations,
			basinDestination{d, study.Letter(i), r.DestinationName(d, numeric.Typed), d.Arrives(), [2]string{palette.Hex(shades[0]), palette.Hex(shades[1])}})
	}
	for _, s := range r.Runs {
		run := basinsRun{studyRun: studyRunOf(s)}
		if r.Done == r.Total {
			run.Leads, run.Hearts = s.Leads, r.Hearts(s)
			for _, o := range s.Outcomes {
				run.Epochs = append(run.Epochs, o.Settled)
			}
		}
		basins.Runs, images = append(basins.Runs, run), append(images, compact.NewPicture(r.BasinPicture(s)))
	}
	return basins, images
}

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

func showSweep(grid studyGrid, r *study.Report, measure string) (*studySweep, []*compact.Picture) {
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
	return sweep, []*compact.Picture{compact.NewPicture(r.SweepPicture(s, measure, sweep.Extent))}
}
