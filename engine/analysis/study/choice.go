package study

import (
	"cmp"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

// NoParam is the Span parameter that leaves a sweep with one axis.
const NoParam = "none"

// Choice is a study as the page asks for it. Whatever it leaves out, or no longer fits the runs,
// comes from the document's own study, or else has a default. So there is always a study to show.
type Choice struct {
	Kind  string `json:"kind,omitempty"`
	Seeds int    `json:"seeds,omitempty"`
	Size  int    `json:"size,omitempty"`
	// Runs are those to map: one for a sweep or for Units, one or two for basins. Trials take all.
	Runs []int `json:"runs,omitempty"`
	X    Span  `json:"x,omitzero"`
	Y    Span  `json:"y,omitzero"`
	// Measure is what a sweep is coloured by.
	Measure string `json:"measure,omitempty"`
}

// Span is a parameter to sweep, and optionally the two ends of its values.
type Span struct {
	Param string    `json:"param,omitempty"`
	Range []float64 `json:"range,omitempty"`
}

// Study checks the choice against an experiment.
func (c Choice) Study(plan *experiment.Plan) (*Study, error) {
	given := experiment.Study{Kind: Trials}
	if plan.Document.Study != nil {
		given = *plan.Document.Study
	}
	if c.Kind != "" && c.Kind != given.Kind {
		given = experiment.Study{Kind: c.Kind}
	}
	runs := slices.DeleteFunc(slices.Clone(c.Runs), func(i int) bool { return i < 0 || i >= len(plan.Runs) })
	switch given.Kind {
	case Units:
		return newUnits(plan, runs, c.Seeds)
	case Trials:
		given.Seeds, runs = new(cmp.Or(c.Seeds, *cmp.Or(given.Seeds, new(defaultSeeds)))), nil
	case Basins:
		given.Size = new(cmp.Or(c.Size, *cmp.Or(given.Size, new(defaultBasinSize))))
		runs = slices.DeleteFunc(runs, func(i int) bool { return !plan.Runs[i].OnSurface })
		for i, wanted := 0, cmp.Or(len(runs), 2); i < len(plan.Runs) && len(runs) < wanted; i++ {
			if plan.Runs[i].OnSurface {
				runs = append(runs, i)
			}
		}
	case Sweep:
		runs = append(runs, runToSweep(plan, given))[:1]
		r := plan.Runs[runs[0]]
		if len(Sweepable(r)) == 0 {
			return nil, words.New("study.nothingToSweep", "run", r.Run.Name())
		}
		oneAxis := c.Y.Param == NoParam || c.Y.Param == "" && given.X != nil && given.Y == nil
		given.X = c.X.axis(r, given.X, "")
		if given.Y = c.Y.axis(r, given.Y, given.X.Param); oneAxis {
			given.Y = nil
		}
	}
	return New(plan, given, runs...)
}

// runToSweep is the first run that has the parameters asked for: by default, rate and momentum.
func runToSweep(plan *experiment.Plan, given experiment.Study) int {
	wanted := []string{"rate", "momentum"}
	if given.X != nil {
		wanted = []string{given.X.Param, cmp.Or(given.Y, given.X).Param}
	}
	for _, needed := range [][]string{wanted, wanted[:1]} {
		for i, r := range plan.Runs {
			if !slices.ContainsFunc(needed, func(name string) bool { return !slices.Contains(Sweepable(r), name) }) {
				return i
			}
		}
	}
	return 0
}

// axis gives the values to try. It is nil if the run has no parameter worth sweeping but the one taken.
func (s Span) axis(r *experiment.RunPlan, given *experiment.SweepAxis, taken string) *experiment.SweepAxis {
	free := slices.DeleteFunc(Sweepable(r), func(name string) bool { return name == taken })
	if given != nil && s.Range == nil && (s.Param == "" || s.Param == given.Param) && slices.Contains(free, given.Param) {
		return given
	}
	if !slices.Contains(free, s.Param) {
		i := slices.IndexFunc(free, func(name string) bool {
			p, _ := r.Algorithm.Param(name)
			return taken == "" || p.Primary && name != "batch"
		})
		if i < 0 {
			return nil
		}
		s = Span{Param: free[i]}
	}
	p, ok := r.Algorithm.Param(s.Param)
	if !ok {
		p = train.Param{Name: Hidden, Kind: train.Whole, Slider: [2]float64{1, 12}}
	}
	ends := usualRange(p, r)
	if len(s.Range) == 2 {
		ends = [2]float64{math.Min(s.Range[0], s.Range[1]), math.Max(s.Range[0], s.Range[1])}
	}
	return &experiment.SweepAxis{Param: s.Param, Values: spread(ends, p)}
}

func usualRange(p train.Param, r *experiment.RunPlan) [2]float64 {
	switch now := r.Run.Params.Number(p.Name); {
	case p.Name == "momentum" && !p.Log:
		return [2]float64{0, 0.95}
	case (p.Name == "rate" || p.Own && p.Log) && now > 0 && !r.Algorithm.SeeksLevel:
		decade := math.Pow(10, math.Round(math.Log10(now)))
		return [2]float64{decade / 100, math.Min(decade*100, p.Max)}
	case p.Name == "batch" && r.Coding != nil:
		return [2]float64{1, math.Min(float64(r.Coding.Training.Len()), p.Slider[1])}
	}
	return p.Slider
}

// spread lays about twenty values, short enough to type, between two ends.
func spread(ends [2]float64, p train.Param) []float64 {
	geometric, steps := p.Log && ends[0] > 0, 20.0
	if p.Name == "momentum" {
		steps = 19
	}
	var values []float64
	for i := 0.0; i <= steps; i++ {
		value := ends[0] + (ends[1]-ends[0])*i/steps
		if geometric {
			value = ends[0] * math.Pow(ends[1]/ends[0], i/steps)
		}
		if value = numeric.Round(value, 3); p.Kind == train.Whole {
			value = math.Round(value)
		}
		values = append(values, math.Min(math.Max(value, ends[0]), ends[1]))
	}
	return slices.Compact(values)
}

// MeasureOf is the measure chosen for a sweep, if the run has it, or else the one that suits.
func (c Choice) MeasureOf(r *Report, s Summary) string {
	if c.Measure == ByEpochs || c.Measure == ByError || c.Measure == ByValidation && s.Plan.Setup.Validation != nil {
		return c.Measure
	}
	return r.Measure(s)
}

// Present is where a run's own setting lies along a sweep's axis, in cells from the first.
// It is NaN beyond the ends or where the setting is steered, and 0 on an axis that is not there.
func (a Axis) Present(r *experiment.RunPlan) float64 {
	now := r.Run.Params.Number(a.Param)
	switch {
	case a.Param == "":
		return 0
	case slices.ContainsFunc(r.Run.Changes, func(c experiment.Change) bool { return c.Params[a.Param] != nil }):
		return math.NaN()
	case a.Param == Hidden:
		now = float64(r.Shape.Layers[0].Units)
	case a.Param == "batch" && now == 0 && r.Coding != nil:
		now = float64(r.Coding.Training.Len())
	}
	if i := slices.Index(a.Values, now); i >= 0 {
		return float64(i)
	}
	for i := 1; i < len(a.Values); i++ {
		if share := (now - a.Values[i-1]) / (a.Values[i] - a.Values[i-1]); share > 0 && share < 1 {
			return float64(i-1) + share
		}
	}
	return math.NaN()
}

// Name is a sweep parameter's name in words.
func (a Axis) Name() words.Message {
	if a.Param == Hidden {
		return words.New("study.hidden")
	}
	return train.Param{Name: a.Param, Own: a.own}.Label()
}
