package study

import (
	"image"
	"image/color"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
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

// picture has a pixel for each cell, the highest row first. Cells still to come are transparent.
func (r *Report) picture(s Summary, colour func(cell int) color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, r.Columns, r.Rows))
	for cell := range s.Outcomes {
		if shown := r.StandIn(s, cell); shown >= 0 {
			picture.SetRGBA(cell%r.Columns, r.Rows-1-cell/r.Columns, colour(shown))
		}
	}
	return picture
}
