package diagnosis

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/experiment/replay"
)

// withRemedy is an experiment whose only run is a remedy, made as the page makes it.
func withRemedy(doc experiment.Document, run experiment.Run, r *Remedy) *experiment.Document {
	run.Algorithm, run.Params, run.Changes = r.Algorithm, r.Params, nil
	switch {
	case r.Seed != 0:
		run.Seed = &r.Seed
	case r.Start != nil && doc.Function != nil:
		run.Start, run.Search = r.Start, nil
	case r.Start != nil:
		run.Network, run.Search = new(*cmp.Or(run.Network, doc.Network)), nil
		run.Network.Weights = r.Start
	}
	doc.Runs = []experiment.Run{run}
	return &doc
}

func verdictsAtTheEnd(t *testing.T, doc *experiment.Document) (*replay.Scene, []Verdict) {
	t.Helper()
	scene := experimenttest.Scene(t, doc, math.MaxInt)
	verdicts, err := OfScene(context.Background(), scene)
	if err != nil {
		t.Fatal(err)
	}
	return scene, verdicts
}

// watchRemedies runs each remedy of an experiment, and returns it with the verdict that it earns.
func watchRemedies(t *testing.T, doc *experiment.Document) (remedies []*Remedy, endings []Verdict) {
	t.Helper()
	scene, verdicts := verdictsAtTheEnd(t, doc)
	for i, v := range verdicts {
		if v.Remedy == nil {
			continue
		}
		cured, after := verdictsAtTheEnd(t, withRemedy(*scene.Plan.Document, scene.Runs[i].Plan.Run, v.Remedy))
		run, then, shown := cured.Runs[0], after[0], scene.Runs[i].Plan.Shown
		was, start, end := shown(scene.Runs[i].Now.Error), shown(run.Rows[0].Error), shown(run.Now.Error)
		if run.Epoch == 0 || end >= was || v.Remedy.Start != nil && start-end < (was-end)/2 ||
			then.brief() == v.brief() || then.Kind == v.Kind && v.Kind != Descending {
			t.Errorf("run %d is %s at %g; %q goes from %g to %g in %d epochs, and is %s", i, v.brief(), was, v.Remedy.Label, start, end, run.Epoch, then.brief())
		}
		remedies, endings = append(remedies, v.Remedy), append(endings, then)
	}
	return remedies, endings
}

func TestEveryPresetsRemediesAreWorthWatching(t *testing.T) {
	for _, p := range preset.All() {
		if testing.Short() && p.Name != "local-minimum" {
			continue
		}
		t.Run(p.Name, func(t *testing.T) {
			remedies, endings := watchRemedies(t, p.Experiment)
			if p.Name == "local-minimum" && (len(remedies) != 2 || endings[0].Kind != Solved || endings[1].Kind != Solved) {
				t.Errorf("the trapped runs end as %+v", endings)
			}
		})
	}
}

func TestXORFromZerosIsSolvedByItsRemedy(t *testing.T) {
	for _, start := range []string{`"weights": [0, 0, 0, 0, 0, 0, 0, 0, 0]`, `"init": "uniform", "spread": 0`} {
		doc := experimenttest.Parse(t, `{"version": 1, "data": {"name": "xor"}, "stop": {"epochs": 2000, "goal": 0.001},
			"network": {"hidden": [{"units": 2, "activation": "logistic"}], "output": "logistic", `+start+`},
			"runs": [{"algorithm": "gd", "params": {"rate": 2}}, {"algorithm": "gd"}, {"algorithm": "adaptive-momentum", "params": {"rate": 2}},
				{"algorithm": "rprop"}, {"algorithm": "adam"}, {"algorithm": "lm"}, {"algorithm": "bfgs"}]}`)
		remedies, endings := watchRemedies(t, doc)
		if len(remedies) != len(doc.Runs) || slices.ContainsFunc(endings, func(v Verdict) bool { return v.Kind != Solved }) {
			t.Errorf("%d remedies, ending as %+v", len(remedies), endings)
		}
	}
}

func TestANewStartIsASeedWhereOneWillDo(t *testing.T) {
	seeds := 0
	for seed := range 20 {
		doc := experimenttest.Parse(t, fmt.Sprintf(`{"version": 1, "seed": %d, "data": {"name": "xor"}, "stop": {"epochs": 200, "goal": 0.001},
			"network": {"hidden": [{"units": 2, "activation": "logistic"}], "output": "logistic", "init": "uniform", "spread": 2}, "runs": [{"algorithm": "lm"}]}`, seed))
		remedies, _ := watchRemedies(t, doc)
		for _, r := range remedies {
			if seeds++; r.Seed == 0 || !slices.Equal(r.Start, experimenttest.Plan(t, withRemedy(*doc, doc.Runs[0], r)).Runs[0].Start) {
				t.Errorf("from seed %d: %+v", seed, r)
			}
		}
	}
	if seeds == 0 {
		t.Error("no run was stuck")
	}
}

func TestRemediesOnFormulas(t *testing.T) {
	for _, function := range []string{
		`"formula": "x*sin(10*pi*x) + 2", "ranges": [[-1, 2]], "seek": "max", "start": [0.62]`,
		`"formula": "x^4 - 2*x^2 + x/4 + y^2", "ranges": [[-2, 2], [-2, 2]], "start": [1.2, 0.3]`,
	} {
		_, endings := watchRemedies(t, experimenttest.Parse(t, `{"version": 1, "function": {`+function+`}, "stop": {"epochs": 300}, "runs": [{"algorithm": "rprop", "params": {"initialStep": 0.01}}]}`))
		if len(endings) != 1 || endings[0].Kind != Minimum {
			t.Errorf("%s: %+v", function, endings)
		}
	}
}
