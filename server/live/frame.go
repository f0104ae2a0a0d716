package live

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/compact"
	"github.com/bplab/bplab/server/wire"
)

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
	o := objects.Get().(*object)
	defer o.recycle()
	o.text = append(o.text[:0], opening...)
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
	return compact.New(slices.Concat(o.text, []byte("}")))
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
		earlier := unseenRun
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
