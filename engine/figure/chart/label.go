package chart

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Label writes beside a point, on whichever side is clearest of lines and markers. Draw those first.
// Where every side is taken by other text, it writes nothing.
func (c *Chart) Label(x, y float64, label string, style Type) {
	p := c.At(x, y)
	if !c.Contains(p) {
		return
	}
	b, half := c.label(label, style)
	var places []vg.Point
	for _, reach := range []vg.Length{0.75 * c.Em, 1.5 * c.Em} {
		for _, side := range []vg.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 0.8}, {X: -1, Y: 0.8}, {X: 1, Y: -0.8}, {X: -1, Y: -0.8}} {
			places = append(places, p.Add(vg.Point{X: side.X * (half.X + reach), Y: side.Y * (half.Y + reach)}))
		}
	}
	c.setAtBest(places, b, half)
}

// LabelOver writes across a point, moved as little as keeps it inside the chart.
func (c *Chart) LabelOver(x, y float64, label string, style Type) {
	if p := c.At(x, y); c.Contains(p) {
		b, half := c.label(label, style)
		room := half.Add(vg.Point{X: 0.3 * c.Em, Y: 0.2 * c.Em})
		p = vg.Point{X: min(max(p.X, c.Min.X+room.X), c.Max.X-room.X), Y: min(max(p.Y, c.Min.Y+room.Y), c.Max.Y-room.Y)}
		c.setAtBest([]vg.Point{p, p.Add(vg.Point{Y: 2 * room.Y}), p.Sub(vg.Point{Y: 2 * room.Y})}, b, half)
	}
}

// LabelLevel names a line drawn by Level, wherever along it is clearest.
func (c *Chart) LabelLevel(y float64, label string, style Type) {
	b, half := c.label(label, style)
	var places []vg.Point
	for _, side := range []vg.Length{1.2, -1.2} {
		for x := c.Max.X - half.X - c.Em; x > c.Min.X+half.X; x -= c.Em {
			places = append(places, vg.Point{X: x, Y: c.At(c.XAxis.Min, y).Y + side*half.Y})
		}
	}
	c.setAtBest(places, b, half)
}

// label also returns half of the label's width and height.
func (c *Chart) label(label string, style Type) (Block, vg.Point) {
	style.Align, style.Halo = Centre, true
	b := c.Fit(label, style, max(0.6*c.Width(), 8*c.Em), c.TextHeight(3, style))
	return b, vg.Point{X: b.Width / 2, Y: b.Height/2 + 0.05*b.size}
}

func (c *Chart) setAtBest(places []vg.Point, b Block, half vg.Point) {
	var best vg.Point
	least := math.MaxInt
	for _, p := range places {
		if clutter := c.clutter(vg.Rectangle{Min: p.Sub(half), Max: p.Add(half)}); clutter < least && c.Clear(p, b) {
			best, least = p, clutter
		}
	}
	if least < math.MaxInt {
		c.Set(best, b)
	}
}

func (c *Chart) clutter(box vg.Rectangle) (clutter int) {
	near := func(p vg.Point, reach vg.Length) bool {
		return box.Min.X < p.X+reach && box.Max.X > p.X-reach && box.Min.Y < p.Y+reach && box.Max.Y > p.Y-reach
	}
	drawn := cmp.Or(c.rehearsal, c)
	for _, p := range drawn.inked {
		if near(p, 0) && clutter < 100 {
			clutter++
		}
	}
	// Beside another point, a label would seem to name that one.
	if slices.ContainsFunc(drawn.dotted, func(p vg.Point) bool { return near(p, 0.7*c.Em) }) {
		clutter += 30
	}
	if !c.Contains(box.Min) || !c.Contains(box.Max) {
		clutter += 400
	}
	return clutter
}
