package surface

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train/objective"
)

// Plane is the set of weights Origin + x·U + y·V, with U and V at right angles. A line has no V.
type Plane struct{ Origin, U, V []float64 }

// lineThrough is the straight line that is at from for x = 0 and at to for x = 1.
func lineThrough(from, to []float64) Plane {
	return Plane{Origin: from, U: floats.SubTo(make([]float64, len(from)), to, from)}
}

// alongAxes is the plane through some weights on which x and y are the two weights at these indices. A negative y makes it a line.
func alongAxes(through []float64, x, y int) Plane {
	p := Plane{Origin: slices.Clone(through), U: make([]float64, len(through))}
	p.Origin[x], p.U[x] = 0, 1
	if y >= 0 {
		p.V = make([]float64, len(through))
		p.Origin[y], p.V[y] = 0, 1
	}
	return p
}

// spanning is the plane through origin along the first two of some vectors that point different
// ways, with other directions standing in where there are too few. It needs at least two weights.
func spanning(origin []float64, vectors [][]float64) Plane {
	p := Plane{Origin: origin}
	for _, vector := range append(slices.Clip(vectors), slices.Repeat([]float64{1}, len(origin))) {
		size := floats.Norm(vector, 2)
		if size < 1e-300 || !numeric.Finite(size) {
			continue
		}
		unit := floats.ScaleTo(make([]float64, len(origin)), 1/size, vector)
		if p.U == nil {
			p.U = unit
			continue
		}
		floats.AddScaled(unit, -floats.Dot(unit, p.U), p.U)
		if rest := floats.Norm(unit, 2); rest > 1e-6 {
			p.V = floats.ScaleTo(unit, 1/rest, unit)
			return p
		}
	}
	p.V = across(p.U)
	return p
}

func (p Plane) directions() [][]float64 {
	if p.V == nil {
		return [][]float64{p.U}
	}
	return [][]float64{p.U, p.V}
}

// Project returns the point of the plane nearest to some weights: their shadow.
func (p Plane) Project(w []float64) Point {
	var shadow Point
	for axis, direction := range p.directions() {
		for i, d := range direction {
			shadow[axis] += (w[i] - p.Origin[i]) * d
		}
		if length := floats.Dot(direction, direction); length > 0 {
			shadow[axis] /= length
		}
	}
	return shadow
}

// Restrict returns an objective as a surface over the plane's own one or two coordinates.
func (p Plane) Restrict(o objective.Objective) objective.Objective {
	return &restricted{o, p, make([]float64, o.Size()), make([]float64, o.Size())}
}

type restricted struct {
	whole             objective.Objective
	plane             Plane
	weights, gradient []float64
}

func (r *restricted) Size() int { return len(r.plane.directions()) }

func (r *restricted) Fork(ctx context.Context) objective.Objective {
	return r.plane.Restrict(r.whole.Fork(ctx))
}

func (r *restricted) Error(point []float64) float64 { return r.whole.Error(r.lift(point)) }

func (r *restricted) Gradient(point, g []float64) float64 {
	height := r.whole.Gradient(r.lift(point), r.gradient)
	for axis, direction := range r.plane.directions() {
		g[axis] = floats.Dot(r.gradient, direction)
	}
	return height
}

func (r *restricted) lift(point []float64) []float64 {
	copy(r.weights, r.plane.Origin)
	for axis, direction := range r.plane.directions() {
		floats.AddScaled(r.weights, point[axis], direction)
	}
	return r.weights
}
