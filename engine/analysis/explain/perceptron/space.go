package perceptron

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/network"
)

// Space is a square or a cube with the training samples in it, and the lines or planes that cut it.
// A cut is given by its corners, in order; one that misses the box has none.
type Space struct {
	// Hidden is set where the axes are the last hidden layer's outputs, and not the user's inputs.
	Hidden bool
	Box    []surface.Range
	Points [][]float64
	High   []bool
	// Flat is set where the output unit's boundary is straight here. Then Cut is where it lies, Was where it lay
	// before the last sample moved it, and Normal points to the side on which the unit fires.
	Flat     bool
	Cut, Was [][]float64
	Normal   []float64
	// Fired is that side of a square.
	Fired [][]float64
	// Fences are the cuts of the first hidden layer's units.
	Fences [][][]float64
	// Hulls, for each class, are the samples that show the classes to be inseparable: the shapes that they span share Meeting.
	Hulls   [2][]int
	Meeting []float64
}

// HasHiddenSpace reports whether the last hidden layer's outputs can be the axes of a picture.
func HasHiddenSpace(shape network.Shape) bool {
	last := len(shape.Layers) - 1
	return last > 0 && shape.FanIn(last) >= 2 && shape.FanIn(last) <= 3
}

// Space lays the moment out over the inputs, or over the last hidden layer where that is wanted and can be drawn.
func (m *Moment) Space(hidden bool, verdict Verdict) Space {
	shape, coding := m.run.Plan.Shape, m.run.Plan.Coding
	data := coding.Data
	s := Space{Hidden: hidden && HasHiddenSpace(shape), Points: m.seen, High: m.high}
	now, before := m.unit(m.Weights), m.unit(m.Before)
	if s.Flat = s.Hidden || m.last() == 0 && len(data.Features) == 0; !s.Hidden {
		s.Points = make([][]float64, m.Samples)
		for sample := range s.Points {
			x := make([]float64, shape.Inputs)
			coding.Training.Row(sample, x, make([]float64, 1))
			for j := range data.Columns {
				s.Points[sample] = append(s.Points[sample], coding.UnscaleInput(j, x[j]))
			}
		}
	}
	s.Box = boxAround(s.Points)
	if !s.Hidden && len(s.Box) == 2 {
		window := output.Window(data, 1)
		s.Box = []surface.Range{window.X, window.Y}
	}

	switch first := shape.Layers[0]; {
	case s.Flat:
		if !s.Hidden {
			now, before = m.unscaled(now), m.unscaled(before)
		}
		s.Cut, s.Normal = cut(now, s.Box, false), now[:len(s.Box)]
		if !slices.Equal(now, before) {
			s.Was = cut(before, s.Box, false)
		}
		if len(s.Box) == 2 {
			s.Fired = cut(now, s.Box, true)
		}
		for _, sample := range verdict.proof.Witnesses {
			class := map[bool]int{true: 1}[m.high[sample]]
			s.Hulls[class] = append(s.Hulls[class], sample)
		}
		s.Meeting = slices.Clone(verdict.proof.Meeting)
		for j := 0; j < len(s.Meeting) && !s.Hidden; j++ {
			s.Meeting[j] = coding.UnscaleInput(j, s.Meeting[j])
		}
	case len(data.Features) == 0 && first.Activation != network.Gaussian:
		for unit := range min(first.Units, 16) {
			weights := slices.Clone(m.Weights[shape.Position(0, unit, 0):][:shape.Inputs])
			s.Fences = append(s.Fences, cut(m.unscaled(append(weights, m.Weights[shape.Position(0, unit, network.Bias)])), s.Box, false))
		}
	}
	return s
}

// unscaled rewrites a first-layer unit, its bias last, for inputs in the user's units.
func (m *Moment) unscaled(unit []float64) []float64 {
	plane, bias := slices.Clone(unit), len(unit)-1
	for j := range bias {
		zero, one := m.run.Plan.Coding.UnscaleInput(j, 0), m.run.Plan.Coding.UnscaleInput(j, 1)
		plane[j] /= one - zero
		plane[bias] -= plane[j] * zero
	}
	return plane
}

func boxAround(points [][]float64) (box []surface.Range) {
	centre, spread := boundingBox(points)
	margin := 1.6
	if len(centre) == 3 {
		margin = 1 // the samples of a truth table sit on the cube's own corners
	}
	for i := range centre {
		box = append(box, surface.Range{centre[i] - margin*spread[i], centre[i] + margin*spread[i]})
	}
	return box
}

// cut returns the points where a plane, its bias last, crosses a box's edges, in order around
// the figure that they make. With filled, a square's corners on the firing side are among them.
func cut(plane []float64, box []surface.Range, filled bool) (points [][]float64) {
	corner := func(bits int) []float64 {
		point := make([]float64, len(box))
		for axis := range point {
			point[axis] = box[axis][bits>>axis&1]
		}
		return point
	}
	for bits := range 1 << len(box) {
		from := corner(bits)
		here := netInput(plane, from)
		if filled && here >= 0 {
			points = append(points, from)
		}
		for axis := range box {
			if there := netInput(plane, corner(bits|1<<axis)); here >= 0 != (there >= 0) {
				crossing := slices.Clone(from)
				crossing[axis] = box[axis].At(here / (here - there))
				points = append(points, crossing)
			}
		}
	}
	if len(points) > 3 {
		sortAround(points, plane[:len(box)])
	}
	return points
}

// sortAround orders the corners of a convex figure by their angle about its middle, as seen along the normal.
func sortAround(points [][]float64, normal []float64) {
	middle := make([]float64, len(normal))
	for _, point := range points {
		floats.AddScaled(middle, 1/float64(len(points)), point)
	}
	across, up := 0, 1
	if len(normal) == 3 {
		// Looking down the axis that the plane faces most keeps the order.
		facing := floats.MaxIdx([]float64{math.Abs(normal[0]), math.Abs(normal[1]), math.Abs(normal[2])})
		across, up = (facing+1)%3, (facing+2)%3
	}
	angle := func(p []float64) float64 { return math.Atan2(p[up]-middle[up], p[across]-middle[across]) }
	slices.SortFunc(points, func(a, b []float64) int { return cmp.Compare(angle(a), angle(b)) })
}
