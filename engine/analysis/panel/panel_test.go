package panel

import (
	"slices"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/train"
)

func TestEachRunIsSentItsOwnPanels(t *testing.T) {
	doc := experimenttest.Parse(t, `{"version": 1, "data": {"name": "xor"}, "network": {"hidden": []},
		"runs": [{"algorithm": "gd"}, {"algorithm": "gd", "network": {"hidden": [{"units": 100}]}}]}`)
	has := func(name string) (runs []bool) {
		for _, names := range Describe(experimenttest.Plan(t, doc)).Panels {
			runs = append(runs, slices.Contains(names, name))
		}
		return runs
	}
	for _, name := range []string{"neuron", "walkthrough"} {
		if got := has(name); !slices.Equal(got, []bool{true, false}) {
			t.Errorf("%s applies to %v", name, got)
		}
	}
	doc.View = &experiment.View{Panels: []string{"walkthrough"}}
	if got := has("walkthrough"); !slices.Equal(got, []bool{true, true}) {
		t.Errorf("an open by-hand panel stays for %v", got)
	}
}

func TestPresetsOpenOnPanelsThatApply(t *testing.T) {
	for _, p := range preset.All() {
		if view := p.Experiment.View; view != nil {
			names := Describe(experimenttest.Plan(t, p.Experiment)).Panels[view.Run]
			for _, name := range append(view.Panels, view.Lead) {
				if name != "" && !slices.Contains(names, name) {
					t.Errorf("%s asks for %s, and has only %v", p.Name, name, names)
				}
			}
		}
	}
}

func TestTheAlgorithmsOfferedAreThoseAccepted(t *testing.T) {
	const xor = `"data": {"name": "xor"}, "network": `
	for _, members := range []string{
		`"function": {"formula": "x^2", "ranges": [[-1, 1]]}, "runs": [{"algorithm": "gd"}]`,
		xor + `{"hidden": [{"units": 2}], "output": "step"}, "runs": [{"algorithm": "hebb"}]`,
		xor + `{"hidden": [], "output": "step", "sharedBias": true}, "runs": [{"algorithm": "genetic"}]`,
		xor + `{"hidden": [{"units": 2, "activation": "step"}], "train": [0, 8]}, "runs": [{"algorithm": "genetic"}]`,
		xor + `{"hidden": [{"units": 2, "activation": "gaussian"}]}, "runs": [{"algorithm": "gd"}]`,
		xor + `{"hidden": [{"units": 256}], "output": "logistic"}, "loss": "cross-entropy", "runs": [{"algorithm": "gd"}]`,
	} {
		plan := experimenttest.Plan(t, experimenttest.Parse(t, `{"version": 1, `+members+`}`))
		described := Describe(plan)
		offered := described.Models[described.Runs[0].Model].Algorithms
		for _, a := range train.Algorithms() {
			if _, err := plan.Variant("run", experiment.Run{Algorithm: a.Name}); (err == nil) != slices.Contains(offered, a.Name) {
				t.Errorf("%s: %s gives %v, and %v are offered", members, a.Name, err, offered)
			}
		}
	}
}
