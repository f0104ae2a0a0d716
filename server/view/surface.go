package view

import (
	"context"
	"math"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(surfaceView(), surfacePointView()) }

type surfaceOptions struct {
	groundStyle
	// Window replaces the experiment's, for a viewer who may not edit that.
	Window *surface.Window `json:"window"`
}

// surfaceView is the error over the experiment's surface axes. Training does not change it.
func surfaceView() View {
	return Define(Spec[surfaceOptions, any]{
		Name: "surface", Class: pool.Picture,
		Key: func(in Input[surfaceOptions]) string { return surfaceKey(in.Scene.Plan) },
		Draw: func(ctx context.Context, c *Canvas, in Input[surfaceOptions]) (Result[any], error) {
			t := surface.OverAxes(in.Scene.Plan)
			if w := in.Options.Window; w != nil {
				if !(w.X.Span() > 0 && (w.Y.Span() > 0 || len(t.Names) == 1) && w.X.Span()+w.Y.Span() < math.MaxFloat64) {
					return Result[any]{}, words.New("surface.badWindow")
				}
				if t.Window.X = w.X; len(t.Names) == 2 {
					t.Window.Y = w.Y
				}
			}
			paint := func(s survey) Result[any] { return in.Options.paint(t, s).result() }
			s, err := Shared(c, Key(surface.AxesKey(in.Scene.Plan), t.Window), func() (survey, int, error) {
				s, err := surveyTerrain(ctx, t, func(s survey) { c.Preview(paint(s)) })
				return s, s.size(), err
			})
			if err != nil {
				return Result[any]{}, err
			}
			return paint(s), nil
		},
	})
}

func surfaceKey(plan *experiment.Plan) string {
	return Key(surface.AxesKey(plan), plan.Surface.XRange[:], plan.Surface.YRange[:])
}

type surfacePointOptions struct {
	At surface.Point `json:"at"`
	// Plane takes the point on the principal plane of these options, and not on the surface axes.
	Plane *surfacePlaneOptions `json:"plane"`
}

// surfacePointView is the exact height and steepness at one point.
func surfacePointView() View {
	return Define(Spec[surfacePointOptions, any]{
		Name: "surface-point", Class: pool.Picture,
		Key: func(in Input[surfacePointOptions]) string {
			if in.Options.Plane != nil {
				return pathsKey(in.Scene, false)
			}
			return Key(surface.AxesKey(in.Scene.Plan))
		},
		Draw: func(ctx context.Context, c *Canvas, in Input[surfacePointOptions]) (Result[any], error) {
			t := surface.OverAxes(in.Scene.Plan)
			if in.Options.Plane != nil {
				p, err := principalPlane(ctx, c, in.Scene, in.Options.Plane.Without)
				if err != nil {
					return Result[any]{}, err
				}
				t = p.Surface
			}
			height, steepness := t.Probe(ctx, in.Options.At)
			return Result[any]{Data: map[string]Number{"height": Number(height), "steepness": Number(steepness)}}, ctx.Err()
		},
	})
}
