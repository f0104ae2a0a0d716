package live

import (
	"context"
	"slices"
	"time"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/server/pool"
)

// strideTime is how long the runs go between looks at the clock and the commands.
const strideTime = 4 * time.Millisecond

// race keeps an experiment's runs abreast at one playhead.
type race struct {
	plan   *experiment.Plan
	tracks []*replay.Track
	// playhead may lie beyond every run's end: a slider dragged through a rate that diverges at
	// once must not lose the place.
	playhead int
	// stride is the number of epochs that take about strideTime.
	stride int
	// inTurn keeps the runs on one core, where a crowd leaves no other free.
	inTurn bool
}

// load keeps of each run whatever the new plan leaves true, even where runs have changed places.
func (r *race) load(plan *experiment.Plan) {
	spare, tracks := r.tracks, make([]*replay.Track, len(plan.Runs))
	for i, run := range plan.Runs {
		if same := slices.IndexFunc(spare, func(t *replay.Track) bool { return t != nil && t.Plan().Key == run.Key }); same >= 0 {
			tracks[i], spare[same] = spare[same], nil
		}
	}
	for i, run := range plan.Runs {
		if tracks[i] == nil && i < len(spare) {
			tracks[i] = spare[i]
		}
		if tracks[i] == nil {
			tracks[i] = replay.NewTrack(run)
			tracks[i].Clock = time.Now
		}
		tracks[i].Retarget(run)
	}
	r.plan, r.tracks, r.stride = plan, tracks, 1
}

// historyBytes is the most that the histories take on the way to an epoch.
func (r *race) historyBytes(epoch int) (bytes int) {
	for _, t := range r.tracks {
		bytes += t.HistoryBytes(epoch)
	}
	return bytes
}

// historyBytesOf is historyBytes as it would be under another plan.
func (r *race) historyBytesOf(plan *experiment.Plan, epoch int) (bytes int) {
	for _, run := range plan.Runs {
		if same := slices.IndexFunc(r.tracks, func(t *replay.Track) bool { return t.Plan().Key == run.Key }); same >= 0 {
			bytes += r.tracks[same].HistoryBytes(epoch)
		} else {
			bytes += replay.NewTrack(run).HistoryBytes(epoch)
		}
	}
	return bytes
}

func (r *race) behind() bool {
	return slices.ContainsFunc(r.tracks, func(t *replay.Track) bool { return !t.Reached(r.playhead) })
}

func (r *race) ended() bool {
	return r.plan != nil && !slices.ContainsFunc(r.tracks, func(t *replay.Track) bool { return !t.Reached(r.playhead) || !t.Reached(r.playhead+1) })
}

// epoch is the playhead as it is shown: never past the run that got furthest.
func (r *race) epoch() int {
	if !r.ended() {
		return min(r.playhead, lastEpoch(r.plan))
	}
	furthest := 0
	for _, t := range r.tracks {
		furthest = max(furthest, t.Epoch())
	}
	return furthest
}

// lastEpoch is the end of the timeline.
func lastEpoch(plan *experiment.Plan) int {
	if plan == nil {
		return experiment.MaxEpochs
	}
	last := 0
	for _, run := range plan.Runs {
		last = max(last, *run.Stop.Epochs)
	}
	return last
}

// catchUp brings the runs towards the playhead for about that long, each getting a share of it.
func (r *race) catchUp(ctx context.Context, budget time.Duration) error {
	for end := time.Now().Add(budget); r.behind() && ctx.Err() == nil && time.Now().Before(end); {
		lagging := slices.DeleteFunc(slices.Clone(r.tracks), func(t *replay.Track) bool { return t.Reached(r.playhead) })
		share := time.Until(end) / time.Duration(len(lagging))
		err := eachTrack(ctx, lagging, len(lagging) > 1 && !r.inTurn, func(ctx context.Context, t *replay.Track) {
			began := time.Now()
			t.Seek(ctx, r.playhead, func() bool { return time.Since(began) < share })
		})
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// advance plays towards an epoch, a stride at a time, while more says so.
func (r *race) advance(ctx context.Context, epoch int, more func() bool) error {
	for side := false; r.playhead < epoch && !r.ended(); {
		began, length := time.Now(), min(r.stride, epoch-r.playhead)
		if err := eachTrack(ctx, r.tracks, side, func(ctx context.Context, t *replay.Track) { t.Seek(ctx, r.playhead+length, nil) }); err != nil {
			return err
		}
		r.playhead += length
		r.playhead = r.epoch()
		took := time.Since(began)
		side = len(r.tracks) > 1 && !r.inTurn && took > strideTime/4
		if took > 2*strideTime {
			r.stride = max(1, length/2)
		} else if took < strideTime/2 && length == r.stride {
			r.stride *= 2
		}
		if !more() {
			break
		}
	}
	return nil
}

// eachTrack works on the tracks side by side, where that is worth the goroutines, or else in turn.
func eachTrack(ctx context.Context, tracks []*replay.Track, side bool, work func(context.Context, *replay.Track)) error {
	if side {
		return pool.Each(ctx, len(tracks), func(ctx context.Context, i int) error {
			work(ctx, tracks[i])
			return nil
		})
	}
	for _, t := range tracks {
		work(ctx, t)
	}
	return ctx.Err()
}

func (r *race) scene(ctx context.Context) (*replay.Scene, error) {
	scene := &replay.Scene{Plan: r.plan, Epoch: r.epoch(), Runs: make([]replay.Snapshot, len(r.tracks))}
	for i, t := range r.tracks {
		if !t.Ready() {
			t.Seek(ctx, 0, nil)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		scene.Runs[i] = t.Snapshot()
	}
	return scene, nil
}
