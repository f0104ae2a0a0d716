package replay

import "github.com/bplab/bplab/engine/experiment"

// SceneBytes is the most memory that playing a plan keeps, beyond the plan and its data.
func SceneBytes(plan *experiment.Plan) (bytes int) {
	for _, run := range plan.Runs {
		bytes += 1<<20 + 32*run.Algorithm.Stores(len(run.Trained), run.Run.Params)
	}
	return bytes
}
