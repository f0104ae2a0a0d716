package live

import (
	"bytes"
	"encoding/json"
	"sync"
	"time"

	"github.com/bplab/bplab/engine/analysis/panel"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/view"
)

// Status is how a job is playing. The members are those of a frame.
type Status struct {
	Seq                        int64
	Speed                      float64
	Playing, Ended, Busy, Held bool
}

// State is a job at one instant. It is immutable.
type State struct {
	Status
	Scene *replay.Scene
	// Experiment is the JSON that the scene's plan was made from.
	Experiment json.RawMessage

	serial  int
	plan    *description
	runs    []*runState
	failure []byte
	moments view.Moments

	// summary is the state without its scene's runs: all that a client needs to remember of it.
	summary *State

	mu          sync.Mutex
	frames      map[frameKey][]byte
	framesBytes int
}

func (s *State) withSummary() *State {
	s.summary = &State{Status: s.Status, Scene: &replay.Scene{Epoch: s.Scene.Epoch}, Experiment: s.Experiment, serial: s.serial, plan: s.plan, runs: s.runs, failure: s.failure}
	return s
}

// blank is what a client holds before its first frame.
var blank = &State{Scene: &replay.Scene{}}

// description is a plan as frames carry it.
type description struct {
	members map[string]json.RawMessage
	last    int
	dataKey string
	// forFollowers is worked out when the first of them needs it.
	forFollowers func() (*description, []byte)
}

// publisher makes each state of a job from the one before.
type publisher struct {
	last       *State
	plan       *description
	experiment []byte
	schedules  [pool.Study + 1]schedule
}

// describe takes up a new plan, for the next state.
func (p *publisher) describe(plan *experiment.Plan, source []byte) error {
	described := panel.Describe(plan)
	d := &description{last: lastEpoch(plan), dataKey: plan.DataKey}
	sameData := p.plan != nil && p.plan.dataKey == d.dataKey
	if sameData {
		described.Data = nil // the bulk of it, which a slider does not touch
	}
	text, err := json.Marshal(described)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, &d.members); err != nil {
		return err
	}
	if sameData {
		d.members["data"] = p.plan.members["data"]
	}
	p.plan, p.experiment = d, bytes.ToValidUTF8(source, []byte("\uFFFD"))
	d.forFollowers = withoutRows(d, plan, p.experiment)
	return nil
}

func (p *publisher) next(scene *replay.Scene, status Status, revision int, moving bool, pace pace, trouble error) *State {
	old := p.last
	if old == nil {
		old = blank
	}
	s := &State{Status: status, Scene: scene, Experiment: p.experiment, serial: old.serial + 1, plan: p.plan, moments: old.moments}
	for i := range scene.Runs {
		var before *runState
		if i < len(old.runs) {
			before = old.runs[i]
		}
		s.runs = append(s.runs, newRunState(before, scene.Runs[i].Numbers(), scene.Plan, !moving))
	}
	now := time.Now()
	moment := &view.Moment{Scene: scene, Moving: moving, Crowded: moving && pace.crowded, Seq: status.Seq, Revision: revision}
	for class, before := range s.moments {
		interval := pace.picture
		if pool.Class(class) > pool.Picture {
			interval = pace.occasional
		}
		// Half a frame's leeway keeps a tick from slipping to the frame after.
		if p.schedules[class].tick(now.Add(pace.frame/2), interval) {
			s.moments[class] = moment
		} else if before == nil || before.Revision != revision || !moving || old.Busy && !s.Busy {
			s.moments[class], p.schedules[class].next = moment, now.Add(interval)
		}
	}
	if trouble != nil {
		s.failure, _ = json.Marshal(words.Of(trouble))
	}
	p.last = s.withSummary()
	return s
}

// failed is the last state again, at rest, with the reason.
func (p *publisher) failed(seq int64, why words.Message) *State {
	s := &State{Status: Status{Speed: defaultSpeed}, Scene: blank.Scene}
	if old := p.last; old != nil {
		s = &State{Status: old.Status, Scene: old.Scene, Experiment: old.Experiment, serial: old.serial, plan: old.plan, runs: old.runs, moments: old.moments}
	}
	s.serial++
	s.Seq, s.Busy = seq, false
	s.failure, _ = json.Marshal(why)
	p.last = s.withSummary()
	return s
}
