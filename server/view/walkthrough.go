package view

import (
	"context"
	"slices"

	"github.com/bplab/bplab/engine/analysis/explain/walkthrough"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(walkthroughView(), followedWalkthroughView()) }

type walkthroughOptions struct{ Run, Sample, Digits int }

// walkthroughView is one step of backpropagation, written out. It is long, so it follows a playing run only now and then.
func walkthroughView() View {
	return Define(Spec[walkthroughOptions, any]{
		Name: "walkthrough", Class: pool.Occasional,
		Key: func(in Input[walkthroughOptions]) string { return epochKey(in.Scene, in.Options.Run) },
		Draw: func(ctx context.Context, _ *Canvas, in Input[walkthroughOptions]) (Result[any], error) {
			exercise, err := pose(ctx, in.Scene, in.Options)
			return Result[any]{Data: exercise}, err
		},
	})
}

func pose(ctx context.Context, scene *replay.Scene, o walkthroughOptions) (*walkthrough.Exercise, error) {
	if _, err := modelOf(scene, o.Run); err != nil {
		return nil, err
	}
	return walkthrough.Pose(ctx, scene.Runs[o.Run], o.Sample, o.Digits)
}

const followedWalkthrough = "walkthrough.followed"

// ForFollower names the view that a student who follows the teacher gets in place of the one asked for.
func ForFollower(name string) string {
	if name == "walkthrough" {
		return followedWalkthrough
	}
	return name
}

// followedWalk is an exercise whose steps after Furthest are blank.
type followedWalk struct {
	*walkthrough.Exercise
	Furthest int `json:"furthest"`
}

// followedWalkthroughView is the walkthrough as far as the teacher's panel has got. Later steps would
// give answers away, and other samples the rows of the teacher's table.
func followedWalkthroughView() View {
	return Define(Spec[walkthroughOptions, any]{
		Name: followedWalkthrough, Class: pool.Occasional,
		Key: func(in Input[walkthroughOptions]) string {
			sample, step, shown := placeInWalk(in.Scene)
			return Key(epochKey(in.Scene, in.Options.Run), sample, step, shown)
		},
		Draw: func(ctx context.Context, _ *Canvas, in Input[walkthroughOptions]) (Result[any], error) {
			sample, step, shown := placeInWalk(in.Scene)
			if !shown {
				return Result[any]{}, words.New("room.notShown")
			}
			exercise, err := pose(ctx, in.Scene, walkthroughOptions{in.Options.Run, sample, in.Options.Digits})
			if err != nil {
				return Result[any]{}, err
			}
			step = min(max(step, 0), len(exercise.Steps)-1)
			after := slices.Clone(exercise.Before)
			for i, s := range exercise.Steps {
				if i > step {
					exercise.Steps[i] = walkthrough.Step{Stage: s.Stage}
				} else if s.Kind == "weight" {
					for _, position := range s.Links {
						after[position] = exercise.After[position]
					}
				}
			}
			exercise.After = after
			return Result[any]{Data: followedWalk{exercise, step}}, nil
		},
	})
}

// placeInWalk reads from the experiment's view where its walkthrough panel stands, if it has one.
func placeInWalk(scene *replay.Scene) (sample, step int, shown bool) {
	view := scene.Plan.Document.View
	if view == nil {
		return 0, 0, false
	}
	option := func(key string) int {
		number, _ := view.Options[key].(float64)
		return int(number)
	}
	return option("walkthrough.sample"), option("walkthrough.step"), view.Lead == "walkthrough" || slices.Contains(view.Panels, "walkthrough")
}

// epochKey names a run, with its rule and parameters, at its present epoch.
func epochKey(scene *replay.Scene, run int) string {
	if run < 0 || run >= len(scene.Runs) {
		return ""
	}
	return Key(scene.Runs[run].Plan.Key, scene.Runs[run].Epoch)
}
