package experiment

import (
	"testing"

	"github.com/bplab/bplab/engine/words"
)

func TestRunsAreNamedByWhatSetsThemApart(t *testing.T) {
	plan, err := prepareText(xorWith(t, `"runs": [
		{"algorithm": "lm"}, {"algorithm": "lm", "search": {}}, {"algorithm": "lm", "search": {"algorithm": "pso"}},
		{"algorithm": "lm", "search": {}, "label": "甲"},
		{"algorithm": "adam"}, {"algorithm": "adam", "network": {"hidden": [{"units": 3}]}},
		{"algorithm": "gd", "label": "乙"}, {"algorithm": "gd", "label": "乙"}]`), Sources{})
	if err != nil {
		t.Fatal(err)
	}
	for run, want := range []string{"LM 算法", "GA-BP · LM 算法", "PSO-BP · LM 算法", "甲", "Adam (2-2-1)", "Adam (2-3-1)", "乙 (7)", "乙 (8)"} {
		if got := plan.RunName(run, words.Chinese); got != want {
			t.Errorf("run %d is %q, want %q", run, got, want)
		}
	}
}
