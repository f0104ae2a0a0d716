package live

import (
	"slices"
	"strconv"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/server/wire"
)

// runMembers are the members of a run's patch that are sent whole, in order.
var runMembers = [...]string{
	"epoch", "stop", "error", "validation", "test", "mean", "parts", "accuracy", "rmse", "targetRmse",
	"best", "weights", "weightsEpoch", "answerEpoch", "answer", "cost", "gauge", "evaluations",
}

// runState is a run as frames carry it. Its zero value is a run that a client has yet to see.
type runState struct {
	snapshot *replay.Snapshot
	// axes are the positions that its path is drawn over; none when it is off the surface.
	axes []int
	// shadow is set when that path is only a projection; exact, when its numbers have every digit.
	shadow, exact bool
	// text holds the JSON of runMembers, the weights apart, and ends where each is over. It is empty where the run has none.
	text []byte
	ends [len(runMembers)]int32
	// weights is the JSON of those at weightsEpoch, which has been kept for weightsAge frames.
	weights                  []byte
	weightsEpoch, weightsAge int
}

var unseenRun = &runState{}

// newRunState returns old, which may be nil, if that still holds. It renews the weights of a moving run only
// so often that a frame carries weightsPerFrame on average, unless that is 0.
func newRunState(old *runState, s *replay.Snapshot, plan *experiment.Plan, resting bool, weightsPerFrame int) *runState {
	shadow, exact := !s.Plan.Exact, resting || s.Stop != ""
	var axes []int
	if s.Plan.OnSurface {
		axes = plan.Surface.Axes()
	}
	if old != nil && old.snapshot.Lineage == s.Lineage && old.snapshot.Epoch == s.Epoch && old.snapshot.Stop == s.Stop &&
		old.exact == exact && old.shadow == shadow && slices.Equal(old.axes, axes) {
		return old
	}
	r := &runState{snapshot: s.Numbers(), axes: axes, shadow: shadow, exact: exact}
	format := wire.AppendShort
	if r.exact {
		format = wire.AppendExact
	}
	text, member := make([]byte, 0, 144), 0
	add := func(grown []byte) {
		r.ends[member], text = int32(len(grown)), grown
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
	if old != nil && !r.exact && weightsPerFrame > 0 && (old.weightsAge+1)*weightsPerFrame < len(s.Weights) &&
		old.snapshot.Lineage == s.Lineage && old.weightsEpoch < s.Epoch {
		r.weights, r.weightsEpoch, r.weightsAge = old.weights, old.weightsEpoch, old.weightsAge+1
	} else {
		r.weights, r.weightsEpoch = wire.AppendList(make([]byte, 0, 10*len(s.Weights)), s.Weights, format), s.Epoch
	}
	if add(text); r.weightsEpoch == s.Epoch {
		add(text)
	} else {
		add(strconv.AppendInt(text, int64(r.weightsEpoch), 10))
	}
	if s.AnswerEpoch == s.Epoch {
		add(text)
		add(text)
	} else {
		add(strconv.AppendInt(text, int64(s.AnswerEpoch), 10))
		add(list(s.Answer))
	}
	add(number(s.Now.Cost))
	add(number(s.Now.Gauge))
	add(appendEvaluations(text, s.Evaluations))
	r.text = text
	return r
}

func appendEvaluations(b []byte, e train.Evaluations) []byte {
	b = strconv.AppendInt(append(b, `{"errors":`...), int64(e.Errors), 10)
	b = strconv.AppendInt(append(b, `,"gradients":`...), int64(e.Gradients), 10)
	b = strconv.AppendInt(append(b, `,"jacobians":`...), int64(e.Jacobians), 10)
	return append(strconv.AppendInt(append(b, `,"hessians":`...), int64(e.Hessians), 10), '}')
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
	switch name := runMembers[member]; {
	case !r.sends(name, chosen):
		return nil
	case name == "weights":
		return r.weights
	case member == 0:
		return r.text[:r.ends[0]]
	}
	return r.text[r.ends[member-1]:r.ends[member]]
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
	before, after := o.columns[0][:0], o.columns[1][:0]
	o.splice("history", old.history(chosen, before), now.history(chosen, after), extends)
	o.splice("path", old.path(chosen, before), now.path(chosen, after), extends && slices.Equal(old.axes, now.axes))
}
