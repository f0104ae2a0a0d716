package chart

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Label writes beside a point, on whichever side is clearest of lines, markers and earlier labels.
// Draw those first.
func (c *Chart) Label(x, y float64, label string, style Type) {
	p := c.At(x, y)
	if !c.Contains(p) {
		return
	}
	half, gap := c.labelSize(label, style), 0.75*c.Em
	var places []vg.Point
	for _, reach := range []vg.Length{gap, 2 * gap} {
		for _, side := range []vg.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 0.8}, {X: -1, Y: 0.8}, {X: 1, Y: -0.8}, {X: -1, Y: -0.8}} {
			places = append(places, p.Add(vg.Point{X: side.X * (half.X + reach), Y: side.Y * (half.Y + reach)}))
		}
	}
	c.writeAtBest(places, label, style)
}

// LabelOver writes across a point, moved as little as keeps it inside the chart.
func (c *Chart) LabelOver(x, y float64, label string, style Type) {
	if p := c.At(x, y); c.Contains(p) {
		half := c.labelSize(label, style).Add(vg.Point{X: 0.3 * c.Em, Y: 0.2 * c.Em})
		p = vg.Point{X: min(max(p.X, c.Min.X+half.X), c.Max.X-half.X), Y: min(max(p.Y, c.Min.Y+half.Y), c.Max.Y-half.Y)}
		c.writeAtBest([]vg.Point{p, p.Add(vg.Point{Y: 2 * half.Y}), p.Sub(vg.Point{Y: 2 * half.Y})}, label, style)
	}
}

// LabelLevel names a line drawn by Level, wherever along it is clearest.
func (c *Chart) LabelLevel(y float64, label string, style Type) {
	half, height := c.labelSize(label, style), c.At(c.XAxis.Min, y).Y
	var places []vg.Point
	for _, side := range []vg.Length{1.2, -1.2} {
		for x := c.Max.X - half.X - c.Em; x > c.Min.X+half.X; x -= c.Em {
			places = append(places, vg.Point{X: x, Y: height + side*half.Y})
		}
	}
	if places != nil {
		c.writeAtBest(places, label, style)
	}
}

// labelSize returns half a label's width and height.
func (c *Chart) labelSize(label string, style Type) vg.Point {
	return vg.Point{X: c.TextWidth(label, style) / 2, Y: 0.55 * c.fontSize(style)}
}

func (c *Chart) writeAtBest(places []vg.Point, label string, style Type) {
	half := c.labelSize(label, style)
	var best vg.Rectangle
	least := math.MaxInt
	for _, p := range places {
		box := vg.Rectangle{Min: p.Sub(half), Max: p.Add(half)}
		if clutter := c.clutter(box); clutter < least {
			best, least = box, clutter
		}
	}
	if slices.ContainsFunc(c.labelled, func(other vg.Rectangle) bool { return overlap(best, other) }) {
		return // two labels on each other say less than one
	}
	style.Align, style.Halo = Centre, true
	c.Text(best.Min.Add(half), label, style)
	c.labelled = append(c.labelled, best)
}

func (c *Chart) clutter(box vg.Rectangle) (clutter int) {
	overlaps := func(other vg.Rectangle) bool { return overlap(box, other) }
	drawn := cmp.Or(c.rehearsal, c)
	for _, p := range drawn.inked {
		if overlaps(vg.Rectangle{Min: p, Max: p}) && clutter < 100 {
			clutter++
		}
	}
	// Beside another point, a label would seem to name that one.
	around := vg.Point{X: 0.7 * c.Em, Y: 0.7 * c.Em}
	if slices.ContainsFunc(drawn.dotted, func(p vg.Point) bool { return overlaps(vg.Rectangle{Min: p.Sub(around), Max: p.Add(around)}) }) {
		clutter += 30
	}
	if slices.ContainsFunc(c.labelled, overlaps) {
		clutter += 200
	}
	if !c.Contains(box.Min) || !c.Contains(box.Max) {
		clutter += 400
	}
	return clutter
}

func overlap(a, b vg.Rectangle) bool {
	return a.Min.X < b.Max.X && a.Max.X > b.Min.X && a.Min.Y < b.Max.Y && a.Max.Y > b.Min.Y
}
