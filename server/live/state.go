package live

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/bplab/bplab/engine/analysis/panel"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/compact"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/view"
	"github.com/bplab/bplab/server/wire"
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
	frames      map[frameKey]*compact.Message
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

type planMember struct {
	name  string
	index []int
	// optional marks a list that is left out when empty.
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
		if value := fields.FieldByIndex(member.index); !member.optional || value.Len() > 0 {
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
	for i := range scene.Runs {
		var before *runState
		if i < len(old.runs) {
			before = old.runs[i]
		}
		s.runs = append(s.runs, newRunState(before, scene.Runs[i].Numbers(), scene.Plan, !moving, pace.weights))
	}
	now := time.Now()
	moment := &view.Moment{Scene: scene, Moving: moving, Crowded: pace.crowded, Seq: status.Seq, Revision: revision}
	for class, before := range s.moments {
		interval, jumped := pace.picture, before == nil || before.Revision != revision || old.Busy && !s.Busy
		if pool.Class(class) > pool.Picture {
			// In a crowd, a verdict on a lab that plays waits its turn even after an edit.
			interval, jumped = pace.occasional, jumped && (before == nil || !pace.crowded || !before.Moving || before.Scene.Plan.Model.ModelKey != scene.Plan.Model.ModelKey)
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

// extras are the optional numbers that a client has asked for.
type extras struct{ cost, gauge, shadow bool }

func parseExtras(names []string) (chosen extras, err error) {
	for _, name := range names {
		switch name {
		case "cost":
			chosen.cost = true
		case "gauge":
			chosen.gauge = true
		case "shadow":
			chosen.shadow = true
		default:
			err = words.New("live.unknownExtra", "name", clip(name))
		}
	}
	return chosen, err
}

// form is all that makes one client's frames differ from another's.
type form struct {
	extras
	// shared clients watch a job that is not their own, and readOnly ones may not steer it.
	shared, readOnly bool
	// A follower is not sent the rows of a user's table.
	follower bool
}

type frameKey struct {
	since int
	form  form
}

// These bound a state's memory when a crowd is out of step.
const maxKeptFrames, maxKeptBytes = 32, 4 << 20

// frameSince returns the frame that takes a client from old, which may be nil, to s. It returns
// nil when there is nothing to tell.
func (s *State) frameSince(old *State, f form) *compact.Message {
	if old == nil {
		old = blank
	}
	if !f.shared && !f.readOnly {
		return s.encode(old, f) // nobody else has this form
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	key := frameKey{old.serial, f}
	frame, ok := s.frames[key]
	if !ok {
		frame = s.encode(old, f)
		if s.frames == nil {
			s.frames = map[frameKey]*compact.Message{}
		}
		if frame != nil && len(s.frames) < maxKeptFrames && s.framesBytes < maxKeptBytes {
			s.frames[key], s.framesBytes = frame, s.framesBytes+frame.Size()
		}
	}
	return frame
}

func (s *State) encode(old *State, f form) *compact.Message {
	const opening = `{"type":"frame"`
	o := &object{append(make([]byte, 0, 1024), opening...)}
	first := old.serial == 0
	number := func(name string, old, now float64) {
		if first || old != now {
			o.text = strconv.AppendFloat(o.key(name), now, 'f', -1, 64)
		}
	}
	flag := func(name string, old, now bool) {
		if first || old != now {
			o.text = strconv.AppendBool(o.key(name), now)
		}
	}
	if !f.readOnly && (first || old.Seq != s.Seq) {
		o.text = strconv.AppendInt(o.key("seq"), s.Seq, 10)
	}
	if first {
		o.member("reset", []byte("true"))
	}
	number("epoch", float64(old.Scene.Epoch), float64(s.Scene.Epoch))
	number("speed", old.Speed, s.Speed)
	flag("playing", old.Playing, s.Playing)
	flag("ended", old.Ended, s.Ended)
	flag("busy", old.Busy, s.Busy)
	flag("held", old.Held, s.Held)
	o.patch("failed", old.failure, s.failure)
	if s.plan != old.plan {
		oldPlan, oldExperiment := old.shownIn(f)
		plan, experiment := s.shownIn(f)
		o.plan(oldPlan, plan)
		if f.shared || f.readOnly {
			o.patch("experiment", oldExperiment, experiment)
		}
	}
	o.runs(old.runs, s.runs, f.extras)
	if len(o.text) == len(opening) {
		return nil
	}
	return compact.New(append(o.text, '}'))
}

func (o *object) plan(old, now *description) {
	if old == nil {
		old = &description{last: -1}
	}
	if old.last != now.last {
		o.text = wire.AppendExact(o.key("last"), float64(now.last))
	}
	changed := map[string]json.RawMessage{}
	for name := range old.members {
		changed[name] = nil
	}
	for name, value := range now.members {
		if changed[name] = value; bytes.Equal(value, old.members[name]) {
			delete(changed, name)
		}
	}
	if len(changed) > 0 {
		o.text = append(o.key("plan"), '{')
		for _, name := range slices.Sorted(maps.Keys(changed)) {
			o.member(name, changed[name])
		}
		o.text = append(o.text, '}')
	}
}

func (o *object) runs(old, now []*runState, chosen extras) {
	before := len(o.text)
	o.text = append(o.key("runs"), '[')
	changed := len(old) != len(now)
	for i, run := range now {
		earlier := &runState{}
		if i < len(old) {
			earlier = old[i]
		}
		if i > 0 {
			o.text = append(o.text, ',')
		}
		o.text = append(o.text, '{')
		start := len(o.text)
		o.run(earlier, run, chosen)
		changed = changed || len(o.text) > start
		o.text = append(o.text, '}')
	}
	if o.text = append(o.text, ']'); !changed {
		o.text = o.text[:before]
	}
}
