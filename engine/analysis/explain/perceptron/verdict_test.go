package perceptron

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
)

func TestOnlyInputsThatALinePartsAreSaidToBe(t *testing.T) {
	documents := map[string]*experiment.Document{"features": experimenttest.Parse(t, `{"version": 1, "data": {"name": "xor", "features": ["x1*x2"]},
		"network": {"output": "step", "init": "zeros"}, "runs": [{"algorithm": "perceptron"}]}`)}
	for _, name := range []string{"perceptron", "step-xor", "step-nonconvex", "step-convex"} {
		p, _ := preset.Find(name)
		documents[name] = p.Experiment
	}
	for name, document := range documents {
		want := name == "perceptron"
		moment, err := At(t.Context(), experimenttest.Scene(t, document, 0).Runs[0], 0)
		if err != nil {
			t.Fatal(err)
		}
		verdict, err := moment.Judge(t.Context())
		if said := fmt.Sprint(verdict.Sentences); err != nil || (strings.Contains(said, "straight line") || strings.Contains(said, "plane")) != want {
			t.Errorf("%s: %s (%v)", name, said, err)
		}
	}
}
