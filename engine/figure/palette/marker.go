package palette

import (
	"fmt"
	"math"
	"math/cmplx"
	"strings"
)

// Marker names the shape that stands for a run where its colour cannot be seen.
type Marker string

// The markers, in the order that runs get them. No run has Cross.
const (
	Circle       Marker = "circle"
	Square       Marker = "square"
	Triangle     Marker = "triangle"
	Diamond      Marker = "diamond"
	TriangleDown Marker = "triangle-down"
	Plus         Marker = "plus"
	Star         Marker = "star"
	Pentagon     Marker = "pentagon"
	Cross        Marker = "cross"
)

// Corners outlines the marker as points x + iy, with y upwards, about as large as the unit circle. A circle has none.
func (m Marker) Corners() []complex128 {
	arm := []complex128{1.25 - 0.3i, 1.25 + 0.3i, 0.3 + 0.3i}
	switch m {
	case Square:
		return around(4, math.Pi/4, 1.25)
	case Triangle:
		return around(3, math.Pi/2, 1.35)
	case TriangleDown:
		return around(3, -math.Pi/2, 1.35)
	case Diamond:
		return around(4, 0, 1.25)
	case Pentagon:
		return around(5, math.Pi/2, 1.15)
	case Star:
		return around(5, math.Pi/2, 1.4, cmplx.Rect(0.65, math.Pi/5))
	case Plus:
		return around(4, 0, arm...)
	case Cross:
		return around(4, math.Pi/4, arm...)
	}
	return nil
}

// around repeats some corners about the centre, beginning at an angle.
func around(times int, start float64, points ...complex128) (corners []complex128) {
	for i := range times {
		for _, p := range points {
			corners = append(corners, p*cmplx.Rect(1, start+2*math.Pi*float64(i)/float64(times)))
		}
	}
	return corners
}

// svgPath is the outline for the page, where y runs downwards.
func (m Marker) svgPath() string {
	var points []string
	for _, corner := range m.Corners() {
		points = append(points, fmt.Sprintf("%.2f %.2f", real(corner), -imag(corner)))
	}
	if points == nil {
		return "M1 0A1 1 0 1 1-1 0A1 1 0 1 1 1 0Z"
	}
	return "M" + strings.Join(points, "L") + "Z"
}
