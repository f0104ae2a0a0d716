package room

import (
	"math"
	"slices"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/replay"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/server/wire"
)

// maxTracePoints keeps a whole hall's paths light enough to draw several times a second.
const maxTracePoints = 160

// trace is one student's run as the wall shows it.
type trace struct {
	Algorithm string       `json:"algorithm"`
	Params    train.Params `json:"params"`
	Epoch     int          `json:"epoch"`
	Stop      train.Stop   `json:"stop,omitempty"`
	Error     *wire.Number `json:"error"`
	// Path is x, y, x, y… on the teacher's axes. It is empty for a run on another problem or network.
	Path wire.Numbers `json:"path,omitempty"`
	// Shadow is set when the weights off those axes differ from the teacher's.
	Shadow bool `json:"shadow,omitempty"`
}

func traceOf(scene *replay.Scene, index int, teacher *experiment.Plan) trace {
	run := scene.Runs[index]
	t := trace{Algorithm: run.Plan.Run.Algorithm, Params: run.Plan.Run.Params, Epoch: run.Epoch, Stop: run.Stop, Error: finite(run.Now.Error)}
	for _, change := range run.Plan.Run.Changes {
		if change.Epoch <= run.Epoch {
			t.Params = t.Params.With(change.Params)
		}
	}
	if !sameGround(scene.Plan, run.Plan.Model, teacher) {
		return t
	}
	axes := teacher.Surface.Axes()
	xs := run.Trail(axes[0])
	ys := make([]float64, len(xs))
	if len(axes) > 1 {
		ys = run.Trail(axes[1])
	}
	t.Path = thin(xs, ys, teacher.Surface)
	for position, weight := range run.Weights {
		t.Shadow = t.Shadow || weight != teacher.Model.Start[position] && !slices.Contains(axes, position)
	}
	return t
}

// finite is nil for what JSON cannot hold, so that it is still missing after a restart.
func finite(x float64) *wire.Number {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return nil
	}
	return new(wire.Number(x))
}

// sameGround reports whether a model's error is the one that the teacher's surface draws.
func sameGround(plan *experiment.Plan, model *experiment.Model, teacher *experiment.Plan) bool {
	if ours, theirs := teacher.Document.Function, plan.Document.Function; ours != nil || theirs != nil {
		return ours != nil && theirs != nil && ours.Formula == theirs.Formula && ours.Seek == theirs.Seek
	}
	return plan.DataKey == teacher.DataKey && model.Shape.Equal(teacher.Model.Shape) && model.Loss == teacher.Model.Loss
}

// thin drops the points that lie close to the last one kept, more coarsely until few enough are
// left. A path that runs off to infinity ends at its last finite point.
func thin(xs, ys []float64, window experiment.Window) (path wire.Numbers) {
	for i := range xs {
		if finite(xs[i]+ys[i]) == nil {
			xs = xs[:i]
			break
		}
	}
	width, height := window.XRange[1]-window.XRange[0], max(window.YRange[1]-window.YRange[0], math.SmallestNonzeroFloat64)
	for gap := 0.003; ; gap *= 1.6 {
		path = path[:0]
		for i, last := 0, 0; i < len(xs); i++ {
			if i == 0 || i == len(xs)-1 || math.Abs(xs[i]-xs[last])/width+math.Abs(ys[i]-ys[last])/height > gap {
				path, last = append(path, xs[i], ys[i]), i
			}
		}
		if len(path) <= 2*maxTracePoints {
			return path
		}
		if gap > 0.02 { // it keeps bouncing about: show how it began, and where it is
			return append(path[:2*maxTracePoints-2], path[len(path)-2:]...)
		}
	}
}
