// Package replay puts a run on a timeline: it can be moved to any epoch, keeps a history of
// bounded size, and survives a change of plan as far as the change leaves it true.
package replay

import (
	"math"
	"math/bits"
	"slices"
	"sort"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/train"
)

// Row is a run's numbers at one epoch, as people see them: for a function, Error and Mean are its own values.
// What a run does not have is NaN. It holds no pointer, so that the collector need not read a class's histories.
type Row struct {
	Epoch                   int
	Error, Validation, Test float64
	// Cost is the work so far, in forward passes over the data.
	Cost float64
	// Gauge is the adaptive rate or μ; Mean is that of a genetic population.
	Gauge, Mean float64
}

// Point is a Row with the error on each part of the data.
type Point struct {
	Row
	Parts []float64
}

// PointOf reads a run's present numbers.
func PointOf(plan *experiment.RunPlan, run *train.Run) Point {
	return Point{rowOf(plan, run), appendParts(nil, plan, run)}
}

func rowOf(plan *experiment.RunPlan, run *train.Run) Row {
	return Row{
		Epoch: run.Epoch, Error: plan.Shown(run.Error), Validation: run.ValidationError, Test: run.TestError,
		Cost: run.Cost(), Gauge: run.Gauge(), Mean: plan.Shown(run.MeanError()),
	}
}

func appendParts(errors []float64, plan *experiment.RunPlan, run *train.Run) []float64 {
	if plan.Coding != nil {
		for _, part := range plan.Coding.Parts {
			errors = append(errors, run.ErrorOn(part))
		}
	}
	return errors
}

// Path is the trained weights at a selection of epochs, in single precision.
type Path struct {
	Epochs []int
	// Width is the number of trained weights, the length of a row.
	Width   int
	weights []float32
}

// Len is the number of rows.
func (p Path) Len() int { return len(p.Epochs) }

// Row returns the trained weights at Epochs[i].
func (p Path) Row(i int) []float32 { return p.weights[i*p.Width:][:p.Width] }

func (p *Path) add(epoch int, weights []float64) {
	p.Epochs = append(p.Epochs, epoch)
	for _, w := range weights {
		p.weights = append(p.weights, float32(min(max(w, -math.MaxFloat32), math.MaxFloat32)))
	}
}

// history is what has been recorded of a run. Rows are only ever appended, so a prefix can be shared.
type history struct {
	rows []Row
	// parts holds the errors on the data's parts, row after row.
	parts []float64
	path  Path
	// until is the last epoch that has been considered.
	until int
}

// denseEpochs is how many epochs are all recorded, before thinning begins.
const denseEpochs = 1024

// stride is the spacing of recorded epochs after the first dense ones, a power of two.
// Each doubling of the epoch adds dense/2 rows.
func stride(epoch, dense int) int {
	if epoch < dense {
		return 1
	}
	return 2 << bits.Len(uint(epoch/dense))
}

// recorded keeps epochs in pairs, since every second epoch alone would hide a zigzag.
func recorded(epoch, dense int) bool { return epoch&(stride(epoch, dense)-1) < 2 }

// densePath thins a large network's path sooner, to keep it within a few megabytes.
func densePath(width int) int {
	return min(max(1<<bits.Len(uint(100_000/width)), 8), denseEpochs)
}

// expect makes room at once for the first epochs on the way to this one, as when a slider redraws the run, and for
// a little more towards the last, so that playing on does not copy them all again.
func (h *history) expect(epoch, last int) {
	epoch = min(epoch, last)
	roomy := min(epoch+epoch/3, last) + 1
	if cap(h.rows) < min(epoch+1, denseEpochs) {
		h.rows = slices.Grow(h.rows, min(roomy, denseEpochs)-len(h.rows))
	}
	if p, dense := &h.path, densePath(h.path.Width); cap(p.Epochs) < min(epoch+1, dense) {
		rows := min(roomy, dense) - p.Len()
		p.Epochs, p.weights = slices.Grow(p.Epochs, rows), slices.Grow(p.weights, rows*p.Width)
	}
}

func (h *history) record(plan *experiment.RunPlan, run *train.Run) {
	if run.Epoch <= h.until {
		return
	}
	h.until = run.Epoch
	if recorded(run.Epoch, denseEpochs) || h.isSpike(run.Epoch, plan.Shown(run.Error)) {
		h.rows, h.parts = append(h.rows, rowOf(plan, run)), appendParts(h.parts, plan, run)
	}
	if recorded(run.Epoch, densePath(h.path.Width)) {
		h.path.add(run.Epoch, run.Weights)
	}
}

const rowsPerStride = 6

// isSpike lets in up to four more epochs between two pairs, where the error has more than doubled or halved.
func (h *history) isSpike(epoch int, e float64) bool {
	last := h.rows[len(h.rows)-1].Error
	if ratio := e / last; ratio < 2 && ratio > 0.5 || e == last {
		return false
	}
	return h.rows[len(h.rows)-rowsPerStride].Epoch < epoch&^(stride(epoch, denseEpochs)-1)
}

// upTo returns the history as it stood at an epoch. Appending to it leaves h alone.
func (h history) upTo(epoch int) history {
	rows, steps := len(h.rows), h.path.Len()
	if epoch < h.until {
		rows = sort.Search(rows, func(i int) bool { return h.rows[i].Epoch > epoch })
		steps = sort.SearchInts(h.path.Epochs, epoch+1)
	}
	return history{
		rows:  slices.Clip(h.rows[:rows]),
		parts: slices.Clip(h.parts[:rows*len(h.parts)/max(1, len(h.rows))]),
		path:  Path{slices.Clip(h.path.Epochs[:steps]), h.path.Width, slices.Clip(h.path.weights[:steps*h.path.Width])},
		until: min(h.until, epoch),
	}
}
