package chart

import (
	"math"

	"gonum.org/v1/plot/vg"
)

// categories holds the room for the names along the two axes.
type categories struct{ width, height vg.Length }

// cutCategories takes that room off the region.
func (s *Region) cutCategories(x, y Axis, square bool) (room categories) {
	side := vg.Point{X: 0.6 * s.Width(), Y: s.Height() - 2.5*s.Em}
	if square {
		side = vg.Point{X: min(side.X, side.Y), Y: min(side.X, side.Y)}
	}
	if y.names != nil {
		blocks, _ := s.categoryNames(y, Right, side.Y, 0.38*s.Width())
		room.width, _ = Largest(blocks)
		room.width += 0.4 * s.Em
	}
	if x.names != nil {
		blocks, _ := s.categoryNames(x, Centre, side.X, s.TextHeight(2, tickType(Centre)))
		_, room.height = Largest(blocks)
		room.height += 0.35 * s.Em
	}
	s.CutLeft(room.width)
	s.CutBottom(room.height)
	return room
}

// categoryNames fits names along an axis of some length, to its left or below it, and no deeper than depth.
// Where cells are too small for a name each, it takes every second, third… one.
func (s *Region) categoryNames(a Axis, align Align, length, depth vg.Length) (blocks []Block, stride int) {
	style, cell := tickType(align), max(length, s.Em)/vg.Length(len(a.names))
	needed := 1.15 * min(s.fontSize(style), s.setter.least)
	if align == Centre {
		needed *= min(s.TextWidth(a.names[len(a.names)-1], Type{})/s.Em, 2.6)
	}
	stride = max(int(math.Ceil(float64(needed/cell))), 1)
	var names []string
	for i := 0; i < len(a.names); i += stride {
		names = append(names, a.names[i])
	}
	if cell *= vg.Length(stride); align == Centre {
		return s.FitAll(names, style, min(0.92*cell, length), depth), stride
	}
	return s.FitAll(names, style, depth, cell/1.15), stride
}

func (room categories) draw(c *Chart, corner vg.Point) {
	if c.YAxis.names != nil {
		blocks, stride := c.categoryNames(c.YAxis, Right, c.Height(), room.width-0.4*c.Em)
		for i, b := range blocks {
			c.Set(vg.Point{X: corner.X - 0.4*c.Em, Y: c.At(0, float64(i*stride)).Y}, b)
		}
	}
	if c.XAxis.names != nil {
		blocks, stride := c.categoryNames(c.XAxis, Centre, c.Width(), room.height-0.35*c.Em)
		for i, b := range blocks {
			c.Set(vg.Point{X: c.At(float64(i*stride), 0).X, Y: corner.Y - 0.35*c.Em - b.Height/2}, b)
		}
	}
}
