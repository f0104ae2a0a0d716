package view

import (
	"context"
	"math"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

// survey is a terrain's grid and, once that is final, its marks.
type survey struct {
	grid  *surface.Grid
	marks []surface.Mark
}

func (s survey) size() int {
	if s.grid == nil {
		return 0
	}
	return 8 * len(s.grid.Values)
}

func surveyTerrain(ctx context.Context, t *surface.Surface, preview func(survey)) (s survey, err error) {
	slow := false
	s.grid, err = t.Grid(ctx, pool.Each, surface.Thorough, func(g *surface.Grid) {
		slow = true
		preview(survey{grid: g})
	})
	if err != nil {
		return s, err
	}
	if slow {
		preview(s)
	}
	s.marks, err = t.Marks(ctx, s.grid)
	return s, err
}

// groundStyle holds the options that choose how a surveyed terrain is painted.
type groundStyle struct {
	Dark bool `json:"dark"`
	// Steepness paints the gradient's length in place of the error.
	Steepness bool `json:"steepness"`
	// Mesh adds heights for the 3-D view.
	Mesh bool `json:"mesh"`
}

// ground is a terrain as the page draws it. docs/surfaces.md describes the members.
type ground struct {
	Window   surface.Window  `json:"window"`
	Names    []words.Message `json:"names"`
	Quantity words.Message   `json:"quantity"`
	Sign     float64         `json:"sign"`
	Features []surface.Mark  `json:"features"`
	Curve    Numbers         `json:"curve,omitempty"`
	Ramp     []string        `json:"ramp,omitempty"`
	Ticks    []surface.Tick  `json:"ticks,omitempty"`
	Lines    [][]int         `json:"lines"`
	Mesh     Numbers         `json:"mesh,omitempty"`

	images [][]byte
}

func (g ground) result() Result[any] { return Result[any]{Data: g, Images: g.images} }

func (style groundStyle) paint(t *surface.Surface, s survey) ground {
	g := ground{Window: s.grid.Window, Names: t.Names, Quantity: t.Quantity, Sign: t.Sign, Features: append([]surface.Mark{}, s.marks...)}
	if s.grid.Rows == 1 {
		g.Curve = signed(s.grid.Values, t.Sign)
		return g
	}
	heights := surface.HeightScale(s.grid)
	if style.Mesh {
		heights = surface.Scale3D(s.grid, s.marks)
	}
	shaded, scale, ramp := s.grid, heights, palette.Surface()
	if style.Dark {
		ramp = palette.SurfaceOnDark()
	}
	if style.Steepness {
		g.Sign = 1
		shaded, ramp = s.grid.Steepness(), palette.Steepness()
		if scale = surface.SteepnessScale(shaded); style.Dark {
			ramp = palette.SteepnessOnDark()
		}
	}
	for _, stop := range ramp {
		g.Ramp = append(g.Ramp, palette.Hex(stop))
	}
	for _, tick := range scale.Ticks() {
		g.Ticks = append(g.Ticks, surface.Tick{Height: g.Sign * tick.Height, Share: math.Round(1000*tick.Share) / 1000})
	}
	g.Lines, g.images = packContours(s.grid, heights.Levels(s.grid, 18)), [][]byte{PNG(scale.Image(shaded, ramp))}
	if style.Mesh {
		for _, share := range scale.Mesh(s.grid).Values {
			g.Mesh = append(g.Mesh, math.Round(1000*share))
		}
	}
	return g
}

func signed(heights []float64, sign float64) Numbers {
	shown := make(Numbers, len(heights))
	for i, height := range heights {
		shown[i] = sign * height
	}
	return shown
}

// packContours writes each contour line as x, y moves in 2000ths of the window, from its lower left corner.
func packContours(g *surface.Grid, levels []float64) [][]int {
	const units = 2000
	lines := [][]int{}
	for _, level := range levels {
		for _, line := range g.Contour(level) {
			var moves []int
			var x, y int
			for _, p := range line {
				toX, toY := int(math.Round(units*g.X.Share(p[0]))), int(math.Round(units*g.Y.Share(p[1])))
				moves, x, y = append(moves, toX-x, toY-y), toX, toY
			}
			lines = append(lines, moves)
		}
	}
	return lines
}
