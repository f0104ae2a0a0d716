package surface

import "math"

// Point is a place on a surface: x, then y.
type Point [2]float64

func (p Point) plus(q Point) Point { return Point{p[0] + q[0], p[1] + q[1]} }

func (p Point) times(factor float64) Point { return Point{factor * p[0], factor * p[1]} }

func length(p Point) float64 { return math.Hypot(p[0], p[1]) }

// Range is an interval, the lower end first.
type Range [2]float64

// Span is the length of the range.
func (r Range) Span() float64 { return r[1] - r[0] }

// At is the value a share of the way along the range.
func (r Range) At(share float64) float64 { return r[0] + share*r.Span() }

// Share is how far along the range a value lies; it undoes At.
func (r Range) Share(value float64) float64 { return (value - r[0]) / r.Span() }

// Holds tells whether a value lies in the range, ends included.
func (r Range) Holds(value float64) bool { return value >= r[0] && value <= r[1] }

// Window is the part of a surface that is in view. A curve leaves Y zero.
type Window struct {
	X Range `json:"x"`
	Y Range `json:"y"`
}

// Holds tells whether a point lies in the window, edges included.
func (w Window) Holds(p Point) bool { return w.X.Holds(p[0]) && w.Y.Holds(p[1]) }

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

func around(middle, span float64) Range { return Range{middle - span/2, middle + span/2} }

func widen(r Range, span float64) Range { return around(r.At(0.5), span) }
