package room

import (
	"context"
	"encoding/json"
	"time"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/live"
	"github.com/bplab/bplab/server/pool"
)

// Task is an experiment handed out, of which each student gets a copy.
type Task struct {
	Experiment json.RawMessage `json:"experiment" ts:"Go.experiment.Document"`
	// Controls name what students may change, as in an experiment's view. Settings are a lesson's own controls.
	Controls []string         `json:"controls"`
	Settings []lesson.Setting `json:"settings,omitempty"`
	Speed    float64          `json:"speed"`
	// Still leaves the copies paused, for a lesson's step that is about one moment.
	Still bool `json:"still,omitempty"`
	// Challenge makes it a race of its one run to its goal.
	Challenge bool `json:"challenge"`
}

// activity is a task in a room.
type activity struct {
	Task
	ID int
	// Challenges counts those set so far, this one included.
	Challenges int
	// Open is false once the class has been called back.
	Open, Paused bool
}

// CheckTask refuses a task that cannot be run, that the server cannot hold for the whole class, or
// that is a challenge won before any training.
func (r *Room) CheckTask(ctx context.Context, task Task) error {
	_, err := r.tryTask(ctx, task, 0)
	return err
}

// tryTask is CheckTask that also trains a challenge as it is, and gives its score if it ends in time.
func (r *Room) tryTask(ctx context.Context, task Task, patience time.Duration) (*Score, error) {
	rules, err := r.rooms.rulesOf(ctx, activity{Task: task})
	if err != nil {
		return nil, err
	}
	pool.Aside(ctx, func() { err = r.checkCapacity(rules.plan) })
	if err != nil || !task.Challenge {
		return nil, err
	}
	run, err := trainFor(ctx, rules.plan, patience)
	switch {
	case err != nil || run.Stop == "":
		return nil, err
	case run.Stop == train.StopGoal && run.Epoch == 0:
		return nil, words.New("room.wonAtStart")
	}
	return new(scoreOf(run)), nil
}

func (r *Room) checkCapacity(plan *experiment.Plan) error {
	r.mu.Lock()
	students := len(r.present())
	var sockets []*live.Client
	for c, conn := range r.connections {
		if conn.member != nil {
			sockets = append(sockets, c)
		}
	}
	r.mu.Unlock()
	if holds := r.rooms.config.Hub.Capacity(plan, sockets); holds < students {
		return words.New("room.tooLarge", "holds", holds, "students", students)
	}
	return nil
}

// trainFor trains a plan's first run until it stops or the time is up. With no time it stays at epoch 0.
func trainFor(ctx context.Context, plan *experiment.Plan, patience time.Duration) (replay.Snapshot, error) {
	bytes := replay.SceneBytes(plan)
	if err := budget.Reserve(ctx, bytes); err != nil {
		return replay.Snapshot{}, err
	}
	epochs, until := *plan.Runs[0].Stop.Epochs, time.Now().Add(patience)
	if patience == 0 {
		epochs = 0
	}
	track := replay.NewTrack(plan.Runs[0])
	if track.Seek(ctx, epochs, func() bool { return time.Now().Before(until) }); !track.Ready() {
		return replay.Snapshot{}, context.Cause(ctx)
	}
	return track.Snapshot(), budget.Reserve(ctx, -bytes)
}
