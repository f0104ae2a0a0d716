package preset

import (
	"math"
	"testing"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

func TestEveryPresetDoesSomethingWithinFiveSeconds(t *testing.T) {
	catalogue := words.Catalogue(words.English)
	offered := map[string]bool{}
	for _, p := range All() {
		if catalogue["preset."+p.Name] == nil || p.Kind == "problem" && (catalogue["group."+p.Group] == nil || catalogue["about."+p.Name] == nil) {
			t.Errorf("%s lacks words", p.Name)
		}
		for name, params := range p.Suggested {
			if err := train.Find(name).Check(p.Name, params); err != nil {
				t.Error(err)
			}
		}
		plan, err := experiment.Prepare(p.Experiment, experiment.Sources{})
		if err != nil {
			t.Errorf("%s: %v", p.Name, err)
			continue
		}
		if plan.Data != nil {
			offered[plan.Data.Name] = true
		}
		changed := false
		for _, planned := range plan.Runs {
			run := planned.Begin(t.Context())
			run.Advance(int(5*p.Speed), nil)
			changed = changed || run.Stop == train.StopGoal || math.Abs(run.StartError-run.LowestError) > 0.05*math.Abs(run.StartError)
			if run.Stop == train.StopDiverged {
				t.Errorf("%s: %s diverges", p.Name, planned.Algorithm.Name)
			}
		}
		if !changed {
			t.Errorf("%s: no run has got anywhere", p.Name)
		}
	}
	for _, b := range dataset.Builtins() {
		if !offered[b.Name] {
			t.Errorf("%s has no preset", b.Name)
		}
	}
}

func TestTheDefaultRunsCanTrain(t *testing.T) {
	offer := Catalog()
	iris, _ := Find("iris")
	iris.Experiment.Runs = offer.OwnData
	if _, err := experiment.Prepare(iris.Experiment, experiment.Sources{}); err != nil {
		t.Error(err)
	}
	for _, name := range offer.Replacements {
		if a := train.Find(name); a == nil || a.Name != name {
			t.Errorf("no algorithm is called %q", name)
		}
	}
}
