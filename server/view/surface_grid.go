package view

import (
	"math"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/figure/palette"
)

// surfaceGrid is a surface.Picture as it is sent. docs/surfaces.md describes the members.
type surfaceGrid struct {
	surface.Caption
	Window   surface.Window `json:"window"`
	Features []surface.Mark `json:"features"`
	Equal    bool           `json:"equal"`

	Curve      Numbers        `json:"curve,omitempty" ts:"(number | null)[]"`
	CurveRange *surface.Range `json:"curveRange,omitempty"`

	Ramp   []string       `json:"ramp,omitempty"`
	Ticks  []surface.Tick `json:"ticks,omitempty"`
	Lines  [][]int        `json:"lines"`
	Mesh   Numbers        `json:"mesh,omitempty" ts:"(number | null)[]"`
	Angles []float64      `json:"angles,omitempty"`
}

// packPicture also returns the shading's image, for a picture over two axes.
func packPicture(p *surface.Picture, style surface.Style) (surfaceGrid, [][]byte) {
	g := surfaceGrid{Caption: p.Caption, Window: p.Grid.Window, Features: p.Marks, Equal: p.Equal, Lines: [][]int{}}
	if p.IsCurve() {
		_, g.Curve = p.Curve()
		g.CurveRange = new(p.CurveRange())
		return g, nil
	}
	shading := p.Shade(style)
	g.Sign, g.Ticks = shading.Sign, shading.Ticks
	for _, stop := range shading.Ramp {
		g.Ramp = append(g.Ramp, palette.Hex(stop))
	}
	for _, line := range shading.Lines {
		g.Lines = append(g.Lines, packContour(line, g.Window))
	}
	if style.Mesh {
		g.Angles = surface.FirstAngles
		for _, share := range shading.Scale.Mesh(shading.Values).Values {
			g.Mesh = append(g.Mesh, math.Round(1000*share))
		}
	}
	return g, [][]byte{PNG(shading.Scale.Image(shading.Values, shading.Ramp))}
}

// packContour writes a line as x, y moves in 2000ths of the window, from its lower left corner.
func packContour(line []surface.Point, w surface.Window) (moves []int) {
	const units = 2000
	var x, y int
	for _, p := range line {
		toX, toY := int(math.Round(units*w.X.Share(p[0]))), int(math.Round(units*w.Y.Share(p[1])))
		moves, x, y = append(moves, toX-x, toY-y), toX, toY
	}
	return moves
}
