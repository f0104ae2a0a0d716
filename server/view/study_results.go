package view

import (
	"slices"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/analysis/study"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/words"
)

type studyMembers = map[string]any

// showStudy writes a study as its panel needs it. Lists have an entry for each cell, row by row.
func showStudy(r *study.Report, choice study.Choice) Result[any] {
	data := studyMembers{"kind": r.Kind, "done": r.Done, "total": r.Total, "columns": r.Columns, "rows": r.Rows, "kinds": study.Endings()}
	names := map[diagnosis.Kind]words.Message{}
	for _, kind := range study.Endings() {
		names[kind] = r.EndingName(kind)
	}
	data["names"] = names
	runs := make([]studyMembers, len(r.Runs))
	for i, s := range r.Runs {
		runs[i] = studyMembers{"run": s.Run, "done": s.Done, "solved": s.Solved}
	}
	data["runs"] = runs
	result := Result[any]{Data: data}
	switch r.Kind {
	case study.Trials:
		showTrials(data, runs, r)
	case study.Basins:
		result.Images = showBasins(data, runs, r)
	default:
		result.Images = [][]byte{showSweep(data, runs[0], r, choice.MeasureOf(r, r.Runs[0]))}
	}
	return result
}

// studyEndings lists how each cell ended, as an index into "kinds", or -1 while it is to come.
func studyEndings(s study.Summary) []int {
	kinds, endings := study.Endings(), make([]int, len(s.Outcomes))
	for cell, o := range s.Outcomes {
		if endings[cell] = -1; o != nil {
			endings[cell] = slices.Index(kinds, o.Ending)
		}
	}
	return endings
}

// studyEpochs lists a count of epochs for each cell. Counts are exact, where other numbers are rounded.
func studyEpochs(s study.Summary, count func(*study.Outcome) int) []int {
	epochs := make([]int, len(s.Outcomes))
	for cell, o := range s.Outcomes {
		if o != nil {
			epochs[cell] = count(o)
		}
	}
	return epochs
}

func epochsTrained(o *study.Outcome) int { return o.Epochs }

func showTrials(data studyMembers, runs []studyMembers, r *study.Report) {
	measures := r.TrialMeasures()
	var headings []studyMembers
	for _, measure := range measures {
		headings = append(headings, studyMembers{"measure": measure, "name": r.MeasureName(measure)})
	}
	data["seed"], data["hasGoal"], data["measures"] = r.Seed(0), r.HasGoal(), headings
	data["extent"] = r.DotExtent()
	for i, s := range r.Runs {
		run, interval, band, spreads := runs[i], s.Interval(), s.Band(), studyMembers{}
		for _, measure := range measures {
			quartiles := s.Spread(measure)
			spreads[measure] = Numbers(quartiles[:])
		}
		run["endings"], run["epochs"], run["failures"] = studyEndings(s), studyEpochs(s, epochsTrained), s.Failures
		run["interval"], run["spreads"] = Numbers(interval[:]), spreads
		run["band"] = studyMembers{"epochs": band.Epochs, "lower": Numbers(band.Lower), "median": Numbers(band.Median), "upper": Numbers(band.Upper)}
		if !r.HasGoal() {
			run["scores"] = Numbers(s.Measures(r.DotMeasure()))
		}
	}
}

func showBasins(data studyMembers, runs []studyMembers, r *study.Report) (images [][]byte) {
	type destination struct {
		study.Destination
		Letter string `json:"letter"`
		// Shades are its colour for the quickest arrival and for the slowest.
		Shades [2]string `json:"shades"`
	}
	destinations := []destination{}
	for i, colour := range r.Colours() {
		d := r.Destinations[i]
		shades := d.Shades(colour)
		destinations = append(destinations, destination{d, study.Letter(i), [2]string{palette.Hex(shades[0]), palette.Hex(shades[1])}})
	}
	data["destinations"], data["slowest"], data["window"] = destinations, r.Slowest(), r.Plan.Surface
	for i, s := range r.Runs {
		images = append(images, PNG(r.BasinPicture(s)))
		if r.Done == r.Total { // the numbers are many, and a rough picture has no use for them
			runs[i]["leads"], runs[i]["hearts"] = s.Leads, r.Hearts(s)
			runs[i]["epochs"] = studyEpochs(s, func(o *study.Outcome) int { return o.Settled })
		}
	}
	return images
}

func showSweep(data, run studyMembers, r *study.Report, measure string) []byte {
	s := r.Runs[0]
	for name, axis := range map[string]study.Axis{"x": r.X, "y": r.Y} {
		if axis.Param != "" {
			data[name] = studyMembers{"param": axis.Param, "name": axis.Name(), "values": axis.Values, "present": Number(axis.Present(s.Plan))}
		}
	}
	var ramp []string
	for _, stop := range study.SweepRamp() {
		ramp = append(ramp, palette.Hex(stop))
	}
	extent := study.ExtentOf(s.Measures(measure))
	data["measure"], data["extent"], data["ramp"], data["params"] = measure, extent, ramp, study.Sweepable(s.Plan)
	data["missed"], data["blown"], data["signs"] = palette.Hex(study.Missed), palette.Hex(study.Blown), study.Signs()
	run["endings"], run["epochs"], run["best"] = studyEndings(s), studyEpochs(s, epochsTrained), s.Best(measure)
	if run["error"] = Numbers(s.Measures(study.ByError)); s.Plan.Setup.Validation != nil {
		run["validation"] = Numbers(s.Measures(study.ByValidation))
	}
	return PNG(r.SweepPicture(s, measure, extent))
}
