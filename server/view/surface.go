package view

import (
	"context"
	"math"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/landscape"
	"github.com/bplab/bplab/engine/terrain"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

type surfaceOptions struct {
	groundStyle
	// Window replaces the experiment's, for a viewer who may not edit that.
	Window *landscape.Window `json:"window"`
}

// surfaceView is the error over the experiment's surface axes. Training does not change it.
func surfaceView() View {
	return Define(Spec[surfaceOptions]{
		Name: "surface", Class: pool.Picture,
		Key: func(in Input[surfaceOptions]) string { return surfaceKey(in.Scene.Plan) },
		Draw: func(ctx context.Context, c *Canvas, in Input[surfaceOptions]) (Result, error) {
			t := terrain.OverAxes(in.Scene.Plan)
			if w := in.Options.Window; w != nil {
				if !(w.X.Span() > 0 && (w.Y.Span() > 0 || len(t.Names) == 1) && w.X.Span()+w.Y.Span() < math.MaxFloat64) {
					return Result{}, words.New("surface.badWindow")
				}
				if t.Window.X = w.X; len(t.Names) == 2 {
					t.Window.Y = w.Y
				}
			}
			paint := func(s survey) Result { return in.Options.paint(t, s).result() }
			s, err := Shared(c, Key(terrain.AxesKey(in.Scene.Plan), t.Window), func() (survey, int, error) {
				s, err := surveyTerrain(ctx, t, func(s survey) { c.Preview(paint(s)) })
				return s, s.size(), err
			})
			if err != nil {
				return Result{}, err
			}
			return paint(s), nil
		},
	})
}

func surfaceKey(plan *experiment.Plan) string {
	return Key(terrain.AxesKey(plan), plan.Surface.XRange[:], plan.Surface.YRange[:])
}

type surfacePointOptions struct {
	At landscape.Point `json:"at"`
	// Plane takes the point on the principal plane of these options, and not on the surface axes.
	Plane *surfacePlaneOptions `json:"plane"`
}

// surfacePointView is the exact height and steepness at one point.
func surfacePointView() View {
	return Define(Spec[surfacePointOptions]{
		Name: "surface-point", Class: pool.Picture,
		Key: func(in Input[surfacePointOptions]) string {
			if in.Options.Plane != nil {
				return pathsKey(in.Scene, false)
			}
			return Key(terrain.AxesKey(in.Scene.Plan))
		},
		Draw: func(ctx context.Context, c *Canvas, in Input[surfacePointOptions]) (Result, error) {
			t := terrain.OverAxes(in.Scene.Plan)
			if in.Options.Plane != nil {
				p, err := principalPlane(ctx, c, in.Scene, in.Options.Plane.Without)
				if err != nil {
					return Result{}, err
				}
				t = p.Terrain
			}
			height, steepness := t.Probe(ctx, in.Options.At)
			return Result{Data: map[string]Number{"height": Number(height), "steepness": Number(steepness)}}, ctx.Err()
		},
	})
}
