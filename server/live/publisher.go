package live

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/bplab/bplab/engine/analysis/panel"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/view"
)

type planMember struct {
	name  string
	index []int
	// optional is left out when it is zero.
	optional bool
}

// planMembers are those of a [panel.Description], which are each written and compared by themselves.
var planMembers = func() (members []planMember) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[panel.Description]()) {
		if name, _, optional := strings.Cut(field.Tag.Get("json"), ",omitempty"); name != "" {
			members = append(members, planMember{name, field.Index, optional})
		}
	}
	return members
}()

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
	d := &description{members: make(map[string]json.RawMessage, len(planMembers)), last: lastEpoch(plan), dataKey: plan.DataKey}
	sameData := p.plan != nil && p.plan.dataKey == d.dataKey
	if !sameData {
		described.Data = experiment.DescribeData(plan)
	}
	fields := reflect.ValueOf(described)
	for _, member := range planMembers {
		if value := fields.FieldByIndex(member.index); !member.optional || !value.IsZero() {
			text, err := json.Marshal(value.Interface())
			if err != nil {
				return err
			}
			d.members[member.name] = text
		}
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
	s.runs = make([]*runState, len(scene.Runs))
	for i := range scene.Runs {
		var before *runState
		if i < len(old.runs) {
			before = old.runs[i]
		}
		s.runs[i] = newRunState(before, &scene.Runs[i], scene.Plan, !moving, pace.weights)
	}
	now := time.Now()
	moment := &view.Moment{Scene: scene, Moving: moving, Crowded: pace.crowded, Seq: status.Seq, Revision: revision}
	for class, before := range s.moments {
		interval := pace.picture
		jumped := before == nil || before.Revision != revision || old.Busy && !s.Busy
		if pool.Class(class) > pool.Picture {
			interval = pace.occasional
			// In a crowd, a verdict on a lab that plays waits its turn even after a slider's move.
			if jumped && pace.crowded && before != nil && before.Moving && sameRuns(before.Scene.Plan, scene.Plan) {
				jumped = false
			}
		}
		// Half a frame's leeway keeps a tick from slipping to the frame after.
		if p.schedules[class].tick(now.Add(pace.frame/2), interval) {
			s.moments[class] = moment
		} else if jumped || !moving {
			s.moments[class], p.schedules[class].next = moment, now.Add(interval)
		}
	}
	if trouble != nil {
		s.failure, _ = json.Marshal(words.Of(trouble))
	}
	p.last = s.withSummary()
	return s
}

// sameRuns reports whether two plans train the same networks by the same algorithms, whatever their parameters.
func sameRuns(a, b *experiment.Plan) bool {
	return a.Model.ModelKey == b.Model.ModelKey && slices.EqualFunc(a.Runs, b.Runs, func(a, b *experiment.RunPlan) bool {
		return a.ModelKey == b.ModelKey && a.Algorithm.Name == b.Algorithm.Name && (a.Setup.Search == nil) == (b.Setup.Search == nil)
	})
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
