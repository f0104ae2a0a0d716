package diagnosis

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/train/objective"
)

func TestRemediesHelpInTheClassicScenes(t *testing.T) {
	for about, run := range map[string]*train.Run{
		"trap":        trained(twoSteps(), at(7, -7), "gd", rate(1), 500),
		"rprop, trap": trained(twoSteps(), at(7, -7), "rprop", nil, 500),
		"plateau":     trained(twoSteps(), at(-13, 13), "gd", rate(1), 500),
		"saddle":      trained(twoSteps(), at(saddleBias, saddleBias), "newton", nil, 10),
		"overshoot":   trained(valley(), at(-4, -4), "gd", rate(8), 1000),
		"blown up":    trained(line(), at(-3, 4), "gd", rate(5), 2000),
		"tiny rate":   trained(line(), at(-3, 4), "gd", rate(1e-5), 50),
		"zeros":       trained(xor(), make([]float64, 9), "heavy-ball", rate(2), 2000),
	} {
		remedy, start := judge(t, run).Remedy, run.Setup.Start
		n, _ := run.Objective().(*objective.Network)
		if remedy.Start != nil {
			start = n.Reduce(remedy.Start)
		}
		if cured := trained(n, start, remedy.Algorithm, remedy.Params, run.Setup.Epochs); cured.Error > 0.9*run.Error {
			t.Errorf("%s: %v leaves %g of %g", about, remedy.Label, cured.Error, run.Error)
		}
	}
}

func TestARemedyForAFlatRegionGetsOffIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SampledFrom([]*objective.Network{twoSteps(), valley(), xor()}).Draw(t, "problem")
		start := rapid.SliceOfN(rapid.Float64Range(-14, 14), n.Size(), n.Size()).Draw(t, "start")
		run := trained(n, start, rapid.SampledFrom([]string{"gd", "rprop", "bfgs"}).Draw(t, "algorithm"), nil, 200)
		v := judge(t, run)
		if v.Kind != FlatRegion || v.Remedy == nil {
			return
		}
		if v.Remedy.Start != nil {
			start = n.Reduce(v.Remedy.Start)
		}
		if cured := trained(n, start, v.Remedy.Algorithm, v.Remedy.Params, 200); cured.LowestError > 0.91*run.Error {
			t.Fatalf("%v leaves %g of %g", v.Remedy.Label, cured.LowestError, run.Error)
		}
	})
}
