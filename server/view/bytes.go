package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/train/objective"
)

const (
	pictureSide  = 128
	pictureBytes = 1 << 20 // pictureSide squared answers, with their borders and the PNG
	gridBytes    = 2 << 20 // 129 by 129 heights, with their hollows, contours and mesh
)

// Sizes is what a drawing's memory depends on. Its methods are the estimates for [Spec.Bytes].
type Sizes struct {
	plan    *experiment.Plan
	cores   int
	crowded bool
	// Each of these is what one kind of work takes, on the run where it takes most.
	pass, vector, step, verdict int
	// These are summed over the runs.
	copies, vectors int
}

func sizesOf(m *Moment, cores int) Sizes {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.sizes.plan == nil {
		m.sizes = measure(m.Scene.Plan)
	}
	s := m.sizes
	s.cores, s.crowded = cores, m.Crowded
	return s
}

func measure(plan *experiment.Plan) Sizes {
	s := Sizes{plan: plan}
	for _, run := range s.plan.Runs {
		memory, vector := run.Setup.Memory(), 9*len(run.Start)
		s.pass = max(s.pass, objective.ScratchBytes(run.Setup.Objective, pictureSide))
		s.vector = max(s.vector, vector)
		s.step = max(s.step, memory.Training()+run.Setup.SketchBytes())
		s.verdict = max(s.verdict, diagnosis.Bytes(run.Setup))
		s.copies, s.vectors = s.copies+memory.Copy, s.vectors+vector
	}
	return s
}

// Picture is for a picture of a network's answers, or anything smaller.
func (s Sizes) Picture() int { return s.picture(pictureSide) }

// RoughPicture is for a picture that is drawn smaller in a crowd, where hundreds may be under way at once.
func (s Sizes) RoughPicture() int {
	if s.crowded {
		return s.picture(48)
	}
	return s.Picture()
}

func (s Sizes) picture(side int) int {
	return pictureBytes*side*side/(pictureSide*pictureSide) + s.pass + 16*s.vector + 2*s.vectors + rowBytes(s.plan, side)
}

// Step is for a view that replays a step of training.
func (s Sizes) Step() int { return 2*pictureBytes + 2*s.step }

// Verdicts is for diagnosing every run.
func (s Sizes) Verdicts() int { return s.copies + (len(s.plan.Runs)+16)*s.vectors + s.verdict }

// ownVector is the weights of the experiment's own network, which need not be that of any run.
func (s Sizes) ownVector() int { return 9 * len(s.plan.Model.Start) }

// Surface is for a grid of errors.
func (s Sizes) Surface() int {
	return gridBytes + s.cores*(objective.ScratchBytes(s.plan.Model.Objective(context.Background()), pictureSide)+4*s.ownVector())
}

// SurfacePlane is for a surface on a plane that is fitted to the runs' paths.
func (s Sizes) SurfacePlane() int {
	const pathPoints, centred = 102, 100
	return s.Surface() + (pathPoints*len(s.plan.Runs)+centred)*(32+s.ownVector())
}

// SurfaceStep is for a surface with a step of training.
func (s Sizes) SurfaceStep() int { return s.Surface() + s.step }

// Study is nothing, since a study reserves for itself once it knows its size.
func (Sizes) Study() int { return 0 }

// StudyCell is for one cell of a study.
func (s Sizes) StudyCell() int {
	return 16*experiment.MaxSurfaceSize*experiment.MaxSurfaceSize + 32*s.vectors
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
