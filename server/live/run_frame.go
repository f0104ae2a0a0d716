package live

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/server/wire"
)

// runMembers are the members of a run's patch that are sent whole, in order.
var runMembers = [...]string{
	"epoch", "stop", "error", "validation", "test", "mean", "parts", "accuracy", "rmse", "targetRmse",
	"best", "weights", "answerEpoch", "answer", "cost", "gauge", "evaluations",
}

// runState is a run as frames carry it. Its zero value is a run that a client has yet to see.
type runState struct {
	snapshot *replay.Snapshot
	// axes are the positions that its path is drawn over; none when it is off the surface.
	axes []int
	// shadow is set when that path is only a projection; exact, when its numbers have every digit.
	shadow, exact bool
	// values are the JSON of runMembers; empty where the run has none.
	values [len(runMembers)][]byte
}

// newRunState returns old, which may be nil, if that still holds.
func newRunState(old *runState, s *replay.Snapshot, plan *experiment.Plan, resting bool) *runState {
	r := &runState{snapshot: s, shadow: !s.Plan.Exact, exact: resting || s.Stop != ""}
	if s.Plan.OnSurface {
		r.axes = plan.Surface.Axes()
	}
	if old != nil && old.snapshot.Lineage == s.Lineage && old.snapshot.Epoch == s.Epoch && old.snapshot.Stop == s.Stop &&
		old.exact == r.exact && old.shadow == r.shadow && slices.Equal(old.axes, r.axes) {
		return old
	}
	format := wire.AppendShort
	if r.exact {
		format = wire.AppendExact
	}
	text, member := make([]byte, 0, 192+10*len(s.Weights)), 0
	add := func(grown []byte) {
		r.values[member], text = grown[len(text):len(grown):len(grown)], grown
		member++
	}
	number := func(x float64) []byte {
		if !numeric.Finite(x) {
			return text
		}
		return format(text, x)
	}
	list := func(xs []float64) []byte {
		if len(xs) == 0 {
			return text
		}
		return wire.AppendList(text, xs, format)
	}

	add(strconv.AppendInt(text, int64(s.Epoch), 10))
	if s.Stop == "" {
		add(text)
	} else {
		add(strconv.AppendQuote(text, string(s.Stop)))
	}
	for _, x := range [...]float64{s.Now.Error, s.Now.Validation, s.Now.Test, s.Now.Mean} {
		add(number(x))
	}
	add(list(s.Now.Parts))
	add(appendScores(text, s.Accuracy, format))
	add(appendScores(text, s.RMSE, format))
	add(appendTargetScores(text, s.RMSE, format))
	if s.Best == nil {
		add(text)
	} else {
		b := strconv.AppendInt(append(text, `{"epoch":`...), int64(s.Best.Epoch), 10)
		b = format(append(b, `,"validation":`...), s.Best.ValidationError)
		add(append(format(append(b, `,"test":`...), s.Best.TestError), '}'))
	}
	add(list(s.Weights))
	if s.AnswerEpoch == s.Epoch {
		add(text)
		add(text)
	} else {
		add(strconv.AppendInt(text, int64(s.AnswerEpoch), 10))
		add(list(s.Answer))
	}
	add(number(s.Now.Cost))
	add(number(s.Now.Gauge))
	evaluations, _ := json.Marshal(s.Evaluations)
	add(append(text, evaluations...))
	return r
}

func appendScores(b []byte, s *dataset.Scores, format func([]byte, float64) []byte) []byte {
	if s == nil {
		return b
	}
	b = format(append(b, `{"training":`...), s.Training)
	if s.Validation != nil {
		b = format(append(b, `,"validation":`...), *s.Validation)
	}
	if s.Test != nil {
		b = format(append(b, `,"test":`...), *s.Test)
	}
	return append(b, '}')
}

func appendTargetScores(b []byte, s *dataset.Scores, format func([]byte, float64) []byte) []byte {
	if s == nil || s.Targets == nil {
		return b
	}
	b = append(b, '[')
	for _, target := range s.Targets {
		b = append(appendScores(b, &target, format), ',')
	}
	return append(b[:len(b)-1], ']')
}

// sends reports whether a client gets this member. One that it does not is absent, or null.
func (r *runState) sends(name string, chosen extras) bool {
	switch name {
	case "cost":
		return chosen.cost
	case "gauge":
		return chosen.gauge
	case "evaluations":
		return chosen.cost || r.exact
	}
	return true
}

func (r *runState) value(member int, chosen extras) []byte {
	if r.sends(runMembers[member], chosen) {
		return r.values[member]
	}
	return nil
}

// run writes the patch from old to now.
func (o *object) run(old, now *runState, chosen extras) {
	if old == now {
		return
	}
	for i, name := range runMembers {
		o.patch(name, old.value(i, chosen), now.value(i, chosen))
	}
	extends := old.snapshot != nil && old.snapshot.Lineage == now.snapshot.Lineage
	o.splice("history", old.history(chosen), now.history(chosen), extends)
	o.splice("path", old.path(chosen), now.path(chosen), extends && slices.Equal(old.axes, now.axes))
}

func (r *runState) history(chosen extras) table {
	if r.snapshot == nil {
		return table{}
	}
	points, now := r.snapshot.Points, &r.snapshot.Now
	t := table{rows: len(points), epoch: func(row int) int { return points[row].Epoch }}
	add := func(name string, present bool, value func(row int) float64) {
		if present {
			t.columns = append(t.columns, column{name, value})
		}
	}
	add("error", true, func(row int) float64 { return points[row].Error })
	add("validation", r.snapshot.Plan.Setup.Validation != nil, func(row int) float64 { return points[row].Validation })
	add("test", r.snapshot.Plan.Setup.Test != nil, func(row int) float64 { return points[row].Test })
	add("mean", !math.IsNaN(now.Mean), func(row int) float64 { return points[row].Mean })
	add("cost", chosen.cost, func(row int) float64 { return points[row].Cost })
	add("gauge", chosen.gauge, func(row int) float64 { return points[row].Gauge })
	for part := range now.Parts {
		add("part"+strconv.Itoa(part), true, func(row int) float64 { return points[row].Parts[part] })
	}
	return t
}

func (r *runState) path(chosen extras) table {
	if r.axes == nil || r.shadow && !chosen.shadow {
		return table{}
	}
	s := r.snapshot
	t := table{rows: s.Path.Len(), epoch: func(row int) int { return s.Path.Epochs[row] }}
	for i, position := range r.axes {
		value := func(int) float64 { return s.Weights[position] }
		if trained, ok := s.Plan.Column(position); ok {
			value = func(row int) float64 { return float64(s.Path.Row(row)[trained]) }
		}
		t.columns = append(t.columns, column{"xy"[i : i+1], value})
	}
	return t
}
