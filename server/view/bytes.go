package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/train/objective"
)

// drawBytes is the most memory that drawing a view takes, its result included, on that many cores.
// A study adds its own, once it knows its size.
func drawBytes(name string, m *Moment, cores int) int {
	plan := m.Scene.Plan
	const (
		picture = 1 << 20 // 128 by 128 answers, with their borders and the PNG
		grid    = 2 << 20 // 129 by 129 heights, with their hollows, contours and mesh
	)
	// largest holds, of each kind of work, what it takes on the run where it takes most.
	var largest struct{ pass, vector, step, verdict int }
	copies, vectors := 0, 0
	for _, run := range plan.Runs {
		memory, vector := run.Setup.Memory(), 9*len(run.Start)
		largest.pass = max(largest.pass, objective.ScratchBytes(run.Setup.Objective, 128))
		largest.vector = max(largest.vector, vector)
		largest.step = max(largest.step, memory.Training()+run.Setup.SketchBytes())
		largest.verdict = max(largest.verdict, diagnosis.Bytes(run.Setup))
		copies, vectors = copies+memory.Copy, vectors+vector
	}
	// The experiment's own network need not be that of any run.
	ownVector := 9 * len(plan.Model.Start)
	surface := grid + cores*(objective.ScratchBytes(plan.Model.Objective(context.Background()), 128)+4*ownVector)
	switch name {
	case "verdicts", "evidence":
		return copies + (len(plan.Runs)+16)*vectors + largest.verdict
	case "surface", "surface-line":
		return surface
	case "surface-plane", "surface-point":
		const pathPoints, centred = 102, 100
		return surface + (pathPoints*len(plan.Runs)+centred)*(32+ownVector)
	case "surface-step":
		return surface + largest.step
	case "population", "generation", "perceptron", "walkthrough":
		return 2*picture + 2*largest.step
	case "study":
		return 0
	case "study-cell":
		return 16*experiment.MaxSurfaceSize*experiment.MaxSurfaceSize + 32*vectors
	}
	side := 128
	if m.Crowded && (name == "output" || name == "network.units") {
		side = 48 // hundreds of these may be under way at once
	}
	return picture*side*side/(128*128) + largest.pass + 16*largest.vector + 2*vectors + rowBytes(plan, side)
}

// rowBytes is the points that a picture of the network is drawn from: a lattice, or a selection of the rows.
func rowBytes(plan *experiment.Plan, side int) int {
	data := plan.Data
	if data == nil {
		return 0
	}
	points := min(len(data.Inputs), 1000)
	if len(data.Columns) <= 2 && plan.Model.Shape.Inputs == len(data.Columns)+len(data.Features) {
		points = max(points, side*side)
	}
	classes := len(data.ClassNames())
	return 8*points*(plan.Model.Shape.Inputs+plan.Model.Shape.Outputs()) + 24*len(data.Inputs) + 24*classes*classes
}
