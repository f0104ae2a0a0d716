package room

import (
	"math"
	"slices"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/server/live"
	"github.com/bplab/bplab/server/wire"
)

const (
	// maxTracePoints keeps a large class's paths light enough to draw several times a second.
	maxTracePoints = 160
	// farAway is the number of windows from its start at which a path is given up.
	farAway = 20
)

// trace is one student's run as the wall shows it.
type trace struct {
	Algorithm string       `json:"algorithm"`
	Params    train.Params `json:"params"`
	Epoch     int          `json:"epoch"`
	Stop      train.Stop   `json:"stop,omitempty"`
	Error     *wire.Number `json:"error"`
	// Settings holds the student's value for each of the task's settings.
	Settings map[string]any `json:"settings,omitempty" ts:"Record<string, number | string>"`
	// Path is x, y, x, y… on the teacher's axes, and End the last point that can be drawn, which a
	// path that was cut short does not reach. Both are empty for a run on another problem or network.
	Path wire.Numbers `json:"path,omitempty"`
	End  wire.Numbers `json:"end,omitempty"`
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
	if !sameSurface(scene.Plan, run.Plan.Model, teacher) {
		return t
	}
	axes := teacher.Surface.Axes()
	xs := run.Trail(axes[0])
	ys := make([]float64, len(xs))
	if len(axes) > 1 {
		ys = run.Trail(axes[1])
	}
	last := lastNear(xs, ys, teacher.Surface)
	t.Path = thin(xs[:last+1], ys, teacher.Surface)
	if now := len(xs) - 1; apart(xs[now]-xs[0], ys[now]-ys[0], teacher.Surface) <= farAway {
		last = now // it has come back
	}
	t.End = wire.Numbers{xs[last], ys[last]}
	for position, weight := range run.Weights {
		t.Shadow = t.Shadow || weight != teacher.Model.Start[position] && !slices.Contains(axes, position)
	}
	return t
}

// finite is nil for what JSON cannot hold, so that it is still missing after a restart.
func finite(x float64) *wire.Number {
	if !numeric.Finite(x) {
		return nil
	}
	return new(wire.Number(x))
}

// sameSurface reports whether a model's error is the one that the teacher's surface draws.
func sameSurface(plan *experiment.Plan, model *experiment.Model, teacher *experiment.Plan) bool {
	if ours, theirs := teacher.Document.Function, plan.Document.Function; ours != nil || theirs != nil {
		return ours != nil && theirs != nil && ours.Formula == theirs.Formula && ours.Seek == theirs.Seek
	}
	return plan.DataKey == teacher.DataKey && model.Shape.Equal(teacher.Model.Shape) && model.Loss == teacher.Model.Loss
}

// apart is the distance between two points, in widths and heights of the window.
func apart(dx, dy float64, window experiment.Window) float64 {
	distance := math.Abs(dx) / (window.XRange[1] - window.XRange[0])
	if dy != 0 { // a window over one weight has no height
		distance += math.Abs(dy) / (window.YRange[1] - window.YRange[0])
	}
	return distance
}

// lastNear is where a path ends for the wall: at its last point, or its first that is far away
// on the way to infinity, or else the one before that, if it is no number.
func lastNear(xs, ys []float64, window experiment.Window) int {
	for i := 1; i < len(xs); i++ {
		if !numeric.Finite(xs[i] + ys[i]) {
			return i - 1
		}
		if apart(xs[i]-xs[0], ys[i]-ys[0], window) > farAway {
			return i
		}
	}
	return len(xs) - 1
}

// thin drops the points that lie close to the last one kept, more coarsely until few enough are
// left. Of a path that keeps bouncing about, it keeps the beginning.
func thin(xs, ys []float64, window experiment.Window) (path wire.Numbers) {
	for _, gap := range []float64{0.003, 0.008, 0.02} {
		path = path[:0]
		for i, kept := 0, 0; i < len(xs); i++ {
			if i == 0 || i == len(xs)-1 || apart(xs[i]-xs[kept], ys[i]-ys[kept], window) > gap {
				path, kept = append(path, xs[i], ys[i]), i
			}
		}
		if len(path) <= 2*maxTracePoints {
			return path
		}
	}
	return slices.Clone(path[:2*maxTracePoints])
}

// sendTraces sends a wall the traces that have changed since it last heard.
func (r *Room) sendTraces(c *live.Client, conn *connection) {
	if conn.traces == r.traces {
		return
	}
	changed := map[int]trace{}
	for _, m := range r.members {
		if m.traced > conn.traces && m.draft.Activity == r.saved.Activity.ID && m.draft.Activity != 0 {
			changed[m.Number] = m.draft.Trace
		}
	}
	conn.traces = r.traces
	c.Send(encode(WallNews{"wall", r.saved.Activity.ID, changed}))
}
