package study

import (
	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/train"
)

// WorkBytes is the most memory that the study takes with that many cells in training at once: the
// outcomes, a report of them, and its JSON or pictures.
func (s *Study) WorkBytes(workers int) int {
	const reported = 320 // for each cell
	cell := 0
	for _, series := range s.Series {
		cell = max(cell, s.cellBytes(series))
	}
	return 256<<10 + len(s.Series)*(s.Bytes()+reported*s.Size()) + workers*cell
}

// cellBytes is the most that one of the series' cells takes to train and diagnose.
func (s *Study) cellBytes(series *Series) int {
	bytesOf := func(setup *train.Setup) int { return setup.Memory().Training() + diagnosis.Bytes(setup) }
	most := bytesOf(series.Plan.Setup)
	if s.Kind != Sweep {
		return most
	}
	// A sweep of the population or the hidden units changes the size. The two axes are taken to multiply.
	largest := func(axis Axis) int {
		found := most
		for _, value := range axis.Values {
			if variant, err := s.Plan.Variant("study", s.design.(*sweep).with(series.Plan.Run, axis.Param, value)); err == nil {
				found = max(found, bytesOf(variant.Setup))
			}
		}
		return found
	}
	return int(float64(largest(s.X)) / float64(most) * float64(largest(s.Y)))
}
