// Package palette holds the colours, dashes and markers that the page and the exported figures share.
package palette

import (
	"fmt"
	"image/color"
	"math"
)

// Style is how one run looks, everywhere.
type Style struct {
	Color color.RGBA
	// Grey replaces Color in black-and-white print.
	Grey color.RGBA
	// Dash holds the lengths of ink and gap in line widths; it is empty for a solid line.
	Dash   []float64
	Marker Marker
}

// RunStyles is the number of different run colours.
const RunStyles = 8

// Run returns the style of the run at an index. The colours are Okabe and Ito's, without the blue
// and orange that stand for classes and signs. Past eight runs they repeat with other dashes and markers.
func Run(index int) Style {
	colors := [RunStyles]uint32{0x1f2933, 0xd55e00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xa89400, 0x6a3d9a, 0x8c6d5a}
	greys := [...]uint32{0x000000, 0x555555, 0x808080}
	dashes := [RunStyles][]float64{nil, {5, 2}, {1, 1.5}, {5, 1.5, 1, 1.5}, {9, 2.5}, {2.5, 2.5}, {5, 1.5, 1, 1.5, 1, 1.5}, {9, 2, 2.5, 2}}
	markers := [RunStyles]Marker{Circle, Square, Triangle, Diamond, TriangleDown, Plus, Star, Pentagon}
	hue, round, shape := index%RunStyles, index/RunStyles, shapeOf(index)
	return Style{rgb(colors[hue]), rgb(greys[(shape+round)%len(greys)]), dashes[shape], markers[shape]}
}

func shapeOf(run int) int { return (run + run/RunStyles) % RunStyles }

// Class returns the colour of a class: blue, orange, then eight more, after which they repeat.
func Class(index int) color.RGBA {
	colors := [...]uint32{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0x6a3d9a, 0xa89400, 0x8c6d5a, 0x66727f}
	return rgb(colors[index%len(colors)])
}

// Sign returns the colour of a weight: blue from zero up, orange below.
func Sign(weight float64) color.RGBA {
	if weight < 0 {
		return Class(1)
	}
	return Class(0)
}

// Ramp is a scale of colours, given by evenly spaced stops.
type Ramp []color.RGBA

// Surface runs from blue at the lowest error to cream at the highest, pale enough for every run to stand out.
func Surface() Ramp { return ramp(0x6f9fd0, 0x9dc0e0, 0xc6dbec, 0xe2ebf1, 0xfbf7e6) }

// SurfaceOnDark is Surface for a dark background.
func SurfaceOnDark() Ramp { return ramp(0x2f6199, 0x284c75, 0x243a54, 0x252f3b, 0x3a382e) }

// SurfaceGrey is Surface for black-and-white print.
func SurfaceGrey() Ramp { return ramp(0xb4b4b4, 0xfcfcfc) }

// Steepness runs from yellow, where the surface is flat, through white to violet, where it is steep.
func Steepness() Ramp { return ramp(0xf3d568, 0xfaeebb, 0xf4f3f4, 0xd3cde6, 0xa79bd0) }

// SteepnessOnDark is Steepness for a dark background.
func SteepnessOnDark() Ramp { return ramp(0x77641c, 0x4a4326, 0x262b34, 0x37325a, 0x50448c) }

// At returns the colour at a share of the way along the ramp. Shares outside [0, 1] get the nearer end, NaN the top.
func (r Ramp) At(share float64) color.RGBA {
	if share <= 0 {
		return r[0]
	}
	if share >= 1 || math.IsNaN(share) {
		return r[len(r)-1]
	}
	stop, rest := math.Modf(share * float64(len(r)-1))
	return Mix(r[int(stop)], r[int(stop)+1], rest)
}

// Steps returns count colours evenly spaced along the ramp, both ends included.
func (r Ramp) Steps(count int) color.Palette {
	steps := make(color.Palette, count)
	for i := range steps {
		steps[i] = r.At(float64(i) / float64(max(count-1, 1)))
	}
	return steps
}

// Mix returns the opaque colour a share of the way from a to b.
func Mix(a, b color.RGBA, share float64) color.RGBA {
	mix := func(from, to uint8) uint8 {
		return uint8(math.Round(float64(from) + share*(float64(to)-float64(from))))
	}
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}

// Hex writes a colour as CSS does.
func Hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func ramp(stops ...uint32) Ramp {
	r := make(Ramp, len(stops))
	for i, hex := range stops {
		r[i] = rgb(hex)
	}
	return r
}
