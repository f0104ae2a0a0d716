package study

import (
	"math"
	"slices"

	"github.com/bplab/bplab/engine/diagnosis"
)

// Report is a study as it stands at one moment.
type Report struct {
	*Study
	// Done counts the cells computed, of Total in all series together.
	Done, Total int
	Runs        []Summary
	// Destinations are the places where a basin study's runs end, for all series together.
	Destinations []Destination
}

// Summary is one series as it stands.
type Summary struct {
	*Series
	// Outcomes has an entry for each cell, nil where it is not yet computed.
	Outcomes     []*Outcome
	Done, Solved int
	// Failures counts the other endings.
	Failures map[diagnosis.Kind]int
	// Leads has, for each cell of a basin study, an index into Report.Destinations, or -1.
	Leads []int
}

// Report reads what has been computed so far.
func (s *Study) Report() *Report {
	r := &Report{Study: s, Total: s.Size() * len(s.Series)}
	for _, series := range s.Series {
		summary := Summary{Series: series, Outcomes: make([]*Outcome, s.Size()), Failures: map[diagnosis.Kind]int{}}
		for cell := range summary.Outcomes {
			o := series.Cells[cell].Load()
			if o == nil {
				continue
			}
			summary.Outcomes[cell] = o
			if summary.Done++; o.Solved() {
				summary.Solved++
			} else {
				summary.Failures[o.Ending]++
			}
		}
		r.Runs, r.Done = append(r.Runs, summary), r.Done+summary.Done
	}
	if s.Kind == Basins {
		r.findDestinations()
	}
	return r
}

// StandIn is the cell to draw in place of one on a grid: itself, or while it is not computed,
// the coarser cell whose block it lies in. It is -1 if there is none yet.
func (r *Report) StandIn(summary Summary, cell int) int {
	column, row := cell%r.Columns, cell/r.Columns
	for block := 1; block < 2*max(r.Columns, r.Rows); block *= 2 {
		if near := (row-row%block)*r.Columns + column - column%block; summary.Outcomes[near] != nil {
			return near
		}
	}
	return -1
}

// Interval is Wilson's 95% confidence interval for the share solved.
func (s Summary) Interval() [2]float64 {
	const z = 1.959964
	if s.Done == 0 {
		return [2]float64{0, 1}
	}
	n, share := float64(s.Done), float64(s.Solved)/float64(s.Done)
	middle, reach := share+z*z/(2*n), z*math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	interval := [2]float64{(middle - reach) / (1 + z*z/n), (middle + reach) / (1 + z*z/n)}
	if s.Solved == 0 {
		interval[0] = 0
	}
	if s.Solved == s.Done {
		interval[1] = 1
	}
	return interval
}

// Quartiles are the lower quartile, the median and the upper quartile. Each is a value that occurred.
type Quartiles [3]float64

func (s Summary) quartiles(value func(*Outcome) float64) Quartiles {
	values := make([]float64, 0, s.Done)
	for _, o := range s.Outcomes {
		if o != nil {
			values = append(values, value(o))
		}
	}
	slices.Sort(values)
	q := Quartiles{math.NaN(), math.NaN(), math.NaN()}
	for i := range min(len(values), 1) * len(q) {
		q[i] = values[((i+1)*len(values)+3)/4-1]
	}
	return q
}

// toGoal counts a failure as never arriving, so a quartile that falls among the failures is infinite.
func (s Summary) toGoal(value func(*Outcome) float64) Quartiles {
	return s.quartiles(func(o *Outcome) float64 {
		if !o.Solved() {
			return math.Inf(1)
		}
		return value(o)
	})
}

// Epochs is the spread of epochs to the goal, over all trials. It is infinite where they failed.
func (s Summary) Epochs() Quartiles {
	return s.toGoal(func(o *Outcome) float64 { return float64(o.Epochs) })
}

// Cost is the same for the passes over the data.
func (s Summary) Cost() Quartiles { return s.toGoal(func(o *Outcome) float64 { return o.Cost }) }

// Band is the spread of the trials' errors at a list of epochs.
type Band struct {
	Epochs               []int
	Lower, Median, Upper []float64
}

// Band counts every trial at every epoch: one that has stopped, at its last error.
func (s Summary) Band() Band {
	b := Band{Epochs: checkpoints(s.Plan.Setup.Epochs)}
	for i := range b.Epochs {
		q := s.quartiles(func(o *Outcome) float64 { return s.Plan.Shown(o.curve[i]) })
		b.Lower, b.Median, b.Upper = append(b.Lower, q[0]), append(b.Median, q[1]), append(b.Upper, q[2])
	}
	return b
}

// The measures of a cell: epochs and cost to the goal, and the final errors.
const (
	ByEpochs     = "epochs"
	ByCost       = "cost"
	ByError      = "error"
	ByValidation = "validation"
)

// Measure reads one number of an outcome. It is NaN where there is none, as for a goal missed.
func (o *Outcome) Measure(measure string) float64 {
	switch {
	case o == nil || o.Ending == diagnosis.Diverged:
		return math.NaN()
	case measure == ByError:
		return o.Error
	case measure == ByValidation:
		return o.Validation
	case o.Solved() && measure == ByCost:
		return o.Cost
	case o.Solved():
		return float64(o.Epochs)
	}
	return math.NaN()
}

// Measures lists one measure for every cell.
func (s Summary) Measures(measure string) []float64 {
	values := make([]float64, len(s.Outcomes))
	for cell, o := range s.Outcomes {
		values[cell] = o.Measure(measure)
	}
	return values
}

// Best is the first cell that does best by a measure, or -1 where no cell has that measure.
func (s Summary) Best(measure string) int {
	best, lowest := -1, math.Inf(1)
	for cell, o := range s.Outcomes {
		value := o.Measure(measure)
		if measure == ByError {
			value = s.Plan.Shown(value)
		}
		if value < lowest {
			best, lowest = cell, value
		}
	}
	return best
}

// Measure is what a sweep is best judged by: the validation error where it varies the network's
// size and there is one, the epochs where there is a goal to reach, and else the final error.
func (r *Report) Measure(s Summary) string {
	switch setup := s.Plan.Setup; {
	case setup.Validation != nil && (r.X.Param == Hidden || r.Y.Param == Hidden):
		return ByValidation
	case s.Solved > 0 || s.Done < r.Size() && finite(setup.Goal) && setup.Goal != 0:
		return ByEpochs
	}
	return ByError
}
