package view

import (
	"context"

	"github.com/bplab/bplab/engine/replay"
	"github.com/bplab/bplab/engine/walkthrough"
	"github.com/bplab/bplab/server/pool"
)

type walkthroughOptions struct{ Run, Sample, Digits int }

// walkthroughView is one step of backpropagation, written out. It is long, so it follows a playing run only now and then.
func walkthroughView() View {
	return Define(Spec[walkthroughOptions]{
		Name: "walkthrough", Class: pool.Occasional,
		Key: func(in Input[walkthroughOptions]) string { return epochKey(in.Scene, in.Options.Run) },
		Draw: func(ctx context.Context, _ *Canvas, in Input[walkthroughOptions]) (Result, error) {
			if _, err := modelOf(in.Scene, in.Options.Run); err != nil {
				return Result{}, err
			}
			exercise, err := walkthrough.Pose(ctx, in.Scene.Runs[in.Options.Run], in.Options.Sample, in.Options.Digits)
			return Result{Data: exercise}, err
		},
	})
}

// epochKey names a run, with its rule and parameters, at its present epoch.
func epochKey(scene *replay.Scene, run int) string {
	if run < 0 || run >= len(scene.Runs) {
		return ""
	}
	return Key(scene.Runs[run].Plan.Key, scene.Runs[run].Epoch)
}
