package replay_test

import (
	"testing"

	"github.com/bplab/bplab/engine/enginetest"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/replay"
)

func TestASceneTakesAboutItsEstimate(t *testing.T) {
	for name, text := range enginetest.Demanding() {
		t.Run(name, func(t *testing.T) {
			plan := enginetest.Plan(t, enginetest.Parse(t, text))
			meter := enginetest.NewMeter(t.Context())
			scene, err := replay.SceneAt(meter, plan, experiment.MaxEpochs)
			if err != nil {
				t.Fatal(err)
			}
			meter.Within(t, replay.SceneBytes(plan), 5, 2<<20, scene)
		})
	}
}
