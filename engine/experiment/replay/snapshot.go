package replay

import (
	"context"
	"slices"
	"time"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/train/objective"
)

// Snapshot is a run at one epoch. It never changes, and is safe for concurrent use.
type Snapshot struct {
	Plan  *experiment.RunPlan
	Epoch int
	Stop  train.Stop
	// Weights is the full list, or a function's point.
	Weights []float64
	Now     Point
	// Rows and Path hold the recorded epochs up to this one, which need not be among them.
	Rows []Row
	Path Path
	// Lineage is equal for two snapshots when the shorter Rows and Path begin the longer.
	Lineage string
	// Answer is the full list of weights that scores, predictions and pictures of the network are made
	// from, and AnswerEpoch its epoch. See [train.Run.Answer] for when they differ from Weights and Epoch.
	Answer      []float64
	AnswerEpoch int
	// Accuracy is set for classes; RMSE, in the user's units, where [dataset.Coding.NeedsRMSE]. Both are the Answer's.
	Accuracy, RMSE *dataset.Scores
	Evaluations    train.Evaluations
	// Time is how long training to Epoch takes, or 0 for a track without a clock.
	Time time.Duration
	// Best is the epoch with the lowest validation error so far; nil without validation rows.
	Best *train.Best

	parts []float64
	// run is a copy at this epoch, or a few quick ones before it.
	run         *train.Run
	checkpoints checkpoints
	copyBytes   int
}

// Numbers is the snapshot without the copies of the run, which may be far larger. It cannot go back or train on.
func (s Snapshot) Numbers() *Snapshot {
	s.run, s.checkpoints = nil, nil
	return &s
}

// Snapshot freezes a Ready track.
func (t *Track) Snapshot() Snapshot {
	if t.snapshot != nil {
		return *t.snapshot
	}
	run := t.head
	// The last Seek's context may have ended since, which must not cut these readings short.
	run.Watch(context.Background())
	if old := t.shown; old == nil || old.Stop != "" || run.Stop != "" || run.Epoch < old.Epoch || run.Epoch > old.Epoch+t.few {
		t.shown = run.Clone(context.Background())
	}
	run.BorrowScratch()
	defer run.ReturnScratch()
	past := t.history.upTo(run.Epoch)
	s := Snapshot{
		Plan: t.plan, Epoch: run.Epoch, Stop: run.Stop, Weights: run.AllWeights(), Now: PointOf(t.plan, run),
		Rows: past.rows, parts: past.parts, Path: past.path, Lineage: t.plan.Key, Evaluations: run.Evaluations(), Time: t.pace.of(run.Cost()),
		run: t.shown, checkpoints: t.checkpoints.upTo(run.Epoch), copyBytes: t.copyBytes,
	}
	s.Answer, s.AnswerEpoch = s.Weights, s.Epoch
	if net, ok := run.Objective().(*objective.Network); ok {
		if epoch, weights := run.Answer(); epoch != s.Epoch {
			s.Answer, s.AnswerEpoch = net.Expand(weights), epoch
		}
		coding := t.plan.Coding
		if s.Accuracy = coding.Accuracy(net, s.Answer); coding.NeedsRMSE() {
			s.RMSE = coding.RMSE(net, s.Answer)
		}
		if coding.Validation != nil {
			s.Best = new(run.Best)
			s.Best.Weights = slices.Clone(run.Best.Weights)
		}
	}
	t.snapshot = &s
	return s
}

// PartsAt is the error on each part of the data at one of Rows.
func (s *Snapshot) PartsAt(row int) []float64 {
	return s.parts[row*len(s.Now.Parts):][:len(s.Now.Parts)]
}

// Curve is the recorded epochs, ending with the present one.
func (s Snapshot) Curve() []Point {
	curve := make([]Point, 0, len(s.Rows)+1)
	for i, row := range s.Rows {
		if row.Epoch < s.Epoch {
			curve = append(curve, Point{row, s.PartsAt(i)})
		}
	}
	return append(curve, s.Now)
}

// Trail is the values that one position of the full weight list took along Path, ending with the present one.
func (s Snapshot) Trail(position int) []float64 {
	rows := s.Path.Len()
	if rows > 0 && s.Path.Epochs[rows-1] == s.Epoch {
		rows--
	}
	trail := slices.Repeat(s.Weights[position:position+1], rows+1)
	if column, ok := s.Plan.Column(position); ok {
		for i := range rows {
			trail[i] = float64(s.Path.Row(i)[column])
		}
	}
	return trail
}

// RunAt returns a run of the caller's own at this or an earlier epoch. If the context ends first,
// the run is short of that epoch.
func (s Snapshot) RunAt(ctx context.Context, epoch int) *train.Run {
	if epoch >= s.run.Epoch {
		run := s.run.Clone(context.Background())
		run.Advance(min(epoch, s.Epoch), nil)
		run.Watch(ctx)
		return run
	}
	run := s.checkpoints.upTo(max(epoch, 0)).resume(ctx, s.Plan)
	run.Advance(epoch, nil)
	return run
}

// LastStep is how the run reached this epoch. It is nil at epoch 0.
func (s Snapshot) LastStep(ctx context.Context) (*train.Sketch, error) {
	if s.Epoch == 0 {
		return nil, nil
	}
	sketch := s.RunAt(ctx, s.Epoch-1).StepAndSketch()
	return sketch, ctx.Err()
}

// Scene is an experiment at an epoch: all that a picture or a figure is drawn from.
type Scene struct {
	Plan *experiment.Plan
	// Epoch is the playhead. A run that has stopped stays behind it.
	Epoch int
	Runs  []Snapshot
}

// SceneAt trains every run up to an epoch. The scene's own epoch is that of the run that got furthest.
func SceneAt(ctx context.Context, plan *experiment.Plan, epoch int) (*Scene, error) {
	scene := &Scene{Plan: plan}
	for _, run := range plan.Runs {
		track := NewTrack(run)
		if !track.Seek(ctx, max(epoch, 0), nil) {
			return nil, context.Cause(ctx)
		}
		scene.Runs, scene.Epoch = append(scene.Runs, track.Snapshot()), max(scene.Epoch, track.Epoch())
	}
	return scene, nil
}
