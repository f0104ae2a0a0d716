package view

import (
	"context"
	"math"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/compact"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(surfaceView(), surfacePointView()) }

type surfaceOptions struct {
	surface.Style
	// Window replaces the experiment's, for a viewer who may not edit that.
	Window *surface.Window `json:"window,omitempty" ts:"{ x: number[]; y: number[] }"`
}

// surfaceView is the error over the experiment's surface axes. Training does not change it.
func surfaceView() View {
	return Define(Spec[surfaceOptions, surfaceGrid]{
		Name: "surface", Class: pool.Picture, Bytes: Sizes.Surface,
		Key: func(in Input[surfaceOptions]) string {
			plan := in.Scene.Plan
			return Key(surface.AxesKey(plan), plan.Surface.XRange[:], plan.Surface.YRange[:])
		},
		Draw: func(ctx context.Context, c *Canvas, in Input[surfaceOptions]) (Result[surfaceGrid], error) {
			s := surface.OverAxes(in.Scene.Plan)
			if w := in.Options.Window; w != nil {
				if !(w.X.Span() > 0 && (w.Y.Span() > 0 || len(s.Names) == 1) && w.X.Span()+w.Y.Span() < math.MaxFloat64) {
					return Result[surfaceGrid]{}, words.New("surface.badWindow")
				}
				if s.Window.X = w.X; len(s.Names) == 2 {
					s.Window.Y = w.Y
				}
			}
			pack := func(p *surface.Picture) Result[surfaceGrid] {
				grid, images := packPicture(p, in.Options.Style)
				return Result[surfaceGrid]{Data: grid, Images: images}
			}
			p, err := Shared(c, Key(surface.AxesKey(in.Scene.Plan), s.Window), func() (*surface.Picture, int, error) {
				p, err := s.Picture(ctx, pool.Each, surface.Thorough, func(rough *surface.Picture) { c.Preview(pack(rough)) })
				if err != nil {
					return nil, 0, err
				}
				return p, 8 * len(p.Grid.Values), nil
			})
			if err != nil {
				return Result[surfaceGrid]{}, err
			}
			return pack(p), nil
		},
	})
}

type surfacePointOptions struct {
	At surface.Point `json:"at" ts:"number[] | null"`
	// Plane takes the point on the principal plane of these options, and not on the surface axes.
	Plane *surfacePlaneOptions
}

type surfacePoint struct {
	Height    Number `json:"height" ts:"number | null"`
	Steepness Number `json:"steepness" ts:"number | null"`
}

// surfacePointView is the exact height and steepness at one point.
func surfacePointView() View {
	return Define(Spec[surfacePointOptions, surfacePoint]{
		Name: "surface-point", Class: pool.Picture, Bytes: Sizes.SurfacePlane,
		Key: func(in Input[surfacePointOptions]) string {
			if in.Options.Plane != nil {
				return pathsKey(in.Scene, false)
			}
			return Key(surface.AxesKey(in.Scene.Plan))
		},
		Draw: func(ctx context.Context, c *Canvas, in Input[surfacePointOptions]) (Result[surfacePoint], error) {
			s := surface.OverAxes(in.Scene.Plan)
			if in.Options.Plane != nil {
				plane, err := principalPlane(ctx, c, in.Scene, in.Options.Plane.Without)
				if err != nil {
					return Result[surfacePoint]{}, err
				}
				s = plane.Surface
			}
			height, steepness := s.Probe(ctx, in.Options.At)
			return Result[surfacePoint]{Data: surfacePoint{Number(height), Number(steepness)}}, ctx.Err()
		},
	})
}

// surfaceGrid is a surface.Picture as it is sent. docs/drawing.md describes the members.
type surfaceGrid struct {
	surface.Caption
	Window   surface.Window `json:"window"`
	Features []surface.Mark `json:"features"`
	Equal    bool           `json:"equal"`

	Curve      Numbers        `json:"curve,omitempty" ts:"(number | null)[]"`
	CurveRange *surface.Range `json:"curveRange,omitempty"`

	Ramp   []string        `json:"ramp,omitempty"`
	Ticks  []surface.Tick  `json:"ticks,omitempty"`
	Lines  [][]int         `json:"lines"`
	Mesh   Numbers         `json:"mesh,omitempty" ts:"(number | null)[]"`
	Camera *surface.Camera `json:"camera,omitempty"`
}

// packPicture also returns the shading's image, for a picture over two axes.
func packPicture(p *surface.Picture, style surface.Style) (surfaceGrid, []*compact.Picture) {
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
		g.Lines = append(g.Lines, movesOf(line, g.Window, 2000))
	}
	if style.Mesh {
		g.Camera = new(surface.NewCamera(nil))
		for _, share := range shading.Scale.Mesh(shading.Values).Values {
			g.Mesh = append(g.Mesh, math.Round(1000*share))
		}
	}
	return g, []*compact.Picture{compact.NewPicture(shading.Scale.Image(shading.Values, shading.Ramp))}
}

// movesOf writes a line as x, y moves from the window's lower left corner, with so many units to a side.
func movesOf(line []surface.Point, w surface.Window, units float64) []int {
	moves := make([]int, 0, 2*len(line))
	var x, y int
	for _, p := range line {
		toX, toY := int(math.Round(units*w.X.Share(p[0]))), int(math.Round(units*w.Y.Share(p[1])))
		moves, x, y = append(moves, toX-x, toY-y), toX, toY
	}
	return moves
}
