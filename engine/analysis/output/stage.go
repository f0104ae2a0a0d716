package output

import (
	"math"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment"
)

// PartAt is the index of the part of the data on which a run reached an epoch, or -1 for the whole training set.
// At epoch 0 it is the part that the run is about to train on.
func PartAt(run *experiment.RunPlan, epoch int) int {
	name := run.Run.Part
	for _, change := range run.Run.Changes {
		if change.Part != "" && change.Epoch < max(epoch, 1) {
			name = change.Part
		}
	}
	return run.Coding.Data.PartIndex(name)
}

// PartPlaces says where a part's rows lie in a picture over one or two inputs, against the curve of a target.
func (m Model) PartPlaces(part, target int) (places []surface.Point) {
	const most = 600
	d := m.Coding.Data
	if part < 0 || Dimensions(d) == 0 {
		return nil
	}
	for _, row := range Thin(d.PartRows[part], most) {
		at := surface.Point{d.Inputs[row][0], d.Inputs[row][len(d.Columns)-1]}
		if len(d.Columns) == 1 {
			at[1] = m.Height(row, target)
		}
		if !math.IsNaN(at[0] + at[1]) {
			places = append(places, at)
		}
	}
	return places
}
