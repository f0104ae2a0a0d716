package replay

import (
	"context"
	"slices"
	"time"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/train/objective"
)

// Track is one run under a playhead. It serves one goroutine; its snapshots serve any.
type Track struct {
	// Clock, if set, times the training for Snapshot.Time.
	Clock func() time.Time
	pace  pace

	plan *experiment.RunPlan
	// head is the run at the playhead; nil until the first Seek, and after it was lost.
	head    *train.Run
	history history
	// checkpoints are copies of the run at multiples of spacing, to go back from.
	checkpoints checkpoints
	spacing     int
	// checkpointLimit is how many copies of copyBytes each are kept.
	checkpointLimit, copyBytes int
	snapshot                   *Snapshot
	// shown is the copy in the latest snapshot under this plan, which is nearer than a large network's few checkpoints.
	// It serves the snapshots of the next few epochs too, where those are quick to repeat.
	shown *train.Run
	few   int
}

// NewTrack returns a track that has yet to be moved to an epoch.
func NewTrack(plan *experiment.RunPlan) *Track {
	const workBetweenCheckpoints = 2_000_000
	spacing := max(1, workBetweenCheckpoints/objective.Work(plan.Setup.Objective))
	if plan.Algorithm.Family != train.FirstOrder {
		spacing = min(spacing, 16)
	}
	t := &Track{spacing: spacing, history: history{until: -1, path: Path{Width: len(plan.Trained)}}}
	if !plan.Algorithm.Written { // a user's rule may take any time
		t.few = spacing / 20
	}
	t.adopt(plan)
	return t
}

func (t *Track) adopt(plan *experiment.RunPlan) {
	const bytesKept = 2 << 20
	t.plan, t.copyBytes = plan, plan.Setup.Memory().Copy
	t.checkpointLimit = min(max(bytesKept/t.copyBytes, 2), 32)
}

// Plan is the run's present plan.
func (t *Track) Plan() *experiment.RunPlan { return t.plan }

// Retarget puts the track under a new plan, and keeps the epochs that both plans share.
// Seek must follow.
func (t *Track) Retarget(plan *experiment.RunPlan) {
	if plan.Key == t.plan.Key {
		if t.plan = plan; t.snapshot != nil {
			t.snapshot.Plan = plan
		}
		return
	}
	shared := t.plan.SharedEpochs(plan)
	if shared < 0 {
		clock := t.Clock
		*t = *NewTrack(plan)
		t.Clock = clock
		return
	}
	t.adopt(plan)
	t.snapshot, t.shown, t.history, t.checkpoints = nil, nil, t.history.upTo(shared), t.checkpoints.upTo(shared)
	// A run that diverged or stalled has already tried the step that leaves its epoch.
	if t.head != nil && (t.head.Epoch < shared || t.head.Epoch == shared && t.head.Stop != train.StopDiverged && t.head.Stop != train.StopStalled) {
		t.head.Adopt(plan.Setup)
	} else {
		t.head = nil
	}
}

// Seek moves towards an epoch, and reports whether it is there or has stopped short of it for good.
// It leaves off early when the context is done, or when keepGoing, which may be nil and is asked
// after every epoch, says no.
func (t *Track) Seek(ctx context.Context, epoch int, keepGoing func() bool) bool {
	if t.Reached(epoch) {
		return true
	}
	t.snapshot = nil
	t.history.expect(epoch, t.plan.Setup.Epochs)
	ctx, done := t.timed(ctx)
	earlier, costBefore := t.checkpoints.upTo(epoch), 0.0
	switch {
	case len(earlier) > 0 && (t.head == nil || t.head.Epoch > epoch || t.head.Epoch < earlier.last().Epoch):
		t.head = earlier.resume(ctx, t.plan)
		costBefore = t.head.Cost()
	case t.head == nil:
		if t.head = t.plan.Begin(ctx); t.head.Stop != train.StopTime {
			t.keep()
		}
	default:
		t.head.Watch(ctx)
		costBefore = t.head.Cost()
	}
	t.head.BorrowScratch()
	t.head.Advance(epoch, func() bool {
		t.keep()
		return keepGoing == nil || keepGoing()
	})
	t.head.ReturnScratch()
	if done(t.head.Cost() - costBefore); t.head.Stop == train.StopTime {
		// Half an epoch cannot be taken up again.
		if t.head = nil; t.shown != nil && t.shown.Epoch <= epoch {
			t.head = t.shown.Clone(ctx)
		}
	}
	return t.Reached(epoch)
}

// Reached reports whether Seek would have nothing to do.
func (t *Track) Reached(epoch int) bool {
	return t.head != nil && (t.head.Epoch == epoch || t.head.Epoch < epoch && t.head.Stop != "")
}

// Ready reports whether the track stands at some epoch, so that it has a Snapshot.
func (t *Track) Ready() bool { return t.head != nil }

// Epoch is where a Ready track stands.
func (t *Track) Epoch() int { return t.head.Epoch }

func (t *Track) keep() {
	run := t.head
	t.history.record(t.plan, run)
	if run.Epoch%t.spacing != 0 || len(t.checkpoints) > 0 && t.checkpoints.last().Epoch >= run.Epoch {
		return
	}
	t.checkpoints = append(t.checkpoints, run.Clone(context.Background()))
	if len(t.checkpoints) > t.checkpointLimit {
		t.spacing *= 2
		t.checkpoints = slices.DeleteFunc(slices.Clone(t.checkpoints), func(c *train.Run) bool { return c.Epoch%t.spacing != 0 })
	}
}

// checkpoints are in order of epoch, and never change once made.
type checkpoints []*train.Run

func (c checkpoints) last() *train.Run { return c[len(c)-1] }

func (c checkpoints) upTo(epoch int) checkpoints {
	for len(c) > 0 && c.last().Epoch > epoch {
		c = c[:len(c)-1]
	}
	return slices.Clip(c)
}

// resume returns a run that goes on from the last checkpoint under the plan.
func (c checkpoints) resume(ctx context.Context, plan *experiment.RunPlan) *train.Run {
	run := c.last().Clone(ctx)
	run.Adopt(plan.Setup)
	return run
}
