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
	return Define(Spec[walkthroughOptions, *walkthrough.Exercise]{
		Name: "walkthrough", Class: pool.Occasional, Bytes: Sizes.Step,
		Key: func(in Input[walkthroughOptions]) string { return epochKey(in.Scene, in.Options.Run) },
		Draw: func(ctx context.Context, _ *Canvas, in Input[walkthroughOptions]) (result Result[*walkthrough.Exercise], err error) {
			result.Data, err = pose(ctx, in.Scene, in.Options)
			return result, err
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

// followedWalkthroughView is the walkthrough as far as the teacher's panel has got. Later steps would
// give answers away, and other samples the rows of the teacher's table.
func followedWalkthroughView() View {
	return Define(Spec[walkthroughOptions, *walkthrough.Exercise]{
		Name: followedWalkthrough, Class: pool.Occasional, Bytes: Sizes.Step,
		Key: func(in Input[walkthroughOptions]) string {
			sample, step, shown := placeInWalk(in.Scene)
			return Key(epochKey(in.Scene, in.Options.Run), sample, step, shown)
		},
		Draw: func(ctx context.Context, _ *Canvas, in Input[walkthroughOptions]) (result Result[*walkthrough.Exercise], err error) {
			sample, step, shown := placeInWalk(in.Scene)
			if !shown {
				return result, words.New("room.notShown")
			}
			if result.Data, err = pose(ctx, in.Scene, walkthroughOptions{in.Options.Run, sample, in.Options.Digits}); err == nil {
				result.Data.BlankAfter(step)
			}
			return result, err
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
