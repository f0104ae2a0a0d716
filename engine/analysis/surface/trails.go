package surface

import (
	"math"
	"strconv"
	"strings"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/words"
)

// Trail is a run's way over a terrain, ending where it is now.
type Trail struct {
	// Run indexes the experiment's runs.
	Run    int
	Points []Point
	// Shadow is set where the run moves off the terrain, so that its error is not the height under it.
	Shadow bool
}

// Trails returns the way over the surface axes of each run that has the experiment's own shape and loss.
func Trails(scene *replay.Scene) []Trail {
	var trails []Trail
	for i, run := range scene.Runs {
		if !run.Plan.OnSurface {
			continue
		}
		trail := Trail{Run: i, Shadow: !run.Plan.Exact}
		for axis, position := range scene.Plan.Surface.Axes() {
			values := run.Trail(position)
			if trail.Points == nil {
				trail.Points = make([]Point, len(values))
			}
			for row, value := range values {
				trail.Points[row][axis] = value
			}
		}
		trails = append(trails, trail)
	}
	return trails
}

// Notices lists what a reader of the surface must be told: that paths are shadows, and which runs are left off.
func Notices(plan *experiment.Plan) []words.Message {
	for _, run := range plan.Runs {
		if run.OnSurface && !run.Exact {
			return append([]words.Message{words.New("surface.shadows")}, LeftOff(plan)...)
		}
	}
	return LeftOff(plan)
}

// LeftOff is the notice that names the runs of another shape or loss, if there are any.
func LeftOff(plan *experiment.Plan) []words.Message {
	var numbers []string
	for i, run := range plan.Runs {
		if !run.OnSurface {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	if numbers == nil {
		return nil
	}
	return []words.Message{words.New("surface.leftOff", "runs", strings.Join(numbers, ", "))}
}

// bounds is the smallest window that holds some points, those that are not finite apart.
func bounds(points []Point) Window {
	w := Window{X: Range{math.Inf(1), math.Inf(-1)}, Y: Range{math.Inf(1), math.Inf(-1)}}
	for _, p := range points {
		if length(p) < math.MaxFloat64 {
			w.X, w.Y = Range{min(w.X[0], p[0]), max(w.X[1], p[0])}, Range{min(w.Y[0], p[1]), max(w.Y[1], p[1])}
		}
	}
	return w
}

func widen(r Range, span float64) Range {
	return Range{r.At(0.5) - span/2, r.At(0.5) + span/2}
}

func length(p Point) float64 { return math.Hypot(p[0], p[1]) }
