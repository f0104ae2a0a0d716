package room

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/live"
)

// maxGrowth is how much longer than the teacher's a student's experiment may be, and still be kept.
const maxGrowth = 32 << 10

// Task is an experiment handed out, of which each student gets a copy.
type Task struct {
	Experiment json.RawMessage `json:"experiment"`
	// Controls name what students may change, as in an experiment's view.
	Controls []string `json:"controls"`
	Speed    float64  `json:"speed"`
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

// rules are an activity, prepared. They never change.
type rules struct {
	activity int
	task     Task
	plan     *experiment.Plan
	offered  lesson.Rules
}

func (s *School) rulesOf(a activity) (*rules, error) {
	plan, err := s.prepare(a.Experiment)
	if err != nil {
		return nil, err
	}
	if a.Speed != 0 && (a.Speed < 1 || a.Speed > live.MaxSpeed) {
		return nil, words.New("live.badSpeed", "value", a.Speed, "high", live.MaxSpeed)
	}
	if a.Challenge && (len(plan.Runs) != 1 || plan.Runs[0].Stop.Goal == nil) {
		return nil, words.New("room.challengeNeeds")
	}
	for _, control := range []string{"problem", "stop", "runs"} {
		if a.Challenge && slices.Contains(a.Controls, control) {
			return nil, words.New("room.challengeControl", "control", control)
		}
	}
	return &rules{a.ID, a.Task, plan, lesson.NewRules(plan, a.Controls)}, nil
}

// fits reports whether a student's experiment is short enough to keep.
func (rules *rules) fits(source []byte) bool {
	return len(source) <= len(rules.task.Experiment)+maxGrowth
}

// currentRules prepares the latest activity when it is first needed.
func (r *Room) currentRules() (*rules, error) {
	if r.rules == nil || r.rules.activity != r.saved.Activity.ID {
		prepared, err := r.school.rulesOf(r.saved.Activity)
		if err != nil {
			return nil, err
		}
		r.rules = prepared
	}
	return r.rules, nil
}

// check refuses an experiment that differs from the teacher's in more than the open controls.
func (rules *rules) check(plan *experiment.Plan) error {
	if slices.Contains(rules.task.Controls, "problem") {
		return nil // another problem brings its own network, start and runs
	}
	field := rules.offered.Breach(plan)
	if field == nil && rules.task.Challenge {
		field = rules.headStart(plan)
	}
	if field != nil {
		return words.New("room.notOffered", "field", strings.Join(field, "."))
	}
	return nil
}

// headStart names a field that would do the work before the first epoch is counted: a genetic
// search, or ready-made weights brought in with another network.
func (rules *rules) headStart(plan *experiment.Plan) []string {
	if !reflect.DeepEqual(plan.Runs[0].Run.Search, rules.plan.Runs[0].Run.Search) {
		return []string{"search"}
	}
	given := plan.Runs[0].Network != nil && plan.Runs[0].Network.Weights != nil
	if given && !slices.Contains(rules.task.Controls, "start") && !slices.Equal(plan.Runs[0].Start, rules.plan.Runs[0].Start) {
		return []string{"network", "weights"}
	}
	return nil
}

// draft is a student's copy as they last had it.
type draft struct {
	Activity   int
	Experiment json.RawMessage
	Epoch      int
	Trace      trace
}

// gather notes where the stage and each student's lab have got to.
func (r *Room) gather() {
	r.stage.note()
	for c, g := range r.guests {
		r.gatherFrom(c, g)
	}
}

func (r *Room) gatherFrom(c *live.Client, g *guest) {
	if g.rules == nil || g.rules.activity != r.saved.Activity.ID {
		return
	}
	state, m := c.Own().State(), g.member
	if state == g.noted || !settled(state) {
		return
	}
	if g.noted != nil && m.job != nil && m.job != c.Own() && state.Seq == g.noted.Seq {
		return // a tab that they have left, or a connection not yet known to be dead, playing on
	}
	g.run = lastTouched(g.noted, state, g.run)
	g.noted, m.job, m.unsaved = state, c.Own(), true
	if m.draft.Activity != g.rules.activity {
		m.draft = draft{Activity: g.rules.activity}
	}
	if g.rules.fits(state.Experiment) {
		m.draft.Experiment, m.draft.Epoch = state.Experiment, state.Scene.Epoch
	}
	r.traces++
	m.draft.Trace, m.traced = traceOf(state.Scene, g.run, g.rules.plan), r.traces
}

// lastTouched is the run that stands for a student on the wall: the one they last changed or chose.
func lastTouched(before, now *live.State, run int) int {
	chosen := func(s *live.State) int {
		if view := s.Scene.Plan.Document.View; view != nil {
			return view.Run
		}
		return 0
	}
	if before == nil || chosen(before) != chosen(now) {
		run = chosen(now)
	} else {
		var changed []int
		for i, plan := range now.Scene.Plan.Runs {
			if old := before.Scene.Plan.Runs; i >= len(old) || old[i].Key != plan.Key {
				changed = append(changed, i)
			}
		}
		if len(changed) == 1 {
			run = changed[0]
		}
	}
	return max(0, min(run, len(now.Scene.Runs)-1))
}
