package diagnosis

import (
	"context"
	"math"
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/experiment/replay"
)

func sceneOf(t *testing.T, name string, epoch int, runs ...int) *replay.Scene {
	t.Helper()
	p, _ := preset.Find(name)
	all := p.Experiment.Runs
	p.Experiment.Runs = nil
	for _, i := range runs {
		p.Experiment.Runs = append(p.Experiment.Runs, all[i])
	}
	return experimenttest.Scene(t, p.Experiment, epoch)
}

func TestAScenesLowerPointComesFromARunOrElseTheSurface(t *testing.T) {
	for want, runs := range map[string][]int{"local-minimum run": {0, 1}, "local-minimum surface": {0}, "solved goal": {1}} {
		verdicts, err := OfScene(context.Background(), sceneOf(t, "local-minimum", 300, runs...))
		if err != nil || verdicts[0].brief() != want {
			t.Errorf("%+v, %v; want %s", verdicts, err, want)
		}
	}
}

// Plain descent's step is the gradient times the rate, which gives the lengths independently.
func TestGradientsByLayerMatchTheSteps(t *testing.T) {
	run := sceneOf(t, "xor-race", 20, 0).Runs[0]
	gradients, err := GradientsOf(context.Background(), run)
	if err != nil || len(gradients.Epochs) != 21 || len(gradients.Layers) != 2 || !gradients.Layers[1].Output {
		t.Fatalf("%+v, %v", gradients, err)
	}
	from, to := run.RunAt(context.Background(), 3).Weights, run.RunAt(context.Background(), 4).Weights
	var lengths [2]float64
	for i := range from {
		lengths[i/6] = math.Hypot(lengths[i/6], (to[i]-from[i])/run.Plan.Run.Params.Number("rate"))
	}
	wantNear(t, "the share of the step", at(gradients.Layers[0].Lengths[3]/lengths[0], gradients.Layers[1].Lengths[3]/lengths[1]), 1, 1)
}
