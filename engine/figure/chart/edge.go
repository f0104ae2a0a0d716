package chart

import (
	"math"

	"gonum.org/v1/plot/vg"
)

// Edge is an axis along one edge of a solid that is seen at a slant.
type Edge struct {
	Axis     Axis
	From, To vg.Point
}

// Edges writes each edge's name and ticks on its side away from a centre, which takes about 4 Em.
// Ticks give way to names, and an edge that is seen end on gets its name alone.
func (s *Region) Edges(centre vg.Point, edges ...Edge) {
	var ticks []func()
	for _, e := range edges {
		axis, along := e.Axis.safe(), e.To.Sub(e.From)
		slant, length := math.Atan(float64(along.Y/along.X)), distance(e.From, e.To)
		if !(slant > -1.5) {
			slant = upright
		}
		middle, out := e.From.Add(along.Scale(0.5)), turned(vg.Point{Y: 1}, slant)
		if out.Dot(middle.Sub(centre)) < 0 {
			out = out.Scale(-1)
		}
		depth := func(b Block) vg.Length {
			return b.Width*vg.Length(math.Abs(float64(out.X))) + b.Height*vg.Length(math.Abs(float64(out.Y)))
		}
		deepest := vg.Length(0)
		for _, tick := range axis.ticks(min(5, int(length/(4*s.Em)))) {
			b := s.OneLine(tick.Label, tickType(Centre))
			if length > 4*s.Em {
				deepest = max(deepest, depth(b))
				at := e.From.Add(along.Scale(vg.Length(axis.Share(tick.Value)))).Add(out.Scale(0.5*s.Em + depth(b)/2))
				ticks = append(ticks, func() { s.SetClear(b, at) })
			}
		}
		style := Type{Size: 0.95, Turn: slant, Halo: true}
		name := s.Fit(axis.Name, style, max(length, 10*s.Em), s.TextHeight(2, style))
		var places []vg.Point
		for _, reach := range []vg.Length{0, -1, 1, -2, 2, -3, 3, -4, -5, -6, -7, -8} {
			for _, slide := range []vg.Length{0, -2, 2, -4, 4} {
				places = append(places, middle.Add(out.Scale(deepest+(0.8+reach)*s.Em+name.Height/2)).Add(turned(vg.Point{X: slide * s.Em}, slant)))
			}
		}
		s.SetClear(name, places...)
	}
	for _, set := range ticks {
		set()
	}
}
