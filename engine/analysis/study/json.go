package study

import (
	"encoding/json"
	"slices"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train"
)

// MarshalJSON writes the report as `bplab run` prints it. A list with an entry for each cell is flat
// for trials, and otherwise holds the grid's rows from the lowest y up.
func (r *Report) MarshalJSON() ([]byte, error) {
	out := struct {
		Kind string `json:"kind"`
		X    Axis   `json:"x,omitzero"`
		Y    Axis   `json:"y,omitzero"`
		// Stop is "time" where cells are missing. Their ending is empty.
		Stop         train.Stop    `json:"stop,omitempty"`
		Destinations []Destination `json:"destinations,omitempty"`
		Runs         []summaryJSON `json:"runs"`
	}{Kind: r.Kind, X: r.X, Y: r.Y, Destinations: r.Destinations}
	if r.Done < r.Total {
		out.Stop = train.StopTime
	}
	for _, summary := range r.Runs {
		out.Runs = append(out.Runs, r.describe(summary))
	}
	return json.Marshal(out)
}

type summaryJSON struct {
	Algorithm string                 `json:"algorithm"`
	Label     string                 `json:"label,omitempty"`
	Count     int                    `json:"count"`
	Solved    int                    `json:"solved"`
	Failures  map[diagnosis.Kind]int `json:"failures"`

	Epochs          any `json:"epochs"`
	Cost            any `json:"cost"`
	Ending          any `json:"ending"`
	Error           any `json:"error"`
	ValidationError any `json:"validationError,omitempty"`
	Score           any `json:"score,omitempty"`

	Interval       *[2]float64    `json:"interval,omitempty"`
	EpochQuartiles []*float64     `json:"epochQuartiles,omitempty"`
	CostQuartiles  []*float64     `json:"costQuartiles,omitempty"`
	Band           map[string]any `json:"band,omitempty"`
	Destination    any            `json:"destination,omitempty"`
	Best           map[string]any `json:"best,omitempty"`
}

func (r *Report) describe(s Summary) summaryJSON {
	measured := func(measure string) any { return layOut(r, nullable(s.Measures(measure))) }
	endings := make([]diagnosis.Kind, len(s.Outcomes))
	for cell, o := range s.Outcomes {
		if o != nil {
			endings[cell] = o.Ending
		}
	}
	out := summaryJSON{
		Algorithm: s.Plan.Algorithm.Name, Label: s.Plan.Run.Label, Count: s.Done, Solved: s.Solved, Failures: s.Failures,
		Epochs: measured(ByEpochs), Cost: measured(ByCost), Error: measured(ByError), Ending: layOut(r, endings),
	}
	if s.Plan.Setup.Validation != nil {
		out.ValidationError = measured(ByValidation)
	}
	switch r.Kind {
	case Trials:
		epochs, cost, band := s.Epochs(), s.Cost(), s.Band()
		out.Interval, out.EpochQuartiles, out.CostQuartiles = new(s.Interval()), nullable(epochs[:]), nullable(cost[:])
		out.Band = map[string]any{"epochs": band.Epochs, "lower": nullable(band.Lower), "median": nullable(band.Median), "upper": nullable(band.Upper)}
		if r.Plan.Data != nil {
			out.Score = measured(r.ScoreMeasure())
		}
	case Basins:
		out.Destination = layOut(r, s.Leads)
	default:
		if measure := r.Measure(s); s.Best(measure) >= 0 {
			out.Best = map[string]any{"by": measure, "column": s.Best(measure) % r.Columns, "row": s.Best(measure) / r.Columns}
		}
	}
	return out
}

func layOut[T any](r *Report, cells []T) any {
	if r.Kind == Trials {
		return cells
	}
	return slices.Collect(slices.Chunk(cells, r.Columns))
}

// nullable writes whatever is not finite as null.
func nullable(values []float64) []*float64 {
	list := make([]*float64, len(values))
	for i := range values {
		if numeric.Finite(values[i]) {
			list[i] = &values[i]
		}
	}
	return list
}
