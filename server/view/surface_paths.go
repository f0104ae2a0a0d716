package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(surfacePlaneView(), surfaceLineView()) }

// pathsKey names where every run has been.
func pathsKey(scene *replay.Scene, moving bool) string {
	parts := []any{scene.Plan.Model.ModelKey, moving}
	for _, run := range scene.Runs {
		parts = append(parts, run.Plan.Key, run.Epoch, string(run.Stop))
	}
	return Key(parts...)
}

// surveyBudget keeps a picture that follows the training cheap until the training rests.
func surveyBudget(moving bool) float64 {
	if moving {
		return surface.Glance
	}
	return surface.Thorough
}

type surfacePlaneOptions struct {
	Dark bool `json:"dark"`
	// Without lists runs to leave out. If it is absent, that is one whose long path dwarfs the rest.
	Without []int `json:"without"`
}

type planeTrail struct {
	Run    int       `json:"run"`
	Points []Numbers `json:"points"`
	Shadow bool      `json:"shadow"`
	True   Number    `json:"true"`
	Under  Number    `json:"under"`
}

type planeData struct {
	ground
	Percent float64      `json:"percent"`
	Trails  []planeTrail `json:"trails"`
	Without []int        `json:"without"`
}

// surfacePlaneView is the error over the plane of the paths' two principal components.
func surfacePlaneView() View {
	return Define(Spec[surfacePlaneOptions, any]{
		Name: "surface-plane", Class: pool.Occasional,
		Key: func(in Input[surfacePlaneOptions]) string { return pathsKey(in.Scene, in.Moving) },
		Draw: func(ctx context.Context, c *Canvas, in Input[surfacePlaneOptions]) (Result[any], error) {
			p, err := principalPlane(ctx, c, in.Scene, in.Options.Without)
			if err != nil {
				return Result[any]{}, err
			}
			var trails []planeTrail
			for i, trail := range p.Trails {
				trails = append(trails, planeTrail{trail.Run, pointList(trail.Points), trail.Shadow, Number(p.True[i]), Number(p.Under[i])})
			}
			paint := func(grid *surface.Grid) Result[any] {
				g := groundStyle{Dark: in.Options.Dark}.paint(p.Surface, survey{grid: grid})
				return Result[any]{Data: planeData{g, p.Percent(), trails, p.Without}, Images: g.images}
			}
			g, err := p.Grid(ctx, pool.Each, surveyBudget(in.Moving), func(g *surface.Grid) {
				if !in.Moving {
					c.Preview(paint(g))
				}
			})
			if err != nil {
				return Result[any]{}, err
			}
			return paint(g), nil
		},
	})
}

func principalPlane(ctx context.Context, c *Canvas, scene *replay.Scene, without []int) (*surface.Principal, error) {
	return Shared(c, Key(pathsKey(scene, false), without == nil, without), func() (*surface.Principal, int, error) {
		p, err := surface.OverPaths(ctx, scene, without)
		size := 64*len(scene.Plan.Model.Start) + 4000*len(scene.Runs)
		if m := scene.Plan.Model; m.Coding != nil {
			size += m.Coding.Data.CodingBytes(m.Network.Output) // it keeps the samples from being freed
		}
		return p, size, err
	})
}

func pointList(points []surface.Point) []Numbers {
	list := make([]Numbers, len(points))
	for i, p := range points {
		list[i] = Numbers{p[0], p[1]}
	}
	return list
}

type surfaceLineOptions struct {
	// Ends are two runs' indices; -1 is the start.
	Ends []int `json:"ends"`
}

type lineData struct {
	ground
	Ends    [2]int        `json:"ends"`
	Heights Numbers       `json:"heights"`
	Verdict words.Message `json:"verdict"`
}

// surfaceLineView is the error along the straight line between two runs.
func surfaceLineView() View {
	return Define(Spec[surfaceLineOptions, any]{
		Name: "surface-line", Class: pool.Occasional,
		Key: func(in Input[surfaceLineOptions]) string { return pathsKey(in.Scene, in.Moving) },
		Draw: func(ctx context.Context, c *Canvas, in Input[surfaceLineOptions]) (Result[any], error) {
			ends := surface.LineEnds(in.Scene.Plan, in.Options.Ends)
			line, err := surface.Between(ctx, in.Scene, ends)
			if err != nil {
				return Result[any]{}, err
			}
			paint := func(g *surface.Grid) Result[any] {
				return Result[any]{Data: lineData{groundStyle{}.paint(line.Surface, survey{grid: g}), ends, line.Ends[:], line.Verdict(g)}}
			}
			g, err := line.Grid(ctx, pool.Each, surveyBudget(in.Moving), func(g *surface.Grid) { c.Preview(paint(g)) })
			if err != nil {
				return Result[any]{}, err
			}
			return paint(g), nil
		},
	})
}
