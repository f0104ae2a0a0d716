package surface

import (
	"math"

	"gonum.org/v1/gonum/mat"
)

// Quadratic is a method's model of the change in the error over a plane: g·s + ½ sᵀBs.
type Quadratic struct {
	G Point
	// XX, XY and YY are the entries of B.
	XX, XY, YY float64
}

// Model returns the quadratic model that the step was made from, within the step's plane.
func (s *Step) Model() (Quadratic, bool) {
	k := s.Sketch
	if k.Curvature == nil {
		return Quadratic{}, false
	}
	u := mat.NewVecDense(len(k.From), s.plane.U)
	q := Quadratic{G: s.Vector(k.Gradient), XX: mat.Inner(u, k.Curvature, u)}
	if s.plane.V != nil {
		v := mat.NewVecDense(len(k.From), s.plane.V)
		q.XY, q.YY = mat.Inner(u, k.Curvature, v), mat.Inner(v, k.Curvature, v)
	} else {
		q.YY = q.XX // with no slope along y, this leaves x as it is
	}
	return q, true
}

// At is the model's change in the error at a point.
func (q Quadratic) At(p Point) float64 {
	x, y := p[0], p[1]
	return q.G[0]*x + q.G[1]*y + (q.XX*x*x+q.YY*y*y)/2 + q.XY*x*y
}

func (q Quadratic) determinant() float64 { return q.XX*q.YY - q.XY*q.XY }

// Bowl tells whether the model curves up in every direction, so that its centre is a minimum.
func (q Quadratic) Bowl() bool { return q.XX > 0 && q.determinant() > 0 }

// Centre is where the model is level: -B⁻¹g.
func (q Quadratic) Centre() Point {
	return Point{(q.XY*q.G[1] - q.YY*q.G[0]) / q.determinant(), (q.XY*q.G[0] - q.XX*q.G[1]) / q.determinant()}
}

func (q Quadratic) grid(window Window, size int) *Grid {
	g := NewGrid(window, size, size)
	for i := range g.Values {
		if change := q.At(g.point(i)); math.Abs(change) < tallest {
			g.Values[i] = change
		}
	}
	return g
}

// extremes returns the centre and, for a bowl, two corners of the box about its ellipse through the origin.
func (q Quadratic) extremes() []Point {
	c := q.Centre()
	if !q.Bowl() {
		return []Point{c}
	}
	depth := -2 * q.At(c) / q.determinant()
	x, y := math.Sqrt(depth*q.YY), math.Sqrt(depth*q.XX)
	return []Point{c, {c[0] - x, c[1] - y}, {c[0] + x, c[1] + y}}
}
