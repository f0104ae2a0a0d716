package replay_test

import (
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/replay"
)

func TestASceneTakesAboutItsEstimate(t *testing.T) {
	for name, text := range experimenttest.Demanding() {
		t.Run(name, func(t *testing.T) {
			plan := experimenttest.Plan(t, experimenttest.Parse(t, text))
			meter := experimenttest.NewMeter(t.Context())
			scene, err := replay.SceneAt(meter, plan, experiment.MaxEpochs)
			if err != nil {
				t.Fatal(err)
			}
			meter.Within(t, replay.SceneBytes(plan), 5, 2<<20, scene)
		})
	}
}
